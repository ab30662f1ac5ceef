/** What a scene gives a student to do: a question, a goal, and more for the quick. */
import { t } from "../base/messages";
import { Refused } from "../base/refused";
import type { Members } from "../files/document";

/** A hand-in has room to say which of this many wrong answers was given. */
export const MOST_WRONG = 5;

/** If `right` is a number, the student types one. Otherwise the answers are offered as choices. */
export interface Question {
  /** In place of the scene's Predict caption, which a class discusses aloud. */
  words?: string;
  right: string | number;
  wrong: [answer: string | number, reply: string][];
}

/** "verdict" asks whether the shapes collide, and the scene knows the answer. */
export type Ask = Question | "verdict";

export interface Goal {
  /** Conditions, as goals.ts reads them. */
  when: string;
  /** In place of the scene's Try caption. */
  words?: string;
  hint?: string;
  /** Values that meet it, for the teacher's key. */
  example?: string;
}

/** A harder goal, a task of Write it, a wrong test of Break it, or a starter of Make. */
export type Quick = Partial<Goal & Record<"write" | "break" | "make", string>>;

export interface Parts {
  ask?: Ask;
  goal?: Goal;
  quick?: Quick;
}

/** Checks a text's type and length. `member` names it in the refusal. */
type ReadText = (value: unknown, member: string) => string;

function textsIn<Name extends string>(saved: unknown, names: Name[], text: ReadText) {
  const given = names.map((name) => [name, text((saved as Members)[name], name)]);
  return Object.fromEntries(given.filter(([, words]) => words)) as Partial<Record<Name, string>>;
}

function readQuestion(saved: unknown, text: ReadText, number: number): Question {
  const { right, wrong = [] } = saved as Members;
  const answer = (value: unknown) => (typeof value === "number" ? value : text(value, "ask"));
  if (!Array.isArray(wrong) || wrong.length > MOST_WRONG || !wrong.every(Array.isArray))
    throw new Refused(
      t(
        "It is damaged: the wrong answers of scene {number} must be a list of at most five, each with its reply.",
        { number },
      ),
    );
  return {
    ...textsIn(saved, ["words"], text),
    right: answer(right),
    wrong: wrong.map(([one, reply]) => [answer(one), text(reply, "ask")]),
  };
}

export function readParts({ ask, goal, quick }: Members, text: ReadText, number: number): Parts {
  const parts: Parts = {};
  if (ask) parts.ask = ask === "verdict" ? ask : readQuestion(ask, text, number);
  const { when, ...rest } = textsIn(goal ?? {}, ["when", "words", "hint", "example"], text);
  if (when) parts.goal = { when, ...rest };
  if (quick)
    parts.quick = textsIn(
      quick,
      ["when", "words", "hint", "example", "write", "break", "make"],
      text,
    );
  return parts;
}

/** Rewrites, in place, all that a student reads. */
export function rewordParts({ ask, goal, quick }: Parts, say: (english: string) => string): void {
  const question = ask === "verdict" ? undefined : ask;
  const answer = (one: string | number) => (typeof one === "string" ? say(one) : one);
  for (const part of [question, goal, quick]) if (part?.words) part.words = say(part.words);
  for (const part of [goal, quick]) if (part?.hint) part.hint = say(part.hint);
  if (!question) return;
  question.right = answer(question.right);
  question.wrong = question.wrong.map(([one, reply]) => [answer(one), say(reply)]);
}

/** Undefined if there is none, or if a teacher has not yet given it a right answer. */
export function questionOf({ ask }: Parts, hit: boolean): Question | undefined {
  if (ask !== "verdict") return ask?.right === "" ? undefined : ask;
  const [right, other] = hit ? [t("Hit"), t("Miss")] : [t("Miss"), t("Hit")];
  return { right, wrong: [[other, ""]] };
}

/** In alphabetical order, which does not tell which is right. None, if a number is to be typed. */
export function choicesOf({ right, wrong }: Question): string[] {
  if (typeof right === "number") return [];
  const all = new Set([right, ...wrong.map(([one]) => String(one))].filter(Boolean));
  return [...all].sort((a, b) => a.localeCompare(b, undefined, { numeric: true }));
}
