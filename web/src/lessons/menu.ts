/** The Lessons dialog: the built-in lessons, above the teacher's own. */

import { openDialog } from "../base/dialogs";
import { button, byId, make } from "../base/dom";
import { t, tn } from "../base/messages";
import { inTab } from "../base/stores";
import type { Page } from "../bridge/page";
import { presenting } from "../classroom/present";
import { lessonWork } from "../kept/lesson-work";
import { isSeated } from "../kept/students";
import { BUILT_IN } from "./built-in";
import { type Lesson, lessonId } from "./format";
import { lessonEditor } from "./own";

/** What the three questions at a lesson's end take. */
const LAST_MINUTES = 5;

export function lessonMenu(page: Page): undefined {
  const showOwn = lessonEditor(page);

  function start(address: string): void {
    byId<HTMLDialogElement>("lessons-dialog").close();
    page.router.go(address);
    byId("lesson-title").focus({ preventScroll: true });
  }

  function offer([name, lesson]: [string, Lesson], index: number): HTMLElement {
    const { title, scenes } = lesson;
    const minutes = scenes.reduce((sum, slide) => sum + (slide.minutes ?? 0), LAST_MINUTES);
    const stopped = isSeated() ? lessonWork(lessonId(lesson)).stopped : 0;
    const at = presenting() ? Number(inTab.get(`lesson name=${name}`) ?? 1) : stopped + 1;
    // With no scene named, a student goes on from where they stopped, once they have said who they are.
    const from = (words: string, keys: string, more = {}) =>
      button(words, () => start(`lesson?name=${name}${keys}`), {
        "aria-label": `${words}: ${title}`,
        ...more,
      });
    return make(
      "div",
      { class: "card" },
      make("h3", {}, index > 0 ? `${index}. ${title}` : title),
      make(
        "p",
        { class: "hint" },
        [
          ...(index === 0 ? [t("For a single period")] : []),
          tn("{count} scene", "{count} scenes", { count: scenes.length }),
          tn("{count} minute", "{count} minutes", { count: minutes }),
        ].join(", "),
      ),
      make(
        "div",
        { class: "controls" },
        from(t("Start"), at > 1 ? "&at=1" : "", { class: "strong" }),
        at > scenes.length ? from(t("Go to its end"), "&at=end") : "",
        at > 1 && at <= scenes.length
          ? from(t("Go on from {number}", { number: at }), `&at=${at}`)
          : "",
      ),
    );
  }

  byId("lessons-desk").onclick = () => {
    start("practice?teacher");
    byId("desk-title").focus();
  };
  byId("lessons").onclick = () => {
    byId("built-in-lessons").replaceChildren(...[...BUILT_IN].map(offer));
    showOwn();
    openDialog("lessons-dialog");
  };
}
