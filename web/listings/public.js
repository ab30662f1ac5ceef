import { reflect, slideAlong, sweepFrame } from "./bounce.js";
import { circlesHit } from "./circle.js";
import { segmentsHit } from "./line.js";
import { circleHitsRect, circleHitsSegment, rounded, roundedHit } from "./mixed.js";
import { isConvex, isSunk, pushOut } from "./push.js";
import { rectsHit } from "./rect.js";
import { arrival } from "./sweep.js";
import { liftFrame, tileFrame } from "./tiles.js";

// Shapes are plain objects, so any of your own with the same fields
// will do. These make them, with or without new.
export function publicPoint(x, y) {
  return expect({ x, y }, "Point");
}

export function publicRect(x, y, w, h) {
  return expect({ x, y, w, h }, "Rect");
}

// r is the radius. p5's circle() takes twice that.
export function publicCircle(x, y, r) {
  return expect({ x, y, r }, "Circle");
}

export function publicSegment(x1, y1, x2, y2) {
  return expect({ x1, y1, x2, y2 }, "Segment");
}

// All that is within r of a segment.
export function publicCapsule(x1, y1, x2, y2, r) {
  return expect({ x1, y1, x2, y2, r }, "Capsule");
}

// Its corners in order, as in Polygon([[0, 0], [9, 0], [0, 9]]).
export function publicPolygon(corners) {
  const pointOf = (one) => (Array.isArray(one) ? { x: one[0], y: one[1] } : one);
  return expect({ corners: Array.isArray(corners) ? corners.map(pointOf) : [] }, "Polygon");
}

// A circle or a rect, and its speed.
export function publicBall(shape, dx, dy) {
  return { shape, dx, dy };
}

export function publicBody(box, dx = 0, dy = 0) {
  const blocked = { left: false, right: false, up: false, down: false };
  return { box, dx, dy, blocked, grounded: false };
}

// Each row is a string. # is solid, and = is solid only from above.
// The walls are solid rects off the grid, such as lifts.
export function publicLevel(rows, size, walls = []) {
  return { rows, size, walls };
}

// Whether any two shapes hit. Two rects must share some area. For
// all other pairs, touching counts.
export function publicHit(a, b) {
  const kinds = `${kindOf(a, "a")} ${kindOf(b, "b")}`;
  if (kinds === "Rect Rect") return rectsHit(a, b);
  if (kinds === "Circle Rect") return circleHitsRect(a, b);
  return roundedHit(rounded(a), rounded(b));
}

// The shortest way for A to get out of B: { depth, nx, ny, x, y }.
// Null if they miss, or if either has a dent.
export function publicPush(a, b) {
  return pushOut(expect(a, "a"), expect(b, "b"));
}

// The side of the rect that a shape has hit: "top", "left", "right"
// or "bottom". Null if they miss.
export function publicSideHit(shape, rect) {
  const way = pushOut(expect(shape, "shape"), expect(rect, "rect", "Rect"));
  if (!way) return null;
  if (Math.abs(way.nx) > Math.abs(way.ny) + 1e-9) return way.nx < 0 ? "left" : "right";
  return way.ny < 0 ? "top" : "bottom";
}

// When A, moving by (dx, dy), would first go into B: { t, nx, ny },
// or null. If it starts inside, that is at once.
export function publicSweep(a, dx, dy, b) {
  checkNumbers("The move", { dx, dy });
  if (![undented(a, "a"), undented(b, "b")].every(isConvex)) return null; // an empty rect
  const way = isSunk(rounded(a), rounded(b)) && pushOut(a, b);
  if (way) return { t: 0, nx: way.nx, ny: way.ny };
  return arrival(rounded(a), { x: dx, y: dy }, rounded(b));
}

export function publicRectsHit(a, b) {
  return rectsHit(expect(a, "a", "Rect"), expect(b, "b", "Rect"));
}

export function publicCirclesHit(a, b) {
  return circlesHit(expect(a, "a", "Circle"), expect(b, "b", "Circle"));
}

export function publicSegmentsHit(a, b) {
  return segmentsHit(expect(a, "a", "Segment"), expect(b, "b", "Segment"));
}

export function publicCircleHitsRect(circle, rect) {
  return circleHitsRect(expect(circle, "circle", "Circle"), expect(rect, "rect", "Rect"));
}

export function publicCircleHitsSegment(circle, segment) {
  expect(circle, "circle", "Circle");
  return circleHitsSegment(circle, expect(segment, "segment", "Segment"));
}

