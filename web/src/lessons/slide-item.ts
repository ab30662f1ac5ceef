/** One scene of the lesson that is being edited: its captions, and what can be done with it. */

import { button, make } from "../base/dom";
import { t } from "../base/messages";
import { CAPTIONS, LONGEST_CAPTION, type Slide } from "./format";
import { partFields } from "./part-fields";

const LABELS = { title: t("Title"), predict: t("Predict"), try: t("Try"), point: t("Take away") };
const HINTS = {
  title: "",
  predict: t("A question. The answer starts hidden."),
  try: t("Something to do"),
  point: t("The point of it"),
};

export interface SlideActions {
  change(index: number, members: Partial<Slide>): void;
  /** Whether a scene already meets one of the goals that a teacher can choose. */
  startsMet(scene: string, when: string): boolean;
  show(index: number): void;
  replace(index: number): void;
  move(index: number, by: 1 | -1): void;
  remove(index: number): void;
}

export function slideItem(slide: Slide, index: number, count: number, does: SlideActions) {
  const action = (words: string, name: string, label: string, click: () => void, off = false) =>
    button(words, click, { "aria-label": label, "data-does": name, "aria-disabled": `${off}` });
  const number = index + 1;
  const bar = make(
    "div",
    { class: "controls" },
    make("strong", {}, `${number}`),
    make("code", {}, slide.scene.slice(0, 200)),
    action(t("Show"), "show", t("Show scene {number}", { number }), () => does.show(index)),
    action(t("Replace"), "replace", t("Replace scene {number}", { number }), () =>
      does.replace(index),
    ),
    action(
      "↑",
      "raise",
      t("Raise scene {number}", { number }),
      () => does.move(index, -1),
      index === 0,
    ),
    action(
      "↓",
      "lower",
      t("Lower scene {number}", { number }),
      () => does.move(index, 1),
      number === count,
    ),
    action(t("Remove"), "remove", t("Remove scene {number}", { number }), () => does.remove(index)),
  );
  const fields = CAPTIONS.map((name) => {
    const attributes = { rows: "1", maxlength: `${LONGEST_CAPTION}`, placeholder: HINTS[name] };
    const input = make("textarea", attributes, slide[name]);
    input.oninput = () => does.change(index, { [name]: input.value });
    return make("label", {}, make("span", {}, LABELS[name]), input);
  });
  const parts = partFields(
    slide,
    (members) => does.change(index, members),
    (when) => does.startsMet(slide.scene, when),
  );
  return make("li", { class: "card" }, bar, ...fields, parts);
}
