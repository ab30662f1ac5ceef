/** The Share dialog. */

import { copy, save, saveJson } from "../base/carry";
import { openDialog } from "../base/dialogs";
import { byId, make, setHidden, setText } from "../base/dom";
import { t } from "../base/messages";
import type { Page } from "../bridge/page";
import { pictureIds } from "../files/album";
import { writeDocument } from "../files/document";
import { embedSnippet, linkTo, linkWarning } from "./links";
import { qrCode } from "./qr";
import { snapshot } from "./snapshot";

/** A QR code with more squares a side has under 3 pixels for each, unless it is shown large. */
const MOST_SMALL_SQUARES = 76;

const field = (id: string) => byId<HTMLInputElement>(id);

function enlarge(large: boolean): void {
  byId("share-dialog").classList.toggle("large", large);
  setText(byId("qr-size"), large ? t("Smaller") : t("Show large"));
}

const TITLES = {
  view: t("Share this view"),
  lesson: t("Share your lesson"),
  course: t("Share this lesson"),
  assignment: t("Share this assignment"),
  code: t("Share this code"),
  game: t("Share this game"),
};

/** Only what is on the stage has a picture or a scene file. `scenes` are those that the link holds. */
export function openShare(address: string, what: keyof typeof TITLES, scenes: string[] = []): void {
  const code = qrCode(linkTo(address));
  setText(byId("share-title"), TITLES[what]);
  field("link").value = linkTo(address);
  field("snippet").value = embedSnippet(address);
  setText(byId("link-warning"), linkWarning());
  setHidden(byId("masks-only"), pictureIds(scenes.join()).length === 0);
  setText(byId("paste-problem"), "");
  setHidden(byId("paste-round"), true);
  byId("qr").replaceChildren(
    code ?? make("p", {}, t("This link is too long for a QR code. Post the link, or a file.")),
  );
  const dense = Number(code?.querySelector("rect")?.getAttribute("width")) > MOST_SMALL_SQUARES;
  setHidden(byId("qr-dense"), !dense);
  setHidden(byId("qr-size"), !code);
  setHidden(byId("share-files"), what !== "view" && what !== "course");
  setHidden(byId("share-open"), !["view", "course", "game"].includes(what));
  enlarge(false);
  openDialog("share-dialog");
}

export function share({ send, frame, router, album }: Page): undefined {
  const dialog = byId<HTMLDialogElement>("share-dialog");
  byId("share").onclick = () => {
    for (const id of ["save-picture", "picture-hint"])
      setHidden(byId(id), frame().ui.pictureHidden || !byId("stage").offsetParent);
    if (router.activity()?.share?.()) return;
    openShare(router.exactAddress(), "view", [
      frame().scene,
      ...(router.activity()?.scenes?.() ?? []),
    ]);
  };
  for (const id of ["link", "snippet"]) {
    byId(`copy-${id}`).onclick = () => copy(byId(`copy-${id}`), field(id).value, field(id));
    field(id).onfocus = () => field(id).select();
  }
  byId("qr-size").onclick = () => enlarge(!dialog.classList.contains("large"));

  byId("save-picture").onclick = async () => {
    dialog.close();
    const png = await snapshot(send);
    if (png) save(`${frame().ui.mode}.png`, png);
    else send("complain", t("This browser could not make a picture of the stage."));
  };
  byId("save-scene").onclick = async () => {
    const { scene, ui } = frame();
    dialog.close();
    saveJson(
      `${ui.mode}-scene`,
      writeDocument("scene", { scene, pictures: await album.picturesOf(scene) }, 2),
    );
  };
}
