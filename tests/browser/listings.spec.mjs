/** The JavaScript and Python on show must give the values that the page puts beside them. */
import { python, readSource, runListing, shapeMakers } from "../listings.mjs";
import { seededDice } from "../support.mjs";
import { listingCases } from "./listing-cases.mjs";
import { expect, test } from "./playground.mjs";

/** These steps have decimals, which are shown to three places. */
const ROUNDED = /^(push\.(length|depth)|(side|corner)\.t|shadow\.(meets|parts))$/;

function agrees({ id, shown, holds, value, left, right }, [recorded, result, ...operands]) {
  const near = (exact, number) => {
    const [num, den = 1] = String(exact).split("/");
    return Math.abs(num / den - number) < 1e-9 + (ROUNDED.test(id) ? 0.0005 : 0);
  };
  if (id !== recorded) return false;
  if (holds === undefined) return near(value, result);
  return holds === result && (!shown || (near(left, operands[0]) && near(right, operands[1])));
}

for (const language of ["js", "python"]) {
  test(`${language} gives the core's verdicts, and the values shown`, async ({ app, page }) => {
    const roll = seededDice(15);
    const cases = Array.from({ length: 60 }, (_, index) => {
      const make = shapeMakers(roll, [2, 5, 20][index % 3]);
      return listingCases(make, roll);
    }).flat();
    await app.open(`rect?listing=${language}`);
    const frames = await page.evaluate(
      (scenes) =>
        scenes.map((scene) => {
          const { hit, moved, after, squeezed, ui, error, notices } = playground.load(scene);
          return {
            hit,
            moved,
            after,
            squeezed,
            values: ui?.values,
            faults: error ? [error] : notices,
          };
        }),
      cases.map(({ scene }) => scene),
    );
    const runs = await runListing(
      language,
      cases.map(({ calls }) => calls),
    );
    const marks = (await readSource())[language].functions.flatMap(({ marks }) => marks);
    const untried = new Set(marks.map(({ id }) => id));
    const faults = cases.flatMap(({ scene, right, only = /./ }, index) => {
      const [{ values = [], faults }, { records }] = [frames[index], runs[index]];
      if (faults.length === 0 && !right(frames[index], runs[index])) faults.push("the result");
      const shown = values.filter(({ id }) => only.test(id));
      let place = 0;
      for (const value of shown.filter(({ id }) => marks.some((mark) => mark.id === id))) {
        while (place < records.length && !agrees(value, records[place])) place++;
        if (place++ === records.length) faults.push(JSON.stringify(value));
        untried.delete(value.id);
      }
      return faults.map((fault) => `${scene}: ${fault}`);
    });
    expect(faults.slice(0, 10)).toEqual([]);
    // A crowd's boxes stay inside the engine, so tests/program/listings.spec.mjs tries these.
    expect([...untried].sort()).toEqual([
      "every.tests",
      "grid.listed",
      "sweep.sorted",
      "test.boxes",
    ]);
  });
}

test("Python ends a rect as pygame does, is remembered, and travels", async ({ app, page }) => {
  await app.open("rect?a=120,100,180,140&b=300,120,100,100");
  await expect(page.locator("#rows li").first()).toContainText(/a\.right >= b\.left.*299 ≥ 300/s);
  await page.locator("#listing-choice select").selectOption("python");
  await expect(page.locator("#rows li").first()).toContainText(/a\.x \+ a\.w > b\.x.*300 > 300/s);
  await expect.poll(() => app.address()).toContain("&listing=python");
  await app.open("practice?break=root");
  await expect(page.locator("#wrong-code")).toContainText("def hit(a: Circle, b: Circle)");
  await app.open("circle?tab=code&listing=js");
  await expect(page.locator("#listing")).toContainText("function circlesHit(a, b)");
  await expect(page.locator("#ready-made")).toContainText("In p5");
  await page.locator("#listing-choice select").selectOption("c");
  await expect.poll(() => app.address()).not.toContain("listing");
  await app.open("rect?listing=cobol");
  await expect(page.getByRole("alert")).toContainText("c, js, python");
});

/** Runs in the page. What Copy takes for each preset, and what the stage says of that scene. */
async function copyPresets() {
  const copies = [];
  let text;
  navigator.clipboard.writeText = async (copied) => (text = copied);
  for (const { name } of playground.frame().ui.modes) {
    playground.load(name);
    for (const preset of document.querySelectorAll("#preset-list button")) {
      preset.click();
      document.querySelector("#copy").click();
      const { ui, steps, ...frame } = playground.frame();
      copies.push({ text, frame, falseAlarm: ui.facts.some(({ tone }) => tone === "warning") });
    }
  }
  return copies;
}

/** What the last line must print, as a pattern for both languages. */
function printed({ frame: { scene, hit, after, moved, sampled }, falseAlarm }) {
  const [mode, keys] = [scene.split("?")[0], new URLSearchParams(scene.split("?")[1])];
  const [x, y] = keys.get("a")?.split(",").map(Number) ?? [];
  if (mode === "crowd") return hit ? /\d, ?\d/ : /^(set\(|\[|\{)/;
  if (keys.has("lift.speed")) return /x\W+\d/; // the copy leaves the lift where it is
  if (mode === "compare") return /^(true|false)$/i;
  if (after) return RegExp(`x\\W+?${after.x}(\\.0)?,\\W*y\\W+?${after.y}\\b`);
  if (mode === "bullet") return (keys.has("explain") ? sampled : hit) ? /^\d+$/ : /^-1$/;
  if (mode === "walk" && !keys.has("policy")) return RegExp(`^${x + moved.dx} ${y + moved.dy}$`);
  return RegExp(`^${hit || (mode === "polygon" && falseAlarm)}$`, "i");
}

for (const listing of ["python", "js"]) {
  test(`what Copy takes in ${listing} runs as it is, on the scene`, async ({ app, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await app.open(`rect?tab=code&listing=${listing}`);
    const copies = await page.evaluate(copyPresets);
    const texts = copies.map(({ text }) => text);
    const inJs = (text) => {
      const shown = (value) => (value instanceof Set ? [...value] : value);
      let line;
      const log = (...values) => (line = values.map((one) => JSON.stringify(shown(one))).join(" "));
      new Function("console", text)({ log });
      return line;
    };
    const lines =
      listing === "js"
        ? texts.map(inJs)
        : python(`for text in ${JSON.stringify(texts)}: exec(text, {})`).split("\n");
    expect(copies.length).toBeGreaterThan(90);
    for (const [index, one] of copies.entries())
      expect.soft(lines[index], one.frame.scene).toMatch(printed(one));
  });
}

test("Copy says that it has", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("rect?a=1,2,3,4&b=5,6,7,8&tab=code&listing=python");
  await expect(page.locator("#listing .lit .value")).toHaveText("not (4 > 5) → True");
  await app.click("Copy");
  await expect(page.locator("#copy")).toHaveText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /\nprint\(rects_hit\(Rect\(1, 2, 3, 4\), Rect\(5, 6, 7, 8\)\)\)\n$/,
  );
});
