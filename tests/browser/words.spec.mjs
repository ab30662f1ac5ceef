/** How the page puts its words together, and what it does with a link that has been through mail. */
import { modules } from "../modules.mjs";
import { expect, test } from "./playground.mjs";

test("only a mark colours A or B, and no mark is seen or heard", async ({ app, page }) => {
  await app.open("rect?a=0,0,100,100&b=0,160,100,100");
  await expect(page.locator("#reason [data-ink=a]").first()).toHaveText("A");
  await expect(page.locator("#reason [data-ink=b]").first()).toHaveText("B");
  await expect(page.locator("#reason")).toHaveText((await app.frame()).reason);
  await app.click("Bullet");
  await expect(page.locator("#announcement")).toContainText((await app.frame()).reason);
  await app.click("Hide answer");
  await expect(page.locator("#reason [data-ink]")).toHaveCount(0);
});

test("the working's signs are spoken", async () => {
  const { stepSentence } = await modules("src/classroom/speech");
  for (const [numbers, outcome, spoken] of [
    ["[b:400] − [a:160] = 240", undefined, "400 minus 160 equals 240."],
    ["3² + (−4)² = 25", undefined, "3 squared plus (minus 4) squared equals 25."],
    ["1 < 2\n3 ≠ 4", "yes", "1 is less than 2; 3 is not 4: yes."],
    ["5 > 6", "no", "5 is more than 6: no."],
    ["", "no", "No."],
  ])
    expect(stepSentence({ state: "done", number: 2, say: "So?", numbers, outcome })).toBe(
      `Step 2. So? ${spoken}`,
    );
});

test("a lesson's link is cleaned as a scene's is", async ({ app, page }) => {
  await app.open();
  for (const link of [
    "<https://x.test/#lesson?name=motion&amp;at=3&amp;tab=code>.",
    "https://x.test/%23lesson%3Fname%3Dmotion%26at%3D3%26tab%3Dcode",
    "“lesson?name=mo\n tion&at=3&tab=code”",
  ]) {
    await page.evaluate((text) => ["rect?tab=steps", text].map(playground.load), link);
    await expect(page.locator("#lesson-title"), link).toHaveText("Sword and plant");
    await expect(page.locator("#tab-code"), link).toHaveAttribute("aria-selected", "true");
  }
});

test("a question before erasing is withdrawn when the focus leaves", async ({ app, page }) => {
  await app.open("practice?write=rect&listing=js");
  await page.locator("#own-code").fill("// mine");
  await app.click("Start over");
  await expect(page.locator("#write-restart")).toHaveText("Press again to erase");
  await page.locator("#own-code").focus();
  await app.click("Start over");
  await expect(page.locator("#own-code")).toHaveJSProperty("value", "// mine");
});

test("the stage's own run does not write over what Check said of the same trouble", async ({
  app,
  page,
}) => {
  await app.open("practice?write=rect&listing=js");
  await page.locator("#own-code").fill('function rectsHit(a) { console.log("ran"); return a.z; }');
  await app.click("Check");
  await expect(page.locator("#printed")).toHaveText("ran");
  await expect(page.locator("#write-words")).toContainText("A shape has no “z”.");
});

test("a fact that offers a setting sets it", async ({ app, page }) => {
  await app.open("line?a=outline,140,140,160,140,150,160&b=outline,0,0,400,0,100,400");
  await app.expectHit(false);
  await page.locator("#facts").getByRole("button", { name: "Missed!" }).click();
  await app.expectHit(true);
});
