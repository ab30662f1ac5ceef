/** Another function's answer beside the right one. */

import { make, setAttribute, setText } from "../base/dom";
import { t } from "../base/messages";
import type { Answer, Ruling } from "../worker/protocol";
import type { Call } from "./requests";

export const isRight = ({ tolerance }: Answer, { right }: Call, ruling: Ruling) =>
  right.some((one) => one.every((part, i) => Math.abs(part - Number(ruling[i])) <= tolerance));

/** Such as rectsHit({x: 3, y: 4, w: 5, h: 6}, …). Rows of tiles or pixels are left to the stage. */
export function callText(name: string, json: string): string {
  const text = json
    .slice(1, -1)
    .replace(/\[\[.*?\]\]/g, "…")
    .replace(/"/g, "");
  return `${name}(${text
    .replace(/[:,]/g, "$& ")
    .replace(/(\.\d*?)0+\b/g, "$1")
    .replace(/\.(?!\d)/g, "")})`;
}

function rulingWords({ choices }: Answer, ruling: Ruling): string {
  if (choices.length > 0) return choices[Number(ruling[0])]?.title ?? "";
  return `(${ruling.map((part) => Number(part.toFixed(3))).join(", ")})`;
}

/** `theirs` is a string when that function has no answer, and `call` is one that says why nothing is asked. */
export type Duel = (
  answer: Answer,
  theirs: Ruling | string,
  call: Call | string,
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

  return (answer, theirs, call, atRest) => {
    const known = typeof theirs !== "string" && typeof call !== "string";
    const differ = known && !isRight(answer, call, theirs);
    setText(said, typeof theirs === "string" ? theirs : rulingWords(answer, theirs));
    setText(
      real,
      typeof call === "string"
        ? call
        : call.right.map((one) => rulingWords(answer, one)).join(" / "),
    );
    setText(sign, !known ? "" : differ ? "≠" : "=");
    setAttribute(parent, "data-differ", differ);
    if (atRest) setText(spoken, !known ? "" : differ ? words.disagrees : words.agrees);
  };
}
