/** Another test's verdict beside the real one. */

import { make, setAttribute, setText } from "../base/dom";
import { t } from "../base/messages";

const word = (hit: boolean) => (hit ? t("Hit") : t("Miss"));

/** `theirs` is a string when that test has no verdict. */
export type Duel = (theirs: boolean | string, truth: boolean, atRest: boolean) => void;

export function duel(
  parent: HTMLElement,
  words: Record<"says" | "agrees" | "disagrees", string>,
): Duel {
  const [said, sign, real] = [make("strong"), make("span", { class: "sign" }), make("strong")];
  const tile = (label: string, value: HTMLElement) =>
    make("div", { class: "fact" }, make("span", {}, label), value);
  const spoken = make("span", { class: "unseen", role: "status" });
  parent.append(tile(words.says, said), sign, tile(t("The right test says"), real), spoken);
  return (theirs, truth, atRest) => {
    const known = typeof theirs === "boolean";
    const differ = known && theirs !== truth;
    setText(said, known ? word(theirs) : theirs);
    setText(real, word(truth));
    setText(sign, !known ? "" : differ ? "≠" : "=");
    setAttribute(parent, "data-differ", differ);
    if (atRest) setText(spoken, !known ? "" : differ ? words.disagrees : words.agrees);
  };
}
