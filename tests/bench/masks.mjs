import {
  geometricMean,
  native,
  portable,
  printTable,
  race,
  ratio,
  simd,
  target,
} from "./measure.mjs";

const KINDS = ["ovals", "ring-disc", "checkerboards"];

export function mask() {
  const runs = native("mask");
  const rows = runs
    .filter(({ who, question }) => who === "ours" && question === 0)
    .map(({ kind, size, items, ms }) => {
      const workload = `${KINDS[kind]}-${size}`;
      const find = (who, question) =>
        runs.find(
          (run) =>
            run.who === who && run.kind === kind && run.size === size && run.question === question,
        );
      const natively = (question) =>
        ratio(workload, find("ours", question), find("pygame", question));
      const [withSimd, without] = race(
        [simd, portable].map((build) => {
          build._masks_prepare(kind, size);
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
  const means = Object.fromEntries(
    Object.keys(rows[0]).map((key) => [key, geometricMean(rows.map((row) => row[key]))]),
  );
  printTable(`Masks: pygame's native time over ours (native kernel: ${native("kernel")})`, [
    ...rows,
    { ...means, workload: "geometric mean" },
  ]);
  target("native, geometric mean", means.native, 5);
  target("native, lowest", Math.min(...rows.map((row) => row.native)), 1.3);
  target("wasm with SIMD, geometric mean", means["wasm SIMD"], 2);
  return rows.flatMap(({ workload, ...row }) => [
    { workload, build: "native", peer: "pygame", ratio: row.native },
    { workload, build: "wasm", peer: "pygame", ratio: row["wasm SIMD"] },
  ]);
}
