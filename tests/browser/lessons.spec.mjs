import { readdirSync, readFileSync } from "node:fs";
import { LESSONS } from "../lessons.mjs";
import { path } from "../support.mjs";
import { expect, test } from "./playground.mjs";

/** For each scene: words of its point, what the page must then show, and what its Try leads to. */
const CLAIMS = {
  shapes: [
    ["259", "a.right = 259"],
    ["gap of 60 on y", "gap 60 on y"],
    ["20 × 20", "share a patch of 20 × 20"],
    ["279", "279 ≥ 280", ["a", "ArrowRight", "share a 1 × 100"]],
    ["They collide", "overlap on both axes"],
    ["300 apart and the radii reach 220", "300 apart, but the radii reach only 220"],
    ["62,500", "62500 ≤ 62500", ["a", "ArrowLeft", "No collision"]],
    ["250.60", "250.60 > 250says missRoot rounded down250 ≤ 250says hit: wrong!"],
    [
      "The boxes meet but the circles do not",
      /No collision.*Do the boxes around the circles meet\? Yes/s,
    ],
    ["39", "39 ≥ 40"],
  ],
  motion: [
    ["no pixel is solid in both", "overlap, but no pixel is solid in both"],
    ["They miss", "Overlap window, 2 × 2", ["b", "ArrowUp", "share 1 solid pixel"]],
    [
      "exactly 1 pixel",
      /share 1 solid pixel.*overlay\d{2,} pixels.*list\d{2,} points.*bits\d ANDs?/s,
    ],
    ["both raise a false alarm", "Boxes and circles both say hit"],
    ["past the end of A", "past the end of A"],
    ["share a stretch", "they are collinear", ["b", "ArrowUp", "parallel, on different lines"]],
    ["No edges meet", "No edges meet, so this test says no"],
    ["never in the wall", "no frame’s position is in B"],
    ["Frame 4", "Hitin frame 4", ["a.1", "ArrowLeft", "Tunnelling"]],
    ["B has gone", /No collision.*Ignore B’s motionHit: wrong!/s],
  ],
  ball: [
    ["50 away", "nearest point is 50 from A’s centre, and the radius is 60"],
    ["almost 85", /No collision.*84\.85/s],
    ["the depth here is 30", "Depth30"],
    ["left 40", /hit B’s left side.*Depth40/s],
    ["it needs 70", "Depth70"],
    ["Straight to the right", "out (12, 0)"],
    ["flipped back in", "so it is flipped back in"],
    ["nothing is noticed", "Straight through"],
    ["It is (3, 4)", "out (3, 4)"],
  ],
  platformer: [
    ["It is clear now", "A is clear for now"],
    ["blocked only along x", "In its way: lower wall"],
    ["Columns 2 and 3", "The box is in columns 2 to 3, rows 1 to 2"],
    ["It stops", "one tile is through a side that its neighbour hides"],
    ["It lands on top", "stops at the last free pixel above the floor"],
    ["Nowhere", "The box is in column 4"],
    ["one pixel down", "On the ground"],
    ["solid only to what comes down", "In the air"],
    ["probe the ground", "The flag is in column 1"],
  ],
  turned: [
    ["A line fits", "so a line fits between A and B"],
    ["Only x and y", "gap 40 on y"],
    ["They miss", "Along one normal their shadows have a gap"],
    ["the least overlap is the push", /Collision.*Depth/s],
    ["yet they miss", "No normal shows a gap, yet A and B miss"],
    ["4,950", "4,950"],
    ["its own cells", "Which cells does each shape touch?"],
    ["starts beyond its right edge", "Sort them by their left edges"],
    ["Hardly any", /49,995,000 possible pairs.*Exact tests: 3,115/],
  ],
};

for (const name of Object.keys({ ...CLAIMS, ...LESSONS })) {
  test(`the lesson “${name}” asks, and then shows what it says`, async ({ app, page }) => {
    const [{ scenes }, claims = []] = [LESSONS[name], CLAIMS[name]];
    expect(scenes.reduce((sum, { minutes }) => sum + minutes, 0)).toBe(50);
    expect(claims, "a row of CLAIMS for each scene").toHaveLength(scenes.length);
    await app.open(`lesson?name=${name}`);
    for (const [index, [says, shows, tried]] of claims.entries()) {
      const slide = scenes[index];
      if (slide.predict) {
        await expect(page.locator("#lesson-predict")).toHaveText(`Predict ${slide.predict}`);
        await expect(page.locator("#lesson")).not.toContainText(says);
        await expect(page.locator("#verdict")).not.toHaveAttribute("data-hit");
        await page.keyboard.press("PageDown");
      }
      await expect(page.locator("#lesson-point")).toContainText(says);
      await expect(page.locator("#lesson-try")).toHaveText(`Try ${slide.try}`);
      await expect(page.locator(".column").filter({ hasText: shows }), slide.title).not.toHaveCount(
        0,
      );
      expect((await app.frame()).notices).toEqual([]);
      if (tried) {
        await app.handle(tried[0]).press(tried[1]);
        await expect(page.locator("#verdict")).toContainText(tried[2]);
      }
      await page.keyboard.press("PageDown");
    }
    await page.keyboard.press("PageUp");
    await expect(page.locator("#lesson-place")).toHaveText(
      `${claims.length - 1} of ${claims.length}`,
    );
  });
}

test("a lesson's task leaves the arrows in place, and leads back", async ({ app, page }) => {
  await app.open("lesson?name=ball&at=2");
  const { x } = await page.locator("#lesson-next").boundingBox();
  await app.click("Reveal the answer");
  expect((await page.locator("#lesson-next").boundingBox()).x).toBe(x);
  await app.click("Write it");
  await page.getByText("Hand in", { exact: true }).click();
  expect((await page.locator("#solver-name").boundingBox()).width).toBeGreaterThan(150);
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
  for (const name of ["Lessons", "Start: Rects and circles", "Next scene", "Reveal the answer"])
    await app.click(name);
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
  await app.open("lesson?name=platformer&at=9");
  const stock = await app.scene();
  for (const name of ["Edit", "One-way", "Paint the cell"]) await app.click(name);
  const painted = await app.scene();
  expect(painted.match(/map=[\d.]+/)[0]).not.toBe(stock.match(/map=[\d.]+/)[0]);
  for (const name of ["Previous scene", "Next scene"]) await app.click(name);
  expect(await app.scene()).toBe(painted);
  for (const name of ["Reset", "Previous scene", "Next scene"]) await app.click(name);
  expect(await app.scene()).toBe(stock);
});
