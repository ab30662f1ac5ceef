/** The teacher's own lessons, each as the text of a lesson file. The first one's id is empty. */

import { inBrowser } from "../base/stores";
import { type Draft, draftAt, freshId } from "./draft";

const KEY = /^own lesson(?: id (\w+))?$/;
const keyOf = (id: string) => `own lesson${id && ` id ${id}`}`;

/** The oldest first. */
export function lessonIds(): string[] {
  return inBrowser
    .keys()
    .flatMap((key) => (KEY.test(key) ? [KEY.exec(key)?.[1] ?? ""] : []))
    .sort();
}

export const freshLessonId = () => (lessonIds().length > 0 ? freshId() : "");
export const lessonText = (id: string) => inBrowser.get(keyOf(id));
export const lessonDraft = (id: string): Draft => draftAt(keyOf(id));

/** For one that cannot be read, as from a newer version, so that nothing is written over it. */
export function setLessonAside(id: string): void {
  if (inBrowser.set(`${keyOf(id)} unread`, lessonText(id) ?? "")) inBrowser.forget(keyOf(id));
}

export function editedLessonId(): string {
  const ids = lessonIds();
  return ids.find((id) => id === inBrowser.get("edited lesson")) ?? ids[0] ?? "";
}

export const noteEditedLesson = (id: string) => void inBrowser.set("edited lesson", id);
