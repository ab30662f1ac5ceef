/** A teacher's own lessons, pictures and paintings, from one day to the next. */
import { writeFileSync } from "node:fs";
import { path, seededDice } from "../support.mjs";
import { expect, test } from "./playground.mjs";

const lessonFile = (members) => ({
  name: "lesson.json",
  mimeType: "application/json",
  buffer: Buffer.from(
    JSON.stringify({ format: "collision-playground-lesson", version: 1, ...members }, null, 2),
  ),
});
const THREE = ["circle?a=1,2,3&b=4,5,6", "circle?a=7,8,9&b=4,5,6", "rect?a=1,2,3,4&b=5,6,7,8"];
const listed = (page) => page.locator("#own-scenes code");

async function openThree({ app, page }) {
  await app.open();
  await app.click("Lessons");
  const scenes = THREE.map((scene) => ({ scene, point: "Old" }));
  await page.locator("#open-lesson").setInputFiles(lessonFile({ title: "Three", scenes }));
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await app.click("Lessons");
  await expect(listed(page)).toHaveText(THREE);
}

test("all that is removed, replaced or deleted can be brought back", async ({ app, page }) => {
  await openThree({ app, page });
  await page.getByRole("button", { name: "Remove scene 2" }).dblclick();
  await expect(listed(page)).toHaveText([THREE[0], THREE[2]]);
  await app.click("Replace scene 2");
  await page.getByLabel("Title").last().fill("Typed since");
  await app.click("Remove scene 1");
  for (const what of ["removed", "replaced", "removed"])
    await app.click(`Bring back the ${what} scene`);
  await expect(listed(page)).toHaveText(THREE);
  await expect(page.getByLabel("Title").last()).toHaveValue("Typed since");

  await app.click("New lesson");
  await expect(listed(page)).toHaveCount(0);
  await page.keyboard.type("Another");
  await page.getByLabel("Which of your lessons").selectOption({ label: "Three" });
  await app.click("Delete this lesson");
  await expect(page.locator("#own-title")).toHaveValue("Another");
  await app.click("Bring back the deleted lesson");
  await expect(listed(page)).toHaveText(THREE);
  await app.expectAccessible("two lessons");
});

test("an open lesson follows its edits, on the card and in its link", async ({ app, page }) => {
  await openThree({ app, page });
  await page.getByLabel("Take away").first().fill("New");
  for (const name of ["Lower scene 1", "Close"]) await app.click(name);
  await expect(page.locator("#lesson-point")).toHaveText("Take away New");
  await expect(page.locator("#lesson-place")).toHaveText("2 of 3");
  await app.click("Share");
  const link = await page.locator("#link").inputValue();
  await page.evaluate(() => localStorage.clear());
  await app.open(link.split("#")[1]);
  await expect(page.locator("#lesson-point")).toHaveText("Take away New");
  await app.handle("a").press("ArrowLeft");
  await expect(page.locator("#lesson-point")).toContainText("as the scene began");
});

test("a scene keeps its zoom", async ({ app }) => {
  await app.open("circle");
  await app.click("Zoom in");
  const { scale } = (await app.frame()).ui;
  for (const name of ["Lessons", "Add the scene on the stage", "Close", "Fit"])
    await app.click(name);
  const fitted = (await app.frame()).ui.scale;
  for (const name of ["Lessons", "Start yours"]) await app.click(name);
  const { ui } = await app.frame();
  expect(ui.view).toBeDefined();
  expect(Math.abs(ui.scale - scale)).toBeLessThan(Math.abs(ui.scale - fitted));
});

test("a lesson follows another tab, and a stale one overwrites nothing", async ({ app, page }) => {
  await openThree({ app, page });
  const [other, asleep] = [await app.secondTab(), await app.secondTab({ asleep: true })];
  for (const tab of [other, asleep]) await tab.click("Lessons");
  await other.click("Remove scene 3");
  await expect(listed(page)).toHaveCount(2);
  await asleep.page.locator("#own-title").press("x");
  await expect(asleep.page.locator("#own-status")).toContainText("changed in another tab");
  await expect(listed(asleep.page)).toHaveCount(2);
  await expect(page.locator("#own-title")).toHaveValue("Three");
});

