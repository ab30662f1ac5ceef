import { checkNumbers } from "./checks.js";
import { expect } from "./things.js";

// Shapes are plain objects, so any of your own with the same fields
// will do. These make them, with or without new.
export function PublicPoint(x, y) {
  return checked({ x, y }, "Point");
}

// Give it an angle to turn it about its centre, in degrees clockwise.
export function PublicRect(x, y, w, h) {
  return checked({ x, y, w, h }, "Rect");
}

// r is the radius. p5's circle() takes twice that.
export function PublicCircle(x, y, r) {
  return checked({ x, y, r }, "Circle");
}

export function PublicSegment(x1, y1, x2, y2) {
  return checked({ x1, y1, x2, y2 }, "Segment");
}

// All that is within r of a segment.
export function PublicCapsule(x1, y1, x2, y2, r) {
  return checked({ x1, y1, x2, y2, r }, "Capsule");
}

// Its corners in order, as in Polygon([[0, 0], [9, 0], [0, 9]]). They
// are turned about (0, 0) by the angle, and then moved by x and y.
export function PublicPolygon(corners, x = 0, y = 0, angle = 0) {
  const pointOf = (one) => (Array.isArray(one) ? { x: one[0], y: one[1] } : one);
  const points = Array.isArray(corners) ? corners.map(pointOf) : [];
  const where = typeof x === "object" ? x : { x, y, angle };
  return checked({ corners: points, x: 0, y: 0, angle: 0, ...where, placed: true }, "Polygon");
}

// The solid pixels of a p5 image or an ImageData: those that are at
// least half opaque. Give it to a thing, as its mask.
export function PublicMask(image) {
  image?.loadPixels?.();
  const [data, w, h] = [image?.pixels ?? image?.data, image?.width, image?.height];
  if (!(data?.length >= 4 * w * h && w * h > 0))
    throw new TypeError("Mask needs an ImageData, or a p5 image that has been loaded.");
  const density = Math.round(Math.sqrt(data.length / (4 * w * h)));
  const solid = (x, y) => Number(data[4 * density * (y * density * w + x) + 3] >= 128);
  const rowAt = (y) => Array.from({ length: w }, (_, x) => solid(x, y));
  return { w, h, rows: Array.from({ length: h }, (_, y) => rowAt(y)) };
}

// A circle or a rect, and its speed. The last argument may give its
// bounciness, from 0 to 1, and its mass.
export function PublicBall(shape, dx, dy, { bounciness = 1, mass = 1 } = {}) {
  return { shape, dx, dy, bounciness, mass };
}

export function PublicBody(box, dx = 0, dy = 0) {
  const blocked = { left: false, right: false, up: false, down: false };
  return { box, dx, dy, blocked, grounded: false };
}

export function checked(shape, name) {
  if (shape.corners) expect(shape, name);
  else checkNumbers(name, shape);
  return shape;
}
