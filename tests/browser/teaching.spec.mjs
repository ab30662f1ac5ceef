import { readdirSync, readFileSync } from "node:fs";
import { path } from "../support.mjs";
import { expect, test } from "./playground.mjs";

const current = (page) => page.locator('.row[data-state="current"]');

test("stepping lights one comparison at a time, and dragging goes on", async ({ app, page }) => {
  await app.open("rect?a=120,100,180,140&b=240,300,240,120&listing=c");
  await expect(page.locator('.row[data-state="not-run"]')).toHaveText(
    /already known.*a\.top <= b\.bottom/,
  );
  await app.click("Back");
  await expect(current(page)).toContainText("120 ≤ 479");
  await expect(page.locator("#labels")).toContainText("b.right = 479");
  await app.drag("a", 15, 0);
  await expect(current(page)).toContainText("135 ≤ 479");
  await page.locator(".row").first().hover();
  await expect(page.locator("#labels")).toContainText("a.right = 314");
  await page.locator("#scrubber").press("Home");
  await expect(page.locator("#step-count")).toHaveText("Step 1 of 4");
  await app.open("pixel?step=1");
  await app.click("Play");
  await expect(page.locator("#step-play")).toHaveText("Play", { timeout: 30_000 });
  const { stop, stops } = (await app.frame()).ui;
  expect(stop).toBe(stops);
});

test("the Code tab lights the real line, with its values", async ({ app, page }) => {
  await app.open("circle?a=200,320,100&b=400,170,150&listing=c");
  await page.getByRole("tab", { name: "Code" }).click();
  for (const [source, value] of [
    ["return squared <= reach * reach;", "62500 ≤ 62500 ✓"],
    ["int64_t reach = a.r + b.r;", "reach = 250"],
  ]) {
    await expect(page.locator(".line.lit code")).toHaveText(source);
    await expect(page.locator(".line.lit .value")).toHaveText(value);
    await app.click("Back");
  }
  await page.locator("#listing-choice select").selectOption("python");
  await expect(page.locator(".line.lit code")).toHaveText("squared = dx * dx + dy * dy");
});

test("the three pixel methods agree, and each shows its own work", async ({ app, page }) => {
  await app.open("pixel?a=0,0,111.101.111&b=2,1,1");
  for (const [name, work, shown] of [
    ["Mask overlay", "4 pixels", "Negative"],
    ["Point list", "5 points", "A’s picture"],
    ["Packed bits", "1 AND", "Overlap window, 1 × 1"],
  ]) {
    await page.getByRole("button", { name }).click();
    await expect(page.locator(".fact.current strong")).toHaveText(work);
    await expect(page.locator("#labels")).toContainText(shown);
    await app.expectHit(true);
  }
});

test("Compare counts false alarms", async ({ app, page }) => {
  // Of the 9 places where a pixel is in this ring's box, 1 is in its hole.
  await app.open("compare?a=1,1,1&b=0,0,111.101.111");
  await expect(page.locator("#labels")).toContainText("Box: 11% false alarms");
  await expect(page.locator("#facts strong")).toHaveText(["False alarm", "False alarm", "Miss"]);
});

test("no label covers the contact point", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open("circle?a=280,260,100&b=430,170,130");
  expect((await app.frame()).ui.labels.map(({ style }) => style)).toContain("space");
  expect(await page.evaluate(layoutFaults)).toEqual([]);
});

test("on a phone, the stage stays in view while stepping", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open("pixel");
  await app.click("Late hit");
  await app.click("Step");
  await expect(page.locator("#stage")).toBeInViewport({ ratio: 0.99 });
});

function layoutFaults() {
  const boxes = [...document.querySelectorAll('#labels span:not([data-style="cells"])')]
    .filter((node) => node.style.visibility !== "hidden")
    .map((node) => [node.textContent, node.getBoundingClientRect()]);
  const faults = boxes.flatMap(([words, a], index) =>
    boxes
      .slice(0, index)
      .filter(
        ([, b]) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
      )
      .map(([other]) => `"${words}" covers "${other}"`),
  );
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  if (innerWidth > 900 && scrollHeight > innerHeight) faults.push("the page scrolls");
  if ([...document.querySelectorAll(".row code")].some((node) => !node.textContent))
    faults.push("a row has no code");
  for (const row of document.querySelectorAll("#rows li")) {
    if (row.scrollHeight > row.offsetHeight + 1) faults.push(`"${row.textContent}" is cut off`);
  }
  return faults;
}

for (const viewport of [
  { width: 1366, height: 680 },
  { width: 1024, height: 700 },
  { width: 390, height: 844 },
]) {
  test(`at ${viewport.width}, every preset is tidy, and together they reach every step`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await app.open();
    const reached = new Set();
    for (const { name: mode } of (await app.frame()).ui.modes) {
      for (const { name } of (await page.evaluate((text) => playground.load(text), mode)).ui
        .presets) {
        const preset = page
          .locator("#preset-list")
          .getByRole("button", { name, exact: true, includeHidden: true });
        await app.uncover(preset);
        await preset.click();
        for (const { id } of (await app.frame()).steps) reached.add(id);
        expect(await page.evaluate(layoutFaults), `${mode}: ${name}`).toEqual([]);
      }
    }
    const core = readdirSync(path("src/core")).map((file) =>
      readFileSync(path(`src/core/${file}`), "utf8"),
    );
    const ids = [
      ...core
        .join()
        .matchAll(/\b(?:CHECK|GUARD|ASK|VALUE|DECIMAL|WHEN|NOTE|PASS|PASS_OF)\(\s*"([\w.]+)"/g),
    ];
    expect(reached).toEqual(new Set(ids.map(([, id]) => id)));
  });
}
