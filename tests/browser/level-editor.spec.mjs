import { expect, test } from "./playground.mjs";

/** Where the middle of a cell is in the window, reckoned from the label over the start. */
async function cell(app, column, row) {
  const { x, y } = await app.page.locator("#stage").boundingBox();
  const { scale, labels } = (await app.frame()).ui;
  const start = labels.find(({ words }) => words === "start");
  const [left, top] = /start=(\d+),(\d+)/
    .exec(await app.scene())
    .slice(1)
    .map(Number);
  return [
    x + start.x + (16 * column + 8 - (left + 6)) * scale,
    y + start.y + (16 * row + 8 - top) * scale,
  ];
}

const rows = async (app) => /map=([\d.]+)/.exec(await app.scene())[1].split(".");

test("a level is built, won and shared, and its link opens at its start", async ({ app, page }) => {
  await app.open("tiles");
  for (const name of ["Edit", "New, empty level"]) await app.click(name);
  await expect(page.locator("#facts")).toContainText("It has no flag yet");
  await page.mouse.move(...(await cell(app, 3, 5)));
  await page.mouse.down();
  await page.mouse.move(...(await cell(app, 6, 5)));
  await page.mouse.up();
  expect((await rows(app))[5]).toMatch(/^00011110+$/);
  for (const [brush, column, row] of [
    ["Start here", 3, 4],
    ["Flag", 6, 4],
    ["Lift", 12, 10],
  ]) {
    await app.click(brush);
    await page.mouse.click(...(await cell(app, column, row)));
  }
  expect(await app.scene()).toContain("lift=192,160,");
  await app.click("Erase");
  await page.mouse.click(...(await cell(app, 12, 10)));
  expect(await app.scene()).not.toContain("lift=");
  await app.expectAccessible("the level editor");

  await app.click("Play");
  await page.keyboard.down("ArrowRight");
  await expect(page.locator("#labels")).toContainText("You made it");
  await page.keyboard.press("Space");
  await page.keyboard.up("ArrowRight");
  await expect(page.locator("#labels")).toContainText("You made it");
  await app.click("Share");
  await app.open((await page.locator("#link").inputValue()).split("#")[1]);
  expect(await app.fields()).toMatchObject({ x: 50, y: 66 });
  await expect(page.locator("#headline")).toHaveText("On the ground");
});

test("keys alone paint and resize a level, and the view follows the cursor", async ({
  app,
  page,
}) => {
  await app.open("tiles?a=0,0,8,8&map=0000.0000.1111");
  await page.getByRole("button", { name: "Edit", exact: true }).press("Enter");
  await page.getByRole("button", { name: "One-way" }).press("Enter");
  for (const key of ["ArrowRight", "ArrowDown", "Space"]) await page.keyboard.press(key);
  await expect(page.locator("#reason")).toContainText("Column 1, row 1 is one-way");
  await expect.poll(() => app.address()).toContain("map=0000.0200.1111");

  await app.click("Level");
  await page.getByLabel("Columns").fill("300");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("from 1 to 256 columns");
  await page.getByLabel("Columns").fill("60");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  expect((await rows(app))[1]).toBe("02".padEnd(60, "0"));
  const startIsInSight = async () =>
    (await app.frame()).ui.labels.some(({ words }) => words === "start");
  for (let column = 1; column < 50; column++) await page.keyboard.press("ArrowRight");
  expect(await startIsInSight()).toBe(false);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test("a tap paints a cell, and Undo takes it back", async ({ app, page }) => {
    await app.open("tiles");
    await page.getByRole("button", { name: "Edit", exact: true }).tap();
    const before = await rows(app);
    await page.touchscreen.tap(...(await cell(app, 10, 2)));
    expect((await rows(app))[2][10]).toBe("1");
    await app.click("Undo");
    expect(await rows(app)).toEqual(before);
  });
});
