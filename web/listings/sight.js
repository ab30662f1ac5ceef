import { cross, direction, edgesOf } from "./line.js";
import { boxOf, clamp, rounded, roundedHit } from "./mixed.js";
import { swollen, TINY } from "./push.js";

// The time is the gap, less the radius, over how much closer the whole
// ray comes. The normal faces the ray.
export function sightOfSide(ray, side, r) {
  const [move, along] = [direction(ray), direction(side)];
  const [x, y] = [ray.x1 - side.x1, ray.y1 - side.y1];
  const length = Math.sqrt(along.x * along.x + along.y * along.y) || 1;
  const [nx, ny] = [along.y / length, -along.x / length];
  const way = move.x * nx + move.y * ny > 0 ? -1 : 1;
  const [gap, closing] = [way * (x * nx + y * ny) - r, -way * (move.x * nx + move.y * ny)];
  if (closing <= TINY || gap < -TINY || gap > closing + TINY) return null;
  const t = clamp(gap / closing, 0, 1);
  const far = (y + t * move.y) * nx - (x + t * move.x) * ny;
  if (far < -TINY || far > length + TINY) return null;
  return { t, nx: way * nx + 0, ny: way * ny + 0, side };
}

// The ray is nearest to the centre `ahead` along, and then `aside` from
// it. A mere point has no normal, so that points back along the ray.
export function sightOfRound(ray, centre, r) {
  const [move, x, y] = [direction(ray), centre.x - ray.x1, centre.y - ray.y1];
  const length = Math.hypot(move.x, move.y);
  const [ahead, aside] = [(x * move.x + y * move.y) / length, cross(move, { x, y }) / length];
  const far = ahead - Math.sqrt(Math.max(0, r * r - aside * aside));
  if (Math.abs(aside) > r + TINY || far < -TINY || far > length + TINY) return null;
  const t = clamp(far / length, 0, 1);
  if (r === 0) return { t, nx: -move.x / length, ny: -move.y / length, onPoint: true };
  return { t, nx: (t * move.x - x) / r, ny: (t * move.y - y) / r };
}

export function startsIn({ x1: x, y1: y }, shape) {
  const { left, top, right, bottom } = boxOf(shape);
  const near = x >= left - TINY && x <= right + TINY && y >= top - TINY && y <= bottom + TINY;
  return near && roundedHit(swollen(rounded({ x, y })), shape);
}

// At a corner, it takes a side whose outside faces the ray. Of two, it
// takes the one that is met more squarely, and then the more level.
export function sightOf(ray, shape) {
  const [core, move] = [rounded(shape), direction(ray)];
  if (core.corners.length > 0 && startsIn(ray, core)) return { t: 0, nx: 0, ny: 0 };
  const [length, sides] = [Math.hypot(move.x, move.y), edgesOf(core)];
  if (!length) return null;
  let met = sides.map((side) => sightOfSide(ray, side, core.r)).filter(Boolean);
  if (core.r || (sides.length === 1 && met.length === 0))
    met.push(...core.corners.map((one) => sightOfRound(ray, one, core.r)).filter(Boolean));
  const soonest = Math.min(...met.map(({ t }) => t));
  met = met.filter(({ t }) => (t - soonest) * length <= 10 * TINY);
  if (met.length < 2 || core.r || sides.length === 1) return met[0] ?? null;
  const [{ x, y }] = core.corners;
  const twiceArea = (sum, side) => sum + cross({ x: side.x1 - x, y: side.y1 - y }, direction(side));
  const winding = sides.reduce(twiceArea, 0);
  const fronts = met.filter(({ side }) => cross(direction(side), move) * winding >= 0);
  const rank = ({ nx, ny }) => -(nx * move.x + ny * move.y) / length + 1e-9 * ny * ny;
  const [best] = (fronts.length > 0 ? fronts : met).sort((a, b) => rank(b) - rank(a));
  return { ...best, onPoint: fronts.length !== 1 };
}
