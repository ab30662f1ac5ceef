/** A record of what version 1.1's own page wrote while it was driven in Chromium. */
import { readFileSync } from "node:fs";
import { path } from "../support.mjs";
import { expect, test } from "./playground.mjs";

const made = JSON.parse(readFileSync(path("tests/stored/made-by-1.1.json"), "utf8"));

test("its presets' links give the same verdict, push and next frame", async ({ app, page }) => {
  await app.open();
  for (const { link, ...said } of made.links) {
    const frame = await page.evaluate((text) => playground.load(text), link);
    expect.soft(frame, link).toMatchObject({ ...said, notices: [] });
  }
});

/** These titles gave their scenes' answers away. */
const RETITLED = {
  "It sticks": "Just flip",
  "Too fast": "A fast ball",
  "Into the wall": "Move, then test",
  Sliding: "Two directions at once",
  "Caught on a seam": "A flat floor",
  "Lost fractions": "A slow box",
};

test("its links into the lessons open the same scenes", async ({ app, page }) => {
  await app.open();
  for (const [link, title] of made.lessons) {
    await page.evaluate((text) => void playground.load(text), link);
    await expect(page.locator("#lesson-title"), link).toHaveText(RETITLED[title] ?? title);
  }
});

test("a teacher's lesson still opens as the class's view", async ({ app, page }) => {
  await app.open(made.lessonLink);
  await expect(page.locator("#lesson-predict")).toHaveText("Predict ¿Chocan?");
});

test("its codes keep their marks", async ({ app, page }) => {
  await app.open("practice?teacher");
  await page.locator("#codes").fill(`${made.resultCode}\n${made.solvedCode}`);
  await expect(page.locator("#marks tbody tr")).toContainText([
    `Íñigo${/\d of 5/.exec(made.score)[0]}`,
    "Íñigo1 of 12–✓",
  ]);
});

test("its link to a Python function opens, and still passes", async ({ app, page }) => {
  await app.open(made.codeLink);
  await expect.poll(() => app.code()).toBe(made.code);
  await app.click("Check");
  await expect(page.locator("#write-words")).toContainText("It agrees", { timeout: 60_000 });
});

test("all that it left in the browser comes back", async ({ app, page }) => {
  await app.open();
  await page.evaluate((left) => Object.assign(localStorage, left), made.localStorage);
  await app.open("practice");
  await app.continueAs("Íñigo");
  await app.click("Result");
  await expect(page.locator("#result-code")).toHaveValue(made.resultCode);
  await page.getByRole("tab", { name: "Write it" }).click();
  await expect.poll(() => app.code()).toBe(made.code);
  await app.click("Lessons");
  expect(JSON.parse(await app.download("Save as a file"))).toEqual(JSON.parse(made.lessonFile));
});
