/** The working as a screen reader should say it. */
import { capitalised } from "../base/dom";
import type { Row } from "../bridge/frame";

const SIGNS: Record<string, string> = {
  "≥": "is at least",
  "≤": "is at most",
  ">": "is more than",
  "<": "is less than",
  "≠": "is not",
  "=": "equals",
  "−": "minus",
  "+": "plus",
  "²": "squared",
  "\n": ";",
};

function spoken(numbers: string): string {
  return numbers
    .replace(/\[\w+:([^\]]*)\]/g, "$1")
    .replace(/[≥≤><≠=−+²\n]/g, (sign) => ` ${SIGNS[sign]} `)
    .replace(/ +/g, " ")
    .replace(/ ;/g, ";")
    .trim();
}

/** "Step 3. Does A reach down to B’s top edge? 239 is at least 300: no." */
export function stepSentence({ state, stop, title, say, numbers = "", outcome }: Row): string {
  if (state === "not-run") return say;
  if (title) return `${title}. ${say}`;
  if (state === "ahead") return `Step ${stop}, still to come. ${say}`;
  const result = [spoken(numbers), outcome].filter(Boolean).join(": ");
  return `Step ${stop}. ${say} ${capitalised(result)}.`;
}
