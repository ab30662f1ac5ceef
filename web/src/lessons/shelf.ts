/** The teacher's own lessons, and word of each change to one, from this tab or another. */

import { onOutsideChange } from "../base/stores";
import {
  freshLessonId,
  lessonDraft,
  lessonIds,
  lessonText,
  noteEditedLesson,
} from "../kept/lessons";
import { type Lesson, lessonFrom, lessonJson } from "./format";

const followers: (() => void)[] = [];

export function onLessonChange(follow: () => void): void {
  followers.push(follow);
  onOutsideChange(follow);
}

export function lessonChanged(): void {
  for (const follow of followers) follow();
}

/** Undefined if it is gone, or cannot be read. */
export function ownLesson(id: string): Lesson | undefined {
  try {
    return lessonFrom(lessonText(id) ?? "");
  } catch {
    return undefined;
  }
}

/** The id of the one that is the same to the letter, if one is. */
export function idOfOwn(lesson: Lesson): string | undefined {
  const json = lessonJson(lesson);
  return lessonIds().find((id) => {
    const own = ownLesson(id);
    return own && lessonJson(own) === json;
  });
}

/** Makes it the one that the Lessons dialog edits, and returns its id. Opening a file twice shelves it once. */
export function shelve(lesson: Lesson): string {
  const known = idOfOwn(lesson);
  const id = known ?? freshLessonId();
  if (known === undefined) lessonDraft(id).write(lessonJson(lesson));
  noteEditedLesson(id);
  lessonChanged();
  return id;
}
