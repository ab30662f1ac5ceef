/** What a screen reader hears: one sentence or two, once things have come to rest. */

import { byId } from "../base/dom";
import { withoutMarks } from "../base/ink";
import { sentences, t } from "../base/messages";
import type { Engine, View } from "../bridge/engine";
import type { Frame } from "../bridge/frame";
import { givenWords } from "./given";
import { stepSentence } from "./speech";

const QUIET_MS = 400;

const withoutStep = ({ scene }: Frame) => scene.replace(/&step=\d+/, "");

function news(frame: Frame, before: Frame): string {
  const { ui } = frame;
  if (ui.answerHidden) return sentences(givenWords(ui.given), t("The answer is hidden."));
  const row = ui.rows.find(({ state }) => state === "current");
  if (row && withoutStep(frame) === withoutStep(before)) return stepSentence(row);
  return withoutMarks(sentences(ui.relation || ui.reason, `${ui.headline}.`));
}

export function announcer({ frame }: Engine): View {
  let told: Frame | undefined;
  let timer = 0;
  function tell(): void {
    byId("announcement").textContent = news(frame(), told ?? frame());
    told = frame();
  }
  return (current) => {
    const { inGesture, playing, answerHidden } = current.ui;
    told ??= current;
    window.clearTimeout(timer);
    if (answerHidden && !told.ui.answerHidden) byId("announcement").textContent = "";
    if (current.scene !== told.scene && !inGesture && !playing)
      timer = window.setTimeout(tell, QUIET_MS);
  };
}
