/** The comments in listed code, each of which is a message. A line that is not shown is null. */

type Lines = readonly (string | null)[];

interface Comment {
  words: string;
  /** Among the lines, from 0. */
  first: number;
  last: number;
  /** What its first line starts with: any code, and the comment's sign. */
  opening: string;
  sign: string;
}

const WIDTH = 66;
const CLOSING: Record<string, string> = { "/*": " */", "/**": " */", '"""': '"""' };

export function commentsIn(lines: Lines, python: boolean): Comment[] {
  const opens = python ? /^((?:[^"]|"[^"]*")*?)(# |""")/ : /^(.*?)(\/\*\*? |\/\/ )/;
  const comments: Comment[] = [];
  for (let last = 0; last < lines.length; last++) {
    const [opening, code = "", spaced = ""] = opens.exec(lines[last] ?? "") ?? [];
    if (!opening) continue;
    const [first, sign] = [last, spaced.trim()];
    const closing = CLOSING[sign]?.trim();
    const parts = [lines[first]?.slice(opening.length) ?? ""];
    const goesOn = () =>
      closing
        ? !parts.join("").endsWith(closing)
        : !code.trim() && lines[last + 1]?.startsWith(opening);
    while (last + 1 < lines.length && goesOn())
      parts.push((lines[++last] ?? "").replace(/^\s*(\* |\/\/ |# )?/, ""));
    const words = parts.join(" ").replace(/\s+/g, " ");
    if (closing && !words.endsWith(closing)) continue; // it is in the middle of a line
    comments.push({
      words: words.slice(0, words.length - (closing?.length ?? 0)).trim(),
      first,
      last,
      opening,
      sign,
    });
  }
  // Some are only an expression whose value is shown.
  return comments.filter(({ words }) => /[\p{L}`] [\p{L}`]/u.test(words));
}

function written({ opening, sign }: Comment, words: string): string {
  const indent = /^\s*/.exec(opening)?.[0] ?? "";
  const follows = opening.trim() !== sign;
  const further = sign === '"""' ? indent : sign.startsWith("/*") ? `${indent} * ` : opening;
  const rows = follows
    ? [words]
    : (words.match(new RegExp(`\\S(.{0,${WIDTH - opening.length}}(?= |$)|\\S*)`, "g")) ?? []);
  return opening + rows.join(`\n${further}`) + (CLOSING[sign] ?? "");
}

/** Every line keeps its number: a comment is all put in its first, whatever rows it now takes. */
export function withComments(
  lines: Lines,
  python: boolean,
  translate: (english: string) => string,
): (string | null)[] {
  const result = [...lines];
  for (const comment of commentsIn(lines, python)) {
    const words = translate(comment.words);
    if (words !== comment.words)
      result.fill(null, comment.first, comment.last + 1)[comment.first] = written(comment, words);
  }
  return result;
}
