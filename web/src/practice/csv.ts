import type { Group } from "./requests";

/** A spreadsheet would run a name such as =1+1, and turn 007 into 7. An apostrophe keeps it text. */
function textCell(text: string): string {
  const safe = /^(\p{L}|$)/u.test(text) && !/^(true|false)$/i.test(text) ? text : `'${text}`;
  return `"${safe.replace(/"/g, '""')}"`;
}

/** With a byte-order mark, by which Excel knows UTF-8. A question is 1, 0, or empty if unanswered. */
export function marksCsv({ questions, students }: Group): string {
  const CELLS = { right: "1", wrong: "0", blank: "" };
  const rows = [
    ["Name", "Right", "Out of", ...questions.map((_, index) => `Q${index + 1}`)],
    ...students.map(({ name, score, marks }) => [
      textCell(name),
      score,
      marks.length,
      ...marks.map((mark) => CELLS[mark]),
    ]),
  ];
  return `\uFEFF${rows.map((row) => `${row.join()}\r\n`).join("")}`;
}
