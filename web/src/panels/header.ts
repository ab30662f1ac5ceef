/** The primary modes, and undo, redo and reset. */
import { byId, list, make, setAttribute, takesKeys } from "../base/dom";
import { inTab } from "../base/stores";
import type { Engine, View } from "../bridge/engine";
import type { Named } from "../bridge/frame";

export function header({ send, frame }: Engine): View {
  const modeButton = ({ name, title }: Named) => {
    const node = make("button", { "data-mode": name }, title);
    node.onclick = () => send("mode", name);
    const chosen = () => frame().ui.mode === name && !frame().ui.visiting;
    return { node, show: () => setAttribute(node, "aria-pressed", chosen()) };
  };
  const showPrimary = list(byId("primary-modes"), modeButton);

  for (const name of ["undo", "redo", "reset"] as const) byId(name).onclick = () => send(name);
  window.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
    if (takesKeys(event.target)) return;
    event.preventDefault();
    send("gesture", "end");
    send(key === "y" || event.shiftKey ? "redo" : "undo");
  });

  // The three wait for the tab's first change. That outlives a reload, and so does Reset's use.
  let changed = Boolean(inTab.get("changed"));
  return ({ ui }) => {
    if (!changed && (ui.canUndo || ui.canRedo || ui.altered)) {
      changed = true;
      inTab.set("changed", "1");
    }
    byId("history").classList.toggle("unused", !changed);
    showPrimary(ui.modes.filter((mode) => mode.primary));
    setAttribute(byId("undo"), "aria-disabled", !ui.canUndo);
    setAttribute(byId("redo"), "aria-disabled", !ui.canRedo);
  };
}
