/** What src/practice/ answers, by request. */
import { tn } from "../base/messages";
import type { Engine } from "../bridge/engine";
import type { Given, Refusal } from "../bridge/frame";
import type { Answer, Ruling } from "../worker/protocol";

export interface Topic {
  name: string;
  title: string;
  /** It has a function to write. */
  task: boolean;
  /** It has questions. */
  asks: boolean;
  /** The name of its kind of answer. */
  decision: string;
  answer: Answer;
  /** The scene that its task opens on, and the game in which its function can be played. */
  scene: string;
  game?: string;
}

/** A function's arguments, and the rulings that are right. */
export interface Call {
  shapes: Plain[];
  right: Ruling[];
}

let topics: Topic[] = [];

/** Asks once, and keeps them for `topicTitle`. */
export function topicsOf(engine: Engine): Topic[] {
  if (topics.length === 0) topics = ask(engine, "topics").topics;
  return topics;
}

export const topicNamed = (topic: string) => topics.find(({ name }) => name === topic);

export const topicTitle = (topic: string) => topicNamed(topic)?.title ?? topic;

/** A number, a shape or a map, as a student's function takes it. */
export type Plain =
  | number
  | (Partial<
      Record<
        | "x"
        | "y"
        | "w"
        | "h"
        | "r"
        | "x1"
        | "y1"
        | "x2"
        | "y2"
        | "dx"
        | "dy"
        | "mass"
        | "size"
        | "corner"
        | "cx"
        | "cy"
        | "turn",
        number
      >
    > & {
      rows?: number[][];
    });

export interface Question {
  topic: string;
  asking: "hit" | "value" | "touch" | "overlap";
  pictured: boolean;
  prompt: string;
  /** The names of the numbers that are asked for. None, for hit or miss. */
  parts: string[];
  answer: string;
  working: string;
  scene: string;
  solvedScene: string;
  /** The same two as the stage shows them. */
  stage: string;
  solvedStage: string;
  given: Given[];
  /** Of the squared paper that it needs, from (0, 0). */
  width: number;
  height: number;
  /** As SVG. The questions of a marked class have none. */
  picture?: string;
  solvedPicture?: string;
}

export interface Assignment {
  assignment: string;
  questions: Question[];
}

export interface Marks {
  marks: ("right" | "wrong" | "blank")[];
  score: number;
}

/** A code that was read, and how often that very code came. */
export interface Entry {
  name: string;
  line: number;
  copies: number;
}

export interface Group extends Assignment {
  students: (Marks & Entry)[];
}

export interface Solver extends Entry {
  tasks: string[];
}

export interface Worker extends Entry {
  /** As work-code.ts reads them. */
  work: number[];
}

export interface FoundCode {
  line: number;
  state: "read" | "damaged" | "stray" | "newer";
  /** Why it was not read, in sentences. */
  cause?: string;
}

export type Mistake = Record<
  "id" | "topic" | "name" | "found" | "guess" | "start" | "counterexample" | "hint" | "why" | "fix",
  string
>;

export interface Case extends Call {
  scene: string;
  large?: boolean;
}

export interface Finding {
  failed: number;
  /** Failed edge cases that do not stop it passing. */
  challenges: number;
  edgeCount: number;
  failedEdges: string[];
  mistake?: Mistake;
  smallest?: Case;
}

export interface Answers {
  questions: Assignment;
  topics: { topics: Topic[] };
  mark: Marks & { code: string };
  solved: { code: string };
  work: { code: string };
  class: { codes: FoundCode[]; groups: Group[]; solvers: Solver[]; workers: Worker[] };
  edge: { edge: boolean };
  paper: { hit: boolean; given: Given[]; picture?: string };
  mistakes: { mistakes: Mistake[] };
  wrong: Call & { ruling: Ruling };
  shapes: Call;
  cases: { cases: Case[] };
  judge: Finding;
  smaller: { cases: Case[] };
}

/** Its message is a whole sentence. */
export class Declined extends Error {}

export function ask<Name extends keyof Answers>(
  engine: Engine,
  name: Name,
  ...words: string[]
): Answers[Name] {
  const answer = engine.request([name, ...words].join(" ")) as Answers[Name] | Refusal;
  if ("error" in answer) throw new Declined(answer.error);
  return answer;
}

/** Undefined if C declines, and then `tell` hears why. */
export function unlessDeclined<T>(action: () => T, tell: (why: string) => void): T | undefined {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof Declined)) throw error;
    tell(error.message);
    return undefined;
  }
}

/** The keys of a link that name an assignment, as text. Empty if it has none. */
export function assignmentIn(keys: URLSearchParams): string {
  const given = ["topics", "count", "seed"].filter((key) => keys.has(key));
  return given.map((key) => `${key}=${keys.get(key)}`).join("&");
}

export function assignmentWords({ assignment, questions }: Assignment): string {
  const keys = new URLSearchParams(assignment);
  return tn(
    "{topics} · {count} question · seed {seed}",
    "{topics} · {count} questions · seed {seed}",
    {
      topics: (keys.get("topics") ?? "").split(",").map(topicTitle).join(", "),
      count: questions.length,
      seed: keys.get("seed") ?? "",
    },
  );
}

export const MARK_SIGNS = { right: "✓", wrong: "✕", blank: "–" };
export const freshSeed = () => 1 + Math.floor(Math.random() * 9999);
