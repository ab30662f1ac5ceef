/** The stored forms of several students and lessons, and of pictures and paintings. */
import { readFileSync } from "node:fs";
import { path } from "../support.mjs";
import { expect, test } from "./playground.mjs";

const stored = (name) => JSON.parse(readFileSync(path(`tests/stored/${name}`), "utf8"));

test("a later student's work, and a further lesson, come back", async ({ app, page }) => {
  const kept = { ...stored("browser-v1.json"), ...stored("browser-students.json") };
  await page.addInitScript((all) => {
    if (location.protocol === "file:") Object.assign(localStorage, all);
  }, kept);
  await app.open("practice?write=rect");
  await expect(page.locator("#students button")).toHaveText([/as Sam/, /as Zoë/]);
  await app.continueAs("Sam");
  await expect(page.locator("#own-code")).toHaveJSProperty("value", "// from a file, edited");
  for (const name of ["Back to mine", "Lose these changes?"]) await app.click(name);
  await expect(page.locator("#own-code")).toHaveJSProperty("value", "// Sam’s own");

  for (const name of ["Lessons", "Start yours"]) await app.click(name);
  await expect(page.locator("#lesson-predict")).toContainText("Where does A first touch B?");
  expect((await app.frame()).ui.view).toMatch(/^0,0,/);
  await app.click("Reveal the answer");
  expect(await app.scene()).toBe("rect?a=5,0,2,2&b=6,0,2,2");
});

test("Python code comes back, with its tick and both languages", async ({ app, page }) => {
  const kept = stored("browser-python.json");
  await page.addInitScript((all) => {
    if (location.protocol === "file:") Object.assign(localStorage, all);
  }, kept);
  await app.open("practice?write");
  await page.locator("#students button").first().click();
  await expect.poll(() => app.code()).toBe(kept["collision-playground 1 practice code circle.py"]);
  await expect(page.locator("option:checked", { hasText: "✓" })).toHaveText("2. Círculos ✓");
});

test("pictures and paintings come back", async ({ app, page }) => {
  const kept = stored("database.json");
  await app.open();
  await page.evaluate(async (all) => {
    const opening = indexedDB.open("collision-playground");
    await new Promise((done) => opening.addEventListener("success", done));
    const writing = opening.result.transaction("kept", "readwrite");
    for (const [key, one] of Object.entries(all))
      writing
        .objectStore("kept")
        .put(one.rgba ? { ...one, rgba: Uint8Array.from(one.rgba) } : one, key);
    await new Promise((done) => writing.addEventListener("complete", done));
  }, kept);
  await app.open("pixel");
  const { name } = kept["picture 3b67bde80ef1"];
  await page.getByLabel("A: sprite").selectOption({ label: "Painting 1" });
  await page.getByLabel("B: sprite").selectOption({ label: name });
  expect(await app.scene()).toMatch(/,010.111.010&b=.*&b.picture=3b67bde80ef1&b.rule=alpha,128/);
  await expect.poll(async () => (await app.frame()).ui.shapes[1].sprite.title).toBe(name);
});

test("a link keeps its code's language", async ({ app, page }) => {
  for (const { link, shows } of stored("links-listing.json")) {
    await app.open(link);
    await expect(page.locator("#working"), link).toContainText(shows, { useInnerText: true });
  }
});

test("a student's place in a lesson comes back, and their hand-in keeps its marks", async ({
  app,
  page,
}) => {
  const { code, localStorage: left } = stored("lesson-work-v3.json");
  await app.open();
  await page.evaluate((all) => Object.assign(localStorage, all), left);
  await app.open("lesson?name=four");
  await app.continueAs("Zoë");
  await expect(page.locator("#ticks button")).toContainText(["★", "↻", "3"]);
  await expect(page.locator("#goal-status")).toContainText("arrow keys");
  await app.click("Hand in");
  await expect(page.locator("#work-code")).toHaveValue(code);
  await app.open("practice?teacher");
  await page.locator("#codes").fill(code);
  await expect(page.locator("#marks tbody tr")).toHaveText([
    "Zoë1 of 8✕★↻––––––0 of 32",
    /0 of 1$/,
  ]);
});

test("a lesson file with questions and goals opens, and can be done", async ({ app, page }) => {
  await app.open();
  await page.locator("#open-lesson").setInputFiles(path("tests/stored/lesson-with-goals.json"));
  await page.locator("#study-answers input").fill("100");
  await app.click("Check");
  await expect(page.locator("#study-reply")).toContainText("That is between the centres.");
  await page.locator('input[name="a.x"]').fill("130");
  await page.keyboard.press("Enter");
  await expect(page.locator("#goal-status")).toContainText("You did it");
});
