/** Balls among obstacles, and among each other. */

import { fine, LIMIT, whole } from "./checks";
import { answers, core, FARTHEST, numbers } from "./core";
import { type Circle, type Rect, type Shape, stageCourt } from "./shapes";

const MOST_BALLS = 64;
/** As a collide_pool_ball has them. */
const BALL_NUMBERS = 8;

/** A circle or a rect in whole pixels, and its speed, which may have up to three decimals. */
export class Ball<Kind extends Circle | Rect = Circle | Rect> {
  restX = 0;
  restY = 0;
  /** It is inside something, and could reach no free place. */
  squeezed = false;
  /** How much of its speed into a wall comes back, from 0 to 1. */
  bounciness: number;
  mass: number;

  constructor(
    public shape: Kind,
    public dx = 0,
    public dy = 0,
    { bounciness = 1, mass = 1 } = {},
  ) {
    this.bounciness = bounciness;
    this.mass = mass;
  }
}

function share(value: number): number {
  if (value < 0 || value > 1) throw new RangeError(`bounciness must be from 0 to 1, not ${value}.`);
  return fine(value, "bounciness");
}

function placeAndMover(ball: Ball): number[] {
  if (!(ball instanceof Ball)) throw new TypeError("ball must be a Ball.");
  return [
    whole(ball.shape?.x, "shape.x", -FARTHEST, FARTHEST),
    whole(ball.shape.y, "shape.y", -FARTHEST, FARTHEST),
    fine(ball.dx, "dx"),
    fine(ball.dy, "dy"),
    fine(ball.restX, "restX", 0.999),
    fine(ball.restY, "restY", 0.999),
  ];
}

function take(ball: Ball, [x = 0, y = 0, ...mover]: Int32Array): void {
  const [dx = 0, dy = 0, restX = 0, restY = 0] = mover.map((part) => part / 1000);
  Object.assign(ball.shape, { x, y });
  Object.assign(ball, { dx, dy, restX, restY });
}

function fly<S extends Shape>(ball: Ball, obstacles: readonly S[], gravity?: number): S[] {
  const [start, { r, w, h }] = [placeAndMover(ball), ball.shape as Circle & Rect];
  const size = r === undefined ? [whole(w, "w", 1), whole(h, "h", 1)] : [whole(r, "r", 1), 0];
  stageCourt(obstacles);
  numbers.set([...start, ...size]);
  const steered = gravity === undefined;
  ball.squeezed =
    core.fly(
      steered ? 0 : share(ball.bounciness),
      fine(gravity ?? 0, "gravity"),
      Number(steered),
    ) !== 0;
  take(ball, numbers.subarray(0, start.length));
  return obstacles.filter((_, index) => core.was_struck(index));
}

/** Moves a ball for one frame, and returns the obstacles that it has met. Only convex ones stop it. */
export function bounce<S extends Shape>(ball: Ball, obstacles: readonly S[], gravity = 0): S[] {
  return fly(ball, obstacles, gravity);
}

/** Likewise for a player, who slides along what is in the way. Its speed stays as it is. */
export function moveAndSlide<S extends Shape>(ball: Ball, obstacles: readonly S[]): S[] {
  return fly(ball, obstacles);
}

/**
 * Moves up to 64 round balls for one frame, and returns the pairs that struck. All have the least
 * bounciness among them.
 */
export function bounceBalls<B extends Ball<Circle>>(
  balls: readonly B[],
  obstacles: readonly Shape[] = [],
): [B, B][] {
  whole(balls?.length, "The number of balls", 0, MOST_BALLS);
  const staged = balls.flatMap((ball) => {
    const [x = 0, y = 0, ...mover] = placeAndMover(ball);
    if (!(ball.mass >= 0.001)) throw new RangeError(`mass must be above 0, not ${ball.mass}.`);
    return [x, y, whole(ball.shape.r, "r", 0, LIMIT), ...mover, fine(ball.mass, "mass")];
  });
  const bounciness = Math.min(1000, ...balls.map((ball) => share(ball.bounciness)));
  stageCourt(obstacles);
  numbers.set(staged);
  const strikes = core.bounce_balls(balls.length, bounciness);
  for (const [index, ball] of balls.entries()) {
    const own = numbers.subarray(index * BALL_NUMBERS, (index + 1) * BALL_NUMBERS - 1);
    take(
      ball,
      own.filter((_, place) => place !== 2),
    );
  }
  return Array.from({ length: strikes }, (_, index) => {
    core.strike_number(index);
    return [balls[answers[0] as number] as B, balls[answers[1] as number] as B];
  });
}
