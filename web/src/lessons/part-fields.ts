/** The fields in which a teacher gives a scene of their own a question and a goal. */
import { make, setHidden, setText } from "../base/dom";
import { t } from "../base/messages";
import { LONGEST_CAPTION, type Slide } from "./format";
import type { Ask, Parts } from "./parts";

const WRONG_ROWS = 3;

const GOALS = new Map([
  ["hit", t("Make them collide.")],
  ["miss", t("Make them miss.")],
  ["hit; edge", t("Make them only just touch.")],
  ["miss; edge", t("Make them miss by a single pixel.")],
]);

const labelled = (words: string, ...fields: HTMLElement[]) =>
  make("label", {}, make("span", {}, words), ...fields);

function textField(value: string | number | undefined, attributes = {}): HTMLTextAreaElement {
  return make(
    "textarea",
    { rows: "1", maxlength: `${LONGEST_CAPTION}`, ...attributes },
    `${value ?? ""}`,
  );
}

function menuOf(choices: Iterable<[string, string]>, chosen: string): HTMLSelectElement {
  const options = [...choices].map(([value, words]) => make("option", { value }, words));
  return Object.assign(make("select", {}, ...options), { value: chosen });
}

/** An answer that is a number is typed by the student. */
const answerIn = ({ value }: HTMLTextAreaElement) =>
  /^\s*-?\d+(\.\d+)?\s*$/.test(value) ? Number(value) : value.trim();

function questionFields({ ask }: Slide, change: (ask?: Ask) => void): HTMLElement {
  const own = typeof ask === "object" ? ask : undefined;
  const kinds = { "": t("None"), verdict: t("Hit or miss?"), own: t("Answers of your own") };
  const kind = menuOf(Object.entries(kinds), own ? "own" : ask ? "verdict" : "");
  const right = textField(own?.right, { placeholder: t("A number to type, or words to choose") });
  const rows = Array.from({ length: Math.max(WRONG_ROWS, own?.wrong.length ?? 0) }, (_, at) => {
    const [answer, reply] = own?.wrong[at] ?? [];
    const label = t("Your reply to it");
    return [
      textField(answer),
      textField(reply, { placeholder: label, "aria-label": label }),
    ] as const;
  });
  const answers = make(
    "div",
    {},
    labelled(t("Right"), right),
    ...rows.map((row) => labelled(t("Wrong"), ...row)),
  );
  const node = make("div", {}, labelled(t("Question"), kind), answers);
  setHidden(answers, !own);
  node.oninput = () => {
    setHidden(answers, kind.value !== "own");
    const filled = rows.filter((row) => row.some(({ value }) => value.trim()));
    const wrong = filled.map(([answer, reply]): [string | number, string] => [
      answerIn(answer),
      reply.value,
    ]);
    if (kind.value === "own") change({ words: own?.words, right: answerIn(right), wrong });
    else change(kind.value ? "verdict" : undefined);
  };
  return node;
}

function goalFields(
  { goal }: Slide,
  change: (parts: Parts) => void,
  isMet: (when: string) => boolean,
): HTMLElement {
  // A scene that was copied from a built-in lesson keeps its own goal on the list.
  const goals = new Map([["", t("None")], ...GOALS]);
  if (goal && !goals.has(goal.when)) goals.set(goal.when, goal.words ?? goal.when);
  const menu = menuOf(goals, goal?.when ?? "");
  const hint = textField(goal?.hint);
  const hintRow = labelled(t("Hint"), hint);
  const warning = make("p", { class: "warning", role: "status" });
  const node = make("div", {}, labelled(t("Goal"), menu), hintRow, warning);
  function show(): void {
    setHidden(hintRow, !menu.value);
    const met = GOALS.has(menu.value) && isMet(menu.value);
    setText(warning, met ? t("This scene meets that goal before anything is moved.") : "");
  }
  node.oninput = () => {
    const when = menu.value;
    const words = when === goal?.when ? goal.words : goals.get(when);
    change({ goal: when ? { when, words, hint: hint.value } : undefined });
    show();
  };
  show();
  return node;
}

export function partFields(
  slide: Slide,
  change: (parts: Parts) => void,
  isMet: (when: string) => boolean,
): HTMLElement {
  const fold = make(
    "details",
    {},
    make("summary", {}, t("For students on their own devices")),
    questionFields(slide, (ask) => change({ ask })),
    goalFields(slide, change, isMet),
  );
  fold.open = Boolean(slide.ask || slide.goal);
  return fold;
}
