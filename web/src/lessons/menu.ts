/** The Lessons dialog: the built-in lessons, above the teacher's own. */

import { openDialog } from "../base/dialogs";
import { button, byId, make } from "../base/dom";
import { t, tn } from "../base/messages";
import { inTab } from "../base/stores";
import type { Page } from "../bridge/page";
import { BUILT_IN } from "./built-in";
import type { Lesson } from "./format";
import { lessonEditor } from "./own";

export function lessonMenu(page: Page): undefined {
  const showOwn = lessonEditor(page);

  function start(address: string): void {
    byId<HTMLDialogElement>("lessons-dialog").close();
    page.router.go(address);
    byId("lesson-title").focus({ preventScroll: true });
  }

  function offer([name, { title, scenes }]: [string, Lesson]): HTMLElement {
    const minutes = scenes.reduce((sum, slide) => sum + (slide.minutes ?? 0), 0);
    const at = Number(inTab.get(`lesson name=${name}`) ?? 1);
    const from = (words: string, scene: number, more = {}) =>
      button(words, () => start(`lesson?name=${name}&at=${scene}`), {
        "aria-label": `${words}: ${title}`,
        ...more,
      });
    return make(
      "div",
      { class: "card" },
      make("h3", {}, title),
      make(
        "p",
        { class: "hint" },
        [
          tn("{count} scene", "{count} scenes", { count: scenes.length }),
          tn("{count} minute", "{count} minutes", { count: minutes }),
        ].join(", "),
      ),
      make(
        "div",
        { class: "controls" },
        from(t("Start"), 1, { class: "strong" }),
        at > 1 ? from(t("Go on from {number}", { number: at }), at) : "",
      ),
    );
  }

  byId("lessons").onclick = () => {
    byId("built-in-lessons").replaceChildren(...[...BUILT_IN].map(offer));
    showOwn();
    openDialog("lessons-dialog");
  };
}
