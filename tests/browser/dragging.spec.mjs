import { expect, test } from "./playground.mjs";

test.use({ hideWebGl: false });

/** A scene that misses, and a drag of A that makes it hit. */
const MODES = [
  ["rect?a=100,100,100,100&b=300,250,100,100", 160, 120, "a=260,220,100,100"],
  ["circle?a=120,120,60&b=400,300,80", 200, 120, "a=320,240,60"],
  ["pixel?a=2,4,moon&b=28,30,crate", 20, 14, "a=22,18,moon"],
  ["line?a=60,100,260,140&b=400,80,420,400", 220, 60, "a=280,160,480,200"],
];

function dragsInEveryMode() {
  for (const [scene, dx, dy, moved] of MODES) {
    test(`a drag makes a hit in ${scene.split("?")[0]}`, async ({ app, page }) => {
      await app.open(scene);
      await app.expectHit(false);
      expect(await app.inkOnScreen("contact")).toBe(0);
      await app.drag("a", dx, dy, { release: false });
      await app.expectHit(true);
      expect(await app.address()).toContain(scene);
      await page.mouse.up();
      expect(await app.address()).toContain(moved);
      expect(await app.inkOnScreen("contact")).toBeGreaterThan(20);
      await app.drag("b", -dx / 2, 0);
      expect(await app.scene()).not.toContain(scene.split("&")[1]);
    });
  }
}

for (const ratio of [1, 2]) {
  test.describe(`at pixel ratio ${ratio}`, () => {
    test.use({ deviceScaleFactor: ratio });
    dragsInEveryMode();
    test("WebGL draws one canvas pixel for each device pixel", async ({ app, page }) => {
      await app.open();
      const canvas = page.locator("#canvas");
      const { width } = await canvas.boundingBox();
      await expect(canvas).toHaveAttribute("width", String(Math.round(width * ratio)));
      await expect(canvas).toHaveAttribute("data-renderer", "opengles2");
    });
  });
}

test("grips resize rects, circles and segments", async ({ app }) => {
  await app.open(MODES[0][0]);
  await app.drag("a.2", 40, -30);
  expect(await app.fields()).toEqual({ x: 100, y: 100, w: 140, h: 70 });
  await app.open(MODES[1][0]);
  await app.drag("b.1", 25, 0);
  expect(await app.fields(1)).toEqual({ x: 400, y: 300, r: 105 });
  await app.open(MODES[3][0]);
  await app.drag("a.1", 10, 200);
  expect(await app.fields()).toEqual({ x1: 70, y1: 300, x2: 260, y2: 140 });
});

test("a drag goes on outside the canvas, and ends there", async ({ app, page }) => {
  await app.open(MODES[0][0]);
  await app.drag("a", 900, 0);
  expect((await app.fields()).x).toBe(1000);
  await page.mouse.move(300, 300);
  expect((await app.fields()).x).toBe(1000);
  await app.drag("a", -700, 0); // by the handle that waits at the edge
  expect((await app.fields()).x).toBe(300);
});

test("the stage keeps its place and size through any drag", async ({ app, page }) => {
  await app.open();
  for (const { name: mode } of (await app.frame()).ui.modes) {
    const { ui } = await page.evaluate((text) => playground.load(text), mode);
    const stage = await page.locator("#stage").boundingBox();
    for (const { name } of ui.handles) {
      await app.drag(name, -12000, 30, { release: false });
      expect(await page.locator("#stage").boundingBox(), `${mode} ${name}`).toEqual(stage);
      await page.mouse.up();
      await page.evaluate((text) => playground.load(text), mode);
    }
  }
});

test("a drag ends when the window loses focus", async ({ app, page }) => {
  await app.open(MODES[0][0]);
  await app.drag("a", 50, 0, { release: false });
  await page.evaluate(() => window.dispatchEvent(new Event("blur")));
  await page.mouse.move(500, 400);
  expect(await app.fields()).toMatchObject({ x: 150, y: 100 });
});

test("the picture comes back after a lost WebGL context", async ({ app, page }) => {
  await app.open("rect?a=100,100,200,200&b=200,200,200,200");
  const before = await app.inkOnScreen("contact");
  await page.evaluate(() =>
    document
      .querySelector("#canvas")
      .getContext("webgl")
      .getExtension("WEBGL_lose_context")
      .loseContext(),
  );
  await expect(page.locator("#canvas")).toHaveAttribute("data-renderer", "software");
  expect((await app.inkOnScreen("contact")) / before).toBeCloseTo(1, 1);
  await app.drag("a", -100, -100);
  expect(await app.inkOnScreen("contact")).toBe(0);
});

test("zoom reaches single pixels, and Fit comes back", async ({ app }) => {
  await app.open("rect");
  const { scale } = (await app.frame()).ui;
  for (let i = 0; i < 5; i++) await app.click("Zoom in");
  expect((await app.frame()).ui.scale).toBeGreaterThan(24);
  await app.click("Fit");
  expect((await app.frame()).ui.scale).toBe(scale);
});

test("a tiny, far scene is brought into view", async ({ app }) => {
  await app.open("rect?a=9000,-9000,4,4&b=9002,-8998,4,4");
  expect(await app.inkOnScreen("contact")).toBeGreaterThan(1000);
});

test.describe("by touch", () => {
  test.use({
    hasTouch: true,
    isMobile: true,
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
  });

  async function fingers(page) {
    const session = await page.context().newCDPSession(page);
    return (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  for (const [scene, dx, dy, moved] of MODES) {
    test(`the first finger owns a shape in ${scene.split("?")[0]}`, async ({ app, page }) => {
      await app.open(scene);
      const touch = await fingers(page);
      const [from, other] = [await app.centre("a"), { ...(await app.centre("b")), id: 1 }];
      const { scale } = (await app.frame()).ui;
      const to = { x: from.x + dx * scale, y: from.y + dy * scale, id: 0 };
      expect((await app.handle("a").boundingBox()).width).toBeGreaterThanOrEqual(44);
      await touch("touchStart", { ...from, id: 0 });
      await touch("touchMove", to);
      await touch("touchStart", to, other);
      await touch("touchMove", to, { ...other, x: other.x - 40 });
      await touch("touchEnd");
      await app.expectHit(true);
      expect(await app.scene()).toBe(scene.replace(/a=[^&]*/, moved));
    });
  }

  test("a touch on empty stage scrolls the page, and one on a shape does not", async ({
    app,
    page,
  }) => {
    await app.open("rect?a=40,160,300,300&b=500,20,100,60");
    const touch = await fingers(page);
    async function swipeUp({ x, y }) {
      await touch("touchStart", { x, y });
      for (let step = 1; step <= 8; step++) await touch("touchMove", { x, y: y - step * 10 });
      await touch("touchEnd");
    }
    const { x, y } = await app.centre("a");
    await swipeUp({ x: x + 45, y });
    expect((await app.fields()).y).toBeLessThan(160);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await swipeUp({ x: 340, y });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(20);
  });
});
