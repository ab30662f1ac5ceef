/** What the page and the worker say to each other. The worker has no words of its own. */

/** A choice's index, or the numbers. */
export type Ruling = number[];

/** What a function must return. src/explain/decision.c describes each kind. */
export interface Answer {
  /** One of these, or else a number for each of the parts. */
  choices: { value: boolean | string; title: string }[];
  parts: string[];
  tolerance: number;
}

/** A function that was passed in another task, and the code that holds it. */
export type Earlier = [name: string, code: string];

export interface Setup {
  /** Of the function. */
  name: string;
  answer: Answer;
  earlier: Earlier[];
}

export interface PythonParts {
  loader: string;
  wasm: Uint8Array;
  /** The text of each module in python/, by its name. */
  modules: Record<string, string>;
}

export interface Job {
  /** Each is a JSON list of arguments. */
  calls: string[];
  /** No call is begun after this many milliseconds. */
  budget: number;
  /** Only with the first job. */
  python?: PythonParts & { code: string };
}

/** What is wrong with a line that Python cannot read. */
export type SlipName =
  | "unindented"
  | "overindented"
  | "dedent"
  | "tabs"
  | "outside"
  | "elseIf"
  | "elseCondition"
  | "match"
  | "star"
  | "logic"
  | "equals"
  | "increment"
  | "javascript"
  | "comment"
  | "quotes"
  | "print"
  | "colon"
  | "unclosed"
  | "unopened"
  | "unfinished";

export interface Slip {
  name: SlipName;
  line: number;
}

/** Why the worker gave up. Only `ours` is no fault of the student's. */
export type Halt =
  | { missing: string }
  | { returned: string }
  | { threw: string; stack?: string }
  | { traceback: string; slip?: Slip }
  | { ours: string };

/** A field that it read, but that the shapes do not have, and those that they do. */
export type Unknown = [name: string, known: string[]];

/** `line` is null where the rest was cut. `call` is -1 outside the function. */
export interface Printed {
  line: string | null;
  call: number;
}

/** Null when the student's code begins, a ruling after each call, and then the end. */
export type Report = Ruling | Printed | null | { halt?: Halt; unknown?: Unknown };

/** A key by its `code` and its `key`, as the browser names them; or the pointer, in the game's pixels. */
export type GameEvent =
  | { type: "keydown" | "keyup"; code: string; key: string }
  | { type: "down" | "up" | "move"; x: number; y: number; button: number };

export interface GameSprite {
  name: string;
  w: number;
  h: number;
  rgba: Uint8Array | Uint8ClampedArray;
}

export interface GameSetup {
  sprites: GameSprite[];
  python?: PythonParts & { code: string; library: string };
}

/** Words, x, y, their size, colour and alpha, and the shares of their width and height that lie before x and y. */
export type GameText = [string, number, number, number, number, number, number, number];

/** One frame of a game. src/draw/game_marks.h describes the marks. */
export interface GameFrame {
  size: [w: number, h: number];
  marks: number[];
  texts: GameText[];
  /** It has covered all that earlier frames drew. */
  fresh: boolean;
  /** As in a recording. */
  calls: unknown[];
  more: number;
  halt?: Halt;
}

export type Play = (events: GameEvent[]) => Promise<GameFrame> | GameFrame;

/** Null when the student's code begins. */
export type GameReport = GameFrame | Printed | null;

export const MOST_MARKS = 5000;
export const MOST_TEXTS = 200;
export const LARGEST_SCREEN = 2048;

/** A student's code, once it is loaded. */
export interface Student {
  call(json: string): Halt | { value: unknown; shown: string };
  unknown?: () => Unknown | undefined;
}
