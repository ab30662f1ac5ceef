/** Gives A and B their colours within text. */
import { make, setAttribute, setText } from "./dom";

type Inker = (node: HTMLElement, text: string) => void;

function inker(pattern: RegExp, read: (match: string) => [ink: string, words: string]): Inker {
  const shown = new WeakMap<HTMLElement, string>();
  return (node, text) => {
    if (shown.get(node) === text) return;
    shown.set(node, text);
    const pieces = text
      .split(pattern)
      .map((piece, index) => (index % 2 ? read(piece) : ["", piece]));
    if (node.children.length !== pieces.length)
      node.replaceChildren(...pieces.map(() => make("span")));
    pieces.forEach(([ink, words = ""], index) => {
      const span = node.children[index] as Element;
      if (ink) setAttribute(span, "data-ink", ink);
      setText(span, words);
    });
  };
}

/** Names such as a.left and b_row. */
export const inkCode = inker(/\b([ab][._]\w+)/, (name) => [name.charAt(0), name]);

export const withoutMarks = (text: string) => text.replace(/\[\w+:([^\]]*)\]/g, "$1");

/** A message's own marks: [a:words]. */
export const inkMarks = inker(/(\[\w+:[^\]]*\])/, (mark) => {
  const colon = mark.indexOf(":");
  return [mark.slice(1, colon), mark.slice(colon + 1, -1)];
});
