/** The gentler start of each task: its answer's body, with gaps to fill. */
import type { Language } from "./runner";

export const GAP = "___";

const WAYS_IN_JS = `const up = a.y + a.h - b.y;
const down = ___;
const left = a.x + a.w - b.x;
const right = ___;
const least = min(up, down, left, right);`;

const WAYS_IN_PYTHON = `up = a.y + a.h - b.y
down = ___
left = a.x + a.w - b.x
right = ___
least = min(up, down, left, right)`;

export const OUTLINES: Record<string, Record<Language, string>> = {
  rect: {
    js: `if (a.x + a.w <= b.x) return false;
if (b.x + b.w <= ___) return false;
if (a.y + a.h <= ___) return false;
if (___) return false;
return true;`,
    python: `if a.x + a.w <= b.x:
    return False
if b.x + b.w <= ___:
    return False
if a.y + a.h <= ___:
    return False
if ___:
    return False
return True`,
  },
  circle: {
    js: `const dx = b.x - a.x;
const dy = ___;
const reach = ___;
return dx * dx + dy * dy <= ___;`,
    python: `dx = b.x - a.x
dy = ___
reach = ___
return dx * dx + dy * dy <= ___`,
  },
  nearest: {
    js: `const x = constrain(circle.x, rect.x, rect.x + rect.w);
const y = ___;
const dx = circle.x - x;
const dy = ___;
return dx * dx + dy * dy <= ___;`,
    python: `x = max(rect.x, min(circle.x, rect.x + rect.w))
y = ___
dx = circle.x - x
dy = ___
return dx * dx + dy * dy <= ___`,
  },
  side: {
    js: `${WAYS_IN_JS}
if (least === up) return "top";
if (least === down) return ___;
if (___) return "left";
return "right";`,
    python: `${WAYS_IN_PYTHON}
if least == up:
    return "top"
if least == down:
    return ___
if ___:
    return "left"
return "right"`,
  },
  push: {
    js: `${WAYS_IN_JS}
if (least === up) return [0, -up];
if (least === down) return [0, ___];
if (least === left) return [___, 0];
return [right, 0];`,
    python: `${WAYS_IN_PYTHON}
if least == up:
    return 0, -up
if least == down:
    return 0, ___
if least == left:
    return ___, 0
return right, 0`,
  },
  bounce: {
    js: `const part = dx * nx + ___;
if (___) return [dx, dy];
return [dx - 2 * part * nx, ___];`,
    python: `part = dx * nx + ___
if ___:
    return dx, dy
return dx - 2 * part * nx, ___`,
  },
  slide: {
    js: `const part = dx * nx + ___;
if (___) return [dx, dy];
return [dx - part * nx, ___];`,
    python: `part = dx * nx + ___
if ___:
    return dx, dy
return dx - part * nx, ___`,
  },
  balls: {
    js: `const apart = dist(a.x, a.y, b.x, b.y);
const nx = (b.x - a.x) / apart;
const ny = ___;
const closing = (a.dx - b.dx) * nx + ___;
if (___) return [a.dx, a.dy, b.dx, b.dy];
const impulse = 2 * closing / (1 / a.mass + 1 / b.mass);
const loss = impulse / a.mass;
const gain = ___;
return [a.dx - loss * nx, a.dy - loss * ny,
        b.dx + gain * nx, b.dy + gain * ny];`,
    python: `apart = ((b.x - a.x) ** 2 + (b.y - a.y) ** 2) ** 0.5
nx = (b.x - a.x) / apart
ny = ___
closing = (a.dx - b.dx) * nx + ___
if ___:
    return a.dx, a.dy, b.dx, b.dy
impulse = 2 * closing / (1 / a.mass + 1 / b.mass)
loss = impulse / a.mass
gain = ___
return (a.dx - loss * nx, a.dy - loss * ny,
        b.dx + gain * nx, b.dy + gain * ny)`,
  },
  sight: {
    js: `const { x1, y1, x2, y2 } = ray;
const right = wall.x + wall.w;
const bottom = ___;
if (max(x1, x2) < wall.x || min(x1, x2) > right) return true;
if (___) return true;
const sides = [];
for (const x of [wall.x, right])
  for (const y of [wall.y, bottom])
    sides.push((x2 - x1) * (y - y1) - ___);
return min(sides) > 0 || ___;`,
    python: `x1, y1, x2, y2 = ray.x1, ray.y1, ray.x2, ray.y2
right = wall.x + wall.w
bottom = ___
if max(x1, x2) < wall.x or min(x1, x2) > right:
    return True
if ___:
    return True
sides = []
for x in wall.x, right:
    for y in wall.y, bottom:
        sides.append((x2 - x1) * (y - y1) - ___)
return min(sides) > 0 or ___`,
  },
  tiles: {
    js: `const cell = (n) => floor(n / tiles.size);
function blocked(x, y) {
  for (let row = cell(y); row <= cell(y + box.h - 1); row++)
    for (let column = cell(x); column <= ___; column++)
      if (tiles.solid(column, row)) return true;
  return false;
}
let { x, y } = box;
for (let i = 0; i < abs(dx); i++)
  if (!blocked(x + Math.sign(dx), y)) x += Math.sign(dx);
for (let i = 0; i < abs(dy); i++)
  if (!___) y += ___;
return [x, y];`,
    python: `def blocked(x, y):
    size = tiles.size
    for row in range(y // size, (y + box.h - 1) // size + 1):
        for column in range(x // size, ___ + 1):
            if tiles.solid(column, row):
                return True
    return False

x, y = box.x, box.y
step_x = 1 if dx > 0 else -1
step_y = 1 if dy > 0 else -1
for _ in range(abs(dx)):
    if not blocked(x + step_x, y):
        x += step_x
for _ in range(abs(dy)):
    if not ___:
        y += ___
return x, y`,
  },
  pixel: {
    js: `for (let row = 0; row < a.h; row++) {
  for (let column = 0; column < a.w; column++) {
    const x = column + a.x - b.x;
    const y = ___;
    const inside = x >= 0 && x < b.w && ___;
    if (inside && a.rows[row][column] && ___) return true;
  }
}
return false;`,
    python: `for row in range(a.h):
    for column in range(a.w):
        x = column + a.x - b.x
        y = ___
        inside = 0 <= x < b.w and ___
        if inside and a.rows[row][column] and ___:
            return True
return False`,
  },
  line: {
    js: `const side = (s, x, y) =>
  (s.x2 - s.x1) * (y - s.y1) - (s.y2 - s.y1) * (x - s.x1);
if (side(a, b.x1, b.y1) * side(a, b.x2, b.y2) > 0) return false;
if (___ > 0) return false;
const reaches = (s, t) =>
  max(s.x1, s.x2) >= min(t.x1, t.x2) && ___;
return reaches(a, b) && ___;`,
    python: `def side(s, x, y):
    return (s.x2 - s.x1) * (y - s.y1) - (s.y2 - s.y1) * (x - s.x1)

def reaches(s, t):
    return max(s.x1, s.x2) >= min(t.x1, t.x2) and ___

if side(a, b.x1, b.y1) * side(a, b.x2, b.y2) > 0:
    return False
if ___ > 0:
    return False
return reaches(a, b) and ___`,
  },
};
