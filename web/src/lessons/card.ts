/** The lesson's bar. For a class it holds each scene's question, and then its point and its Try. */

import { byId, onSecondPress, setAttribute, setHidden, setText } from "../base/dom";
import { t } from "../base/messages";
import type { View } from "../bridge/engine";
import type { Page } from "../bridge/page";
import type { Course } from "./course";
import { detour, forgetWayBack, wayBack } from "./detour";

export function lessonCard({ send, router }: Page, course: Course): View {
  const focusTitle = () => byId("lesson-title").focus();
  byId("lesson-back").onclick = () => course.show(course.at() - 1);
  byId("lesson-next").onclick = () => course.show(course.at() + 1);
  byId("lesson-mine").onclick = () => {
    course.show(course.at());
    focusTitle();
  };
  onSecondPress(byId("lesson-adopt"), t("Replace your own?"), () => {
    course.adoptGuest();
    focusTitle();
  });
  byId("to-lesson").onclick = byId("game-to-lesson").onclick = () => {
    router.go(wayBack() ?? "");
    focusTitle();
  };
  byId("lesson-task").onclick = () => {
    detour(router, `practice?write=${encodeURIComponent(course.slide()?.task ?? "")}`);
    byId("tab-write").focus();
  };
  byId("lesson-leave").onclick = () => {
    send("leave");
    byId(byId("lessons").offsetParent ? "lessons" : "present").focus();
  };

  let wasAway = false;
  return ({ ui }) => {
    const away = ["practice", "make"].includes(router.activity()?.name ?? "");
    if (wasAway && !away) forgetWayBack();
    wasAway = away;
    const returns = away && wayBack() !== undefined;
    for (const id of ["to-lesson", "game-to-lesson"]) setHidden(byId(id), !returns);
    setHidden(byId("for-teachers"), returns); // there is room for one
    setHidden(byId("lesson"), !course.isOpen());
    setAttribute(byId("lessons"), "aria-current", course.isOpen());
    if (!course.isOpen()) return;
    const [{ title, scenes }, slide, at] = [course.lesson(), course.slide(), course.at()];
    setHidden(byId("lesson-guest"), !course.hasGuest());
    byId("lesson-words").classList.toggle("guest", course.hasGuest());
    setText(byId("lesson-title"), slide?.title || title || t("Lesson"));
    if (!slide) return;
    setText(
      byId("lesson-place"),
      t("{number} of {total}", { number: at + 1, total: scenes.length }),
    );
    setHidden(byId("lesson-task"), !slide.task || ui.answerHidden);
    setHidden(byId("lesson-games"), !slide.games || ui.answerHidden);
    setAttribute(byId("lesson-back"), "aria-disabled", at === 0);
    setAttribute(byId("lesson-next"), "aria-disabled", at === scenes.length - 1);
    // Its numbers are those of the scene as the lesson gave it.
    const lead = ui.altered ? t("Take away, as the scene began") : t("Take away");
    setText(byId("lesson-point").firstElementChild as HTMLElement, lead);
    for (const name of ["predict", "try", "point"] as const) {
      const shown = (name === "predict") === ui.answerHidden && !course.studying();
      const words = shown ? slide[name] : "";
      setHidden(byId(`lesson-${name}`), words === "");
      setText(byId(`lesson-${name}`).lastElementChild as HTMLElement, words);
    }
  };
}
