/** What this computer keeps, and the ways to remove it. */

import { openDialog } from "../base/dialogs";
import { byId, make, onSecondPress, setHidden } from "../base/dom";
import { t } from "../base/messages";
import type { Page } from "../bridge/page";
import { forgetEverything } from "../kept/everything";
import { forgetPicture, forgetSprite, keptSprites, pictureCards } from "../kept/sprites";

export function keptDialog({ sprites }: Page): undefined {
  function item(title: string, note: string, forget: () => Promise<unknown>): HTMLElement {
    const remove = make("button", {}, t("Remove"));
    onSecondPress(remove, t("Remove it for good?"), async () => {
      await forget();
      await Promise.all([sprites.reread(), show()]);
      byId("kept-sprites-title").focus();
    });
    const words = make("span", {}, title, " ", make("span", { class: "hint" }, note));
    return make("li", { class: "controls" }, words, remove);
  }

  /** A picture goes with the last sprite that was made from it. */
  async function show(): Promise<void> {
    const [made, pictures] = await Promise.all([keptSprites(), pictureCards()]);
    const users = (id?: string) => made.filter(({ picture }) => id && picture === id).length;
    const items = [
      ...made.map(({ id, title, picture }) =>
        item(title, "", () =>
          Promise.all([
            forgetSprite(id),
            picture && users(picture) === 1 && forgetPicture(picture),
          ]),
        ),
      ),
      ...pictures
        .filter(({ id }) => users(id) === 0)
        .map(({ id, name }) =>
          item(name, t("from a scene or lesson file"), () => forgetPicture(id)),
        ),
    ];
    byId("kept-sprites").replaceChildren(...items);
    setHidden(byId("kept-none"), items.length > 0);
  }

  for (const opener of document.querySelectorAll<HTMLElement>("[data-opens-kept]")) {
    opener.onclick = async () => {
      await show();
      openDialog("kept-dialog");
    };
  }
  for (const node of document.querySelectorAll<HTMLElement>("[data-forgets]")) {
    onSecondPress(node, t("Erase everyone’s work, lessons and pictures?"), async () => {
      await forgetEverything();
      location.reload();
    });
  }
}
