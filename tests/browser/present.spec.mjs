import { expect, test } from "./playground.mjs";

test.use({ hideWebGl: false });

for (const [width, height] of [
  [1280, 720],
  [1024, 768],
]) {
  test(`Present is large, and fits ${width} × ${height}`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.open("line?a=100,100,500,100&b=100,300,500,300&grid=0");
    const thickness = async () =>
      (await app.inkOnScreen("a")) / ((await app.centre("a.2")).x - (await app.centre("a.1")).x);
    const usual = await thickness();
    await app.click("Present");
    await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
    expect(await thickness()).toBeGreaterThan(1.25 * usual);
    for (const { name } of (await app.frame()).ui.modes) {
      await page.evaluate((text) => playground.load(text), name);
      expect((await page.locator("#headline").boundingBox()).height, name).toBeGreaterThan(38);
      await expect(page.locator('.row[data-state="current"]'), name).toBeInViewport({
        ratio: 0.95,
      });
      expect(await page.evaluate(() => document.documentElement.scrollHeight), name).toBe(height);
    }
  });
}

test("a drag in Present follows the pointer", async ({ app, page }) => {
  await app.open("rect");
  await page.keyboard.press("p");
  await expect(page.locator("#present")).toHaveText("Exit");
  const { x, y } = await app.centre("a");
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 150, y + 90, { steps: 3 });
  const now = await app.centre("a");
  expect(Math.hypot(now.x - x - 150, now.y - y - 90)).toBeLessThan(2);
});

test("a clicker reveals, and then moves through the steps", async ({ app, page }) => {
  await app.open("circle?answer=0");
  await app.click("Present");
  await page.keyboard.press("PageDown");
  await app.expectHit(false);
  for (const [key, count] of [
    ["PageDown", "Step 1 of 5"],
    ["PageDown", "Step 2 of 5"],
    ["PageUp", "Step 1 of 5"],
  ]) {
    await page.keyboard.press(key);
    await expect(page.locator("#step-count")).toHaveText(count);
  }
  await page.keyboard.press("Escape");
  await expect(page.locator("#present")).toHaveText("Present");
});

test("with the answer hidden, a hit and a miss differ only in their numbers", async ({
  app,
  page,
}) => {
  await app.open();
  await page.getByRole("tab", { name: "Code" }).click();
  const words = async (scene) => {
    const { hit } = await page.evaluate((text) => playground.load(text), scene);
    // Until this is spoken, the last scene's "The answer is hidden" still stands.
    await expect(page.locator("#announcement")).toContainText((await app.frame()).headline);
    await page.keyboard.press("h");
    await expect(page.locator("#announcement")).toContainText("The answer is hidden");
    await expect(page.locator("#verdict")).not.toHaveAttribute("data-hit");
    expect(await app.inkOnScreen("contact"), scene).toBe(0);
    const all = await page.evaluate(() => document.querySelector("main").textContent);
    return { hit, text: all.replace(/[\d,\s-]+/g, " ") };
  };
  for (const [pattern, hitAt, missAt] of [
    ["rect?a=#,100,100,100&b=200,100,100,100&magnifier=1", 101, 100],
    ["circle?a=#,200,100&b=400,200,100", 200, 199],
    ["pixel?a=#,24,sword&b=35,15,plant", 4, 3],
    ["line?a=120,380,#,200&b=350,100,500,400", 400, 399],
    ["compare?a=#,24,sword&b=35,15,plant", 4, 3],
    ["bullet?a=60,#,150,0&b=circle,300,240,80&frames=3", 160, 159],
    ["walk?a=#,50,figure&dx=3", 97, 70],
    ["crowd?n=#&shapes=rects", 400, 2],
  ]) {
    const [hit, miss] = [
      await words(pattern.replace("#", hitAt)),
      await words(pattern.replace("#", missAt)),
    ];
    expect([hit.hit, miss.hit], pattern).toEqual([true, false]);
    expect(hit.text, pattern).toBe(miss.text);
  }
});

test("the answer stays hidden through presets, modes and Undo", async ({ app, page }) => {
  await app.open("rect");
  for (const name of ["The cross", "Hide answer", "Scene 2", "Undo", "Circle", "Reset"])
    await app.click(name);
  await expect(page.locator("#verdict")).not.toHaveAttribute("data-hit");
  await expect(page.locator("#presets")).not.toContainText("cross");
  await app.click("Reveal the answer");
  await app.expectHit(false);
  await expect(page.locator("#hide-answer")).toBeFocused();
});

test("Hide picture leaves only the numbers", async ({ app, page }) => {
  await app.open("pixel?a=1,2,10.11&b=2,3,1");
  await app.click("Hide picture");
  await expect(page.locator("#numbers")).toHaveText(
    /A x = 1 y = 2 w = 2 h = 2 1 0\s1 1B x = 2 y = 3/,
  );
  await expect(page.locator("[data-handle], #labels span")).toHaveCount(0);
  await page.getByLabel("B y", { exact: true }).fill("2");
  await app.expectHit(false);
});

test("in a bare sandbox, Present fills the frame", async ({ app }) => {
  const inside = await app.framed("rect?embed=1");
  await expect(inside.getByRole("navigation")).toBeHidden();
  const usual = (await inside.locator("#headline").boundingBox()).height;
  await inside.getByRole("button", { name: "Present" }).click();
  expect((await inside.locator("#headline").boundingBox()).height).toBeGreaterThan(1.3 * usual);
  await inside.getByRole("button", { name: "Exit" }).click();
  await inside.getByRole("button", { name: "All controls" }).click();
  await expect(inside.getByRole("navigation")).toBeVisible();
});

test("Present uses the prefixed full screen of Safari before 16.4", async ({ app, page }) => {
  await page.addInitScript(() => {
    delete Element.prototype.requestFullscreen;
    delete Document.prototype.exitFullscreen;
    delete Document.prototype.fullscreenElement;
  });
  const full = () => page.evaluate(() => document.webkitFullscreenElement !== null);
  await app.open("rect");
  await app.click("Present");
  await expect.poll(full).toBe(true);
  await app.click("Exit");
  await expect.poll(full).toBe(false);
  await app.click("Present");
  await expect.poll(full).toBe(true);
  await page.evaluate(() => document.webkitExitFullscreen());
  await expect(page.locator("#present")).toHaveText("Present");
});
