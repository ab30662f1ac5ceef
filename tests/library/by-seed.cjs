/** Does by_seed.py's jobs with collide.js. They come as JSON, and so go their results. */
const { readFileSync } = require("node:fs");
const { runInThisContext } = require("node:vm");

runInThisContext(readFileSync("collide.js", "utf8"));
const made = ([kind, ...values]) => collide[kind](...values);
const times = (count, step) => Array.from({ length: count }, (_, index) => step(index));

function cast([x1, y1, x2, y2], things) {
  const [eye, target] = [collide.Point(x1, y1), collide.Point(x2, y2)];
  return [collide.raycast(eye, target, things)?.t, collide.canSee(target, eye, things)];
}

const KINDS = {
  ray(skipped, rows, tile, ends) {
    const padded = rows.map((row) => " ".repeat(skipped) + row);
    return cast(ends, collide.Level(padded, tile, { slopes: "<>" }));
  },
  sight: (wall, ends) => cast(ends, made(wall)),
  slide(shape, dx, dy, obstacles) {
    const [one, walls] = [made(shape), obstacles.map(made)];
    return times(12, () => {
      collide.moveAndSlide(one, dx, dy, walls);
      return [one.x, one.y];
    });
  },
  hill(skipped, rows, tile, box, dx) {
    const padded = rows.map((row) => " ".repeat(skipped) + row);
    const level = collide.Level(padded, tile, { slopes: "<>" });
    const one = collide.Body(collide.Rect(...box), 0, 99);
    return times(25, (frame) => {
      collide.moveOnTiles(one, level, 0.5);
      if (frame === 0) one.dx = dx;
      return [one.box.x, one.box.y, one.grounded];
    });
  },
  table(specs, bounciness, obstacles) {
    const balls = specs.map(([x, y, r, dx, dy, mass]) =>
      collide.Ball({ x, y, r }, dx, dy, { bounciness, mass }),
    );
    return times(10, () => {
      collide.bounceBalls(balls, obstacles.map(made));
      return balls.map(({ shape, dx, dy }) => [shape.x, shape.y, dx, dy]);
    });
  },
  drop(shape, gravity, bounciness, floor) {
    const one = collide.Ball(made(shape), 0, 0, { bounciness });
    const heights = times(400, () => {
      collide.bounce(one, made(floor), { gravity });
      return one.shape.y;
    });
    return [Math.min(...heights), Math.min(...heights.slice(-80)), one.dy];
  },
  pair(first, second) {
    const [a, b] = [made(first), made(second)];
    const [way, hit, again] = [collide.push(a, b), collide.hit(a, b), collide.hit(b, a)];
    for (const name of way ? Object.keys(a) : []) if (/^[xy]/.test(name)) a[name] += way[name[0]];
    return [hit, again, Boolean(way), collide.hit(a, b)];
  },
  body(skipped, rows, tile, box, speeds, gravity) {
    const level = collide.Level(
      rows.map((row) => " ".repeat(skipped) + row),
      tile,
    );
    const one = collide.Body(collide.Rect(...box));
    return speeds.flatMap((speed) => {
      [one.dx, one.dy] = speed;
      return times(10, () => {
        collide.moveOnTiles(one, level, gravity);
        return [one.box.x, one.box.y, one.grounded];
      });
    });
  },
  ball(shape, dx, dy, obstacles) {
    const [one, others] = [collide.Ball(made(shape), dx, dy), obstacles.map(made)];
    return times(12, () => {
      collide.bounce(one, others);
      return [one.shape.x, one.shape.y];
    });
  },
  lift(rect, rider, dx, dy) {
    const [wall, one] = [collide.Rect(...rect), collide.Body(collide.Rect(...rider))];
    const level = collide.Level(["."], 16, [wall]);
    return times(30, (frame) => {
      const way = frame < 15 ? 1 : -1;
      const squeezed = collide.moveLift(wall, dx * way, dy * way, one, level);
      collide.moveOnTiles(one, level, 0.5);
      return [one.box.x - wall.x, wall.y - one.box.y, one.grounded && !squeezed];
    });
  },
};

const jobs = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(jobs.map(([kind, ...values]) => KINDS[kind](...values))));
