/** The teacher's table of who has handed in, with their tasks and their broken tests. */

import { t } from "../base/messages";
import type { ClassMarks } from "./class-marks";
import { type Cell, classTable, outOf } from "./class-table";
import { TASKS } from "./starters";
import { type Handed, shortHash } from "./work-code";

function taskCell({ tasksSolved, tasksTried }: Handed, task: string): Cell {
  if (tasksSolved.includes(shortHash(task)))
    return { shown: "✓", value: 1, words: t("solved"), mark: "right" };
  if (tasksTried.includes(shortHash(task)))
    return { shown: "↻", value: 0, words: t("tried, and not solved"), mark: "wrong" };
  return { shown: "–", value: 0, words: t("not solved") };
}

export function solversTable(all: ClassMarks): HTMLElement[] {
  const students = all.workers
    .filter(({ further }) => !further)
    .map((one) => {
      const tasks = [...TASKS.keys()].map((task) => taskCell(one, task));
      const solved = outOf(tasks.filter(({ value }) => value).length, TASKS.size);
      const broken = outOf(one.testsBroken.length, one.testsBroken.length + one.testsTried.length);
      const tests =
        one.testsBroken.length + one.testsTried.length ? broken : { shown: "–", value: 0 };
      return { ...one, cells: [solved, ...tasks, tests] };
    });
  // Those who have only lessons to show are in the lessons' own grids.
  const onlyLessons = ({ lessons, tasksSolved, tasksTried, testsBroken, testsTried }: Handed) =>
    lessons.length > 0 && [tasksSolved, tasksTried, testsBroken, testsTried].flat().length === 0;
  if (students.every(onlyLessons)) return [];
  const titles = [...TASKS.values()].map(({ title }) => title);
  const headings = [t("Solved"), ...titles, t("Tests broken, of those tried")];
  return classTable(
    { title: t("Write it and Break it"), file: "tasks-solved.csv", headings, students },
    all,
  );
}
