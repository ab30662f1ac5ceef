/** The code on show in each language, which web/scripts/core-source.ts reads at build time. */
import { withComments } from "../base/comments";
import { CATALOGUE_TEXT } from "../base/language";
import { translated } from "../base/messages";
import type { Listing } from "./frame";

/** Ties a line to a step. */
export interface Mark {
  id: string;
  /** Among its function's lines, from 0. */
  line: number;
  expression: string;
  /** What the line gives a value to. One that asks a question has none. */
  name?: string;
}

export interface SourceFunction {
  name: string;
  /** Only for C. */
  place?: { file: string; line: number };
  /** A line of C that only records is null. */
  lines: (string | null)[];
  marks: Mark[];
  /** The names of the other listed functions and classes that it uses. */
  calls: string[];
  /** It has no step, but is shown when nothing else on show calls all that it calls. */
  leads: boolean;
}

export interface Code {
  functions: SourceFunction[];
  /** The lines of each wrong test, by its mistake's id. */
  wrongTests: Record<string, string[]>;
}

export type Source = Record<Listing, Code>;

declare const BUILT_SOURCE: Source;
export const SOURCE = BUILT_SOURCE;

for (const [listing, { functions, wrongTests }] of CATALOGUE_TEXT ? Object.entries(SOURCE) : []) {
  const said = (lines: SourceFunction["lines"]) =>
    withComments(lines, listing === "python", translated);
  for (const one of functions) one.lines = said(one.lines);
  for (const [id, lines] of Object.entries(wrongTests))
    wrongTests[id] = said(lines).flatMap((line) => line?.split("\n") ?? []);
}

const expressionsIn = ({ functions }: Code) =>
  new Map(functions.flatMap(({ marks }) => marks.map(({ id, expression }) => [id, expression])));

const EXPRESSIONS = {
  c: expressionsIn(SOURCE.c),
  js: expressionsIn(SOURCE.js),
  python: expressionsIn(SOURCE.python),
};

/** The expression behind a step. */
export const codeOfStep = (id: string, listing: Listing) => EXPRESSIONS[listing].get(id) ?? "";
