import { pathToFileURL } from "node:url";
import { CASES, framesOf, path } from "../support.mjs";
import { expect, test } from "./playground.mjs";

test.use({ hideWebGl: false });

test("the three methods find the same hits, by different amounts of work", async ({
  app,
  page,
}) => {
  await app.open("crowd?n=2000&shapes=sprites");
  const funnels = [];
  for (const name of ["Every pair", "Sort and sweep", "Grid"]) {
    await page.locator("#facts").getByRole("button", { name }).click();
    await expect(page.locator(".fact.current")).toContainText(
      name === "Every pair" ? /\d ms a frame/ : /\d ms a frame|too quick to time/,
    );
    funnels.push((await app.frame()).funnel);
  }
  const [every, sweep, grid] = funnels;
  expect(every).toMatchObject({ possible: 1999000, boxes: 1999000, calculated: false });
  expect([sweep, grid]).toMatchObject(Array(2).fill({ exact: every.exact, hits: every.hits }));
  expect(every.boxes > sweep.boxes && sweep.boxes > grid.boxes && grid.exact > grid.hits).toBe(
    true,
  );
  expect(await app.inkOnScreen("contact")).toBeGreaterThan(100);
});

test("a method that would freeze the tab is calculated, and the hits are still right", async ({
  app,
  page,
}) => {
  await app.open("crowd?n=100000&method=every");
  await expect(page.locator(".fact.current")).toContainText("calculated");
  const [{ funnel }] = framesOf(["crowd?n=100000&method=grid"]);
  expect((await app.frame()).funnel).toEqual({ ...funnel, boxes: 4999950000, calculated: true });
  await app.click("Move");
  await expect.poll(() => app.scene()).toContain("tick=");
  await app.click("Pause");
  expect(await app.address()).toBe(`#${await app.scene()}`);
});

test("the world grows with the crowd, and a click picks a shape", async ({ app, page }) => {
  await app.open("crowd?n=20&method=every");
  const { scale } = (await app.frame()).ui;
  await page.getByLabel("Shapes", { exact: true }).fill("80");
  expect((await app.frame()).ui.scale).toBeCloseTo(scale / 2, 1);
  await page.locator("#stage").click({ position: { x: 300, y: 200 } });
  const [, watched] = (await app.scene()).match(/watch=(\d+)/);
  await expect(page.locator("#labels")).toContainText(`shape ${watched}: tested against 79`);
  await page.getByLabel("Shapes, slider").press("End");
  expect(await app.scene()).toContain("n=100000");
});

for (const [build, kernel] of [
  ["wasm", "portable"],
  ["simd", "simd128"],
]) {
  test(`the ${kernel} page gives the program's answers`, async ({ app, page }) => {
    await app.open("", pathToFileURL(path(`build/${build}/index.html`)).href);
    expect((await app.frame()).ui.kernel).toBe(kernel);
    const scenes = [
      ...CASES.map(({ scene }) => scene),
      "compare?a=0,0,ship&a.scale=400&b=40,30,ring&b.scale=700",
      "crowd?n=3000&shapes=sprites",
    ];
    const answer = ({ hit, contact, funnel, error }) => ({ hit, contact, funnel, error });
    const frames = await page.evaluate((all) => all.map((scene) => playground.load(scene)), scenes);
    expect(frames.map(answer)).toEqual(framesOf(scenes).map(answer));
  });
}
