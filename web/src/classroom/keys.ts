/** Keys that work anywhere on the page, and the dialog that lists them. */
import { openDialog } from "../base/dialogs";
import { byId, takesKeys } from "../base/dom";
import { changeSetting, setting } from "../base/settings";
import type { Page } from "../bridge/page";
import { presenting } from "./present";

/** Each presses a button, if that button is on offer. */
const LETTERS: Record<string, string> = {
  "?": "help",
  p: "present",
  h: "hide-answer",
  n: "hide-picture",
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
  "0": "zoom-fit",
};

/** A button in a closed menu is on offer if opening the menu would show it. */
function offered(node: HTMLElement): boolean {
  if (!node.matches(".menu") && getComputedStyle(node).display === "none") return false;
  return !node.parentElement || offered(node.parentElement);
}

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
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const turns = event.key === "PageDown" || event.key === "PageUp";
    const matches = (kind: string) => event.target instanceof Element && event.target.matches(kind);
    // A clicker must move on even though a menu was the last thing used.
    if (takesKeys(event.target) && !(turns && matches("main select"))) return;
    const typing = document.activeElement?.matches("input[type=number], #answer input");
    if (typing && /^[-+=0]$/.test(event.key)) return;
    const pressed = LETTERS[event.key.toLowerCase()];
    const scrolls = document.documentElement.scrollHeight > innerHeight + 1;
    if (turns) {
      if (scrolls && !presenting()) return;
      turn(event.key === "PageDown" ? 1 : -1);
    } else if (pressed && letterKeysOn() && offered(byId(pressed))) {
      byId(pressed).click();
    } else {
      return;
    }
    event.preventDefault();
  });
}
