import { readFileSync } from "node:fs";
import { CASES, expectCase, framesOf, path } from "../support.mjs";
import { expect, PAGE, test } from "./playground.mjs";

test("every case holds in the page, with the program's own frame", async ({ app, page }) => {
  await app.open();
  const scenes = CASES.map(({ scene }) => scene);
  const frames = await page.evaluate((all) => all.map((scene) => playground.load(scene)), scenes);
  for (const [index, expected] of CASES.entries()) expectCase(expected, frames[index]);
  expect(frames.map(({ ui, ...frame }) => frame)).toEqual(framesOf(scenes));
});

test("reload keeps the scene, and Back leaves a mode rather than a drag", async ({ app, page }) => {
  await app.open("rect");
  await app.drag("a", 30, 0);
  const rect = await app.scene();
  await app.click("Circle");
  await app.drag("a", 10, 0);
  await app.drag("a", 10, 0);
  const circle = await app.scene();
  await app.reload();
  expect(await app.scene()).toBe(circle);
  await page.goBack();
  await expect.poll(() => app.scene()).toBe(rect);
  await page.goForward();
  await expect.poll(() => app.scene()).toBe(circle);
});

test("a mode is remembered as Back left it", async ({ app, page }) => {
  await app.open("rect?a=1,2,300,40");
  const scene = await app.scene();
  await app.click("The cross");
  await page.goBack();
  await expect.poll(() => app.scene()).toBe(scene);
  await app.click("Circle");
  await app.reload();
  await app.click("Rect");
  expect(await app.scene()).toBe(scene);
});

test("a bad link says what is wrong, over a scene that works", async ({ app, page }) => {
  await app.open("circle?a=<b>1</b>,2,3");
  await expect(page.getByRole("alert")).toHaveText(
    /In a: x must be a whole number, not “<b>1<\/b>”/,
  );
  expect(await app.scene()).toBe(framesOf(["circle"])[0].scene);
  await app.drag("a", 10, 0);
  await expect(page.getByRole("alert")).toBeHidden();
  await app.open("rect?utm_source=mail");
  await expect(page.getByRole("alert")).toContainText("utm_source");
});

test("many quick edits stay under Safari's limit, and the last is written", async ({
  app,
  page,
}) => {
  await app.open("rect");
  const calls = await page.evaluate(() => {
    let count = 0;
    const replace = history.replaceState.bind(history);
    history.replaceState = (...args) => replace(...args, count++);
    for (let x = 1; x <= 150; x++) playground.load(`rect?a=${x},0,200,200`);
    return count;
  });
  expect(calls).toBeLessThan(100);
  await expect(page).toHaveURL(/a=150,0,200,200/);
});

test("without WebAssembly the page says so", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(PAGE);
  await expect(page.getByRole("alert")).toContainText("This browser has no WebAssembly");
});

test("it works in a sandboxed frame", async ({ app, page }) => {
  await page.setContent('<iframe sandbox="allow-scripts" width="1200" height="640"></iframe>');
  const html = readFileSync(path("dist/index.html"), "utf8");
  await page.locator("iframe").evaluate((frame, text) => frame.setAttribute("srcdoc", text), html);
  const inside = app.page.frameLocator("iframe");
  for (const name of ["More scenes", "The cross"])
    await inside.getByRole("button", { name }).click();
  await expect(inside.locator("#verdict")).toHaveAttribute("data-hit", "true");
});

test.describe("with WebGL", () => {
  test.use({ hideWebGl: false });

  test("an idle page draws nothing", async ({ app, page }) => {
    await app.open("line");
    await app.click("Spin A");
    await app.click("Pause");
    const draws = await page.evaluate(async () => {
      let count = 0;
      WebGLRenderingContext.prototype.clear = () => count++;
      for (let i = 0; i < 10; i++) await new Promise(requestAnimationFrame);
      const idle = count;
      playground.load("rect");
      return { idle, afterLoad: count > 0 };
    });
    expect(draws).toEqual({ idle: 0, afterLoad: true });
  });
});

test("the page's own keys count only for their own link", async ({ app, page }) => {
  await app.open("rect");
  await page.evaluate(() => playground.load("rect?a=1,1,-1,1&view=0,0,9,9"));
  expect((await app.frame()).ui.view).toBeUndefined();
  await page.evaluate(() => location.assign("#circle?embed=1"));
  await expect(page.getByRole("navigation")).toBeHidden();
  await page.goBack();
  await expect(page.getByRole("navigation")).toBeVisible();
});
