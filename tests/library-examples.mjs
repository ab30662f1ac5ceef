/**
 * usage: library-examples.mjs. Runs docs/library.md's Python, JavaScript and npm examples on what is in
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
    env: { ...process.env, FORCE_COLOR: "0" },
  });

function check(fence, file, tool, before = "") {
  const [, code] = new RegExp(`^\`\`\`${fence}\n(.*?)^\`\`\``, "ms").exec(guide);
  const wanted = [...code.matchAll(/^(?:print|console\.log)\(.* (?:#|\/\/) (.*)/gm)].map(
    ([, line]) => line,
  );
  writeFileSync(`${cwd}/${file}`, before + code);
  assert.deepEqual(run(tool, file).trimEnd().split("\n"), wanted);
}

try {
  copyFileSync("dist/collide.py", `${cwd}/collide.py`);
  check("python", "game.py", "python3");
  check("js", "sketch.cjs", "node", readFileSync("dist/collide.js", "utf8"));
  writeFileSync(`${cwd}/package.json`, "{}");
  run("npm", "install", "--offline", "--silent", resolve(`dist/collide-core-${VERSION}.tgz`));
  assert.ok(readdirSync(`${cwd}/node_modules/collide-core`).includes("index.d.ts"));
  check("mjs", "game.mjs", "node");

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
