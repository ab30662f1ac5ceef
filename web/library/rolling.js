import { edgesOf } from "../listings/line.js";
import { clamp, rounded } from "../listings/mixed.js";
import { twoBalls } from "../listings/pool.js";
import { checkBall, piecesOf } from "./moving.js";
import { wayClear } from "./sliding.js";
import { areApart, expect, gather, grown, tileSolids } from "./things.js";

// Moves all the Balls for one frame. They bounce off each other, and off
// the things, which stand still. Returns the pairs of balls that struck.
export function publicBounceBalls(balls, things = []) {
  const pucks = Array.from(balls, puckOf);
  // No ball can get faster than all of their energy would make it.
  const energy = pucks.reduce((sum, { mass, dx, dy }) => sum + mass * (dx * dx + dy * dy), 0);
  const [all, levels] = [[], []];
  gather(things, null, "things", all, levels);
  const solids = all.filter((one) => pucks.every(({ source }) => source !== one.source));
  for (const puck of pucks) {
    puck.reach = puck.r + Math.sqrt(energy / puck.mass) + 1;
    puck.edges = edgesNear(puck, solids, levels);
  }
  const inReach = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) <= a.reach + b.reach;
  const near = pucks.flatMap((b, j) =>
    pucks.flatMap((a, i) => (i < j && inReach(a, b) ? [[a, b]] : [])),
  );
  const struck = rollOn(pucks, near);
  for (const { ball, source, x, y, dx, dy } of pucks) {
    Object.assign(ball, { dx, dy, restX: 0, restY: 0 });
    [source.x, source.y] = [x, y];
  }
  return Array.from(struck, ([a, b]) => [a.ball, b.ball]);
}

export function puckOf(ball) {
  const { shape, source } = expect(ball?.shape, "ball.shape", "Circle");
  checkBall(ball);
  const { dx, dy, restX = 0, restY = 0, mass = 1, bounciness = 1 } = ball;
  const [x, y] = [shape.x + restX, shape.y + restY];
  return { ball, source, x, y, r: shape.r, dx, dy, mass, bounciness };
}

// The edges in a ball's reach, each with a radius. A ball that has been
// put in a wall is taken out.
export function edgesNear(puck, solids, levels) {
  const { x, y, r, reach } = puck;
  const box = grown({ left: x, top: y, right: x, bottom: y }, reach, reach);
  const tiles = levels.flatMap((level) => tileSolids(level, box));
  const near = [...solids.filter((one) => !areApart(one, box)), ...tiles];
  const walls = piecesOf(near).map(({ shape }) => shape);
  const way = wayClear({ x, y, r }, walls, new Set());
  if (way) [puck.x, puck.y] = [x + way.x, y + way.y];
  return walls.map(rounded).flatMap((core) => edgesOf(core).map((one) => ({ ...one, r: core.r })));
}

// As B sees it, only A moves. The quadratic formula tells when they are
// both radii apart. It is 2 if they never are.
export function timeToBall(a, b) {
  const [x, y, dx, dy] = [b.x - a.x, b.y - a.y, a.dx - b.dx, a.dy - b.dy];
  const [ahead, gap] = [x * dx + y * dy, x * x + y * y - (a.r + b.r) ** 2];
  const spare = ahead * ahead - (dx * dx + dy * dy) * gap;
  if (ahead <= 1e-9 * (a.r + b.r) || spare <= 0) return 2;
  return Math.max(0, gap / (ahead + Math.sqrt(spare)));
}

// An edge is met as a ball that stands at one of its points, and is too
// heavy to move.
export function timeToEdge(ball, { x1, y1, x2, y2, r }) {
  const length = Math.hypot(x2 - x1, y2 - y1);
  const [ux, uy] = [(x2 - x1) / (length || 1), (y2 - y1) / (length || 1)];
  const aside = (ball.x - x1) * uy - (ball.y - y1) * ux;
  const closing = (ball.dy * ux - ball.dx * uy) * (aside < 0 ? -1 : 1);
  const gap = Math.abs(aside) - ball.r - r;
  if (gap > 0 && closing <= gap) return [2];
  const t = gap > 0 ? gap / closing : 0;
  const far = (ball.x + t * ball.dx - x1) * ux + (ball.y + t * ball.dy - y1) * uy;
  const reached = clamp(far, 0, length);
  const [x, y] = [x1 + reached * ux, y1 + reached * uy];
  const wall = { x, y, r, dx: 0, dy: 0, mass: 1e300, bounciness: 1 };
  if (far !== reached || !length) return [timeToBall(ball, wall), wall];
  return [closing > 1e-9 ? t : 2, wall];
}

// Balls that meet very gently are fully bouncy, or a crowd of dull ones
// would meet without end.
export function strike(a, b) {
  const [x, y] = [b.x - a.x, b.y - a.y];
  const gentle = x * (a.dx - b.dx) + y * (a.dy - b.dy) < 0.01 * Math.hypot(x, y);
  [a.dx, a.dy, b.dx, b.dy] = twoBalls(a, b, gentle ? 1 : Math.min(a.bounciness, b.bounciness));
}

export function rollOn(pucks, near) {
  const struck = new Set();
  for (let meetings = 0, left = 1; meetings < 1024; meetings++) {
    let [soonest, next] = [left, null];
    for (const pair of near) {
      const t = timeToBall(...pair);
      if (t < soonest) [soonest, next] = [t, pair];
    }
    for (const puck of pucks) {
      for (const edge of puck.edges) {
        const [t, wall] = timeToEdge(puck, edge);
        if (t < soonest) [soonest, next] = [t, [puck, wall]];
      }
    }
    for (const puck of pucks)
      [puck.x, puck.y] = [puck.x + puck.dx * soonest, puck.y + puck.dy * soonest];
    if (!next) break;
    left -= soonest;
    strike(...next);
    if (next[1].ball) struck.add(next);
  }
  return struck;
}
