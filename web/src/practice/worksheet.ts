/** An assignment on paper, and its answer key, which is a separate sheet. */

import { make } from "../base/dom";
import { t } from "../base/messages";
import { givenNodes } from "../classroom/given";
import { type Assignment, assignmentWords, type Question } from "./requests";

export const drawing = (svg = "") =>
  new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;

export function numbered(items: Node[][]): HTMLElement {
  const number = (index: number) => make("strong", { class: "number" }, `${index + 1}`);
  return make("ol", {}, ...items.map((nodes, index) => make("li", {}, number(index), ...nodes)));
}

export const nameLine = () =>
  [
    t("Name: {blank}", { blank: "_".repeat(36) }),
    t("x grows to the right, and y grows downward. An empty grid is for your own sketch."),
  ].join("\n");

export function questionItem(question: Question): Node[] {
  const blanks = question.parts.map((part) => `${part} = ______`).join("   ");
  return [
    make(
      "div",
      {},
      make("p", {}, question.prompt),
      make("div", { class: "givens" }, ...givenNodes(question.given)),
      make("p", { class: "blank" }, blanks || `☐ ${t("Hit")}     ☐ ${t("Miss")}`),
    ),
    drawing(question.picture),
  ];
}

export function answerItem(question: Question): Node[] {
  return [
    make(
      "div",
      {},
      make("p", { class: "hint" }, question.prompt),
      make("div", { class: "givens" }, ...givenNodes(question.given)),
      make("p", { class: "key" }, question.answer),
      make("p", {}, question.working),
    ),
    drawing(question.solvedPicture),
  ];
}

export function assignmentSheet(set: Assignment, isKey: boolean): HTMLElement[] {
  return [
    make("h2", {}, isKey ? t("Answer key") : t("Collision practice")),
    make("p", { class: "hint" }, assignmentWords(set)),
    make("p", { class: "lead" }, isKey ? "" : nameLine()),
    numbered(set.questions.map(isKey ? answerItem : questionItem)),
  ];
}
