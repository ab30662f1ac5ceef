import { normalOf, reversed, shadowOn } from "./axes.js";
import { cross, direction, edgesOf } from "./line.js";
import { boxOf } from "./mixed.js";
import { dot } from "./path.js";
import { TINY } from "./push.js";
import { boxesTouch } from "./rect.js";

// It is not inside at the start, and would be at the end. `speed` is
// how far the whole move takes it inward.
export function withinMove(t, speed) {
  return t * speed >= -2 * TINY && (1 - t) * speed > TINY;
}

export function sooner(one, other) {
  return other && (!one || other.t < one.t - TINY) ? other : one;
}

// The axis points into what is met, and the normal out of it.
export function against(axis, t) {
  const length = Math.hypot(axis.x, axis.y);
  const normal = { nx: -axis.x / length, ny: -axis.y / length };
  return { t, ...normal, slant: axis.x && axis.y ? normal : undefined };
}

// Whether at time t the point is level with the side, not past an end.
export function levelWith(side, point, move, t) {
  const along = direction(side);
  const way = { x: point.x + t * move.x - side.x1, y: point.y + t * move.y - side.y1 };
  const share = dot(way, along) / dot(along, along);
  return share >= -TINY && share <= 1 + TINY;
}

// The time is the gap, less the radius, over how much closer the
// move brings it.
export function firstSide(point, move, b, reach) {
  const sides = edgesOf(b);
  let first = null;
  // @side.i
  for (let i = 0; i < sides.length; i++) {
    const [side, normal] = [sides[i], normalOf(sides[i])];
    const to = { x: side.x1 - point.x, y: side.y1 - point.y };
    const axis = dot(to, normal) < 0 ? reversed(normal) : normal;
    const [gap, closing] = [dot(to, axis), dot(move, axis)];
    if (closing <= 0) continue;
    const length = Math.hypot(axis.x, axis.y);
    // @side.t
    const t = (gap - reach * length) / closing;
    // @side.lands
    if (withinMove(t, closing / length) && levelWith(side, point, move, t))
      first = sooner(first, against(axis, t));
  }
  return first;
}

// The path is nearest to a corner `ahead` along, and then `aside` from
// it. Pythagoras tells how much sooner it was one radius away.
export function firstCorner(point, move, b, reach) {
  let first = null;
  // @corner.i
  for (let i = 0; i < b.corners.length; i++) {
    const to = { x: b.corners[i].x - point.x, y: b.corners[i].y - point.y };
    const [ahead, aside, length2] = [dot(to, move), cross(move, to), dot(move, move)];
    const spare = reach * reach * length2 - aside * aside;
    if (ahead <= 0 || spare <= 2 * reach * TINY * length2) continue;
    // @corner.t
    const t = (ahead - Math.sqrt(spare)) / length2;
    const [nx, ny] = [(t * move.x - to.x) / reach, (t * move.y - to.y) / reach];
    // @corner.soon
    if (withinMove(Math.max(0, t), -move.x * nx - move.y * ny))
      first = sooner(first, { t, nx, ny });
  }
  return first;
}

// The soonest that a corner of A comes within reach of B.
export function firstInReach(a, move, b, reach) {
  let first = null;
  for (const point of a.corners) {
    first = sooner(first, firstSide(point, move, b, reach));
    first = sooner(first, firstCorner(point, move, b, reach));
  }
  return first;
}

// If they tie, corner meets corner, and the more upright normal is kept.
export function later(one, other) {
  if (!one || other.t > one.t + TINY) return other;
  const parallel = Math.abs(one.nx * other.ny - one.ny * other.nx) <= TINY;
  if (other.t < one.t - TINY || parallel) return one;
  const upright = Math.abs(other.ny) > Math.abs(one.ny) + TINY ? other : one;
  return { ...upright, onPoint: true, slant: one.slant ?? other.slant };
}

// They are in each other while their shadows overlap on every axis.
// That starts with the last to meet, whose axis is the normal.
export function lastShadows(a, move, b) {
  const normals = [...edgesOf(a), ...edgesOf(b)].map(normalOf);
  const axes = [...normals, { x: 0, y: 1 }, { x: 1, y: 0 }];
  let [last, parting] = [null, 1];
  // @shadow.i
  for (let i = 0; i < axes.length; i++) {
    const axis = dot(move, axes[i]) < 0 ? reversed(axes[i]) : axes[i];
    if (axis.x === 0 && axis.y === 0) continue;
    const [aLow, aHigh] = shadowOn(axis, a);
    const [bLow, bHigh] = shadowOn(axis, b);
    const [gap, far, closing] = [bLow - aHigh, bHigh - aLow, dot(move, axis)];
    const slack = TINY * Math.hypot(axis.x, axis.y);
    // @shadow.ever
    if (!(far > slack && (gap < -slack || closing > slack))) return null;
    if (closing <= slack) continue;
    // @shadow.meets
    const meets = gap / closing;
    // @shadow.parts
    const parts = far / closing;
    last = later(last, against(axis, meets));
    parting = Math.min(parting, parts + (gap === far ? 2 * TINY : 0));
  }
  const speed = last ? -move.x * last.nx - move.y * last.ny : 0;
  // @shadow.all
  if (last && withinMove(last.t, speed) && last.t < parting - TINY) return last;
  return null;
}

// The box around all that a shape passes over.
export function pathBox(shape, move) {
  const { left, top, right, bottom } = boxOf(shape);
  return {
    left: left + Math.min(move.x, 0),
    top: top + Math.min(move.y, 0),
    right: right + Math.max(move.x, 0),
    bottom: bottom + Math.max(move.y, 0),
  };
}

// When a move would start to take A into B, or null. t is 0 at its
// start, and 1 at its end. To roll along a face, or to leave one,
// is not to go in.
export function arrival(a, move, b) {
  if (!boxesTouch(pathBox(a, move), boxOf(b))) return null;
  const reach = a.r + b.r;
  let first = reach ? firstInReach(a, move, b, reach) : lastShadows(a, move, b);
  if (reach && a.corners.length > 1) {
    const back = firstInReach(b, reversed(move), a, reach);
    first = sooner(first, back && { t: back.t, nx: -back.nx, ny: -back.ny });
  }
  return first && { ...first, t: Math.max(0, first.t) };
}
