/** Shapes, and the tests of two. */

import { LIMIT, whole } from "./checks";
import { allocate, answers, core, MOST_CORNERS, made, numbers, Owned, SHAPE_ROOM } from "./core";
import { Mask } from "./mask";

export type Point = Record<"x" | "y", number>;
export type Rect = Record<"x" | "y" | "w" | "h", number>;
export type Circle = Record<"x" | "y" | "r", number>;
export type Segment = Record<"x1" | "y1" | "x2" | "y2", number>;
export type Capsule = Segment & { r: number };
/** It is solid, and may be concave. */
export type Outline = { corners: readonly Point[] };
export type Sprite = Point & { mask: Mask };
export type Shape = Point | Rect | Circle | Segment | Capsule | Outline | Sprite | Polygon;

/** The shortest way out. After a move of (x, y), the two no longer hit. */
export type Push = Record<"depth" | "nx" | "ny" | "x" | "y", number>;
/** t is from 0, at the start of the move, to 1. (nx, ny) is the normal. */
export type Touch = Record<"t" | "nx" | "ny", number>;

/** As collide_kind has them. */
const KINDS = { rect: 0, circle: 1, segment: 2, outline: 3, sprite: 4, point: 5, capsule: 6 };

function cornerNumbers(corners: readonly Point[], dx = 0, dy = 0): number[] {
  if (!Array.isArray(corners)) throw new TypeError("corners must be an array of { x, y }.");
  whole(corners.length, "The number of corners", 1, MOST_CORNERS);
  const moved = (value: number, by: number, name: string) => whole(whole(value, name) + by, name);
  return corners.flatMap((one) => [
    moved(one?.x, dx, "A corner's x"),
    moved(one.y, dy, "A corner's y"),
  ]);
}

function numbersOf(shape: Shape): [kind: number, values: number[]] {
  if (typeof shape !== "object" || shape === null || Array.isArray(shape))
    throw new TypeError(
      `A shape must be an object such as { x, y, w, h }, not ${JSON.stringify(shape)}.`,
    );
  if (shape instanceof Polygon)
    return [KINDS.outline, cornerNumbers(shape.corners, whole(shape.x, "x"), whole(shape.y, "y"))];
  if ("corners" in shape) return [KINDS.outline, cornerNumbers(shape.corners)];
  if ("x1" in shape) {
    const ends = (["x1", "y1", "x2", "y2"] as const).map((name) => whole(shape[name], name));
    return "r" in shape
      ? [KINDS.capsule, [...ends, whole(shape.r, "r", 0)]]
      : [KINDS.segment, ends];
  }
  const [x, y] = [whole(shape.x, "x"), whole(shape.y, "y")];
  if ("mask" in shape) {
    if (!(shape.mask instanceof Mask)) throw new TypeError("A sprite's mask must be a Mask.");
    const { pointer, width, height } = shape.mask;
    return [
      KINDS.sprite,
      [pointer, whole(x, "x", -LIMIT, LIMIT - width), whole(y, "y", -LIMIT, LIMIT - height)],
    ];
  }
  if ("w" in shape)
    return [
      KINDS.rect,
      [x, y, whole(shape.w, "w", 0, LIMIT - x), whole(shape.h, "h", 0, LIMIT - y)],
    ];
  if ("r" in shape) return [KINDS.circle, [x, y, whole(shape.r, "r", 0)]];
  const other = ["h", "width", "radius"].find((field) => field in shape);
  if (other) throw new TypeError(`A shape has ${other}, but a rect needs w and h, and a circle r.`);
  return [KINDS.point, [x, y]];
}

function stage(...shapes: Shape[]): void {
  shapes.map(numbersOf).forEach(([kind, values], slot) => {
    numbers.set([kind, values.length, ...values], slot * SHAPE_ROOM);
  });
}

