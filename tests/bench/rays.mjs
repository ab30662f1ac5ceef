/** Rays, natively and in collide.js. Python's are with its other rows, in library.py. */
import { readFileSync } from "node:fs";
import { System } from "check2d";
import { seededDice } from "../support.mjs";
import { native, printTable, race, ratio, target } from "./measure.mjs";

const [SIDE, TILE, SOLID, RAYS] = [250, 16, 10_000, 4096];

function inJavaScript() {
  new Function(readFileSync("dist/collide.js", "utf8"))();
  const [roll, system] = [seededDice(30), new System()];
  const rows = Array.from({ length: SIDE }, () => Array(SIDE).fill(0));
  for (let solid = 0; solid < SOLID; ) {
    const [column, row, across] = [roll(SIDE - 6), roll(SIDE - 6), roll(2)];
    for (let i = 0; i < 6 && solid < SOLID; i++) {
      const [x, y] = across ? [column + i, row] : [column, row + i];
      if (rows[y][x]++ > 0) continue;
      system.createBox({ x: x * TILE, y: y * TILE }, TILE, TILE, { isStatic: true });
      solid++;
    }
  }
  const level = collide.Level(rows, TILE);
  const rays = Array.from({ length: 2 * RAYS }, () => {
    const [x, y, angle] = [roll(40_000) / 10 + 0.03, roll(40_000) / 10 + 0.07, roll(6283) / 1000];
    return [
      { x, y },
      { x: x + 180 * Math.cos(angle), y: y + 180 * Math.sin(angle) },
    ];
  })
    .filter(([start]) => !collide.hit(start, level))
    .slice(0, RAYS);
  const runner = (cast) => ({
    run: () => rays.map(cast),
    digest: (points) => points.reduce((sum, at) => sum + (at ? Math.round(at.x + at.y) : 1), 0),
  });
  return race([
    runner(([start, end]) => collide.raycast(start, end, level)),
    runner(([start, end]) => system.raycast(start, end)?.point),
  ]);
}

export function rays() {
  const row = (workload, build, peer, ours, theirs) => ({
    workload,
    build,
    peer,
    "our ns": (ours.ms * 1e6) / RAYS,
    ratio: ratio(workload, ours, theirs),
  });
  const runs = native("ray");
  const rows = [180, 2000].flatMap((length) => {
    const [ours, ...peers] = runs.filter(({ size }) => size === length);
    return peers.map((peer) => row(`rays of ${length}`, "native", peer.who, ours, peer));
  });
  rows.push(row("rays of 180", "js", "check2d", ...inJavaScript()));
  printTable("Rays on 10,000 solid tiles: the peer's time over ours", rows);
  target("rays, lowest", Math.min(...rows.map((one) => one.ratio)), 1);
  return rows;
}
