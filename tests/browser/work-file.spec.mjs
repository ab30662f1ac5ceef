/** Work that must not be lost: to Undo, to a neighbour's link, to Safari, or between computers. */
import { readFileSync } from "node:fs";
import { path } from "../support.mjs";
import { expect, test } from "./playground.mjs";

const SAMPLE = readFileSync(path("tests/stored/work-v1.json"), "utf8");
const LEVEL = "lesson?name=platformer&at=9&teach=1";
const fileOf = (text) => ({ name: "w.json", mimeType: "", buffer: Buffer.from(text) });

async function openWork(page, text) {
  await page.locator("#work-status").evaluate((node) => node.replaceChildren());
  await page.locator("#open-work").setInputFiles(fileOf(text));
  await expect(page.locator("#work-status")).toContainText("The file is open.");
}

const savedWork = async (app) => JSON.parse(await app.download("Save a work file"));

test("a work file opens whole, saves the same, and adds nothing a second time", async ({
  app,
  page,
}) => {
  await app.open("pixel");
  for (const _ of [1, 2]) await openWork(page, SAMPLE);
  await app.expectAccessible("a work file opened");
  await expect(page.locator("#kept-sprites li")).toHaveCount(2);
  await app.reload();
  for (const name of ["Share", "All your work…"]) await app.click(name);
  expect(await savedWork(app)).toEqual(JSON.parse(SAMPLE));
  await page.getByLabel("Whose practice").selectOption("No one’s");
  expect((await savedWork(app)).students).toEqual([]);

  await app.click("Close");
  await page.getByLabel("B: sprite").selectOption({ label: "dot.svg" });
  await expect.poll(async () => (await app.frame()).ui.shapes[1].sprite.title).toBe("dot.svg");
  for (const name of ["Lessons", "Start yours"]) await app.click(name);
  await expect(page.locator("#lesson-title")).toHaveText("From home");
  await app.open(LEVEL);
  expect(await app.scene()).toContain("gravity=0.5");
  await app.open("practice?topics=rect,circle,pixel,line,bullet&count=5&seed=1");
  await app.continueAs("Zoë");
  await expect(page.locator("#question-title")).toContainText("Question 3");
});

test("a work file replaces nothing that is here", async ({ app, page }) => {
  await app.open("practice?write=rect&listing=js");
  await openWork(page, SAMPLE);
  const other = SAMPLE.replace("from home", "from school")
    .replace("A hit.", "Hit.")
    .replace("gravity=0.5", "gravity=0.4")
    .replace("010.111.010", "111.101.111");
  await openWork(page, other);
  const { students, lessons, levels, sprites } = await savedWork(app);
  expect(students).toHaveLength(1);
  expect(lessons.map(({ scenes: [{ scene, point }] }) => point || scene).sort()).toEqual([
    "A hit.",
    "Hit.",
    "tiles?lift.speed=0,1&gravity=0.4",
  ]);
  expect(levels).toEqual(JSON.parse(SAMPLE).levels);
  expect(sprites.map(({ title }) => title)).toEqual(["dot.svg", "Painting 1", "Painting 1 (2)"]);
  await app.click("Close");
  await expect.poll(() => app.code()).toBe("// Zoë’s, from school");
  for (const name of ["Back to mine", "Lose these changes?"]) await app.click(name);
  expect(await app.code()).toBe("// Zoë’s, from home");
});

test("a damaged work file is refused in its dialog, and none of it is kept", async ({
  app,
  page,
}) => {
  await app.open();
  for (const name of ["Share", "All your work…"]) await app.click(name);
  await page.locator("#open-work").setInputFiles(fileOf(SAMPLE.replace('"Painting 1"', "7")));
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText(
    "number 2 of its “sprites”",
  );
  await app.click("Save a work file");
  await expect(page.locator("#work-status")).toHaveText("There is no work to save yet.");
});

