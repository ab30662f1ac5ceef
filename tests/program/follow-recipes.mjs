/** Follows the recipes of docs/architecture.md and docs/adding-a-topic.md to the letter, in a copy. */
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { path } from "../support.mjs";

const codeIn = (doc) => [...doc.matchAll(/```c\n(.*?)```/gs)].map(([, code]) => code);

/** The page's objects come too, with their dates, so make compiles only what a recipe touches. */
function copyProject(cwd) {
  rmSync(cwd, { recursive: true, force: true });
  const copy = (folder, names) => {
    mkdirSync(`${cwd}/${folder}`, { recursive: true });
    execFileSync("cp", ["-Rp", ...names.split(" "), `${cwd}/${folder}`], { cwd: path(folder) });
  };
  copy(".", "src web Makefile shell.html LICENSE package.json package-lock.json");
  copy("docs", "games.md");
  copy("tests/program", "ask.c");
  copy("build", "toolchain emcc-small emcc-fast emcc-sdl");
  copy("build/wasm", "src");
  symlinkSync(path("node_modules"), `${cwd}/node_modules`);
}

/** Leaves the page, build/collide and build/ask in `cwd`. */
export function followRecipes(cwd) {
  copyProject(cwd);
  const doc = readFileSync(path("docs/architecture.md"), "utf8");
  const [mode, shape] = codeIn(doc);
  const [topic] = codeIn(readFileSync(path("docs/adding-a-topic.md"), "utf8"));
  writeFileSync(`${cwd}/src/modes/ring.c`, mode);
  writeFileSync(`${cwd}/${/src\S+/.exec(shape)[0]}`, shape);
  writeFileSync(`${cwd}/src/practice/topics/point.c`, topic);
  for (const [, file, after, added] of doc.matchAll(
    /^\| `(\S+\.[ch])` +\| `(.+)` +\| `(.+)` +\|/gm,
  )) {
    const text = readFileSync(`${cwd}/${file}`, "utf8");
    expect(text).toContain(after);
    writeFileSync(`${cwd}/${file}`, text.replace(after, `${after} ${added}`));
  }
  // The packages are the project's own, so they must never be installed afresh from here.
  const flags = ["-j2", "-o", "node_modules/.package-lock.json", "CFLAGS=-O0 -Werror"];
  const options = { cwd, env: { ...process.env, MAKEFLAGS: "" }, stdio: "pipe" };
  execFileSync("make", [...flags, "page", "build/collide", "build/ask"], options);
}
