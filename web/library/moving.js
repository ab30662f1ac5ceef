import { goesFirst, reflect, slideAlong, sweepFrame } from "../listings/bounce.js";
import { edgesOf } from "../listings/line.js";
import { rounded } from "../listings/mixed.js";
import { isConvex, isSunk, pushOut } from "../listings/push.js";
import { holder } from "../listings/squeeze.js";
import { arrival } from "../listings/sweep.js";
import { checkNormal, checkNumbers } from "./checks.js";
import { expect, grown, place, solidOf, solidsNear } from "./things.js";

// When A, moving by (dx, dy), would first go into B: { t, nx, ny, thing },
// or null. B may be an array or a level. If it starts inside, that is at once.
export function publicSweep(a, dx, dy, b) {
  const mover = solidOf(a, "a");
  checkNumbers("The move", { dx, dy });
  if (mover.kind === "Polygon" && !isConvex(mover.shape))
    throw new RangeError("a has a dent, so it cannot be swept. Cut it into convex Polygons.");
  if (!isConvex(mover.shape)) return null; // an empty rect
  const here = rounded(mover.shape);
  let first = null;
  for (const { shape, owner } of piecesOf(solidsNear(b, grown(mover, dx, dy), mover, "b"))) {
    const way = isSunk(here, rounded(shape)) && pushOut(mover.shape, shape);
    const touch = way
      ? { t: 0, nx: way.nx, ny: way.ny }
      : arrival(here, { x: dx, y: dy }, rounded(shape));
    if (goesFirst(touch, first)) first = { ...touch, thing: owner.thing };
  }
  return first && { t: first.t, nx: first.nx, ny: first.ny, thing: first.thing };
}

// The speed after a bounce off a wall with the normal (nx, ny).
export function publicReflect(dx, dy, nx, ny) {
  checkNormal(dx, dy, nx, ny);
  return reflect(dx, dy, nx, ny);
}

// The speed of something that slides along that wall.
export function publicSlide(dx, dy, nx, ny) {
  checkNormal(dx, dy, nx, ny);
  return slideAlong(dx, dy, nx, ny);
}

// Moves a Ball for one frame, and bounces it. It never sticks or
// passes through. Returns the things that it has hit.
export function publicBounce(ball, obstacles, named = 0) {
  const mover = expect(ball?.shape, "ball.shape", "Circle", "Rect");
  const { gravity } = checkNumbers("The move", { gravity: named.gravity ?? named });
  checkBall(ball);
  const reach = Math.hypot(ball.dx, ball.dy) + Math.abs(gravity) + 4;
  const pieces = piecesInReach(mover, reach, obstacles);
  const { dx, dy, restX, restY, bounciness } = ball;
  const flown = { shape: mover.shape, dx, dy, restX, restY, bounciness };
  const shapes = pieces.map(({ shape }) => shape);
  const struck = sweepFrame(flown, shapes, gravity);
  for (const name of ["dx", "dy", "restX", "restY", "squeezed"]) ball[name] = flown[name];
  place(mover);
  return ownersOf(pieces, struck);
}

export function checkBall({ dx, dy, bounciness = 1, mass = 1 }) {
  checkNumbers("ball", { dx, dy, bounciness, mass });
  if (bounciness < 0 || bounciness > 1)
    throw new RangeError(`ball.bounciness must be from 0 to 1, and is ${bounciness}.`);
  if (mass <= 0) throw new RangeError(`ball.mass must be above 0, and is ${mass}.`);
}

// The caller's things that these pieces belong to, each once.
export function ownersOf(pieces, some) {
  const owners = pieces.filter(({ shape }) => some.includes(shape)).map(({ owner }) => owner);
  return [...new Set(owners)].map(({ thing }) => thing);
}

// A ball that starts inside something may first be put up to 256 away.
export function piecesInReach(ball, reach, given) {
  const things = given?.next ? [...given] : given; // They may be needed twice.
  const within = (far) => piecesOf(solidsNear(things, grown(ball, far, far), ball, "obstacles"));
  const pieces = within(reach);
  const shapes = pieces.map(({ shape }) => shape);
  return holder(ball.shape, shapes) < 0 ? pieces : within(reach + 256);
}

// Convex shapes, each with its owner. A polygon with a dent is its edges.
export function piecesOf(solids) {
  return solids.flatMap((owner) => {
    if (isConvex(owner.shape)) return { shape: owner.shape, owner };
    return owner.kind === "Polygon" ? edgesOf(owner.shape).map((shape) => ({ shape, owner })) : [];
  });
}
