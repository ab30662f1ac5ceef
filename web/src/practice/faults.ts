/** Why a worker could not start a student's code, in words, and on which line. */
import { sentences, t } from "../base/messages";

export interface Fault {
  trouble: string;
  line?: number;
  /** In the language's own words. */
  error?: string;
}

export const NO_WORKER: Fault = {
  trouble: t("This browser, or the site around this page, does not let code run here."),
};

/** The worker or the interpreter failed, before any of the student's code ran. */
export const ourFault = (error?: string): Fault => ({
  trouble: sentences(
    t("Code could not be started in this browser. That is no fault of yours."),
    t("Try again, or open this page in another browser."),
    error && `(${error.slice(0, 200)})`,
  ),
});

export function stoppedWith(error: string): string {
  const recursing =
    /recursion|pystack|call stack/.test(error) && t("Does it call itself for ever?");
  return sentences(t("It stopped with an error: {error}", { error }), recursing);
}

function described(message: string, line?: number): Fault {
  const cause = message.replace(/^Uncaught /, "").slice(0, 200);
  if (!cause.startsWith("SyntaxError: "))
    return { trouble: stoppedWith(cause), line, error: cause };
  const advice = /end of (input|script)|missing }/.test(cause) && t("Is a bracket left open?");
  const words = cause.replace("SyntaxError: ", "").replace(/\.$/, "");
  return {
    trouble: sentences(t("JavaScript cannot read this: {error}.", { error: words }), advice),
    line,
  };
}

/** The function is made but never called, so none of the code runs. */
function syntaxError(lines: string[]): string {
  try {
    new Function(lines.join("\n"));
    return "";
  } catch (error) {
    return error instanceof SyntaxError ? String(error) : "";
  }
}

/** The fault is on the first line by which the code gives the same error as all of it does. */
function searchedFault(code: string): Fault | undefined {
  const lines = code.split("\n");
  const message = syntaxError(lines);
  let [without, within] = [0, lines.length];
  while (message && within - without > 1) {
    const middle = (without + within) >> 1;
    if (syntaxError(lines.slice(0, middle)) === message) within = middle;
    else without = middle;
  }
  return message ? described(message, within) : undefined;
}

/** Firefox gives no message for a syntax error, and Safari hides all messages from a file:// page. */
export function faultOf(code: string, message?: string, line?: number): Fault {
  if (message && !message.includes("Script error")) return described(message, line);
  const outside = { trouble: t("It stopped with an error outside the function.") };
  return searchedFault(code) ?? (message ? outside : NO_WORKER);
}
