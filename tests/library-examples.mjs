/**
 * usage: library-examples.mjs. Runs the docs' Python, JavaScript and npm examples on what is in
 * dist/, outside this folder. Each must print what the comments after its prints say.
 */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  copyFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";

const guide = readFileSync("docs/library.md", "utf8");
const [, VERSION] = /COLLIDE_VERSION "(.+)"/.exec(readFileSync("src/core/collide.h"));
const cwd = mkdtempSync(`${tmpdir()}/a game `);
const run = (...command) =>
  execFileSync(resolve("web/scripts/tool.sh"), command, {
    cwd,
    encoding: "utf8",
    env: { ...process.env, FORCE_COLOR: "0", PYGAME_HIDE_SUPPORT_PROMPT: "1" },
  });

/** Each example of that language runs in a scope of its own, which `wrap` gives it. */
function check(doc, fence, file, tool, wrap = (examples) => examples.join("")) {
  const examples = [...doc.matchAll(RegExp(`^\`\`\`${fence}\n(.*?)^\`\`\``, "gms"))].map(
    (one) => one[1],
  );
  const wanted = [...examples.join("").matchAll(/(?:print|console\.log)\(.* (?:#|\/\/) (.*)/g)];
  writeFileSync(`${cwd}/${file}`, wrap(examples));
  const printed = run(tool, file).trimEnd().split("\n");
  assert.ok(wanted.length > 0);
  assert.deepEqual(
    printed,
    wanted.map(([, line]) => line),
  );
}

try {
  const games = readFileSync("docs/games.md", "utf8");
  const library = readFileSync("dist/collide.js", "utf8");
  copyFileSync("dist/collide.py", `${cwd}/collide.py`);
  copyFileSync("tests/levels/two-layers.tmx", `${cwd}/two-layers.tmx`);
  check(
    games,
    "python",
    "game.py",
    "pygame",
    (examples) =>
      `import collide\nfor code in ${JSON.stringify(examples)}: exec(code, {"collide": collide})`,
  );
  check(
    games,
    "js",
    "sketch.cjs",
    "node",
    (examples) =>
      `${library}\nconst text = require("fs").readFileSync("two-layers.tmx", "utf8");\n{${examples.join("}{")}}`,
  );
  const names = /^__all__ = \[(.*?)\]/ms
    .exec(readFileSync("dist/collide.py", "utf8"))[1]
    .match(/\w+/g);
  assert.deepEqual(
    names.filter((name) => !games.split("## Every name")[1].includes(`\`${name}`)),
    [],
  );
  writeFileSync(`${cwd}/package.json`, "{}");
  run("npm", "install", "--offline", "--silent", resolve(`dist/collide-core-${VERSION}.tgz`));
  assert.ok(readdirSync(`${cwd}/node_modules/collide-core`).includes("index.d.ts"));
  check(guide, "mjs", "game.mjs", "node");

  const typed =
    'import { push } from "collide-core";\nexport const depth: number | undefined = push({ x: 0, y: 0 }, { x: 0, y: 0, r: 1 })?.depth;\n';
  writeFileSync(`${cwd}/typed.mts`, `${typed}// @ts-expect-error\npush(1, 2);\n`);
  run(
    "node",
    resolve("node_modules/typescript/bin/tsc"),
    "--strict",
    "--noEmit",
    "--module",
    "nodenext",
    "typed.mts",
  );
  console.log("the Python, JavaScript and npm examples print what their doc says");
} finally {
  rmSync(cwd, { recursive: true });
}
