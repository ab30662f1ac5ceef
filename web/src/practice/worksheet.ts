/** An assignment on paper, and its answer key, which is a separate sheet. */

import { make } from "../base/dom";
import { t } from "../base/messages";
import { givenNodes } from "../classroom/given";
import { type Assignment, assignmentWords, type Question } from "./requests";

const drawing = (svg = "") => new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;

function sheet(
  title: string,
  set: Assignment,
  lead: string,
  item: (question: Question) => Node[],
): HTMLElement[] {
  const items = set.questions.map((question, index) =>
    make("li", {}, make("strong", { class: "number" }, `${index + 1}`), ...item(question)),
  );
  return [
    make("h2", {}, title),
    make("p", { class: "hint" }, assignmentWords(set)),
    make("p", { class: "lead" }, lead),
    make("ol", {}, ...items),
  ];
}

export function worksheet(set: Assignment): HTMLElement[] {
  const lead = [
    t("Name: {blank}", { blank: "_".repeat(36) }),
    t("x grows to the right, and y grows downward. An empty grid is for your own sketch."),
  ].join("\n");
  return sheet(t("Collision practice"), set, lead, (question) => {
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
  });
}

export function answerKey(set: Assignment): HTMLElement[] {
  return sheet(t("Answer key"), set, "", (question) => [
    make(
      "div",
      {},
      make("p", { class: "hint" }, question.prompt),
      make("div", { class: "givens" }, ...givenNodes(question.given)),
      make("p", { class: "key" }, question.answer),
      make("p", {}, question.working),
    ),
    drawing(question.solvedPicture),
  ]);
}
