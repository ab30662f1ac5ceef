import { gather, grown, solidOf } from "./things.js";

// By a level or a mask: what it held, and that as text.
export const GRID_TEXTS = new WeakMap();

export function levelList(level) {
  const { rows, size, solid = "1#", oneWay = "2=", slopes = [] } = level;
  const held = rows.join("\n");
  if (GRID_TEXTS.get(level)?.held !== held) {
    const plain = (kind) => (solid.includes(kind) ? 1 : oneWay.includes(kind) ? 2 : 0);
    const digit = (kind) => (slopes.includes(kind) ? 3 + slopes.indexOf(kind) : plain(kind));
    GRID_TEXTS.set(level, {
      held,
      text: rows.map((row) => [...row].map(digit).join("")).join("."),
    });
  }
  return ["level", size, GRID_TEXTS.get(level).text];
}

export function shapeList({ thing, kind, shape, left, top }, masks) {
  const mask = masks && thing.mask?.rows && thing.mask;
  if (mask && !GRID_TEXTS.has(mask))
    GRID_TEXTS.set(mask, { text: mask.rows.map((row) => row.join("")).join(".") });
  if (mask) return ["pixel", Math.floor(left), Math.floor(top), GRID_TEXTS.get(mask).text];
  if (kind === "Polygon") return ["outline", ...shape.corners.flatMap(({ x, y }) => [x, y])];
  if (kind === "Segment") return ["line", shape.x1, shape.y1, shape.x2, shape.y2];
  return [kind.toLowerCase(), ...Object.values(shape)];
}

export function gapBetween(a, b) {
  return Math.max(0, a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
}

export function listed(things, levels = []) {
  const found = [];
  gather(things, null, "things", found, levels);
  return found;
}

// A call on some shapes, among things. Of those it keeps the levels, the
// nearest thing, and up to 24 in all that are close to the box.
export function callAmong(own, box, things, masks) {
  const levels = [];
  const found = listed(things, levels).filter((one) => own.every((it) => it.source !== one.source));
  const gaps = found.map((one, i) => [gapBetween(box, one), i]).sort((a, b) => a[0] - b[0]);
  const kept = gaps.slice(0, 24).filter(([gap], place) => gap < 12 || place === 0);
  const near = kept.sort((a, b) => a[1] - b[1]).map(([, i]) => shapeList(found[i], masks));
  return {
    shapes: own.map((one) => shapeList(one, masks)),
    others: [...near, ...levels.map(levelList)],
    count: found.length,
    gap: gaps[0]?.[0] ?? 0,
  };
}

export function describeTouch(a, things, masks = true) {
  const one = solidOf(a, "a");
  return callAmong([one], one, things, masks);
}

export function middleOf({ left, top, right, bottom }) {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

export function describeRay(a, b, things) {
  const ends = [solidOf(a, "a"), solidOf(b, "b")];
  const [from, to] = ends.map(middleOf);
  const [left, right] = [Math.min(from.x, to.x), Math.max(from.x, to.x)];
  const box = { left, right, top: Math.min(from.y, to.y), bottom: Math.max(from.y, to.y) };
  return { ...callAmong(ends, box, things), ray: [from.x, from.y, to.x, to.y] };
}

export function describeMove(shape, dx, dy, things) {
  const one = solidOf(shape, "shape");
  return { ...callAmong([one], grown(one, dx, dy), things), move: [dx, dy] };
}

export function describeMover(mover, things, named = 0) {
  const { dx, dy, restX = 0, restY = 0, bounciness = 1 } = mover;
  const move = [dx, dy, restX, restY, named.gravity ?? named, bounciness];
  return { ...describeMove(mover, dx, dy, things), move };
}

export function describeBalls(balls) {
  return {
    others: [],
    shapes: [...balls].map((ball) => shapeList(solidOf(ball, "ball"))),
    move: [...balls].map(({ dx, dy, restX = 0, restY = 0, mass = 1, bounciness = 1 }) => [
      dx,
      dy,
      restX,
      restY,
      mass,
      bounciness,
    ]),
  };
}

// Of things in order from left to right, the nearest two that follow closely.
export function nearPair(things, others) {
  const order = [things, others ?? []]
    .flatMap((some, side) => listed(some).map((solid) => ({ ...solid, side })))
    .sort((a, b) => a.left - b.left);
  let [least, pair] = [1 / 0, undefined];
  order.forEach((a, i) => {
    for (const b of order.slice(i + 1, i + 4)) {
      if (gapBetween(a, b) >= least || a.thing === b.thing || (others && a.side === b.side))
        continue;
      [least, pair] = [gapBetween(a, b), a.side > b.side ? [b.thing, a.thing] : [a.thing, b.thing]];
    }
  });
  return pair;
}

// Of many things, a call keeps one pair: the first that hit, or else a near miss.
export function onePair(call, result, [things, others]) {
  const pair = result[0] ?? nearPair(things, call.name === "pairs" ? others : undefined);
  if (call.name === "pairs")
    return pair ? describeTouch(...pair) : { shapes: [], others: [], gap: 0 };
  const places = (pair ?? []).map((ball) => [...things].indexOf(ball));
  return {
    shapes: places.map((i) => call.shapes[i]),
    move: places.flatMap((i) => call.move[i]),
    gap: 0,
  };
}

export function answerInto(call, result, given) {
  const [{ name }, [mover]] = [call, given];
  if (Array.isArray(result)) call.found = result.length;
  call.hit = Boolean(call.found ?? result) !== (name === "canSee");
  if (name === "pairs" || name === "bounceBalls") Object.assign(call, onePair(call, result, given));
  if (name === "moveOnTiles") {
    const { left, right, up, down } = mover.blocked;
    call.hit = left || right || up || down;
    call.answer = [left, right, up, down, mover.grounded].map(Number);
  }
  if (name === "bounce") call.answer = [mover.dx, mover.dy];
  if (name === "push" && result) call.answer = [result.x, result.y];
  if (name === "sideHit" && result)
    call.answer = [["top", "left", "right", "bottom"].indexOf(result)];
  if ((name === "sweep" || name === "raycast") && result) call.answer = [result.t];
}

export function describers() {
  const two = (a, b) => describeTouch(a, b, false);
  const kinds = "rectsHit circlesHit segmentsHit circleHitsRect circleHitsSegment push sideHit";
  return {
    ...Object.fromEntries(kinds.split(" ").map((name) => [name, two])),
    hit: (a, b) => describeTouch(a, b),
    hits: (a, things) => describeTouch(a, things),
    pointIn: (point, shape) => describeTouch(point, shape),
    pairs: () => ({}),
    canSee: describeRay,
    // Its end may be among the things, and is then what it hits.
    raycast: (start, end, things) => describeRay(start, middleOf(solidOf(end, "end")), things),
    sweep: describeMove,
    moveAndSlide: describeMove,
    moveLift: (lift, dx, dy, bodies, level) => describeMove(lift, dx, dy, [bodies, level]),
    bounce: describeMover,
    moveOnTiles: describeMover,
    dropThrough: describeMover,
    bounceBalls: describeBalls,
  };
}
