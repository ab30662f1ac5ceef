/** The three scenes or tasks that gave most students trouble, each a press away from the stage. */
import { button, byId, make } from "../base/dom";
import { sentences, t } from "../base/messages";
import type { Page } from "../bridge/page";
import { SAID, type SceneWork } from "../kept/lesson-work";
import type { Slide } from "../lessons/format";
import { isStuck, saidWrong } from "../lessons/standing";
import type { ClassMarks } from "./class-marks";
import { lessonsTaken } from "./lesson-grid";
import type { Entry } from "./requests";
import { TASKS } from "./starters";
import { shortHash } from "./work-code";

/** A wrong prediction is put right at once, so being stuck counts for more. */
const STUCK = 2;

interface Trouble {
  /** One for each student who predicted wrongly, and STUCK for each who is stuck. */
  count: number;
  title: string;
  words: string;
  address: string;
}

/** A hand-in holds all the work so far, so of one student's only the last counts. */
function latestOf<One extends Entry>(entries: One[]): One[] {
  return [...new Map(entries.map((one) => [one.name || one.line, one])).values()];
}

function commonestAnswer({ ask }: Slide, works: SceneWork[]): string | undefined {
  const counted = (typeof ask === "object" ? ask.wrong : []).map(([answer], at) => ({
    answer,
    number: works.filter(({ said }) => said === SAID.FIRST_KNOWN + at).length,
  }));
  const [top] = counted.sort((a, b) => b.number - a.number);
  return top?.number ? t("The commonest wrong answer: “{answer}” ({number}).", top) : undefined;
}

function inScenes(all: ClassMarks): Trouble[] {
  return lessonsTaken(all).flatMap(
    ({ known, students }) =>
      known?.lesson.scenes.map((slide, at) => {
        const works = latestOf(students).flatMap(({ scenes }) => scenes[at] ?? []);
        const total = works.filter(({ said, goal }) => said || goal).length;
        const [wrong, stuck] = [works.filter(saidWrong).length, works.filter(isStuck).length];
        return {
          count: wrong + STUCK * stuck,
          title: `${known.title}, ${at + 1}: ${slide.title}`,
          words: sentences(
            wrong > 0 && t("Predicted wrongly: {number} of {total}.", { number: wrong, total }),
            commonestAnswer(slide, works),
            stuck > 0 && t("Stuck on the goal: {number} of {total}.", { number: stuck, total }),
          ),
          address: `lesson?${known.key}&at=${at + 1}&teach=1`,
        };
      }) ?? [],
  );
}

function inTasks({ workers }: ClassMarks): Trouble[] {
  const students = latestOf(workers.filter(({ further }) => !further));
  return [...TASKS].map(([name, { title }]) => {
    const count = students.filter(({ tasksTried }) => tasksTried.includes(shortHash(name))).length;
    return {
      count: STUCK * count,
      title: t("Write: {task}", { task: title }),
      words: t("Tried and not solved: {number} of {total}.", {
        number: count,
        total: students.length,
      }),
      address: `practice?write=${name}`,
    };
  });
}

export function toTeachAgain({ router }: Page, all: ClassMarks): HTMLElement[] {
  const worst = [...inScenes(all), ...inTasks(all)]
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .slice(0, 3);
  const items = worst.map(({ title, words, address }) => {
    const open = button(title, () => {
      router.go(address);
      byId(address.startsWith("lesson") ? "lesson-title" : "tab-write").focus();
    });
    return make("li", {}, open, " ", words);
  });
  return items.length > 0
    ? [make("h3", {}, t("To teach again")), make("ol", { id: "reteach" }, ...items)]
    : [];
}
