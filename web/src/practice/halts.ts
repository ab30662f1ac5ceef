/** Why the worker gave up, in words. */
import { sentences, t, tn } from "../base/messages";
import type { Halt, Setup } from "../worker/protocol";
import { type Fault, ourFault, stoppedWith } from "./faults";
import { pythonFault } from "./python-faults";

type Written = Setup & { language: "js" | "python" };

function returnedWords(value: string, { answer: { choices, parts }, language }: Written): string {
  const nothing =
    /^(undefined|None)$/.test(value) && t("Does every way through it end in a return?");
  const [yes, no] = language === "js" ? ["true", "false"] : ["True", "False"];
  if (typeof choices[0]?.value === "boolean")
    return sentences(
      t("It returned {value}, not {yes} or {no}.", { value, yes, no }),
      nothing || t("Return a comparison, such as n > 0."),
    );
  const sides = choices.map((choice) => JSON.stringify(choice.value)).join(", ");
  return sentences(
    sides
      ? t("It returned {value}, not one of {sides}.", { value, sides })
      : tn(
          "It returned {value}, not {count} number: {parts}.",
          "It returned {value}, not {count} numbers: {parts}.",
          { value, count: parts.length, parts: parts.join(", ") },
        ),
    nothing,
  );
}

/** `ownLine` finds the first of the worker's lines that is the student's, and gives its number. */
export function haltFault(
  halt: Halt,
  program: Written,
  ownLine: (...lines: number[]) => number | undefined,
): Fault {
  if ("ours" in halt) return ourFault(halt.ours);
  if ("traceback" in halt) return pythonFault(halt.traceback, halt.slip);
  if ("returned" in halt) return { trouble: returnedWords(halt.returned, program) };
  if ("missing" in halt)
    return {
      trouble: t("There is no function called {name}. Keep the name that the starter gave it.", {
        name: halt.missing,
      }),
    };
  const lines = [...(halt.stack ?? "").matchAll(/blob:\S*?:(\d+):\d+\)?$/gm)];
  return {
    trouble: stoppedWith(halt.threw),
    error: halt.threw,
    line: ownLine(...lines.map(([, line]) => Number(line))),
  };
}
