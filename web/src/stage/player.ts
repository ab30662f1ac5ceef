/** Tells C how much time has passed while something plays. An idle page asks for no frames. */

import { byId, setAttribute, setHidden, setText } from "../base/dom";
import { t } from "../base/messages";
import type { Engine, View } from "../bridge/engine";
import type { Ui } from "../bridge/frame";

export const gameIsLive = ({ game, playing }: Ui) => game && playing === "motion";

/** Whatever takes the player's eyes off a game pauses it. */
function pauseWhenAway({ send, frame }: Engine): void {
  const pause = () => frame().ui.game && send("hold");
  const dialogs = new MutationObserver(() => document.querySelector("dialog[open]") && pause());
  for (const dialog of document.querySelectorAll("dialog"))
    dialogs.observe(dialog, { attributeFilter: ["open"] });
  const escaped = (event: KeyboardEvent) => {
    if (event.key !== "Escape" || !gameIsLive(frame().ui)) return;
    event.preventDefault(); // or it would end Present too
    pause();
  };
  window.addEventListener("keydown", escaped, true);
}

export function player(engine: Engine): View {
  const { send, frame } = engine;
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
  button.onclick = () => {
    if (frame().ui.level?.editing) send("set", "paint", 0);
    send("play", frame().ui.playing === "motion" ? undefined : "motion");
  };
  byId("tick").onclick = () => send("tick");
  byId("rewind").onclick = () => send("rewind");
  pauseWhenAway(engine);
  return ({ ui }) => {
    setHidden(byId("game-time"), !ui.game || !ui.canMove);
    setAttribute(byId("rewind"), "aria-disabled", !ui.canGoBack);
    // A steered figure gains and loses its heading mid-drag, when nothing may move.
    setHidden(button, !ui.motion || (!ui.canMove && !ui.steers));
    setAttribute(button, "aria-disabled", !ui.canMove && !ui.level?.editing);
    setText(button, ui.playing === "motion" ? t("Pause") : ui.motion);
    keepPlaying();
  };
}
