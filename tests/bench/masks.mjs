import { execFileSync } from "node:child_process";
import { geometricMean, native, portable, printTable, race, ratio, simd } from "./measure.mjs";

const KINDS = ["ovals", "ring-disc", "checkerboards"];

/** A row for each workload of the native runs, which `prepare` sets up again in WebAssembly. */
function rowsOf(runs, nameOf, prepare) {
  return runs
    .filter(({ who, question }) => who === "ours" && question === 0)
    .map(({ kind, size, items, ms }) => {
      const workload = nameOf(kind, size);
      const find = (who, question) =>
        runs.find(
          (run) =>
            run.who === who && run.kind === kind && run.size === size && run.question === question,
        );
      const natively = (question) =>
        ratio(workload, find("ours", question), find("pygame", question));
      const [withSimd, without] = race(
        [simd, portable].map((build) => {
          prepare(build, kind, size);
          return { run: () => build._masks_run(0) };
        }),
      );
      return {
        workload,
        "our ns": (ms * 1e6) / items,
        native: natively(0),
        "wasm SIMD": ratio(workload, withSimd, find("pygame", 0)),
        "wasm portable": ratio(workload, without, find("pygame", 0)),
        "first contact": natively(1),
        count: natively(2),
      };
    });
}

const summed = (rows, workload, by) => ({
  ...Object.fromEntries(Object.keys(rows[0]).map((key) => [key, by(rows.map((row) => row[key]))])),
  workload,
});

function reported(title, rows, sets = {}) {
  const summary = (some, of = "") => [
    summed(some, `geometric mean${of}`, geometricMean),
    summed(some, `lowest${of}`, (all) => Math.min(...all)),
  ];
  printTable(`${title}: pygame's native time over ours (native kernel: ${native("kernel")})`, [
    ...rows,
    ...Object.entries(sets).flatMap(([name, some]) => summary(some, `, ${name}`)),
    ...summary(rows),
  ]);
  return rows.flatMap(({ workload, ...row }) => [
    { workload, build: "native", peer: "pygame", ratio: row.native },
    { workload, build: "wasm", peer: "pygame", ratio: row["wasm SIMD"] },
    { workload, build: "wasm-portable", peer: "pygame", ratio: row["wasm portable"] },
  ]);
}

export function mask() {
  const rows = rowsOf(
    native("mask"),
    (kind, size) => `${KINDS[kind]}-${size}`,
    (build, kind, size) => build._masks_prepare(kind, size),
  );
  return reported("Synthetic masks", rows);
}

/** In each set, every sprite meets the one that is three further on. */
export function sprite() {
  const env = { ...process.env, PYGAME_HIDE_SUPPORT_PROMPT: "1" };
  const theirs = execFileSync("/usr/bin/python3", ["tests/bench/sprites.py"], {
    encoding: "utf8",
    env,
  });
  const sets = [theirs.trim().split("\n"), native("own-sprites")];
  const pairs = sets.flatMap((lines) =>
    lines.map((line, index) => {
      const both = [line, lines[(index + 3) % lines.length]].map((one) => one.split(" "));
      return {
        name: both.map(([name]) => name).join("-"),
        line: `${both.flatMap((one) => one.slice(1)).join(" ")}\n`,
      };
    }),
  );
  function prepare(build, pair, scale) {
    new Uint8Array(build.HEAP32.buffer).set(Buffer.from(pairs[pair].line), build._masks_line());
    build._masks_read(scale);
  }
  const runs = native("sprite", pairs.map(({ line }) => line).join(""));
  const rows = rowsOf(runs, (pair, scale) => `${pairs[pair].name}-x${scale}`, prepare);
  const firstOwn = (rows.length / pairs.length) * sets[0].length;
  return reported("Real sprites", rows, {
    "pygame's": rows.slice(0, firstOwn),
    "the page's": rows.slice(firstOwn),
  });
}
