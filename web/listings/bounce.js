import { rounded } from "./mixed.js";
import { isConvex, isSunk, least, pushOut, TINY } from "./push.js";
import { arrival } from "./sweep.js";

// To three places, so that ten tenths make exactly 1.
export function tidy(value) {
  return Math.round(value * 1000) / 1000 + 0;
}

// Turns round the part along the normal, and keeps the rest.
export function mirror(x, y, nx, ny) {
  const into = x * nx + y * ny;
  // @turn.dx
  const dx = tidy(x - 2 * into * nx);
  // @turn.dy
  const dy = tidy(y - 2 * into * ny);
  return [dx, dy];
}

// Turning a ball that is already leaving would send it back in.
export function reflect(dx, dy, nx, ny) {
  const into = tidy(dx * nx + dy * ny);
  // @turn.inward
  if (!(into < 0)) return [dx, dy];
  return mirror(dx, dy, nx, ny);
}

// Drops the part that goes against the normal.
export function slideAlong(dx, dy, nx, ny) {
  const into = Math.min(0, dx * nx + dy * ny);
  return [tidy(dx - into * nx), tidy(dy - into * ny)];
}

// A ball is { shape, dx, dy }. It moves in whole pixels, and the
// rest is kept for the next frame.
export function addSpeed(ball) {
  ball.restX = tidy((ball.restX ?? 0) + ball.dx);
  ball.restY = tidy((ball.restY ?? 0) + ball.dy);
}

export function goOn(ball, move) {
  ball.shape.x += move.x;
  ball.shape.y += move.y;
  ball.restX = tidy(ball.restX - move.x);
  ball.restY = tidy(ball.restY - move.y);
}

export function moveBlindly(ball) {
  addSpeed(ball);
  goOn(ball, { x: Math.trunc(ball.restX), y: Math.trunc(ball.restY) });
}

// If one frame does not get the ball out, the next flips it back in.
export function justFlip(ball, obstacles) {
  moveBlindly(ball);
  // @flip.any
  if (!obstacles.some((one) => pushOut(ball.shape, one))) return;
  // @flip.which
  for (let which = 0; which < obstacles.length; which++) {
    const way = pushOut(ball.shape, obstacles[which]);
    if (way) [ball.dx, ball.dy] = mirror(ball.dx, ball.dy, way.nx, way.ny);
  }
}

// It looks only at where the ball lands, so a fast one can jump a wall.
export function pushThenReflect(ball, obstacles) {
  moveBlindly(ball);
  // @late.any
  if (!obstacles.some((one) => pushOut(ball.shape, one))) return;
  // @late.which
  for (let which = 0; which < obstacles.length; which++) {
    const way = pushOut(ball.shape, obstacles[which]);
    if (!way) continue;
    ball.shape.x += way.x;
    ball.shape.y += way.y;
    [ball.dx, ball.dy] = reflect(ball.dx, ball.dy, way.nx, way.ny);
  }
}

// The first obstacle that the ball would be sunk in after a move, or -1.
export function holder({ shape }, obstacles, x = 0, y = 0) {
  const there = rounded({ ...shape, x: shape.x + x, y: shape.y + y });
  return obstacles.findIndex((one) => isSunk(there, rounded(one)) && isConvex(one));
}

// If each push only leads into another obstacle, as between a paddle
// and a wall, it takes the nearest free place in one of eight ways.
export function getOut(ball, obstacles) {
  const { x, y } = ball.shape;
  for (let pushes = 0; pushes < 5; pushes++) {
    const which = holder(ball, obstacles);
    const way = which >= 0 && pushOut(ball.shape, obstacles[which]);
    if (!way) return;
    ball.shape.x += way.x;
    ball.shape.y += way.y;
  }
  Object.assign(ball.shape, { x, y });
  const acrosses = [0, -1, 1, 0, -1, 1, -1, 1];
  const downs = [-1, 0, 0, 1, -1, -1, 1, 1];
  for (let far = 1; far <= 256; far++) {
    const isFree = (across, i) => holder(ball, obstacles, across * far, downs[i] * far) < 0;
    const i = acrosses.findIndex(isFree);
    if (i < 0) continue;
    Object.assign(ball.shape, { x: x + acrosses[i] * far, y: y + downs[i] * far });
    return;
  }
}

