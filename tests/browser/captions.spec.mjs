/** Every lesson's point and Try, and every preset's point, is performed and held to its promise. */
import { readFileSync } from "node:fs";
import { LESSONS } from "../lessons.mjs";
import { path } from "../support.mjs";
import { perform, stopClock } from "./perform.mjs";
import { expect, test } from "./playground.mjs";

const PRESETS = JSON.parse(readFileSync(path("tests/browser/preset-proofs.json"), "utf8"));

for (const [name, { scenes }] of Object.entries(LESSONS)) {
  // An embedded page has the fewest controls, so what can be done there can be done anywhere.
  test(`the lesson “${name}” asks, and then does what it says`, async ({ app, page }) => {
    test.slow();
    expect(scenes.reduce((sum, { minutes }) => sum + minutes, 0)).toBe(50);
    const pause = await stopClock(page);
    await app.open(`lesson?name=${name}&embed=1`);
    await pause();
    for (const [index, { proof, ...slide }] of scenes.entries()) {
      expect(proof, `“${slide.title}” needs a proof`).toBeDefined();
      await expect(page.locator("#lesson-place")).toHaveText(`${index + 1} of ${scenes.length}`);
      if (slide.predict) {
        await expect(page.locator("#lesson-predict")).toHaveText(`Predict ${slide.predict}`);
        await expect(page.locator("#lesson")).not.toContainText(proof.says, { ignoreCase: true });
        await expect(page.locator("#verdict")).not.toHaveAttribute("data-hit");
        await page.keyboard.press("PageDown");
      }
      await expect(page.locator("#lesson-point")).toContainText(proof.says);
      await expect(page.locator("#lesson-try")).toHaveText(`Try ${slide.try}`);
      expect((await app.frame()).notices).toEqual([]);
      await perform(app, proof.point, slide.title);
      await perform(app, proof.try, slide.title);
      if (index < scenes.length - 1) await app.click("Next scene");
    }
  });
}

test("every preset has a proof", async ({ app, page }) => {
  await app.open("rect");
  const names = await page.evaluate(() =>
    playground
      .frame()
      .ui.modes.map(({ name }) => [name, playground.load(name).ui.presets.map((one) => one.name)]),
  );
  expect(names).toEqual(Object.entries(PRESETS).map(([mode, all]) => [mode, Object.keys(all)]));
});

for (const [mode, proofs] of Object.entries(PRESETS)) {
  test(`the presets of ${mode} do what they say`, async ({ app, page }) => {
    const pause = await stopClock(page);
    await app.open(mode);
    await pause();
    for (const [index, [name, proof]] of Object.entries(proofs).entries()) {
      await page.locator("#preset-list button").nth(index).dispatchEvent("click");
      await perform(app, proof, name);
    }
  });
}
