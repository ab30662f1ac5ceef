import { tidy } from "./bounce.js";
import { clamp } from "./mixed.js";
import { pushOut, rectsOverlap, TINY } from "./push.js";

// Dividing must round down. Math.trunc rounds towards zero, and
// that would put -1 in column 0.
export function cellsUnder(box, size) {
  // @cells.left
  const left = Math.floor(box.x / size);
  // @cells.top
  const top = Math.floor(box.y / size);
  const right = Math.ceil((box.x + box.w) / size) - 1;
  const bottom = Math.ceil((box.y + box.h) / size) - 1;
  return { left, top, right, bottom };
}

// The cells of the map that are under an area, each with its kind.
export function cellsIn(area, { rows, size }) {
  const { left, top, right, bottom } = cellsUnder(area, size);
  const cells = [];
  for (let y = Math.max(0, top); y <= bottom && y < rows.length; y++) {
    for (let x = Math.max(0, left); x <= right && x < rows[y].length; x++)
      cells.push({ x: x * size, y: y * size, w: size, h: size, kind: rows[y][x] });
  }
  return cells;
}

// Only a box's lower corner can meet a slope's face. Along one axis it
// keeps its place on the other, where the slope is just so wide, or high.
export function slopeAsRect({ x, y, w, h }, rising, box, way) {
  if (way.x) {
    const part = clamp(box.y + box.h - y, 0, w);
    return { x: rising ? x + w - part : x, y, w: part, h };
  }
  const part = clamp(rising ? box.x + box.w - x : x + w - box.x, 0, h);
  return { x, y: y + h - part, w, h: part };
}

// A level is { rows, size, walls }, and each row is a string. 1 or #
// is solid, and 2 or = is solid only from above. 3 rises to the right,
// and 4 falls. The walls are solid rects off the grid, such as lifts.
export function wallsNear(area, level, way) {
  const { walls = [], solid = "1#", oneWay: ledges = "2=", slopes = "34" } = level;
  const tiles = cellsIn(area, level).flatMap(({ kind, ...cell }) => {
    if (slopes.includes(kind)) return slopeAsRect(cell, kind === slopes[0], area, way);
    if (ledges.includes(kind)) return way.y > 0 ? { ...cell, oneWay: true } : [];
    return solid.includes(kind) ? cell : [];
  });
  return [...tiles, ...walls];
}

// All that a box passes over, along one axis.
export function swept(box, move) {
  const [x, y] = [box.x + Math.min(move.x, 0), box.y + Math.min(move.y, 0)];
  return { x, y, w: box.w + Math.abs(move.x), h: box.h + Math.abs(move.y) };
}

// How much of a move along one axis is left, with this wall there.
export function shortened(box, move, wall) {
  if (!rectsOverlap(swept(box, move), wall) || rectsOverlap(box, wall)) return move;
  if (move.x > 0) return { x: wall.x - (box.x + box.w), y: 0 };
  if (move.x < 0) return { x: wall.x + wall.w - box.x, y: 0 };
  if (move.y > 0) return { x: 0, y: wall.y - (box.y + box.h) };
  return { x: 0, y: wall.y + wall.h - box.y };
}

// The part of a move along one axis that nothing stops.
export function freePart(box, move, level) {
  const walls = wallsNear(swept(box, move), level, move);
  return walls.reduce((left, wall) => shortened(box, left, wall), move);
}

// It is tidied, so that 0.1 and 0.2 make 0.3.
export function shift(box, x, y) {
  box.x = Math.round((box.x + x) * 1e9) / 1e9 + 0;
  box.y = Math.round((box.y + y) * 1e9) / 1e9 + 0;
}

// A body is { box, dx, dy }. Only whole pixels are moved, and what
// is left over is kept.
export function wholePixels(body) {
  const { dx, dy, restX = 0, restY = 0 } = body;
  // @carry.x
  const x = Math.trunc(tidy(restX + dx));
  // @carry.y
  const y = Math.trunc(tidy(restY + dy));
  body.restX = tidy(restX + dx - x);
  body.restY = tidy(restY + dy - y);
  return { x, y };
}

// As x = Math.floor(x + dx) does. The fraction is lost, and what
// is left is rounded down.
export function droppingFractions(body) {
  // @drop.x
  const x = Math.floor(body.dx);
  // @drop.y
  const y = Math.floor(body.dy);
  return { x, y };
}

// Something stops it going this way, so that axis loses its speed.
export function stop(body, x, y) {
  const side = x < 0 ? "left" : x > 0 ? "right" : y < 0 ? "up" : "down";
  body.blocked = { ...body.blocked, [side]: true };
  if (x !== 0) body.dx = body.restX = 0;
  if (y !== 0) body.dy = body.restY = 0;
}

export function isFree(box, x, y, level) {
  const part = freePart(box, { x, y }, level);
  return Math.abs(part.x - x) + Math.abs(part.y - y) <= TINY;
}

export function hasSlope(area, level, kinds) {
  return kinds.length > 0 && cellsIn(area, level).some(({ kind }) => kinds.includes(kind));
}

// Only a slope that faces it can be climbed. A slope's back is a wall.
export function mustClimb(box, way, level) {
  const [rising, falling] = level.slopes ?? "34";
  const facing = hasSlope({ ...box, x: box.x + way }, level, [way > 0 ? rising : falling]);
  const blocked = facing && !isFree(box, way, 0, level);
  return blocked && isFree(box, 0, -1, level) && isFree({ ...box, y: box.y - 1 }, way, 0, level);
}

