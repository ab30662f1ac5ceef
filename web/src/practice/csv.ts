/** A group's marks for a spreadsheet, as a CSV file or as tab-separated text. */
import { t, tn } from "../base/messages";
import type { ClassMarks } from "./class-marks";
import type { Group } from "./requests";

export function noteOn(
  { name, line, copies }: Group["students"][number],
  { students }: Group,
  { placeOf }: ClassMarks,
): string {
  const namesakes = students.filter((other) => other.name === name).length > 1;
  const notes = [
    namesakes && t("one of several codes with this name ({place})", { place: placeOf(line) }),
    copies > 1 && tn("pasted {count} time", "pasted {count} times", { count: copies }),
  ];
  return notes.filter(Boolean).join("; ");
}

/** A spreadsheet would run a name such as =1+1, and turn 007 into 7. An apostrophe keeps it text. */
export function keptText(text: string): string {
  return /^[\p{L}“]/u.test(text) && !/^(true|false)$/i.test(text) ? text : `'${text}`;
}

/**
 * A question is 1, 0, or empty if unanswered. Work with no marks comes last. Nothing says which
 * assignment it was for, so every group lists it.
 */
function rowsOf(group: Group, all: ClassMarks, escaped: (text: string) => string): unknown[][] {
  const { questions, students } = group;
  const CELLS = { right: "1", wrong: "0", blank: "" };
  const textCell = (text: string) => text && escaped(keptText(text));
  return [
    [
      t("Name"),
      t("Right"),
      t("Out of"),
      ...questions.map((_, index) => t("Q{number}", { number: index + 1 })),
      t("Note"),
    ].map((heading) => (/[",\t]/.test(heading) ? escaped(heading) : heading)),
    ...students.map((student) => [
      textCell(student.name),
      student.score,
      questions.length,
      ...student.marks.map((mark) => CELLS[mark]),
      textCell(noteOn(student, group, all)),
    ]),
    ...all.unmarked.map(({ name, words }) => [
      textCell(name),
      "",
      "",
      ...questions.map(() => ""),
      textCell(words),
    ]),
  ];
}

/** With a byte-order mark, by which Excel knows UTF-8. */
export const csvFile = (rows: unknown[][]) =>
  `\uFEFF${rows.map((row) => `${row.join()}\r\n`).join("")}`;

export const marksCsv = (group: Group, all: ClassMarks) =>
  csvFile(rowsOf(group, all, (text) => `"${text.replace(/"/g, '""')}"`));

/** It pastes into columns whichever separator the spreadsheet's country uses. */
export function marksTsv(group: Group, all: ClassMarks): string {
  const rows = rowsOf(group, all, (text) => text.replace(/[\t\r\n]/g, " "));
  return rows.map((row) => `${row.join("\t")}\n`).join("");
}
