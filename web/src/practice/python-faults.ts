/** A Python traceback, in plain words. */

import { sentences, t } from "../base/messages";
import { type Fault, stoppedWith } from "./faults";

function nameWords(name: string): string {
  if (/^(true|false)$/.test(name)) return t("Python writes True and False with a capital.");
  if (name === "math") return t("Write import math at the top.");
  if (/^(sqrt|hypot|dist|floor|ceil|sin|cos|atan2|pi)$/.test(name))
    return t("Write import math at the top, and then math.{name}.", { name });
  return t("Python does not know the name “{name}”. Is it spelled as where it was set?", { name });
}

const UNINDENTED = t(
  "This line is not indented as its block needs. Use four spaces for each level.",
);

/** MicroPython says only "invalid syntax", so the cause is looked for in the lines up to that one. */
function syntaxWords(lines: string[]): string {
  const bare = lines.map((line) => line.replace(/(["']).*?\1|#.*/g, "").trimEnd());
  const [here = "", above = ""] = bare.filter(Boolean).reverse();
  if (above.endsWith(":") && here.search(/\S/) <= above.search(/\S/)) return UNINDENTED;
  if (/&&|\|\||!(?!=)/.test(here))
    return t("Python writes and, or and not, in place of &&, || and !.");
  if (/^\s*(if|elif|while|return)\b.*[^<>=!:]=(?!=)/.test(here))
    return t("To compare, write ==, <= or >=. One = sets a name.");
  return t(
    "Python cannot read this line. Look for a missing colon or bracket, here or just above.",
  );
}

export function pythonFault(traceback: string, code: string): Fault {
  const line =
    Number([...traceback.matchAll(/File "student", line (\d+)/g)].pop()?.[1]) || undefined;
  const error = traceback.trim().split("\n").pop()?.slice(0, 200) ?? "";
  const name = [...error.matchAll(/'([^']*)'/g)].pop()?.[1] ?? "";
  const words: Record<string, string> = {
    SyntaxError: syntaxWords(code.split("\n").slice(0, line)),
    IndentationError: UNINDENTED,
    NameError: name ? nameWords(name) : t("A name is used before it has been given a value."),
    AttributeError: t(
      "There is no “{name}” there. The comment at the top lists what it is given.",
      { name },
    ),
    ZeroDivisionError: t("It divided by zero."),
    IndexError: t("It read past the end of a list."),
    ImportError: t(
      "There is no module “{name}” here. math is, and a rect already has pygame’s left, right, top and bottom.",
      { name },
    ),
  };
  const recursing = /recursion|pystack/.test(error) && t("Does it call itself for ever?");
  return {
    line,
    trouble: words[error.split(":")[0] ?? ""] ?? sentences(stoppedWith(error), recursing),
  };
}
