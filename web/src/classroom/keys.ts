/** Keys that work anywhere on the page, and the dialog that lists them. */
import { openDialog } from "../base/dialogs";
import { byId, takesKeys } from "../base/dom";
import type { Page } from "../bridge/page";
import { changeSetting, setting } from "../kept/settings";
import { presenting } from "./present";

/** Each presses a button, if that button is on show. */
const LETTERS: Record<string, string> = {
  "?": "help",
  p: "present",
  h: "hide-answer",
  n: "hide-picture",
};

/** They can be switched off, because dictation would press them by accident. */
export const letterKeysOn = () => byId<HTMLInputElement>("letter-keys").checked;

export function shortcuts({ send, frame, router }: Page): undefined {
  byId("help").onclick = () => openDialog("help-dialog");
  const letterKeys = byId<HTMLInputElement>("letter-keys");
  letterKeys.checked = setting("letter keys") !== "off";
  letterKeys.onchange = () => changeSetting("letter keys", letterKeys.checked ? "on" : "off");

  function turn(by: number): void {
    const { answerHidden, stop, stops } = frame().ui;
    const activity = router.activity();
    if (activity?.turn) activity.turn(by);
    else if (!answerHidden) send("step", by > 0 && stop === stops ? 1 : stop + by);
    else if (by > 0) send("set", "answer", 1);
  }

  window.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || takesKeys(event.target)) return;
    const pressed = LETTERS[event.key.toLowerCase()];
    const scrolls = document.documentElement.scrollHeight > innerHeight + 1;
    if (event.key === "PageDown" || event.key === "PageUp") {
      if (scrolls && !presenting()) return;
      turn(event.key === "PageDown" ? 1 : -1);
    } else if (pressed && letterKeysOn() && byId(pressed).offsetParent) {
      byId(pressed).click();
    } else {
      return;
    }
    event.preventDefault();
  });
}
