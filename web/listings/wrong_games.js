import { normalOf, shadowOn } from "./axes.js";
import { edgesOf } from "./line.js";

export function wrongMiddle(a, b) {
  const onX = a.x >= b.x && a.x <= b.x + b.w;
  const onY = a.y >= b.y && a.y <= b.y + b.h;
  return onX && onY;
}

export function wrongGrown(a, b) {
  // Grow the rect by the radius.
  if (a.x < b.x - a.r) return false;
  if (a.x > b.x + b.w + a.r) return false;
  if (a.y < b.y - a.r) return false;
  return a.y <= b.y + b.h + a.r;
}

export function wrongShared(a, b) {
  // The size of the part that they share.
  const w = Math.min(a.x + a.w, b.x + b.w) - Math.max(a.x, b.x);
  const h = Math.min(a.y + a.h, b.y + b.h) - Math.max(a.y, b.y);
  const left = a.x + a.w / 2 < b.x + b.w / 2;
  const above = a.y + a.h / 2 < b.y + b.h / 2;
  if (w < h) return [left ? -w : w, 0];
  return [0, above ? -h : h];
}

export function gapAlong(edge, a, b) {
  const [aLow, aHigh] = shadowOn(normalOf(edge), a);
  const [bLow, bHigh] = shadowOn(normalOf(edge), b);
  return aHigh < bLow || bHigh < aLow;
}

export function wrongHalf(a, b) {
  for (const edge of edgesOf(a)) {
    if (gapAlong(edge, a, b)) return false;
  }
  // No edge shows a gap.
  return true;
}

export function wrongFlip(dx, dy, nx, ny) {
  // Turn round the part along the normal.
  const into = dx * nx + dy * ny;
  return [dx - 2 * into * nx, dy - 2 * into * ny];
}

export function anySolid(level, left, top, right, bottom) {
  const part = (all, first, last) => all.slice(Math.max(0, first), Math.max(0, last + 1));
  return part(level.rows, top, bottom).some((row) => part(row, left, right).includes("1"));
}

export function wrongZero(a, dx, dy, level) {
  const cell = (pixel) => Math.trunc(pixel / level.size);
  // A pixel at a time: along x, and then along y.
  for (const axis of "xy") {
    const x = axis === "x" ? Math.sign(dx) : 0;
    const y = axis === "y" ? Math.sign(dy) : 0;
    for (let i = 0; i < dx * x + dy * y; i++) {
      const [left, top] = [cell(a.x + x), cell(a.y + y)];
      const right = cell(a.x + x + a.w - 1);
      const bottom = cell(a.y + y + a.h - 1);
      if (anySolid(level, left, top, right, bottom)) break;
      a.x += x;
      a.y += y;
    }
  }
  return [a.x, a.y];
}

export function wrongSwap(a, b) {
  const [x, y] = [b.x - a.x, b.y - a.y];
  const closing = (a.dx - b.dx) * x + (a.dy - b.dy) * y;
  if (closing <= 0) return [a.dx, a.dy, b.dx, b.dy];
  // Balls swap their speeds.
  return [b.dx, b.dy, a.dx, a.dy];
}

export function wrongParting(a, b) {
  const apart = Math.hypot(b.x - a.x, b.y - a.y);
  const nx = (b.x - a.x) / apart;
  const ny = (b.y - a.y) / apart;
  const closing = (a.dx - b.dx) * nx + (a.dy - b.dy) * ny;
  // They touch, so they bounce.
  const push = (2 * closing) / (a.mass + b.mass);
  const [back, on] = [push * b.mass, push * a.mass];
  const aNew = [a.dx - back * nx, a.dy - back * ny];
  return [...aNew, b.dx + on * nx, b.dy + on * ny];
}

export function wrongStrides(ray, wall) {
  // Look at a point every tenth of the way.
  for (let i = 0; i <= 10; i++) {
    const x = ray.x1 + ((ray.x2 - ray.x1) * i) / 10;
    const y = ray.y1 + ((ray.y2 - ray.y1) * i) / 10;
    const onX = x >= wall.x && x <= wall.x + wall.w;
    if (onX && y >= wall.y && y <= wall.y + wall.h) return false;
  }
  return true;
}

export function wrongUpright(ray, wall) {
  const left = Math.max(wall.x, Math.min(ray.x1, ray.x2));
  const right = Math.min(wall.x + wall.w, Math.max(ray.x1, ray.x2));
  if (left > right) return true;
  // Its heights at the wall's two sides.
  const [dy, dx] = [ray.y2 - ray.y1, ray.x2 - ray.x1];
  const one = ray.y1 + ((left - ray.x1) * dy) / (dx || 1);
  const two = ray.y1 + ((right - ray.x1) * dy) / (dx || 1);
  if (Math.max(one, two) < wall.y) return true;
  return Math.min(one, two) > wall.y + wall.h;
}

export function wrongBeyond(ray, wall) {
  // Are all four corners on one side?
  const [dx, dy] = [ray.x2 - ray.x1, ray.y2 - ray.y1];
  const sides = [];
  for (const x of [wall.x, wall.x + wall.w]) {
    for (const y of [wall.y, wall.y + wall.h]) sides.push(dx * (y - ray.y1) - dy * (x - ray.x1));
  }
  return Math.min(...sides) > 0 || Math.max(...sides) < 0;
}
