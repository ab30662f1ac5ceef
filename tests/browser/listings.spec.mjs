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

test("what Copy takes runs as it is", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  async function copied(listing) {
    await app.open(`bullet?tab=code&listing=${listing}`);
    await app.click("Copy");
    await expect(page.locator("#copy")).toHaveText("Copied");
    return page.evaluate(() => navigator.clipboard.readText());
  }
  const wall = "Target(Rect(340, 90, 14, 300), 0, 0)";
  const inPython = `print(test_paths(Bullet(40, 240, 90, 0, 6), ${wall}))`;
  expect(python(`${await copied("python")}\n${inPython}`)).toBe("3\n");
  const testPaths = new Function(`${await copied("js")}; return testPaths;`)();
  const target = { shape: { x: 340, y: 90, w: 14, h: 300 }, dx: 0, dy: 0 };
  expect(testPaths({ x: 40, y: 240, dx: 90, dy: 0, frames: 6 }, target)).toBe(3);
});
