/** Getting things out of the page. Where that may be blocked, they are shown to select. */

import { openDialog } from "./dialogs";
import { byId, make, setText } from "./dom";
import { sentences, t } from "./messages";

const labels = new WeakMap<HTMLElement, string>();

/** `shown` holds the same text, on the page. */
export async function copy(button: HTMLElement, text: string, shown: HTMLElement): Promise<void> {
  const label = labels.get(button) ?? button.textContent ?? "";
  labels.set(button, label);
  button.setAttribute("aria-live", "polite");
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A sandboxed frame, or a classroom's plain http, has no clipboard. The older way may work.
    if (shown instanceof HTMLInputElement || shown instanceof HTMLTextAreaElement) {
      shown.focus();
      shown.select();
    } else {
      window.getSelection()?.selectAllChildren(shown);
    }
    copied = document.execCommand("copy");
  }
  setText(button, copied ? t("Copied") : t("Press Ctrl+C"));
  window.setTimeout(() => setText(button, label), copied ? 2000 : 8000);
}

export async function save(name: string, blob: Blob): Promise<void> {
  const href = URL.createObjectURL(blob);
  make("a", { href, download: name }).click();
  window.setTimeout(() => URL.revokeObjectURL(href), 600_000);
  if (window.top === window) return;

  // A frame is never told that its download was blocked.
  const isPicture = blob.type === "image/png";
  setText(
    byId("saved-words"),
    sentences(
      t("If “{name}” did not download, the site around this page forbids it.", { name }),
      isPicture
        ? t("Then right-click or hold the picture to copy it.")
        : t("Then select this text and copy it."),
    ),
  );
  byId("saved-content").replaceChildren(
    isPicture
      ? make("img", { src: href, alt: t("The stage") })
      : make("textarea", { readonly: "", rows: "10", "aria-label": name }, await blob.text()),
  );
  openDialog("saved-dialog");
}

export function saveJson(name: string, json: string): Promise<void> {
  return save(`${name}.json`, new Blob([`${json}\n`], { type: "application/json" }));
}
