/** In a made-up language, no English is left on the page, and no text is cut short. */
import { readFileSync } from "node:fs";
import { LESSONS } from "../lessons.mjs";
import { pseudo } from "../pseudo.mjs";
import { CASES, framesOf, path } from "../support.mjs";
import { expect } from "./playground.mjs";
import { PSEUDO_PAGE, test } from "./pseudo-page.mjs";

const SIZES = [
  { width: 1366, height: 680 },
  { width: 390, height: 844 },
];
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const load = (page, text) => page.evaluate((one) => playground.load(one), text);
const press = (page, id) => page.locator(`#${id}`).click();

test("the link chooses the language, and the page's own links keep it", async ({
  app,
  page,
  foreign,
}) => {
  await foreign.open("rect?a=1,2,300,40");
  await expect(page.locator("html")).toHaveAttribute("lang", "xx");
  const { ui, ...frame } = await app.frame();
  expect(frame.notices).toEqual([]);
  expect(frame.scene).toBe(framesOf(["rect?a=1,2,300,40"])[0].scene);
  await app.drag("a", 10, 0);
  await app.reload();
  await foreign.click("Share");
  await expect(page.locator("#link")).toHaveValue(/#rect\?a=11,.*&lang=xx&listing=python$/);
  await foreign.open("lesson?name=shapes&at=2&teach=1");
  await expect(page.locator("#lesson-title")).toHaveText(pseudo("Two shadows"));
  await press(page, "lessons");
  await expect(page.locator("#built-in-lessons .hint").first()).toContainText(pseudo("8 scenes³"));
  for (const [key, language] of [
    ["lang=XX-yy", "xx"],
    ["lang=zz", "en"],
    ["", "en"],
  ]) {
    await app.open(`rect?${key}`, PSEUDO_PAGE);
    await expect(page.locator("html")).toHaveAttribute("lang", language);
  }
  await app.open("rect?lang=xx");
  await expect(page.locator("html"), "the shipped page").toHaveAttribute("lang", "en");
});

test("the search finds English, a lost ending and what is out of sight", async ({
  page,
  foreign,
}) => {
  await foreign.open("rect");
  const faults = await page.evaluate(() => {
    const narrow = "width: 20px; overflow: hidden; white-space: nowrap";
    document.body.innerHTML = `<p>‹ŕóŵ› rows</p><p title="Hint"></p><p>‹ŕóŵ</p><p>‹{name_}{?}›</p><p style="${narrow}">‹ŕóŵ ŕóŵ›</p>`;
    return wordFaults([]);
  });
  expect(faults).toEqual(
    ["(rows)", "(Hint)", "cut short", "bare place", "out of sight"].map(expect.stringContaining),
  );
});

for (const viewport of SIZES) {
  test.describe(`at ${viewport.width}`, () => {
    test.use({ viewport });

    test("every mode, preset and step", async ({ app, page, foreign }) => {
      test.slow();
      await foreign.open("rect");
      for (const { name: mode } of (await app.frame()).ui.modes) {
        await page.locator(`[data-mode="${mode}"]`).dispatchEvent("click");
        for (const tab of ["about", "code", "steps"]) {
          await page.locator(`#tab-${tab}`).dispatchEvent("click");
          await foreign.look(`${mode}, ${tab}`);
        }
        for (const preset of await page.locator("#preset-list button").all()) {
          await preset.dispatchEvent("click");
          const { scene, ui } = await app.frame();
          await foreign.look(scene);
          // A long loop repeats itself, and only its first and last passes are listed.
          const stops = new Set(ui.rows.map(({ stop }) => stop).filter(Boolean));
          for (const stop of viewport === SIZES[0] ? stops : []) {
            await page.locator("#scrubber").fill(`${stop}`);
            await foreign.look(`${scene} at step ${stop}`);
          }
        }
      }
    });

    test("every option, and what stands in for a hidden answer", async ({ app, page, foreign }) => {
      await foreign.open("rect");
      for (const { name: mode } of (await app.frame()).ui.modes) {
        const { ui } = await load(page, mode);
        const settings = ui.options.flatMap(({ key, control, choices, value }) =>
          (control === "switch" ? [1 - value] : choices.map(({ name }) => name)).map(
            (one) => `${key}=${one}`,
          ),
        );
        for (const setting of [...settings, "answer=0", "picture=0"]) {
          expect(await load(page, `${mode}?${setting}`)).toHaveProperty("ui");
          await foreign.look(`${mode}?${setting}`);
        }
      }
    });

    test("dialogs, the editor and Present", async ({ app, page, foreign }) => {
      await foreign.open("pixel");
      await page.locator('[data-sprite="a"]').setInputFiles({
        ...file("1", ""),
        buffer: readFileSync(path("tests/pictures/sprite-sheet.png")),
      });
      await expect.poll(() => app.scene()).toContain("a.picture");
      await foreign.look("a picture");
      await page.locator("#choosers button").click();
      await foreign.look("the cutter");
      await foreign.click("Use this frame");
      await page.locator('[data-key="a"] .edit').click();
      await foreign.look("the editor");
      await foreign.click("Your sprites…");
      await expect(page.locator("#kept-sprites li").first()).toBeVisible();
      await page.locator("#kept-dialog [data-forgets]").click();
      await foreign.look("what is kept");
      await page.keyboard.press("Escape");
      for (const id of ["help", "share", "lessons"]) {
        await press(page, id);
        await foreign.look(
          id,
          "Collision Playground SDL yuv2rgb Emscripten musl fflate idb keyval lzma1 color name re1 uqr CodeMirror Lezer style mod keyname crelt find cluster break MicroPython MIT zlib BSD Apache",
        );
        await page.keyboard.press("Escape");
      }
      await load(page, "rect");
      await app.handle("a").dispatchEvent("click");
      await app.handle("a").press("ArrowDown");
      await expect(page.locator("#announcement")).not.toBeEmpty();
      await app.handle("a").dispatchEvent("click");
      await foreign.look("moving by taps");
      await press(page, "present");
      await foreign.look("Present");
    });

    test("the built-in lessons, and a teacher's own", async ({ page, foreign }) => {
      for (const [name, { scenes }] of Object.entries(LESSONS)) {
        await foreign.open(`lesson?name=${name}&teach=1`);
        for (let at = 1; at <= scenes.length; at++) {
          await foreign.look(`${name} ${at}`);
          if (scenes[at - 1].predict) await press(page, "reveal");
          await foreign.look(`${name} ${at}, revealed`);
          await page.locator("#lesson-next").dispatchEvent("click");
        }
      }
      await press(page, "lessons");
      for (const id of ["own-add", "own-copy", "own-new", "own-add", "own-delete", "own-share"]) {
        await press(page, id);
        await foreign.look(id);
      }
    });

    test("the lessons on a student's device, and the hand-in", async ({ page, foreign }) => {
      await foreign.open("rect");
      for (const [name, { scenes }] of Object.entries(LESSONS)) {
        await load(page, `lesson?name=${name}`);
        for (const [at, { ask }] of scenes.entries()) {
          await foreign.look(`${name} ${at + 1}`);
          for (const input of await page.locator("#study-answers input").all())
            await input.fill(`${ask.wrong[0][0]}`);
          if (ask) await page.locator("#study-answers button").first().click();
          await press(page, "goal-hint");
          await foreign.look(`${name} ${at + 1}, answered`);
          await press(page, "study-next");
        }
        await foreign.look(`${name}, the ending`);
      }
      await press(page, "ending-hand-in");
      await page.locator("#worker-name").fill("7");
      const code = await page.locator("#work-code").inputValue();
      await foreign.look("the hand-in", code);
      await page.keyboard.press("Escape");
      await load(page, "practice?teacher");
      await page.locator("#codes").fill(code);
      await page.locator("#reteach").waitFor();
      await foreign.look("the grid", code);
      for (const sheet of ["worksheet", "key"]) {
        await load(page, `practice?teacher&sheet=${sheet}&name=four`);
        await foreign.look(sheet);
      }
    });

    test("Practice: Predict, the desk and the sheets", async ({ page, foreign }) => {
      await foreign.open("practice?count=20&seed=7");
      for (let number = 1; number <= 20; number++) {
        await foreign.look(`question ${number}`);
        for (const input of await page.locator("#answer input").all()) await input.fill("1");
        await page.locator("#answer button").last().click();
        await foreign.look(`answer ${number}`);
        await press(page, "next-question");
      }
      await page.locator("#student-name").fill("Ζωή");
      await foreign.look("the result");
      const code = await page.locator("#result-code").inputValue();
      await press(page, "switch-student");
      await foreign.look("who is working", "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec AM PM");
      await page.keyboard.press("Escape");
      await press(page, "for-teachers");
      await page.locator("#codes").fill(`${code}\n${code}\n${code.slice(0, -2)}`);
      await page.locator("#open-codes").setInputFiles([file("1", "?"), file("2", "\0")]);
      await expect(page.locator("#marking-status .warning")).toHaveCount(3);
      await foreign.look("the desk");
      for (const sheet of ["worksheet", "key"]) {
        await load(page, `practice?teacher&sheet=${sheet}&count=40&seed=3`);
        await foreign.look(sheet);
      }
      await load(page, "practice?count=99");
      await foreign.look("a refused assignment", "count");
    });

    test("Practice: Break it and Write it", async ({ app, page, foreign }) => {
      await foreign.open("practice?break");
      for (
        let left = await page.locator("#break .controls > select option").count();
        left > 0;
        left--
      ) {
        for (const id of ["break-help", "break-help", "break-next"]) {
          await foreign.look(id);
          await press(page, id);
        }
      }
      for (const topic of ["circle", "pixel", "line", "rect"]) {
        await load(page, `practice?write=${topic}&listing=js`);
        const starter = await app.code();
        expect(starter).toMatch(/^\/\/ ‹.*›\nfunction \w+\(a, b\)/s);
        await press(page, "write-check");
        await expect(page.locator("#write-words")).toContainText("✕");
        await foreign.look(topic);
      }
      const right = "a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h";
      const sized = `a.w * a.h * b.w * b.h > 0 && ${right}`;
      for (const body of [
        "return a.z ^ 2",
        "throw 1",
        `return ${right.replace(/</g, "<=")}`,
        `return ${sized}`,
      ]) {
        await page.locator("#own-code").fill(`function rectsHit(a, b) { ${body} }`);
        await press(page, "write-check");
        await expect(page.locator("#write-words p").first()).toBeVisible();
        await foreign.look(body, "true false");
      }
    });
  });
}

test("refusals and notices", async ({ app, page, foreign }) => {
  await foreign.open("rect");
  const { ui } = await load(page, "pixel");
  const named = [...ui.modes, ...ui.shapes[0].sprite.choices].map(({ name }) => name).join(" ");
  const links = [
    ...CASES.filter(({ refused }) => refused).map(({ scene }) => scene),
    ...["rect?z=1", "rect?step=999", "pixel?a=0,0,1&a.scale=1", "crowd?n=0", "line?a=outline,1"],
    ...["lesson?name=1", "lesson?own=1", "lesson?data=1", "practice?write=1", "practice?break=1"],
  ];
  for (const link of links) {
    await load(page, link);
    if (!link.includes("step")) await expect(page.locator("#message"), link).toBeVisible();
    await foreign.look(
      link,
      `${named} ${Object.keys(LESSONS).join(" ")} nearest side push slide balls sight mode ${link.replace(/\W+/g, " ")}`,
    );
  }
  await load(page, "pixel");
  const lesson = (members) =>
    JSON.stringify({ format: "collision-playground-lesson", version: 1, ...members });
  const texts = [
    "",
    "1",
    "<p>",
    "{",
    "{1}",
    "{}",
    lesson({}),
    lesson({ version: 2 }),
    lesson({ scenes: [1] }),
  ];
  for (const [index, text] of texts.entries()) {
    await page.locator('[data-sprite="a"]').setInputFiles(file(`${index}`, text));
    await expect(page.locator("#message")).toContainText(`“${index}”`);
    await foreign.look(text);
  }
  expect((await app.frame()).ui.problem.error).toContain("‹");
});

test("without WebAssembly", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(`${PSEUDO_PAGE}#rect?lang=xx`);
  await expect(page.locator("#failure")).toHaveText(/^(‹[^a-z]+› ?){3}$/i);
});
