/** Where a recording's shapes are. Nothing here decides a verdict. */
import type { Shape } from "./recording";

export type Box = [left: number, top: number, right: number, bottom: number];

/** Its corners or its ends, as x, y, x, y. */
export function pointsOf({ kind, numbers, grid }: Shape): number[] {
  const [x = 0, y = 0, w = 0, h = 0] = numbers;
  const rows = grid.split(".");
  const across = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const corners = (left: number, top: number, wide: number, high: number) => [
    left,
    top,
    left + wide,
    top,
    left + wide,
    top + high,
    left,
    top + high,
  ];
  if (kind === "level") return corners(0, 0, across * x, rows.length * x);
  if (kind === "pixel") return corners(x, y, across, rows.length);
  return kind === "rect" ? corners(x, y, w, h) : numbers.slice(0, numbers.length & ~1);
}

export const radiusOf = ({ kind, numbers }: Shape) =>
  kind === "circle" || kind === "capsule" ? (numbers[numbers.length - 1] ?? 0) : 0;

export const grown = ([left, top, right, bottom]: Box, x: number, y = x): Box => [
  left - x,
  top - y,
  right + x,
  bottom + y,
];

export function boxOf(shape: Shape): Box {
  const [xs = [], ys = []] = [0, 1].map((axis) => pointsOf(shape).filter((_, i) => i % 2 === axis));
  return grown(
    [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)],
    radiusOf(shape),
  );
}

export const joined = (boxes: Box[]): Box =>
  boxes.reduce(
    (a, b) => [
      Math.min(a[0], b[0]),
      Math.min(a[1], b[1]),
      Math.max(a[2], b[2]),
      Math.max(a[3], b[3]),
    ],
    boxes[0] ?? [0, 0, 0, 0],
  );

export const gapBetween = (a: Box, b: Box) =>
  Math.hypot(Math.max(0, a[0] - b[2], b[0] - a[2]), Math.max(0, a[1] - b[3], b[1] - a[3]));

/** Its solid tiles and its slopes, and with `ledges` its one-way tiles. */
export function tilesOf({ numbers: [size = 0], grid }: Shape, ledges = false): Shape[] {
  return grid.split(".").flatMap((digits, row) =>
    [...digits].flatMap((digit, column): Shape[] => {
      const [x, y] = [column * size, row * size];
      if (digit === "0" || (digit === "2" && !ledges)) return [];
      if (digit < "3")
        return [{ kind: "rect", numbers: [x, y, size, digit === "2" ? size / 4 : size], grid: "" }];
      const top = digit === "3" ? x + size : x;
      return [{ kind: "outline", numbers: [top, y, x + size, y + size, x, y + size], grid: "" }];
    }),
  );
}

/** The nearest first, with each level as its tiles. */
export function nearestTo(box: Box, shapes: Shape[]): { shape: Shape; gap: number }[] {
  return shapes
    .flatMap((shape) => (shape.kind === "level" ? tilesOf(shape) : shape))
    .map((shape) => ({ shape, gap: gapBetween(box, boxOf(shape)) }))
    .sort((a, b) => a.gap - b.gap);
}
