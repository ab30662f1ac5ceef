import { readdirSync, readFileSync } from "node:fs";
import { path } from "../support.mjs";
import { expect, test } from "./playground.mjs";

test("a lesson's task leaves the arrows in place, and leads back", async ({ app, page }) => {
  await app.open("lesson?name=ball&at=2&teach=1");
  const { x } = await page.locator("#lesson-next").boundingBox();
  await app.click("Reveal the answer");
  expect((await page.locator("#lesson-next").boundingBox()).x).toBe(x);
  await app.click("Write it");
  await app.click("Hand in");
  expect((await page.locator("#worker-name").boundingBox()).width).toBeGreaterThan(150);
  await app.click("Close");
  await app.click("Back to the lesson");
  await expect(page.locator("#lesson-point")).toContainText("almost 85");
  await app.click("Practice");
  await expect(page.locator("#to-lesson")).toBeHidden();
});

test("a number typed at a new question starts its answer", async ({ app, page }) => {
  await app.open("practice?topics=rect,circle,pixel,line,bullet&count=5&seed=1");
  await app.click("Hit");
  await page.locator("#next-question").press("Enter");
  const { scale } = (await app.frame()).ui;
  await page.keyboard.type("-4");
  await expect(page.locator("#answer input")).toHaveValue("-4");
  expect((await app.frame()).ui.scale).toBe(scale);
});

const DOCS = ["README.md", ...readdirSync(path("docs")).map((file) => `docs/${file}`)]
  .filter((file) => file.endsWith(".md"))
  .map((file) => readFileSync(path(file), "utf8"))
  .join();
const DOC_LINKS = [...DOCS.matchAll(/\]\(\S*index\.html#(\S+) "([^"]+)"\)/g)];
const LINKS_AT_A_TIME = 30;

test("every link in the docs has a title", () => {
  expect(DOC_LINKS.length).toBeGreaterThan(10);
  expect(DOCS.match(/\]\(\S*index\.html#/g)).toHaveLength(DOC_LINKS.length);
});

for (let first = 0; first < DOC_LINKS.length; first += LINKS_AT_A_TIME) {
  test(`the docs' links from number ${first + 1} show the words of their titles`, async ({
    app,
    page,
  }) => {
    test.slow();
    for (const [, address, shown] of DOC_LINKS.slice(first, first + LINKS_AT_A_TIME)) {
      await app.open(address);
      await expect.soft(page.locator("body"), address).toContainText(shown, { useInnerText: true });
      await expect(page.locator("#message"), address).toBeHidden();
    }
  });
}

test("a lesson survives a reload, and gives the stage back", async ({ app, page }) => {
  await app.open("rect?a=1,2,300,40");
  await app.drag("a", 20, 0);
  const own = await app.scene();
  for (const name of ["Lessons", "Start: Rects and circles", "Next scene"]) await app.click(name);
  await page.locator("#study-answers button").first().click();
  await app.drag("a", 0, 100);
  const changed = await app.scene();
  await app.reload();
  expect(await app.scene()).toBe(changed);
  await app.click("Reset");
  expect(await app.fields()).toMatchObject({ x: 120, y: 100 });
  await page.goBack();
  await expect(page.locator("#lesson-place")).toHaveText("1 of 10");
  await app.click("Leave the lesson");
  expect(await app.scene()).toBe(own);
  await expect(page.locator("#lesson")).toBeHidden();
});

test("a teacher's own lesson travels as a link or a file, with its words as text", async ({
  app,
  page,
}) => {
  const markup = '<img src=x onerror="throw 1"> & #100% é';
  await app.open("circle?a=1,2,3&b=4,5,6");
  for (const name of ["Lessons", "Add the scene on the stage"]) await app.click(name);
  await page.keyboard.type("Second");
  for (const name of ["Close", "Line", "Lessons", "Add the scene on the stage"])
    await app.click(name);
  await page.getByLabel("Predict").last().fill(markup);
  for (const name of ["Raise scene 2", "Remove scene 2", "Bring back the removed scene"])
    await app.click(name);
  await app.reload();
  await app.click("Lessons");
  const buffer = await app.download("Save as a file");
  await app.click("Share as a link");
  const link = await page.locator("#link").inputValue();

  async function expectLesson() {
    await expect(page.locator("#lesson-predict span")).toHaveText(markup);
    await app.click("Next scene");
    await expect(page.locator("#lesson-title")).toHaveText("Second");
    expect(await app.scene()).toBe("circle?a=1,2,3&b=4,5,6");
  }
  await app.open(`${link.split("#")[1]}.`);
  await expectLesson();
  await app.open();
  await page
    .locator("#open-lesson")
    .setInputFiles({ name: "l.json", mimeType: "application/json", buffer });
  await expectLesson();
  await app.open(link.split("#")[1].slice(0, -20));
  await expect(page.getByRole("alert")).toHaveText(
    "This link cannot be opened. It is damaged. It may have been cut short.",
  );
});

test("a scene of one's own lesson can be replaced, and what cannot be kept is reported", async ({
  app,
  page,
}) => {
  await app.open("circle");
  const stored = (key) =>
    page.evaluate((name) => localStorage[`collision-playground 1 ${name}`], key);
  const newer = '{"format":"collision-playground-lesson","version":2}';
  await page.evaluate(
    (text) => localStorage.setItem("collision-playground 1 own lesson", text),
    newer,
  );
  await app.click("Lessons");
  await expect(page.locator("#own-status")).toContainText("from a newer playground");
  await app.click("Add the scene on the stage");
  await page.keyboard.type("Kept");
  expect(await stored("own lesson unread")).toBe(newer);

  const scene = "pixel?a=0,0,11&a.picture=0123456789ab&b=0,0,1";
  await app.open(scene);
  for (const name of ["Lessons", "Replace scene 1"]) await app.click(name);
  expect(JSON.parse(await app.download("Save as a file")).scenes).toMatchObject([
    { title: "Kept", scene },
  ]);
  await expect(page.locator("#own-status")).toContainText("only their masks");
});

test("a level made in a lesson outlasts leaving its scene, until Reset", async ({ app }) => {
  await app.open("lesson?name=platformer&at=9&teach=1");
  const stock = await app.scene();
  for (const name of ["Edit", "One-way", "Paint the cell"]) await app.click(name);
  const painted = await app.scene();
  expect(painted.match(/map=[\d.]+/)[0]).not.toBe(stock.match(/map=[\d.]+/)[0]);
  for (const name of ["Previous scene", "Next scene"]) await app.click(name);
  expect(await app.scene()).toBe(painted);
  for (const name of ["Reset", "Previous scene", "Next scene"]) await app.click(name);
  expect(await app.scene()).toBe(stock);
});
