/** Just enough syntax colouring for our own C, JavaScript and Python. */
import { make } from "./dom";

const COMMENT = /\/\*.*|\/\/.*|^\s*\* .*|# .*|""".*/;
const KEYWORD =
  /\b(?:if|else|for|while|return|continue|break|function|def|const|let|not|and|or|in)\b/;
const NAME = /\b[ab][._]\w+/;
const TOKEN = new RegExp([COMMENT, KEYWORD, NAME].map((kind) => `(${kind.source})`).join("|"), "g");

export function highlight(line: string): HTMLElement {
  const node = make("code");
  let done = 0;
  for (const match of line.matchAll(TOKEN)) {
    const [text, comment, keyword] = match;
    const kind = comment ? "comment" : keyword ? "keyword" : "";
    const attributes: Record<string, string> = kind
      ? { class: `token-${kind}` }
      : { "data-ink": text.charAt(0) };
    node.append(line.slice(done, match.index), make("span", attributes, text));
    done = match.index + text.length;
  }
  node.append(line.slice(done));
  return node;
}
