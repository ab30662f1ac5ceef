/** Practice on a shared computer, and in two tabs. */
import { expect, test } from "./playground.mjs";

const SET = "practice?topics=rect,circle,pixel,line,bullet&count=5&seed=1";
const code = (page) => page.locator("#own-code");
const dots = (page) => page.locator("#dots button");

async function answerAs({ app, page }, answer, name) {
  for (const words of [answer, "Result"]) await app.click(words);
  await page.locator("#student-name").fill(name);
  return page.locator("#result-code").inputValue();
}

test("the next student starts afresh, and each one's work stays", async ({ app, page }) => {
  await app.open(SET);
  const first = await answerAs({ app, page }, "Hit", "Zoë");
  await app.reload();
  await expect(dots(page).first()).toHaveText("✓");

  await app.open(SET);
  await expect(page.locator("#practice")).toBeHidden();
  await app.expectAccessible("who is working");
  await page.keyboard.press("Escape");
  for (const words of ["Practice", "Start as someone else"]) await app.click(words);
  await expect(dots(page)).toHaveText(["1", "2", "3", "4", "5"]);
  await app.click("Result");
  await expect(page.locator("#student-name")).toHaveValue("");
  await app.click("Question 1: not answered");
  expect(await answerAs({ app, page }, "Miss", "Sam")).not.toBe(first);

  await app.click("Not Sam?");
  await app.continueAs("Zoë");
  await app.click("Result");
  await expect(page.locator("#result-code")).toHaveValue(first);
  for (const words of ["Do these again", "Press again to erase", "Result"]) await app.click(words);
  await expect(page.locator("#student-name")).toHaveValue("");
  await expect(page.locator("#hand-in")).toBeHidden();

  await app.open(SET);
  await app.continueAs("Sam");
  await expect(dots(page).first()).toHaveText("✕");
});

test("a name is asked for at the start, and a link entered anew asks who is there", async ({
  app,
  page,
}) => {
  const early = page.getByLabel("Who is answering?");
  await app.open(SET);
  await early.pressSequentially("Zoë P");
  await app.click("Hit");
  await expect(early).toBeHidden();

  await page.goto(page.url());
  await expect(page.locator("#practice")).toBeHidden();
  await app.click("Start as someone else");
  await expect(dots(page)).toHaveText(["1", "2", "3", "4", "5"]);
  await expect(early).toHaveValue("");

  await page.goto(page.url().replace("seed=1", "seed=2"));
  await app.continueAs("Zoë P");
  await expect(early).toBeHidden();
  await page.getByRole("tab", { name: "Break it" }).click();
  await page.goBack();
  await app.click("Result");
  await expect(page.locator("#student-name")).toHaveValue("Zoë P");
  await page.locator("#help").click();
  await Promise.all([page.waitForEvent("load"), app.click("Español")]);
  await expect(page.locator("#switch-student")).toContainText("Zoë P");
  await expect(page.locator("#practice")).toBeVisible();
});

test("a tab that was left open asks again who is there", async ({ app, page }) => {
  await page.clock.install();
  await app.open("practice?write=rect&listing=js");
  await code(page).fill("// mine");
  await page.clock.fastForward("20:00");
  await code(page).press("!");
  await page.clock.fastForward("31:00");
  await code(page).press("?");
  await app.continueAs();
  await expect(code(page)).toHaveJSProperty("value", "// mine!");
});

test("everything can be forgotten, but not by a double click", async ({ app, page }) => {
  await app.open(SET);
  await page.evaluate(() => localStorage.setItem("another page", "stays"));
  await answerAs({ app, page }, "Hit", "Zoë");
  await app.open(SET);
  const forget = page.locator("#who-dialog [data-forgets]");
  await forget.dblclick();
  await expect(forget).toContainText("Erase everyone’s work");
  await forget.click();
  await expect(dots(page)).toHaveText(["1", "2", "3", "4", "5"]);
  const stored = await page.evaluate(() => JSON.stringify(localStorage));
  expect(stored).toContain("stays");
  expect(stored).not.toContain("Zoë");
});

test("code follows another tab, and a tab that missed the news overwrites nothing", async ({
  app,
  page,
}) => {
  await app.open("practice?write=rect&listing=js");
  const other = await app.secondTab();
  await code(other.page).fill("// newer");
  await expect(code(page)).toHaveJSProperty("value", "// newer");

  const asleep = await app.secondTab({ asleep: true });
  await asleep.continueAs();
  await code(other.page).fill("// newest");
  await expect(code(page)).toHaveJSProperty("value", "// newest");
  await code(asleep.page).press("x");
  await expect(code(asleep.page)).toHaveJSProperty("value", "// newest");
  await expect(asleep.page.locator("#write-words")).toContainText("changed in another tab");
  await other.reload();
  await expect(code(other.page)).toHaveJSProperty("value", "// newest");
});

test("a stale tab hands in the answers that were given in another", async ({ app, page }) => {
  await app.open(SET);
  const asleep = await app.secondTab({ asleep: true });
  await asleep.click("Result");
  await asleep.page.locator("#student-name").fill("Zo");
  const right = await answerAs({ app, page }, "Hit", "Zoë");
  await asleep.click("Copy code");
  await expect(asleep.page.locator("#result-code")).toHaveValue(right);
});

test("edits to opened code outlast the tab, and a second file", async ({ app, page }) => {
  const open = (text) =>
    page
      .locator("#open-code")
      .setInputFiles({ name: "t.js", mimeType: "text/plain", buffer: Buffer.from(text) });
  await app.open("practice?write=rect&listing=js");
  await open("// first");
  await expect(code(page)).toHaveJSProperty("value", "// first");
  await code(page).fill("// first, edited");
  await open("// second");
  await expect(code(page)).toHaveJSProperty("value", "// second");
  const later = await app.secondTab();
  await page.close();
  await later.continueAs();
  await later.click("Back to the earlier code");
  await expect(code(later.page)).toHaveJSProperty("value", "// first, edited");
});

test("closing Who is working says how to return, and the assignment waits", async ({
  app,
  page,
}) => {
  await app.open(SET);
  await answerAs({ app, page }, "Hit", "Zoë");
  await page.evaluate(() => sessionStorage.clear());
  await app.open(SET);
  await page.keyboard.press("Escape");
  await expect(page.locator("#message")).toContainText("Press Practice to go on");
  await app.click("Practice");
  await app.continueAs("Zoë");
  await expect(dots(page)).toHaveText(["✓", "2", "3", "4", "5"]);
  await expect(page.locator("#message")).toBeHidden();
});
