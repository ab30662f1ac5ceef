/** Every lesson on this computer: the built-in ones, and then the teacher's own. */
import { t } from "../base/messages";
import { lessonIds } from "../kept/lessons";
import { BUILT_IN } from "./built-in";
import type { Lesson } from "./format";
import { ownLesson } from "./shelf";

export interface Known {
  lesson: Lesson;
  title: string;
  /** What names it in a link, on this computer. */
  key: string;
}

export function knownLessons(): Known[] {
  const own = lessonIds().flatMap((id) => {
    const lesson = ownLesson(id);
    return lesson?.scenes.length ? [{ lesson, key: `own=${id}` }] : [];
  });
  const all = [...[...BUILT_IN].map(([name, lesson]) => ({ lesson, key: `name=${name}` })), ...own];
  return all.map((one) => ({ ...one, title: one.lesson.title || t("No name yet") }));
}
