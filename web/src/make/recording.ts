/** A game's collision calls, from its worker or from a file. Neither is trusted. docs/formats.md describes them. */
import { t } from "../base/messages";
import { Refused } from "../base/refused";
import type { Members } from "../files/document";
import type { GameText } from "../worker/protocol";

export const MOST_FRAMES = 600;
const MOST_CALLS = 40;
const MOST_SHAPES = 64;

export interface Shape {
  kind: string;
  numbers: number[];
  /** A level's or a mask's rows of digits, joined by dots. */
  grid: string;
}

export interface Call {
  /** As Python spells it, and as the game did. */
  name: string;
  called: string;
  line: number;
  /** If it is not the game's main one. */
  file: string;
  /** What it asks about, and what is near among the things. */
  shapes: Shape[];
  others: Shape[];
  /** How many things it was given, besides levels; and how many it returned. */
  count: number;
  found: number;
  hit: boolean;
  move: number[];
  ray: number[];
  answer: number[];
}

export interface Moment {
  number: number;
  calls: Call[];
  more: number;
  /** Only in Make. The marks are this frame's, after those that still show from earlier ones. */
  picture?: { size: [w: number, h: number]; marks: number[][]; texts: GameText[] };
}

export interface Recording {
  language: "js" | "python";
  code: string;
  moments: Moment[];
  error: string;
  line: number;
}

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const numberOf = (value: unknown) =>
  typeof value === "number" && Number.isFinite(value) ? value : 0;
const numbersOf = (value: unknown) => listOf(value).slice(0, 512).map(numberOf);
const textOf = (value: unknown, longest: number) =>
  typeof value === "string" ? value.slice(0, longest) : "";

const FEWEST_NUMBERS = new Map(
  Object.entries({
    point: 2,
    circle: 3,
    rect: 4,
    line: 4,
    capsule: 5,
    outline: 2,
    pixel: 2,
    level: 1,
  }),
);

/** `gridOf` gives the text that a shape's last value stands for. */
export function readCalls(saved: unknown, gridOf: (value: unknown) => unknown): Call[] {
  function shapesOf(value: unknown): Shape[] {
    return listOf(value)
      .slice(0, MOST_SHAPES)
      .flatMap((one) => {
        const [kind, ...rest] = listOf(one);
        const grid = kind === "level" || kind === "pixel" ? gridOf(rest.pop()) : "";
        const fewest = FEWEST_NUMBERS.get(kind as string);
        const sound = typeof grid === "string" && /^[0-4.]*$/.test(grid);
        return sound && fewest && rest.length >= fewest
          ? { kind: String(kind), numbers: numbersOf(rest), grid }
          : [];
      });
  }
  return listOf(saved)
    .slice(0, MOST_CALLS)
    .map((one) => {
      const call = (one ?? {}) as Members;
      const called = textOf(call.name, 30).replace(/\W/g, "");
      return {
        called,
        name: called.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`),
        line: Math.trunc(numberOf(call.line)),
        file: textOf(call.file, 40),
        shapes: shapesOf(call.shapes),
        others: shapesOf(call.others),
        count: numberOf(call.count),
        found: numberOf(call.found),
        hit: call.hit === true,
        move: numbersOf(call.move),
        ray: numbersOf(call.ray),
        answer: numbersOf(call.answer),
      };
    });
}

export function readRecording({ frames, grids, language, code, error, line }: Members): Recording {
  if (!Array.isArray(frames) || frames.length === 0)
    throw new Refused(t("It is damaged: its frames are missing."));
  if (frames.length > MOST_FRAMES) throw new Refused(t("It passes the limit of 600 frames."));
  if (frames.some((frame) => listOf(frame?.calls).length > MOST_CALLS))
    throw new Refused(t("It passes the limit of 40 calls in a frame."));
  return {
    language: language === "js" ? "js" : "python",
    code: textOf(code, 100_000),
    error: textOf(error, 200),
    line: Math.trunc(numberOf(line)),
    moments: frames.map((frame) => ({
      number: numberOf(frame?.number),
      more: numberOf(frame?.more),
      calls: readCalls(frame?.calls, (place) => listOf(grids)[numberOf(place)]),
    })),
  };
}

/** What is worth going back to. For sight that is seeing, and for all else a hit. */
export function isNotable({ name, hit, answer }: Call): boolean {
  return name === "move_on_tiles" ? answer.slice(0, 3).includes(1) : hit !== (name === "can_see");
}

/** The moments at which something notable begins, or a body lands. */
export function beginnings(moments: Moment[]): number[] {
  const keysOf = (moment?: Moment) =>
    (moment?.calls ?? [])
      .filter((call) => isNotable(call) || (call.name === "move_on_tiles" && call.answer[4]))
      .map(
        (call) =>
          `${call.line} ${call.name} ${call.name === "move_on_tiles" ? isNotable(call) : ""}`,
      );
  return moments.flatMap((moment, at) => {
    const before = keysOf(moments[at - 1]);
    return keysOf(moment).some((key) => !before.includes(key)) ? at : [];
  });
}
