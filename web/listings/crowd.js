import { boxesTouch } from "./rect.js";

// Each of the boxes could meet each of the others.
export function pairsAmong(count) {
  // @every.tests
  const tests = (count * (count - 1)) / 2;
  return tests;
}

// Every method ends here. A pair is kept as text, such as "3,8".
export function tryPair(boxes, i, j, found) {
  const pair = `${Math.min(i, j)},${Math.max(i, j)}`;
  // @test.boxes
  if (boxesTouch(boxes[i], boxes[j])) found.add(pair);
}

// Each box against every later one.
// @leads
export function everyPair(boxes) {
  const found = new Set();
  for (let i = 0; i < boxes.length; i++) {
    for (let j = i + 1; j < boxes.length; j++) tryPair(boxes, i, j, found);
  }
  return found;
}

// The cells, 32 pixels a side, that a box touches.
export function cellsOf({ left, top, right, bottom }) {
  const cells = [];
  for (let row = Math.floor(top / 32); row <= bottom / 32; row++) {
    for (let column = Math.floor(left / 32); column <= right / 32; column++) {
      cells.push(`${column},${row}`);
    }
  }
  return cells;
}

// Each box is tested only against the others in its cells.
export function byGrid(boxes) {
  const [found, grid] = [new Set(), new Map()];
  for (const [i, box] of boxes.entries()) {
    for (const cell of cellsOf(box)) {
      if (!grid.has(cell)) grid.set(cell, []);
      grid.get(cell).push(i);
    }
  }
  // @grid.listed
  const listed = [...grid.values()].flat().length;
  if (listed === grid.size) return found; // no cell has two
  for (const members of grid.values()) {
    for (const [place, i] of members.entries()) {
      for (const j of members.slice(place + 1)) tryPair(boxes, i, j, found);
    }
  }
  return found;
}

// Sorted by left edge, each box is tested only against those
// after it that start before it ends.
export function bySweep(boxes) {
  const found = new Set();
  const order = [...boxes.keys()].sort((i, j) => boxes[i].left - boxes[j].left);
  // @sweep.sorted
  const count = order.length;
  for (let place = 0; place < count; place++) {
    for (let later = place + 1; later < count; later++) {
      const [i, j] = [order[place], order[later]];
      if (boxes[j].left > boxes[i].right) break;
      tryPair(boxes, i, j, found);
    }
  }
  return found;
}
