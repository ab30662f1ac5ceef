/** p5's helpers for numbers. tests/program/p5.spec.mjs holds each to the real one. */
import { Vector } from "./vector";

/** A name that the student's own code declares is left to it. */
export function offer(names: object): void {
  for (const [name, value] of Object.entries(names))
    if (!(name in globalThis)) Object.assign(globalThis, { [name]: value });
}

const constrain = (n: number, low: number, high: number) => Math.max(Math.min(n, high), low);

function map(n: number, from: number, to: number, low: number, high: number, within = false) {
  const mapped = ((n - from) / (to - from)) * (high - low) + low;
  return within ? constrain(mapped, Math.min(low, high), Math.max(low, high)) : mapped;
}

function dist(...values: number[]): number {
  const half = values.length / 2;
  return Math.hypot(...values.slice(half).map((to, axis) => to - (values[axis] ?? 0)));
}

function round(n: number, decimals = 0): number {
  return decimals ? Math.round(n * 10 ** decimals) / 10 ** decimals : Math.round(n);
}

function int(n: number | boolean | string): number {
  return typeof n === "string" ? Number.parseInt(n, 10) : Number(n) | 0;
}

const { abs, acos, asin, atan, atan2, ceil, cos, exp, floor, log, pow, sin, sqrt, tan, PI } = Math;

export const P5 = {
  ...{ abs, acos, asin, atan, atan2, ceil, cos, exp, floor, log, pow, sin, sqrt, tan },
  ...{ constrain, dist, int, map, round },
  ...{ PI, TWO_PI: 2 * PI, TAU: 2 * PI, HALF_PI: PI / 2, QUARTER_PI: PI / 4 },
  min: (...values: (number | number[])[]) => Math.min(...values.flat()),
  max: (...values: (number | number[])[]) => Math.max(...values.flat()),
  mag: (x: number, y: number) => Math.hypot(x, y),
  sq: (n: number) => n * n,
  fract: (n: number) => n - floor(n),
  lerp: (from: number, to: number, share: number) => share * (to - from) + from,
  norm: (n: number, from: number, to: number) => map(n, from, to, 0, 1),
  degrees: (radians: number) => radians * (180 / PI),
  radians: (degrees: number) => degrees * (PI / 180),
  print: (...values: unknown[]) => console.log(...values),
  createVector: (x = 0, y = 0) => new Vector(x, y),
  p5: { Vector },
};

export const offerP5 = () => offer(P5);
