import { expect, test } from "./playground.mjs";

test("each of the four modes opens with at most 40 controls", async ({ app, page }) => {
  for (const mode of ["rect", "circle", "pixel", "line"]) {
    await app.open(mode);
    const controls = await page
      .locator(':is(button, input, select, textarea, summary, a[href], [tabindex="0"]):visible')
      .evaluateAll((nodes) => nodes.map((node) => node.id || node.name || node.textContent));
    expect.soft(controls.length, `${mode}: ${controls}`).toBeLessThanOrEqual(40);
  }
});

test("the menus are accessible, and Escape closes them", async ({ app, page }) => {
  await app.open("rect");
  for (const [name, panel] of [
    ["More", "#further-modes"],
    ["View", "#view-menu"],
  ]) {
    await app.click(name);
    await page.keyboard.press("Tab");
    await expect(page.locator(`${panel} :focus`)).toBeVisible();
    await app.expectAccessible(name);
    await page.keyboard.press("Escape");
    await expect(page.locator(panel)).toBeHidden();
    await expect(page.getByRole("button", { name, exact: true })).toBeFocused();
  }
});

test("keys zoom with View closed, and Page Down passes a focused menu", async ({ app, page }) => {
  await app.open("pixel?answer=0");
  const before = (await app.frame()).ui;
  await page.keyboard.press("+");
  expect((await app.frame()).ui.scale).toBeGreaterThan(before.scale);
  await page.keyboard.press("0");
  expect((await app.frame()).ui.view).toBeUndefined();
  await page.getByLabel("A: sprite").press("PageDown");
  const { shapes, answerHidden } = (await app.frame()).ui;
  expect([shapes[0].sprite.name, answerHidden]).toEqual([before.shapes[0].sprite.name, false]);
});

test("a question without a picture has paper to sketch on", async ({ app, page }) => {
  await app.open("practice?topics=circle&seed=1");
  const strokes = page.locator("#sketch polyline");
  await page.locator("#sketch-paper").click();
  await expect(strokes).toHaveCount(1);
  await app.click("Clear sketch");
  await expect(strokes).toHaveCount(0);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test("a pinch zooms the stage, and moves no shape", async ({ app, page }) => {
    await app.open("rect");
    const before = await app.frame();
    const { x, y, height } = await page.locator("#stage").boundingBox();
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...across) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: across.map((dx, id) => ({ id, x: x + dx, y: y + height - 12 })),
      });
    await touch("touchStart", 100, 160);
    for (const by of [20, 40, 60]) await touch("touchMove", 100 - by, 160 + by);
    await touch("touchEnd");
    await expect
      .poll(async () => (await app.frame()).ui.scale)
      .toBeGreaterThan(2 * before.ui.scale);
    expect((await app.frame()).ui.shapes).toEqual(before.ui.shapes);
  });
});

test("dragging “Drag me” drags A", async ({ app, page }) => {
  for (const mode of ["bullet", "walk", "line"]) {
    await app.open(mode);
    const before = await app.centre("a");
    const { x, y, width } = await page.locator("#invitation").boundingBox();
    await page.mouse.move(x + width / 2, y + 10);
    await page.mouse.down();
    await page.mouse.move(x + width / 2 + 30, y + 10, { steps: 3 });
    await page.mouse.up();
    expect((await app.frame()).ui.view, mode).toBeUndefined();
    expect(Math.abs((await app.centre("a")).x - before.x - 30), mode).toBeLessThan(4);
  }
});
