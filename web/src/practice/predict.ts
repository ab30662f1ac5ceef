/** Predict: one question at a time, its working once it is answered, and a code to hand in. */

import { copy } from "../base/carry";
import {
  button,
  byId,
  list,
  make,
  onSecondPress,
  setAttribute,
  setHidden,
  setText,
} from "../base/dom";
import { t, tn } from "../base/messages";
import type { Frame } from "../bridge/frame";
import type { Page } from "../bridge/page";
import { isQuiz } from "../kept/lesson-work";
import {
  eraseAnswers,
  handInName,
  keepAnswer,
  keepHandInName,
  keptAnswers,
  leaveAt,
  leftAt,
  workLasts,
} from "../kept/progress";
import { wayBack } from "../lessons/detour";
import { readCommaAsPoint } from "../panels/fields";
import { type Pane, UNSAVED } from "./pane";
import {
  type Assignment,
  ask,
  assignmentIn,
  assignmentWords,
  freshSeed,
  MARK_SIGNS,
  type Marks,
  type Question,
  topicsOf,
  topicTitle,
  unlessDeclined,
} from "./requests";
import { sketch } from "./sketch";

/** A's x, or its x1. */
const acrossOf = ({ ui }: Frame) => Object.values(ui.shapes[0]?.fields ?? {})[0] ?? 0;

const DOT_WORDS = {
  right: (number: number) => t("Question {number}: right", { number }),
  wrong: (number: number) => t("Question {number}: wrong", { number }),
  blank: (number: number) => t("Question {number}: not answered", { number }),
};

export function scoreWords({ score, marks }: Marks): string {
  const [total, left] = [marks.length, marks.filter((mark) => mark === "blank").length];
  if (left === 0) return t("{score} of {total} right", { score, total });
  return tn(
    "{score} of {total} right, and {count} not answered yet",
    "{score} of {total} right, and {count} not answered yet",
    { score, total, count: left },
  );
}

function answerWords({ parts }: Question, answer: string): string {
  return parts.length > 0 ? answer.replace(/,/g, ", ") : answer === "1" ? t("Hit") : t("Miss");
}

