/** Hide answer and Hide picture, and what stands in for what they hide. */

import { byId, setHidden, setText } from "../base/dom";
import { t } from "../base/messages";
import type { View } from "../bridge/engine";
import type { Given } from "../bridge/frame";
import type { Page } from "../bridge/page";
import { givenNodes } from "./given";

function numbersIn(parent: HTMLElement): (given: Given[]) => void {
  let shown = "";
  return (given) => {
    if (shown === JSON.stringify(given)) return;
    shown = JSON.stringify(given);
    parent.replaceChildren(...givenNodes(given));
  };
}

export function hiding({ send, frame, router }: Page): View {
  byId("hide-answer").onclick = () => send("set", "answer", frame().ui.answerHidden);
  byId("hide-picture").onclick = () => send("set", "picture", frame().ui.pictureHidden);
  byId("reveal").onclick = () => {
    const inLesson = router.activity()?.name === "lesson";
    if (inLesson) router.activity()?.turn?.(1);
    else send("set", "answer", 1);
    byId(inLesson ? "lesson-next" : "hide-answer").focus({ preventScroll: true });
    if (inLesson) window.scrollTo(0, 0); // on a phone, the point to take away is up there
  };
  const showOnStage = numbersIn(byId("numbers"));
  const showBeside = numbersIn(byId("concealed-numbers"));

  return ({ ui }) => {
    for (const [what, hidden, words] of [
      ["answer", ui.answerHidden, ui.answerHidden ? t("Show answer") : t("Hide answer")],
      ["picture", ui.pictureHidden, ui.pictureHidden ? t("Show picture") : t("Hide picture")],
    ] as const) {
      setText(byId(`hide-${what}`), words);
      byId(`hide-${what}`).classList.toggle("strong", hidden);
    }
    setHidden(byId("numbers"), !ui.pictureHidden);
    setHidden(byId("concealed"), !ui.answerHidden || ui.editor !== undefined);
    setHidden(byId("working"), ui.answerHidden || Boolean(ui.editor || ui.level?.editing));
    showOnStage(ui.pictureHidden ? ui.given : []);
    showBeside(ui.answerHidden && !ui.pictureHidden ? ui.given : []);
  };
}
