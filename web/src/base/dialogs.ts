import { byId, make, takeDoubleClicksAsOne } from "./dom";
import { t } from "./messages";

const theOpenOne = () => document.querySelector<HTMLDialogElement>("dialog[open]");

export function closeDialog(): void {
  theOpenOne()?.querySelector(".refusal")?.remove();
  theOpenOne()?.close();
}

export function openDialog(id: string): void {
  closeDialog();
  byId(id).querySelector(".refusal")?.remove();
  byId<HTMLDialogElement>(id).showModal();
}

/** An open dialog hides the stage's messages, so it shows this one itself. False if none is open. */
export function refuseInDialog(words: string): boolean {
  const dialog = theOpenOne();
  if (!dialog) return false;
  const refusal = make("p", { class: "warning refusal", role: "alert" }, words);
  dialog.querySelector(".refusal")?.remove();
  dialog.querySelector(".close")?.after(refusal);
  dialog.scrollTop = 0;
  return true;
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
