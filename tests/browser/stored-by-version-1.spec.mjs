/** A record of what version 1.0's own page wrote while it was driven in Chromium. */
import { readFileSync } from "node:fs";
import { path } from "../support.mjs";
import { expect, test } from "./playground.mjs";

const made = JSON.parse(readFileSync(path("tests/stored/made-by-1.0.json"), "utf8"));
const file = (text) => ({ name: "saved", mimeType: "text/plain", buffer: Buffer.from(text) });

test("its link to each preset, a view and a painting gives the same scene and verdict", async ({
  app,
  page,
}) => {
  await app.open();
  for (const { link, ...said } of made.links) {
    await page.evaluate((text) => {
      location.hash = text;
    }, link);
    await expect.poll(() => app.frame(), link).toMatchObject({ ...said, notices: [] });
  }
});

test("its scene file opens with the picture", async ({ app, page }) => {
  const { text, ...said } = made.sceneFile;
  await app.open();
  await page.locator("#open-scene").setInputFiles(file(text));
  await expect(page.getByLabel("B: sprite")).toContainText("flèche.svg");
  expect(await app.frame()).toMatchObject(said);
});

test("its lesson opens as a link, and as a file that saves the same", async ({ app, page }) => {
  await app.open(made.lessonLink);
  await expect(page.locator("#lesson-predict span")).toHaveText("Hit & miss, 100% <sure>?");
  expect((await app.frame()).contact).toEqual(made.sceneFile.contact);
  await app.open();
  await page.locator("#open-lesson").setInputFiles(file(made.lessonFile));
  await expect(page.locator("#lesson-title")).toHaveText("La flèche");
  await app.click("Lessons");
  expect(JSON.parse(await app.download("Save as a file"))).toEqual(JSON.parse(made.lessonFile));
});

test("its link to a student's function opens, and still passes", async ({ app, page }) => {
  await app.open(made.codeLink);
  await expect.poll(() => app.code()).toBe(made.code);
  await page.locator("#own-code").click();
  await page.keyboard.press("Control+Enter");
  await expect(page.locator("#write-words")).toContainText("It agrees");
});

test("all that it left in the browser and the tab comes back", async ({ app, page }) => {
  await page.addInitScript((left) => {
    if (location.protocol !== "file:" || sessionStorage.length > 0) return;
    Object.assign(localStorage, left.localStorage);
    Object.assign(sessionStorage, left.sessionStorage);
  }, made);
  await app.open("rect");
  await app.click("Pixel");
  await expect(page.getByLabel("B: sprite")).toContainText("flèche.svg");
  expect(await app.scene()).toBe(made.sceneFile.scene);
  await app.click("Lessons");
  expect(JSON.parse(await app.download("Save as a file"))).toEqual(JSON.parse(made.lessonFile));

  await app.open("practice");
  await app.continueAs("Íñigo");
  await app.click("Result");
  await expect(page.locator("#result-code")).toHaveValue(made.resultCode);
  await page.getByRole("tab", { name: "Write it" }).click();
  await expect.poll(() => app.code()).toBe("// a friend's, changed");
  await page.getByLabel("Which test to write").selectOption("rect");
  await expect.poll(() => app.code()).toBe(made.code);
  await app.click("For teachers");
  await expect(page.locator("#marks tbody tr")).toHaveText(["Íñigo4 of 5✓✓✕✓✓"]);
  expect(String(await app.download("Save CSV"))).toBe(made.marks);
});
