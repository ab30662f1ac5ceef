import { cellByCell, everyWall } from "../listings/ray.js";
import { tileAt } from "./levels.js";
import { gather, solidOf } from "./things.js";

// The first thing on the straight way from start to end, or null. It is
// { thing, x, y, t, nx, ny }: t is 0 at the start, and 1 at the end. A graze
// counts. If start is itself a thing, the ray leaves from its centre.
export function publicRaycast(start, end, things) {
  const eye = solidOf(start, "start");
  return castRay(eye, solidOf(end, "end"), things, [eye.source]);
}

// Whether nothing but A and B is between their centres.
export function publicCanSee(a, b, things) {
  const [eye, target] = [solidOf(a, "a"), solidOf(b, "b")];
  return castRay(eye, target, things, [eye.source, target.source]) === null;
}

export function castRay(eye, target, things, unseen) {
  const [x1, y1] = [(eye.left + eye.right) / 2, (eye.top + eye.bottom) / 2];
  const [x2, y2] = [(target.left + target.right) / 2, (target.top + target.bottom) / 2];
  const [left, right] = [Math.min(x1, x2), Math.max(x1, x2)];
  const [ray, all, levels] = [{ x1, y1, x2, y2 }, [], []];
  gather(
    things,
    { left, top: Math.min(y1, y2), right, bottom: Math.max(y1, y2) },
    "things",
    all,
    levels,
  );
  const solids = all.filter(({ source }) => !unseen.includes(source));
  const shapes = solids.map(({ shape }) => shape);
  let first = everyWall(ray, shapes);
  let thing = solids[shapes.indexOf(first?.wall)]?.thing;
  for (const { rows, size, solid, slopes = [] } of levels) {
    const level = { rows, size, solid, slopes };
    const nearer = cellByCell(ray, level, first);
    if (nearer !== first) [first, thing] = [nearer, tileAt(level, nearer.column, nearer.row)];
  }
  if (!first) return null;
  const { t, nx, ny } = first;
  return { thing, x: x1 + t * (x2 - x1), y: y1 + t * (y2 - y1), t, nx, ny };
}