test("a lesson file's fault shows in the dialog, and a good one closes it on its question", async ({
  app,
  page,
}) => {
  await app.open();
  await app.click("Lessons");
  await page.locator("#open-lesson").setInputFiles(fileOf("Dear class"));
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Playground lesson file");
  await expect(page.getByRole("dialog").getByRole("alert")).toBeInViewport();
  await page.locator("#open-lesson").setInputFiles(path("tests/stored/lesson-v1.json"));
  await expect(page.locator("#lesson-predict")).toContainText("Hit or miss?");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

for (const [vendor, site, warns] of [
  ["Apple Computer, Inc.", "pages.test", true],
  ["Apple Computer, Inc.", "course.test", false],
  ["Google Inc.", "pages.test", false],
]) {
  test(`a frame from ${site} ${warns ? "warns" : "is quiet"} in a browser by ${vendor}`, async ({
    page,
  }) => {
    await page.addInitScript(
      (value) => Object.defineProperty(navigator, "vendor", { value }),
      vendor,
    );
    const body = `<iframe src="http://${site}/page#practice?seed=1&embed=1" width="800" height="540"></iframe>`;
    await page.route("**/*", (route) =>
      route.fulfill(
        route.request().url().includes("/page") && route.request().frame().parentFrame()
          ? { path: path("dist/index.html") }
          : { contentType: "text/html", body },
      ),
    );
    await page.goto("http://course.test/");
    const frame = page.frameLocator("iframe");
    await expect(frame.locator("#prompt")).toBeVisible();
    await expect(frame.locator("#practice").getByText("Safari forgets this")).toHaveCount(
      Number(warns),
    );
    if (!warns) return;
    await frame.getByRole("button", { name: "Hit", exact: true }).click();
    await frame.getByRole("button", { name: "Save or open your work…" }).click();
    await frame.getByRole("button", { name: "Save a work file" }).click();
    await expect(frame.locator("#saved-content textarea")).toHaveValue(/"answers topics=.*": "1;/);
  });
}

test("Undo and Redo reach a painting's kept copy", async ({ app, page }) => {
  await app.open("pixel?a=0,0,000.000.000&b=9,9,coin");
  const offered = () =>
    page
      .getByLabel("B: sprite")
      .getByText(/^Painting \d/)
      .evaluateAll((all) => all.map(({ value }) => value));
  await app.click("Edit A");
  for (const key of ["Space", "ArrowLeft", "Space", "ArrowUp", "Space"])
    await page.locator("#key-pad").press(key);
  for (const [name, masks] of [
    ["Clear", ["100.110.000"]],
    ["Undo", ["100.110.000"]],
    ["Undo", ["000.110.000"]],
    ["Undo", ["000.010.000"]],
    ["Undo", []],
    ["Redo", ["000.010.000"]],
    ["Redo", ["000.110.000"]],
    ["Done", ["000.110.000"]],
  ]) {
    await app.click(name);
    await expect.poll(offered, name).toEqual(masks);
  }
  // To undo a choice from the menu is not to undo the painting.
  for (const label of ["Ship", "Painting 1"])
    await page.getByLabel("A: sprite").selectOption({ label });
  await app.click("Undo");
  await app.reload();
  await expect.poll(offered).toEqual(["000.110.000"]);
});

test("a neighbour's level lies over your own, until you make it yours", async ({ app, page }) => {
  const follow = async (gravity) => {
    await page.evaluate(
      (link) => (location.hash = link),
      `${LEVEL}&scene=tiles?gravity=${gravity}`,
    );
    await expect.poll(() => app.scene()).toContain(`gravity=${gravity}`);
  };
  const comeBack = async () => {
    for (const name of ["Previous scene", "Next scene"]) await app.click(name);
    return app.scene();
  };
  await app.open(LEVEL);
  await follow(0.7);
  await app.reload();
  await expect(page.locator("#lesson-guest")).toBeHidden();
  await follow(0.9);
  await app.reload();
  await expect(page.locator("#lesson-guest")).toBeVisible();
  await app.click("Reset");
  expect(await comeBack()).toContain("gravity=0.7");
  await follow(0.9);
  await app.click("Back to mine");
  expect(await app.scene()).toContain("gravity=0.7");
  await follow(0.9);
  for (const name of ["Make it mine", "Replace your own?"]) await app.click(name);
  expect(await comeBack()).toContain("gravity=0.9");
});
