import { clamp, rounded } from "./mixed.js";
import { isConvex, least, pushOut, TINY } from "./push.js";
import { holder, nearestFreePlace } from "./squeeze.js";
import { arrival } from "./sweep.js";

// To three places, so that ten tenths make exactly 1.
export function tidy(value) {
  return Math.round(value * 1000) / 1000 + 0;
}

// Turns round the part along the normal, and keeps the rest. All of
// that part comes back at a bounciness of 1, and none of it at 0.
export function mirror(x, y, nx, ny, bounciness = 1) {
  const into = x * nx + y * ny;
  // @turn.dx
  const dx = tidy(x - (1 + bounciness) * into * nx);
  // @turn.dy
  const dy = tidy(y - (1 + bounciness) * into * ny);
  return [dx, dy];
}

// Turning a ball that is already leaving would send it back in.
export function reflect(dx, dy, nx, ny, bounciness = 1) {
  const into = tidy(dx * nx + dy * ny);
  // @turn.inward
  if (!(into < 0)) return [dx, dy];
  return mirror(dx, dy, nx, ny, bounciness);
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
    if (way) [ball.dx, ball.dy] = mirror(ball.dx, ball.dy, way.nx, way.ny, ball.bounciness);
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
    [ball.dx, ball.dy] = reflect(ball.dx, ball.dy, way.nx, way.ny, ball.bounciness);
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
  [ball.dx, ball.dy] = reflect(ball.dx, ball.dy, nx, ny, ball.bounciness);
  return which;
}

// At one moment a face goes before a corner, so that a seam is as flat
// as a wall.
export function goesFirst(touch, first) {
  if (!touch || !first) return Boolean(touch);
  if (Math.abs(touch.t - first.t) <= TINY) return Boolean(first.onPoint && !touch.onPoint);
  return touch.t < first.t;
}

// A box's corner can land just on the joint of two slanted walls. To
// slide on, it needs their normal, and not that of its own side.
export function forSliding(touch) {
  return touch.onPoint ? { ...touch, ...touch.slant } : touch;
}

