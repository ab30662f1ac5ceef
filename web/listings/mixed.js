import { cross, direction, edgesOf, solidOutlinesHit } from "./line.js";
import { dot } from "./path.js";
import { solidAt } from "./pixel.js";
import { rectsHit } from "./rect.js";

export function clamp(value, low, high) {
  return Math.max(low, Math.min(value, high));
}

// Finds the point of the rect that is nearest to the circle's
// centre. They hit if the radius reaches that point.
export function circleHitsRect(circle, rect) {
  // @near.empty
  if (!(Math.min(rect.w, rect.h) > 0)) return false;
  // @near.x
  const x = clamp(circle.x, rect.x, rect.x + rect.w);
  // @near.y
  const y = clamp(circle.y, rect.y, rect.y + rect.h);
  // @near.dx
  const dx = circle.x - x;
  // @near.dy
  const dy = circle.y - y;
  // @near.touch
  return dx * dx + dy * dy <= circle.r * circle.r;
}

// The segment's nearest point to the centre is ahead / length2 of
// the way along it, or else an end. Squares spare the roots.
export function circleHitsSegment(circle, segment) {
  const along = direction(segment);
  const fromStart = { x: circle.x - segment.x1, y: circle.y - segment.y1 };
  const r2 = circle.r * circle.r;
  const length2 = dot(along, along);
  const ahead = dot(fromStart, along);
  // @along.between
  if (!(ahead > 0 && ahead < length2)) {
    const fromEnd = { x: circle.x - segment.x2, y: circle.y - segment.y2 };
    const nearest = ahead <= 0 ? fromStart : fromEnd;
    // @along.end
    return dot(nearest, nearest) <= r2;
  }
  const aside = cross(along, fromStart);
  // @along.beside
  return aside * aside <= r2 * length2;
}

// Any shape, as a skeleton of corners and a radius around it.
export function rounded(shape) {
  const { x, y, w, h, x1, y1, x2, y2, corners, r = 0 } = shape;
  const at = (x, y) => ({ x, y });
  if (corners) return { corners, r };
  if (x1 !== undefined) return { corners: [at(x1, y1), at(x2, y2)], r };
  if (w === undefined) return { corners: [at(x, y)], r };
  if (w <= 0 || h <= 0) return { corners: [], r: 0 };
  const topEdge = [at(x, y), at(x + w, y)];
  return { corners: [...topEdge, at(x + w, y + h), at(x, y + h)], r: 0 };
}

export function skeletonsMeet(a, b) {
  return a.corners.length > 0 && b.corners.length > 0 && solidOutlinesHit(a, b);
}

export function inReach(corner, outline, reach) {
  const around = { x: corner.x, y: corner.y, r: reach };
  return edgesOf(outline).some((edge) => circleHitsSegment(around, edge));
}

// Skeletons that are apart are nearest at a corner of one of them.
export function roundedHit(a, b) {
  // @any.cores
  if (skeletonsMeet(a, b)) return true;
  const reach = a.r + b.r;
  // @any.reach
  if (!(reach > 0)) return false;
  const corners = [...a.corners, ...b.corners];
  // @any.i
  for (let i = 0; i < corners.length; i++) {
    const other = i < a.corners.length ? b : a;
    // @any.near
    if (inReach(corners[i], other, reach)) return true;
  }
  return false;
}

export function boxOf({ corners, r }) {
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [left, right] = [Math.min(...xs) - r, Math.max(...xs) + r];
  return { left, top: Math.min(...ys) - r, right, bottom: Math.max(...ys) + r };
}

// The pixels of a sprite that a shape's box touches.
export function pixelsNear(sprite, other) {
  const box = boxOf(rounded(other));
  return {
    left: Math.max(0, Math.ceil(box.left - sprite.x) - 1),
    top: Math.max(0, Math.ceil(box.top - sprite.y) - 1),
    right: Math.min(sprite.w - 1, Math.floor(box.right - sprite.x)),
    bottom: Math.min(sprite.h - 1, Math.floor(box.bottom - sprite.y)),
  };
}

// Each solid pixel is a small rect.
export function rowMeets(sprite, row, near, other) {
  for (let x = near.left; x <= near.right; x++) {
    if (!solidAt(sprite, x, row)) continue;
    const pixel = { x: sprite.x + x, y: sprite.y + row, w: 1, h: 1 };
    if ("w" in other) {
      if (rectsHit(pixel, other)) return true;
    } else if (roundedHit(rounded(pixel), rounded(other))) return true;
  }
  return false;
}

// Only the part of the sprite near the other shape needs a look.
export function spriteHits(sprite, other) {
  const near = pixelsNear(sprite, other);
  // @runs.near
  if (!(near.left <= near.right && near.top <= near.bottom)) return false;
  // @runs.row
  for (let row = near.top; row <= near.bottom; row++) {
    // @runs.meets
    if (rowMeets(sprite, row, near, other)) return true;
  }
  return false;
}

// A can leave by any side of B. It came in by the nearest, so that
// is the side that it hit, and the shortest way out is the push.
export function nearestSide(a, b) {
  // @out.up
  const up = a.y + a.h - b.y;
  // @out.left
  const left = a.x + a.w - b.x;
  // @out.right
  const right = b.x + b.w - a.x;
  // @out.down
  const down = b.y + b.h - a.y;
  // @out.least
  const least = Math.min(up, left, right, down);
  if (least === up) return "top";
  if (least === left) return "left";
  return least === right ? "right" : "bottom";
}
