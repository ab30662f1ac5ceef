/** Timing, and the builds that are timed. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import loadSimd from "../../build/simd/bench.mjs";
import loadPortable from "../../build/wasm/bench.mjs";

export const [portable, simd] = await Promise.all([loadPortable(), loadSimd()]);

export function native(group, input) {
  const libraries = readFileSync("build/bench-peers", "utf8").trim().split("\n");
  const output = execFileSync("build/bench", [...libraries, group], { encoding: "utf8", input });
  const isChipmunksGreeting = (line) => /^(Initializing|Compile with)/.test(line);
  return output
    .trim()
    .split("\n")
    .filter((line) => !isChipmunksGreeting(line))
    .map(JSON.parse);
}

export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];
export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

const WARM_UP_MS = 100;
const ROUNDS = 9;

/** Each runner is { run, digest? }. After warming up they take turns; the digest is not timed. */
export function race(runners) {
  for (const { run } of runners) {
    for (const start = performance.now(); performance.now() - start < WARM_UP_MS; ) run();
  }
  const results = runners.map(() => ({ times: [] }));
  for (let round = 0; round < ROUNDS; round++) {
    runners.forEach(({ run, digest = (answer) => answer }, index) => {
      const start = performance.now();
      const answer = run();
      results[index].times.push(performance.now() - start);
      results[index].digest = digest(answer) >>> 0;
    });
  }
  return results.map(({ times, digest }) => ({ ms: median(times), digest }));
}

/** The peer's time over ours, once it is known that the answers agree. */
export function ratio(workload, ours, peer) {
  if (ours.digest !== peer.digest) throw new Error(`the answers differ on ${workload}`);
  return peer.ms / ours.ms;
}

export const rounded = (value) => Number(value.toPrecision(3));

export function printTable(title, rows) {
  const cell = (value) => String(typeof value === "number" ? rounded(value) : value);
  const lines = [
    Object.keys(rows[0]),
    Object.keys(rows[0]).map(() => "---"),
    ...rows.map(Object.values),
  ];
  console.log(`\n## ${title}\n`);
  for (const line of lines) console.log(`| ${line.map(cell).join(" | ")} |`);
  console.log();
}

export function target(name, value, bound, { atMost = false } = {}) {
  const met = atMost ? value <= bound : value >= bound;
  console.log(
    `${met ? "met   " : "MISSED"} ${name}: ${rounded(value)} (${atMost ? "at most" : "at least"} ${bound})`,
  );
}
