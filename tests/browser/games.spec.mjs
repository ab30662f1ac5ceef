import { expect, test } from "./playground.mjs";

const valueIn = async (app, pattern) => Number(pattern.exec(await app.scene())[1]);
const paddleX = (app) => valueIn(app, /b=rect,(\d+)/);

test("Breakout is steered by keys and the mouse, and its working holds still", async ({
  app,
  page,
}) => {
  await app.open("bounce");
  await expect(page.locator("#labels")).toContainText(/in \(3, -4\).*out \(3, 4\).*normal/);
  await app.click("Play");
  await expect(page.locator("#reason")).toContainText("31 bricks left");
  await page.evaluate(() => {
    window.changes = 0;
    const watch = { subtree: true, childList: true, characterData: true, attributes: true };
    new MutationObserver(() => changes++).observe(document.querySelector("#working"), watch);
  });
  await page.keyboard.down("ArrowLeft");
  await expect.poll(() => paddleX(app)).toBe(16);
  await page.keyboard.up("ArrowLeft");
  const { x, y, width } = await page.locator("#stage").boundingBox();
  await page.mouse.move(x + width - 20, y + 200);
  await expect.poll(() => paddleX(app)).toBe(514);
  expect(await page.evaluate(() => changes)).toBe(0);
  await page.keyboard.press("Escape");
  await expect(page.locator("#motion")).toHaveText("Play");
  const paused = await app.scene();
  await expect.poll(() => app.address()).toContain(paused);
  await app.reload();
  expect(await app.scene()).toBe(paused);
});

test("it pauses on a hit, goes on by a frame, and goes back", async ({ app, page }) => {
  await app.open("bounce?a=circle,320,260,9&a.speed=0,-4");
  const start = await app.fields();
  await page.getByLabel("Pause on a hit").check();
  await app.click("Play");
  await expect(page.locator("#headline")).toHaveText("Bounce");
  await app.click("Next frame");
  expect((await app.fields()).dy).toBe(4);
  await app.click("Go back");
  expect(await app.fields()).toEqual(start);
  await page.getByLabel("A dx").fill("0.75");
  expect(await app.scene()).toContain("a.speed=0.75,-4");
});

test("a tap is one frame, which is spoken, and nothing starts by itself", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open("bounce");
  for (const name of ["Pong", "Breakout"]) await app.click(name);
  expect((await app.frame()).ui.playing).toBe("");
  await page.getByRole("button", { name: "Move right" }).press("Enter");
  expect(await paddleX(app)).toBe(408);
  await expect(page.locator("#announcement")).toContainText(/level with your paddle, at \d+/);
  await app.expectAccessible("Breakout");
});

test("holding a key plays the platformer, and Space jumps without pausing", async ({
  app,
  page,
}) => {
  await app.open("tiles");
  await page.keyboard.down("ArrowRight");
  await expect.poll(async () => (await app.fields()).x).toBe(68);
  await page.locator("#motion").focus();
  await page.keyboard.press("Space");
  await expect.poll(async () => (await app.fields()).x, { intervals: [30] }).toBeGreaterThan(80);
  await page.keyboard.up("ArrowRight");
  expect((await app.frame()).ui.playing).toBe("motion");
});

test("a level is painted by pointer and by keys, and travels in the link", async ({
  app,
  page,
}) => {
  await app.open("tiles?a=0,0,8,8&map=0000.0000.0000");
  await page.getByLabel("Paint", { exact: true }).check();
  await app.drag("a", 48, 0);
  await app.click("One-way");
  await page.keyboard.press("ArrowDown");
  await page.getByRole("button", { name: "Paint the cell" }).press("Enter");
  await expect(page.locator("#reason")).toContainText("Column 3, row 1 is one-way");
  await expect.poll(() => app.address()).toContain("map=1111.0002.0000");
  await app.expectAccessible("painting");
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test("a finger moves Pong's paddle, and does not scroll the page", async ({ app, page }) => {
    await app.open("bounce");
    await app.click("Pong");
    await app.click("Play");
    const { x, y } = await page.locator("#stage").boundingBox();
    const scrolled = await page.evaluate(() => scrollY);
    const session = await page.context().newCDPSession(page);
    for (const [type, down] of [
      ["touchStart", 200],
      ["touchMove", 120],
      ["touchMove", 30],
    ])
      await session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: [{ x: x + 200, y: y + down }],
      });
    await expect.poll(() => valueIn(app, /b=rect,24,(\d+)/)).toBe(16);
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  });
});
