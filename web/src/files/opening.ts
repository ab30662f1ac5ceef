/** Opening a scene or a lesson, from a file's text or from what was pasted. */
import { lessonAddress, readLesson } from "../lessons/format";
import type { Page } from "../page";
import { readPictures } from "./album";
import { looksLikeDocument, readDocument } from "./document";
import { Refused, refusalWords } from "./refused";

export function openDocument({ album, router }: Page, text: string): void {
  const { kind, members } = readDocument(text, "scene", "lesson");
  const address = kind === "lesson" ? lessonAddress(readLesson(members)) : members.scene;
  if (typeof address !== "string") throw new Refused("is damaged: its scene is missing.");
  for (const picture of readPictures(members.pictures)) album.add(picture);
  router.go(address);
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
