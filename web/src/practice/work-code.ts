/** A hand-in, as the digits from 0 to 31 that a CPR3 code carries. docs/formats.md describes them. */
import type { SceneWork } from "../kept/lesson-work";
import { hashOf } from "../lessons/format";
import type { Marks } from "./requests";

const LONGEST = 820;
const [FIRST, FURTHER] = [0, 1];
/** A record's first digit is its list's place here. A lesson's comes after them. */
const LISTS = ["tasksTried", "tasksSolved", "testsTried", "testsBroken"] as const;
const LESSON = LISTS.length;
const MARKS = ["blank", "right", "wrong"] as const;

export interface HandedLesson {
  id: string;
  stopped: number;
  scenes: SceneWork[];
  quiz: Marks["marks"];
}

/** The lists hold each name's `shortHash`. */
export interface Handed extends Record<(typeof LISTS)[number], number[]> {
  lessons: HandedLesson[];
  /** It continues another code, for which there was too much. */
  further?: boolean;
}

export const shortHash = (name: string) => hashOf(name) % 32 ** 3;

const digitsOf = (number: number, count: number) =>
  Array.from({ length: count }, (_, at) => (number >> (5 * (count - 1 - at))) & 31);

function lessonDigits({ id, stopped, scenes, quiz }: HandedLesson): number[] {
  return [
    LESSON,
    ...digitsOf(Number.parseInt(id, 32), 4),
    ...digitsOf(stopped, 2),
    ...digitsOf(scenes.length, 2),
    quiz.reduce((sum, mark, at) => sum + MARKS.indexOf(mark) * 3 ** at, 0),
    ...scenes.flatMap(({ said, goal, quick }) => [said, (goal & 7) + (quick ? 8 : 0)]),
  ];
}

/** One list of digits for each code. It takes many long lessons to need a second. */
export function writeHanded(handed: Handed): number[][] {
  const records = [
    ...LISTS.flatMap((list, kind) => handed[list].map((hash) => [kind, ...digitsOf(hash, 3)])),
    ...handed.lessons.map(lessonDigits),
  ];
  let code = [FIRST];
  const codes = [code];
  for (const record of records) {
    if (code.length + record.length > LONGEST) {
      code = [FURTHER];
      codes.push(code);
    }
    code.push(...record);
  }
  return codes;
}

/** It stops at a record that it does not know, or that is cut short, and keeps those before it. */
export function readHanded(digits: number[]): Handed {
  const rest = digits.slice(1);
  const take = (count: number) => rest.splice(0, count).reduce((sum, one) => sum * 32 + one, 0);
  const handed: Handed = {
    tasksTried: [],
    tasksSolved: [],
    testsTried: [],
    testsBroken: [],
    lessons: [],
    further: digits[0] === FURTHER,
  };
  while (rest.length >= 4) {
    const kind = take(1);
    const list = LISTS[kind];
    if (list) {
      handed[list].push(take(3));
      continue;
    }
    const [id, stopped, count, marks] = [take(4), take(2), take(2), take(1)];
    if (kind !== LESSON || count === 0 || rest.length < 2 * count) break;
    const scenes = Array.from({ length: count }, () => {
      const [said, done] = [take(1), take(1)];
      return { said, goal: done & 7, quick: (done >> 3) & 1 };
    });
    const quiz = [1, 3, 9].map((worth) => MARKS[Math.floor(marks / worth) % 3] ?? "blank");
    handed.lessons.push({ id: id.toString(32), stopped, scenes, quiz });
  }
  return handed;
}
