/** A plain text area with line numbers. Tab leaves it, as it does any other field. */
import { byId, make } from "../base/dom";

export interface CodeArea {
  text(): string;
  replace(text: string): void;
  markLine(line?: number): void;
}

export function codeArea(changed: () => void, submit: () => void): CodeArea {
  const area = byId<HTMLTextAreaElement>("own-code");
  const gutter = byId("line-numbers");

  function markLine(marked?: number): void {
    const numbers = area.value.split("\n").map((_, index) => index + 1);
    const at = Math.min(marked ?? 0, numbers.length);
    const lines = (some: number[]) => some.map((number) => `${number}\n`).join("");
    if (at === 0) gutter.replaceChildren(lines(numbers));
    else
      gutter.replaceChildren(
        lines(numbers.slice(0, at - 1)),
        make("mark", {}, `${at}`),
        `\n${lines(numbers.slice(at))}`,
      );
    if (at > 0)
      area.scrollTop = (area.scrollHeight * (at - 1)) / numbers.length - area.clientHeight / 2;
    gutter.scrollTop = area.scrollTop;
  }

  area.oninput = () => {
    markLine();
    changed();
  };
  area.onscroll = () => {
    gutter.scrollTop = area.scrollTop;
  };
  area.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    if (event.ctrlKey || event.metaKey) {
      event.preventDefault();
      submit();
      return;
    }
    const line = area.value.slice(0, area.selectionStart).split("\n").pop() ?? "";
    const indent = `${/^\s*/.exec(line)?.[0]}${line.endsWith("{") ? "  " : ""}`;
    // Unlike setting the value, this keeps the field's own Undo.
    if (document.execCommand("insertText", false, `\n${indent}`)) event.preventDefault();
  };

  return {
    markLine,
    text: () => area.value,
    replace(text) {
      area.value = text;
      markLine();
    },
  };
}
