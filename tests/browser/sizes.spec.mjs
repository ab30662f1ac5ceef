/** On a projector, in a course page and on a phone, no scene has anything cut off or covered. */
import { LESSONS } from "../lessons.mjs";
import { path } from "../support.mjs";
import { FAULTS } from "./layout-faults.mjs";
import { predictAs } from "./perform.mjs";
import { expect, test } from "./playground.mjs";

const TOPICS = "rect,circle,pixel,line,bullet,nearest,push,axes,bounce,tiles,ray";

const sceneOf = (lesson, number) => LESSONS[lesson].scenes[number - 1].scene;
const TRIED = [
  [`${sceneOf("ball", 2)}&grown=1`, ["A, shrunk to a point", "B, grown by A"]],
  [
    sceneOf("ball", 6).replace("speed=0,12", "speed=-10,12"),
    ["in (-10, 12)", "out (12, -10)", "normal"],
  ],
  [sceneOf("turned", 9), ["tested against"]],
];

/** Runs in the page. */
function answerAnything() {
  for (const field of document.querySelectorAll("#answer input")) field.value = "1";
  document.querySelector("#answer button").click();
}

for (const [place, width, height, key] of [
  ["Present", 1280, 720, ""],
  ["a course page", 800, 540, "&embed=1"],
  ["a phone", 390, 844, ""],
]) {
  async function openIn({ app, page }) {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.addInitScript(() => (Element.prototype.requestFullscreen = undefined));
    await app.open(`rect?grid=1${key}`);
    if (place === "Present") await app.click("Present");
  }

  test.describe(() => {
    // So each of these scenes is drawn by both renderers.
    test.use({ hideWebGl: place !== "a course page" });

    test(`every preset and lesson scene fits ${place}`, async ({ app, page }) => {
      test.slow();
      await openIn({ app, page });
      const found = [];
      const look = async (where) =>
        found.push(...(await page.evaluate(FAULTS)).map((fault) => `${where}: ${fault}`));
      const load = (link) => page.evaluate((text) => playground.load(text).ui, link);
      for (const { name: mode } of (await app.frame()).ui.modes) {
        for (const [index, { name }] of (await load(mode)).presets.entries()) {
          await page.locator("#preset-list button").nth(index).dispatchEvent("click");
          await look(`${mode}, ${name}`);
        }
      }
      for (const [lesson, { scenes }] of Object.entries(LESSONS)) {
        // The last of these is past the lesson's end.
        for (let at = 1; at <= scenes.length + 1; at++) {
          await load(`lesson?name=${lesson}&at=${at}&teach=1`);
          await look(`${lesson} ${at}, asked`);
          await page.keyboard.press("h");
          await look(`${lesson} ${at}, revealed`);
        }
      }
      expect(found).toEqual([]);
    });
  });

  if (place !== "Present")
    test(`every scene fits ${place} as a student sees it`, async ({ app, page }) => {
      test.slow();
      await openIn({ app, page });
      const found = [];
      for (const [lesson, { scenes }] of Object.entries(LESSONS)) {
        await page.evaluate((link) => void playground.load(link), `lesson?name=${lesson}`);
        for (const [at, { ask }] of scenes.entries()) {
          const where = `${lesson} ${at + 1}`;
          // The cards scroll, so what counts is that the one to act on is in view with the stage.
          const inView = async (id, ratio) =>
            expect.soft(page.locator(id), where).toBeInViewport({ ratio, timeout: 500 });
          if (ask) {
            await inView("#study-answers", 0.95);
            await predictAs(app, ask.wrong[0][0]);
          }
          await inView("#goal-words", 0.95);
          await page.locator("#study-goal").evaluate((card) => card.scrollIntoView());
          await inView("#stage", 0.95);
          const faults = await page.evaluate(FAULTS);
          found.push(
            ...faults
              .filter((one) => /cut off|stage|covers/.test(one) && !/clipped/.test(one))
              .map((one) => `${where}: ${one}`),
          );
          await page.locator("#study-next").click();
        }
      }
      expect(found).toEqual([]);
    });

  test(`questions of every topic fit ${place}, asked and answered`, async ({ app, page }) => {
    await openIn({ app, page });
    const found = [];
    for (const set of ["count=5&seed=2", `topics=${TOPICS}&count=30&seed=2`]) {
      await page.evaluate((link) => void playground.load(link), `practice?${set}`);
      for (let at = 1; at <= Number(/count=(\d+)/.exec(set)[1]); at++) {
        await expect(page.locator("#question-title")).toContainText(`Question ${at} `);
        for (const [state, goOn] of [
          ["asked", answerAnything],
          ["answered", () => document.querySelector("#next-question").click()],
        ]) {
          found.push(
            ...(await page.evaluate(FAULTS)).map((fault) => `${set} ${at}, ${state}: ${fault}`),
          );
          await page.evaluate(goOn);
        }
      }
    }
    expect(found).toEqual([]);
  });

  test(`labels leave the point of a Try in sight in ${place}`, async ({ app, page }) => {
    await openIn({ app, page });
    for (const [scene, labels] of TRIED) {
      await page.evaluate((link) => void playground.load(link), scene);
      expect(await page.evaluate(FAULTS), scene).toEqual([]);
      for (const words of labels)
        await expect(page.locator("#labels").getByText(words), scene).toBeVisible();
    }
  });
}

