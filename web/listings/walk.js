import { anyBitShared } from "./pixel.js";
import { rectsHit } from "./rect.js";

export function shifted(sprite, dx, dy) {
  return { ...sprite, x: sprite.x + dx, y: sprite.y + dy };
}

// Boxes first, then pixels. An obstacle that the figure is in
// now does not block it, or it could never walk out.
// To notice only after a move, give null as now.
export function blocked(now, ahead, room) {
  const near = [...room.keys()].filter((i) => rectsHit(ahead, room[i]));
  // @room.near
  if (!(near.length > 0)) return false;
  let inTheWay = 0;
  // @room.i
  for (const i of near) {
    // @room.pixels
    const hits = anyBitShared(ahead, room[i]);
    if (hits && !(now && anyBitShared(now, room[i]))) inTheWay++;
  }
  // @room.blocked
  return inTheWay > 0;
}

// The figure one pixel on, or null if it cannot go there.
export function tryPixel(figure, dx, dy, room) {
  if (dx === 0 && dy === 0) return null;
  const ahead = shifted(figure, dx, dy);
  return blocked(figure, ahead, room) ? null : ahead;
}

// One pixel at a time, so nothing is jumped. The axis with the
// larger share left goes first. If it is blocked, the other goes.
export function slide(start, dx, dy, room) {
  const goal = shifted(start, dx, dy);
  let figure = start;
  // @slide.taken
  for (let taken = 0; taken < Math.abs(dx) + Math.abs(dy); taken++) {
    const [xLeft, yLeft] = [goal.x - figure.x, goal.y - figure.y];
    const across = tryPixel(figure, Math.sign(xLeft), 0, room);
    const down = tryPixel(figure, 0, Math.sign(yLeft), room);
    const xFirst = Math.abs(xLeft * dy) >= Math.abs(yLeft * dx);
    const moved = xFirst ? across || down : down || across;
    // @slide.moved
    if (!moved) break;
    figure = moved;
  }
  return figure;
}
