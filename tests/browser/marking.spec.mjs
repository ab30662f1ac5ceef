/** A class's codes, in the files that course sites and forms hand to a teacher. */
import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { path } from "../support.mjs";
import { expect, test } from "./playground.mjs";

const [CODE] = /CPR1-\w+/.exec(readFileSync(path("tests/stored/results-v1.txt"), "utf8"));
const DAMAGED = `${CODE.slice(0, 20)}${CODE[20] === "7" ? 8 : 7}${CODE.slice(21)}`;
const ASK_AGAIN = "This code is damaged or cut short. Ask for it again.";

const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
const give = (page, name, content) =>
  page
    .locator("#open-codes")
    .setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
const rows = (page) => page.locator("#marks tbody tr");
const warnings = (page) => page.locator("#marking-status .warning");

test.beforeEach(({ app }) => app.open("practice?teacher"));

test("a course site's ZIP is marked, and each fault names its file", async ({ app, page }) => {
  const webPage = (answer) =>
    `<!DOCTYPE html><html><head><title>Week 3</title></head><body><h1>Week 3</h1><p>${answer}</p><img src="http://course.test/a.png"></body></html>`;
  const marked = `${CODE.slice(0, 9)}<wbr><span>${CODE.slice(9, 15)}</span><br>${CODE.slice(15)}`;
  await give(
    page,
    "submissions.zip",
    zip({
      "mullerzoe_101_text.html": webPage(marked.replace("-", "&#8209;")),
      "Bo Diaz_77_assignsubmission_onlinetext/onlinetext.html": webPage(`Hi, mine is ${DAMAGED}`),
      "leecy_103_text.html": webPage("I forgot"),
      "__MACOSX/._leecy_103_text.html": "\0\0",
    }),
  );
  const bo = "Bo Diaz_77_assignsubmission_onlinetext/onlinetext.html";
  const said = [`“${bo}”: ${ASK_AGAIN}`, "“leecy_103_text.html” holds no code."];
  await expect(rows(page)).toHaveText(["Zoë2 of 5✓✓✕––"]);
  await expect(warnings(page)).toHaveText(said);
  expect(
    String(await app.download("Save CSV"))
      .split("\r\n")
      .slice(1),
  ).toEqual([
    '"Zoë",2,5,1,1,0,,,',
    `"${bo}",,,,,,,,"${said[0]}"`,
    `"leecy_103_text.html",,,,,,,,"${said[1]}"`,
    "",
  ]);
  await app.reload();
  await expect(warnings(page)).toHaveText(said);
  await app.click("Close the 3 files");
  await expect(rows(page)).toHaveCount(0);
});

test("a form's export names the row, and its ids raise no alarm", async ({
  app,
  page,
  context,
}) => {
  await give(
    page,
    "form.csv",
    `Timestamp,Response id,Name,Code\r\n2026/01/05 9:01:02 AM EST,5F3A9C0B7E21D4486AB0C9F1,Zoë,${CODE}\r\n2026/01/05 9:04:40 AM EST,9E107D9D372BB6826BD81D35,=Bo Diaz,${DAMAGED}\r\n`,
  );
  const said = `“form.csv”, line 3, “=Bo Diaz”: ${ASK_AGAIN}`;
  await expect(warnings(page)).toHaveText([said]);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.click("Copy table");
  await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `Name\tRight\tOut of\tQ1\tQ2\tQ3\tQ4\tQ5\tNote\nZoë\t2\t5\t1\t1\t0\t\t\t\n'=Bo Diaz\t\t\t\t\t\t\t\t${said}\n`,
  );
  await app.expectAccessible("the copied table");
});

