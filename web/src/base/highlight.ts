/** Just enough syntax colouring for our own C, JavaScript and Python. */
import { make } from "./dom";

const COMMENT = /\/\*.*|\/\/.*|^\s*\* .*|# .*|""".*/;
const RECORDER = /\b(?:CHECK|GUARD|ASK|VALUE|NOTE|PASS)\("[\w.]+",|\bEND_PASSES\(\);|\bWORK\(.*\);/;
const KEYWORD =
  /\b(?:if|else|for|while|return|continue|break|function|def|const|let|not|and|or|in)\b/;
const NAME = /\b[ab][._]\w+/;
const TOKEN = new RegExp(
  [COMMENT, RECORDER, KEYWORD, NAME].map((kind) => `(${kind.source})`).join("|"),
  "g",
);

export function highlight(line: string): HTMLElement {
  const node = make("code");
  let done = 0;
  for (const match of line.matchAll(TOKEN)) {
    const [text, comment, recorder, keyword] = match;
    const kind = comment ? "comment" : recorder ? "recorder" : keyword ? "keyword" : "";
    const attributes: Record<string, string> = kind
      ? { class: `token-${kind}` }
      : { "data-ink": text.charAt(0) };
    node.append(line.slice(done, match.index), make("span", attributes, text));
    done = match.index + text.length;
  }
  node.append(line.slice(done));
  return node;
}
