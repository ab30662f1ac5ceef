import { normalOf, shadowOn } from "./axes.js";
import { cross, direction, edgesOf } from "./line.js";
import { boxOf, clamp, rounded, roundedHit, skeletonsMeet } from "./mixed.js";
import { dot } from "./path.js";
import { boxesTouch, rectsHit } from "./rect.js";

// Sums of decimals are a little off. Less than this counts as 0.
export const TINY = 1e-9;

// The first item with the least score. Later scores settle ties.
export function least(items, ...scores) {
  const gap = (a, b) => scores.map((score) => score(a) - score(b));
  const before = (a, b) => gap(a, b).find((by) => Math.abs(by) > TINY) < 0;
  return items.reduce((best, one) => (before(one, best) ? one : best), items[0]);
}

// It has no dents if no edge has corners on both sides of it.
export function isConvex(shape) {
  if (!shape.corners) return !shape.rows && rounded(shape).corners.length > 0;
  return edgesOf(shape).every((edge) => {
    const ways = shape.corners.map(({ x, y }) => ({ x: x - edge.x1, y: y - edge.y1 }));
    const sides = ways.map((way) => cross(direction(edge), way));
    return Math.min(...sides) >= -TINY || Math.max(...sides) <= TINY;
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

// If the skeletons meet, the way out is along some edge's normal.
// Of two that tie, it takes the more upward, and then the left.
export function shortestWayOut(a, b) {
  const reach = a.r + b.r;
  if (reach > 0 && !skeletonsMeet(a, b)) {
    const { x, y } = nearestWay(a, b);
    const apart = Math.hypot(x, y);
    const depth = Math.max(0, reach - apart);
    if (apart > TINY) return { depth, nx: x / apart, ny: y / apart };
  }
  const normals = [...edgesOf(a), ...edgesOf(b)].map(normalOf);
  const ways = [{ x: 0, y: -1 }, ...normals].flatMap((axis) => {
    const length = Math.hypot(axis.x, axis.y);
    if (length === 0) return [];
    const [aLow, aHigh] = shadowOn(axis, a);
    const [bLow, bHigh] = shadowOn(axis, b);
    const [nx, ny] = [axis.x / length, axis.y / length];
    return [
      { depth: reach + (bHigh - aLow) / length, nx, ny },
      { depth: reach + (aHigh - bLow) / length, nx: -nx, ny: -ny },
    ];
  });
  return least(
    ways,
    ({ depth }) => depth,
    ({ ny }) => ny,
    ({ nx }) => nx,
  );
}

// Touching counts, so a push goes on to the next whole pixel.
export function justPast(depth, way) {
  const sign = Number(way > TINY) - Number(way < -TINY);
  return Math.trunc(depth * way + sign * 1e-6) + sign;
}

// Null unless both are convex and they hit. (nx, ny) is the normal,
// and depth is how far A must go along it. After a move of (x, y),
// the two no longer hit.
export function pushOut(a, b) {
  const [one, other] = [rounded(a), rounded(b)];
  if (!isConvex(a) || !isConvex(b) || !boxesTouch(boxOf(one), boxOf(other))) return null;
  const rects = "w" in a && "w" in b;
  if (!(rects ? rectsHit(a, b) : roundedHit(one, other))) return null;
  const { depth, nx, ny } = shortestWayOut(one, other);
  if (rects) return { depth, nx, ny, x: depth * nx, y: depth * ny };
  return { depth, nx, ny, x: justPast(depth, nx), y: justPast(depth, ny) };
}

// Whether two skeletons, with their radii, do more than touch.
export function isSunk(a, b) {
  if (!boxesTouch(boxOf(a), boxOf(b))) return false;
  return roundedHit(a, b) && shortestWayOut(a, b).depth > TINY;
}
