/** Marks for a spreadsheet, as a CSV file or as tab-separated text. */
import { t, tn } from "../base/messages";
import type { ClassMarks } from "./class-marks";
import type { Entry, Group } from "./requests";

export function noteOn(
  { name, line, copies }: Entry,
  students: Entry[],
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
function keptText(text: string): string {
  return /^[\p{L}“]/u.test(text) && !/^(true|false)$/i.test(text) ? text : `'${text}`;
}

export interface Sheet {
  /** Of the columns between the name and the note. */
  headings: string[];
  students: (Entry & { cells: (number | string)[] })[];
}

/** A question is 1, 0, or empty if unanswered. */
export function marksSheet({ questions, students }: Group): Sheet {
  const CELLS = { right: 1, wrong: 0, blank: "" } as const;
  const numbers = questions.map((_, index) => t("Q{number}", { number: index + 1 }));
  return {
    headings: [t("Right"), t("Out of"), ...numbers],
    students: students.map((one) => ({
      ...one,
      cells: [one.score, questions.length, ...one.marks.map((mark) => CELLS[mark])],
    })),
  };
}

/** Work with no marks comes last. Nothing says what it was for, so every sheet lists it. */
function rowsOf(sheet: Sheet, all: ClassMarks, escaped: (text: string) => string): unknown[][] {
  const { headings, students } = sheet;
  const textCell = (text: string) => text && escaped(keptText(text));
  return [
    [t("Name"), ...headings, t("Note")].map((heading) =>
      /[",\t]/.test(heading) ? escaped(heading) : heading,
    ),
    ...students.map((one) => [
      textCell(one.name),
      ...one.cells.map((cell) => (typeof cell === "string" ? textCell(cell) : cell)),
      textCell(noteOn(one, students, all)),
    ]),
    ...all.unmarked.map(({ name, words }) => [
      textCell(name),
      ...headings.map(() => ""),
      textCell(words),
    ]),
  ];
}

/** With a byte-order mark, by which Excel knows UTF-8. */
const csvFile = (rows: unknown[][]) => `\uFEFF${rows.map((row) => `${row.join()}\r\n`).join("")}`;

export const marksCsv = (sheet: Sheet, all: ClassMarks) =>
  csvFile(rowsOf(sheet, all, (text) => `"${text.replace(/"/g, '""')}"`));

/** It pastes into columns whichever separator the spreadsheet's country uses. */
export function marksTsv(sheet: Sheet, all: ClassMarks): string {
  const rows = rowsOf(sheet, all, (text) => text.replace(/[\t\r\n]/g, " "));
  return rows.map((row) => `${row.join("\t")}\n`).join("");
}
