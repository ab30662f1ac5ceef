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

/** A student's code, once it is loaded. */
export interface Student {
  call(json: string): Halt | { value: unknown; shown: string };
  unknown?: () => Unknown | undefined;
}
