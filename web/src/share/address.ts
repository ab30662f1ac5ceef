/** Keeps the scene in the URL. A new mode or preset is a new entry for Back; an edit is not. */

import { LANGUAGE, languageInLink } from "../base/language";
import { inTab } from "../base/stores";
import type { View } from "../bridge/engine";
import type { Page } from "../bridge/page";
import { withSignFor } from "../files/slow-scenes";
import { endVisit } from "../kept/students";
import { inLanguage } from "./links";

// Safari throws after 100 history calls in a short time. So a burst may use BURST, and beyond
// that they come one every REFILL_MS.
const BURST = 30;
const REFILL_MS = 500;

const embedKey = () => (document.documentElement.classList.contains("embedded") ? "&embed=1" : "");

export function followAddress({ send, frame, router }: Page): View {
  let written = "";
  let place = "";
  let travelling = false;
  let busyUntil = 0;
  let timer = 0;

  function placeNow(): string {
    const { mode, presets } = frame().ui;
    return router.activity()?.place() ?? `${mode} ${presets.findIndex(({ latest }) => latest)}`;
  }

  function arrive(): void {
    const { scene, ui } = frame();
    written = inLanguage(router.address());
    place = placeNow();
    if (ui.visiting) return;
    inTab.set(`mode ${ui.mode}`, scene);
    inTab.set(`began ${ui.mode}`, ui.origin ?? ui.mode);
  }

  // A refused link stays in the address bar, to be mended, until the scene is changed.
  function read(text = location.hash.slice(1)): void {
    travelling = true;
    router.go(text, "open");
    // An address that the page wrote holds the edits. What Reset returns to is kept beside it.
    const origin = history.state?.origin;
    if (typeof origin === "string" && !router.activity()) send("began", origin);
    arrive();
    // A link may bring something in, such as code, that a reload must not bring in again.
    if (router.activity() && !frame().ui.problem) put("replaceState");
    travelling = false;
  }

  function put(method: "replaceState" | "pushState"): void {
    const { ui } = frame();
    try {
      history[method](
        { origin: ui.origin ?? ui.mode },
        "",
        `${location.href.split("#")[0]}#${written}${embedKey()}`,
      );
    } catch {
      // A sandboxed frame has no address of its own.
    }
  }

  function write(): void {
    window.clearTimeout(timer);
    const leaving = (languageInLink() ?? LANGUAGE) !== LANGUAGE;
    if (leaving || inLanguage(router.address()) === written) return;
    const now = performance.now();
    if (busyUntil - now > BURST * REFILL_MS) {
      timer = window.setTimeout(write, REFILL_MS);
      return;
    }
    busyUntil = Math.max(busyUntil, now) + REFILL_MS;
    const method = placeNow() === place ? "replaceState" : "pushState";
    arrive();
    put(method);
  }

  for (const { name } of frame().ui.modes) {
    const [left, origin] = [inTab.get(`mode ${name}`), inTab.get(`began ${name}`)];
    if (left) send("recall", left);
    if (origin) send("began", origin);
  }
  // The address stands still during play, and by the time of a reload it is too late to write it.
  const interrupted = inTab.get("played from") === location.hash && inTab.get("played to");
  inTab.forget("played from");
  read(interrupted || undefined);
  if (interrupted) put("replaceState");
  window.addEventListener("hashchange", () => withSignFor(location.hash, () => read()));
  // Back and Forward bring a state. A link that is entered has none, and may be the next student's.
  window.addEventListener("popstate", ({ state }) => {
    if (state !== null) return;
    endVisit();
    // No hashchange follows the very link that is open.
    const same = location.hash === `#${written}${embedKey()}`;
    if (same && router.activity()) read();
  });
  window.addEventListener("pagehide", () => {
    if (frame().ui.playing) {
      inTab.set("played from", location.hash);
      inTab.set("played to", router.address() + embedKey());
    } else write();
  });

  let wasInGesture = false;
  return ({ ui }) => {
    const justEnded = wasInGesture || placeNow() !== place;
    wasInGesture = ui.inGesture;
    if (!travelling && !ui.inGesture && (!ui.playing || justEnded)) write();
  };
}
