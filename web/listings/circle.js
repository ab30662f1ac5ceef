import { boxesTouch } from "./rect.js";

// A circle is { x, y, r }. Two meet when their centres are
// no farther apart than the two radii together. Squaring
// spares the square root.
export function circlesHit(a, b) {
  // @circle.dx
  const dx = b.x - a.x;
  // @circle.dy
  const dy = b.y - a.y;
  // @circle.squared
  const squared = dx * dx + dy * dy;
  // @circle.reach
  const reach = a.r + b.r;
  // @circle.touch
  return squared <= reach * reach;
}

export function circleBox({ x, y, r }) {
  return { left: x - r, top: y - r, right: x + r, bottom: y + r };
}

// If the boxes around them are apart, the circles are too.
export function boxesThenCircles(a, b) {
  const [aBox, bBox] = [circleBox(a), circleBox(b)];
  // @staged.boxes
  if (!boxesTouch(aBox, bBox)) return false;
  return circlesHit(a, b);
}
