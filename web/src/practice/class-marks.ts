/** Marking hand-ins together, and tracing what could not be marked back to its file or row. */
import { t } from "../base/messages";
import type { Engine } from "../bridge/engine";
import { type HandIn, isWebPage } from "./hand-ins";
import { ask, type Entry, type FoundCode, type Group } from "./requests";
import { rowNames, rowsWithoutCode } from "./row-names";
import { type Handed, readHanded, shortHash } from "./work-code";

/** Work that has no marks. */
export interface Unmarked {
  /** Its row's name, or else its file's. */
  name: string;
  /** Where it is and what is wrong, in sentences. */
  words: string;
}

export interface ClassMarks {
  groups: Group[];
  /** Each hand-in. An older code for tasks is one that has nothing else. */
  workers: (Entry & Handed)[];
  unmarked: Unmarked[];
  /** Says where a line of a group's student is. */
  placeOf(line: number): string;
}

/** `codes` are this hand-in's, with its own line numbers. */
function unmarkedIn({ file, text, refusal }: HandIn, codes: FoundCode[]): Unmarked[] {
  if (file && codes.length === 0)
    return [{ name: file, words: refusal ?? t("“{file}” holds no code.", { file }) }];
  const faults = new Map<number, string>();
  for (const { line, cause } of codes) {
    if (cause && !faults.has(line)) faults.set(line, cause);
  }
  const codeLines = codes.map(({ line }) => line);
  const bare = rowsWithoutCode(text, codeLines);
  for (const line of bare) faults.set(line, t("This row has no code."));
  if (faults.size === 0) return [];
  const namesOn = rowNames(text);
  // In one student's file, the words beside the code are a greeting and not a name.
  const isList = !file || bare.length > 0 || (codes.length > 1 && !isWebPage(file));
  return [...faults]
    .sort(([a], [b]) => a - b)
    .map(([line, cause]) => {
      const { headed, guessed } = namesOn(line);
      const name = headed || (isList ? guessed : "");
      if (!name && file && !isList)
        return { name: file, words: t("“{file}”: {cause}", { file, cause }) };
      const place = file ? t("“{file}”, line {line}", { file, line }) : t("Line {line}", { line });
      return {
        name: name || file,
        words: name
          ? t("{place}, “{name}”: {cause}", { place, name, cause })
          : t("{place}: {cause}", { place, cause }),
      };
    });
}

/** Throws Declined if there is too much to mark. */
export function markClass(engine: Engine, handIns: HandIn[]): ClassMarks {
  // The full stop keeps a code that is cut short from running on into the next file.
  const { codes, groups, solvers, workers } = ask(
    engine,
    "class",
    handIns.map(({ text }) => text).join(".\n"),
  );
  let lines = 0;
  const spans = handIns.map((handIn) => {
    const before = lines;
    lines += handIn.text.split("\n").length;
    return { handIn, before, last: lines };
  });
  return {
    groups,
    workers: [
      ...solvers.map((one) => ({
        ...one,
        ...readHanded([]),
        tasksSolved: one.tasks.map(shortHash),
      })),
      ...workers.map((one) => ({ ...one, ...readHanded(one.work) })),
    ],
    unmarked: spans.flatMap(({ handIn, before, last }) =>
      unmarkedIn(
        handIn,
        codes
          .filter(({ line }) => line > before && line <= last)
          .map((code) => ({ ...code, line: code.line - before })),
      ),
    ),
    placeOf(line) {
      const span = spans.find(({ last }) => line <= last);
      const [file, own] = [span?.handIn.file, line - (span?.before ?? 0)];
      return file ? t("{file}, line {line}", { file, line: own }) : t("line {line}", { line: own });
    },
  };
}
