/** A class's codes as a table, with the questions that most of them missed. */

import { copy, save } from "../base/carry";
import { button, byId, make, setHidden, setText } from "../base/dom";
import { sentences, t, tn } from "../base/messages";
import { inTab, parsed } from "../base/stores";
import type { Page } from "../bridge/page";
import { onChoice } from "../files/reading";
import { lessonAddress } from "../lessons/format";
import { type ClassMarks, markClass } from "./class-marks";
import { outOf, tableNode } from "./class-table";
import { marksCsv, marksSheet, marksTsv } from "./csv";
import { type HandIn, handInsOf } from "./hand-ins";
import { lessonGrids } from "./lesson-grid";
import { assignmentWords, type Group, MARK_SIGNS, unlessDeclined } from "./requests";
import { toTeachAgain } from "./reteach";
import { solversTable } from "./solved";

const TYPING_PAUSE_MS = 250;
const MOST_WARNINGS = 50;

const MARK_WORDS = { right: t("right"), wrong: t("wrong"), blank: t("blank") };

type OpenKey = (group: Group) => void;

function table({ questions, students }: Group, title: string, all: ClassMarks): HTMLElement {
  const headings = [t("Right"), ...questions.map((_, index) => `${index + 1}`)];
  const rows = students.map((one) => ({
    ...one,
    cells: [
      outOf(one.score, one.marks.length),
      ...one.marks.map((mark) => ({
        mark,
        shown: MARK_SIGNS[mark],
        words: MARK_WORDS[mark],
        value: "",
      })),
    ],
  }));
  return tableNode({ title, headings, students: rows }, all);
}

function mostMissed({ router }: Page, { questions, students }: Group): HTMLElement[] {
  const worst = questions
    .map((question, index) => ({
      ...question,
      number: index + 1,
      missed: students.filter(({ marks }) => marks[index] !== "right").length,
      wrong: students.filter(({ marks }) => marks[index] === "wrong").length,
    }))
    .filter(({ missed }) => missed > 0)
    .sort((a, b) => b.wrong - a.wrong || b.missed - a.missed)
    .slice(0, 3);
  if (worst.length === 0) return [make("p", {}, t("Nobody missed a question."))];
  const items = worst.map(({ number, missed, wrong, prompt }) =>
    make(
      "li",
      {},
      make(
        "strong",
        {},
        missed > wrong
          ? tn(
              "Question {number}, missed by {missed} of {total} ({count} gave no answer).",
              "Question {number}, missed by {missed} of {total} ({count} gave no answer).",
              { number, missed, total: students.length, count: missed - wrong },
            )
          : t("Question {number}, missed by {missed} of {total}.", {
              number,
              missed,
              total: students.length,
            }),
      ),
      " ",
      prompt,
    ),
  );
  const scenes = worst.map(({ number, stage: scene, solvedStage, prompt, answer, working }) => ({
    title: t("Question {number}", { number }),
    scene,
    solved: solvedStage,
    predict: prompt,
    try: "",
    point: sentences(t("The answer: {answer}.", { answer }), working),
  }));
  const goOver = () => {
    router.go(lessonAddress({ title: t("Most missed"), scenes }));
    byId("lesson-title").focus();
  };
  return [
    make("h4", {}, t("Most missed")),
    make("ol", {}, ...items),
    button(t("Go over these with the class"), goOver),
  ];
}

function groupNodes(page: Page, group: Group, all: ClassMarks, openKey: OpenKey): HTMLElement[] {
  group.students.sort((a, b) => a.name.localeCompare(b.name));
  const title = assignmentWords(group);
  const saveCsv = () =>
    save(
      `marks-seed-${group.assignment.split("seed=")[1]}.csv`,
      new Blob([marksCsv(marksSheet(group), all)], { type: "text/csv" }),
    );
  const copied = make("textarea", {
    readonly: "",
    hidden: "",
    rows: "2",
    "aria-label": t("The table as text"),
  });
  const copyTable = button(t("Copy table"), () => {
    copied.value = marksTsv(marksSheet(group), all);
    setHidden(copied, false);
    copy(copyTable, copied.value, copied);
  });
  return [
    make(
      "div",
      { class: "controls" },
      make("h3", {}, title),
      button(t("Key for these"), () => openKey(group)),
      button(t("Save CSV"), saveCsv),
      copyTable,
    ),
    table(group, t("Marks for {assignment}", { assignment: title }), all),
    copied,
    ...mostMissed(page, group),
  ];
}

