/** How the page fills its window: as usual, for a projector, or compactly in another page. */
import { byId, setText } from "../dom";
import type { Engine, View } from "../engine";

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

export function present({ refresh }: Engine): View {
  function set(on: boolean): void {
    root.classList.toggle("presenting", on);
    setText(byId("present"), on ? "Exit" : "Present");
    fitWindow();
    refresh();
    // Where full screen is refused, as in a sandboxed frame, the view still fills the window.
    const changing = on
      ? root.requestFullscreen?.()
      : document.fullscreenElement && document.exitFullscreen();
    changing?.catch(() => {});
  }
  byId("present").onclick = () => set(!presenting());
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement && presenting()) set(false);
  });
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
