/** The recipes of docs/architecture.md, followed to the letter. */
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { path } from "../support.mjs";

test("following the docs adds a mode and a shape", () => {
  test.slow();
  const cwd = test.info().outputPath();
  const doc = readFileSync(path("docs/architecture.md"), "utf8");
  const [mode, shape] = [...doc.matchAll(/```c\n(.*?)```/gs)].map(([, code]) => code);
  for (const name of ["src", "Makefile"]) cpSync(path(name), `${cwd}/${name}`, { recursive: true });
  writeFileSync(`${cwd}/src/modes/ring.c`, mode);
  writeFileSync(`${cwd}/${/src\S+/.exec(shape)[0]}`, shape);
  for (const [, file, after, added] of doc.matchAll(
    /^\| `(\S+\.[ch])` +\| `(.+)` +\| `(.+)` +\|/gm,
  )) {
    const text = readFileSync(`${cwd}/${file}`, "utf8");
    expect(text).toContain(after);
    writeFileSync(`${cwd}/${file}`, text.replace(after, `${after} ${added}`));
  }
  const env = { ...process.env, MAKEFLAGS: "" };
  execFileSync("make", ["build/collide", "CFLAGS=-O0"], { cwd, env, stdio: "pipe" });
  const collide = (scene) => String(execFileSync("build/collide", [scene], { cwd }));
  expect(collide("ring")).toMatch(/^Collision\. B holds all of A\..*11600 ≤ 19600/s);
  expect(collide("bullet?a=0,0,10,0&b=dot,15,0")).toMatch(/^Tunnelling\..*\(15, 0\)/);
  expect(collide("bullet?a=0,0,10,0&b=dot,15,1")).toMatch(/^No collision/);
});
