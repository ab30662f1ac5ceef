/** Every lesson's point and Try, and every preset's point, is performed and held to its promise. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { LESSONS } from "../lessons.mjs";
import { modules } from "../modules.mjs";
import { path } from "../support.mjs";
import { act, perform, predictAs, stopClock } from "./perform.mjs";
import { expect, test } from "./playground.mjs";

const PRESETS = JSON.parse(readFileSync(path("tests/browser/preset-proofs.json"), "utf8"));

const LAST_QUESTIONS_MINUTES = 5;
const { meets } = await modules("src/lessons/goals");

/** The page never counts a goal before something has moved, so the goal itself is asked. */
function isMet(frame, when) {
  const request = (text) =>
    JSON.parse(execFileSync(path("build/ask"), { input: `stage ${frame.scene}\n${text}\n` }));
  return meets({ frame: () => frame, request }, when, frame);
}

function valuesOf({ ui }) {
  return [
    ...ui.shapes.flatMap(({ key, fields }) =>
      Object.entries(fields).map(([name, value]) => `${key}.${name} = ${value}`),
    ),
    ...ui.options
      .filter(({ control }) => control === "number")
      .map(({ key, value }) => `${key} = ${value}`),
  ];
}

/** The key's example must be what the proof changes, and the answer must be in view. */
async function meet(app, start, { example }, script, title) {
  await act(app, script);
  const now = await app.frame();
  const changed = valuesOf(now).filter((value) => !valuesOf(start).includes(value));
  if (example) expect.soft(changed.join(", "), title).toBe(example);
  expect
    .soft(
      now.ui.handles.filter(({ name, away }) => away && name === "a"),
      `${title}: out of view in ${now.scene}`,
    )
    .toEqual([]);
}

const isOnlyChecks = (script) =>
  script.split("; ").every((step) => /^(see|has|hit|miss)\b/.test(step));

for (const [name, { scenes }] of Object.entries(LESSONS)) {
  // An embedded page has the fewest controls, so what can be done there can be done anywhere.
  test(`the lesson “${name}” asks, and then does what it says`, async ({ app, page }) => {
    test.slow();
    expect(scenes.reduce((sum, { minutes }) => sum + minutes, LAST_QUESTIONS_MINUTES)).toBe(50);
    const pause = await stopClock(page);
    await app.open(`lesson?name=${name}&embed=1&teach=1`);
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
      for (const listing of ["c", "js", "python"]) {
        await page.locator("#listing-choice select").selectOption(listing, { force: true });
        if (listing === "python" || isOnlyChecks(proof.point))
          await perform(app, proof.point, `${slide.title} in ${listing}`);
      }
      await perform(app, proof.try, slide.title);
      if (index < scenes.length - 1) await app.click("Next scene");
    }
  });

  test(`in “${name}”, every goal is unmet at first, and can be met`, async ({ app, page }) => {
    test.slow();
    const pause = await stopClock(page);
    await app.open(`lesson?name=${name}`);
    await pause();
    const [goalStatus, quickStatus] = [page.locator("#goal-status"), page.locator("#quick-status")];
    const says = async (status, about) => [
      await status.textContent(),
      `${about} in ${await app.scene()}`,
    ];
    for (const [index, { title, ask, goal, quick, proof, predict }] of scenes.entries()) {
      expect(Boolean(ask), `“${title}” needs a question`).toBe(Boolean(predict));
      expect(goal?.hint, `“${title}” needs a goal with a hint`).toBeTruthy();
      if (ask) {
        await expect(page.locator("#study-reply")).toBeEmpty();
        await expect(page.locator("#verdict")).not.toHaveAttribute("data-hit");
        const [answer, reply] = ask.wrong[index % ask.wrong.length];
        await predictAs(app, answer);
        await expect(page.locator("#study-reply")).toContainText(reply);
      }
      await expect(goalStatus).toBeEmpty();
      expect(isMet(await app.frame(), goal.when), `${title}: met at the start`).toBe(false);
      const start = await app.frame();
      await meet(app, start, goal, proof.goal, title);
      expect.soft(...(await says(goalStatus, title))).toBe("✓ You did it.");
      if (quick?.when) {
        expect.soft(...(await says(quickStatus, `${title}, quick too soon`))).not.toContain("Done");
        await meet(app, start, quick, proof.quick, title);
        expect.soft(...(await says(quickStatus, `${title}, quick`))).toBe("★ Done.");
      }
      await page.locator("#study-next").click();
    }
    await expect(page.locator("#ending-scenes")).toContainText(
      `${scenes.length} of ${scenes.length}`,
    );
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
