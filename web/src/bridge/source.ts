/** The core's C and the short versions, which web/scripts/core-source.ts reads at build time. */
import type { Listing } from "./frame";

export interface SourceFunction {
  name: string;
  file: string;
  firstLine: number;
  /** As plain C. A line that only records is null. */
  lines: (string | null)[];
  /** The step ids that it records. */
  ids: string[];
  /** The names of the other listed functions that it calls. */
  calls: string[];
}

export interface Source {
  functions: SourceFunction[];
  /** By step id. */
  expressions: Record<string, string>;
  /** By file name, such as rect.py. */
  snippets: Record<string, string>;
  /** The lines of each wrong test, by its mistake's id. */
  wrongTests: Record<string, string[]>;
}

declare const BUILT_SOURCE: Source;
export const SOURCE = BUILT_SOURCE;

/** The expression behind a step. */
export const codeOfStep = (id: string, _listing: Listing) => SOURCE.expressions[id] ?? "";
