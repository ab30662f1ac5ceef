import boxIntersect from "box-intersect";
import Flatbush from "flatbush";
import { PairFinder } from "../../build/package/index.js";
import { native, portable, printTable, race, ratio, target } from "./measure.mjs";

const KINDS = ["uniform", "clustered", "mixed", "column"];
const ours = { run: () => portable._broad_run(), digest: () => portable._broad_digest() };

const found = new Int32Array(8_000_000);
function digestOf(pairs) {
  let sum = 0;
  for (let i = 0; i < pairs.length; i += 2) {
    sum = (sum + Math.imul(Math.imul(pairs[i], 40503) + 1, Math.imul(pairs[i + 1], 40503) + 1)) | 0;
  }
  return sum;
}
const digest = (length) => digestOf(found.subarray(0, length));

/** Each peer gets the boxes in its own form beforehand, and writes pairs without allocating. */
function peersFor(numbers, count) {
  const lists = Array.from({ length: count }, (_, i) => [...numbers.subarray(4 * i, 4 * i + 4)]);
  function byBoxIntersect() {
    let length = 0;
    boxIntersect(lists, (a, b) => {
      found[length++] = a;
      found[length++] = b;
    });
    return length;
  }
  function byFlatbush() {
    const index = new Flatbush(count, 16, Int32Array);
    for (let at = 0; at < 4 * count; at += 4)
      index.add(numbers[at], numbers[at + 1], numbers[at + 2], numbers[at + 3]);
    index.finish();
    let length = 0;
    let a = 0;
    const keep = (b) => {
      if (b > a) {
        found[length++] = a;
        found[length++] = b;
      }
      return false;
    };
    for (; a < count; a++)
      index.search(
        numbers[4 * a],
        numbers[4 * a + 1],
        numbers[4 * a + 2],
        numbers[4 * a + 3],
        keep,
      );
    return length;
  }
  return [
    { run: byBoxIntersect, digest },
    { run: byFlatbush, digest },
  ];
}

export function broad() {
  const runs = native("broad");
  const rows = runs
    .filter(({ who }) => who === "ours")
    .map((run) => {
      const { kind, size } = run;
      const workload = `${KINDS[kind]}-${size}`;
      const find = (who) =>
        runs.find((other) => other.who === who && other.kind === kind && other.size === size);
      const start = portable._broad_prepare(kind, size) / 4;
      const boxes = portable.HEAP32.slice(start, start + 4 * size);
      const finder = new PairFinder(size);
      const [inWasm, ...peers] = race([
        { run: () => finder.find(boxes), digest: digestOf },
        ...peersFor(boxes, size),
      ]);
      finder.free();
      return {
        workload,
        "our package ms": inWasm.ms,
        "box-intersect": ratio(workload, inWasm, peers[0]),
        flatbush: ratio(workload, inWasm, peers[1]),
        "our native ms": run.ms,
        box2d: ratio(workload, run, find("box2d")),
        chipmunk: ratio(workload, run, find("chipmunk")),
      };
    });
  printTable("Broad phase: the peer's time over ours", rows);
  const lowest = (some, ...peers) =>
    Math.min(...some.flatMap((row) => peers.map((peer) => row[peer])));
  target("the package, lowest", lowest(rows, "box-intersect", "flatbush"), 10);
  target("native, lowest", lowest(rows, "box2d", "chipmunk"), 3);
  const BUILDS = { "box-intersect": "wasm", flatbush: "wasm", box2d: "native", chipmunk: "native" };
  return rows.flatMap((row) =>
    Object.entries(BUILDS).map(([peer, build]) => ({
      workload: row.workload,
      build,
      peer,
      ratio: row[peer],
    })),
  );
}

export function moving() {
  const runs = native("moving");
  const rows = runs
    .filter(({ who }) => who === "ours")
    .map((run) => {
      const workload = `moving-${run.size}`;
      const over = (peer) =>
        ratio(
          workload,
          run,
          runs.find(({ who, size }) => who === peer && size === run.size),
        );
      return {
        workload,
        "our ms a frame": run.ms / run.items,
        box2d: over("box2d"),
        chipmunk: over("chipmunk"),
      };
    });
  printTable("Broad phase in a moving world: the peer's time over ours", rows);
  target("native, lowest", Math.min(...rows.flatMap((row) => [row.box2d, row.chipmunk])), 5);
  return rows.flatMap((row) =>
    ["box2d", "chipmunk"].map((peer) => ({
      workload: row.workload,
      build: "native",
      peer,
      ratio: row[peer],
    })),
  );
}

export function growth() {
  const rows = native("growth").map((run) => {
    portable._broad_prepare(run.kind, run.size);
    const [inWasm] = race([ours]);
    ratio("growth", run, inWasm);
    return {
      workload: KINDS[run.kind] ?? "posts and beams",
      boxes: run.size.toLocaleString("en"),
      "native ms": run.ms,
      "wasm ms": inWasm.ms,
      "bytes a box": portable._broad_bytes_per_box(),
    };
  });
  printTable("Broad phase: growth", rows);
  for (const key of ["native ms", "wasm ms"]) {
    // The two workloads take turns.
    const steepest = Math.max(...rows.slice(2).map((row, index) => row[key] / rows[index][key]));
    target(`${key}, times per tenfold`, steepest, 15, { atMost: true });
  }
  target("bytes a box", Math.max(...rows.map((row) => row["bytes a box"])), 64, { atMost: true });
  return [];
}
