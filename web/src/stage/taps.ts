/** The arrows that move a tapped handle, or else a zoomed view, for those who cannot drag. */

import { button, byId, setAttribute, setHidden } from "../base/dom";
import { t } from "../base/messages";
import type { Engine, View } from "../bridge/engine";
import { DIRECTIONS } from "./steering";

const PAN = 60;

export function taps({ send, frame }: Engine): View {
  for (const { move: label, arrow, x, y } of DIRECTIONS) {
    const move = () => {
      const { picked } = frame().ui;
      if (picked) send("nudge", picked, x, y);
      else send("pan", -PAN * x, -PAN * y);
    };
    byId("tap-done").before(button(arrow, move, { "aria-label": label }));
  }
  function putDown(): void {
    const { picked } = frame().ui;
    if (byId("taps").contains(document.activeElement)) {
      document.querySelector<HTMLElement>(`[data-handle="${picked}"]`)?.focus();
    }
    send("pick");
  }
  byId("tap-done").onclick = putDown;
  byId("stage-card").addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !frame().ui.picked) return;
    event.preventDefault();
    putDown();
  });
  return ({ ui }) => {
    const pans = ui.view && !(ui.visiting && ui.viewGiven); // a lesson has chosen its view
    setHidden(byId("taps"), ui.pictureHidden || (!ui.picked && !pans));
    for (const id of ["tap-done", "tap-words"]) setHidden(byId(id), !ui.picked);
    setAttribute(byId("taps"), "aria-label", ui.picked ? t("Move the handle") : t("Move the view"));
  };
}
