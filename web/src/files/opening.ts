/** Opening a scene, a lesson or someone's work, from a file's text or from what was pasted. */
import { t } from "../base/messages";
import { Refused, withCause } from "../base/refused";
import type { Page } from "../bridge/page";
import { type Kind, looksLikeDocument, type Members, readDocument } from "./document";
import { readPictures } from "./saved-pictures";

/** For the files that later folders know. Each throws Refused if it cannot. */
export type Openers = Record<
  "lesson" | "work" | "recording",
  (page: Page, members: Members) => void
>;

function openScene({ album, router }: Page, { scene, pictures }: Members): void {
  if (typeof scene !== "string") throw new Refused(t("It is damaged: its scene is missing."));
  for (const picture of readPictures(pictures)) album.add(picture);
  router.go(scene);
}

/** Any of our files opens anywhere. `sought` is what the user asked to open. */
export function openDocument(
  page: Page,
  text: string,
  openers: Openers,
  sought: Kind = "scene",
): void {
  const { kind, members } = readDocument(text, sought, "scene", "lesson", "work", "recording");
  (kind === "scene" || kind === "code" ? openScene : openers[kind])(page, members);
}

/** A link, scene text, or what a file holds. */
export function openPasted(page: Page, text: string, openers: Openers): void {
  try {
    if (looksLikeDocument(text)) openDocument(page, text, openers);
    else page.router.go(text);
  } catch (error) {
    page.send("complain", withCause(t("The pasted text cannot be opened."), error));
  }
}
