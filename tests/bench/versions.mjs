/** Today's page and version 1.0's, side by side in Chromium. */
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";

export const PAGES = ["build/wasm/index.html", "build/version-1/dist/index.html"];

export const launch = (webgl) =>
  chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: webgl ? [] : ["--disable-3d-apis"],
  });

/** A tab at pixel ratio 2. Its `cost` gives the milliseconds of script, style and layout in some work. */
export async function open(browser, file) {
  const tab = await browser.newPage({
    viewport: { width: 1366, height: 680 },
    deviceScaleFactor: 2,
  });
  tab.setDefaultTimeout(120_000);
  await tab.goto(pathToFileURL(file).href);
  const startUp = await tab.evaluate(() => playground.ready.then(() => performance.now()));
  const session = await tab.context().newCDPSession(tab);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  async function spent() {
    const { metrics } = await session.send("Performance.getMetrics");
    const counted = metrics.filter(({ name }) =>
      /^(Script|RecalcStyle|Layout)Duration$/.test(name),
    );
    return 1000 * counted.reduce((sum, { value }) => sum + value, 0);
  }
  async function cost(work) {
    const before = await spent();
    await work();
    await tab.evaluate(() => new Promise(requestAnimationFrame));
    return (await spent()) - before;
  }
  /** With the button down. Playwright's own move would run scripts in the page, to look for a drag. */
  const dragTo = (x, y) =>
    session.send("Input.dispatchMouseEvent", {
      type: "mouseMoved",
      x,
      y,
      button: "left",
      buttons: 1,
    });
  return { tab, startUp, cost, dragTo };
}

/** A frame's cost, over real mouse moves from the shape's handle. The press and the release count. */
export async function dragCost({ tab, cost, dragTo }, steps, [dx, dy] = [188, 98]) {
  const { x, y, width, height } = await tab.locator('[data-handle="a"]').boundingBox();
  const [left, top] = [x + width / 2, y + height / 2];
  await tab.mouse.move(left, top);
  const total = await cost(async () => {
    await tab.mouse.down();
    for (let i = 1; i <= steps; i++) await dragTo(left + (dx * i) / steps, top + (dy * i) / steps);
    await tab.mouse.up();
  });
  return total / steps;
}

export const besideVersion1 = (workload, [ours, theirs], build = "wasm") => ({
  workload,
  build,
  peer: "1.0",
  "our ms": ours,
  "1.0's ms": theirs,
  ratio: theirs / ours,
});