/** @internal Gives the core the obstacles for the next call. */
export function stageCourt(obstacles: readonly Shape[]): void {
  if (!Array.isArray(obstacles)) throw new TypeError("obstacles must be an array of shapes.");
  made(core.new_court(obstacles.length));
  for (const shape of obstacles) {
    stage(shape);
    made(core.add_obstacle());
  }
}

function polygonOf(corners: readonly Point[]): number {
  stage({ corners });
  const pointer = allocate(core.polygon_bytes());
  if (core.make_polygon(pointer)) return pointer;
  core.free(pointer);
  throw new RangeError(
    "A Polygon must be convex, with some area and at most 16 edges. For any other, use { corners }.",
  );
}

/** A convex outline that is quick to push against another. Move it by x and y, and free() it. */
export class Polygon extends Owned {
  /** From (x, y). */
  readonly corners: readonly Point[];
  /** @internal */
  readonly room: number;
  x: number;
  y: number;

  constructor(corners: readonly Point[], x = 0, y = 0) {
    super(polygonOf(corners));
    this.corners = corners.map(({ x, y }) => ({ x, y }));
    this.room = LIMIT - Math.max(...cornerNumbers(corners).map(Math.abs));
    this.x = x;
    this.y = y;
  }
}

const isNear = ({ x, y, room }: Polygon) =>
  (x | 0) === x && (y | 0) === y && Math.abs(x) <= room && Math.abs(y) <= room;

/** Two shapes that are each a rect or a sprite must share a pixel. For all others, touching counts. */
export function hit(a: Shape, b: Shape): boolean {
  const [one, other] = [a as Sprite, b as Sprite];
  if (one?.mask instanceof Mask && other?.mask instanceof Mask) {
    const [dx, dy] = [
      whole(other.x, "x") - whole(one.x, "x"),
      whole(other.y, "y") - whole(one.y, "y"),
    ];
    return core.masks_hit(one.mask.pointer, other.mask.pointer, dx, dy) !== 0;
  }
  stage(a, b);
  return core.hit() !== 0;
}

function pushes(a: Shape, b: Shape): number {
  if (a instanceof Polygon && b instanceof Polygon && isNear(a) && isNear(b))
    return core.push_polygons(a.pointer, a.x, a.y, b.pointer, b.x, b.y);
  const circle = a as Circle & Partial<Rect & Segment>;
  const rect = b as Rect;
  if (
    circle?.r !== undefined &&
    circle.x1 === undefined &&
    circle.w === undefined &&
    rect?.w !== undefined
  ) {
    const x = whole(rect.x, "x");
    const y = whole(rect.y, "y");
    return core.push_circle_rect(
      whole(circle.x, "x"),
      whole(circle.y, "y"),
      whole(circle.r, "r", 0),
      x,
      y,
      whole(rect.w, "w", 0, LIMIT - x),
      whole(rect.h, "h", 0, LIMIT - y),
    );
  }
  stage(a, b);
  return core.push();
}

/** How A can get out of B. Null unless both are convex and they hit. It fills in `into`, if that is given. */
export function push(a: Shape, b: Shape, into?: Push): Push | null {
  if (!pushes(a, b)) return null;
  const way = into ?? { depth: 0, nx: 0, ny: 0, x: 0, y: 0 };
  way.depth = answers[0] as number;
  way.nx = answers[1] as number;
  way.ny = answers[2] as number;
  way.x = (answers[3] as number) | 0;
  way.y = (answers[4] as number) | 0;
  return way;
}

/** When A, moving by (dx, dy), would first go into B. Null if it would not, or unless both are convex. */
export function sweep(a: Shape, dx: number, dy: number, b: Shape): Touch | null {
  stage(a, b);
  if (!core.sweep(whole(dx, "dx", -2 * LIMIT, 2 * LIMIT), whole(dy, "dy", -2 * LIMIT, 2 * LIMIT)))
    return null;
  const [t = 0, nx = 0, ny = 0] = answers;
  return { t, nx, ny };
}
