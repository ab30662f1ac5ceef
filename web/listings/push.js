import { normalOf, reversed, shadowOn } from "./axes.js";
import { cross, direction, edgesOf } from "./line.js";
import { boxOf, clamp, rounded, roundedHit, skeletonsMeet } from "./mixed.js";
import { dot } from "./path.js";
import { boxesTouch } from "./rect.js";

// Sums of decimals are a little off. Less than this counts as 0.
export const TINY = 1e-7;

export function rectsOverlap(a, b) {
  const across = Math.min(a.x + a.w, b.x + b.w) - Math.max(a.x, b.x);
  return across > TINY && Math.min(a.y + a.h, b.y + b.h) - Math.max(a.y, b.y) > TINY;
}

// So that shapes which touch are not a hair apart.
export function swollen({ corners, r }) {
  return { corners, r: r + TINY };
}

// The first item with the least score.
export function least(items, score) {
  return items.reduce((best, one) => (score(one) < score(best) - TINY ? one : best), items[0]);
}

// It has no dents if no edge has corners on both sides of it.
export function isConvex(shape) {
  if (!shape.corners) return !shape.rows && rounded(shape).corners.length > 0;
  return edgesOf(shape).every((edge) => {
    const ways = shape.corners.map(({ x, y }) => ({ x: x - edge.x1, y: y - edge.y1 }));
    const sides = ways.map((way) => cross(direction(edge), way));
    const slack = TINY * Math.hypot(edge.x2 - edge.x1, edge.y2 - edge.y1);
    return Math.min(...sides) >= -slack || Math.max(...sides) <= slack;
  });
}

// From the nearest point of an edge to a corner.
export function wayTo(corner, edge) {
  const along = direction(edge);
  const way = { x: corner.x - edge.x1, y: corner.y - edge.y1 };
  const share = clamp(dot(way, along) / (dot(along, along) || 1), 0, 1);
  return { x: way.x - share * along.x, y: way.y - share * along.y };
}

// Skeletons that are apart are nearest at a corner of one of them.
export function nearestWay(a, b) {
  const ways = (of, to) => of.corners.flatMap((p) => edgesOf(to).map((edge) => wayTo(p, edge)));
  const backs = ways(b, a).map(({ x, y }) => ({ x: -x, y: -y }));
  return least([...ways(a, b), ...backs], (way) => Math.hypot(way.x, way.y));
}

// How far A must go along an axis, until its shadow is clear of B's.
export function wayAlong(axis, a, b) {
  const length = Math.hypot(axis.x, axis.y);
  const overlap = shadowOn(axis, b)[1] - shadowOn(axis, a)[0];
  return { depth: overlap / length, nx: axis.x / length, ny: axis.y / length };
}

// The shorter, or else the more upward, or else the one to the left.
export function better(one, other) {
  const gaps = ["depth", "ny", "nx"].map((name) => other[name] - one[name]);
  return gaps.find((gap) => Math.abs(gap) > TINY) < 0 ? other : one;
}

// The shortest way out is along the normal of some edge, forth or back.
export function leastOverlap(a, b) {
  let best = wayAlong({ x: 0, y: -1 }, a, b);
  const edges = [...edgesOf(a), ...edgesOf(b)];
  // @push.i
  for (let i = 0; i < edges.length; i++) {
    const axis = normalOf(edges[i]);
    if (axis.x === 0 && axis.y === 0) continue;
    const way = better(wayAlong(axis, a, b), wayAlong(reversed(axis), a, b));
    // @push.length
    const length = way.depth;
    if (length <= best.depth + TINY) best = better(best, way);
  }
  return best;
}

// Round shapes mostly hit with their skeletons still apart. The way
// out is then straight away from the nearest point.
export function overlapOf(a, b) {
  if (a.r + b.r === 0) return leastOverlap(a, b);
  // @push.deep
  if (skeletonsMeet(a, b)) return leastOverlap(a, b);
  const { x, y } = nearestWay(a, b);
  const apart = Math.hypot(x, y);
  return apart > TINY ? { depth: -apart, nx: x / apart, ny: y / apart } : leastOverlap(a, b);
}

// A must go as far as the skeletons overlap, and both radii farther.
export function shortestWayOut(a, b) {
  const overlap = overlapOf(a, b);
  // @push.depth
  const depth = a.r + b.r + overlap.depth;
  return { ...overlap, depth: Math.max(0, depth) };
}

// Touching counts, so a push goes on to the next whole pixel.
export function justPast(depth, way) {
  const sign = Number(way > TINY) - Number(way < -TINY);
  return Math.trunc(depth * way + sign * 10 * TINY) + sign;
}

// Null unless both are convex and they hit. (nx, ny) is the normal,
// and depth is how far A must go along it. After a move of (x, y),
// the two no longer hit.
export function pushOut(a, b) {
  const [one, other] = [rounded(a), rounded(b)];
  if (!isConvex(a) || !isConvex(b) || !boxesTouch(boxOf(swollen(one)), boxOf(other))) return null;
  const rects = "w" in a && "w" in b;
  if (!(rects ? rectsOverlap(a, b) : roundedHit(swollen(one), other))) return null;
  const { depth, nx, ny } = shortestWayOut(one, other);
  if (rects) return { depth, nx, ny, x: depth * nx, y: depth * ny };
  return { depth, nx, ny, x: justPast(depth, nx), y: justPast(depth, ny) };
}

// Whether two skeletons, with their radii, do more than touch.
export function isSunk(a, b) {
  if (!boxesTouch(boxOf(a), boxOf(b))) return false;
  return roundedHit(a, b) && shortestWayOut(a, b).depth > TINY;
}
