/** What a lesson takes from Practice: its part for the quick, its last questions and its homework. */
import { t } from "../base/messages";
import type { Engine } from "../bridge/engine";
import { keptAnswers } from "../kept/progress";
import type { Lesson, Slide } from "../lessons/format";
import type { Quick } from "../lessons/parts";
import { ask, type Marks, topicNamed, unlessDeclined } from "./requests";
import { TASKS } from "./starters";

export const QUIZ_LENGTH = 3;
export const HOMEWORK_LENGTH = 10;
const TOPIC_OF_MODE: Record<string, string> = { mixed: "nearest", polygon: "axes", walk: "pixel" };

export const quickOf = (slide?: Slide): Quick =>
  slide?.quick ?? (slide?.task ? { write: slide.task } : {});

/** Empty if there is nothing for the quick. */
export function quickWords({ words, write, break: test }: Quick): string {
  if (words) return words;
  const task = TASKS.get(write ?? "")?.title;
  if (task) return t("Write the function “{task}”, and get it past the check.", { task });
  return test
    ? t("Someone wrote this test with a bug in it. Find a scene that it gets wrong.")
    : "";
}

/** A lesson that names no topics is asked about the modes of its scenes. */
function topicsFor({ topics, scenes }: Lesson): string {
  const modes = scenes.map(({ scene }) => scene.split("?")[0] ?? "");
  const named = topics ?? modes.map((mode) => TOPIC_OF_MODE[mode] ?? mode);
  return [...new Set(named)].filter((name) => topicNamed(name)?.asks).join() || "rect,circle";
}

const assigned = (engine: Engine, lesson: Lesson, count: number, seed: number) =>
  ask(engine, "questions", `topics=${topicsFor(lesson)}&count=${count}&seed=${seed}`);

export const quizFor = (engine: Engine, lesson: Lesson, seed: number) =>
  assigned(engine, lesson, QUIZ_LENGTH, seed);

/** It is the same for the whole class, so that the desk can say which questions most of them missed. */
export const homeworkFor = (engine: Engine, lesson: Lesson) =>
  assigned(engine, lesson, HOMEWORK_LENGTH, 1);

/** The seated student's marks and code. Undefined until they have answered a question of it. */
export function marksFor(engine: Engine, assignment: string | undefined, count: number, name = "") {
  const answers = keptAnswers(assignment ?? "", count);
  if (!assignment || !answers.some(Boolean)) return undefined;
  return unlessDeclined<Marks & { code: string }>(
    () => ask(engine, "mark", assignment, answers.join(";"), name),
    () => {},
  );
}
