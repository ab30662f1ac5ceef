import type { Group } from "./requests";

/** A spreadsheet would run a name such as =1+1, and turn 007 into 7. An apostrophe keeps it text. */
function textCell(text: string): string {
  const safe = /^(\p{L}|$)/u.test(text) && !/^(true|false)$/i.test(text) ? text : `'${text}`;
  return `"${safe.replace(/"/g, '""')}"`;
}

export function noteOn(
  { name, line, copies }: Group["students"][number],
  { students }: Group,
): string {
  const namesakes = students.filter((other) => other.name === name).length > 1;
  const notes = [
    namesakes && `one of several codes with this name (line ${line})`,
    copies > 1 && `pasted ${copies} times`,
  ];
  return notes.filter(Boolean).join("; ");
}

/** With a byte-order mark, by which Excel knows UTF-8. A question is 1, 0, or empty if unanswered. */
export function marksCsv(group: Group): string {
  const { questions, students } = group;
  const CELLS = { right: "1", wrong: "0", blank: "" };
  const rows = [
    ["Name", "Right", "Out of", ...questions.map((_, index) => `Q${index + 1}`), "Note"],
    ...students.map((student) => [
      textCell(student.name),
      student.score,
      questions.length,
      ...student.marks.map((mark) => CELLS[mark]),
      noteOn(student, group),
    ]),
  ];
  return `\uFEFF${rows.map((row) => `${row.join()}\r\n`).join("")}`;
}
