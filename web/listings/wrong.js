// Break it's tests, each with a bug. src/practice/topics/ has the C that is run.
import { cross, direction, segmentsHit } from "./line.js";
import { pathMeets } from "./path.js";
import { solidAt } from "./pixel.js";
import { rectsHit } from "./rect.js";

export function rgb(picture, x, y) {
  return solidAt(picture, x, y) ? picture.colours[y][x] : 0;
}

export function corner({ x, y, w, h }, i) {
  return { x: x + (i % 2) * (w - 1), y: y + Math.floor(i / 2) * (h - 1) };
}

export function inside(point, rect) {
  return rectsHit({ ...point, w: 1, h: 1 }, rect);
}

export function fromAToB(a, b) {
  return { x: b.x1 - a.x1, y: b.y1 - a.y1 };
}

export function parallelsHit(a, b) {
  return cross(direction(a), direction(b)) === 0 && segmentsHit(a, b);
}

export function from0To1(share) {
  return share >= 0 && share <= 1;
}

export function int16(number) {
  return Int16Array.of(number)[0];
}

export function pointIn(x, y, target) {
  return pathMeets({ x1: x, y1: y, x2: x, y2: y }, target.shape);
}

export function wrongCorners(a, b) {
  for (let i = 0; i < 4; i++) {
    if (inside(corner(a, i), b)) return true;
    if (inside(corner(b, i), a)) return true;
  }
  return false;
}

export function wrongEdge(a, b) {
  if (a.x + a.w < b.x) return false;
  if (b.x + b.w < a.x) return false;
  if (a.y + a.h < b.y) return false;
  if (b.y + b.h < a.y) return false;
  return true;
}

export function wrongAxis(a, b) {
  // Is there a gap between them?
  if (a.x + a.w <= b.x) return false;
  if (b.x + b.w <= a.x) return false;
  return true;
}

export function wrongUpward(a, b) {
  if (a.x + a.w <= b.x) return false;
  if (b.x + b.w <= a.x) return false;
  const aBottom = a.y - a.h;
  const bBottom = b.y - b.h;
  return aBottom < b.y && bBottom < a.y;
}

export function wrongCentre(a, b) {
  const dx = Math.abs(a.x - b.x);
  const dy = Math.abs(a.y - b.y);
  // Closer than half their sizes together?
  return 2 * dx < a.w + b.w && 2 * dy < a.h + b.h;
}

export function wrongSquare(a, b) {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const reach = a.r + b.r;
  return dx * dx + dy * dy <= reach;
}

export function wrongRoot(a, b) {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const distance = Math.floor(Math.sqrt(dx * dx + dy * dy));
  return distance <= a.r + b.r;
}

export function wrongTouch(a, b) {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const reach = a.r + b.r;
  return dx * dx + dy * dy < reach * reach;
}

export function wrongBoxes(a, b) {
  const onX = a.x < b.x + b.w && b.x < a.x + a.w;
  const onY = a.y < b.y + b.h && b.y < a.y + a.h;
  return onX && onY;
}

export function wrongOffset(a, b) {
  if (!rectsHit(a, b)) return false;
  for (let y = 0; y < a.h; y++)
    for (let x = 0; x < a.w; x++) {
      if (solidAt(a, x, y) && solidAt(b, x, y)) return true;
    }
  return false;
}

export function wrongBlack(a, b) {
  const [dx, dy] = [a.x - b.x, a.y - b.y];
  for (let y = 0; y < a.h; y++)
    for (let x = 0; x < a.w; x++) {
      // An empty pixel gives 0.
      if (rgb(a, x, y) && rgb(b, x + dx, y + dy)) return true;
    }
  return false;
}

export function wrongEndless(a, b) {
  const turn = cross(direction(a), direction(b));
  if (turn === 0) return parallelsHit(a, b);
  // They are not parallel, so they cross.
  return true;
}

export function wrongParallel(a, b) {
  const whole = cross(direction(a), direction(b));
  if (whole === 0) return false;
  const s = cross(fromAToB(a, b), direction(b));
  const t = cross(fromAToB(a, b), direction(a));
  return from0To1(s / whole) && from0To1(t / whole);
}

export function wrongNarrow(a, b) {
  const whole = int16(cross(direction(a), direction(b)));
  if (whole === 0) return parallelsHit(a, b);
  const s = int16(cross(fromAToB(a, b), direction(b)));
  const t = int16(cross(fromAToB(a, b), direction(a)));
  return from0To1(s / whole) && from0To1(t / whole);
}

export function wrongLands(a, b) {
  for (let frame = 0; frame <= a.frames; frame++) {
    const x = a.x + frame * (a.dx - b.dx);
    const y = a.y + frame * (a.dy - b.dy);
    if (pointIn(x, y, b)) return true;
  }
  return false;
}

export function spans({ x1, x2 }, x) {
  return x > Math.min(x1, x2) - 1e-9 && x < Math.max(x1, x2) + 1e-9;
}

export function wrongSlope(a, b) {
  if (a.x1 === a.x2 || b.x1 === b.x2) return false;
  const aSlope = (a.y2 - a.y1) / (a.x2 - a.x1);
  const bSlope = (b.y2 - b.y1) / (b.x2 - b.x1);
  if (aSlope === bSlope) return parallelsHit(a, b);
  // Where the two lines have the same y.
  const aY = a.y1 + aSlope * (b.x1 - a.x1);
  const x = b.x1 + (b.y1 - aY) / (aSlope - bSlope);
  return spans(a, x) && spans(b, x);
}