function statusNodes({ groups, workers, unmarked }: ClassMarks, pasted: string): HTMLElement[] {
  const marked = groups.reduce((sum, { students }) => sum + students.length, workers.length);
  const warnings = unmarked.slice(0, MOST_WARNINGS).map(({ words }) => words);
  if (unmarked.length > MOST_WARNINGS)
    warnings.push(
      tn("{count} more could not be read.", "{count} more could not be read.", {
        count: unmarked.length - MOST_WARNINGS,
      }),
    );
  let summary = "";
  if (marked > 0)
    summary =
      warnings.length > 0
        ? tn(
            "{count} marked, and some could not be read:",
            "{count} marked, and some could not be read:",
            { count: marked },
          )
        : tn("{count} marked.", "{count} marked.", { count: marked });
  else if (pasted.trim() && warnings.length === 0)
    summary = t("No codes were found. Each starts with CPR and a digit.");
  return [
    make("p", {}, summary),
    ...warnings.map((words) => make("p", { class: "warning" }, words)),
  ];
}

function keptFiles(): HandIn[] {
  const kept = parsed(inTab.get("code files"));
  const sound = (one?: Partial<HandIn>) =>
    typeof one?.file === "string" && typeof one.text === "string";
  return Array.isArray(kept) ? kept.filter(sound) : [];
}

/** Returns how to mark afresh, as when the teacher's own lessons may have changed. */
export function marking(page: Page, openKey: OpenKey): () => void {
  const codes = byId<HTMLTextAreaElement>("codes");
  let opened = keptFiles();
  let pause = 0;

  function markAll(): void {
    const status = byId("marking-status");
    const all = unlessDeclined(
      () => markClass(page, [{ file: "", text: codes.value }, ...opened]),
      (why) => status.replaceChildren(make("p", { class: "warning" }, why)),
    );
    if (all) status.replaceChildren(...statusNodes(all, codes.value));
    byId("marks").replaceChildren(
      ...(all ? [...toTeachAgain(page, all), ...lessonGrids(all)] : []),
      ...(all?.groups.flatMap((group) => groupNodes(page, group, all, openKey)) ?? []),
      ...(all ? solversTable(all) : []),
    );
    const close = byId("close-codes");
    setHidden(close, opened.length === 0);
    setText(close, tn("Close the file", "Close the {count} files", { count: opened.length }));
    inTab.set("codes", codes.value);
  }

  function setOpened(handIns: HandIn[]): void {
    opened = handIns;
    inTab.set("code files", JSON.stringify(opened));
    markAll();
  }

  /** A file takes the place of itself, and of a namesake that could not be read. */
  async function addFiles(files: File[]): Promise<void> {
    const fresh: HandIn[] = [];
    for (const file of files) fresh.push(...(await handInsOf(file)));
    const stays = (old: HandIn) =>
      !fresh.some(({ file, text }) => file === old.file && (text === old.text || old.refusal));
    setOpened([...opened.filter(stays), ...fresh]);
  }

  byId("close-codes").onclick = () => {
    setOpened([]);
    codes.focus();
  };
  codes.oninput = () => {
    window.clearTimeout(pause);
    pause = window.setTimeout(markAll, TYPING_PAUSE_MS);
  };
  onChoice(byId("open-codes"), addFiles);
  byId("desk").ondrop = (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    addFiles([...event.dataTransfer.files]);
  };
  codes.value = inTab.get("codes") ?? "";
  return () => {
    if (codes.value || opened.length > 0) markAll();
  };
}
