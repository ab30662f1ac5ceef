/** Reset, Undo, presets and typing do what they say. */
import { expect, test } from "./playground.mjs";

const LINKED = "circle?a=100,100,50&b=300,300,60";

test("Reset returns to the linked scene, after a reload and after Back", async ({ app, page }) => {
  await app.open(`${LINKED}&embed=1`);
  await app.drag("a", 40, 0);
  await app.reload();
  await app.click("Reset");
  expect(await app.scene()).toBe(LINKED);
  await app.drag("a", 40, 0);
  await page.evaluate(() => {
    location.hash = "circle?a=1,2,3";
  });
  await expect.poll(() => app.scene()).toContain("a=1,2,3");
  await page.goBack();
  await expect.poll(() => app.scene()).toContain("b=300,300,60");
  await app.click("Reset");
  expect(await app.scene()).toBe(LINKED);
});

test("a preset's point goes when the scene changes, and Back is not filled", async ({
  app,
  page,
}) => {
  await app.open("circle");
  await app.click("Just touching");
  const entries = await page.evaluate(() => history.length);
  await app.drag("a", -30, 0);
  await expect(page.locator("#preset-list [aria-pressed=true]")).toHaveCount(0);
  await expect(page.locator("#preset-point")).not.toContainText("250");
  await app.click("Undo");
  await expect(page.locator("#preset-point")).toContainText("250");
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("a slowly typed number is one Undo", async ({ app, page }) => {
  await app.open(LINKED);
  await page.getByLabel("A x").selectText();
  for (const digit of "234") {
    await page.keyboard.press(digit);
    await expect.poll(async () => (await app.frame()).ui.inGesture).toBe(false);
  }
  expect(await app.address()).toContain("a=234,");
  await app.click("Undo");
  expect(await app.scene()).toBe(LINKED);
});

test("typing stops a spinning segment", async ({ app, page }) => {
  await app.open("line");
  await app.click("Spinner");
  await expect.poll(() => app.scene()).toContain("a.turn=");
  await page.getByLabel("A x1").selectText();
  await page.keyboard.type("150\n", { delay: 80 });
  expect(await app.fields()).toMatchObject({ x1: 150 });
});

test("a click on A and then on B moves neither", async ({ app, page }) => {
  await app.open(LINKED);
  for (const name of "ab") {
    const { x, y } = await app.centre(name);
    await page.mouse.click(x, y);
  }
  expect(await app.frame()).toMatchObject({ scene: LINKED, ui: { selected: "b" } });
});
