/** Seeded random use of the real page. Any uncaught error fails it. */
import { readFileSync } from "node:fs";
import { framesOf, path, seededDice } from "../support.mjs";
import { expect, test } from "./playground.mjs";

test.use({ hideWebGl: false });

const LINKS = JSON.parse(readFileSync(path("tests/stored/links-v1.json"))).map(({ link }) => link);
const KEYS = "ArrowLeft Shift+ArrowDown Tab Shift+Tab Escape PageDown PageUp Control+z h n d 7 -";
// These open the browser's own windows, which no test can close, or reload the page under it.
const CONTROLS =
  ":is(button, select, input, summary):not([type=file], #print, #language *, [data-forgets])";

/** Runs in the page: the middle of one of the controls that a pointer could reach now. */
function aControl([selector, chance]) {
  const spots = [...document.querySelectorAll(selector)].flatMap((node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    const spot = [x + width / 2, y + height / 2];
    if (!node.contains(document.elementFromPoint(...spot))) return [];
    return [{ node, spot }];
  });
  const { node, spot } = spots[chance % spots.length] ?? {};
  if (!(node instanceof HTMLSelectElement)) return spot;
  node.selectedIndex = chance % node.length;
  node.dispatchEvent(new Event("change"));
}

for (const [seed, width, height] of [
  [1, 1366, 680],
  [2, 820, 1180],
]) {
  test(`400 random actions at ${width} × ${height}`, async ({ app, page }) => {
    test.slow();
    const roll = seededDice(seed);
    const pick = (list) => list[roll(list.length)];
    async function click() {
      const spot = await page.evaluate(aControl, [CONTROLS, roll(9999)]);
      if (spot) await page.mouse.click(...spot);
    }
    async function drag() {
      const spot = await page.evaluate(aControl, ["[data-handle], #canvas", roll(9999)]);
      if (!spot) return;
      await page.mouse.move(...spot);
      await page.mouse.down();
      await page.mouse.move(roll(width), roll(height / 2));
      if (!roll(4)) await press();
      await page.mouse.up();
    }
    /** The further modes are two clicks away, which chance alone seldom finds. */
    async function throughMore() {
      for (const selector of ["#more-modes", "#further-modes button"]) {
        const spot = await page.evaluate(aControl, [selector, roll(9999)]);
        if (spot) await page.mouse.click(...spot);
      }
    }
    const press = () => page.keyboard.press(pick(KEYS.split(" ")));
    const follow = () => {
      const link = pick(LINKS)
        .replace("embed", "x")
        .replace(/./g, (one) => (roll(60) ? one : pick(["", "&", "%", "=", "9", "?"])));
      return page.evaluate((text) => void playground.load(text), link);
    };

    await page.setViewportSize({ width, height });
    await app.open();
    const frames = [];
    for (let count = 0; count < 400; count++) {
      await pick([
        click,
        click,
        click,
        click,
        click,
        drag,
        drag,
        press,
        press,
        follow,
        throughMore,
      ])();
      frames.push(
        await page.evaluate(() => {
          const { scene, hit, ui } = playground.frame();
          return ui.live ? { scene } : { scene, hit }; // a game that is under way has no verdict
        }),
      );
    }
    expect(framesOf(frames.map(({ scene }) => scene))).toMatchObject(frames);
    expect(new Set(frames.map(({ scene }) => scene.split("?")[0])).size).toBeGreaterThan(5);
    await expect(page.locator("#failure")).toBeHidden();
  });
}
