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
