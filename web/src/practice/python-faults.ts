/** A Python traceback, in plain words. */

import { sentences, t } from "../base/messages";
import { type Fault, stoppedWith } from "./faults";

function nameWords(name: string): string {
  if (/^(true|false)$/.test(name)) return t("Python writes True and False with a capital.");
  if (name === "math") return t("Write import math at the top.");
  return t("Python does not know the name “{name}”. Is it spelled as where it was set?", { name });
}

export function pythonFault(traceback: string): Fault {
  const line =
    Number([...traceback.matchAll(/File "student", line (\d+)/g)].pop()?.[1]) || undefined;
  const error = traceback.trim().split("\n").pop()?.slice(0, 200) ?? "";
  const name = [...error.matchAll(/'([^']*)'/g)].pop()?.[1] ?? "";
  const words: Record<string, string> = {
    SyntaxError: t(
      "Python cannot read this line. Look for a missing colon or bracket, here or just above.",
    ),
    IndentationError: t(
      "This line is not indented as its block needs. Use four spaces for each level.",
    ),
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
