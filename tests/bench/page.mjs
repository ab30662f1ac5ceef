import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { median, printTable, target } from "./measure.mjs";
import { besideVersion1, dragCost, launch, open, PAGES } from "./versions.mjs";

export async function startUpTimes(pages) {
  const browser = await launch(true);
  const times = pages.map(() => []);
  for (let round = 0; round < 9; round++) {
    for (const [index, file] of pages.entries()) {
      const { tab, startUp } = await open(browser, file);
      times[index].push(startUp);
      await tab.close();
    }
  }
  await browser.close();
  return times.map(median);
}

export async function gameCost({ tab, cost }, mode) {
  await tab.evaluate((name) => {
    playground.load(name);
    if (!playground.frame().ui.playing) document.querySelector("#motion").click();
  }, mode);
  await tab.keyboard.down("ArrowRight");
  const frames = 90;
  const total = await cost(() =>
    tab.evaluate(async (count) => {
      for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
    }, frames),
  );
  await tab.keyboard.up("ArrowRight");
  if (!(await tab.evaluate(() => playground.frame().ui.playing)))
    throw new Error(`${mode} stopped playing`);
  return total / frames;
}

async function frames(webgl) {
  const browser = await launch(webgl);
  const tabs = [await open(browser, PAGES[0]), await open(browser, PAGES[1])];
  const renderer = webgl ? "webgl" : "software";
  const rows = [];
  for (const mode of ["rect", "circle", "pixel", "line"]) {
    const times = tabs.map(() => []);
    for (let round = 0; round < 3; round++) {
      for (const [index, one] of tabs.entries()) {
        await one.tab.evaluate((name) => void playground.load(name), mode);
        times[index].push(await dragCost(one, 60));
      }
    }
    rows.push(besideVersion1(`drag-${mode}-${renderer}`, times.map(median)));
  }
  const games = [await gameCost(tabs[0], "bounce"), await gameCost(tabs[0], "tiles")];
  await browser.close();
  printTable(`A dragged frame, ${renderer}`, rows);
  printTable(`A game's frame, ${renderer}`, [
    { "Breakout ms": games[0], "platformer ms": games[1] },
  ]);
  target("a game's frame, ms", Math.max(...games), Math.max(...rows.map((row) => row["our ms"])), {
    atMost: true,
  });
  return rows;
}

export async function page() {
  const bytes = readFileSync(PAGES[0]);
  const start = besideVersion1("start-up", await startUpTimes(PAGES));
  printTable("The page", [
    { KB: bytes.length / 1000, "KB gzipped": gzipSync(bytes).length / 1000, ...start },
  ]);
  target("start-up", start.ratio, 1);
  return [start, ...(await frames(false)), ...(await frames(true))];
}
