import { expect, test } from "./playground.mjs";

const THIN_WALL = "bullet?a=40,240,90,0&b=rect,340,90,14,300&frames=6";

test("dragging the speed arrow turns tunnelling into a hit", async ({ app, page }) => {
  await app.open(THIN_WALL);
  await expect(page.locator("#headline")).toHaveText("Tunnelling");
  await app.drag("a.1", -15, 0);
  await expect(page.locator("#headline")).toHaveText("Collision");
  await app.drag("b.speed", 0, 80);
  await app.expectHit(false);
  await expect(page.locator(".fact").last()).toContainText("Hit: wrong!");
});

test("the strip counts the speeds that tunnel, and a click tries one", async ({ app, page }) => {
  await app.open(THIN_WALL);
  const speeds = Array.from({ length: 160 }, (_, i) => i + 1);
  const tunnels = (speed) => Math.ceil(300 / speed) * speed > 314;
  await expect(page.locator("#labels")).toContainText(
    `${speeds.filter(tunnels).length} of 160 speeds`,
  );
  const { x, y, width, height } = await page.locator("#stage").boundingBox();
  await page.mouse.click(x + 12 + ((width - 24) * 9.5) / 160, y + height - 30);
  expect(await app.frame()).toMatchObject({
    scene: expect.stringContaining("a=40,240,10,0"),
    sampled: true,
  });
});

test("a bullet goes frame by frame, or plays to its end", async ({ app, page }) => {
  await app.open(THIN_WALL.replace("frames=6", "frames=3"));
  await app.click("Frame: next");
  expect(await app.scene()).toContain("frame=1&");
  await app.click("Fire");
  await expect(page).toHaveURL(/frame=3&/);
  await expect(page.locator("#motion")).toHaveText("Fire");
});

test("every kind of target can be chosen", async ({ app, page }) => {
  await app.open(THIN_WALL);
  for (const kind of ["circle", "line", "outline", "pixel", "rect"]) {
    await page.getByLabel("B: kind of shape").selectOption(kind);
    expect(await app.frame()).toMatchObject({
      scene: expect.stringContaining(`b=${kind},`),
      hit: true,
    });
  }
});

test("a preset plays by itself, but not under reduced motion or in a hidden tab", async ({
  app,
  page,
}) => {
  const waitFrames = () =>
    page.evaluate(async () => {
      for (let i = 0; i < 8; i++) await new Promise(requestAnimationFrame);
    });
  await app.open("line");
  await app.click("Spinner");
  await expect.poll(() => app.scene()).toContain("a.turn=");
  await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  const hidden = await app.scene();
  await waitFrames();
  expect(await app.scene()).toBe(hidden);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open("line");
  await app.click("Spinner");
  await waitFrames();
  expect(await app.scene()).not.toContain("a.turn=");
});

test("the figure walks by arrows, WASD and buttons, and stops at the wall", async ({
  app,
  page,
}) => {
  await app.open("walk?a=70,50,figure&speed=7&body=box");
  const { length } = await page.evaluate(() => ({ length: history.length }));
  await page.keyboard.down("d");
  await expect.poll(async () => (await app.fields()).x).toBe(96);
  await page.keyboard.up("d");
  expect(await app.frame()).toMatchObject({ hit: true, struck: ["lower wall"] });
  await page.keyboard.press("ArrowLeft");
  expect((await app.fields()).x).toBeLessThan(96);
  await page.getByLabel("Walk down").press("Enter");
  expect((await app.fields()).y).toBeGreaterThan(50);
  expect(await page.evaluate(() => history.length)).toBe(length);
});

test("a long drag passes the wall only by looking first", async ({ app, page }) => {
  await app.open("walk?a=70,50,figure&body=box");
  await app.drag("a", 75, 0);
  expect((await app.fields()).x).toBe(96);
  await page.getByRole("button", { name: "Look before you move" }).click();
  await app.drag("a", 60, 0);
  expect((await app.fields()).x).toBe(156);
});

test("an obstacle dropped on the figure does not throw it", async ({ app, page }) => {
  await app.open("walk?a=70,58,figure");
  await app.drag("d", 44, -56);
  expect(await app.fields(1)).toEqual({ x: 68, y: 60 });
  expect(await app.fields()).toEqual({ x: 70, y: 58 });
  await expect(page.locator("#reason")).toContainText(
    "ignores what it was placed inside: left crate",
  );
  await page.keyboard.press("ArrowDown");
  expect((await app.fields()).y).toBeGreaterThan(58);
});
