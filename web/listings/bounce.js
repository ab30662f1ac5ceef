import { rounded } from "./mixed.js";
import { isConvex, least, pushOut, TINY } from "./push.js";
import { holder, nearestFreePlace } from "./squeeze.js";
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

export function insideAny(ball, obstacles) {
  return holder(ball.shape, obstacles) >= 0;
}

// A paddle can move into a ball. It goes to the nearest free place
// that is not beyond a wall, and that is an impact at time 0.
export function setFree(ball, obstacles) {
  // @free.which
  const which = holder(ball.shape, obstacles);
  const push = pushOut(ball.shape, obstacles[which]);
  const way = nearestFreePlace(ball.shape, obstacles, push);
  ball.squeezed = !way;
  if (way) {
    ball.shape.x += way.x;
    ball.shape.y += way.y;
  }
  const { nx, ny } = way ?? push;
  [ball.dx, ball.dy] = reflect(ball.dx, ball.dy, nx, ny);
  return which;
}

// At one moment a face goes before a corner, so that a seam is as flat
// as a wall.
export function goesFirst(touch, first) {
  if (!touch || !first) return Boolean(touch);
  if (Math.abs(touch.t - first.t) <= TINY) return Boolean(first.onPoint && !touch.onPoint);
  return touch.t < first.t;
}

// The first obstacle in the way, or null. All that are met at that
// moment are added to those struck.
export function firstImpact(ball, move, obstacles, struck) {
  const [here, times] = [rounded(ball.shape), new Map()];
  let first = null;
  // @fly.i
  for (let i = 0; i < obstacles.length; i++) {
    const met = arrival(here, move, rounded(obstacles[i]));
    const touch = met && isConvex(obstacles[i]) ? met : null;
    if (touch) times.set(i, touch.t);
    // @fly.sooner
    if (goesFirst(touch, first)) first = { ...touch, index: i };
  }
  for (const [i, t] of times) if (t <= first.t + TINY) struck.add(i);
  return first;
}

// The nearest free whole move to the contact. If none is, it backs off.
export function stopAt(ball, move, t, obstacles) {
  const longest = Math.max(Math.abs(move.x), Math.abs(move.y));
  const ends = [Math.floor, Math.ceil];
  for (let back = 0; back < t * longest; back++) {
    const [x, y] = [move.x, move.y].map((whole) => tidy(whole * (t - back / longest)));
    const stops = ends.flatMap((toY) => ends.map((toX) => ({ x: toX(x), y: toY(y) })));
    const free = stops.filter((stop) => holder(ball.shape, obstacles, stop) < 0);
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
  ball.squeezed = false;
  // @fly.inside
  if (insideAny(ball, obstacles)) {
    struck.add(setFree(ball, obstacles));
    if (ball.squeezed) return result();
  }
  addSpeed(ball);
  let [last, inOnePlace] = [{ nx: 0, ny: 0 }, 0];
  for (let impacts = 0; impacts < 1024 && inOnePlace < 24; impacts++) {
    const move = nextMove(ball, last);
    const inTheWay = firstImpact(ball, move, obstacles, struck);
    // @fly.meets
    if (!inTheWay) {
      goOn(ball, move);
      break;
    }
    last = inTheWay;
    // @fly.which
    const which = last.index;
    struck.add(which);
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
