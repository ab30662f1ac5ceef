/** The teacher's grid of students and scenes, one for each lesson that was handed in. */
import { make } from "../base/dom";
import { sentences, t } from "../base/messages";
import { GOAL, type SceneWork } from "../kept/lesson-work";
import { lessonId, type Slide } from "../lessons/format";
import { type Known, knownLessons } from "../lessons/known";
import { isDone, STANDINGS, saidWrong, standingOf } from "../lessons/standing";
import type { ClassMarks } from "./class-marks";
import { type Cell, type ClassTable, classTable, outOf } from "./class-table";
import type { Entry } from "./requests";
import type { HandedLesson } from "./work-code";

export interface Taken {
  /** Undefined for a teacher's own lesson that is on another computer, or has had its scenes changed. */
  known?: Known;
  students: (Entry & HandedLesson)[];
}

export function lessonsTaken({ workers }: ClassMarks): Taken[] {
  const taken = workers.flatMap(({ name, line, copies, lessons }) =>
    lessons.map((one) => ({ name, line, copies, ...one })),
  );
  const known = knownLessons();
  const ids = known.map(({ lesson }) => lessonId(lesson));
  return [...new Set([...ids, ...taken.map(({ id }) => id)])]
    .map((id) => ({
      known: known[ids.indexOf(id)],
      students: taken.filter((one) => one.id === id),
    }))
    .filter(({ students }) => students.length > 0);
}

function sceneCell(work: SceneWork | undefined, slide?: Slide): Cell {
  const standing = work ? standingOf(work, slide) : "blank";
  if (!work || standing === "blank")
    return { shown: STANDINGS.blank.sign, value: "", words: STANDINGS.blank.words };
  const hinted = work.goal === GOAL.HINTED || work.goal === GOAL.MET_WITH_HINT;
  const words = [
    STANDINGS[standing].words,
    saidWrong(work) && t("predicted wrongly"),
    hinted && t("took the hint"),
  ]
    .filter(Boolean)
    .join(", ");
  const shown = `${saidWrong(work) ? "✕" : ""}${STANDINGS[standing].sign}`;
  return {
    shown,
    words,
    value: words,
    mark: standing === "begun" || saidWrong(work) ? "wrong" : "right",
  };
}

function gridOf({ known, students }: Taken): ClassTable {
  const slides = known?.lesson.scenes;
  const places = [...(slides ?? students[0]?.scenes ?? []).keys()];
  const rows = students.map((one) => {
    const scenes = places.map((at) => sceneCell(one.scenes[at], slides?.[at]));
    const stopped = one.stopped < places.length ? one.stopped + 1 : t("the end");
    const right = one.quiz.filter((mark) => mark === "right").length;
    const answered = one.quiz.some((mark) => mark !== "blank");
    const cells = [
      outOf(places.filter((at) => isDone(one.scenes[at], slides?.[at])).length, places.length),
      ...scenes,
      answered ? outOf(right, one.quiz.length) : { shown: "–", value: "" },
      { shown: `${stopped}`, value: stopped },
    ];
    return { ...one, cells };
  });
  return {
    title: known?.title ?? t("A lesson that is not on this computer"),
    file: `lesson-${known?.lesson.name ?? students[0]?.id}.csv`,
    headings: [
      t("Scenes done"),
      ...places.map((at): [string, string] => [`${at + 1}`, slides?.[at]?.title ?? ""]),
      t("Questions"),
      t("Stopped at"),
    ],
    students: rows,
  };
}

export function lessonGrids(all: ClassMarks): HTMLElement[] {
  const grids = lessonsTaken(all).flatMap((taken) => classTable(gridOf(taken), all));
  const legend = sentences(
    t("✓ is a goal that was met, and ★ has the part for the quick as well."),
    t("↻ was begun and not finished, and ✕ is a wrong prediction."),
  );
  return grids.length > 0 ? [...grids, make("p", { class: "hint" }, legend)] : [];
}
