/** What is put off while a shape is dragged, or a large scene is opened. */
import { readFileSync } from "node:fs";
import { path } from "../support.mjs";
import { expect, PAGE, test } from "./playground.mjs";

test.use({ deviceScaleFactor: 2, hideWebGl: false });

test.describe("without WebGL", () => {
  test.use({ hideWebGl: true });

  test("a drag is drawn coarsely, and its end finely", async ({ app, page }) => {
    await app.open("circle");
    const ratio = () => page.locator("#canvas").evaluate((node) => node.width / node.clientWidth);
    expect(await ratio()).toBeCloseTo(2, 1);
    await app.drag("a", 20, 0, { release: false });
    expect(await ratio()).toBeCloseTo(1, 1);
    await page.mouse.up();
    expect(await ratio()).toBeCloseTo(2, 1);
  });
});

test("the numbers catch up with a drag that rests, after any number of moves", async ({
  app,
  page,
}) => {
  await app.open("rect");
  await app.drag("a", 10, 0, { release: false });
  const { x, y } = await app.centre("a");
  for (const step of [1, 2, 3, 4]) {
    await page.mouse.move(x - 5 * step, y);
    const shown = /a=(-?\d+)/.exec(await app.scene())[1];
    await expect(page.locator('input[name="a.x"]')).toHaveValue(shown);
  }
});

test("a link with huge masks shows a sign before it is opened", async ({ app, page }) => {
  const scene = readFileSync(path("tests/bench/costly/pixel-4096.txt"), "utf8").trim();
  await page.addInitScript(() => {
    window.signs = [];
    const note = ({ target }) => target.id === "busy" && signs.push(target.hidden);
    new MutationObserver((changes) => changes.forEach(note)).observe(document, {
      subtree: true,
      attributes: true,
    });
  });
  await app.open(scene);
  expect(await page.evaluate(() => signs)).toEqual([false, true]);
  await app.open("rect");
  await page.goto(`${PAGE}#${scene}`);
  await expect.poll(() => page.evaluate(() => signs), { timeout: 30_000 }).toEqual([false, true]);
  expect(await app.scene()).toContain("~4096.4096.");

  await app.open("rect");
  await app.click("Share");
  await page
    .locator("#pasted")
    .evaluate((field, text) => Object.assign(field, { value: text }), scene);
  await page.locator("#open-pasted").click();
  await expect.poll(() => page.evaluate(() => signs), { timeout: 30_000 }).toEqual([false, true]);
  expect(await app.scene()).toContain("~4096.4096.");
});
