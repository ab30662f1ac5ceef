/** What C really sends, held to the types that the page declares for it, by the type checker. */
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { CASES, path } from "../support.mjs";
import { expect, test } from "./playground.mjs";

/** Each value is written out as a literal of its type. Returns the checker's complaints. */
function typeFaults(typed) {
  const folder = test.info().outputPath();
  const from = (file) => JSON.stringify(path(`web/src/${file}`));
  const lines = [
    `import type { Frame, Refusal } from ${from("bridge/frame")};`,
    `import type { Answers } from ${from("practice/requests")};`,
    ...typed.map(([type, value], at) => `export const v${at}: ${type} = ${JSON.stringify(value)};`),
  ];
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/real.ts`, lines.join("\n"));
  const compilerOptions = { types: [], rootDir: path("") };
  const config = { extends: path("web/tsconfig.json"), compilerOptions, include: ["real.ts"] };
  writeFileSync(`${folder}/tsconfig.json`, JSON.stringify(config));
  const { stdout, status } = spawnSync(
    path("node_modules/.bin/tsc"),
    ["-p", folder, "--pretty", "false"],
    {
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    },
  );
  const faults = [...new Set(stdout.match(/error TS.{1,300}/g))];
  expect(status === 0, stdout).toBe(faults.length === 0);
  return faults;
}

/** Runs in the page. The frames of every mode's presets, under each value of each choice. */
function everyFrame() {
  const frames = [];
  for (const { name } of playground.frame().ui.modes) {
    frames.push(playground.load(name));
    for (const preset of document.querySelectorAll("#preset-list button")) {
      preset.click();
      const frame = playground.frame();
      frames.push(frame);
      if (frame.funnel?.possible > 1e6) continue;
      for (const { key, choices, control } of frame.ui.options) {
        const values = control === "switch" ? [0, 1] : choices.map((choice) => choice.name);
        for (const value of values) frames.push(playground.load(`${frame.scene}&${key}=${value}`));
      }
      playground.load(name);
    }
  }
  return frames.filter((frame) => !frame.error);
}

test("every real frame has the declared type", async ({ app, page }) => {
  await app.open();
  const frames = await page.evaluate(everyFrame);
  const scenes = CASES.map(({ scene }) => scene);
  const cases = await page.evaluate((all) => all.map((scene) => playground.load(scene)), scenes);
  const take = async (member) => {
    frames.push(await app.frame());
    expect(frames.at(-1).ui[member], member).toBeTruthy();
  };
  await app.open("pixel?view=0,0,50,50");
  await take("view");
  await page.locator('[data-sprite="a"]').setInputFiles(path("tests/pictures/on-white.png"));
  await expect.poll(() => app.scene()).toContain("a.picture");
  await app.click("Edit A");
  await expect(page.locator("#editor-rule")).toBeVisible();
  await take("editor");
  await app.open("rect?a=oops");
  await take("problem");
  await app.open("lesson?name=motion&teach=1");
  await take("visiting");
  await app.open("walk");
  await page.keyboard.down("ArrowRight");
  await take("playing");

  expect(frames.length).toBeGreaterThan(200);
  const typed = [...frames, ...cases].map((one) => [one.error ? "Refusal" : "Frame", one]);
  expect(typeFaults(typed)).toEqual([]);
});

test("that check finds a missing, an extra and a mistyped member", async ({ app }) => {
  await app.open("rect");
  const frame = await app.frame();
  const { stops, ...rest } = frame.ui;
  const faults = typeFaults([
    ["Frame", { ...frame, ui: rest }],
    ["Frame", { ...frame, steps: [{ ...frame.steps[0], surplus: 1 }] }],
    ["Frame", { ...frame, ui: { ...frame.ui, dragging: "sideways" } }],
  ]);
  expect(faults).toEqual(["stops", "surplus", "sideways"].map(expect.stringContaining));
});

/** Runs in the page, on the engine that it has started. */
function everyAnswer() {
  const typed = [];
  function ask(name, ...words) {
    const text = engine.stringToNewUTF8([name, ...words].join(" "));
    const answer = JSON.parse(engine.UTF8ToString(engine._playground_practice(text)));
    typed.push([name ? `Answers["${name}"]` : "Refusal", answer]);
    return answer;
  }
  ask("topics");
  const { assignment } = ask("questions", "count=40&seed=7");
  const { code } = ask("mark", assignment, ["1", "0", ...Array(38).fill("")].join(";"), "Ada");
  ask("class", `${code}\n${code.slice(0, -3)}`);
  for (const { id, start } of ask("mistakes").mistakes) {
    playground.load(start);
    ask("wrong", id);
  }
  for (const { value: topic } of document.querySelector("#write select").options) {
    const { cases } = ask("cases", topic);
    ask("judge", topic, "r".repeat(cases.length));
    const { smallest, mistake } = ask("judge", topic, "w".repeat(cases.length));
    ask("smaller", mistake?.id ?? "none", smallest.scene);
    playground.load(smallest.scene);
    ask("shapes", topic);
    cases.length = 50;
  }
  ask("class", [ask("solved", "rect,push", "Ada").code, ask("work", "0,31", "Ada").code].join());
  for (const scene of ["rect", "crowd"]) for (const name of ["edge", "paper"]) ask(name, scene);
  ask("");
  return typed;
}

test("every real practice answer has the declared type", async ({ app, page }) => {
  await page.addInitScript(() => {
    let create;
    Object.defineProperty(window, "createEngine", {
      set: (made) => (create = made),
      get: () => async (options) => (window.engine = await create(options)),
    });
  });
  await app.open("practice?write=rect&listing=js");
  const typed = await page.evaluate(everyAnswer);
  const kinds = [...new Set(typed.map(([type]) => type))];
  const covered = kinds.filter((type) => type !== "Refusal").map((type) => type.slice(7));
  const unasked = `Record<Exclude<keyof Answers, ${covered.join("|").replace(/[[\]]/g, "")}>, 1>`;
  expect(typeFaults([...typed, [unasked, {}]])).toEqual([]);
});
