import { boxAround, cross, direction, edgesOf, segmentsHit, solidOutlinesHit } from "./line.js";
import { solidAt } from "./pixel.js";
import { boxesTouch } from "./rect.js";

// When the path comes between two edges: 0 is its start, 1 its end.
export function enters(start, move, low, high) {
  if (move === 0) return 0;
  return Math.max(0, ((move > 0 ? low : high) - start) / move);
}

export function leaves(start, move, low, high) {
  if (move === 0) return 1;
  return Math.min(1, ((move > 0 ? high : low) - start) / move);
}

// The path is in a rect while it is between the left and right
// edges and also between the top and bottom.
export function pathMeetsRect(path, { x, y, w, h }) {
  // @slab.empty
  if (!(Math.min(w, h) > 0)) return false;
  const box = { left: x, top: y, right: x + w, bottom: y + h };
  // @slab.boxes
  if (!boxesTouch(boxAround(path), box)) return false;
  const move = direction(path);
  // @slab.x_enter
  const xEnter = enters(path.x1, move.x, box.left, box.right);
  // @slab.x_leave
  const xLeave = leaves(path.x1, move.x, box.left, box.right);
  // @slab.y_enter
  const yEnter = enters(path.y1, move.y, box.top, box.bottom);
  // @slab.y_leave
  const yLeave = leaves(path.y1, move.y, box.top, box.bottom);
  // @slab.both
  return Math.max(xEnter, yEnter) <= Math.min(xLeave, yLeave);
}

export function dot(u, v) {
  return u.x * v.x + u.y * v.y;
}

// The path's nearest point to the centre is an end, or else where
// it passes by. All distances are squared, which spares the roots.
export function pathMeetsCircle(path, circle) {
  const fromStart = { x: circle.x - path.x1, y: circle.y - path.y1 };
  const fromEnd = { x: circle.x - path.x2, y: circle.y - path.y2 };
  const r2 = circle.r * circle.r;
  // @round.start
  if (dot(fromStart, fromStart) <= r2) return true;
  // @round.end
  if (dot(fromEnd, fromEnd) <= r2) return true;
  const along = direction(path);
  const length2 = dot(along, along);
  const ahead = dot(fromStart, along);
  // @round.passes
  if (!(ahead > 0 && ahead < length2)) return false;
  const aside = cross(along, fromStart);
  // @round.close
  return aside * aside <= r2 * length2;
}

// A path that starts outside must cross an edge to get in.
export function pathMeetsOutline(path, outline) {
  const start = { corners: [{ x: path.x1, y: path.y1 }] };
  // @shell.inside
  if (solidOutlinesHit(start, outline)) return true;
  const edges = edgesOf(outline);
  // @shell.i
  for (let i = 0; i < edges.length; i++) {
    // @shell.edge
    if (segmentsHit(path, edges[i])) return true;
  }
  return false;
}

// Whether any pixel that the path touches in row y is solid.
// A point on the line between two columns touches both.
export function solidInRow(path, sprite, y) {
  const [box, move] = [boxAround(path), direction(path)];
  let xs = [path.x1, path.x2];
  if (move.y !== 0) {
    const ys = [Math.max(y, box.top), Math.min(y + 1, box.bottom)];
    xs = ys.map((at) => path.x1 + ((at - path.y1) * move.x) / move.y);
  }
  for (let x = Math.ceil(Math.min(...xs)) - 1; x <= Math.max(...xs); x++) {
    if (solidAt(sprite, x - sprite.x, y - sprite.y)) return true;
  }
  return false;
}

// Follows the path through the sprite's rows.
export function pathMeetsSprite(path, sprite) {
  // @trail.box
  if (!pathMeetsRect(path, sprite)) return false;
  const box = boxAround(path);
  const first = Math.max(Math.ceil(box.top) - 1, sprite.y);
  const last = Math.min(box.bottom, sprite.y + sprite.h - 1);
  // @trail.y
  for (let y = first; y <= last; y++) {
    // @trail.solid
    if (solidInRow(path, sprite, y)) return true;
  }
  return false;
}

export function pathMeets(path, shape) {
  if ("rows" in shape) return pathMeetsSprite(path, shape);
  if ("r" in shape) return pathMeetsCircle(path, shape);
  if ("x1" in shape) return segmentsHit(path, shape);
  if ("corners" in shape) return pathMeetsOutline(path, shape);
  return pathMeetsRect(path, shape);
}
