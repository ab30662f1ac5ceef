/** The field in which a link or scene text is pasted. A refusal is shown beside it. */

import { byId, setHidden, setText } from "../base/dom";
import { t } from "../base/messages";
import type { Page } from "../bridge/page";
import { type Openers, openPasted } from "./opening";
import { withSignFor } from "./slow-scenes";

export function pasteField(page: Page, openers: Openers): undefined {
  const { send, frame } = page;
  const field = byId<HTMLInputElement>("pasted");
  function open(): void {
    const text = field.value.trim();
    if (text) openPasted(page, text, openers);
    const problem = text ? frame().ui.problem?.error : t("Paste a link or scene text here first.");
    setText(byId("paste-problem"), problem ?? "");
    const rounded = page.router.rounded();
    setHidden(byId("paste-round"), !rounded);
    byId("paste-round").onclick = () => {
      field.value = rounded ?? "";
      open();
    };
    if (problem) {
      send("dismiss");
      return;
    }
    field.value = "";
    field.closest("dialog")?.close();
  }
  byId("open-pasted").onclick = () => withSignFor(field.value, open);
  field.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    byId("open-pasted").click();
  };
}
