/** What this computer keeps, and the ways to save it, add to it and remove it. */

import { saveJson } from "../base/carry";
import { openDialog } from "../base/dialogs";
import { byId, make, onSecondPress, setHidden } from "../base/dom";
import { sentences, t } from "../base/messages";
import { withCause } from "../base/refused";
import type { Page } from "../bridge/page";
import type { Members } from "../files/document";
import { everythingLasts, forgetEverything } from "../kept/everything";
import { forgetPicture, forgetSprite, keptSprites, pictureCards } from "../kept/sprites";
import { seatedStudent, students } from "../kept/students";
import { warnOfFleetingStorage } from "./fleeting";
import { readWork, writeWork } from "./work-file";

/** No student's id has a space in it. */
const [EVERYONE, NO_ONE] = ["every one", "no one"];
const whose = () => byId<HTMLSelectElement>("work-student");

function say(...paragraphs: string[]): void {
  byId("work-status").replaceChildren(
    ...paragraphs.map((words) => make("p", { class: "warning" }, words)),
  );
}

function showStudents(): void {
  const all = students();
  whose().replaceChildren(
    ...all.map(({ id, name }) => new Option(name || t("No name yet"), id)),
    new Option(t("Everyone’s"), EVERYONE),
    new Option(t("No one’s"), NO_ONE),
  );
  whose().value = seatedStudent()?.id ?? EVERYONE;
  setHidden(byId("whose-work"), all.length === 0);
}

/** A picture goes with the last sprite that was made from it. */
async function showSprites(page: Page): Promise<void> {
  function item(title: string, note: string, forget: () => Promise<unknown>): HTMLElement {
    const remove = make("button", {}, t("Remove"));
    onSecondPress(remove, t("Remove it for good?"), async () => {
      await forget();
      await Promise.all([page.sprites.reread(), showSprites(page)]);
      byId("kept-sprites-title").focus();
    });
    const words = make("span", {}, title, " ", make("span", { class: "hint" }, note));
    return make("li", { class: "controls" }, words, remove);
  }

  const [made, pictures] = await Promise.all([keptSprites(), pictureCards()]);
  const users = (id?: string) => made.filter(({ picture }) => id && picture === id).length;
  const items = [
    ...made.map(({ id, title, picture }) =>
      item(title, "", () =>
        Promise.all([forgetSprite(id), picture && users(picture) === 1 && forgetPicture(picture)]),
      ),
    ),
    ...pictures
      .filter(({ id }) => users(id) === 0)
      .map(({ id, name }) => item(name, t("from a scene or lesson file"), () => forgetPicture(id))),
  ];
  byId("kept-sprites").replaceChildren(...items);
  setHidden(byId("kept-none"), items.length > 0);
}

async function open(page: Page, ...news: string[]): Promise<void> {
  await showSprites(page);
  showStudents();
  openDialog("kept-dialog");
  say(...news);
}

async function saveWork(): Promise<void> {
  const ids = students().map(({ id }) => id);
  try {
    const { json, contents } = await writeWork(
      ids.filter((id) => [id, EVERYONE].includes(whose().value)),
    );
    say(
      contents ? sentences(t("The file is made."), contents) : t("There is no work to save yet."),
    );
    if (contents) await saveJson("collision-work", json);
  } catch (error) {
    say(withCause(t("The work file cannot be made."), error));
  }
}

export function openWorkFile(page: Page, members: Members): void {
  const { router, send, sprites, keep } = page;
  readWork(members)(keep).then(async (news) => {
    if (!everythingLasts())
      news.push(t("This browser is not keeping all of it, so keep the file."));
    await sprites.reread();
    send("dismiss");
    send("redraw");
    // What is on show may now have more to it, or be someone else's.
    if (router.activity()) router.go(router.address());
    await open(page, ...news);
  });
}

export function keptDialog(page: Page): undefined {
  warnOfFleetingStorage();
  for (const opener of document.querySelectorAll<HTMLElement>("[data-opens-kept]"))
    opener.onclick = () => open(page);
  byId("save-work").onclick = saveWork;
  for (const node of document.querySelectorAll<HTMLElement>("[data-forgets]")) {
    onSecondPress(node, t("Erase everyone’s work, lessons and pictures?"), async () => {
      await forgetEverything();
      location.reload();
    });
  }
}
