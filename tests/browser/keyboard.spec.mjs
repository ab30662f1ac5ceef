import { expect, test } from "./playground.mjs";

test("Tab reaches every control, and leaves the page again", async ({ app, page }) => {
  await app.open("rect");
  await expect(page.locator("#reset")).toBeHidden();
  await app.drag("a", 20, 0);
  await app.reload();
  const reached = [];
  for (let i = 0; i < 100 && reached.at(-1) !== "BODY"; i++) {
    await page.keyboard.press("Tab");
    reached.push(
      await page.evaluate(() => {
        const { dataset, id, name, tagName, textContent } = document.activeElement;
        return tagName === "BODY" ? tagName : (dataset.handle ?? (id || name || textContent));
      }),
    );
  }
  const inOrder = [
    "Rect",
    "Line",
    "present",
    "a",
    "a.1",
    "b",
    "a.x",
    "b.h",
    "reset",
    "view",
    "tab-steps",
    "scrubber",
    "more-presets",
    "BODY",
  ];
  expect(reached.filter((name) => inOrder.includes(name))).toEqual(inOrder);
});

test("arrows move by 1, or 10 with Shift, and can be undone", async ({ app, page }) => {
  await app.open("rect?a=100,100,50,50");
  await app.handle("a").press("ArrowRight");
  await page.keyboard.press("Shift+ArrowDown");
  await app.handle("a.2").press("Shift+ArrowLeft");
  expect(await app.fields()).toEqual({ x: 101, y: 110, w: 40, h: 50 });
  await page.keyboard.press("Control+z");
  expect((await app.fields()).w).toBe(50);
  await app.click("Redo");
  expect(await app.address()).toContain("a=101,110,40,50");
});

test("number fields act as they are typed, and explain a refusal", async ({ app, page }) => {
  await app.open("circle?a=100,100,50&b=300,100,50");
  await page.getByLabel("A x", { exact: true }).fill("");
  await page.keyboard.type("-250");
  expect((await app.fields()).x).toBe(-250);
  await page.getByLabel("B r", { exact: true }).fill("500");
  await app.expectHit(true);
  await page.keyboard.press("Enter");
  await page.getByLabel("B r", { exact: true }).fill("-3");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("The radius cannot be negative.");
  await expect(page.getByLabel("B r", { exact: true })).toHaveValue("500");
  await page.getByLabel("A x", { exact: true }).selectText();
  await page.keyboard.type("99999\n");
  await expect(page.getByRole("alert")).toContainText("16,384");
  expect((await app.fields()).x).toBe(-250);
});
