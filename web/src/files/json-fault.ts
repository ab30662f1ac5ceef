/** Where JSON goes wrong. JSON.parse does not say in Safari, and says it differently elsewhere. */

const SPACE = /[ \t\r\n]*/y;
const STRING = /"[ !#-[\]-\uffff]*(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})[ !#-[\]-\uffff]*)*"/y;
const WORD = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;

/** The index of the first token that cannot stand where it does, or else the text's length. */
export function jsonFault(text: string): number {
  let at = 0;
  function take(token: RegExp | string): boolean {
    SPACE.lastIndex = at;
    SPACE.test(text);
    at = SPACE.lastIndex;
    if (typeof token !== "string") token.lastIndex = at;
    if (!(typeof token === "string" ? text[at] === token : token.test(text))) return false;
    at = typeof token === "string" ? at + 1 : token.lastIndex;
    return true;
  }

  const closers: string[] = [];
  for (;;) {
    if (closers[closers.length - 1] === "}" && !(take(STRING) && take(":"))) return at;
    const closer = take("{") ? "}" : take("[") ? "]" : "";
    if (closer && !take(closer)) {
      closers.push(closer);
      continue;
    }
    if (!closer && !take(STRING) && !take(WORD)) return at;
    while (take(closers[closers.length - 1] ?? "")) closers.pop();
    if (closers.length === 0 || !take(",")) return at;
  }
}
