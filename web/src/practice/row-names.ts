/** Whose a line is, in a form's export or a pasted list. */

const LONGEST_NAME = 80;
/** A title may stand above the headings. */
const HEADING_ROWS = 5;
const CODE = /CPR\d\S*|[\dA-Z]{20,}/gi;
const DATE = /\d{1,4}[-/.]\d\d?[-/.]\d{1,4}T?/g;
const TIME = /\d\d?:\d\d(:[\d.]+)?Z?(\s?[AP]M\b)?(\s(GMT|UTC|[A-Z]{1,3}[SDE]T)\b)?([+-][\d:]+)?/g;
const HEX_ID = /\b(?=[a-f-]{0,40}\d)[\da-f-]{8,}\b/gi;

/** For each line, the cells of the row that it is part of. A quoted cell may span lines. */
function rowsByLine(text: string, separator: string): string[][] {
  const end = `(${separator}|\n|$)`;
  const cell = new RegExp(`"([^"]*(?:""[^"]*)*)"${end}|([^${separator}\n]*)${end}`, "y");
  const rows: string[][] = [];
  let row: string[] = [];
  for (let found = cell.exec(text); found; found = cell.exec(text)) {
    const [whole, quoted, afterQuoted, plain = "", afterPlain] = found;
    row.push(quoted?.replace(/""/g, '"') ?? plain);
    for (const _ of whole.matchAll(/\n/g)) rows.push(row);
    const after = afterQuoted ?? afterPlain;
    if (after === "") return [...rows, row];
    if (after === "\n") row = [];
  }
  return rows;
}

const tidied = (words: string) =>
  words
    .replace(/\s+/g, " ")
    .trim()
    .slice(0, LONGEST_NAME)
    .replace(/[ :,;–-]+$/, "");

const isName = (heading: string) =>
  /^.{0,30}(name|nombres?|apellidos?|te llamas)\b.{0,30}$/i.test(heading) ||
  /^\s*(student|estudiante|alumn[oa](\/a)?)\s*$/i.test(heading);
const saysWho = (heading: string) => isName(heading) || /^.{0,30}(e-?mail|correo)\b/i.test(heading);

const headingsOver = (row: string[], rows: string[][], wanted: (heading: string) => boolean) =>
  rows
    .slice(0, HEADING_ROWS)
    .find(
      (cells) =>
        cells.length > 1 &&
        cells.length === row.length &&
        cells.some(wanted) &&
        !cells.some((cell) => /CPR\d\S\w/i.test(cell)),
    );

/** The cells under headings such as Name, First name and Apellidos. */
function underHeadings(row: string[], rows: string[][]): string {
  const headings = headingsOver(row, rows, isName);
  return tidied(row.filter((_, column) => isName(headings?.[column] ?? "")).join(" "));
}

/** What is left of a row without its codes, times and ids. */
function ownWords(row: string[]): string {
  const left = row.map((cell) =>
    tidied([CODE, DATE, TIME, HEX_ID].reduce((rest, noise) => rest.replace(noise, " "), cell)),
  );
  return tidied(left.filter((words) => /\p{L}/u.test(words)).join(", "));
}

/** Reads the text with the separator that suits a line. Lines count from 1. */
function tableAround(text: string): (line: number) => [row: string[], rows: string[][]] {
  const [tabs = [], semicolons = [], commas = []] = ["\t", ";", ","].map((separator) =>
    rowsByLine(text, separator),
  );
  return (line) => {
    const cells = (rows: string[][]) => rows[line - 1] ?? [];
    const others = cells(semicolons).length >= cells(commas).length ? semicolons : commas;
    const rows = cells(tabs).length > 1 ? tabs : others;
    return [cells(rows), rows];
  };
}

/** `headed` is sure to be a name, and `guessed` is not. Either may be empty. */
export function rowNames(text: string): (line: number) => { headed: string; guessed: string } {
  const around = tableAround(text);
  return (line) => {
    const [row, rows] = around(line);
    return { headed: underHeadings(row, rows), guessed: ownWords(row) };
  };
}

/** The first line of each other row of the codes' table, if that has a heading for who they are. */
export function rowsWithoutCode(text: string, codeLines: number[]): number[] {
  const [coded, rows] = tableAround(text)(codeLines[0] ?? 0);
  const headings = headingsOver(coded, rows, saysWho);
  if (!headings) return [];
  const first = rows.lastIndexOf(headings) + 1;
  const taken = new Set(codeLines.map((line) => rows[line - 1]));
  const lacksCode = (row: string[]) =>
    row.length === headings.length && !taken.has(row) && ownWords(row) !== "";
  return rows.flatMap((row, at) =>
    at >= first && row !== rows[at - 1] && lacksCode(row) ? [at + 1] : [],
  );
}