test("Excel's CSV of a Spanish form is marked, and a row with no code is listed", async ({
  page,
}) => {
  const form = `Nombre;Apellidos;Código\r\nZoë;Müller;${CODE}\r\nBo;Diaz;"no lo\nhice"\r\n;;\r\nCy;Lee;${DAMAGED}\r\n`;
  await give(page, "form.csv", Buffer.from(form, "latin1"));
  await expect(rows(page)).toHaveText(["Zoë2 of 5✓✓✕––"]);
  await expect(warnings(page)).toHaveText([
    "“form.csv”, line 3, “Bo Diaz”: This row has no code.",
    `“form.csv”, line 6, “Cy Lee”: ${ASK_AGAIN}`,
  ]);
});

test("photos and documents in a ZIP are passed over, however large", async ({ page }) => {
  const others = { "bo.JPG": " ".repeat(2 ** 25 + 1), "cy.docx": "PK", "di.bin": "\0" };
  await give(page, "all.zip", zip({ "zoe.txt": CODE, ...others }));
  await expect(rows(page)).toHaveText(["Zoë2 of 5✓✓✕––"]);
  await expect(warnings(page)).toContainText(
    ["di.bin", "bo.JPG", "cy.docx"].map((name) => `“${name}” is not text, so it was passed over.`),
  );
});

test("the table of tasks notes repeats, and its CSV lists damaged codes", async ({ app, page }) => {
  const codes = [];
  for (const written of ["rect", "rect circle"]) {
    await page.evaluate(
      (tasks) => localStorage.setItem("collision-playground 1 practice written", tasks),
      written,
    );
    await app.open("practice?write=rect&listing=js");
    await app.continueAs(codes.length > 0 ? "Zoë" : "");
    await app.click("Hand in");
    await page.locator("#worker-name").fill("Zoë");
    codes.push(await page.locator("#work-code").inputValue());
    await app.click("Close");
  }
  await app.click("For teachers");
  await page.locator("#codes").fill([...codes, codes[1], `Bo: ${DAMAGED}`].join("\n"));
  await expect(rows(page)).toHaveText([
    /1 of 12.*one of several codes with this name \(line 1\)$/,
    /2 of 12.*\(line 2\); pasted 2 times$/,
  ]);
  const csv = String(await app.download("Save CSV"));
  expect(csv).toContain("pasted 2 times");
  expect(csv).toContain(`"Bo"${",".repeat(15)}"Line 4, “Bo”: ${ASK_AGAIN}"`);
});

test("a code that mail has split is read", async ({ page }) => {
  await page
    .locator("#codes")
    .fill(`Here: ${CODE.slice(0, 3)}=\n${CODE.slice(3, 18)}<wbr>${CODE.slice(18)}`);
  await expect(rows(page)).toHaveText(["Zoë2 of 5✓✓✕––"]);
  await expect(warnings(page)).toHaveCount(0);
});

test("a file that cannot be marked is refused with the cause", async ({ app, page }) => {
  for (const [name, content, cause] of [
    ["half.zip", zip({ "a.html": CODE }).subarray(0, -30), "is a ZIP that is damaged"],
    ["none.zip", zip({}), "is a ZIP with no files in it."],
    ["huge.zip", zip({ "a.txt": " ".repeat(2 ** 25 + 1) }), "passes the limit of 32 MiB once"],
    ["form.xlsx", zip({ "[Content_Types].xml": "<Types/>" }), "is a spreadsheet or a document."],
  ]) {
    await give(page, name, content);
    await expect(warnings(page)).toContainText([`“${name}” cannot be opened. It ${cause}`]);
    await app.click("Close the file");
  }
});

test("going over a slide question moves A when the answer is revealed", async ({ app, page }) => {
  // All topics, seed 4217, with only question 9 wrong.
  await page.locator("#codes").fill("CPR1-1DZ5021WGD0P8R904GCGE0CGC81500VH00G08641GVX09");
  await app.click("Go over these with the class");
  await expect(page.locator("#lesson-predict")).toContainText("Slide A to the right");
  expect(await app.fields()).toMatchObject({ x: 0 });
  await page.locator("#reveal").click();
  await expect(page.locator("#lesson-point")).toContainText("The answer: x = 5.");
  expect(await app.fields()).toMatchObject({ x: 5 });
  await app.expectHit(true);
});
