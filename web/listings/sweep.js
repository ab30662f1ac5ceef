import { normalOf, shadowOn } from "./axes.js";
import { cross, direction, edgesOf } from "./line.js";
import { boxOf } from "./mixed.js";
import { dot } from "./path.js";
import { least, TINY } from "./push.js";
import { boxesTouch } from "./rect.js";

export function reversed({ x, y }) {
  return { x: -x, y: -y };
}

// With no radius, they are inside each other while their shadows
// overlap on every axis. The last axis to close is the normal.
// Where corner meets corner, either side's would do.
export function cornersArrive(a, move, b) {
  const normals = [...edgesOf(a), ...edgesOf(b)].map(normalOf);
  const closings = [];
  let parting = 1;
  for (const either of [...normals, { x: 0, y: 1 }, { x: 1, y: 0 }]) {
    const axis = dot(move, either) < 0 ? reversed(either) : either;
    const length = Math.hypot(axis.x, axis.y);
    if (length === 0) continue;
    const [aLow, aHigh] = shadowOn(axis, a);
    const [bLow, bHigh] = shadowOn(axis, b);
    const [gap, far, speed] = [bLow - aHigh, bHigh - aLow, dot(move, axis)];
    if (far <= TINY || (gap >= -TINY && speed === 0)) return [];
    if (speed === 0) continue;
    closings.push({ t: gap / speed, nx: -axis.x / length, ny: -axis.y / length });
    parting = Math.min(parting, far / speed + (gap === far ? 2 * TINY : 0));
  }
  const t = Math.max(...closings.map(({ t }) => t));
  if (t < -TINY || t >= parting - TINY) return [];
  const ties = closings.filter((closing) => closing.t > t - TINY);
  const last = least(ties, ({ ny }) => -Math.abs(ny));
  const onPoint = ties.some(({ nx, ny }) => Math.abs(nx * last.ny - ny * last.nx) > TINY);
  return [{ ...last, onPoint }];
}

// When a moving point comes within reach of the flat of an edge.
export function reachesEdge(point, move, edge, reach) {
  const [along, normal] = [direction(edge), normalOf(edge)];
  const way = { x: point.x - edge.x1, y: point.y - edge.y1 };
  const axis = dot(way, normal) < 0 ? reversed(normal) : normal;
  const [speed, length] = [-dot(move, axis), Math.hypot(axis.x, axis.y)];
  if (speed <= 0) return [];
  const t = (dot(way, axis) - reach * length) / speed;
  const share = (dot(way, along) + t * dot(move, along)) / dot(along, along);
  if (t < -TINY || share < -TINY || share > 1 + TINY) return [];
  return [{ t, nx: axis.x / length, ny: axis.y / length }];
}

// Likewise of a corner. Only to brush its circle is not to go in.
export function reachesCorner(point, move, corner, reach) {
  const to = { x: corner.x - point.x, y: corner.y - point.y };
  const spare = reach * reach * dot(move, move) - cross(move, to) ** 2;
  if (dot(to, move) <= 0 || spare <= TINY) return [];
  const t = (dot(to, move) - Math.sqrt(spare)) / dot(move, move);
  return [{ t, nx: (t * move.x - to.x) / reach, ny: (t * move.y - to.y) / reach }];
}

export function cornersReach(a, move, b, reach) {
  return a.corners.flatMap((point) => [
    ...edgesOf(b).flatMap((edge) => reachesEdge(point, move, edge, reach)),
    ...b.corners.flatMap((corner) => reachesCorner(point, move, corner, reach)),
  ]);
}

// When a move would start to take A into B, or null. t is 0 at its
// start, and 1 at its end. To roll along a face, or to leave one,
// is not to go in.
export function arrival(a, move, b) {
  const far = { ...a, r: a.r + Math.max(Math.abs(move.x), Math.abs(move.y)) };
  if (!boxesTouch(boxOf(far), boxOf(b))) return null;
  const reach = a.r + b.r;
  const touches = reach === 0 ? cornersArrive(a, move, b) : cornersReach(a, move, b, reach);
  const backs = reach === 0 ? [] : cornersReach(b, reversed(move), a, reach);
  touches.push(...backs.map(({ t, nx, ny }) => ({ t, nx: -nx, ny: -ny })));
  const first = least(touches, ({ t }) => t);
  return first && first.t < 1 - TINY ? { ...first, t: Math.max(0, first.t) } : null;
}
