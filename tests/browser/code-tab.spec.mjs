import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { path } from "../support.mjs";
import { expect, test } from "./playground.mjs";

const RECORDING = /CHECK|GUARD|ASK\(|VALUE|DECIMAL|WHEN|NOTE|PASS|RECORD|WORK|BODY|SHOWN|trace/;

/** Runs in the page. Goes through the stops of the scene on the stage, and names the lost steps. */
function unplacedSteps() {
  const [scrubber, listing] = ["#scrubber", "#listing"].map((id) => document.querySelector(id));
  const lost = [];
  const { stops } = playground.frame().ui;
  const early = Array.from({ length: Math.min(stops, 24) }, (_, index) => index + 1);
  for (const stop of [...early, stops]) {
    scrubber.value = stop;
    scrubber.dispatchEvent(new Event("input"));
    const { ui } = playground.frame();
    // JavaScript and Python have no line for some of the C's notes and passes.
    const needed = ui.values.filter(({ holds }) => ui.listing === "c" || holds !== undefined);
    for (const step of needed) {
      const value = listing.querySelector(`[data-step="${step.id}"]`);
      const lit = step !== ui.values.at(-1) || value?.closest(".lit");
      if (!value?.textContent || !lit) lost.push(`${step.id} at ${stop}`);
    }
  }
  scrubber.dispatchEvent(new Event("change"));
  return lost;
}

for (const listing of ["c", "js", "python"])
  test(`every step of every preset has its line in ${listing}`, async ({ app, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await app.open(`rect?tab=code&listing=${listing}`);
    for (const { name } of (await app.frame()).ui.modes) {
      await app.uncover(page.locator(`[data-mode="${name}"]`));
      await page.locator(`[data-mode="${name}"]`).click();
      for (const preset of await page.locator("#preset-list button").all()) {
        await preset.dispatchEvent("click");
        expect(await page.evaluate(unplacedSteps), await app.scene()).toEqual([]);
        await expect(page.locator("#listing")).not.toContainText(RECORDING);
      }
    }
  });

test("Present scrolls the code back to its lit line", async ({ app, page }) => {
  await app.open("line?a=100,380,500,120&b=200,100,450,400&tab=code");
  const lit = page.locator("#listing .lit");
  await expect(lit).toBeInViewport();
  await page.locator("#listing").evaluate((listing) => listing.scrollTo(0, 0));
  await expect(lit).not.toBeInViewport();
  await app.click("Present");
  await expect(lit).toBeInViewport({ ratio: 0.9 });
});

test("the library is one click away, and a lesson ends with the games", async ({ app }) => {
  await app.open("mixed?tab=code&listing=python");
  expect(await app.download("Get collide.py")).toEqual(readFileSync(path("dist/collide.py")));
  await app.open("mixed?tab=code&listing=c");
  expect(Object.keys(unzipSync(await app.download("Get collide.c")))).toEqual([
    "collide.c",
    "collide.h",
  ]);
  await app.open("lesson?name=platformer&at=9&teach=1");
  expect(Object.keys(unzipSync(await app.download("Get the games")))).toContain(
    "pygame/platformer.py",
  );
});
