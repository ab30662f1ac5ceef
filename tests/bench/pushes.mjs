/** The pushes and the tile mover. In JavaScript, ours go through the npm package's public calls. */
import bump from "bump-ts";
import { System } from "check2d";
import SAT from "sat";
import { Body, Level, Polygon, push } from "../../build/package/index.js";
import { native, portable, printTable, race, ratio, target } from "./measure.mjs";

const KINDS = ["circle-rect", "polygon-polygon"];
const COUNT = 4096;
/** The numbers in a PushShape of workloads.h. */
const SHAPE = 20;

function pairsOf(kind) {
  const start = portable._pushes_prepare(kind) / 4;
  function shape(index) {
    const [x, y, r, count, ...rest] = portable.HEAP32.subarray(
      start + index * SHAPE,
      start + (index + 1) * SHAPE,
    );
    return {
      x,
      y,
      r,
      corners: Array.from({ length: count }, (_, i) => ({ x: rest[2 * i], y: rest[2 * i + 1] })),
    };
  }
  return Array.from({ length: COUNT }, (_, i) => [shape(2 * i), shape(2 * i + 1)]);
}

// A loop each, so that V8 can inline the one function that it calls. Each writes depths, or -1.
const LIBRARIES = {
  ours(pairs, kind, depths) {
    const own = ({ x, y, r, corners }) => {
      if (kind === 1) return new Polygon(corners, x, y);
      return r ? { x, y, r } : { x, y, w: corners[2].x, h: corners[2].y };
    };
    const [made, way] = [pairs.flat().map(own), { depth: 0, nx: 0, ny: 0, x: 0, y: 0 }];
    return () => {
      for (let i = 0; i < COUNT; i++)
        depths[i] = push(made[2 * i], made[2 * i + 1], way) ? way.depth : -1;
    };
  },
  sat(pairs, kind, depths) {
    const vector = ({ x, y }) => new SAT.Vector(x, y);
    const made = pairs
      .flat()
      .map((one) =>
        one.r
          ? new SAT.Circle(vector(one), one.r)
          : new SAT.Polygon(vector(one), one.corners.map(vector)),
      );
    const [test, response] = [
      kind ? SAT.testPolygonPolygon : SAT.testCirclePolygon,
      new SAT.Response(),
    ];
    return () => {
      for (let i = 0; i < COUNT; i++)
        depths[i] = test(made[2 * i], made[2 * i + 1], response.clear()) ? response.overlap : -1;
    };
  },
  check2d(pairs, _, depths) {
    const system = new System();
    const made = pairs
      .flat()
      .map(({ x, y, r, corners }) =>
        r ? system.createCircle({ x, y }, r) : system.createPolygon({ x, y }, corners),
      );
    return () => {
      for (let i = 0; i < COUNT; i++)
        depths[i] = system.checkCollision(made[2 * i], made[2 * i + 1])
          ? system.response.overlap
          : -1;
    };
  },
};

function inJavaScript(kind) {
  const [pairs, depths] = [pairsOf(kind), new Float64Array(COUNT)];
  const runs = Object.values(LIBRARIES).map((library) => library(pairs, kind, depths));
  runs[0]();
  const ours = depths.slice();
  const digest = () => depths.filter((depth, i) => Math.abs(depth - ours[i]) > 1e-6).length;
  return race(runs.map((run) => ({ run, digest })));
}

/** A box of 12 by 14 at random free places in a level, at speeds of up to 6. */
function tileMoves() {
  const [size, columns, rows] = [16, 100, 30];
  let seed = 5;
  function between(low, high) {
    seed = (seed * 48271) % 2147483647;
    return low + (seed % (high - low + 1));
  }
  const solid = (x, y) => (y % 5 === 4 ? x % 9 < 6 : y % 5 === 3 && x % 13 === 2);
  const level = new Level(
    Array.from({ length: rows }, (_, y) =>
      Array.from({ length: columns }, (_, x) => (solid(x, y) ? "#" : ".")).join(""),
    ),
    size,
  );
  const world = bump.default.newWorld(4 * size);
  for (let i = 0; i < columns * rows; i++) {
    const [x, y] = [i % columns, Math.floor(i / columns)];
    if (solid(x, y)) world.add(`tile ${i}`, x * size, y * size, size, size);
  }
  const body = new Body({ x: 0, y: 0, w: 12, h: 14 });
  world.add("body", 0, 0, 12, 14);
  function ours({ x, y, dx, dy }) {
    body.box.x = x;
    body.box.y = y;
    body.dx = dx;
    body.dy = dy;
    level.move(body);
    return body.box.x * 1000 + body.box.y;
  }
  // Putting the box in place is not a move, so the peer is asked to check, which saves it an update.
  function theirs({ x, y, dx, dy }) {
    Object.assign(world.rects.get("body"), { x, y });
    const end = world.check("body", x + dx, y + dy);
    return Math.round(end.x) * 1000 + Math.round(end.y);
  }
  // It slides along a diagonal where we go along x and then y. Moves that this sets apart are left out.
  const moves = [];
  let apart = 0;
  while (moves.length < COUNT) {
    const move = {
      x: between(0, 1580),
      y: between(0, 460),
      dx: between(-6, 6),
      dy: between(-6, 6),
    };
    if (world.queryRect(move.x, move.y, 12, 14).some((item) => item !== "body")) continue;
    if (ours(move) === theirs(move)) moves.push(move);
    else apart++;
  }
  if (apart > COUNT / 20) throw new Error(`the answers differ on ${apart} tile moves`);
  return race(
    [ours, theirs].map((one) => ({
      run: () => moves.reduce((digest, move) => (digest * 3 + one(move)) | 0, 0),
    })),
  );
}

export function pushes() {
  const row = (workload, build, peer, ours, theirs) => ({
    workload,
    build,
    peer,
    "our ns": (ours.ms * 1e6) / COUNT,
    ratio: ratio(workload, ours, theirs),
  });
  const runs = native("push");
  const rows = KINDS.flatMap((workload, kind) => {
    const [ours, ...peers] = runs.filter((run) => run.kind === kind);
    const [packaged, ...others] = inJavaScript(kind);
    return [
      ...peers.map((peer) => row(workload, "native", peer.who, ours, peer)),
      ...others.map((peer, index) =>
        row(workload, "wasm", Object.keys(LIBRARIES)[index + 1], packaged, peer),
      ),
    ];
  });
  const tiles = row("tile-mover", "wasm", "bump-ts", ...tileMoves());
  printTable("Pushes and the tile mover: the peer's time over ours", [...rows, tiles]);
  target("pushes, lowest", Math.min(...rows.map((one) => one.ratio)), 1);
  target("tile mover", tiles.ratio, 3);
  return [...rows, tiles];
}
