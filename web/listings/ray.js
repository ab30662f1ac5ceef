import { goesFirst } from "./bounce.js";
import { TINY } from "./push.js";
import { sightOf } from "./sight.js";

// Any wall may be the nearest, so it cannot stop at the first.
export function everyWall(ray, walls) {
  let first = null;
  for (const wall of walls) {
    const touch = sightOf(ray, wall);
    // @wall.meets
    if (!touch) continue;
    // @wall.nearer
    if (goesFirst(touch, first)) first = { ...touch, wall };
  }
  return first;
}

// What is solid in a cell. A one-way tile stops no ray.
export function tileShape({ rows, size, solid = "1#", slopes = "34" }, column, row) {
  const [kind, x, y] = [rows[row][column], column * size, row * size];
  if (!slopes.includes(kind)) return solid.includes(kind) ? { x, y, w: size, h: size } : null;
  const top = { x: kind === slopes[0] ? x + size : x, y };
  return { corners: [top, { x: x + size, y: y + size }, { x, y: y + size }] };
}

export function allWalls(shapes, level) {
  const tiles = level.rows.flatMap((row, y) => [...row].map((_, x) => tileShape(level, x, y)));
  return [...shapes, ...tiles.filter(Boolean)];
}

// A point on a grid line touches the cells on both sides of it.
export function cellsTouching(at, size) {
  return [Math.floor((at - TINY) / size), Math.floor((at + TINY) / size)];
}

// What it hits first among some cells.
export function firstInCells(ray, level, left, top, right, bottom) {
  let first = null;
  for (let row = Math.max(0, top); row <= bottom && row < level.rows.length; row++) {
    const last = Math.min(right, level.rows[row].length - 1);
    for (let column = Math.max(0, left); column <= last; column++) {
      const tile = tileShape(level, column, row);
      const touch = tile && sightOf(ray, tile);
      if (goesFirst(touch, first)) first = Object.assign(touch, { column, row });
    }
  }
  return first;
}

// Which way it goes on one axis, when it comes to the next grid line, and
// how long from one to another. With no move, the line never comes.
export function linesAhead(start, move, cell, size) {
  if (Math.abs(move) <= TINY) return { way: 0, next: 2, each: 0 };
  const line = (move > 0 ? cell + 1 : cell) * size;
  return { way: Math.sign(move), next: (line - start) / move, each: size / Math.abs(move) };
}

// It goes from one grid line to the next, and looks only at the cells
// there. Through a corner it crosses both lines, and touches four cells.
export function cellByCell(ray, level, before) {
  const [size, dx, dy] = [level.size, ray.x2 - ray.x1, ray.y2 - ray.y1];
  let [left, right] = cellsTouching(ray.x1, size);
  let [top, bottom] = cellsTouching(ray.y1, size);
  // @ray.column
  const column = dx < 0 ? left : right;
  const row = dy < 0 ? top : bottom;
  let met = firstInCells(ray, level, left, top, right, bottom);
  let first = goesFirst(met, before) ? met : before;
  const [x, y] = [linesAhead(ray.x1, dx, column, size), linesAhead(ray.y1, dy, row, size)];
  if (x.way) left = right = column;
  if (y.way) top = bottom = row;
  const slack = (TINY * (x.each + y.each)) / size;
  while (Math.min(x.next, y.next) <= (first ? first.t : 1) + slack) {
    if (Math.abs(x.next - y.next) <= slack) x.next = y.next;
    // @ray.across
    const across = x.next <= y.next;
    const [i, j] = [across ? x.way : 0, y.next <= x.next ? y.way : 0];
    met = firstInCells(
      ray,
      level,
      left - (i < 0),
      top - (j < 0),
      right + (i > 0),
      bottom + (j > 0),
    );
    // @ray.solid
    if (met) first = goesFirst(met, first) ? met : first;
    [left, right, x.next] = [left + i, right + i, x.next + Math.abs(i) * x.each];
    [top, bottom, y.next] = [top + j, bottom + j, y.next + Math.abs(j) * y.each];
  }
  return first;
}

export function wallAt(x, y, shapes, level) {
  const point = { x1: x, y1: y, x2: x, y2: y };
  const [[left, right], [top, bottom]] = [x, y].map((at) => cellsTouching(at, level.size));
  const inShape = shapes.some((shape) => sightOf(point, shape));
  return inShape || firstInCells(point, level, left, top, right, bottom) !== null;
}

// It sees only its own points, so it can step over a corner.
export function smallSteps(ray, shapes, level, stride) {
  const [dx, dy] = [ray.x2 - ray.x1, ray.y2 - ray.y1];
  // @stride.count
  const count = Math.floor(Math.sqrt(dx * dx + dy * dy) / stride) + 1;
  for (let i = 0; i <= count; i++) {
    const [x, y] = [ray.x1 + Math.floor((dx * i) / count), ray.y1 + Math.floor((dy * i) / count)];
    // @stride.in
    if (wallAt(x, y, shapes, level)) return { t: i / count };
  }
  return null;
}

export function inSight(first) {
  // @ray.clear
  return !first;
}
