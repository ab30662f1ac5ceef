/** What users have stored. A file of tests/stored/ never changes, and must always open whole. */
import { readFileSync } from "node:fs";
import { path } from "../support.mjs";
import { expect, test } from "./playground.mjs";

const stored = (name) => readFileSync(path(`tests/stored/${name}`), "utf8");
const respaced = (text, indent) => text.replace(/^ +/gm, indent);

/** The ways in which editors, mail and web pages pass a file on. */
const SAVINGS = {
  "as it was": (text) => Buffer.from(text),
  "with a byte-order mark": (text) => Buffer.from(`\uFEFF${text}`),
  "with Windows line ends": (text) => Buffer.from(text.replace(/\n/g, "\r\n")),
  "with old Mac line ends": (text) => Buffer.from(text.replace(/\n/g, "\r")),
  "on one line": (text) => Buffer.from(respaced(text, "").replace(/\n/g, " ")),
  "with tabs and blank lines": (text) => Buffer.from(`\n \n${respaced(text, "\n\t")}\n\n`),
  "with a web page's spaces": (text) => Buffer.from(respaced(text, "\u00A0\u00A0")),
  "as UTF-16": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  "as big-endian UTF-16": (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
};

async function give({ app, page }, start, input, buffer) {
  await page.evaluate(
    () => location.protocol === "file:" && [sessionStorage.clear(), localStorage.clear()],
  );
  await app.open(start);
  await page.locator(input).setInputFiles({ name: "saved", mimeType: "text/plain", buffer });
}

test("a scene file opens whole, however it was saved", async ({ app, page }) => {
  for (const [how, save] of Object.entries(SAVINGS)) {
    await give({ app, page }, "rect", "#open-scene", save(stored("scene-v1.json")));
    await expect(page.getByLabel("A: sprite"), how).toContainText("drawn.svg");
    const { scene } = JSON.parse(stored("scene-v1.json"));
    expect(await app.frame(), how).toMatchObject({ scene, sprites: { a: { solid: 800 } } });
  }
});

test("a lesson file opens whole, however it was saved", async ({ app, page }) => {
  for (const [how, save] of Object.entries(SAVINGS)) {
    await give({ app, page }, "rect", "#open-lesson", save(stored("lesson-v1.json")));
    await expect(page.locator("#lesson-predict"), how).toContainText("Hit or miss?");
    await app.click("Lessons");
    expect(JSON.parse(await app.download("Save as a file")), how).toEqual(
      JSON.parse(stored("lesson-v1.json")),
    );
  }
});

test("a file of result codes is marked the same, however it was saved", async ({ app, page }) => {
  for (const [how, save] of Object.entries(SAVINGS)) {
    await give({ app, page }, "practice?teacher", "#open-codes", save(stored("results-v1.txt")));
    await expect(page.locator("#marks tbody tr"), how).toHaveText(["Zoë2 of 5✓✓✕––"]);
  }
});

test("a file from a newer version is refused as such", async ({ app, page }) => {
  for (const [file, start, input] of [
    ["scene-v1.json", "rect", "#open-scene"],
    ["lesson-v1.json", "rect", "#open-lesson"],
    ["results-v1.txt", "practice?teacher", "#open-codes"],
  ]) {
    const newer = stored(file).replace(/("version": |CPR)1/, (_, before) => `${before}9`);
    await give({ app, page }, start, input, Buffer.from(newer));
    await expect(page.getByText("from a newer playground"), file).toBeVisible();
    expect(await app.scene()).toMatch(/^rect/);
  }
});

test("each kind of link opens", async ({ app, page }) => {
  await app.open();
  for (const { link, shows } of ["links-v1.json", "links-v2.json"].flatMap((name) =>
    JSON.parse(stored(name)),
  )) {
    // These links leave the code's language to the reader, and their samples of it are in C.
    await page.evaluate(() => {
      localStorage.clear();
      localStorage.setItem("collision-playground 1 listing", "c");
    });
    await app.open(link);
    await expect(page.locator("main"), link).toContainText(shows, { useInnerText: true });
    await expect(page.locator("#message"), link).toBeHidden();
  }
});

test("what a browser has kept comes back", async ({ app, page }) => {
  await app.open();
  await page.evaluate(
    (kept) => Object.assign(localStorage, kept).length,
    JSON.parse(stored("browser-v1.json")),
  );
  await app.open("practice");
  await app.continueAs("Zoë");
  await app.click("Result");
  expect(stored("results-v1.txt")).toContain(
    ` ${await page.locator("#result-code").inputValue()},`,
  );
  await page.getByRole("tab", { name: "Break it" }).click();
  await expect(page.getByLabel("Which test to break").locator("option:checked")).toHaveText(
    "Circle test 3 ✓",
  );
  await page.getByRole("tab", { name: "Write it" }).click();
  await expect(page.getByLabel("Which test to write").locator(":checked")).toHaveText(
    "2. Circles ✓",
  );
  await expect(page.locator("#own-code")).toContainText(/\(a\.r \+ b\.r\) \*\* 2/);
  await app.click("For teachers");
  await expect(page.locator("#set-count")).toHaveValue("5");
  await expect(page.locator("#letter-keys")).not.toBeChecked();
  await app.click("Lessons");
  await expect(page.locator("#own-title")).toHaveValue("Période 3");
  await expect(page.locator("#own-scenes li")).toHaveCount(2);
});
