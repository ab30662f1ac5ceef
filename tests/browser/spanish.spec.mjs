/** The shipped Spanish: how it is chosen, and that it fits. language.spec.mjs finds stray English. */
import { expect, test } from "./playground.mjs";

const expectLanguage = (page, name) => expect(page.locator("html")).toHaveAttribute("lang", name);

async function switchTo(app, name) {
  await app.page.locator("#help").click();
  await Promise.all([app.page.waitForEvent("load"), app.click(name)]);
  await app.ready();
}

test("the switch keeps the scene, is remembered, and travels in links", async ({ app, page }) => {
  await app.open("circle?a=1,2,30");
  const scene = await app.scene();
  await switchTo(app, "Español");
  await expectLanguage(page, "es");
  expect(await app.scene()).toBe(scene);
  await page.locator("#help").click();
  await expect(page.locator("#translated")).toHaveText(
    /modelo.*No lo ha revisado un hablante nativo/,
  );
  await app.open("rect");
  await expectLanguage(page, "es");
  await page.locator("#share").click();
  await expect(page.locator("#link")).toHaveValue(/&lang=es&listing=python$/);
  await app.open("rect?lang=en");
  await expectLanguage(page, "en");
  await app.drag("a", 10, 0);
  await app.reload();
  await expectLanguage(page, "en");
  await app.open("rect");
  await switchTo(app, "English");
  await app.open("rect");
  await expectLanguage(page, "en");
  await page.locator("#share").click();
  await expect(page.locator("#link")).not.toHaveValue(/lang=/);
});

test.describe("in a Mexican browser", () => {
  test.use({ locale: "es-MX" });

  test("comments in the listings are Spanish, and the values stay on their lines", async ({
    app,
    page,
  }) => {
    for (const listing of ["c", "js", "python"]) {
      const lit = [];
      for (const language of ["lang=en", ""]) {
        await app.open(`circle?tab=code&listing=${listing}&${language}`);
        lit.push(await page.locator("#listing .lit code").textContent());
      }
      expect(lit[1]).toBe(lit[0]);
      await expect(page.locator("#listing .token-comment").first()).toContainText("círculo");
      await expect(page.locator("#listing")).not.toContainText(" the ");
    }
  });

  for (const [colorScheme, width, height] of [
    ["light", 1366, 680],
    ["dark", 390, 844],
  ]) {
    test(`every mode and Python fit ${width} wide, and pass axe, ${colorScheme}`, async ({
      app,
      page,
    }) => {
      test.slow();
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await page.setViewportSize({ width, height });
      await app.open();
      await expectLanguage(page, "es");
      const modes = (await app.frame()).ui.modes.map(({ name }) => name);
      for (const address of [...modes, "practice?write=nearest&listing=python"]) {
        await app.open(address);
        await app.expectAccessible(address);
        const overflowing = await page.evaluate(() =>
          [document.documentElement, ...document.querySelectorAll("button")]
            .filter(
              (node) => node.scrollWidth > node.clientWidth + 1 && !node.matches("[data-handle]"),
            )
            .map((node) => node.textContent.slice(0, 30)),
        );
        expect(overflowing, address).toEqual([]);
      }
    });
  }
});

test("a speed may be typed with a decimal comma", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open("bounce");
  const field = page.locator('input[name="a.dx"]');
  await field.selectText();
  await field.pressSequentially("1,5");
  await field.blur();
  await expect(field).toHaveValue("1.5");
});

test("a decimal comma is never dropped from an answer, or from a field in Spanish", async ({
  app,
  page,
}) => {
  await app.open("practice?topics=nearest,push,axes,bounce,tiles&count=10&seed=7");
  await app.click("Question 10: not answered");
  const answer = page.locator("#answer input");
  await answer.pressSequentially("9,5\n");
  await expect(page.locator("#feedback")).toContainText("whole number");
  await answer.selectText();
  await answer.pressSequentially("1,0\n");
  await expect(page.locator("#feedback")).toContainText("✓ Right");
  await app.open("rect?a=0,0,9,9&lang=es");
  const field = page.locator('input[name="a.x"]');
  await field.selectText();
  await field.pressSequentially("1,5");
  await expect(field).toHaveValue("1.5");
});