test("a picture stays in its lesson, until it is removed", async ({ app, page }) => {
  await app.open("pixel");
  await page.locator('input[data-sprite="a"]').setInputFiles(path("tests/pictures/alpha.png"));
  await expect(page.getByLabel("A: sprite")).toContainText("alpha.png");
  for (const name of ["Lessons", "Add the scene on the stage", "Share as a link"])
    await app.click(name);
  await expect(page.locator("#masks-only")).toBeVisible();

  const later = await app.secondTab({ address: "rect" });
  await page.close();
  await later.click("Share");
  await expect(later.page.locator("#masks-only")).toBeHidden();
  for (const name of ["Close", "Lessons", "Start yours"]) await later.click(name);
  await expect.poll(async () => (await later.frame()).ui.shapes[0].sprite.title).toBe("alpha.png");
  await later.click("Lessons");
  expect(JSON.parse(await later.download("Save as a file")).pictures).toHaveLength(1);

  for (const name of ["Close", "Edit A", "Your sprites…"]) await later.click(name);
  await later.expectAccessible("what is kept");
  for (const name of ["Remove", "Remove it for good?"]) await later.click(name);
  await expect(later.page.locator("#kept-none")).toBeVisible();
  await later.reload();
  await expect(later.page.getByLabel("A: sprite")).not.toContainText("alpha.png");
});

test("a painting outlasts a built-in sprite, a blank preset and a reload", async ({
  app,
  page,
}) => {
  await app.open("pixel?a=0,0,000.000.000&b=9,9,coin");
  await app.click("Edit A");
  for (const key of ["Space", "ArrowLeft", "Space"]) await page.locator("#key-pad").press(key);
  await app.click("Done");
  await page.getByLabel("A: sprite").selectOption("ship");
  for (const name of ["Blank", "Two ovals"]) await app.click(name);
  await app.reload();
  await expect(page.getByLabel("B: sprite").getByText(/Paint/)).toHaveText(["Painting 1"]);
  await page.getByLabel("B: sprite").selectOption({ label: "Painting 1" });
  expect(await app.scene()).toMatch(/&b=\d+,\d+,000.110.000/);
});

test("no slider wipes a painting", async ({ app, page }) => {
  await app.open("pixel");
  await page.locator('input[data-sprite="a"]').setInputFiles(path("tests/pictures/on-white.png"));
  await expect(page.getByLabel("A: sprite")).toContainText("on-white.png");
  await app.click("Edit A");
  await expect(page.getByLabel("Tolerance, slider")).toBeVisible();
  await app.click("Eraser");
  await page.locator("#key-pad").press("Space");
  const painted = await app.scene();
  await expect(page.getByLabel("Tolerance, slider")).toBeHidden();
  await app.click("Background colour");
  await expect(page.getByRole("alert")).toContainText("Undo brings your painting back");
  await app.click("Undo");
  expect(await app.scene()).toBe(painted);
});

test("the largest lesson that version 1.0 could save opens", async ({ app, page }) => {
  const dice = seededDice(1);
  const pictures = Array.from({ length: 32 }, (_, index) => ({
    name: `${index}.png`,
    w: 640,
    h: 480,
    rgba: Buffer.alloc(640 * 480 * 4, index + 1).toString("base64"),
  }));
  // Captions could be typed past the 1 MiB that a link holds.
  const words = () => Array.from({ length: 1000 }, () => "漢字語文"[dice(4)]).join("");
  const scenes = Array.from({ length: 100 }, () => ({
    scene: THREE[0],
    ...Object.fromEntries(["title", "predict", "try", "point"].map((name) => [name, words()])),
  }));
  const { buffer } = lessonFile({ title: "Long", scenes, pictures });
  const file = test.info().outputPath("long.json");
  writeFileSync(file, buffer);
  await app.open();
  await page.locator("#open-lesson").setInputFiles(file);
  await expect(page.locator("#lesson-place")).toHaveText("1 of 100", { timeout: 60_000 });
  await app.reload();
  await expect(page.locator("#lesson-predict")).toContainText(scenes[0].predict);
});
