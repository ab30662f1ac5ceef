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
  await page.mouse.move(x + width - 20, y + 200, { steps: 5 });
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
  await app.click("Options");
  await page.getByLabel("Pause on a hit").check();
  await app.click("Play");
  await expect(page.locator("#headline")).toHaveText("Bounce");
  const atHit = await app.fields();
  await app.click("Next frame");
  expect((await app.fields()).dy).toBe(4);
  await app.click("Go back");
  expect(await app.fields()).toEqual(atHit);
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

test("a seam stops a run, and the arrows still steer once the method is changed", async ({
  app,
  page,
}) => {
  const runsTo = async (key, x) => {
    await page.keyboard.down(key);
    await expect.poll(async () => (await app.fields()).x).toBe(x);
    await page.keyboard.up(key);
  };
  await app.open("tiles");
  await app.click("Caught on a seam");
  await runsTo("ArrowRight", 100);
  await runsTo("ArrowLeft", 96);
  await page.getByLabel("Method").dispatchEvent("pointerdown");
  await page.getByLabel("Method").focus();
  await page.getByLabel("Method").selectOption("axes");
  await runsTo("ArrowLeft", 16);
});

test("a dialog pauses a game, and a reload during play keeps it", async ({ app, page }) => {
  await app.open("bounce");
  await app.click("Play");
  await app.click("Share");
  await expect(page.locator("#motion")).toHaveText("Play");
  await page.keyboard.press("Escape");
  await app.click("Play");
  await page.keyboard.down("ArrowLeft");
  await expect.poll(() => paddleX(app)).toBe(16);
  await app.reload();
  expect(await paddleX(app)).toBe(16);
  expect((await app.frame()).ui.playing).toBe("");
});

test("the wheel leaves a game alone, and Escape pauses it before it ends Present", async ({
  app,
  page,
}) => {
  await app.open("tiles");
  for (const name of ["Present", "Play"]) await app.click(name);
  await page.locator("#stage").hover();
  await page.mouse.wheel(0, -400);
  await page.keyboard.press("Escape");
  await expect(page.locator("#motion")).toHaveText("Play");
  await expect(page.locator("#present")).toHaveText("Exit");
  expect((await app.frame()).ui.view).toBeFalsy();
  await page.keyboard.press("Escape");
  await expect(page.locator("#present")).toHaveText("Present");
});

test("a lost ball and a win stand on the stage, and late keys leave the win", async ({
  app,
  page,
}) => {
  const court = "b=rect,20,440,110,14&game=breakout&bricks=280,60,80,20,1";
  await app.open(`bounce?a=circle,320,490,9&a.speed=0,5&${court}`);
  await app.click("Play");
  await expect(page.locator("#labels")).toContainText("Ball lost");
  await app.open(`bounce?a=circle,320,100,9&a.speed=0,-5&${court}`);
  await app.click("Play");
  await page.waitForFunction(() => playground.frame().ui.over);
  for (const key of ["ArrowLeft", "ArrowRight"]) await page.keyboard.press(key);
  await expect(page.locator("#labels")).toContainText("You win");
});

test("a paddle's aim is drawn and named, even at the stage's edge", async ({ app, page }) => {
  await app.open("bounce?a=circle,608,429,9&a.speed=-4.4,5&b=rect,514,440,110,14&game=breakout");
  for (const words of ["aimed out (3.5, -5.9)", "reflected (-4.4, -5)", "in (-4.4, 5)"])
    await expect(page.locator("#labels").getByText(words)).toBeVisible();
});

for (const language of ["en", "es"]) {
  test(`a game's stage is as large as Rect's, in ${language}`, async ({ app, page }) => {
    await app.open(`rect?lang=${language}`);
    const height = async (id) => (await page.locator(id).boundingBox()).height;
    const [stage, row] = [await height("#stage"), await height("#stage-tools")];
    for (const scene of ["bounce", "tiles", "tiles?paint=1"]) {
      await page.evaluate((text) => void playground.load(text), scene);
      await expect.poll(() => height("#under-stage"), scene).toBe(row);
      expect(await height("#stage"), scene).toBeGreaterThanOrEqual(stage);
    }
  });
}

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test("a finger moves Pong's paddle, and a second one changes nothing", async ({ app, page }) => {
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

    for (const [type, down] of [
      ["touchStart", 120],
      ["touchMove", 200],
      ["touchMove", 280],
    ])
      await session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: [
          { id: 0, x: x + 200, y: y + 30 },
          { id: 1, x: x + 100, y: y + down },
        ],
      });
    await page.keyboard.press("Escape");
    expect(await valueIn(app, /b=rect,24,(\d+)/)).toBe(16);
    expect((await app.frame()).ui.view).toBeFalsy();
  });
});