// A paddle can move into a ball. That is an impact at time 0.
export function setFree(ball, obstacles) {
  // @free.which
  const which = holder(ball, obstacles);
  const { nx, ny } = pushOut(ball.shape, obstacles[which]);
  getOut(ball, obstacles);
  [ball.dx, ball.dy] = reflect(ball.dx, ball.dy, nx, ny);
  return which;
}

// All that the move meets first, each with its place in the list.
// A face goes before a corner, so that a seam is as flat as a wall.
export function firstMet(ball, move, obstacles) {
  const here = rounded(ball.shape);
  const met = obstacles.flatMap((obstacle, index) => {
    const touch = arrival(here, move, rounded(obstacle));
    return touch && isConvex(obstacle) ? [{ ...touch, index }] : [];
  });
  const soonest = Math.min(...met.map(({ t }) => t));
  const first = met.filter(({ t }) => t < soonest + TINY);
  return first.sort((a, b) => Number(!!a.onPoint) - Number(!!b.onPoint));
}

// The nearest free whole move to the contact. If none is, it backs off.
export function stopAt(ball, move, t, obstacles) {
  const longest = Math.max(Math.abs(move.x), Math.abs(move.y));
  const ends = [Math.floor, Math.ceil];
  for (let back = 0; back < t * longest; back++) {
    const [x, y] = [move.x, move.y].map((whole) => tidy(whole * (t - back / longest)));
    const stops = ends.flatMap((toY) => ends.map((toX) => ({ x: toX(x), y: toY(y) })));
    const free = stops.filter((stop) => holder(ball, obstacles, stop.x, stop.y) < 0);
    if (free.length > 0) return least(free, (stop) => Math.hypot(stop.x - x, stop.y - y));
  }
  return { x: 0, y: 0 };
}

// The whole pixels still to go. Beside a slope they are rounded away
// from it, if rounding towards zero would lead back in.
export function nextMove({ restX, restY }, { nx, ny }) {
  const [x, y] = [Math.trunc(restX), Math.trunc(restY)];
  if (x * nx + y * ny >= -TINY) return { x, y };
  const away = (rest, way) => (way > 0 ? Math.ceil(rest) : Math.floor(rest));
  return { x: away(restX, nx), y: away(restY, ny) };
}

// Follows the ball's whole path, from one impact to the next. What
// is left of the move turns too. Held from both sides, it slides.
// Returns the obstacles that it has met.
export function sweepFrame(ball, obstacles) {
  const struck = new Set();
  const result = () => obstacles.filter((_, i) => struck.has(i));
  // @fly.inside
  if (holder(ball, obstacles) >= 0) {
    struck.add(setFree(ball, obstacles));
    if (holder(ball, obstacles) >= 0) return result();
  }
  addSpeed(ball);
  let [last, inOnePlace] = [{ nx: 0, ny: 0 }, 0];
  for (let impacts = 0; impacts < 1024 && inOnePlace < 24; impacts++) {
    const move = nextMove(ball, last);
    const met = firstMet(ball, move, obstacles);
    // @fly.meets
    if (!(met.length > 0)) {
      goOn(ball, move);
      break;
    }
    last = met[0];
    // @fly.which
    const which = last.index;
    struck.add(which);
    for (const { index } of met.slice(1)) struck.add(index);
    const stop = stopAt(ball, move, last.t, obstacles);
    goOn(ball, stop);
    [ball.dx, ball.dy] = reflect(ball.dx, ball.dy, last.nx, last.ny);
    inOnePlace = stop.x || stop.y ? 0 : inOnePlace + 1;
    const turn = inOnePlace > 12 ? slideAlong : reflect;
    [ball.restX, ball.restY] = turn(ball.restX, ball.restY, last.nx, last.ny);
  }
  [ball.restX, ball.restY] = [tidy(ball.restX % 1), tidy(ball.restY % 1)];
  return result();
}
