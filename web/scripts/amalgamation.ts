/** collide.c: all of src/core/ as one file, to go beside collide.h. */

import { readdirSync, readFileSync } from "node:fs";
import { VERSION } from "./version";

/** They are written to be included once for each kernel, so they have no guard. */
const REPEATED = ["kernel_loops.h", "kernel_notes.h"];
const DEFINED =
  /^(?:static|BODY|SHOWN|TUNED)\b[^=(;]*?(\w+)(?:\(|\[| =)|^} (\w+);|^typedef [^{]*?(\w+);/gm;

const read = (file: string) => readFileSync(`src/core/${file}`, "utf8");

/** The names that a file keeps to itself. */
function privateNames(text: string): string[] {
  const constants = [...text.matchAll(/^enum \{([^}]*)\}/gm)].flatMap(
    ([, list]) => list?.match(/\b[A-Z_]+(?= =|,|\s*$)/g) ?? [],
  );
  return [
    ...new Set([
      ...[...text.matchAll(DEFINED)].flatMap((found) => found.slice(1).filter(Boolean)),
      ...constants,
    ]),
  ];
}

export function collideC(): string {
  const included = new Set(["collide.h"]);
  const headers: string[] = [];
  function withoutIncludes(text: string): string {
    return text.replace(/^#include "(.+)"\n/gm, (_, file) => {
      if (REPEATED.includes(file)) return withoutIncludes(read(file));
      if (included.has(file)) return "";
      included.add(file);
      headers.push(`/* ======== ${file} ======== */\n${withoutIncludes(read(file))}`);
      return "";
    });
  }
  const sources = readdirSync("src/core")
    .filter((file) => file.endsWith(".c"))
    .sort()
    .map((file) => ({ file, text: withoutIncludes(read(file)) }));

  // Where two files have a private name in common, the later one's gets that file's name in front.
  const seen = new Set(headers.flatMap(privateNames));
  const bodies = sources.map(({ file, text }) => {
    const names = privateNames(text);
    const clashing = names.filter((name) => seen.has(name));
    for (const name of names) seen.add(name);
    const macros = [...text.matchAll(/^#define (\w+)/gm)].map(([, name]) => name);
    return [
      `/* ======== ${file} ======== */\n`,
      ...clashing.map((name) => `#define ${name} ${file.slice(0, -2)}_${name}\n`),
      text,
      ...[...clashing, ...macros].map((name) => `#undef ${name}\n`),
    ].join("");
  });
  const head = `/* collide.c ${VERSION}: exact 2D collision tests, in C11. From Collision Playground, MIT licence.
 * Compile it with your game, and include collide.h. It is made from src/core/ by \`make dist\`. */
#include "collide.h"

/* A member that an initialiser leaves out is meant to be zero. */
#if defined(__GNUC__)
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
#endif
`;
  return [head, ...headers, ...bodies].join("\n");
}
