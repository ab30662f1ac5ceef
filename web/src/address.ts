/** Keeps the scene in the URL. A new mode or preset is a new entry for Back; an edit is not. */
import type { Engine, View } from "./engine";
import type { Frame } from "./frame";
import { store, stored } from "./storage";

// Safari throws after 100 history calls in a short time. So a burst may use BURST, and beyond
// that they come one every REFILL_MS.
const BURST = 30;
const REFILL_MS = 500;

function placeOf({ ui }: Frame): string {
  return `${ui.mode} ${ui.presets.findIndex((preset) => preset.chosen)}`;
}

export function followAddress({ send, frame }: Engine): View {
  for (const { name } of frame().ui.modes) {
    const scene = stored(`mode ${name}`);
    if (scene) send(`recall ${scene}`);
  }

  // A refused link stays in the address bar, to be mended, until the scene is changed.
  let written = send(`open ${location.hash.slice(1)}`).scene;
  store(`mode ${frame().ui.mode}`, written);
  let place = placeOf(frame());
  let travelling = false;
  let busyUntil = 0;
  let timer = 0;

  function write(): void {
    window.clearTimeout(timer);
    const current = frame();
    if (current.scene === written) return;
    const now = performance.now();
    if (busyUntil - now > BURST * REFILL_MS) {
      timer = window.setTimeout(write, REFILL_MS);
      return;
    }
    busyUntil = Math.max(busyUntil, now) + REFILL_MS;
    const method = placeOf(current) === place ? "replaceState" : "pushState";
    written = current.scene;
    place = placeOf(current);
    store(`mode ${current.ui.mode}`, current.scene);
    try {
      history[method](null, "", `${location.href.split("#")[0]}#${current.scene}`);
    } catch {
      // A sandboxed frame has no address of its own.
    }
  }

  window.addEventListener("hashchange", () => {
    travelling = true;
    written = send(`open ${location.hash.slice(1)}`).scene;
    place = placeOf(frame());
    store(`mode ${frame().ui.mode}`, written);
    travelling = false;
  });
  window.addEventListener("pagehide", write);

  let wasInGesture = false;
  return (current) => {
    const { inGesture, playing } = current.ui;
    const justEnded = wasInGesture || placeOf(current) !== place;
    wasInGesture = inGesture;
    if (!travelling && !inGesture && (!playing || justEnded)) write();
  };
}
