/** The C that the Code tab shows must compile, and answer as the core does. */
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { modules } from "../modules.mjs";
import { CASES, collide, path, seededDice } from "../support.mjs";

const ANSWER = /^(?:BODY|SHOWN) (bool|int\d+_t|collide_\w+|journey) \w+\(([^)]*\*trace)\)/m;

const PLAIN = /^(bool|int)|nearness|side/;

/** Puts the text shown after the core's own. A traced test then runs both, and answers as the shown one does. */
function besideOriginal(file, { name, place: { line: firstLine }, lines }, names) {
  const called = new RegExp(`\\b(${names.join("|")})\\(`, "g");
  const shown = lines.join("\n").replace(called, "shown_$1(");
  const span = file.slice(firstLine - 1, firstLine - 1 + lines.length).join("\n");
  const [head, type, parameters] = ANSWER.exec(span) ?? [];
  let text = `${span}\n${shown}`;
  if (head) {
    const all = parameters.match(/\w+(?=,|$)/g);
    text = `${span.replace(`${name}(`, `core_${name}(`)}\n${shown}\n${head} {
      ${type} answer = core_${name}(${all}), shown = shown_${name}(${all.slice(0, -1)});
      ${PLAIN.test(type) ? `if (answer != shown) fputs("${name} differs\\n", stderr);` : ""}
      return shown; }`;
  }
  file.splice(
    firstLine - 1,
    lines.length,
    text.replace(/^(?=\w[^\n(]*shown_)(?!static)/m, "static "),
  );
}

function seededScenes() {
  const roll = seededDice(15);
  const numbers = (count) => Array.from({ length: count }, () => roll(12)).join();
  return Array.from({ length: 300 }, () => [
    `rect?a=${numbers(4)}&b=${numbers(4)}`,
    `circle?a=${numbers(3)}&b=${numbers(3)}`,
    `line?a=${numbers(4)}&b=${numbers(4)}`,
    `mixed?a=circle,${numbers(3)}&b=rect,${numbers(4)}`,
    `mixed?a=circle,${numbers(3)}&b=line,${numbers(4)}`,
    `mixed?a=capsule,${numbers(5)}&b=outline,${numbers(6)}`,
    ...["flip", "push", "sweep"].map(
      (method) =>
        `bounce?a=circle,${numbers(2)},2&a.speed=${numbers(2)}&b=line,${numbers(4)}&method=${method}`,
    ),
    `tiles?a=${numbers(2)},3,3&a.speed=${numbers(2)}&map=0001.0200.1111&tile=5&method=${roll(2) ? "both" : "axes"}&drop=${roll(2)}&lift=${numbers(4)}&lift.speed=0,-2`,
    `polygon?a=${numbers(6)}&b=${numbers(8)}`,
    `bullet?a=${numbers(4)}&b=rect,${numbers(4)}&frames=3`,
    `bullet?a=${numbers(4)}&b=circle,${numbers(3)}&frames=3`,
  ]).flat();
}

test("the C on show compiles, and gives the core's answers", async () => {
  test.slow();
  const { functions } = (await modules("scripts/core-source")).readSource().c;
  const folder = test.info().outputPath("src");
  cpSync(path("src"), folder, { recursive: true });
  const files = readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`);
  for (const file of files.filter((name) => /\.[ch]$/.test(name))) {
    const here = (one) => file.endsWith(`/${one.place.file}`);
    const names = functions.filter((one) => here(one) || one.place.file.endsWith(".h"));
    const lines = readFileSync(file, "utf8").split("\n");
    const defines = ({ name }) => RegExp(`^\\w.*\\b${name}\\(`, "m").test(lines.join("\n"));
    const own = functions.filter((one) => here(one) && defines(one));
    for (const one of own.sort((a, b) => b.place.line - a.place.line))
      besideOriginal(
        lines,
        one,
        names.map(({ name }) => name),
      );
    writeFileSync(file, lines.join("\n"));
  }
  const sources = files.filter((file) => /\.c$/.test(file) && !file.startsWith(`${folder}/sdl/`));
  const flags = ["-std=c11", "-Werror=implicit-function-declaration", "-include", "stdio.h"];
  const lists = ["-DUNPLACED_MODES=", "-DEACH_TOPIC=X(1)"];
  const program = test.info().outputPath("collide");
  execFileSync("cc", [...flags, ...lists, `-I${folder}`, ...sources, "-lm", "-o", program]);

  const cases = CASES.filter(({ refused }) => !refused).map(({ scene }) => scene);
  const input = [...cases, ...seededScenes(), "pixel", "walk", "crowd"].join("\n");
  const { status, stderr, stdout } = spawnSync(program, [], {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  expect(status, stderr).toBe(0);
  expect(stdout === collide([], input).stdout, "the same frames").toBe(true);
  expect([...new Set(stderr.match(/\w+ differs/g))]).toEqual([]);
});
