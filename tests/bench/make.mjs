/** Make's starters, with recording on, beside the page's own Breakout; and the first screen, beside 1.1's. */
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { eventsAt, PLAIN_SPRITES, read, startGame } from "../games.mjs";
import { median, printTable, target } from "./measure.mjs";
import { gameCost, startUpTimes } from "./page.mjs";
import { launch, open, PAGES } from "./versions.mjs";

const LANGUAGES = { python: "py", js: "js" };
const KEYS = "ArrowRight 5-200; ArrowUp 60-90; ArrowLeft 210-400; Space 410-415";
const TEN_MINUTES = 36_000;
const atMost = { atMost: true };

async function started(name, language) {
  const code = read(`web/make/${name}.${LANGUAGES[language]}`);
  const { play } = await startGame(code, language, PLAIN_SPRITES);
  let frame = 0;
  return async (count) => {
    for (let i = 0; i < count; i++) {
      const { halt } = await play(eventsAt(KEYS, frame++ % 420));
      if (halt) throw new Error(`${name} stopped: ${JSON.stringify(halt)}`);
    }
  };
}

/** The worker's own code, run in Node, where it can be timed by itself. */
async function workerCost(name, language) {
  const [play, times] = [await started(name, language), []];
  await play(120);
  for (let round = 0; round < 9; round++) {
    const start = performance.now();
    await play(30);
    times.push((performance.now() - start) / 30);
  }
  return median(times);
}

async function pageCost({ tab, cost }, name, language) {
  const number = () => Number(/\d+/.exec(document.getElementById("game-count").textContent));
  const reach = (frame) => tab.waitForFunction(`(${number})() >= ${frame}`, null, { polling: 250 });
  await tab.evaluate((link) => playground.load(link), `make?starter=${name}&listing=${language}`);
  await tab.locator("#game-restart").click();
  await tab.keyboard.down("ArrowRight");
  await reach(30);
  const first = await tab.evaluate(number);
  const total = await cost(() => reach(first + 120));
  await tab.keyboard.up("ArrowRight");
  return total / ((await tab.evaluate(number)) - first);
}

export async function make() {
  const browser = await launch(false);
  const page = await open(browser, PAGES[0]);
  const own = await gameCost(page, "bounce");
  const rows = [];
  for (const build of Object.keys(LANGUAGES))
    for (const workload of ["breakout", "platformer", "stealth", "blank"])
      rows.push({ workload, build, "page ms": await pageCost(page, workload, build) });
  await browser.close();
  for (const row of rows) {
    row["worker ms"] = await workerCost(row.workload, row.build);
    Object.assign(row, { peer: "Bounce", "its ms": own, ratio: own / row["worker ms"] });
  }
  printTable("A frame of Make", rows);
  for (const row of rows) {
    const name = `${row.workload} in ${row.build}`;
    target(`${name}, the worker's share of Bounce's frame`, row["worker ms"] / own, 1, atMost);
    target(`${name}, the page's`, row["page ms"] / own, 1.5, atMost);
  }
  const [ours, theirs] = await startUpTimes([PAGES[0], "build/version-1.1/dist/index.html"]);
  printTable("The first screen", [{ "our ms": ours, "1.1's ms": theirs }]);
  target("start-up, beside 1.1", theirs / ours, 1);
  return [...rows, { workload: "start-up", build: "wasm", peer: "1.1", ratio: theirs / ours }];
}

/** What the worker's code holds after one minute of Breakout, and after ten. */
export async function memory() {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const held = () => {
    collect();
    const { heapUsed, external } = process.memoryUsage();
    return (heapUsed + external) / 1e6;
  };
  const rows = [];
  for (const build of Object.keys(LANGUAGES)) {
    const play = await started("breakout", build);
    await play(TEN_MINUTES / 10);
    const early = held();
    await play(TEN_MINUTES * 0.9);
    const late = held();
    await play(1); // or it could have been collected
    rows.push({ workload: "memory", build, peer: "a minute", early, late, ratio: early / late });
  }
  printTable("Megabytes after one minute and after ten", rows);
  for (const { build, early, late } of rows)
    target(`MB gained in ${build}`, late - early, 1, atMost);
  return rows;
}
