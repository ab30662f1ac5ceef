/** Opening a scene or a lesson, from a file's text or from what was pasted. */
import { t } from "../base/messages";
import { Refused, withCause } from "../base/refused";
import type { Page } from "../bridge/page";
import { looksLikeDocument, type Members, readDocument } from "./document";
import { readPictures } from "./saved-pictures";

/** Throws Refused if it cannot. */
export type OpenLesson = (page: Page, members: Members) => void;

function openScene({ album, router }: Page, { scene, pictures }: Members): void {
  if (typeof scene !== "string") throw new Refused(t("It is damaged: its scene is missing."));
  for (const picture of readPictures(pictures)) album.add(picture);
  router.go(scene);
}

export function openDocument(page: Page, text: string, openLesson: OpenLesson): void {
  const { kind, members } = readDocument(text, "scene", "lesson");
  (kind === "lesson" ? openLesson : openScene)(page, members);
}

/** A link, scene text, or what a file holds. */
export function openPasted(page: Page, text: string, openLesson: OpenLesson): void {
  try {
    if (looksLikeDocument(text)) openDocument(page, text, openLesson);
    else page.router.go(text);
  } catch (error) {
    page.send("complain", withCause(t("The pasted text cannot be opened."), error));
  }
}
