/** Turns the recording macros of src/core/trace.h back into ordinary C. */

const SITE = /\b(CHECK|GUARD|ASK|VALUE|DECIMAL|WHEN|NOTE|PASS|PASS_OF)\("[\w.]+",\s*/;
const BOOKKEEPING = /^ *(?:END_PASSES|WORK|RECORD)\(.*\);$/;
const TRACE = /,\s*(?:collide_trace \*)?trace(\).*)/g;

/** A macro's arguments from `start` on, and the place just after its closing bracket. */
export function argumentsFrom(text: string, start: number): { parts: string[]; end: number } {
  const parts = [""];
  let [depth, end] = [0, start];
  for (; end < text.length && (text[end] !== ")" || depth > 0); end++) {
    const character = text[end];
    depth += Number(character === "(") - Number(character === ")");
    if (character === "," && depth === 0) parts.push("");
    else parts[parts.length - 1] += character ?? "";
  }
  return { parts: parts.map((part) => part.trim().replace(/\s+/g, " ")), end: end + 1 };
}

/** What a macro stands for in ordinary C. */
export const expressionOf = (macro: string | undefined, parts: string[]) =>
  (macro === "PASS_OF" ? parts.slice(0, 1) : parts).join(" ");

const breaksIn = (text: string) => text.replace(/[^\n]/g, "");

/** A name or a single call, which needs no brackets after a `!`. */
function isOneTerm(expression: string): boolean {
  const call = /^\w+\(/.exec(expression);
  if (call) return argumentsFrom(expression, call[0].length).end === expression.length;
  return /^\w+$/.test(expression);
}

function withoutMacros(text: string): string {
  const site = SITE.exec(text);
  if (!site) return text;
  const { parts, end } = argumentsFrom(text, site.index + site[0].length);
  const [before, after] = [text.slice(0, site.index), text.slice(end)];
  const expression = expressionOf(site[1], parts);
  const alone = /\n *$/.test(before) && after.startsWith(";");
  let plain = expression + after;
  // A statement that only records leaves a label, for its value to stand beside.
  if (alone && site[1] !== "VALUE") plain = `/* ${expression} */${after.slice(1)}`;
  else if (before.endsWith("!") && !isOneTerm(expression)) plain = `(${expression})${after}`;
  const breaks = breaksIn(text.slice(site.index, end));
  return before + withoutMacros(plain.replace(/$/m, breaks));
}

/** Each line keeps its number, by which a step finds it. One with nothing left to show is null. */
export function plainLines(lines: string[]): (string | null)[] {
  const text = withoutMacros(lines.join("\n"))
    .replace(/^(?:BODY|SHOWN) /m, "")
    .replace(TRACE, (all, rest) => rest + breaksIn(all));
  return text
    .split("\n")
    .map((line, index) => (BOOKKEEPING.test(line) || (!line && lines[index]) ? null : line));
}
