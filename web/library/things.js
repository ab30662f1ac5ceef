import { TINY } from "../listings/push.js";
import { checkNumber, checkNumbers } from "./checks.js";
import { firmKinds, tilesIn } from "./levels.js";

// A solid is one of the caller's things, with a copy of the shape that it
// has just now, and the box around that. Its source holds the shape.
export function solidFrom(thing, source, kind, shape, left, top, right, bottom) {
  return { thing, source, kind, shape, left, top, right, bottom };
}

export function turnedSolid(thing, source, corners, x, y, angle) {
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  const solid = solidFrom(thing, source, "Polygon", { corners: [] }, 1 / 0, 1 / 0, -1 / 0, -1 / 0);
  for (const p of corners) {
    const at = { x: x + p.x * cos - p.y * sin, y: y + p.x * sin + p.y * cos };
    solid.shape.corners.push(at);
    solid.left = Math.min(solid.left, at.x);
    solid.top = Math.min(solid.top, at.y);
    solid.right = Math.max(solid.right, at.x);
    solid.bottom = Math.max(solid.bottom, at.y);
  }
  return solid;
}

// Only what Polygon() made is placed by its x, y and angle.
export function polygonSolid(thing, source, name) {
  const { corners, x, y, angle, placed } = source;
  if (!(corners?.length > 0)) throw new TypeError(`${name} needs an array of corners.`);
  for (const corner of corners) {
    if (!Number.isFinite(corner?.x) || !Number.isFinite(corner.y))
      checkNumbers(`A corner of ${name}`, { x: corner?.x, y: corner?.y });
  }
  if (!placed) return turnedSolid(thing, source, corners, 0, 0, 0);
  checkNumbers(name, { x, y, angle });
  return turnedSolid(thing, source, corners, x, y, angle);
}

export function rectSolid(thing, source, name, w, h) {
  const { x, y, angle } = source;
  checkNumber(name, "w", w);
  checkNumber(name, "h", h);
  if (source.r !== undefined)
    throw new TypeError(`${name} has both w and r. Is it a rect or a circle?`);
  if (source.slope && source.kind !== undefined) {
    const top = { x: source.slope > 0 ? w : 0, y: 0 };
    return turnedSolid(thing, source, [top, { x: w, y: h }, { x: 0, y: h }], x, y, 0);
  }
  if (!angle || w === 0 || h === 0)
    return solidFrom(thing, source, "Rect", { x, y, w, h }, x, y, x + w, y + h);
  checkNumber(name, "angle", angle);
  const corners = [-1, 1, 1, -1].map((way, i) => ({ x: (way * w) / 2, y: (i < 2 ? -h : h) / 2 }));
  return turnedSolid(thing, source, corners, x + w / 2, y + h / 2, angle);
}

export function segmentSolid(thing, source, name) {
  const { x1, y1, x2, y2, r = 0 } = source;
  const shape = checkNumbers(name, { x1, y1, x2, y2, r });
  const [left, right] = [Math.min(x1, x2) - r, Math.max(x1, x2) + r];
  const [top, bottom] = [Math.min(y1, y2) - r, Math.max(y1, y2) + r];
  const kind = source.r === undefined ? "Segment" : "Capsule";
  return solidFrom(thing, source, kind, shape, left, top, right, bottom);
}

// Its fields tell which kind of shape it is. Without those of one, it may
// have a shape, a box or a rect. A p5 vector has a w, and is a point.
export function solidOf(thing, name, source = thing) {
  if (typeof source !== "object" || source === null || Array.isArray(source)) {
    const shown = JSON.stringify(source);
    throw new TypeError(`${name} must be a shape, such as { x, y, w, h }, not ${shown}.`);
  }
  if (source.corners !== undefined) return polygonSolid(thing, source, name);
  if (source.x1 !== undefined) return segmentSolid(thing, source, name);
  const { x, y, w, h, r } = source;
  const sized = h !== undefined || (w !== undefined && source.z === undefined);
  const part = !sized && r === undefined && (source.shape ?? source.box ?? source.rect);
  if (typeof part === "object" && part) return solidOf(thing, name, part);
  checkNumber(name, "x", x);
  checkNumber(name, "y", y);
  if (sized) return rectSolid(thing, source, name, w, h);
  if (r !== undefined) {
    checkNumber(name, "r", r);
    return solidFrom(thing, source, "Circle", { x, y, r }, x - r, y - r, x + r, y + r);
  }
  if (thing.mask?.rows) return rectSolid(thing, source, name, thing.mask.w, thing.mask.h);
  const other = ["width", "radius", "d", "diameter", "size"].find((field) => field in source);
  if (other) throw new TypeError(`${name} has ${other}, but a rect needs w and h, and a circle r.`);
  return solidFrom(thing, source, "Point", { x, y }, x, y, x, y);
}

// Its solid, if it is one of these kinds.
export function expect(thing, name, ...kinds) {
  const solid = solidOf(thing, name);
  if (kinds.length === 0 || kinds.includes(solid.kind)) return solid;
  if (kinds.includes("Rect") && solid.kind === "Polygon" && !solid.source.corners)
    throw new RangeError(`${name} has an angle, but here it must stay upright.`);
  throw new TypeError(`${name} must be a ${kinds.join(" or a ")}, not a ${solid.kind}.`);
}

export function grown({ left, top, right, bottom }, dx, dy) {
  const [x, y] = [Math.abs(dx), Math.abs(dy)];
  return { left: left - x, top: top - y, right: right + x, bottom: bottom + y };
}

export function areApart(a, b) {
  const across = a.left > b.right + TINY || b.left > a.right + TINY;
  return across || a.top > b.bottom + TINY || b.top > a.bottom + TINY;
}

// Adds to `found` all that is near a box, or with no box all. Tiles are
// left to the caller: their levels go into `levels`.
export function gather(things, near, name, found, levels) {
  if (typeof things === "object" && things?.[Symbol.iterator] && things.x === undefined) {
    const each = `One of the ${name.split(" ").pop()}`;
    for (const thing of things instanceof Map ? things.values() : things)
      gather(thing, near, each, found, levels);
  } else if (things?.rows && things.x === undefined) {
    levels.push(things);
    gather(things.walls ?? [], near, "walls", found, levels);
  } else {
    const solid = solidOf(things, name);
    if (!near || !areApart(solid, near)) found.push(solid);
  }
}

export function tileSolids(level, near) {
  return tilesIn(level, near, firmKinds(level)).map((tile) => solidOf(tile, "A tile"));
}

// All that is near a box, but for the thing itself.
export function solidsNear(things, near, itself, name = "things") {
  const [found, levels] = [[], []];
  gather(things, near, name, found, levels);
  for (const level of near ? levels : []) found.push(...tileSolids(level, near));
  return found.filter(({ source }) => source !== itself?.source);
}

export function moveSource(source, dx, dy) {
  if (source.x1 !== undefined) {
    const { x1, y1, x2, y2 } = source;
    Object.assign(source, { x1: x1 + dx, y1: y1 + dy, x2: x2 + dx, y2: y2 + dy });
    return;
  }
  for (const point of source.corners && !source.placed ? source.corners : [source])
    [point.x, point.y] = [point.x + dx, point.y + dy];
}

// Puts a thing where its shape has gone.
export function place({ source, shape }) {
  [source.x, source.y] = [shape.x, shape.y];
}
