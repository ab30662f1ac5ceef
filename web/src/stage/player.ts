/** Tells C how much time has passed while something plays. An idle page asks for no frames. */

import { byId, setAttribute, setHidden, setText } from "../base/dom";
import { t } from "../base/messages";
import type { Engine, View } from "../bridge/engine";

export function player({ send, frame }: Engine): View {
  let last: number | undefined;
  let waiting = false;

  // Browsers stop these calls in a hidden tab.
  function tick(now: number): void {
    if (last !== undefined && !document.hidden) send("elapse", now - last);
    last = now;
    waiting = false;
    keepPlaying();
  }
  function keepPlaying(): void {
    if (waiting) return;
    waiting = frame().ui.playing !== "";
    if (waiting) requestAnimationFrame(tick);
    else last = undefined;
  }
  document.addEventListener("visibilitychange", () => {
    last = undefined;
  });

  const reduced = matchMedia("(prefers-reduced-motion: reduce)");
  reduced.onchange = () => send("calm", reduced.matches);
  send("calm", reduced.matches);

  const button = byId("motion");
  button.onclick = () => send("play", frame().ui.playing === "motion" ? undefined : "motion");
  byId("tick").onclick = () => send("tick");
  byId("rewind").onclick = () => send("rewind");
  window.addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && frame().ui.game && frame().ui.playing === "motion") send("play");
  });
  return ({ ui }) => {
    setHidden(byId("game-time"), !ui.game || !ui.canMove);
    setAttribute(byId("rewind"), "aria-disabled", !ui.canGoBack);
    // A steered figure gains and loses its heading mid-drag, when nothing may move.
    setHidden(button, !ui.canMove && (ui.game || !ui.steers));
    setAttribute(button, "aria-disabled", !ui.canMove);
    setText(button, ui.playing === "motion" ? t("Pause") : ui.motion);
    keepPlaying();
  };
}
