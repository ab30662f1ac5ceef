/** The field in which a link or scene text is pasted. A refusal is shown beside it. */
import { byId, setText } from "../dom";
import type { Page } from "../page";
import { openPasted } from "./opening";

export function pasteField(page: Page): undefined {
  const { send, frame } = page;
  const field = byId<HTMLInputElement>("pasted");
  byId("open-pasted").onclick = () => {
    const text = field.value.trim();
    if (text) openPasted(page, text);
    const problem = text ? frame().ui.problem?.error : "Paste a link or scene text here first.";
    setText(byId("paste-problem"), problem ?? "");
    if (problem) {
      send("dismiss");
      return;
    }
    field.value = "";
    field.closest("dialog")?.close();
  };
  field.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    byId("open-pasted").click();
  };
}
