/** A scene's second and third cards: a goal that is checked on the stage, and more for the quick. */
import { button, byId, setAttribute, setHidden, setText } from "../base/dom";
import { sentences, t } from "../base/messages";
import type { Page } from "../bridge/page";
import { GOAL, type SceneWork } from "../kept/lesson-work";
import { ticks } from "../kept/progress";
import type { Course } from "../lessons/course";
import { detour } from "../lessons/detour";
import type { Slide } from "../lessons/format";
import { meets } from "../lessons/goals";
import { goalMet } from "../lessons/standing";
import { addressOfGame } from "../make/chooser";
import { quickOf, quickWords } from "../practice/lesson-words";

export interface Doing {
  /** What the stage, or a tick earned in Practice, adds to the student's work just now. */
  advance(slide: Slide, work: SceneWork): Partial<SceneWork> | undefined;
  show(slide: Slide, work: SceneWork, open: boolean): void;
}

export function doing(page: Page, course: Course, keep: (done: Partial<SceneWork>) => void): Doing {
  const { router, frame, refresh } = page;
  /** The showing of the scene in which the quick part's hint was asked for. */
  let quickHinted = -1;
  byId("goal-hint").onclick = () => {
    keep({ goal: GOAL.HINTED });
    byId("goal-words").focus();
  };
  byId("quick-hint").onclick = () => {
    quickHinted = course.showings();
    refresh();
    byId("quick-words").focus();
  };
  const leave = button("", () => {
    const { write, make, break: test } = quickOf(course.slide());
    if (make) detour(router, addressOfGame(make));
    else
      detour(router, `practice?${new URLSearchParams(write ? { write } : { break: `${test}` })}`);
    byId(make ? "game-play" : write ? "tab-write" : "tab-break").focus();
  });
  byId("quick-hint").before(leave);

  function advance(slide: Slide, work: SceneWork): Partial<SceneWork> | undefined {
    const { ui, scene } = frame();
    const quick = quickOf(slide);
    if (ui.inGesture) return undefined;
    const moved = scene !== course.start().scene;
    const reached = (when?: string) => when && moved && meets(page, when, course.start());
    if (slide.goal && !goalMet(work)) {
      if (reached(slide.goal.when))
        return { goal: work.goal === GOAL.HINTED ? GOAL.MET_WITH_HINT : GOAL.MET };
      return moved && work.goal < GOAL.TRIED ? { goal: GOAL.TRIED } : undefined;
    }
    const earned =
      ticks("written").includes(quick.write ?? "") || ticks("broken").includes(quick.break ?? "");
    return !work.quick && (earned || reached(quick.when)) ? { quick: 1 } : undefined;
  }

  /** Says so if the student has moved something that the goal says to leave. */
  function strayed(when = ""): string | false {
    const stays = when.split(";").filter((condition) => condition.trim().startsWith("same "));
    const moved =
      course.staged() &&
      !frame().ui.inGesture &&
      stays.some((one) => !meets(page, one, course.start()));
    return moved && t("Something has changed that must stay as it was. Reset puts it back.");
  }

  function showGoal({ goal, try: caption }: Slide, work: SceneWork, open: boolean): void {
    const [met, hinted] = [goalMet(work), work.goal === GOAL.HINTED];
    setHidden(byId("study-goal"), !goal && !caption);
    setAttribute(byId("study-goal"), "data-state", open ? (met ? "done" : "current") : "ahead");
    setText(byId("goal-words"), open ? goal?.words || caption : "");
    const waiting = sentences(
      work.goal > GOAL.UNTOUCHED && t("Not yet."),
      hinted && goal?.hint,
      strayed(goal?.when),
    );
    setText(byId("goal-status"), open && goal ? (met ? t("✓ You did it.") : waiting) : "");
    setHidden(byId("goal-hint"), !open || !goal?.hint || met || hinted);
  }

  function showQuick(slide: Slide, work: SceneWork, open: boolean): void {
    const quick = quickOf(slide);
    const [words, hinted] = [quickWords(quick), quickHinted === course.showings()];
    const state = work.quick ? "done" : "current";
    setHidden(byId("study-quick"), !words);
    setAttribute(byId("study-quick"), "data-state", open ? state : "ahead");
    setText(byId("quick-words"), open ? words : "");
    setText(
      byId("quick-status"),
      work.quick ? t("★ Done.") : sentences(hinted && quick.hint, open && strayed(quick.when)),
    );
    setHidden(byId("quick-hint"), !open || !quick.hint || hinted || Boolean(work.quick));
    setHidden(leave, !open || !(quick.write || quick.break || quick.make));
    setText(leave, quick.make ? t("Open it in Make") : quick.write ? t("Write it") : t("Break it"));
  }

  return {
    advance,
    show(slide, work, open) {
      showGoal(slide, work, open);
      showQuick(slide, work, open && (!slide.goal || goalMet(work)));
    },
  };
}
