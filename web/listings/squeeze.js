import { boxOf, clamp, rounded, roundedHit } from "./mixed.js";
import { isConvex, isSunk } from "./push.js";
import { boxesTouch } from "./rect.js";
import { pathBox } from "./sweep.js";

export function movedBy(ball, move) {
  const { corners, r } = rounded(ball);
  return { corners: corners.map(({ x, y }) => ({ x: x + move.x, y: y + move.y })), r };
}

// The first obstacle that the ball would be sunk in after a move, or -1.
export function holder(ball, obstacles, move = { x: 0, y: 0 }) {
  const there = movedBy(ball, move);
  return obstacles.findIndex((one) => isSunk(there, rounded(one)) && isConvex(one));
}

// Whether the ball's centre would cross an obstacle that it is not in.
export function crosses(ball, move, obstacle) {
  const { left, top, right, bottom } = boxOf(rounded(ball));
  const { x = (left + right) / 2, y = (top + bottom) / 2, w = 0, h = 0 } = ball;
  const start = { x: x + Math.floor(w / 2), y: y + Math.floor(h / 2) };
  const path = { corners: [start, { x: start.x + move.x, y: start.y + move.y }], r: 0 };
  return roundedHit(path, obstacle) && !roundedHit(rounded(start), obstacle);
}

// Whether one obstacle rules out all of these moves, for one reason.
// Then it rules out all that lie between them too.
export function ruledOut(ball, moves, obstacles) {
  const path = pathBox(rounded(ball), moves[0]);
  const holds = (one) => moves.every((move) => isSunk(movedBy(ball, move), one));
  const hides = (one) => moves.every((move) => crosses(ball, move, one));
  return obstacles.some((one) => boxesTouch(path, boxOf(one)) && (holds(one) || hides(one)));
}

// That is usually where the push leads. If not, it takes squares of
// moves, nearest first, and cuts them in four until one move is left.
export function nearestFreePlace(ball, obstacles, push) {
  const solids = obstacles.filter((one) => isConvex(one)).map((one) => rounded(one));
  if (!ruledOut(ball, [push], solids)) return push;
  const squares = [{ length: 0, x: 0, y: 0, left: -256, top: -256, side: 512 }];
  const quarters = (left, top, by) =>
    [0, by].flatMap((j) => [0, by].map((i) => ({ x: left + i, y: top + j })));
  while (squares.length > 0 && squares[0].length < 256) {
    const { length, x, y, left, top, side } = squares.shift();
    if (ruledOut(ball, quarters(left, top, side - 1), solids)) continue;
    if (side === 1) return { depth: length, nx: x / length, ny: y / length, x, y };
    for (const { x: left2, y: top2 } of quarters(left, top, side / 2)) {
      const [x, y] = [left2, top2].map((from) => clamp(0, from, from + side / 2 - 1));
      const length = Math.sqrt(x * x + y * y);
      squares.push({ length, x, y, left: left2, top: top2, side: side / 2 });
    }
    squares.sort((a, b) => a.length - b.length || a.y - b.y || a.x - b.x);
  }
  return null;
}
