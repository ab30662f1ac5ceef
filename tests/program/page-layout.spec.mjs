/** The page's source keeps its shape: its folders' order, and its agreements with the C. */
import { posix } from "node:path";
import { expect, test } from "@playwright/test";
import { Project, ts } from "ts-morph";
import { modules } from "../modules.mjs";
import { path } from "../support.mjs";

/** A folder may use only those before it. */
const ORDER =
  "base worker bridge kept classroom stage panels files share lessons practice make study work main.ts";

/** By each file's path under web/src: the files there that it imports, for their types or not. */
function importsOf(files) {
  const imported = (name, text) =>
    ts
      .preProcessFile(text)
      .importedFiles.filter(({ fileName }) => /^\.(?!.*\.js(on)?$)/.test(fileName))
      .map(({ fileName }) => `${posix.join(posix.dirname(name), fileName)}.ts`);
  return new Map(Object.entries(files).map(([name, text]) => [name, imported(name, text)]));
}

function layoutFaults(files) {
  const imports = importsOf(files);
  const rank = (name) => ORDER.split(" ").indexOf(name.split("/")[0]);
  const faults = [];
  const finished = new Set();
  function follow(name, trail) {
    if (trail.includes(name))
      faults.push(`a circle: ${[...trail.slice(trail.indexOf(name)), name].join(" → ")}`);
    if (trail.includes(name) || finished.has(name)) return;
    for (const next of imports.get(name) ?? []) follow(next, [...trail, name]);
    finished.add(name);
  }
  for (const [name, used] of imports) {
    if (rank(name) < 0) faults.push(`${name} is in none of the folders`);
    for (const other of used.filter((one) => rank(one) > rank(name) || rank(one) < 0))
      faults.push(`${name} may not use ${other}`);
    follow(name, []);
  }
  return faults;
}

test("the page's files use only earlier folders, and never each other in a circle", async () => {
  const { filesIn } = await modules("scripts/source-files");
  const root = path("web/src");
  const files = filesIn(root, /\.ts$/).map((one) => [one.path.slice(root.length + 1), one.text]);
  expect(files.length).toBeGreaterThan(50);
  expect(layoutFaults(Object.fromEntries(files))).toEqual([]);
});

test("that check finds a loose file, a later folder and a circle of types", () => {
  expect(
    layoutFaults({
      "loose.ts": "",
      "base/a.ts": 'export { b } from "../stage/b";',
      "stage/b.ts": 'import type { C } from "./c";',
      "stage/c.ts": 'import type { B } from "./b";',
    }),
  ).toEqual([
    "loose.ts is in none of the folders",
    "base/a.ts may not use stage/b.ts",
    "a circle: stage/b.ts → stage/c.ts → stage/b.ts",
  ]);
});

test("the page's commands are exactly those of the session's tables", async () => {
  const { filesIn } = await modules("scripts/source-files");
  const inC = filesIn(path("src"), /\.c$/).flatMap(({ text }) =>
    [...text.matchAll(/\{"(\w+)",\s+\w+,\s+\.edits =/g)].map(([, name]) => name),
  );
  const typed = new Project()
    .addSourceFileAtPath(path("web/src/bridge/commands.ts"))
    .getInterfaceOrThrow("Commands")
    .getProperties()
    .map((one) => one.getName());
  expect(typed.sort()).toEqual(inC.sort());
});

test("a command's text has its arguments in order, and none that were left out", async () => {
  const { areaOf, commandText } = await modules("src/bridge/commands");
  for (const [command, text] of [
    [["nudge", "a.right", -1, 0], "nudge a.right -1 0"],
    [["pick", undefined], "pick"],
    [["set", "answer", false], "set answer 0"],
    [["palette", ["a", "ff"], ["b", "0"]], "palette a ff b 0"],
    [["look", ...areaOf("-1.5,x,30")], "look -1.5 0 30 0"],
  ])
    expect(commandText(command)).toBe(text);
});

test("the build refuses a step that has no wording", async () => {
  const { checkWordings } = await modules("scripts/wordings");
  const table = { path: "a.c", text: 'const Wording W[] = {\n    {"a.one", "One?"},\n};\n' };
  const body = (macro, id) => ({ path: "b.c", text: `${macro}(\n"${id}", x); f({"a.two", 1});` });
  for (const macro of ["CHECK", "GUARD", "ASK", "VALUE", "DECIMAL", "NOTE", "PASS", "PASS_OF"]) {
    checkWordings([table, body(macro, "a.one")]);
    expect(() => checkWordings([table, body(macro, "a.two")])).toThrow('b.c: the step "a.two"');
  }
});
