import intersects from "intersects";
import { native, portable, printTable, race, ratio, target } from "./measure.mjs";

const COUNT = 65536;
const { boxBox, circleCircle, lineLine } = intersects;

// A loop each, so that V8 can inline the one function that it calls.
const PEERS = {
  rect(n) {
    let digest = 0;
    for (let i = 0; i < n.length; i += 8) {
      digest =
        (Math.imul(digest, 3) +
          boxBox(n[i], n[i + 1], n[i + 2], n[i + 3], n[i + 4], n[i + 5], n[i + 6], n[i + 7])) |
        0;
    }
    return digest;
  },
  circle(n) {
    let digest = 0;
    for (let i = 0; i < n.length; i += 8) {
      digest =
        (Math.imul(digest, 3) +
          circleCircle(n[i], n[i + 1], n[i + 2], n[i + 4], n[i + 5], n[i + 6])) |
        0;
    }
    return digest;
  },
  segment(n) {
    let digest = 0;
    for (let i = 0; i < n.length; i += 8) {
      digest =
        (Math.imul(digest, 3) +
          lineLine(n[i], n[i + 1], n[i + 2], n[i + 3], n[i + 4], n[i + 5], n[i + 6], n[i + 7])) |
        0;
    }
    return digest;
  },
};

export function pair() {
  const row = (workload, build, peer, [ours, theirs]) => ({
    workload,
    build,
    peer,
    "our ns": (ours.ms * 1e6) / COUNT,
    ratio: ratio(workload, ours, theirs),
  });
  const rows = Object.entries(PEERS).map(([workload, run], kind) => {
    const start = portable._pairs_prepare(kind) / 4;
    const numbers = portable.HEAP32.slice(start, start + 8 * COUNT);
    return row(
      workload,
      "wasm",
      "intersects",
      race([{ run: () => portable._pairs_run() }, { run: () => run(numbers) }]),
    );
  });
  rows.unshift(row("rect", "native", "sdl2", native("pair")));
  printTable("Pairs: the peer's time over ours", rows);
  target("lowest", Math.min(...rows.map((one) => one.ratio)), 1);
  return rows;
}
