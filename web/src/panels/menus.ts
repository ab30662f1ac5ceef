/** A button with `data-menu` opens the panel that it controls, until Escape or a move elsewhere. */
import { byId, setAttribute, setHidden } from "../base/dom";

function wireMenu(button: HTMLElement): void {
  const panel = byId(button.getAttribute("aria-controls") ?? "");
  function show(open: boolean): void {
    if (!open && panel.contains(document.activeElement)) button.focus();
    setHidden(panel, !open);
    setAttribute(button, "aria-expanded", String(open));
  }
  button.onclick = () => show(button.getAttribute("aria-expanded") !== "true");
  panel.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("[data-closes]")) show(false);
  });
  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(type, ({ target }) => {
      const within = target instanceof Node && (panel.contains(target) || button.contains(target));
      if (!within && !panel.hidden) show(false);
    });
  }
  const closeOnEscape = (event: KeyboardEvent) => {
    if (event.key !== "Escape" || panel.hidden) return;
    event.stopPropagation(); // or it would end Present too
    show(false);
  };
  window.addEventListener("keydown", closeOnEscape, true);
}

export function menus(): undefined {
  for (const button of document.querySelectorAll<HTMLElement>("[data-menu]")) wireMenu(button);
}
