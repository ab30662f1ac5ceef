import { rectsOverlap } from "../listings/push.js";
import { freePart, liftFrame, onGround, shift, tileFrame } from "../listings/tiles.js";
import { checkNumbers } from "./checks.js";
import { checkLevel } from "./levels.js";
import { expect, place, solidsNear } from "./things.js";

// Moves a Body for one frame: gravity, then x, then y. Afterwards
// body.grounded and body.blocked tell what it has met.
export function publicMoveOnTiles(body, level, gravity = 0) {
  const [solid, given] = [expect(body?.box, "body.box", "Rect"), body.box];
  checkNumbers("The move", { dx: body.dx, dy: body.dy, gravity });
  const around = levelWithout(level, [solid]);
  body.box = solid.shape;
  tileFrame(body, gravity, around);
  body.box = given;
  CARRIERS.delete(body);
  place(solid);
}

// If the body stands only on one-way tiles, it drops through them.
// Returns whether it has.
export function publicDropThrough(body, level) {
  const solid = expect(body?.box, "body.box", "Rect");
  const around = levelWithout(level, [solid]);
  const firm = { ...around, oneWay: [], solid: around.solid ?? "1#" };
  if (!onGround(solid.shape, around) || onGround(solid.shape, firm)) return false;
  shift(solid.shape, 0, freePart(solid.shape, { x: 0, y: 1 }, firm).y);
  place(solid);
  body.grounded = false;
  return true;
}

// Moves one of the level's walls, which pushes or carries a body, or an
// array of them. Returns true if one is squeezed. Then the lift has stopped.
export function publicMoveLift(lift, dx, dy, bodies, level) {
  checkNumbers("The move", { dx, dy });
  const riders = bodies?.[Symbol.iterator] ? [...bodies] : [bodies];
  const wall = expect(lift, "lift", "Rect");
  const boxes = riders.map((rider) => expect(rider?.box, "body.box", "Rect"));
  const around = levelWithout(level, [wall, ...boxes]);
  function squeezes(x, y) {
    const moved = boxes.map(({ shape }) => ({ ...shape }));
    if (moved.some((box) => liftFrame({ ...wall.shape }, { x, y }, box, around))) return true;
    shift(wall.shape, x, y);
    place(wall);
    boxes.forEach((box, i) => {
      // On two lifts it goes with the first, unless the second runs into it.
      const taken = (CARRIERS.get(riders[i]) ?? wall.source) !== wall.source;
      const still = moved[i].x === box.shape.x && moved[i].y === box.shape.y;
      if (still || (taken && !rectsOverlap(box.shape, wall.shape))) return;
      box.shape = moved[i];
      CARRIERS.set(riders[i], wall.source);
      place(box);
    });
    return false;
  }
  return (dx !== 0 && squeezes(dx, 0)) || (dy !== 0 && squeezes(0, dy));
}

// The lift that has moved each body since its last frame.
export const CARRIERS = new WeakMap();

// The level with its walls as rects, leaving out what is being moved.
export function levelWithout(level, moving) {
  checkLevel(level);
  const walls = solidsNear(level.walls ?? [], null, null, "walls")
    .filter((wall) => moving.every(({ source }) => source !== wall.source))
    .map(({ thing }) => expect(thing, "A wall", "Rect").shape);
  return { slopes: [], ...level, walls };
}
