/** usage: run.mjs [GROUP...]. With no group it runs them all, and writes build/bench.json. */
import { writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { broad, growth, moving } from "./broad.mjs";
import { costly, editor } from "./costly.mjs";
import { libraries } from "./libraries.mjs";
import { make, memory } from "./make.mjs";
import { mask, sprite } from "./masks.mjs";
import { rounded } from "./measure.mjs";
import { page } from "./page.mjs";
import { pair } from "./pairs.mjs";
import { pushes } from "./pushes.mjs";
import { rays } from "./rays.mjs";

const GROUPS = {
  sprite,
  mask,
  broad,
  moving,
  growth,
  pair,
  push: pushes,
  rays,
  libraries,
  page,
  make,
  memory,
  editor,
  costly,
};
const chosen = process.argv.slice(2);

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
const results = [];
for (const group of chosen.length ? chosen : Object.keys(GROUPS)) {
  for (const { workload, build, peer, ratio } of await GROUPS[group]()) {
    results.push({ group, workload, build, peer, ratio: rounded(ratio) });
  }
}
if (chosen.length === 0) writeFileSync("build/bench.json", `${JSON.stringify(results, null, 2)}\n`);
