/** A scene's first card: a prediction, which is committed before the answer shows. */
import { button, byId, make, point, setAttribute, setHidden, setText } from "../base/dom";
import { t } from "../base/messages";
import { SAID } from "../kept/lesson-work";
import type { Slide } from "../lessons/format";
import { choicesOf, type Question } from "../lessons/parts";
import { readCommaAsPoint } from "../panels/fields";

function saidFor({ right, wrong }: Question, answer: string | number): number {
  if (answer === right) return SAID.RIGHT;
  const known = wrong.findIndex(([one]) => String(one) === String(answer));
  return known < 0 ? SAID.OTHER : SAID.FIRST_KNOWN + known;
}

function numberControls(commit: (answer: number) => void): HTMLElement[] {
  const input = make("input", { type: "number", step: "any", "aria-label": t("Your answer") });
  readCommaAsPoint(input);
  function check(): void {
    if (Number.isNaN(input.valueAsNumber)) {
      setText(byId("study-reply"), t("Type a number first."));
      input.focus();
    } else commit(input.valueAsNumber);
  }
  input.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    check();
  };
  return [input, button(t("Check"), check, { class: "strong" })];
}

function controls(question: Question | undefined, commit: (said: number) => void): HTMLElement[] {
  if (!question) return [button(t("Reveal the answer"), () => commit(SAID.SEEN))];
  const answer = (one: string | number) => commit(saidFor(question, one));
  if (typeof question.right === "number") return numberControls(answer);
  return choicesOf(question).map((choice) => button(choice, () => answer(choice)));
}

/** The reply comes straight after what the student said, so that its "that" means their answer. */
function reply({ right, wrong }: Question, said: number, takeAway: string): HTMLElement[] {
  // Where the point opens with the answer, it is not said twice.
  const [opening = ""] = takeAway.toLowerCase().split(". ");
  const told = typeof right === "string" && opening.includes(right.toLowerCase());
  if (said === SAID.RIGHT && told) return [point(t("✓ That is right."), takeAway)];
  if (said === SAID.RIGHT) return [point(t("✓ “{answer}” is right.", { answer: right }), takeAway)];
  const [answer, words] = wrong[said - SAID.FIRST_KNOWN] ?? [];
  if (answer === undefined)
    return [point(t("✕ The answer is “{answer}”.", { answer: right }), takeAway)];
  return [
    point(t("✕ You said “{said}”.", { said: answer }), words),
    point(told ? t("The answer:") : t("The answer is “{answer}”.", { answer: right }), takeAway),
  ];
}

export function showPrediction(
  slide: Slide,
  question: Question | undefined,
  said: number,
  commit: (said: number) => void,
): void {
  const asks = Boolean(slide.predict || slide.ask);
  const open = asks && !said;
  const words = question?.words || slide.predict || (asks ? t("Do they collide?") : "");
  setHidden(byId("study-predict"), !asks && !slide.point);
  setText(byId("study-predict-title"), asks ? t("1 · Predict") : t("Take away"));
  setText(byId("study-question"), words);
  byId("study-answers").replaceChildren(...(open ? controls(question, commit) : []));
  const marked = question && said && said !== SAID.SEEN;
  byId("study-reply").replaceChildren(
    ...(marked ? reply(question, said, slide.point) : open ? [] : [make("p", {}, slide.point)]),
  );
  const state = said === SAID.RIGHT ? "done" : "past";
  setAttribute(byId("study-predict"), "data-state", open ? "current" : state);
}