// A slope is a pixel up or down for each pixel along. Gravity alone is
// too slow to follow it down, so a box that is `held` is put back.
export function overSlopes(box, dx, level, held) {
  const way = Math.sign(dx);
  // @slope.pixel
  for (let pixel = 0; pixel < Math.abs(dx); pixel++) {
    const walking = held && freePart(box, { x: 0, y: 1 }, level).y <= TINY;
    const climbs = mustClimb(box, way, level);
    // @slope.climbs
    if (climbs) shift(box, 0, -1);
    const room = freePart(box, { x: way, y: 0 }, level).x;
    shift(box, room, 0);
    const gap = freePart(box, { x: 0, y: 2 }, level).y;
    const dropped = (walking || climbs) && gap > TINY && gap <= 1 + TINY;
    // @slope.holds
    if (dropped) shift(box, 0, gap);
    if (Math.abs(room - way) > TINY) return pixel * way + room;
  }
  return dx;
}

// With one axis at a time, what stops the box can only be ahead of
// it. So there is no guessing which side it hit.
export function xThenY(body, move, level, held = false) {
  let across = move.x;
  if (hasSlope(swept(body.box, { x: move.x, y: 1 }), level, level.slopes ?? "34")) {
    across = overSlopes(body.box, move.x, level, held);
  } else {
    across = freePart(body.box, { x: move.x, y: 0 }, level).x;
    shift(body.box, across, 0);
  }
  // @axis.x
  if (!(across === move.x)) stop(body, move.x, 0);

  const down = freePart(body.box, { x: 0, y: move.y }, level).y;
  shift(body.box, 0, down);
  // @axis.y
  if (!(down === move.y)) stop(body, 0, move.y);
}

// Each tile is taken alone. So the shortest way out may be through
// a side that is really a seam, hidden by the next tile.
export function bothWays(body, move, level) {
  const [box, feet] = [body.box, body.box.y + body.box.h];
  shift(box, move.x, move.y);
  for (const tile of wallsNear(box, level, { x: 0, y: move.y })) {
    if (!rectsOverlap(box, tile) || (tile.oneWay && feet > tile.y)) continue;
    const way = tile.oneWay ? { x: 0, y: tile.y - (box.y + box.h) } : pushOut(box, tile);
    shift(box, way.x, way.y);
    // @both.sideways
    if (way.x !== 0) stop(body, -way.x, 0);
    else stop(body, 0, -way.y);
  }
}

// The shortest move along one axis that frees a box. It always goes
// on along the way that is shortest so far.
export function wayOutOfWalls(box, level) {
  const lengths = [0, 0, 0, 0];
  for (;;) {
    const i = lengths.indexOf(Math.min(...lengths));
    const move = { x: [0, -1, 1, 0][i] * lengths[i], y: [-1, 0, 0, 1][i] * lengths[i] };
    const a = { x: box.x + move.x, y: box.y + move.y, w: box.w, h: box.h };
    const depths = wallsNear(a, level, { x: [0, -1, 1, 0][i], y: 0 })
      .filter((b) => rectsOverlap(a, b))
      .map((b) => [a.y + a.h - b.y, a.x + a.w - b.x, b.x + b.w - a.x, b.y + b.h - a.y][i]);
    if (depths.length === 0) return move;
    lengths[i] += Math.max(...depths);
  }
}

// A box placed in a wall must come out first, or nothing stops it.
export function setClear(box, level) {
  const wayOut = wayOutOfWalls(box, level);
  const depth = Math.abs(wayOut.x) + Math.abs(wayOut.y);
  // @start.clear
  if (depth === 0) return;
  shift(box, wayOut.x, wayOut.y);
}

// Standing still, it moves no pixel in most frames. So ask afresh.
export function onGround(box, level) {
  const room = freePart(box, { x: 0, y: 1 }, level).y;
  // @ground.probe
  return room <= TINY;
}

export function beginFrame(body, gravity, level) {
  setClear(body.box, level);
  body.blocked = { left: false, right: false, up: false, down: false };
  body.dy = tidy(body.dy + gravity);
}

// @leads
export function tileFrame(body, gravity, level) {
  beginFrame(body, gravity, level);
  xThenY(body, wholePixels(body), level, gravity > 0 && body.dy >= 0);
  body.grounded = onGround(body.box, level);
}

// The lift moves along one axis, and takes the box with it. Returns
// whether the box is squeezed. Then neither has moved.
export function liftFrame(lift, move, box, level) {
  const others = { ...level, walls: level.walls?.filter((wall) => wall !== lift) };
  // @lift.pushes
  if (rectsOverlap(swept(lift, move), box)) {
    const gap = shortened(lift, move, box);
    const shove = { x: move.x - gap.x, y: move.y - gap.y };
    const room = freePart(box, shove, others);
    const fits = room.x === shove.x && room.y === shove.y;
    // @lift.room
    if (!fits) return true;
    shift(box, shove.x, shove.y);
  } else {
    // @lift.carries
    const riding = rectsOverlap({ ...box, y: box.y + 2 * TINY }, lift);
    const ride = riding ? freePart(box, move, others) : { x: 0, y: 0 };
    shift(box, ride.x, ride.y);
  }
  shift(lift, move.x, move.y);
  return false;
}