// The first obstacle in the way, or null. All that are met at that
// moment are added to those struck.
export function firstImpact(here, move, obstacles, struck) {
  const times = new Map();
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

// What is left of the move turns too. It slides if the ball is held
// from both sides, or under gravity, where a jump would add height.
// A steered ball that a second wall would turn back is in a wedge.
export function stillToGo(ball, { nx, ny }, last, slides, wish) {
  const [x, y] = reflect(ball.restX, ball.restY, nx, ny, slides ? 0 : ball.bounciness);
  const turned = (last.nx * ny - last.ny * nx) ** 2 > 1e-9;
  return turned && wish && x * wish.x + y * wish.y < 0 ? [0, 0] : [x, y];
}

// Follows the ball's whole path, from one impact to the next.
export function fly(ball, obstacles, struck, falls, wish) {
  addSpeed(ball);
  let [last, inOnePlace] = [{ nx: 0, ny: 0 }, 0];
  for (let impacts = 0; impacts < 1024 && inOnePlace < 24; impacts++) {
    const move = nextMove(ball, last);
    const inTheWay = firstImpact(rounded(ball.shape), move, obstacles, struck);
    // @fly.meets
    if (!inTheWay) {
      goOn(ball, move);
      break;
    }
    const wall = ball.bounciness < 1 ? forSliding(inTheWay) : inTheWay;
    // @fly.which
    const which = wall.index;
    struck.add(which);
    const stop = stopAt(ball, move, wall.t, obstacles);
    goOn(ball, stop);
    [ball.dx, ball.dy] = reflect(ball.dx, ball.dy, wall.nx, wall.ny, ball.bounciness);
    inOnePlace = stop.x || stop.y ? 0 : inOnePlace + 1;
    [ball.restX, ball.restY] = stillToGo(ball, wall, last, falls || inOnePlace > 12, wish);
    last = wall;
  }
  [ball.restX, ball.restY] = [tidy(ball.restX % 1), tidy(ball.restY % 1)];
  return last;
}

export function underAPixel(rest) {
  return tidy(clamp(rest, -0.999, 0.999));
}

// A slow ball moves no pixel in most frames. So ask afresh whether it
// is pressing on something.
export function settle(ball, obstacles, struck, gravity) {
  const down = { x: 0, y: Math.sign(gravity) };
  if (struck.size > 0 || Math.abs(ball.dy) > 1 + Math.abs(gravity)) return null;
  const under = firstImpact(rounded(ball.shape), down, obstacles, new Set());
  if (!under || ball.dx * under.nx + ball.dy * under.ny >= 0) return null;
  struck.add(under.index);
  const rest = slideAlong(ball.restX, ball.restY, under.nx, under.ny);
  [ball.restX, ball.restY] = rest.map(underAPixel);
  return under;
}

// What a fall from y = 0 to here adds to the square of the speed.
export function gainedBy(ball, gravity) {
  return 2 * gravity * (ball.shape.y + (ball.restY ?? 0));
}

// To three places, and never up.
export function trimmed(speed) {
  return Math.trunc(tidy(speed * 1000)) / 1000 + 0;
}

// A bounce comes in the middle of a frame, so the speed is a little off.
// Its energy tells how fast the ball may really leave the wall. One that
// slides is forgiven the pixel by which rounding can lift it.
export function withinEnergy(ball, { nx, ny }, energy, gravity) {
  const { dx, dy, bounciness = 1 } = ball;
  const root = (square) => (square > TINY ? Math.sqrt(square) : 0);
  const square = energy + gainedBy(ball, gravity);
  const fastest = root(square + (1 - bounciness) * 3 * Math.abs(gravity));
  const along = clamp(dy * nx - dx * ny, -fastest, fastest);
  const most = bounciness * root(square - along * along);
  // @fall.away
  const away = trimmed(clamp(bounciness === 1 ? most : dx * nx + dy * ny, 0, most));
  [ball.dx, ball.dy] = [trimmed(away * nx - along * ny), trimmed(away * ny + along * nx)];
  if (square < 0) ball.restY = underAPixel(ball.restY - square / (2 * gravity));
}

// Half of gravity before the move, and half after, follows a fall
// exactly.
export function fall(ball, obstacles, struck, half) {
  const energy = ball.dx * ball.dx + ball.dy * ball.dy - gainedBy(ball, 2 * half);
  // @fall.dy
  const dy = tidy(ball.dy + half);
  ball.dy = dy;
  const last = fly(ball, obstacles, struck, true);
  ball.dy = tidy(ball.dy + half);
  const wall = settle(ball, obstacles, struck, 2 * half) ?? last;
  if (wall.nx || wall.ny) withinEnergy(ball, wall, energy, 2 * half);
}

// Returns the obstacles that it has met.
export function sweepFrame(ball, obstacles, gravity = 0, wish = null) {
  const [struck, half] = [new Set(), trimmed(gravity / 2)];
  ball.squeezed = false;
  // @fly.inside
  if (insideAny(ball, obstacles)) struck.add(setFree(ball, obstacles));
  if (half && !ball.squeezed) fall(ball, obstacles, struck, half);
  else if (!ball.squeezed) fly(ball, obstacles, struck, false, wish);
  return obstacles.filter((_, i) => struck.has(i));
}

// In a wedge, whole pixels would make a player shiver from wall to wall.
// So a move is not made if it gains nothing, and the next would undo it.
export function wouldShiver(ball, gone, wish, obstacles) {
  const unit = Math.max(0.001, trimmed(Math.max(Math.abs(wish.x), Math.abs(wish.y)) / 3));
  const ahead = { x: Math.trunc(tidy(wish.x / unit)), y: Math.trunc(tidy(wish.y / unit)) };
  const met = firstImpact(rounded(ball.shape), ahead, obstacles, new Set());
  const wall = met && forSliding(met);
  const [x, y] = wall ? slideAlong(wish.x, wish.y, wall.nx, wall.ny) : [0, 0];
  return gone.x * wish.x + gone.y * wish.y <= 0 && gone.x * x + gone.y * y < 0;
}

// A player's speed is a wish, so it is kept. A slide has no bounciness.
export function slideFrame(ball, obstacles) {
  const [wish, start] = [{ x: ball.dx, y: ball.dy }, { ...ball.shape }];
  const free = !insideAny(ball, obstacles);
  ball.bounciness = 0;
  const struck = sweepFrame(ball, obstacles, 0, wish);
  [ball.dx, ball.dy] = [wish.x, wish.y];
  const gone = { x: ball.shape.x - start.x, y: ball.shape.y - start.y };
  if (free && struck.length > 0 && wouldShiver(ball, gone, wish, obstacles))
    [ball.shape.x, ball.shape.y, ball.restX, ball.restY] = [start.x, start.y, 0, 0];
}
