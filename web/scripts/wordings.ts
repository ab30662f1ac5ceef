/** Every step that the C records needs a wording row, or the Steps tab has nothing to say for it. */
import type { SourceFile } from "./source-files";

const RECORDED = /\b(?:CHECK|GUARD|ASK|VALUE|DECIMAL|WHEN|NOTE|PASS|PASS_OF)\(\s*"([^"]+)"/g;
const TABLE = /\bWording \w+\[\] = \{.*?\};$/gms;

export function checkWordings(files: SourceFile[]): void {
  const tables = files.flatMap(({ text }) => text.match(TABLE) ?? []).join("");
  const worded = new Set([...tables.matchAll(/\{\s*"([^"]+)",/g)].map(([, id]) => id));
  const faults = files.flatMap(({ path, text }) =>
    [...text.matchAll(RECORDED)]
      .filter(([, id]) => !worded.has(id))
      .map(([, id]) => `${path}: the step "${id}" has no row in any Wording table`),
  );
  if (faults.length > 0) throw new Error(faults.join("\n"));
}
