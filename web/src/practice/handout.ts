/** A lesson on paper: the student's handout, and the teacher's key. Both come from its own data. */
import { make, point } from "../base/dom";
import { sentences, t } from "../base/messages";
import type { Engine } from "../bridge/engine";
import { givenNodes } from "../classroom/given";
import type { Lesson, Slide } from "../lessons/format";
import { choicesOf, type Goal, type Question, questionOf } from "../lessons/parts";
import { withKey } from "../share/links";
import { quickOf, quickWords, quizFor } from "./lesson-words";
import { ask, unlessDeclined } from "./requests";
import { answerItem, drawing, nameLine, numbered, questionItem } from "./worksheet";

const LINE = "_".repeat(28);

function answerRoom(question?: Question): HTMLElement {
  const choices = question
    ? choicesOf(question).map((one) => make("span", { class: "choice" }, `☐ ${one}`))
    : [];
  return make("p", { class: "blank" }, ...(choices.length > 0 ? choices : [LINE]));
}

function keyNodes(slide: Slide, question?: Question): HTMLElement[] {
  return [
    make("p", { class: "key" }, `${question?.right ?? ""}`),
    make("p", {}, slide.point),
    ...(question?.wrong ?? [])
      .filter(([, reply]) => reply)
      .map(([answer, reply]) => point(t("If they say “{answer}”:", { answer }), reply)),
  ];
}

function sceneItem(engine: Engine, slide: Slide, isKey: boolean): Node[] {
  const scene = isKey
    ? (slide.solved ?? slide.scene).replace(/&(picture|answer)=0/g, "")
    : withKey(slide.scene, "answer=0");
  const paper = unlessDeclined(
    () => ask(engine, "paper", scene),
    () => {},
  );
  const question = questionOf(slide, paper?.hit ?? false);
  const asked = question?.words || slide.predict || (slide.ask ? t("Do they collide?") : "");
  const [goal, quick] = [slide.goal?.words || slide.try, quickOf(slide)];
  const hinted = (words: string, { hint, example }: Partial<Goal> = {}) =>
    sentences(
      words,
      isKey && hint && `(${hint})`,
      isKey && example && t("One answer: {example}.", { example }),
    );
  const parts = [
    make("h3", {}, slide.title),
    make("div", { class: "givens" }, ...givenNodes(paper?.given ?? [])),
    asked && point(t("Predict"), asked),
    ...(isKey ? keyNodes(slide, question) : [asked && answerRoom(question)]),
    goal && point(t("Do it"), hinted(goal, slide.goal)),
    goal && !isKey && make("p", { class: "blank" }, t("What I changed: {blank}", { blank: LINE })),
    // The other kinds have nothing to work on without the page.
    quick.when && point(t("If you are quick"), hinted(quickWords(quick), quick)),
  ];
  const words = make("div", {}, ...parts.flatMap((one) => one || []));
  return paper?.picture ? [words, drawing(paper.picture)] : [words];
}

export function lessonSheet(engine: Engine, lesson: Lesson, isKey: boolean): HTMLElement[] {
  const title = lesson.title || t("Lesson");
  const { questions } = quizFor(engine, lesson, 1);
  return [
    make("h2", {}, isKey ? t("{title}: the key", { title }) : title),
    make("p", { class: "lead" }, isKey ? t("The page’s hints are in brackets.") : nameLine()),
    make(
      "p",
      { class: "lead" },
      t(
        "With no computer, do each “Do it” that you can by drawing, and by working out the numbers.",
      ),
    ),
    numbered(lesson.scenes.map((slide) => sceneItem(engine, slide, isKey))),
    make("h3", {}, t("The last three questions")),
    numbered(questions.map(isKey ? answerItem : questionItem)),
  ];
}