for (const language of ["en", "es"]) {
  test(`on a phone, the header has two rows and the sprite editor fits, in ${language}`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    await app.open(`pixel?lang=${language}`);
    const rows = await page.locator("header button:visible").evaluateAll((nodes) => {
      const rowOf = (node) => Math.floor((node.getBoundingClientRect().top + 10) / 35);
      return nodes.map((node) => `${node.id || "mode"} ${rowOf(node)}`).join();
    });
    expect(rows).toBe(
      "mode 0,mode 0,mode 0,mode 0,more-modes 0,lessons 1,practise 1,make 1,hide-answer 1,present 1,share 1,help 1",
    );
    await page.locator('input[data-sprite="a"]').setInputFiles(path("tests/pictures/on-white.png"));
    await expect(page.locator("#shapes")).toContainText("on-white.png");
    await page.locator(".edit").first().dispatchEvent("click");
    await page.evaluate(() => scrollTo(0, 0));
    await expect(page.locator("#editor-rule")).toBeVisible();
    expect(await page.evaluate(FAULTS)).toEqual([]);
  });
}

test("the sweep finds clipped words, and labels on each other and on a contact", async ({
  app,
  page,
}) => {
  await app.open("line?a=100,100,300,300&b=100,300,301,100");
  expect(await page.evaluate(FAULTS)).toEqual([]);
  await page.addStyleTag({
    content: `#verdict { max-height: 30px; min-height: 0 !important; overflow: hidden }
      #labels [data-style=name] { width: 100%; height: 100%; transform: none !important }`,
  });
  const found = (await page.evaluate(FAULTS)).join();
  for (const fault of [/is clipped/, /covers “A”/, /covers the contact/])
    expect(found).toMatch(fault);
});

test("on a phone, the stage repeats a verdict that it lies over", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open("line");
  await expect(page.locator("#stage-headline")).toBeHidden();
  await page.locator("#presets").scrollIntoViewIfNeeded();
  await expect(page.locator("#stage-headline")).toBeInViewport();
  await expect(page.locator("#stage-headline")).toHaveText("No collision");
});

test("a long title leaves a lesson's question its room", async ({ app, page }) => {
  const scenes = [
    { scene: "rect", title: "A very long title ".repeat(12), predict: "Do they hit?" },
  ];
  const lesson = { format: "collision-playground-lesson", version: 1, title: "Long", scenes };
  await app.open();
  const buffer = Buffer.from(JSON.stringify(lesson));
  await page.locator("#open-lesson").setInputFiles({ name: "l.json", mimeType: "", buffer });
  await expect(page.locator("#lesson-predict")).toContainText("Do they hit?");
  expect((await page.locator("#lesson-predict").boundingBox()).width).toBeGreaterThan(800);
  expect(await page.evaluate(FAULTS)).toEqual([]);
});
