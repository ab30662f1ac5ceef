/** Saying so, wherever work is made, when the browser is going to drop it. */
import { byId, make, setHidden } from "../base/dom";
import { t } from "../base/messages";

export function warnOfFleetingStorage(): void {
  // Every browser on an iPad or iPhone is Safari underneath, and gives this vendor.
  if (!navigator.vendor.startsWith("Apple")) return;
  setHidden(byId("safari-forgets"), false);
  if (Array.from(location.ancestorOrigins).every((origin) => origin === location.origin)) return;
  for (const node of document.querySelectorAll("[data-fleeting]")) {
    const opener = make("button", { "data-opens-kept": "" }, t("Save or open your work…"));
    node.append(t("Safari forgets this when it quits."), " ", opener);
    setHidden(node, false);
  }
}
