/** Rays, among obstacles and a level's tiles. */

import { whole } from "./checks";
import { answers, core, numbers } from "./core";
import { Level } from "./level";
import { type Point, type Shape, stageCourt } from "./shapes";

export interface RayHit<S> {
  /** One of the obstacles, or a tile. */
  thing: S | { column: number; row: number };
  x: number;
  y: number;
  /** From 0 at the ray's start to 1 at its end. */
  t: number;
  /** The normal, facing the ray. It is zero if t is. */
  nx: number;
  ny: number;
}

/** The first thing on the straight way from start to end, or null. A graze counts. */
export function raycast<S extends Shape>(
  start: Point,
  end: Point,
  obstacles: readonly S[],
  level?: Level,
): RayHit<S> | null {
  if (level !== undefined && !(level instanceof Level))
    throw new TypeError("level must be a Level.");
  const ends = [
    whole(start?.x, "start.x"),
    whole(start.y, "start.y"),
    whole(end?.x, "end.x"),
    whole(end.y, "end.y"),
  ];
  stageCourt(obstacles);
  numbers.set(ends);
  const index = core.raycast(
    level?.pointer ?? 0,
    level?.columns ?? 0,
    level?.rows ?? 0,
    level?.size ?? 0,
  );
  if (index < 0) return null;
  const [t = 0, nx = 0, ny = 0, x = 0, y = 0] = answers;
  const [place, columns] = [index - obstacles.length, level?.columns ?? 1];
  const thing = obstacles[index] ?? { column: place % columns, row: Math.floor(place / columns) };
  return { thing, x, y, t, nx, ny };
}

export function canSee(a: Point, b: Point, obstacles: readonly Shape[], level?: Level): boolean {
  return raycast(a, b, obstacles, level) === null;
}
