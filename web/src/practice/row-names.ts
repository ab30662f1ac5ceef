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

/** The cells under headings such as Name, First name and Surname. */
function underHeadings(row: string[], rows: string[][]): string {
  const isName = (heading: string) => /^.{0,30}name\b.{0,30}$/i.test(heading);
  const headings = rows
    .slice(0, HEADING_ROWS)
    .find(
      (cells) =>
        cells.length > 1 &&
        cells.length === row.length &&
        cells.some(isName) &&
        !cells.some((cell) => /CPR\d\S\w/i.test(cell)),
    );
  return tidied(row.filter((_, column) => isName(headings?.[column] ?? "")).join(" "));
}

/** What is left of a row without its codes, times and ids. */
function ownWords(row: string[]): string {
  const left = row.map((cell) =>
    tidied([CODE, DATE, TIME, HEX_ID].reduce((rest, noise) => rest.replace(noise, " "), cell)),
  );
  return tidied(left.filter((words) => /\p{L}/u.test(words)).join(", "));
}

/** Lines count from 1. `headed` is sure to be a name, and `guessed` is not. Either may be empty. */
export function rowNames(text: string): (line: number) => { headed: string; guessed: string } {
  const [tabs = [], semicolons = [], commas = []] = ["\t", ";", ","].map((separator) =>
    rowsByLine(text, separator),
  );
  return (line) => {
    const cells = (rows: string[][]) => rows[line - 1] ?? [];
    const others = cells(semicolons).length >= cells(commas).length ? semicolons : commas;
    const rows = cells(tabs).length > 1 ? tabs : others;
    return { headed: underHeadings(cells(rows), rows), guessed: ownWords(cells(rows)) };
  };
}
