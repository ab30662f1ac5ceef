/** What may befall a page in use. The scene must come through each. */
import { path } from "../support.mjs";
import { expect, test } from "./playground.mjs";

test.use({ hideWebGl: false });

const SCENE = "rect?a=100,100,200,200&b=200,200,200,200";

/** The picture fills the stage at the screen's own fineness, and a drag still follows the pointer. */
async function expectIntact({ app, page }) {
  const shortfall = () =>
    page.evaluate(() => {
      const canvas = document.querySelector("#canvas");
      return Math.abs(canvas.getBoundingClientRect().width * devicePixelRatio - canvas.width);
    });
  await expect.poll(shortfall).toBeLessThan(1.5);
  expect(await app.scene()).toBe(SCENE);
  expect(await app.inkOnScreen("contact")).toBeGreaterThan(100);
  await app.drag("b", 100, 0);
  expect(Math.abs((await app.fields(1)).x - 300)).toBeLessThan(3);
  await page.keyboard.press("Control+z");
}

test("the window is resized, even to nothing", async ({ app, page }) => {
  await app.open(SCENE);
  for (const [width, height] of [
    [390, 844],
    [2560, 1440],
    [900, 600],
  ]) {
    await page.setViewportSize({ width: 1, height: 1 });
    await page.setViewportSize({ width, height });
    await expectIntact({ app, page });
  }
});

test("the window moves to a screen with another pixel ratio", async ({ app, page }) => {
  await app.open(SCENE);
  const session = await page.context().newCDPSession(page);
  for (const deviceScaleFactor of [2, 1.25]) {
    await session.send("Emulation.setDeviceMetricsOverride", {
      width: 1366,
      height: 680,
      deviceScaleFactor,
      mobile: false,
    });
    // Emulation changes the ratio but tells no media query, until one of their features changes.
    await page.emulateMedia({ contrast: deviceScaleFactor === 2 ? "more" : "no-preference" });
    await expect
      .poll(() => page.locator("#canvas").evaluate((canvas) => canvas.width / canvas.clientWidth))
      .toBeCloseTo(deviceScaleFactor, 2);
    expect(await app.scene()).toBe(SCENE);
  }
});

test("WebGL is lost in the middle of a drag", async ({ app, page }) => {
  await app.open(SCENE.replace("a=100", "a=60"));
  const { x, y } = await app.centre("a");
  await app.drag("a", 20, 0, { release: false });
  await page
    .locator("#canvas")
    .evaluate((canvas) =>
      canvas.getContext("webgl").getExtension("WEBGL_lose_context").loseContext(),
    );
  await expect(page.locator("#canvas")).toHaveAttribute("data-renderer", "software");
  await page.mouse.move(x + 40 * (await app.frame()).ui.scale, y);
  await page.mouse.up();
  await expectIntact({ app, page });
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("a cancelled drag stays where it was, as one step of Undo", async ({ app, page }) => {
    await app.open(SCENE);
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    const { x, y } = await app.centre("a");
    await touch("touchStart", { x: x - 30, y: y - 30 });
    await touch("touchMove", { x: x - 30, y: y - 30 - 50 * (await app.frame()).ui.scale });
    await touch("touchCancel");
    await page.mouse.move(x + 99, y + 99);
    expect(await app.frame()).toMatchObject({
      scene: SCENE.replace("100,100", "100,50"),
      ui: { inGesture: false, picked: "" },
    });
    await app.click("Undo");
    await expectIntact({ app, page });
  });
});

const STORAGE_FAULTS = {
  full() {
    for (const storage of [localStorage, sessionStorage]) {
      for (let size = 2 ** 22, key = 0; size >= 1; ) {
        try {
          storage.setItem(String.fromCharCode(65 + key++), "x".repeat(size));
        } catch {
          size /= 2;
        }
      }
    }
  },
  blocked() {
    const get = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get });
  },
};

for (const [fault, cause] of Object.entries(STORAGE_FAULTS)) {
  test(`storage is ${fault}`, async ({ app, page }) => {
    await page.addInitScript(`if (location.protocol === "file:") ({ ${cause} }).${fault}()`);
    await app.open(SCENE);
    await app.click("Pixel");
    await page.locator('input[data-sprite="a"]').setInputFiles(path("tests/pictures/alpha.png"));
    await expect(page.getByLabel("A: sprite")).toContainText("alpha.png");
    const withSprite = await app.scene();
    for (const name of ["Lessons", "Add the scene on the stage"]) await app.click(name);
    await expect(page.locator("#own-status")).toContainText("Save it as a file");
    expect(JSON.parse(await app.download("Save as a file")).pictures).toHaveLength(1);
    for (const name of ["Close", "Rect"]) await app.click(name);
    await expectIntact({ app, page });
    await app.click("Pixel");
    await app.reload();
    expect(await app.scene()).toBe(withSprite);
  });
}

test("storage holds rubbish", async ({ app, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.getItem = (key) =>
      ["null", "{", "[1]", "a b;9999999,&count=x", "\0"][key.length % 5];
  });
  for (const link of [
    "practice",
    "practice?break",
    "practice?write",
    "practice?teacher",
    "lesson",
    SCENE,
  ]) {
    await app.open(link);
    await expect(page.locator("#message"), link).toBeHidden();
  }
  for (const name of ["Lessons", "Start: Rects and circles", "Close", "Leave the lesson"])
    await app.click(name);
  await expectIntact({ app, page });
});
