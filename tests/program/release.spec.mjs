/** `make install`, and what `make dist` has made. */
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { unzipSync } from "fflate";
import { path, VERSION } from "../support.mjs";

const RELEASE = `collision-playground-${VERSION}`;
const run = (command, ...args) =>
  execFileSync(command, args, {
    encoding: "utf8",
    cwd: path(""),
    env: { ...process.env, MAKEFLAGS: "" },
  });
const filesIn = (folder) =>
  run("find", folder, "-type", "f")
    .trim()
    .split("\n")
    .map((file) => file.slice(folder.length + 1))
    .sort();

test("install honours PREFIX and DESTDIR, and the doc's example builds against it", () => {
  const staged = test.info().outputPath("staged here");
  // Other tests are reading the page, so it must not be copied afresh.
  run("make", "install", "MAKE=make -o page", `DESTDIR=${staged}`, "PREFIX=/opt/my games");
  expect(filesIn(`${staged}/opt/my games`)).toEqual([
    "bin/collide",
    "include/collide.h",
    "lib/libcollide.a",
    "lib/pkgconfig/collide.pc",
    "share/collision-playground/LICENSE",
    "share/collision-playground/index.html",
  ]);
  expect(readFileSync(`${staged}/opt/my games/lib/pkgconfig/collide.pc`, "utf8")).toMatch(
    /^prefix=\/opt\/my\\ games\n/,
  );
  const prefix = run("mktemp", "-d").trim();
  try {
    run("make", "install-native", `PREFIX=${prefix}`);
    expect(run("tests/library-example.sh", prefix)).toContain("prints what its doc says");
  } finally {
    run("rm", "-r", prefix);
  }
});

test("the header is clean C++", () => {
  const strict = ["-Wall", "-Wextra", "-Wpedantic", "-Werror", "-fsyntax-only"];
  expect(run("c++", "-x", "c++", "-std=c++11", ...strict, "src/core/collide.h")).toBe("");
});

test("the tarballs hold the source, and nothing built", () => {
  const listed = (name) => run("tar", "-tzf", `dist/${name}.tar.gz`).split("\n");
  expect(listed("collide-src")).toContain("collide-src/collide.h");
  const names = listed(RELEASE).map((name) => name.slice(RELEASE.length + 1));
  const tracked = existsSync(path(".git"))
    ? run("git", "ls-files", "-z").split("\0")
    : ["Makefile"];
  const tops = (files) => [...new Set(files.map((file) => file.split("/")[0]))].sort();
  expect(tops(names)).toEqual(expect.arrayContaining(tops(tracked)));
  expect(names.filter((name) => /^(build|dist|node_modules)\b/.test(name))).toEqual([]);
});

test("the teachers' zip holds a guide whose links open the page, with its licences", async ({
  page,
}) => {
  const folder = test.info().outputPath(RELEASE);
  mkdirSync(folder);
  for (const [name, bytes] of Object.entries(
    unzipSync(readFileSync(path(`dist/${RELEASE}.zip`))),
  )) {
    if (name.endsWith("/")) continue;
    mkdirSync(test.info().outputPath(name, ".."), { recursive: true });
    writeFileSync(test.info().outputPath(name), bytes);
  }
  const files = readdirSync(folder).sort();
  expect(files).toEqual([
    "EMPIEZA-AQUI.html",
    "START-HERE.html",
    "index.html",
    "library",
    "licences.txt",
    "starter-games",
    "teaching-guide.es.html",
    "teaching-guide.html",
    "the-library.html",
    "the-project.es.html",
    "the-project.html",
    "using-make.html",
    "using-the-page.html",
  ]);
  for (const guide of files.filter((file) => /(?<!index)\.html$/.test(file))) {
    await page.goto(pathToFileURL(`${folder}/${guide}`).href);
    for (const link of await page.locator("a").evaluateAll((all) => all.map(({ href }) => href))) {
      const [url, anchor] = [new URL(link), link.split("#")[1]];
      const target = readFileSync(url, "utf8");
      if (anchor && !url.pathname.endsWith("index.html"))
        expect(target, link).toContain(`id="${decodeURIComponent(anchor)}"`);
    }
  }
  await page.goto(pathToFileURL(`${folder}/START-HERE.html`).href);
  await expect(page.locator("h2")).toContainText(["one period", "a unit", "a project"]);
  await page.getByRole("link", { name: "The teaching guide" }).click();
  await page.getByRole("link", { name: "Two shadows" }).click();
  await expect(page.locator("#lesson-place")).toHaveText("2 of 10");

  await page.locator("#help").click();
  await expect(
    page.getByRole("heading", { name: `Collision Playground ${VERSION}` }),
  ).toBeVisible();
  for (const holder of [
    "Sam Lantinga",
    "Emscripten authors",
    "Rich Felker",
    "Arjun Barrett",
    "Nayuki",
    "Russ Cox",
    "Jake Archibald",
    "TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION",
  ]) {
    await expect(page.locator("#notices")).toContainText(holder);
    expect(readFileSync(`${folder}/licences.txt`, "utf8")).toContain(holder);
  }
});
