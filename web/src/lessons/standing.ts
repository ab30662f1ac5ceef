/** How a student stands with a scene, as their own strip and the teacher's grid both show it. */
import { t } from "../base/messages";
import { GOAL, SAID, type SceneWork } from "../kept/lesson-work";
import type { Slide } from "./format";

export const STANDINGS = {
  blank: { sign: "–", words: t("not begun") },
  begun: { sign: "↻", words: t("begun") },
  done: { sign: "✓", words: t("done") },
  quick: { sign: "★", words: t("done, with the part for the quick") },
};

export const goalMet = ({ goal }: SceneWork) => goal >= GOAL.MET_WITH_HINT;
export const saidWrong = ({ said }: SceneWork) => said > SAID.RIGHT && said !== SAID.SEEN;
export const isStuck = (work: SceneWork) => work.goal > GOAL.UNTOUCHED && !goalMet(work);

export const isDone = (work?: SceneWork, slide?: Slide) =>
  work !== undefined && ["done", "quick"].includes(standingOf(work, slide));

/** Without its slide, a scene is taken to have a goal. */
export function standingOf(work: SceneWork, slide?: Slide): keyof typeof STANDINGS {
  if (!work.said && !work.goal) return "blank";
  if (!goalMet(work) && (!slide || slide.goal)) return "begun";
  return work.quick ? "quick" : "done";
}
