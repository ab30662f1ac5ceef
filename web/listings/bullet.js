import { pathMeets } from "./path.js";

// A bullet is { x, y, dx, dy, frames }, and a target { shape, dx, dy }.
// Taking the target's speed from the bullet's lets the target stand still.
export function position(bullet, target, frame) {
  const x = bullet.x + (bullet.dx - target.dx) * frame;
  const y = bullet.y + (bullet.dy - target.dy) * frame;
  return { x, y };
}

// Sees only where the bullet is, not where it has been.
// Returns the first frame in which it hits, or -1.
export function testPositions(bullet, target) {
  // @sampled.frame
  for (let frame = 0; frame <= bullet.frames; frame++) {
    const { x, y } = position(bullet, target, frame);
    const here = { x1: x, y1: y, x2: x, y2: y };
    // @sampled.in
    if (pathMeets(here, target.shape)) return frame;
  }
  return -1;
}

// Tests the whole path from each frame to the next.
// Returns the first frame whose path hits, or -1.
export function testPaths(bullet, target) {
  // @swept.frame
  for (let frame = 0; frame < Math.max(1, bullet.frames); frame++) {
    const start = position(bullet, target, frame);
    const end = position(bullet, target, Math.min(frame + 1, bullet.frames));
    const path = { x1: start.x, y1: start.y, x2: end.x, y2: end.y };
    // @swept.meets
    if (pathMeets(path, target.shape)) return frame;
  }
  return -1;
}
