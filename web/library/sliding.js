import { firstImpact } from "../listings/bounce.js";
import { rounded } from "../listings/mixed.js";
import { isConvex, pushOut } from "../listings/push.js";
import { holder, movedBy, nearestFreePlace, ruledOut } from "../listings/squeeze.js";
import { checkNumbers } from "./checks.js";
import { ownersOf, piecesInReach } from "./moving.js";
import { moveSource, solidOf } from "./things.js";

// Moves a shape by (dx, dy), and lists the things that it has touched. It
// slides along walls and round corners, and stops in a wedge.
export function publicMoveAndSlide(shape, dx, dy, things) {
  const mover = solidOf(shape, "shape");
  checkNumbers("The move", { dx, dy });
  if (mover.kind === "Polygon" && !isConvex(mover.shape))
    throw new RangeError("shape has a dent, so it cannot slide. Give it a convex hitbox.");
  // With no width, it could come to rest on a thin wall, and then go through.
  if (mover.kind !== "Polygon" && mover.kind !== "Rect") mover.shape.r ||= 1e-5;
  const pieces = piecesInReach(mover, Math.hypot(dx, dy) + 2, things);
  const [walls, struck] = [pieces.map((piece) => piece.shape), new Set()];
  const gone = wayClear(mover.shape, walls, struck);
  if (gone) {
    slideOn(mover.shape, gone, { x: dx, y: dy }, walls, struck);
    moveSource(mover.source, gone.x, gone.y);
  }
  return ownersOf(
    pieces,
    walls.filter((_, i) => struck.has(i)),
  );
}

// The move that takes a shape out of any wall. Null if it is squeezed.
export function wayClear(shape, walls, struck) {
  const which = holder(shape, walls);
  if (which < 0) return { x: 0, y: 0 };
  struck.add(which);
  const push = pushOut(shape, walls[which]);
  const justOut = { x: push.depth * push.nx, y: push.depth * push.ny };
  if (!ruledOut(shape, [justOut], walls.map(rounded))) return justOut;
  const way = nearestFreePlace(shape, walls, push);
  return way && { x: way.x, y: way.y };
}

// A corner has landed just on a seam, which has no normal of its own. A
// hair to one side, it would have met the wall's face.
export function faceBeside(shape, at, way, walls) {
  const hair = 1e-5 / Math.hypot(way.x, way.y);
  const [x, y] = [way.x * hair, way.y * hair];
  const touches = [1, -1].map((side) => {
    const start = movedBy(shape, { x: at.x - 99 * x - side * y, y: at.y - 99 * y + side * x });
    return firstImpact(start, { x: 199 * x, y: 199 * y }, walls, new Set());
  });
  return touches.find((touch) => touch && !touch.onPoint);
}

// Adds to `gone` as much of the wish as the walls allow.
export function slideOn(shape, gone, wish, walls, struck) {
  let [left, last] = [wish, { nx: 0, ny: 0 }];
  for (let turns = 0; turns < 16; turns++) {
    const touch = firstImpact(movedBy(shape, gone), left, walls, struck);
    const t = touch?.t ?? 1;
    [gone.x, gone.y] = [gone.x + t * left.x, gone.y + t * left.y];
    if (!touch) return;
    const { nx, ny } = (touch.onPoint && faceBeside(shape, gone, left, walls)) || touch;
    const into = left.x * nx + left.y * ny;
    left = { x: (1 - t) * (left.x - into * nx), y: (1 - t) * (left.y - into * ny) };
    const turned = (last.nx * ny - last.ny * nx) ** 2 > 1e-9;
    if (turned && left.x * wish.x + left.y * wish.y < 0) return;
    last = { nx, ny };
  }
}
