/** The working as a screen reader should say it. */

import { withoutMarks } from "../base/ink";
import { sentences, t } from "../base/messages";
import type { Row } from "../bridge/frame";

type Sides = Record<"left" | "right", string>;

/** Those that bind least come first. */
const SIGNS: [sign: string, say: (sides: Sides) => string][] = [
  ["≥", (sides) => t("{left} is at least {right}", sides)],
  ["≤", (sides) => t("{left} is at most {right}", sides)],
  [">", (sides) => t("{left} is more than {right}", sides)],
  ["<", (sides) => t("{left} is less than {right}", sides)],
  ["≠", (sides) => t("{left} is not {right}", sides)],
  ["=", (sides) => t("{left} equals {right}", sides)],
  ["+", (sides) => t("{left} plus {right}", sides)],
  [" − ", (sides) => t("{left} minus {right}", sides)],
];

function spoken(sum: string): string {
  for (const [sign, say] of SIGNS) {
    const at = sum.lastIndexOf(sign);
    if (at < 0) continue;
    return say({ left: spoken(sum.slice(0, at)), right: spoken(sum.slice(at + sign.length)) });
  }
  return sum
    .replace(/(\([^()]*\)|[^\s(]+)²/g, (_, number) => t("{number} squared", { number }))
    .replace(/−([^\s)]+)/g, (_, number) => t("minus {number}", { number }))
    .replace(/ +/g, " ")
    .trim();
}

function result({ numbers = "", outcome }: Row): string {
  const working = withoutMarks(numbers).split("\n").map(spoken).join("; ");
  if (!outcome) return working && `${working}.`;
  if (outcome === "yes") return working ? t("{working}: yes.", { working }) : t("Yes.");
  return working ? t("{working}: no.", { working }) : t("No.");
}

/** Such as: Step 3. Does A reach down to B’s top edge? 239 is at least 300: no. */
export function stepSentence(row: Row): string {
  const { state, number, pass: title } = row;
  const say = withoutMarks(row.say);
  if (state === "not-run") return say;
  if (title) return sentences(`${title}.`, say);
  if (!number) return sentences(say, state === "ahead" ? t("Still to come.") : result(row));
  if (state === "ahead") return sentences(t("Step {number}, still to come.", { number }), say);
  return sentences(t("Step {number}.", { number }), say, result(row));
}
