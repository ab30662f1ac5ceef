/** How the page fills its window: as usual, for a projector, or compactly in another page. */

import { byId, setText } from "../base/dom";
import { t } from "../base/messages";
import type { Engine, View } from "../bridge/engine";

const root = document.documentElement;
let boosted = 1;

/** How many times larger than usual words and lines are. */
export const boost = () => boosted;
export const presenting = () => root.classList.contains("presenting");

function fitWindow(): void {
  const [w, h] = [innerWidth, innerHeight];
  const squeezed = presenting() || root.classList.contains("embedded");
  const large = w >= 1700 && h >= 900 ? 1.35 : 1;
  boosted = presenting() ? Math.max(1, Math.min(w / (w > h ? 720 : 500), h / 470)) : large;
  root.style.setProperty("--boost", String(boosted));
  root.classList.toggle("columns", squeezed ? w >= 620 && w > h : w >= 900);
}

/** Before 16.4, Safari has full screen only under these names. */
interface Prefixed {
  webkitRequestFullscreen?(): void;
  webkitExitFullscreen?(): void;
  webkitFullscreenElement?: Element | null;
}
const oldRoot: HTMLElement & Prefixed = root;
const oldDocument: Document & Prefixed = document;
const fillsScreen = () =>
  Boolean(document.fullscreenElement ?? oldDocument.webkitFullscreenElement);

async function fillScreen(on: boolean): Promise<void> {
  if (on) await (root.requestFullscreen ?? oldRoot.webkitRequestFullscreen)?.call(root);
  else if (fillsScreen())
    await (document.exitFullscreen ?? oldDocument.webkitExitFullscreen)?.call(document);
}

export function present({ refresh, frame, send }: Engine): View {
  function set(on: boolean): void {
    root.classList.toggle("presenting", on);
    setText(byId("present"), on ? t("Exit") : t("Present"));
    fitWindow();
    refresh();
    // Where full screen is refused, as in a sandboxed frame, the view still fills the window.
    fillScreen(on).catch(() => {});
  }
  byId("present").onclick = () => set(!presenting());
  for (const change of ["fullscreenchange", "webkitfullscreenchange"]) {
    document.addEventListener(change, () => {
      if (fillsScreen() || !presenting()) return;
      // The browser takes Escape for itself there, but a player meant it as Pause.
      if (frame().ui.game && frame().ui.playing) send("hold");
      else set(false);
    });
  }
  window.addEventListener("keydown", ({ key, defaultPrevented }) => {
    const busy = defaultPrevented || document.querySelector("dialog[open]");
    if (key === "Escape" && presenting() && !busy) set(false);
  });
  byId("unembed").onclick = () => {
    root.classList.remove("embedded");
    refresh();
    byId("present").focus();
  };
  window.addEventListener("resize", fitWindow);
  fitWindow();

  let wasEmbedded = false;
  return () => {
    if (wasEmbedded !== root.classList.contains("embedded")) fitWindow();
    wasEmbedded = root.classList.contains("embedded");
  };
}
