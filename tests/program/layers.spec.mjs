/** Which way the C may depend on itself. docs/architecture.md gives the order. */
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "@playwright/test";
import { path } from "../support.mjs";

const FOLDERS = "core base scene draw explain modes session practice sdl cli".split(" ");
const FILES = readdirSync(path("src"), { recursive: true }).filter((file) => /\.[ch]$/.test(file));
const rank = (file) => FOLDERS.indexOf(file.split("/")[0]);

function includesOf(file) {
  const named = [...readFileSync(path(`src/${file}`), "utf8").matchAll(/^#include "(.+)"/gm)];
  return named.map(([, name]) =>
    existsSync(path(`src/${join(dirname(file), name)}`)) ? join(dirname(file), name) : name,
  );
}

/** By file: the files whose functions and data it uses. */
function linkedUses() {
  const sources = FILES.filter((file) => file.endsWith(".c") && !file.startsWith("sdl/"));
  const objectOf = (file) => `${file.slice(0, -1)}o`;
  const options = { cwd: path("build/native/src"), encoding: "utf8" };
  const lines = execFileSync("nm", ["-gPA", ...sources.map(objectOf)], options).split("\n");
  const symbols = (file, used) =>
    lines
      .filter((line) => line.startsWith(`${objectOf(file)}:`))
      .map((line) => line.split(" "))
      .flatMap(([, name, kind]) => ((kind === "U") === used ? name : []));
  const homes = new Map(
    sources.flatMap((file) => symbols(file, false).map((name) => [name, file])),
  );
  return new Map(
    sources.map((file) => [file, symbols(file, true).flatMap((name) => homes.get(name) ?? [])]),
  );
}

function circlesIn(uses) {
  const [done, found] = [new Set(), []];
  function visit(file, trail) {
    if (trail.includes(file)) found.push([...trail.slice(trail.indexOf(file)), file].join(" → "));
    if (done.has(file)) return;
    done.add(file);
    for (const used of new Set(uses.get(file))) visit(used, [...trail, file]);
  }
  for (const file of uses.keys()) visit(file, []);
  return found;
}

const upward = (uses) =>
  [...uses].flatMap(([file, used]) =>
    used.filter((one) => rank(one) < 0 || rank(one) > rank(file)).map((one) => `${file} → ${one}`),
  );

test("a C file includes and calls only its own folder and those before it, never in a circle", () => {
  expect(circlesIn(new Map(Object.entries({ a: ["b"], b: ["a"] })))).toEqual(["a → b → a"]);
  expect(FILES.filter((file) => rank(file) < 0)).toEqual([]);
  for (const uses of [new Map(FILES.map((file) => [file, includesOf(file)])), linkedUses()]) {
    expect([...uses.values()].flat().length).toBeGreaterThan(FILES.length);
    expect([...upward(uses), ...circlesIn(uses)]).toEqual([]);
  }
});

test("only the program and the browser's way in know the list of modes", () => {
  const knowing = [...linkedUses()].filter(([, used]) => used.includes("modes/all.c"));
  expect(knowing.map(([file]) => file)).toEqual(["cli/main.c"]);
});
