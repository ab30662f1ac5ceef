/** The page in the two engines besides Chromium's. */
import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { PAGE } from "../browser/playground.mjs";
import { expectOutOfReach, servePage } from "../browser/reach.mjs";
import { framesOf } from "../support.mjs";
import { DRIVERS } from "./drivers.mjs";

// These run in the page.
function centreOf(selector) {
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

async function inkOnStage(base64) {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
  await image.decode();
  const context = Object.assign(document.createElement("canvas"), {
    width: image.width,
    height: image.height,
  }).getContext("2d");
  context.drawImage(image, 0, 0);
  const { x, y, width, height } = document.querySelector("#stage").getBoundingClientRect();
  return (
    new Uint32Array(context.getImageData(x, y, width, height).data.buffer).filter(
      (pixel) => pixel !== 0xffffffff,
    ).length /
    (width * height)
  );
}

for (const [name, start] of Object.entries(DRIVERS)) {
  test(`in ${name}, every mode is drawn and dragged, and a student's code runs`, async () => {
    test.slow();
    const browser = await start();
    const run = (script, argument) => browser.run(`(${script})(${JSON.stringify(argument)})`);
    const frame = () => run(() => JSON.parse(JSON.stringify(playground.frame())));
    const text = (selector) => run((one) => document.querySelector(one).textContent, selector);
    const click = (selector) => run((one) => document.querySelector(one).click(), selector);
    try {
      await browser.open(PAGE);
      await run(() => playground.ready);
      await run(() => {
        window.faults = [];
        addEventListener("error", ({ message }) => faults.push(message));
      });
      for (const { name: mode } of (await frame()).ui.modes) {
        await run((scene) => void playground.load(scene), mode);
        const before = await frame();
        // A crowd's shapes move by themselves, so there a drag moves the view.
        const held = before.ui.handles.length > 0;
        const from = await run(centreOf, held ? '[data-handle="a"]' : "#stage");
        await browser.drag(
          from,
          before.ui.handles.some((handle) => handle.name === "b")
            ? await run(centreOf, '[data-handle="b"]')
            : { x: from.x + 60, y: from.y - 20 },
        );
        await expect
          .poll(async () => (held ? (await frame()).scene : (await frame()).ui.view), mode)
          .not.toBe(held ? before.scene : undefined);
        const { scene, hit, contact } = await frame();
        expect(framesOf([scene])[0], mode).toMatchObject({ scene, hit, contact });
        if (before.ui.modes.find((one) => one.name === mode).primary) expect(hit, scene).toBe(true);
        await run(
          () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
        );
        const screenshot = await browser.screenshot();
        writeFileSync(test.info().outputPath(`${mode}.png`), screenshot, "base64");
        expect(await run(inkOnStage, screenshot), mode).toBeGreaterThan(0.1);
      }

      await run(() => void playground.load("practice?write=circle&listing=js"));
      await click("#write-check");
      await expect.poll(() => text("#write-words"), { timeout: 30_000 }).toContain("Wrong on");
      for (const body of ["return a.x <;", "return a.b.c;"]) {
        await run((code) => Object.assign(document.querySelector("#own-code"), code).id, {
          value: `function circlesHit(a) {\n${body}\n}`,
        });
        await click("#write-check");
        await expect
          .poll(() => text("#write-words"), { timeout: 30_000 })
          .toMatch(body.includes("<") ? /^Line 2: JavaScript cannot/ : /^Line 2: It stopped/);
      }
      expect(await run(() => faults)).toEqual([]);
    } finally {
      await browser.close();
    }
  });

  test(`in ${name}, and in Spanish, Python is checked and both games play`, async () => {
    test.slow();
    const browser = await start();
    const run = (script, argument) => browser.run(`(${script})(${JSON.stringify(argument)})`);
    try {
      await browser.open(`${PAGE}#practice?write=circle&listing=python&lang=es`);
      await run(() => playground.ready);
      await run((value) => {
        document.querySelector("#own-code").value = value;
        document.querySelector("#write-check").click();
      }, "def circles_hit(a, b):\n    return (a.x - b.x) ** 2 + (a.y - b.y) ** 2 <= (a.r + b.r) ** 2\n");
      await expect
        .poll(() => run(() => document.querySelector("#write-words").textContent), {
          timeout: 90_000,
        })
        .toMatch(/^✓ Coincide/);
      for (const mode of ["bounce", "tiles"]) {
        const before = await run((name) => {
          const { scene, ui } = playground.load(name);
          if (!ui.playing) document.querySelector("#motion").click();
          return scene;
        }, mode);
        await expect.poll(() => run(() => playground.frame().scene), mode).not.toBe(before);
      }
    } finally {
      await browser.close();
    }
  });

  test(`in ${name}, a game is made in each language and asked why, and a lesson is handed in`, async () => {
    test.slow();
    const browser = await start();
    const run = (script, argument) => browser.run(`(${script})(${JSON.stringify(argument)})`);
    const click = (selector) => run((one) => document.querySelector(one).click(), selector);
    const poll = (selector) =>
      expect.poll(() => run((one) => document.querySelector(one)?.textContent, selector), {
        timeout: 90_000,
      });
    try {
      await browser.open(PAGE);
      await run(() => playground.ready);
      for (const listing of ["js", "python"]) {
        await run(
          (link) => void playground.load(link),
          `make?starter=platformer&listing=${listing}`,
        );
        await poll("#game-count").toBe("Frame 1");
        await click("#game-play");
        await poll("#game-count").toMatch(/^Frame ([3-9]\d|\d{3,})$/);
        await click("#game-play");
        await poll("#call-rows li").toContain("Why?");
        expect(await run(inkOnStage, await browser.screenshot()), listing).toBeGreaterThan(0.5);
        await click("#call-rows li button");
        expect(await run(() => playground.frame().scene), listing).toMatch(/^tiles\?/);
      }
      await run(() => void playground.load("lesson?name=four"));
      await click("#study-answers button");
      await poll("#study-reply").toContain("You said");
      await browser.drag(
        await run(centreOf, '[data-handle="a"]'),
        await run(centreOf, '[data-handle="b"]'),
      );
      await poll("#goal-status").toContain("You did it");
      await click("#lesson [data-hands-in]");
      await poll("#work-words").toContain("Lessons: 1.");
    } finally {
      await browser.close();
    }
  });

  test(`in ${name}, a student's code finds nothing of the page's`, async () => {
    test.slow();
    const [browser, site] = [await start(), await servePage()];
    const run = (script, argument) => browser.run(`(${script})(${JSON.stringify(argument)})`);
    try {
      await browser.open(site.address);
      await run(() => playground.ready);
      await expectOutOfReach(run);
    } finally {
      site.close();
      await browser.close();
    }
  });
}
