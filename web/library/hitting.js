import { circlesHit } from "../listings/circle.js";
import { circleHitsRect, rounded, roundedHit } from "../listings/mixed.js";
import { pushOut, rectsOverlap, swollen, TINY } from "../listings/push.js";
import { areApart, expect, solidFrom, solidOf, solidsNear } from "./things.js";

// Whether A hits B, or any of B if that is an array or a level. Two rects
// must share some area. For all other pairs, touching counts.
export function publicHit(a, b) {
  const one = solidOf(a, "a");
  return solidsNear(b, one, null, "b").some((other) => solidsHit(one, other));
}

// An array of the things that A hits.
export function publicHits(a, things) {
  const one = solidOf(a, "a");
  return solidsNear(things, one, one)
    .filter((other) => solidsHit(one, other))
    .map(({ thing }) => thing);
}

// The shortest way for A to get out of B: { depth, nx, ny, x, y }.
// Null if they miss, or if either has a dent.
export function publicPush(a, b) {
  return pushOut(solidOf(a, "a").shape, solidOf(b, "b").shape);
}

// The side of the rect with the shortest way out: "top", "left", "right"
// or "bottom". Null if they miss.
export function publicSideHit(shape, rect) {
  const way = pushOut(solidOf(shape, "shape").shape, expect(rect, "rect", "Rect").shape);
  if (!way) return null;
  if (Math.abs(way.nx) > Math.abs(way.ny) + TINY) return way.nx < 0 ? "left" : "right";
  return way.ny < 0 ? "top" : "bottom";
}

export function publicRectsHit(a, b) {
  return shapesHit(expect(a, "a", "Rect"), expect(b, "b", "Rect"));
}

export function publicCirclesHit(a, b) {
  return shapesHit(expect(a, "a", "Circle"), expect(b, "b", "Circle"));
}

export function publicSegmentsHit(a, b) {
  return shapesHit(expect(a, "a", "Segment"), expect(b, "b", "Segment"));
}

export function publicCircleHitsRect(circle, rect) {
  return shapesHit(expect(circle, "circle", "Circle"), expect(rect, "rect", "Rect"));
}

export function publicCircleHitsSegment(circle, segment) {
  return shapesHit(expect(circle, "circle", "Circle"), expect(segment, "segment", "Segment"));
}

// The edge counts.
export function publicPointIn(point, shape) {
  return publicHit(expect(point, "point", "Point").shape, shape);
}

// Whether all of B lies beyond one of A's edges. That settles most near
// misses, with few sums.
export function isBeyondAnEdge(a, b) {
  let from = a.corners[a.corners.length - 1];
  for (const to of a.corners) {
    const [nx, ny] = [to.y - from.y, from.x - to.x];
    const [aLow, aHigh] = spanOf(a.corners, nx, ny);
    const [bLow, bHigh] = spanOf(b.corners, nx, ny);
    const gap = Math.max(bLow - aHigh, aLow - bHigh);
    if (gap > 0 && gap * gap > (a.r + b.r) ** 2 * (nx * nx + ny * ny)) return true;
    from = to;
  }
  return false;
}

export function spanOf(corners, nx, ny) {
  let [low, high] = [1 / 0, -1 / 0];
  for (const { x, y } of corners) {
    low = Math.min(low, x * nx + y * ny);
    high = Math.max(high, x * nx + y * ny);
  }
  return [low, high];
}

export function shapesHit(a, b) {
  if (a.kind === "Rect" && b.kind === "Rect") return rectsOverlap(a.shape, b.shape);
  if (b.kind === "Circle" && a.kind !== "Circle") return shapesHit(b, a);
  if (a.kind === "Circle" && (b.kind === "Circle" || b.kind === "Rect")) {
    const circle = { x: a.shape.x, y: a.shape.y, r: a.shape.r + TINY };
    return b.kind === "Circle" ? circlesHit(circle, b.shape) : circleHitsRect(circle, b.shape);
  }
  const [one, other] = [swollen(rounded(a.shape)), rounded(b.shape)];
  return !isBeyondAnEdge(one, other) && !isBeyondAnEdge(other, one) && roundedHit(one, other);
}

// A mask lies on whole pixels, from the top left of its thing.
export function pixelsHit(a, b) {
  const [{ w, h, rows }, x, y] = [a.thing.mask, Math.floor(a.left), Math.floor(a.top)];
  const [theirs, bx, by] = [b.thing.mask?.rows, Math.floor(b.left), Math.floor(b.top)];
  const [first, last] = [Math.max(0, bx - x - 1), Math.min(w, Math.ceil(b.right) - x + 1)];
  for (let row = Math.max(0, by - y - 1); row < Math.min(h, Math.ceil(b.bottom) - y + 1); row++) {
    for (let column = first; column < last; column++) {
      if (!rows[row][column]) continue;
      const pixel = { x: x + column, y: y + row, w: 1, h: 1 };
      if (theirs) {
        if (theirs[pixel.y - by]?.[pixel.x - bx]) return true;
        continue;
      }
      for (; column + 1 < last && rows[row][column + 1]; column++) pixel.w++;
      if (shapesHit(solidFrom(null, null, "Rect", pixel), b)) return true;
    }
  }
  return false;
}

export function solidsHit(a, b) {
  if (areApart(a, b)) return false;
  if (a.thing.mask?.rows) return pixelsHit(a, b);
  return b.thing.mask?.rows ? pixelsHit(b, a) : shapesHit(a, b);
}
