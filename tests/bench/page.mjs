import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { median, printTable, target } from "./measure.mjs";

const FILE = "build/wasm/index.html";

const TIMED_FILE = "build/timed.html";

/** Runs between the page's two scripts, to time SDL's drawing apart from the rest. */
function timeDrawing() {
  const create = createEngine;
  window.createEngine = async (options) => {
    const engine = await create(options);
    const draw = engine._playground_draw;
    engine._playground_draw = () => {
      const start = performance.now();
      draw();
      window.drawing += performance.now() - start;
    };
    return engine;
  };
}

/** From the first listener of a pointer move to the last: C, JSON, the DOM and its layout. */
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
  const bytes = readFileSync(FILE);
  writeFileSync(
    TIMED_FILE,
    String(bytes).replace("</script>\n", `</script><script>(${timeDrawing})()</script>`),
  );
  await tab.goto(pathToFileURL(TIMED_FILE).href);
  await tab.evaluate(async () => {
    await playground.ready;
    let start;
    const begin = () => {
      window.drawing = 0;
      start = performance.now();
    };
    addEventListener("pointermove", begin, true);
    addEventListener(
      "pointermove",
      ({ buttons }) => buttons && times.push([performance.now() - start - drawing, drawing]),
    );
  });
  const rows = [];
  for (const mode of ["rect", "circle", "pixel", "line", "compare", "bullet", "walk"]) {
    const times = await dragTimes(tab, mode);
    rows.push({
      mode,
      "work ms": median(times.map(([work]) => work)),
      "rasterising ms": median(times.map(([, drawing]) => drawing)),
    });
  }
  await browser.close();

  printTable("The page", [
    {
      KB: bytes.length / 1000,
      "KB gzipped": gzipSync(bytes).length / 1000,
      "start-up ms": median(starts),
    },
  ]);
  printTable("A dragged frame", rows);
  target("slowest mode", Math.max(...rows.map((row) => row["work ms"])), 4, {
    atMost: true,
  });
  return [];
}
