/** How far the seated student has got in each lesson. A lesson is named by its `lessonId`. */
import { inBrowser } from "../base/stores";
import { noteWork, studentKey } from "./students";

/** A prediction. From `FIRST_KNOWN` on, it is one of the question's own wrong answers. */
export const SAID = { NOTHING: 0, RIGHT: 1, OTHER: 2, FIRST_KNOWN: 3, SEEN: 8 } as const;
/** A goal only ever moves up this list. */
export const GOAL = { UNTOUCHED: 0, TRIED: 1, HINTED: 2, MET_WITH_HINT: 3, MET: 4 } as const;

export interface SceneWork {
  said: number;
  goal: number;
  /** 1 once the part for the quick is done. */
  quick: number;
}

export interface LessonWork {
  scenes: SceneWork[];
  /** The index of the scene that was last open. One past the last is the lesson's ending. */
  stopped: number;
  /** The assignment that holds this student's three questions, once they have been drawn. */
  quiz?: string;
}

const kept = (key: string) => inBrowser.get(studentKey(key));

function sceneWork(digits = ""): SceneWork {
  const [said = 0, goal = 0, quick = 0] = [...digits].map((digit) => Number(digit) || 0);
  return { said, goal, quick };
}

const textOf = (scenes: SceneWork[]) =>
  scenes.map(({ said, goal, quick }) => `${said}${goal}${quick}`).join();

/** The first prediction stands. */
const further = (ours: SceneWork, theirs: Partial<SceneWork> = {}): SceneWork => ({
  said: ours.said || (theirs.said ?? 0),
  goal: Math.max(ours.goal, theirs.goal ?? 0),
  quick: Math.max(ours.quick, theirs.quick ?? 0),
});

export function lessonWork(id: string, count = 0): LessonWork {
  const scenes = kept(`lesson ${id}`)?.split(",") ?? [];
  return {
    scenes: Array.from({ length: count || scenes.length }, (_, at) => sceneWork(scenes[at])),
    stopped: Math.max(0, Math.trunc(Number(kept(`stopped ${id}`))) || 0),
    quiz: kept(`quiz ${id}`),
  };
}

export function workedLessons(): string[] {
  const prefix = studentKey("lesson ");
  const keys = inBrowser.keys().filter((key) => key.startsWith(prefix));
  return keys.map((key) => key.slice(prefix.length)).sort();
}

/** It adds to what is stored just then, so two tabs lose nothing. */
export function keepSceneWork(id: string, count: number, at: number, done: Partial<SceneWork>) {
  const scenes = lessonWork(id, count).scenes.map((one, i) =>
    i === at ? further(one, done) : one,
  );
  if (textOf(scenes) === kept(`lesson ${id}`)) return;
  inBrowser.set(studentKey(`lesson ${id}`), textOf(scenes));
  noteWork();
}

export const keepStopped = (id: string, at: number) =>
  inBrowser.set(studentKey(`stopped ${id}`), String(at));
export const keepQuiz = (id: string, assignment: string) =>
  inBrowser.set(studentKey(`quiz ${id}`), assignment);

export const isQuiz = (assignment: string) =>
  inBrowser
    .keys()
    .some((key) => key.startsWith(studentKey("quiz ")) && inBrowser.get(key) === assignment);

/** For a work file. Undefined if the two made different predictions. */
export function joinLessonWork(here: string, brought: string): string | undefined {
  const [ours = [], theirs = []] = [here, brought].map((text) => text.split(",").map(sceneWork));
  const differ = ours.some(({ said }, at) => said && said !== (theirs[at]?.said || said));
  return differ ? undefined : textOf(ours.map((one, at) => further(one, theirs[at])));
}
