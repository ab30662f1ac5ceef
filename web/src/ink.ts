/** Gives A and B their colours within text. */
import { make } from "./dom";

type Inker = (node: HTMLElement, text: string) => void;

function inker(pattern: RegExp, read: (match: string) => [ink: string, words: string]): Inker {
  const shown = new WeakMap<HTMLElement, string>();
  return (node, text) => {
    if (shown.get(node) === text) return;
    shown.set(node, text);
    const pieces = text.split(pattern).map((piece, index) => {
      if (index % 2 === 0) return piece;
      const [ink, words] = read(piece);
      return make("span", { "data-ink": ink }, words);
    });
    node.replaceChildren(...pieces);
  };
}

/** The lone capitals in a sentence. */
export const inkProse = inker(/\b([AB])\b/, (letter) => [letter.toLowerCase(), letter]);

/** Names such as a.left and b_row. */
export const inkCode = inker(/\b([ab][._]\w+)/, (name) => [name.charAt(0), name]);

/** A lesson's own marks: [a:words]. */
export const inkMarks = inker(/(\[\w+:[^\]]*\])/, (mark) => {
  const colon = mark.indexOf(":");
  return [mark.slice(1, colon), mark.slice(colon + 1, -1)];
});
