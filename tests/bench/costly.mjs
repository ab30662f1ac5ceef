/** The largest legal scenes, and the editor on a large picture, beside version 1.0. */
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { printTable, target } from "./measure.mjs";
import { besideVersion1, dragCost, launch, open, PAGES } from "./versions.mjs";

const FOLDER = "tests/bench/costly";

/** `measure` gives milliseconds by the name of the work, for one page. */
async function inBothPages(measure) {
  const [browser, results] = [await launch(true), []];
  for (const file of PAGES) {
    const page = await open(browser, file);
    results.push(await measure(page));
    await page.tab.close();
  }
  await browser.close();
  return Object.keys(results[0]).map((name) =>
    besideVersion1(
      name,
      results.map((one) => one[name]),
    ),
  );
}

function programTime(program, scene) {
  const start = performance.now();
  execFileSync(program, ["--json", scene], { maxBuffer: 2 ** 28 });
  return performance.now() - start;
}

/** The rows that `free` matches are reported, and have no target. */
function reported(title, rows, free) {
  printTable(title, rows);
  const held = rows.filter(({ workload }) => !free.test(workload));
  target("lowest of those with a target", Math.min(...held.map((row) => row.ratio)), 5);
  return rows;
}

export async function costly() {
  const rows = [];
  for (const file of readdirSync(FOLDER)) {
    const [name, scene] = [
      file.replace(".txt", ""),
      readFileSync(`${FOLDER}/${file}`, "utf8").trim(),
    ];
    const inPages = await inBothPages(async (page) => ({
      [`${name}-load`]: await page.tab.evaluate((text) => {
        const start = performance.now();
        playground.load(text);
        return performance.now() - start;
      }, scene),
      [`${name}-drag`]: await dragCost(page, 10, [30, 20]),
    }));
    const times = ["build/collide", "build/version-1/build/collide"].map((program) =>
      programTime(program, scene),
    );
    rows.push(...inPages, besideVersion1(`${name}-program`, times, "native"));
  }
  return reported("Costly scenes", rows, /^bullet-outline-(load|program)$/);
}

/** An oval of 640 by 480 that fades towards its edge, as a PNG. */
function fadingOval() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 480 });
  const context = canvas.getContext("2d");
  context.setTransform(320, 0, 0, 240, 320, 240);
  context.fillStyle = context.createRadialGradient(0, 0, 0.5, 0, 0, 1);
  context.fillStyle.addColorStop(0, "#c40");
  context.fillStyle.addColorStop(1, "#04c0");
  context.fillRect(-1, -1, 2, 2);
  return canvas.toDataURL().split(",")[1];
}

const STEPS = 8;

async function editorCosts({ tab, cost, dragTo }) {
  const each = async (step) =>
    (await cost(async () => {
      for (let i = 0; i < STEPS; i++) await step(i);
    })) / STEPS;
  const press = (name) =>
    tab
      .getByRole("button", { name, exact: true })
      .or(tab.getByRole("radio", { name, exact: true }))
      .first()
      .click();
  const buffer = Buffer.from(await tab.evaluate(fadingOval), "base64");
  const costs = {};
  for (const scale of [100, 400]) {
    await tab.evaluate(() => void playground.load("pixel"));
    await tab
      .locator('input[data-sprite="a"]')
      .setInputFiles({ name: `${scale}.png`, mimeType: "image/png", buffer });
    await tab.waitForFunction(() => playground.frame().scene.includes("~"));
    if (!(await tab.evaluate(() => playground.frame().ui.editor))) await press("Edit A");
    await tab.getByLabel("Scale %", { exact: true }).fill(`${scale}`);
    for (const [name, label] of [
      ["alpha", "Least alpha, slider"],
      ["turn", "Turn °, slider"],
    ]) {
      await tab.getByLabel(label).focus();
      costs[`${name}-${scale}`] = await each(() => tab.keyboard.press("ArrowRight"));
    }
    await press("Eraser");
    await tab.keyboard.press("0"); // fits the sprite to the stage
    const before = await tab.evaluate(() => playground.frame().scene);
    const { x, y, width, height } = await tab.locator("#stage").boundingBox();
    const [left, top] = [x + 0.38 * width, y + height / 2]; // on the sprite in both pages
    await tab.mouse.move(left, top);
    await tab.mouse.down();
    costs[`eraser-${scale}`] = await each((i) => dragTo(left + 6 * (i + 1), top + 3 * (i + 1)));
    await tab.mouse.up();
    if (before === (await tab.evaluate(() => playground.frame().scene)))
      throw new Error("nothing was erased");
  }
  return costs;
}

export const editor = async () =>
  reported("A step in the editor", await inBothPages(editorCosts), /-100$/);
