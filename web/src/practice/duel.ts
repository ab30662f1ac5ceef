/** Another function's answer beside the right one. */

import { make, setAttribute, setText } from "../base/dom";
import { t } from "../base/messages";
import type { Call, Decision, Ruling } from "./requests";

/** Answers in decimals need only be within a hundredth, as in src/explain/referee.c. */
export const isRight = ({ right }: Call, [x, y]: Ruling) =>
  right.some((one) => Math.abs(one[0] - x) <= 0.01 && Math.abs(one[1] - y) <= 0.01);

function rulingWords(decision: Decision, ruling: Ruling): string {
  if (decision === "hit") return ruling[0] ? t("Hit") : t("Miss");
  if (decision === "side") return ["top", "left", "right", "bottom"][ruling[0] - 1] ?? "";
  return `(${ruling.map((part) => Number(part.toFixed(3))).join(", ")})`;
}

/** `theirs` is a string when that function has no answer, and there is no call if nothing is asked. */
export type Duel = (
  decision: Decision,
  theirs: Ruling | string,
  call: Call | undefined,
  atRest: boolean,
) => void;

export function duel(
  parent: HTMLElement,
  words: Record<"says" | "agrees" | "disagrees", string>,
): Duel {
  const [said, sign, real] = [make("strong"), make("span", { class: "sign" }), make("strong")];
  const tile = (label: string, value: HTMLElement) =>
    make("div", { class: "fact" }, make("span", {}, label), value);
  const spoken = make("span", { class: "unseen", role: "status" });
  parent.append(tile(words.says, said), sign, tile(t("The right test says"), real), spoken);

  return (decision, theirs, call, atRest) => {
    const known = typeof theirs !== "string" && call !== undefined;
    const differ = known && !isRight(call, theirs);
    setText(said, typeof theirs === "string" ? theirs : rulingWords(decision, theirs));
    const right = call?.right.map((one) => rulingWords(decision, one)).join(" / ");
    setText(real, right ?? t("Not a case for it: try Undo"));
    setText(sign, !known ? "" : differ ? "≠" : "=");
    setAttribute(parent, "data-differ", differ);
    if (atRest) setText(spoken, !known ? "" : differ ? words.disagrees : words.agrees);
  };
}
