/**
 * The library in a default Visual Studio project, which has /sdl and not /std:c11. Clang stands in
 * for that compiler: it aims at Windows, and refuses what Microsoft's documentation says it refuses.
 */
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { CASES, collide, path } from "../support.mjs";

const OPTIONS = { encoding: "utf8", cwd: path(""), maxBuffer: 2 ** 29 };
const run = (command, ...args) => execFileSync(command, args, OPTIONS);
const sourcesIn = (folder) =>
  readdirSync(path(folder), { recursive: true })
    .filter((file) => file.endsWith(".c"))
    .map((file) => `${folder}/${file}`);

const REFUSED = [
  "vla",
  "pointer-arith",
  "gnu",
  "implicit-function-declaration",
  "uninitialized", // C4700
  "conditional-uninitialized", // C4703, though that is only for pointers
];

function faultsIn(files, target = "x86_64") {
  const clang = `${run("web/scripts/emscripten.sh", "em-config", "LLVM_ROOT").trim()}/clang`;
  const flags = [
    ...[`--target=${target}-pc-windows-msvc`, "-std=c99", "-ffreestanding", "-fsyntax-only"],
    ...["-Itests/stand-ins/msvc", "-Drestrict=@", "-Wc11-extensions", "-Xclang", "-ast-dump"],
    ...REFUSED.map((warning) => `-Werror=${warning}`),
  ];
  return files.flatMap((file) => {
    const { stdout, stderr, status } = spawnSync(clang, [...flags, file], OPTIONS);
    const negated = stdout.match(/UnaryOperator .*'unsigned [^']*' prefix '-'/g) ?? [];
    return [
      ...(status === 0 ? [] : (stderr.match(/.*error: .*/g) ?? [stderr])),
      // Anonymous unions are the one part of C11 that it has always had.
      ...(stderr.match(/.*warning: (?!anonymous).* C11 extension/g) ?? []),
      ...negated.map((where) => `${file}: C4146, a minus on an unsigned value: ${where}`),
    ];
  });
}

test("the core has nothing that a default Visual Studio project refuses", () => {
  for (const target of ["x86_64", "i686"])
    expect(faultsIn(sourcesIn("src/core"), target), target).toEqual([]);
});

test("the stand-in refuses what Visual Studio does", () => {
  const file = test.info().outputPath("refused.c");
  for (const [code, fault] of [
    ["unsigned long long lowest(unsigned long long n) { return n & -n; }", "C4146"],
    ["int kind(int n) { return _Generic(n, int: 1); }", "C11"],
    ["void rows(int n) { int row[n]; }", "variable length"],
    ["#include <stdlib.h>\nint min(int a, int b) { return a; }", "error"],
  ]) {
    writeFileSync(file, code);
    expect(faultsIn([file]).join(), code).toContain(fault);
  }
});

test("without C11, the core gives the same answers and the same steps", () => {
  const program = test.info().outputPath("collide");
  const rest = ["base", "scene", "draw", "explain", "modes", "session", "practice", "cli"]
    .flatMap((folder) => sourcesIn(`src/${folder}`))
    .map((file) => `build/native/${file.replace(/c$/, "o")}`);
  run(
    "cc",
    "-std=c99",
    "-ffp-contract=off",
    ...sourcesIn("src/core"),
    ...rest,
    "-lm",
    "-o",
    program,
  );
  const modes = [
    "rect",
    "circle",
    "pixel",
    "line",
    "mixed",
    "polygon",
    "compare",
    "bullet",
    "walk",
    "bounce",
    "tiles",
  ];
  const input = `${[...modes, ...CASES.map(({ scene }) => scene)].join("\n")}\n`;
  const expected = collide(["--json"], input).stdout;
  expect(expected).toContain('"steps"');
  expect(spawnSync(program, ["--json"], { ...OPTIONS, input }).stdout).toBe(expected);
});
