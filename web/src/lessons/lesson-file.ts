/** A lesson file's lesson starts, and joins the teacher's own, where it can be edited. */
import type { Page } from "../bridge/page";
import type { Members } from "../files/document";
import { readPictures } from "../files/saved-pictures";
import { readLesson } from "./format";
import { shelve } from "./shelf";

export function openLessonFile({ album, router }: Page, members: Members): void {
  const lesson = readLesson(members);
  for (const picture of readPictures(members.pictures)) album.add(picture);
  router.go(`lesson?own=${shelve(lesson)}`);
}
