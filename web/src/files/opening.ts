/** Opening a scene or a lesson, from a file's text or from what was pasted. */
import { byId } from "../dom";
import { readLesson } from "../lessons/format";
import { shelve } from "../lessons/shelf";
import type { Page } from "../page";
import { looksLikeDocument, readDocument } from "./document";
import { Refused, refusalWords } from "./refused";
import { readPictures } from "./saved-pictures";

/** A lesson starts, and joins the teacher's own, where it can be edited. */
export function openDocument({ album, router }: Page, text: string): void {
  const { kind, members } = readDocument(text, "scene", "lesson");
  const lesson = kind === "lesson" ? readLesson(members) : undefined;
  if (!lesson && typeof members.scene !== "string")
    throw new Refused("is damaged: its scene is missing.");
  for (const picture of readPictures(members.pictures)) album.add(picture);
  router.go(lesson ? `lesson?own=${shelve(lesson)}` : String(members.scene));
  if (lesson) byId("lessons-dialog").dispatchEvent(new Event("shelved"));
}

/** A link, scene text, or what a file holds. */
export function openPasted(page: Page, text: string): void {
  try {
    if (looksLikeDocument(text)) openDocument(page, text);
    else page.router.go(text);
  } catch (error) {
    page.send(`complain ${refusalWords("The pasted text", error)}`);
  }
}
