import { byId, make, takeDoubleClicksAsOne } from "./dom";
import { t } from "./messages";

export function openDialog(id: string): void {
  for (const other of document.querySelectorAll<HTMLDialogElement>("dialog[open]")) other.close();
  byId<HTMLDialogElement>(id).showModal();
}

/** Gives each dialog its name, and its ways to close besides Escape. */
export function wireDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog")) {
    const title = dialog.querySelector("h2");
    if (!title) continue;
    title.id ||= `${dialog.id}-title`;
    dialog.setAttribute("aria-labelledby", title.id);
    takeDoubleClicksAsOne(dialog);
    const close = make("button", { class: "close", "aria-label": t("Close") }, "✕");
    close.onclick = () => dialog.close();
    title.after(close);
    // Only the backdrop reports the dialog itself as its target, since a child fills the rest.
    let pressed: EventTarget | null = null;
    dialog.onpointerdown = ({ target }) => {
      pressed = target;
    };
    dialog.onclick = ({ target, detail }) => {
      // The second half of a double click on whatever opened it lands on the backdrop.
      if (target === dialog && pressed === dialog && detail < 2) dialog.close();
    };
  }
}
