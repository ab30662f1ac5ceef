/** A table of the desk, with a row for each student, and its CSV. */
import { save } from "../base/carry";
import { button, make } from "../base/dom";
import { t } from "../base/messages";
import type { ClassMarks } from "./class-marks";
import { marksCsv, noteOn } from "./csv";
import type { Entry } from "./requests";

export interface Cell {
  shown: string;
  /** In the CSV. */
  value: number | string;
  /** What a sign stands for. */
  words?: string;
  mark?: "right" | "wrong" | "blank";
}

export interface ClassTable {
  title: string;
  file: string;
  /** Of the columns between the name and the note. One with a short form shows that. */
  headings: (string | [short: string, whole: string])[];
  students: (Entry & { cells: Cell[] })[];
}

export const outOf = (number: number, total: number): Cell => ({
  shown: t("{number} of {total}", { number, total }),
  value: number,
});

function cellNode({ shown, words, mark }: Cell): HTMLElement {
  const sign = words && make("span", { role: "img", "aria-label": words, title: words }, shown);
  return make("td", mark ? { "data-mark": mark } : {}, sign || shown);
}

export function tableNode(
  { title, headings, students }: Omit<ClassTable, "file">,
  all: ClassMarks,
): HTMLElement {
  const heads = [t("Name"), ...headings, t("Note")].map((one) =>
    typeof one === "string"
      ? make("th", { scope: "col" }, one)
      : make("th", { scope: "col", title: one[1] }, one[0]),
  );
  const rows = students.map((one) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, one.name || t("(no name)")),
      ...one.cells.map(cellNode),
      make("td", { class: "hint" }, noteOn(one, students, all)),
    ),
  );
  return make(
    "div",
    { class: "scroller", tabindex: "0", role: "group", "aria-label": title },
    make("table", {}, make("thead", {}, make("tr", {}, ...heads)), make("tbody", {}, ...rows)),
  );
}

export function classTable(table: ClassTable, all: ClassMarks): HTMLElement[] {
  const { title, file, headings } = table;
  const students = [...table.students].sort((a, b) => a.name.localeCompare(b.name));
  function saveCsv(): void {
    const sheet = {
      headings: headings.map((one) => (typeof one === "string" ? one : one.join(" "))),
      students: students.map((one) => ({ ...one, cells: one.cells.map(({ value }) => value) })),
    };
    save(file, new Blob([marksCsv(sheet, all)], { type: "text/csv" }));
  }
  return [
    make("div", { class: "controls" }, make("h3", {}, title), button(t("Save CSV"), saveCsv)),
    tableNode({ title, headings, students }, all),
  ];
}
