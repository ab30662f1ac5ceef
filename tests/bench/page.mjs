import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { median, printTable, target } from "./measure.mjs";

const FILE = "build/wasm/index.html";

/** From the first listener of a pointer move to the last: C, JSON, the DOM, layout and SDL's calls. */
async function dragTimes(tab, mode) {
  await tab.evaluate((name) => {
    playground.load(name);
    window.times = [];
  }, mode);
  const { x, y } = await tab.locator('[data-handle="a"]').boundingBox();
  await tab.mouse.move(x + 12, y + 12);
  await tab.mouse.down();
  await tab.mouse.move(x + 200, y + 110, { steps: 60 });
  await tab.mouse.up();
  return tab.evaluate(() => times);
}

export async function page() {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  const starts = [];
  let tab;
  for (let i = 0; i < 5; i++) {
    await tab?.close();
    tab = await browser.newPage({ viewport: { width: 1366, height: 680 } });
    await tab.goto(pathToFileURL(FILE).href);
    starts.push(await tab.evaluate(() => playground.ready.then(() => performance.now())));
  }
  await tab.evaluate(() => {
    let start;
    const begin = () => {
      start = performance.now();
    };
    addEventListener("pointermove", begin, true);
    addEventListener(
      "pointermove",
      ({ buttons }) => buttons && times.push(performance.now() - start),
    );
  });
  const rows = [];
  for (const mode of ["rect", "circle", "pixel", "line", "compare", "bullet", "walk"]) {
    rows.push({ mode, "ms a dragged frame": median(await dragTimes(tab, mode)) });
  }
  await browser.close();

  const bytes = readFileSync(FILE);
  printTable("The page", [
    {
      KB: bytes.length / 1000,
      "KB gzipped": gzipSync(bytes).length / 1000,
      "start-up ms": median(starts),
    },
  ]);
  printTable("Dragging", rows);
  target("slowest mode", Math.max(...rows.map((row) => row["ms a dragged frame"])), 4, {
    atMost: true,
  });
  return [];
}
