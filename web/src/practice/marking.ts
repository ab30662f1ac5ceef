/** A class's pasted codes as a table, with the questions that most of them missed. */
import { button, byId, make } from "../dom";
import { bytesOf, nameOf, onChoice, textOf } from "../files/reading";
import { refusalWords } from "../files/refused";
import { inTab } from "../kept/stores";
import { lessonAddress } from "../lessons/format";
import type { Page } from "../page";
import { save } from "../share/carry";
import { marksCsv, noteOn } from "./csv";
import { ask, assignmentWords, type Group, MARK_SIGNS, unlessDeclined } from "./requests";

const TYPING_PAUSE_MS = 250;

type OpenKey = (group: Group) => void;

function table(group: Group): HTMLElement {
  const { questions, students } = group;
  const cell = (words: string, attributes = {}) => make("td", attributes, words);
  const head = (words: string, scope = "col") => make("th", { scope }, words);
  const rows = students.map((student) => {
    const { name, score, marks } = student;
    const signs = marks.map((mark) =>
      make(
        "td",
        { "data-mark": mark },
        make("span", { role: "img", "aria-label": mark }, MARK_SIGNS[mark]),
      ),
    );
    return make(
      "tr",
      {},
      head(name || "(no name)", "row"),
      cell(`${score} of ${marks.length}`),
      ...signs,
      cell(noteOn(student, group), { class: "hint" }),
    );
  });
  const heads = ["Name", "Right", ...questions.map((_, index) => `${index + 1}`), "Note"].map(
    (words) => head(words),
  );
  return make("table", {}, make("thead", {}, make("tr", {}, ...heads)), make("tbody", {}, ...rows));
}

function mostMissed({ router }: Page, { questions, students }: Group): HTMLElement[] {
  const worst = questions
    .map((question, index) => ({
      ...question,
      title: `Question ${index + 1}`,
      missed: students.filter(({ marks }) => marks[index] !== "right").length,
      wrong: students.filter(({ marks }) => marks[index] === "wrong").length,
    }))
    .filter(({ missed }) => missed > 0)
    .sort((a, b) => b.wrong - a.wrong || b.missed - a.missed)
    .slice(0, 3);
  if (worst.length === 0) return [make("p", {}, "Nobody missed a question.")];
  const items = worst.map(({ title, missed, wrong, prompt }) =>
    make(
      "li",
      {},
      make(
        "strong",
        {},
        `${title}, missed by ${missed} of ${students.length}${missed > wrong ? ` (${missed - wrong} gave no answer)` : ""}. `,
      ),
      prompt,
    ),
  );
  const scenes = worst.map(({ title, scene, prompt, answer, working }) => ({
    title,
    scene,
    predict: prompt,
    try: "",
    point: `The answer: ${answer}. ${working}`,
  }));
  const goOver = () => {
    router.go(lessonAddress({ title: "Most missed", scenes }));
    byId("lesson-title").focus();
  };
  return [
    make("h4", {}, "Most missed"),
    make("ol", {}, ...items),
    button("Go over these with the class", goOver),
  ];
}

function groupNodes(page: Page, group: Group, openKey: OpenKey): HTMLElement[] {
  group.students.sort((a, b) => a.name.localeCompare(b.name));
  const title = assignmentWords(group);
  const saveCsv = () =>
    save(
      `marks-seed-${group.assignment.split("seed=")[1]}.csv`,
      new Blob([marksCsv(group)], { type: "text/csv" }),
    );
  return [
    make(
      "div",
      { class: "controls" },
      make("h3", {}, title),
      button("Key for these", () => openKey(group)),
      button("Save CSV", saveCsv),
    ),
    make(
      "div",
      { class: "scroller", tabindex: "0", role: "group", "aria-label": `Marks for ${title}` },
      table(group),
    ),
    ...mostMissed(page, group),
  ];
}

export function marking(page: Page, openKey: OpenKey): void {
  const codes = byId<HTMLTextAreaElement>("codes");
  let pause = 0;

  function markAll(unread: string[] = []): void {
    const problems = [...unread];
    const { faults = [], groups = [] } =
      unlessDeclined(
        () => ask(page, "class", codes.value),
        (why) => problems.push(why),
      ) ?? {};
    const marked = groups.reduce((sum, { students }) => sum + students.length, 0);
    const none =
      codes.value.trim() && faults.length + problems.length === 0
        ? "No codes were found. Each starts with CPR1-."
        : "";
    const summary =
      marked > 0
        ? `${marked} marked${faults.length > 0 ? ", and some could not be read:" : "."}`
        : none;
    byId("marking-status").replaceChildren(
      make("p", {}, summary),
      ...[...problems, ...faults].map((words) => make("p", { class: "warning" }, words)),
    );
    byId("marks").replaceChildren(...groups.flatMap((group) => groupNodes(page, group, openKey)));
    inTab.set("codes", codes.value);
  }

  async function addFiles(files: File[]): Promise<void> {
    const unread: string[] = [];
    for (const file of files) {
      try {
        const text = textOf(await bytesOf(file));
        codes.value += `${codes.value ? "\n" : ""}${text}`;
      } catch (error) {
        unread.push(refusalWords(nameOf(file), error));
      }
    }
    markAll(unread);
  }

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
  if (codes.value) markAll();
}