// The edge counts.
export function publicPointIn(point, shape) {
  return publicHit(expect(point, "point", "Point"), shape);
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
// passes through. Returns the obstacles that it has hit.
export function publicBounce(ball, obstacles) {
  expect(ball?.shape, "ball.shape", "Circle", "Rect");
  checkNumbers("ball", { dx: ball.dx, dy: ball.dy });
  if (!Array.isArray(obstacles)) throw new TypeError("obstacles must be an array of shapes.");
  return sweepFrame(
    ball,
    obstacles.map((one, i) => undented(one, `obstacles[${i}]`)),
  );
}

// Moves a Body for one frame: gravity, then x, then y. Afterwards
// body.grounded and body.blocked tell what it has met.
export function publicMoveOnTiles(body, level, gravity = 0) {
  checkLevel(body, level);
  checkNumbers("The move", { dx: body.dx, dy: body.dy, gravity });
  tileFrame(body, gravity, level);
}

// Moves one of the level's walls, which pushes or carries the body.
// Returns true if the body is squeezed. Then the lift has stopped.
export function publicMoveLift(lift, dx, dy, body, level) {
  checkLevel(body, level);
  checkNumbers("The move", { dx, dy });
  expect(lift, "lift", "Rect");
  const squeezes = (x, y) => (x !== 0 || y !== 0) && liftFrame(lift, { x, y }, body.box, level);
  return squeezes(dx, 0) || squeezes(0, dy);
}

export function checkNumbers(owner, numbers, names = Object.keys(numbers)) {
  for (const name of names) {
    const value = numbers?.[name];
    const shown = typeof value === "string" ? `"${value}"` : value;
    if (!Number.isFinite(value))
      throw new TypeError(`${owner}: ${name} must be a number, not ${shown}.`);
    if (["w", "h", "r"].includes(name) && value < 0)
      throw new RangeError(`${owner}: ${name} cannot be negative, and is ${value}.`);
  }
}

export function checkNormal(dx, dy, nx, ny) {
  checkNumbers("The speed or the normal", { dx, dy, nx, ny });
  if (Math.abs(Math.hypot(nx, ny) - 1) > 0.01)
    throw new RangeError(`The normal (${nx}, ${ny}) must be 1 long.`);
}

// Its fields tell which kind of shape it is.
export function kindOf(shape, name) {
  if (typeof shape !== "object" || shape === null || Array.isArray(shape))
    throw new TypeError(
      `${name} must be a shape, such as { x, y, w, h }, not ${JSON.stringify(shape)}.`,
    );
  const has = (fields) => {
    checkNumbers(name, shape, fields.split(" "));
    return true;
  };
  if ("corners" in shape) {
    if (!(shape.corners?.length > 0)) throw new TypeError(`${name} needs an array of corners.`);
    for (const corner of shape.corners) checkNumbers(`A corner of ${name}`, corner, ["x", "y"]);
    return "Polygon";
  }
  if ("x1" in shape) return has("x1 y1 x2 y2") && "r" in shape && has("r") ? "Capsule" : "Segment";
  if (("w" in shape || "h" in shape) && has("x y w h")) {
    if ("r" in shape) throw new TypeError(`${name} has both w and r. Is it a rect or a circle?`);
    return "Rect";
  }
  if ("r" in shape && has("x y r")) return "Circle";
  const other = ["width", "radius", "d", "diameter", "size"].find((field) => field in shape);
  if (other) throw new TypeError(`${name} has ${other}, but a rect needs w and h, and a circle r.`);
  return has("x y") && "Point";
}

export function expect(shape, name, ...kinds) {
  const kind = kindOf(shape, name);
  if (kinds.length === 0 || kinds.includes(kind)) return shape;
  throw new TypeError(`${name} must be a ${kinds.join(" or a ")}, not a ${kind}.`);
}

export function undented(shape, name) {
  if (kindOf(shape, name) !== "Polygon" || isConvex(shape)) return shape;
  throw new RangeError(`${name} has a dent. Cut it into convex Polygons, or use Segments.`);
}

export function checkLevel(body, level) {
  expect(body?.box, "body.box", "Rect");
  if (!Array.isArray(level?.rows) || level.rows.some((row) => typeof row !== "string"))
    throw new TypeError('level.rows must be an array of strings, such as ["..", "##"].');
  if (!(level.size > 0)) throw new RangeError(`level.size must be above 0, and is ${level.size}.`);
  for (const wall of level.walls ?? []) expect(wall, "A wall", "Rect");
}
