/** A student's code cannot reach what the page has stored, and is gone once it is stopped. */
import { expect, test } from "./playground.mjs";
import { expectOutOfReach, servePage } from "./reach.mjs";

test("a student's code, and a worker that it starts, find nothing of the page's", async ({
  page,
}) => {
  const site = await servePage();
  try {
    await page.goto(site.address);
    await page.evaluate(() => playground.ready);
    await expectOutOfReach((script, argument) => page.evaluate(script, argument));
  } finally {
    site.close();
  }
});

test("an endless loop's worker is ended", async ({ app, page }) => {
  await app.open("practice?write=rect&listing=js");
  await page.locator("#own-code").fill("function rectsHit() { for (;;); }");
  const [worker] = await Promise.all([page.waitForEvent("worker"), app.click("Check")]);
  await worker.waitForEvent("close", { timeout: 30_000 });
  await expect(page.locator("#write-words")).toContainText("still running after 3 seconds");
});
