/** collide.py and collide.js, used the obvious way. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { System } from "check2d";
import { seededDice } from "../support.mjs";
import { printTable, race, ratio, target } from "./measure.mjs";

new Function(readFileSync("dist/collide.js", "utf8"))();
const { collide } = globalThis;
const FRAMES = 20;

/** Circles, rects and polygons, as crowded as 200 in a window of 1280 by 720. */
function movers(count) {
  const [roll, scale] = [seededDice(count), Math.sqrt(count / 200)];
  const real = (most) => (roll(100_000) * most) / 100_000;
  return Array.from({ length: count }, (_, i) => {
    const [r, turn] = [6 + real(14), real(6)];
    const angles = Array.from({ length: 6 }, (_, corner) => turn + (corner * Math.PI) / 3);
    const corners = angles.map((angle) => ({ x: r * Math.cos(angle), y: r * Math.sin(angle) }));
    const [x, y] = [real(1280 * scale), real(720 * scale)];
    return { kind: i % 3, x, y, r, corners, dx: real(4) - 2, dy: real(4) - 2 };
  });
}

const keyOf = (a, b) => Math.imul(Math.min(a.id, b.id) + 1, 40503) ^ Math.max(a.id, b.id);

function ours(all) {
  const things = all.map(({ kind, x, y, r, corners }, id) => {
    if (kind === 2) return Object.assign(collide.Polygon(corners, x, y), { id });
    return kind ? { x, y, w: 2 * r, h: r, id } : { x, y, r, id };
  });
  return () => {
    let sum = 0;
    for (let frame = 0; frame < FRAMES; frame++) {
      all.forEach(({ x, y, dx, dy }, i) => {
        things[i].x = x + dx * frame;
        things[i].y = y + dy * frame;
      });
      for (const [a, b] of collide.pairs(things)) sum = (sum + keyOf(a, b)) | 0;
    }
    return sum;
  };
}

/** It keeps its tree, with padded boxes, and each pair is tested once. */
function check2d(all, padding) {
  const system = new System();
  const bodies = all.map(({ kind, x, y, r, corners }, id) => {
    const [at, options] = [{ x, y }, { padding }];
    const make = [
      () => system.createCircle(at, r, options),
      () => system.createBox(at, 2 * r, r, options),
      () => system.createPolygon(at, corners, options),
    ];
    return Object.assign(make[kind](), { id });
  });
  return () => {
    let sum = 0;
    for (let frame = 0; frame < FRAMES; frame++) {
      for (const [i, { x, y, dx, dy }] of all.entries())
        bodies[i].setPosition(x + dx * frame, y + dy * frame, false);
      system.update();
      for (const a of bodies) {
        for (const b of system.search(a))
          if (a.id < b.id && system.checkCollision(a, b)) sum = (sum + keyOf(a, b)) | 0;
      }
    }
    return sum;
  };
}

function pairsInJs(count) {
  const [all, workload] = [movers(count), `pairs of ${count} moving shapes`];
  const runs = [ours(all), ...[0, 4, 10].map((padding) => check2d(all, padding))];
  const [own, ...peers] = race(runs.map((run) => ({ run })));
  const [best] = peers.sort((a, b) => a.ms - b.ms);
  const times = { "our ms": own.ms / FRAMES, "its ms": best.ms / FRAMES };
  return { workload, peer: "check2d", ...times, ratio: ratio(workload, own, best), build: "js" };
}

export function libraries() {
  const lines = execFileSync("/usr/bin/python3", ["-W", "ignore", "tests/bench/library.py"]);
  const python = String(lines).match(/^\{.*/gm).map(JSON.parse); // pygame prints a greeting
  const js = [200, 2000].map(pairsInJs);
  const rows = [...python.map((row) => ({ ...row, build: "python" })), ...js];
  printTable("The libraries", rows);
  const of = (start, peer) =>
    rows.find((row) => row.workload.startsWith(start) && row.peer === peer).ratio;
  target("Python's bounce, beside 1.1", of("bounce", "1.1"), 6);
  target("Python's pairs, beside 1.1", of("pairs", "1.1"), 100);
  target("Python's rays, beside 1.1's sweeps", of("120 rays", "1.1"), 50);
  for (const { workload, ratio } of js) target(workload, ratio, 1);
  const atMost = { atMost: true };
  target(
    "a break's frame, in frames of 1.1's Breakout",
    1 / of("a break", "1.1's Breakout"),
    5,
    atMost,
  );
  target("ten times the things, in Python", of("pairs", "2,000 of them"), 12, atMost);
  target("ten times the things, in JavaScript", js[1]["our ms"] / js[0]["our ms"], 12, atMost);
  target("a level ten times as wide", of("a level", "400 wide"), 1.1, atMost);
  target("rays on a map ten times as wide", of("120 rays", "a map ten times as wide"), 1.1, atMost);
  return rows;
}
