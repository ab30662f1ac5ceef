/** A game's level, between its code and the level editor. The editor knows some letters, and the rest stay put. */
import { levelScene, rowsOf } from "../files/level-files";

const ROWS = /(\bROWS\s*=\s*\[\s*?\n?)((?:\s*(["']).*?\3\s*,?)+)(\s*\])/;
/** What the editor paints. */
const PAINTED = "#=<>PF12";

const rowsIn = (code: string) =>
  [...(ROWS.exec(code)?.[2] ?? "").matchAll(/(["'])(.*?)\1/g)].map(([, , row = ""]) => row);

/** Undefined if the code has no ROWS. */
export function sceneOfLevel(code: string): string | undefined {
  const rows = rowsIn(code).map((row) =>
    [...row].map((one) => (PAINTED.includes(one) ? one : " ")).join(""),
  );
  return rows.length > 0 ? levelScene("tiles", rows) : undefined;
}

/** Rows come and go at the top, so the old ones are matched from the bottom. */
export function withLevel(code: string, scene: string): string {
  const [old, painted] = [rowsIn(code), rowsOf(scene, rowsIn(code).join("").includes("P"))];
  const rows = painted.map((letters, row) =>
    letters.map((letter, column) => {
      const was = old[row + old.length - painted.length]?.[column] ?? " ";
      const same = { "#": "1", "=": "2" }[letter] === was;
      return same || (letter === " " && !PAINTED.includes(was)) ? was : letter;
    }),
  );
  return code.replace(ROWS, (_, opening: string, inside: string, quote: string) => {
    const indent = /^[ \t]*/.exec(inside)?.[0] || "    ";
    const lines = rows.map((row) => `${indent}${quote}${row.join("")}${quote},\n`).join("");
    return `${opening.trimEnd()}\n${lines}]`;
  });
}
