import { expect, test } from "./playground.mjs";

const RECORDING = /CHECK|GUARD|ASK\(|VALUE|NOTE|PASS|RECORD|WORK|BODY|SHOWN|trace/;

/** Runs in the page. Goes through the stops of the scene on the stage, and names the lost steps. */
function unplacedSteps() {
  const [scrubber, listing] = ["#scrubber", "#listing"].map((id) => document.querySelector(id));
  const lost = [];
  const { stops } = playground.frame().ui;
  const early = Array.from({ length: Math.min(stops, 24) }, (_, index) => index + 1);
  for (const stop of [...early, stops]) {
    scrubber.value = stop;
    scrubber.dispatchEvent(new Event("input"));
    const lines = new Map();
    let [file, number] = ["", 0];
    for (const node of listing.children) {
      if (node.dataset.file) [file, number] = [node.dataset.file, Number(node.dataset.line)];
      else lines.set(`${file}:${number++}`, node);
    }
    const { steps, ui } = playground.frame();
    const taken = steps.filter((step) => step.stop <= ui.stop);
    for (const step of taken) {
      const line = lines.get(`${step.file}:${step.line}`);
      const lit = step !== taken.at(-1) || line?.classList.contains("lit");
      if (!line?.querySelector(".value").textContent || !lit) lost.push(`${step.id} at ${stop}`);
    }
  }
  scrubber.dispatchEvent(new Event("change"));
  return lost;
}

test("every step of every preset has its line in the Code tab", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open("rect?tab=code");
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
  await app.open("line?tab=code");
  const lit = page.locator("#listing .lit");
  await expect(lit).toBeInViewport();
  await page.locator("#listing").evaluate((listing) => listing.scrollTo(0, 0));
  await expect(lit).not.toBeInViewport();
  await app.click("Present");
  await expect(lit).toBeInViewport({ ratio: 0.9 });
});
