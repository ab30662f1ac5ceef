/** On a projector, in a course page and on a phone, no scene has anything cut off or covered. */
import { LESSONS } from "../lessons.mjs";
import { expect, test } from "./playground.mjs";

/** Runs in the page. */
function faults() {
  const found = [];
  const name = (node) => node.id || node.getAttribute("aria-label") || node.textContent;
  const columns = document.documentElement.classList.contains("columns");
  const parts = "button, select, input, label, #reason, #lesson p, #preset-point, .fact, h2";
  for (const node of document.querySelectorAll(`:is(header, main) :is(${parts})`)) {
    const box = node.getBoundingClientRect();
    if (box.width < 2 || !node.checkVisibility({ visibilityProperty: true })) continue;
    if (node.closest("#stage")) continue;
    if (box.left < 0 || box.right > innerWidth || (columns && box.bottom > innerHeight + 1))
      found.push(`${name(node)} is off the screen`);
    else if (
      !node.matches("input, select") &&
      node.scrollWidth > node.clientWidth + 1 &&
      node.clientWidth
    )
      found.push(`${name(node)} is cut off`);
    else if (box.bottom <= innerHeight && !node.matches(".unseen *")) {
      const [x, ys] = [box.left + box.width / 2, [box.top + 3, box.bottom - 3]];
      const tops = ys.map((y) => document.elementFromPoint(x, y));
      if (!tops.every((top) => node.contains(top) || top?.closest("label")?.contains(node)))
        found.push(`${name(node)} is covered`);
    }
  }
  const stage = document.querySelector("#stage-card").getBoundingClientRect();
  if (stage.height < 200) found.push(`the stage is ${stage.height} high`);
  const { handles } = playground.frame().ui;
  if (handles.some(({ body, away }) => body && away)) found.push(`a shape is off the stage`);
  return found;
}

for (const [place, width, height, key] of [
  ["Present", 1280, 720, ""],
  ["a course page", 800, 540, "&embed=1"],
  ["a phone", 390, 844, ""],
]) {
  test.describe(() => {
    // So each of these scenes is drawn by both renderers.
    test.use({ hideWebGl: place !== "a course page" });

    test(`every preset and lesson scene fits ${place}`, async ({ app, page }) => {
      test.slow();
      await page.setViewportSize({ width, height });
      await page.emulateMedia({ reducedMotion: "reduce" });
      await page.addInitScript(() => (Element.prototype.requestFullscreen = undefined));
      await app.open(`rect?grid=1${key}`);
      if (place === "Present") await app.click("Present");
      const found = [];
      const look = async (where) =>
        found.push(...(await page.evaluate(faults)).map((fault) => `${where}: ${fault}`));
      const load = (link) => page.evaluate((text) => playground.load(text).ui, link);
      for (const { name: mode } of (await app.frame()).ui.modes) {
        for (const [index, { name }] of (await load(mode)).presets.entries()) {
          await page.locator("#preset-list button").nth(index).dispatchEvent("click");
          await look(`${mode}, ${name}`);
        }
      }
      for (const [lesson, { scenes }] of Object.entries(LESSONS)) {
        // The last of these is past the lesson's end.
        for (let at = 1; at <= scenes.length + 1; at++) {
          await load(`lesson?name=${lesson}&at=${at}`);
          await look(`${lesson} ${at}, asked`);
          await page.keyboard.press("h");
          await look(`${lesson} ${at}, revealed`);
        }
      }
      await load("practice?seed=1");
      await look("an assignment");
      expect(found).toEqual([]);
    });
  });
}

test("on a phone, the stage repeats a verdict that it lies over", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open("line");
  await expect(page.locator("#stage-headline")).toBeHidden();
  await page.locator("#presets").scrollIntoViewIfNeeded();
  await expect(page.locator("#stage-headline")).toBeInViewport();
  await expect(page.locator("#stage-headline")).toHaveText("Collision");
});

test("a long title leaves a lesson's question its room", async ({ app, page }) => {
  const scenes = [
    { scene: "rect", title: "A very long title ".repeat(12), predict: "Do they hit?" },
  ];
  const lesson = { format: "collision-playground-lesson", version: 1, title: "Long", scenes };
  await app.open();
  const buffer = Buffer.from(JSON.stringify(lesson));
  await page.locator("#open-lesson").setInputFiles({ name: "l.json", mimeType: "", buffer });
  await expect(page.locator("#lesson-predict")).toContainText("Do they hit?");
  expect((await page.locator("#lesson-predict").boundingBox()).width).toBeGreaterThan(800);
  expect(await page.evaluate(faults)).toEqual([]);
});