export function predict(page: Page): Pane {
  const { send, frame, router } = page;
  const name = byId<HTMLInputElement>("student-name");
  const earlyName = byId<HTMLInputElement>("early-name");
  const inputs = () => [...byId("answer").querySelectorAll("input")];
  let set: Assignment = { assignment: "", questions: [] };
  const showPaper = sketch();
  let answers: string[] = [];
  /** One past the last question is the result. */
  let at = 0;

  const mark = (given = answers) =>
    ask(page, "mark", set.assignment, given.join(";"), name.value.trim());

  /** A lesson's questions are being looked at again, and there are more to see. */
  const reviewing = () => Boolean(wayBack()) && !answers.includes("") && at < answers.length - 1;

  /** True if another tab has changed the answers or the name. */
  function reread(): boolean {
    const before = `${answers} ${name.value}`;
    answers = keptAnswers(set.assignment, set.questions.length);
    const keptName = handInName().slice(0, name.maxLength);
    for (const field of [name, earlyName]) {
      if (field.value !== keptName) field.value = keptName;
    }
    return before !== `${answers} ${name.value}`;
  }

  /** A question that is still open stays as it is, with whatever has been typed. */
  function follow(): void {
    const given = answers[at];
    if (!reread()) return;
    if (given !== undefined && given === answers[at]) showDots(mark().marks);
    else go(at);
  }

  function commit(answer: string): void {
    const given = answers.map((old, index) => (index === at ? answer : old));
    if (
      !unlessDeclined(
        () => mark(given),
        (why) => setText(byId("feedback"), why),
      )
    )
      return;
    keepAnswer(set.assignment, answers.length, at, answer);
    go(at);
    byId("next-question").focus({ preventScroll: true });
  }

  function check(): void {
    const empty = inputs().find(({ value }) => value === "");
    if (!empty) {
      commit(
        inputs()
          .map(({ valueAsNumber }) => valueAsNumber)
          .join(),
      );
      return;
    }
    setText(byId("feedback"), t("Type a whole number first."));
    empty.focus();
  }

  function answerControls({ parts, asking }: Question): HTMLElement[] {
    if (parts.length === 0)
      return [button(t("Hit"), () => commit("1")), button(t("Miss"), () => commit("0"))];
    const fields = parts.map((part) => {
      const input = make("input", { type: "number" });
      readCommaAsPoint(input);
      input.onkeydown = (event) => {
        if (event.key !== "Enter") return;
        event.preventDefault();
        check();
      };
      input.oninput = () => {
        const near = Number.isInteger(input.valueAsNumber) && Math.abs(input.valueAsNumber) < 100;
        if (asking === "touch" && near)
          send("nudge", "a", input.valueAsNumber - acrossOf(frame()), 0);
      };
      return make("label", {}, `${part} =`, input);
    });
    return [...fields, button(t("Check"), check, { class: "strong" })];
  }

  const showDots = list<Marks["marks"][number]>(byId("dots"), (_, index) => {
    const node = button("", () => go(index));
    return {
      node,
      show(state) {
        setText(node, state === "blank" ? `${index + 1}` : MARK_SIGNS[state]);
        setAttribute(node, "aria-label", DOT_WORDS[state](index + 1));
        setAttribute(node, "aria-current", index === at);
        setAttribute(node, "data-mark", state);
      },
    };
  });

  function showResult(): void {
    const { code, ...marked } = mark();
    setText(byId("score"), scoreWords(marked));
    setText(byId("result-set"), assignmentWords(set));
    byId<HTMLInputElement>("result-code").value = code;
    setHidden(byId("hand-in"), name.value.trim() === "");
  }

  function showQuestion(question: Question, state: Marks["marks"][number] | undefined): void {
    const answer = answers[at] ?? "";
    const wrong = t("✕ Not this time. You said {said}. The answer: {answer}.", {
      said: answerWords(question, answer),
      answer: question.answer,
    });
    setText(
      byId("question-title"),
      t("Question {number} of {total}: {topic}", {
        number: at + 1,
        total: answers.length,
        topic: topicTitle(question.topic),
      }),
    );
    setText(byId("prompt"), question.prompt);
    byId("answer").replaceChildren(...(answer ? [] : answerControls(question)));
    const outcome =
      state === "right" ? t("✓ Right: {answer}.", { answer: question.answer }) : wrong;
    // For the other kinds, the verdict's own card gives the reason.
    const working = question.asking === "value" ? question.working : "";
    byId("feedback").replaceChildren(
      ...(answer ? [make("strong", {}, outcome), working && ` ${working}`] : []),
    );
    setAttribute(byId("feedback"), "data-mark", state ?? "");
    setHidden(byId("next-question"), !answer);
    const last = wayBack() ? t("Back to the lesson") : t("See your result");
    setText(byId("next-question"), answers.includes("") || reviewing() ? t("Next question") : last);
    if (answer) send("visit", "anything", question.solvedStage);
    else if (question.asking !== "touch") send("visit", "nothing", question.stage);
    else {
      send("visit", "across", question.stage);
      send("look", -1, -1, question.width + 2, question.height + 2); // room for A to slide
    }
    showPaper(!answer && frame().ui.pictureHidden ? question : undefined);
  }

  function go(index: number): void {
    at = isQuiz(set.assignment) ? index % answers.length : index;
    reread();
    const { marks } = mark();
    const question = set.questions[at];
    showDots(marks);
    setHidden(byId("question"), !question);
    setHidden(byId("signing"), name.value.trim() !== "" || answers.some(Boolean));
    setHidden(byId("result"), question !== undefined);
    setAttribute(byId("to-result"), "aria-current", !question);
    // A lesson's last questions have no result of their own: its ending and its hand-in have that.
    setHidden(byId("to-result"), isQuiz(set.assignment));
    setText(byId("predict-warning"), workLasts() ? "" : UNSAVED);
    if (question) {
      showQuestion(question, marks[at]);
      return;
    }
    showResult();
    send("visit", "nothing", "rect");
  }

  function goOn(from: number): void {
    const open = [answers.indexOf("", from), answers.indexOf("")].find((index) => index >= 0);
    go(open ?? answers.length);
  }
  const focusTitle = () =>
    byId(set.questions[at] ? "question-title" : "score").focus({ preventScroll: true });

  // Typing a number starts the answer.
  byId("question-title").onkeydown = ({ key }) => {
    if (/^[-\d]$/.test(key)) byId("answer").querySelector("input")?.focus();
  };
  byId("next-question").onclick = () => {
    // A lesson's ending shows the result, and its hand-in carries it.
    if (reviewing()) go(at + 1);
    else if (wayBack() && !answers.includes("")) return byId("to-lesson").click();
    else goOn(at);
    focusTitle();
  };
  byId("to-result").onclick = () => go(answers.length);
  earlyName.oninput = () => {
    keepHandInName(earlyName.value);
    follow();
  };
  earlyName.onkeydown = ({ key }) => {
    if (key === "Enter") focusTitle();
  };
  name.oninput = () => {
    keepHandInName(name.value);
    follow();
    showResult();
  };
  byId("result-code").onfocus = follow;
  byId("copy-code").onclick = () => {
    follow();
    copy(byId("copy-code"), mark().code ?? "", byId("result-code"));
  };
  onSecondPress(byId("start-again"), t("Press again to erase"), () => {
    eraseAnswers(set.assignment);
    go(0);
    focusTitle();
  });
  const topic = byId<HTMLSelectElement>("new-topic");
  topic.append(
    ...topicsOf(page)
      .filter(({ asks }) => asks)
      .map(({ name: value, title }) => make("option", { value }, title)),
  );
  byId("new-questions").onclick = () => {
    router.go(`practice?${topic.value && `topics=${topic.value}&`}seed=${freshSeed()}`);
    focusTitle();
  };

  return {
    follow,
    query: () => set.assignment,
    state: () => (at === answers.length ? "result" : answers[at] ? "answered" : "asking"),
    turn: (by) => go(Math.max(0, Math.min(answers.length, at + by))),
    open(keys, begin) {
      const asked = assignmentIn(keys);
      const latest = () =>
        unlessDeclined(
          () => ask(page, "questions", leftAt("latest") ?? `seed=${freshSeed()}`),
          () => {},
        );
      set = (!asked && latest()) || ask(page, "questions", asked);
      reread();
      if (!wayBack()) leaveAt("latest", set.assignment);
      begin();
      if (wayBack() && !answers.includes("")) go(0);
      else goOn(0);
    },
    show(current) {
      const [input] = inputs();
      const moved = current.ui.canUndo || current.ui.inGesture || current.ui.canRedo;
      if (
        set.questions[at]?.asking === "touch" &&
        input &&
        input !== document.activeElement &&
        moved
      ) {
        input.value = String(acrossOf(current));
      }
    },
  };
}
