/** Which tasks a student has solved: the code to hand in, and the teacher's table. */

import { copy, save } from "../base/carry";
import { button, byId, make, setHidden, setText } from "../base/dom";
import { t } from "../base/messages";
import type { Engine } from "../bridge/engine";
import { handInName, keepHandInName, ticks } from "../kept/progress";
import type { ClassMarks } from "./class-marks";
import { marksCsv, noteOn } from "./csv";
import { ask, type Solver, unlessDeclined } from "./requests";
import { TASKS } from "./starters";

/** Returns how to bring it up to date. */
export function handInTasks(engine: Engine): () => void {
  const [name, code] = [
    byId<HTMLInputElement>("solver-name"),
    byId<HTMLInputElement>("solved-code"),
  ];
  function show(): void {
    const solved = ticks("written");
    const tell = (why: string) => setText(byId("solved-words"), why);
    if (document.activeElement !== name) name.value = handInName();
    tell(
      t(
        "Solved: {number} of {total}. Type your name, and paste the code where your teacher asks.",
        { number: solved.length, total: TASKS.size },
      ),
    );
    code.value =
      unlessDeclined(() => ask(engine, "solved", solved.join(), name.value.trim()).code, tell) ??
      "";
    setHidden(byId("solved-row"), !code.value || !name.value.trim());
  }
  name.oninput = () => {
    keepHandInName(name.value);
    show();
    byId("hand-in-tasks").scrollIntoView({ block: "nearest" });
  };
  byId("copy-solved").onclick = () => copy(byId("copy-solved"), code.value, code);
  return show;
}

export function solversTable(all: ClassMarks): HTMLElement[] {
  const { solvers } = all;
  if (solvers.length === 0) return [];
  const sorted = [...solvers].sort((a, b) => a.name.localeCompare(b.name));
  const headings = [t("Solved"), ...[...TASKS.values()].map(({ title }) => title)];
  const heads = [t("Name"), ...headings, t("Note")];
  const marksOf = ({ tasks }: Solver) => [...TASKS.keys()].map((task) => tasks.includes(task));
  const sign = (solved: boolean) =>
    make(
      "td",
      solved ? { "data-mark": "right" } : {},
      make(
        "span",
        { role: "img", "aria-label": solved ? t("solved") : t("not solved") },
        solved ? "✓" : "–",
      ),
    );
  const rows = sorted.map((one) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, one.name || t("(no name)")),
      make("td", {}, t("{number} of {total}", { number: one.tasks.length, total: TASKS.size })),
      ...marksOf(one).map(sign),
      make("td", { class: "hint" }, noteOn(one, solvers, all)),
    ),
  );
  const students = sorted.map((one) => ({
    ...one,
    cells: [one.tasks.length, ...marksOf(one).map(Number)],
  }));
  const saveCsv = () =>
    save(
      "tasks-solved.csv",
      new Blob([marksCsv({ headings, students }, all)], { type: "text/csv" }),
    );
  const head = make(
    "thead",
    {},
    make("tr", {}, ...heads.map((words) => make("th", { scope: "col" }, words))),
  );
  const title = t("Write it: tasks solved");
  return [
    make("div", { class: "controls" }, make("h3", {}, title), button(t("Save CSV"), saveCsv)),
    make(
      "div",
      { class: "scroller", tabindex: "0", role: "group", "aria-label": title },
      make("table", {}, head, make("tbody", {}, ...rows)),
    ),
  ];
}
