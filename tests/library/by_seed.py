"""usage: by_seed.py py|js. Tries a library on seeded fractions, against an oracle in exact ones.

It prints each scene that fails. dist/ must be the working folder.
"""

import json
import math
import os
import random
import subprocess
import sys
from fractions import Fraction

sys.path.insert(0, os.getcwd())
import collide

dice = random.Random(28)
# Between these two, either answer will do.
TOUCHING, APART = Fraction(1, 10**9), Fraction(1, 10**6)


def numbers():
    """Arbitrary floats, thirds, tenths, or sixtieths as a dt gives them; near 0 or 100,000."""
    unit = dice.choice([0, 3, 10, 60])
    base = dice.choice([0, 0, 100_000])

    def size(low, high):
        return dice.randint(low * unit, high * unit) / unit if unit else dice.uniform(low, high)

    return size, lambda low, high: base + size(low, high), base


def shape(size, at, kinds=("Rect", "Circle", "Segment", "Capsule", "Polygon", "Point")):
    kind = dice.choice(kinds)
    x, y = at(0, 3), at(0, 3)
    if kind == "Polygon":
        return [kind, [[x, y], [x + size(1, 2), y + size(0, 1)], [x - size(0, 1), y + size(1, 2)]]]
    rest = {"Rect": [size(1, 2), size(1, 2)], "Circle": [size(0, 1)], "Point": []}
    ends = [at(0, 3), at(0, 3)] + ([size(0, 1)] if kind == "Capsule" else [])
    return [kind, x, y, *rest.get(kind, ends)]


def pair_job():
    size, at, _ = numbers()
    return ["pair", shape(size, at), shape(size, at)]


def body_job():
    size, _, base = numbers()
    tile = dice.choice([16, size(8, 20)])
    skipped = round(base / tile) if base else 0
    inner = ["#" + "".join(dice.choices(" #", [7, 1], k=6)) + "#" for _ in range(3)]
    rows = ["########", "#      #", "#      #", *inner, "########"]
    box = [(skipped + 1) * tile + size(0, 4), tile + size(0, 1), size(2, 14), size(2, 14)]
    speeds = [[size(-9, 9), size(-14, 4)] for _ in range(4)]
    return ["body", skipped, rows, tile, box, speeds, size(0, 1) + 0.25]


def ball_job():
    size, at, _ = numbers()
    room = [[at(0, 3), at(0, 3)], [at(57, 60), at(0, 9)], [at(50, 60), at(47, 50)], [at(0, 9), at(40, 50)]]
    walls = [["Segment", *p, *q] for p, q in zip(room, room[1:] + room[:1])]
    others = [["Rect", at(14, 16), at(30, 33), size(2, 9), size(1, 4)], ["Circle", at(40, 44), at(30, 33), size(1, 4)]]
    sizes = dice.choice([[size(1, 4)], [size(1, 5), size(1, 5)]])
    ball = ["Circle" if len(sizes) == 1 else "Rect", at(24, 28), at(16, 19), *sizes]
    return ["ball", ball, size(-30, 30), size(-30, 30), walls + others]


def lift_job():
    size, at, _ = numbers()
    lift, high = [at(90, 100), at(50, 60), 40 + size(0, 9), size(2, 8)], size(5, 30)
    rider = [lift[0] + size(1, 20), lift[1] - high, size(3, 12), high]
    return ["lift", lift, rider, size(-1, 1), size(-2, 2)]


def slide_job():
    """A straight wall of eight pieces, and a shape that starts clear of it."""
    size, at, _ = numbers()
    x, y, dx, dy = at(0, 3), at(0, 3), size(8, 14), dice.choice([0, size(-14, 14)])
    ends = [[x + i * dx, y + i * dy, x + (i + 1) * dx, y + (i + 1) * dy] for i in range(-6, 6)]
    walls = [["Segment", *one] if dy else ["Rect", *one[:2], dx, 5] for one in ends]
    x, y = x + size(0, 1), y - 14
    triangle = [[x, y], [x + 2, y + size(0, 1)], [x + 1, y + 3]]
    kinds = [["Circle", x, y, size(0, 4)], ["Rect", x, y, size(1, 4), size(1, 4)], ["Polygon", triangle]]
    return ["slide", dice.choice(kinds), size(-2, 2), size(1, 3), walls, dx, dy]


def hill_job():
    size, _, base = numbers()
    tile = dice.choice([16, size(8, 20)])
    skipped = round(base / tile) if base else 0
    rows = ["", "", "      <#>      ", "<>   <###><>  <", "###############"]
    box = [(skipped + 7) * tile + size(0, 4), 0, size(2, 14), size(2, 14)]
    return ["hill", skipped, rows, tile, box, size(-2, 2)]


def table_job():
    size, at, base = numbers()
    balls = [
        [at(x, x + 2), at(y, y + 2), size(3, 6), size(-20, 20), size(-20, 20), size(1, 4)]
        for x in (15, 30, 45)
        for y in (20, 40)
    ]
    room = [[base, base], [base + 60, base], [base + 60, base + 60], [base, base + 60]]
    walls = [["Segment", *p, *q] for p, q in zip(room, room[1:] + room[:1])]
    return ["table", balls, dice.choice([1, 1, 0, size(0, 1)]), dice.choice([walls, []])]


def drop_job():
    size, at, _ = numbers()
    floor = ["Rect", at(-99, -98), at(60, 62), 200, 9]
    ball = ["Circle", at(0, 3), at(0, 30), size(2, 6)]
    return ["drop", ball, size(0, 1) / 2 + 0.2, dice.choice([1, size(0, 1) * 0.8]), floor]


def ray_job():
    """Many ends are on grid lines, so grazes are common."""
    size, _, base = numbers()
    tile = dice.choice([16, size(8, 20)])
    skipped = round(base / tile) if base else 0
    rows = ["".join(dice.choices(" #<>=", [9, 2, 1, 1, 1], k=4)) for _ in range(4)]
    cells = [dice.choice([dice.randint(-1, 5), size(-1, 5)]) for _ in range(4)]
    ends = [(cell + skipped * (i % 2 == 0)) * tile for i, cell in enumerate(cells)]
    return ["ray", skipped, rows, tile, ends]


def sight_job():
    size, at, _ = numbers()
    return ["sight", shape(size, at), [at(0, 3) for _ in range(4)]]


def made(kind, *values):
    return getattr(collide, kind)(*values)


def pair(a, b):
    a, b = made(*a), made(*b)
    way = collide.push(a, b)
    hit, again = collide.hit(a, b), collide.hit(b, a)
    if way and hasattr(a, "x1"):
        a.x1, a.y1, a.x2, a.y2 = a.x1 + way.x, a.y1 + way.y, a.x2 + way.x, a.y2 + way.y
    elif way:
        a.x, a.y = a.x + way.x, a.y + way.y
    return [hit, again, bool(way), collide.hit(a, b)]


def body(skipped, rows, tile, box, speeds, gravity):
    level = collide.Level([" " * skipped + row for row in rows], tile)
    one, places = collide.Body(collide.Rect(*box)), []
    for one.dx, one.dy in speeds:
        for _ in range(10):
            collide.move_on_tiles(one, level, gravity)
            places.append([one.box.x, one.box.y, one.grounded])
    return places


def ball(shape, dx, dy, obstacles):
    one, others, places = collide.Ball(made(*shape), dx, dy), [made(*o) for o in obstacles], []
    for _ in range(12):
        collide.bounce(one, others)
        places.append([one.shape.x, one.shape.y])
    return places


def lift(rect, rider, dx, dy):
    wall, one, places = collide.Rect(*rect), collide.Body(collide.Rect(*rider)), []
    level = collide.Level(["."], 16, [wall])
    for frame in range(30):
        way = 1 if frame < 15 else -1
        squeezed = collide.move_lift(wall, dx * way, dy * way, one, level)
        collide.move_on_tiles(one, level, 0.5)
        places.append([one.box.x - wall.x, wall.y - one.box.y, one.grounded and not squeezed])
    return places


def slide(shape, dx, dy, obstacles, *_):
    one, walls, places = made(*shape), [made(*wall) for wall in obstacles], []
    for _ in range(12):
        collide.move_and_slide(one, dx, dy, walls)
        places.append([one.x, one.y])
    return places


def hill(skipped, rows, tile, box, dx):
    level = collide.Level([" " * skipped + row for row in rows], tile, slopes="<>")
    one, places = collide.Body(collide.Rect(*box), 0, 99), []
    for frame in range(25):
        collide.move_on_tiles(one, level, 0.5)
        places.append([one.box.x, one.box.y, one.grounded])
        one.dx = one.dx if frame else dx
    return places


def table(specs, bounciness, obstacles):
    walls, frames = [made(*wall) for wall in obstacles], []
    balls = [
        collide.Ball(collide.Circle(x, y, r), dx, dy, bounciness=bounciness, mass=mass)
        for x, y, r, dx, dy, mass in specs
    ]
    for _ in range(10):
        collide.bounce_balls(balls, walls)
        frames.append([[one.shape.x, one.shape.y, one.dx, one.dy] for one in balls])
    return frames


def drop(shape, gravity, bounciness, floor):
    one, heights = collide.Ball(made(*shape), 0, 0, bounciness=bounciness), []
    for _ in range(400):
        collide.bounce(one, made(*floor), gravity)
        heights.append(one.shape.y)
    return [min(heights), min(heights[-80:]), one.dy]


def cast(ends, things):
    met = collide.raycast(ends[:2], ends[2:], things)
    return [met and met.t, collide.can_see(ends[2:], ends[:2], things)]


def ray(skipped, rows, tile, ends):
    return cast(ends, collide.Level([" " * skipped + row for row in rows], tile, slopes="<>"))


def sight(wall, ends):
    return cast(ends, made(*wall))


def skeleton(kind, *values):
    if kind == "Polygon":
        return [tuple(map(Fraction, corner)) for corner in values[0]], 0
    x, y, *rest = map(Fraction, values)
    if kind == "Rect":
        return [(x, y), (x + rest[0], y), (x + rest[0], y + rest[1]), (x, y + rest[1])], 0
    corners = [(x, y)] + ([tuple(rest[:2])] if len(rest) > 1 else [])
    return corners, rest[-1] if len(rest) % 2 else 0


def side(p, q, r):
    return (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])


def edges(corners):
    return list(zip(corners, corners[1:] + corners[:1]))


def squared_gap(a, b):
    """Between two convex skeletons."""
    found = []
    for one, other in (a, b), (b, a):
        for p in one:
            sides = [side(q, r, p) for q, r in edges(other)]
            if len(other) > 2 and (min(sides) > 0 or max(sides) < 0):
                return 0
            for q, r in edges(other):
                dx, dy, x, y = r[0] - q[0], r[1] - q[1], p[0] - q[0], p[1] - q[1]
                share = max(0, min(1, (x * dx + y * dy) / (dx * dx + dy * dy or 1)))
                found.append((x - share * dx) ** 2 + (y - share * dy) ** 2)
    crossing = any(
        side(p, q, r) * side(p, q, s) < 0 and side(r, s, p) * side(r, s, q) < 0
        for p, q in edges(a)
        for r, s in edges(b)
    )
    return 0 if crossing else min(found)


def shared(a, b):
    """The lesser side of what two rects share."""
    a, b = [*map(Fraction, a)], [*map(Fraction, b)]
    return min(min(a[i] + a[i + 2], b[i] + b[i + 2]) - max(a[i], b[i]) for i in (0, 1))


def pair_holds(result, a, b):
    hit, again, pushed, still = result
    if a[0] == b[0] == "Rect":
        must, may = shared(a[1:], b[1:]) > APART, shared(a[1:], b[1:]) > TOUCHING
    else:
        (one, r), (other, s) = skeleton(*a), skeleton(*b)
        gap = squared_gap(one, other)
        must, may = gap <= (r + s + TOUCHING) ** 2, gap <= (r + s + APART) ** 2
    return must <= hit <= may and hit == again == pushed and not still


def body_holds(places, skipped, rows, tile, box, *_):
    for x, y, grounded in places:
        column, row = math.floor(x / tile) - skipped, math.floor(y / tile)
        tiles = [
            [(c + skipped) * Fraction(tile), r * Fraction(tile), tile, tile]
            for r in range(max(0, row), min(7, row + 4))
            for c in range(max(0, column), min(8, column + 4))
            if rows[r][c] == "#"
        ]
        under = any(shared([x, Fraction(y) + 2 * APART, *box[2:]], one) > APART for one in tiles)
        sunk = any(shared([x, y, *box[2:]], one) > APART for one in tiles)
        if sunk or grounded != under or not (0 <= column < 7 and 0 <= row < 6):
            return False
    return True


def ball_holds(places, shape, _dx, _dy, obstacles):
    for x, y in places:
        x, y, *sizes = map(Fraction, (x, y, *shape[3:]))
        less = [x + APART, y + APART, *[size - 2 * APART for size in sizes]]
        core, r = skeleton("Rect", *less) if len(sizes) == 2 else ([(x, y)], sizes[0] - APART)
        for other, s in (skeleton(*one) for one in obstacles):
            if squared_gap(core, other) <= (r + s) ** 2:
                return False
        if any(side(*skeleton(*wall)[0], core[0]) < 0 for wall in obstacles[:4]):
            return False
    return True


def lift_holds(places, rect, rider, *_):
    start = rider[0] - rect[0]
    return all(abs(x - start) < APART and abs(y - rider[3]) < APART and fine for x, y, fine in places)


def slide_holds(places, shape, dx, dy, walls, along_x, along_y):
    corners, r = skeleton(*shape)
    start = (0, 0) if shape[0] == "Polygon" else tuple(map(Fraction, shape[1:3]))
    on_wall, length = skeleton(*walls[6])[0][0], math.hypot(along_x, along_y)
    for frame, place in enumerate(places, 1):
        x, y = Fraction(place[0]) - start[0], Fraction(place[1]) - start[1]
        lost = (x - frame * dx) * along_x + (y - frame * dy) * along_y
        heights = [(p + x - on_wall[0]) * along_y - (q + y - on_wall[1]) * along_x for p, q in corners]
        if abs(lost) > 10 * APART * length or min(heights) < (r - APART) * length:
            return False
    return True


def hill_holds(places, skipped, rows, tile, box, dx):
    """It stands on the highest ground under it."""

    def ground(x):
        column, part = divmod(x / Fraction(tile) - skipped, 1)
        row = next(r for r, one in enumerate(rows) if one[column : column + 1].strip())
        return (row + {"#": 0, "<": 1 - part, ">": part}[rows[row][column]]) * Fraction(tile)

    for frame, (x, y, grounded) in enumerate(places):
        left, right = Fraction(x), Fraction(x) + Fraction(box[2])
        joints = [n * Fraction(tile) for n in range(math.ceil(left / tile), math.ceil(right / tile))]
        top = min(ground(at) for at in [left, right, *joints])
        if not grounded or abs(y + box[3] - top) > APART or abs(x - box[0] - frame * dx) > 1.02:
            return False
    return True


def table_holds(frames, specs, bounciness, walls):
    def totals(speeds):
        parts = [(one[5] * dx, one[5] * dy, one[5] * (dx * dx + dy * dy)) for one, (dx, dy) in zip(specs, speeds)]
        return [sum(column) for column in zip(*parts)]

    before = totals([one[3:5] for one in specs])
    for balls in frames:
        *momentum, energy = [a - b for a, b in zip(totals([one[2:] for one in balls]), before)]
        if (abs(energy) if bounciness == 1 else energy) > APART or (not walls and math.hypot(*momentum) > APART):
            return False
        for i, (x, y, *_) in enumerate(balls):
            gaps = [math.hypot(x - p, y - q) - specs[j][2] for j, (p, q, *_) in enumerate(balls[:i])]
            gaps += [side(*skeleton(*wall)[0], (x, y)) / 60 for wall in walls]
            if gaps and min(gaps) < specs[i][2] - APART:
                return False
    return True


def drop_holds(result, shape, _gravity, bounciness, floor):
    highest, lately, dy = result
    if bounciness == 1:
        return highest >= shape[2] - 1 and lately <= shape[2] + 2
    return highest >= shape[2] - 1 and dy == 0 and 0 <= floor[2] - shape[3] - lately + APART < 1.01


def cast_holds(result, ends, walls):
    """It touches something where it stops, and goes into nothing before."""
    t, seen_back = result
    x1, y1, x2, y2 = map(Fraction, ends)

    def at(share):
        return (x1 + Fraction(share) * (x2 - x1), y1 + Fraction(share) * (y2 - y1))

    def near(path, by):
        return any(squared_gap(path, core) <= (r + by) ** 2 for core, r in walls)

    if t is None:
        return seen_back and not near([at(0), at(1)], TOUCHING)
    before = t - 1e-3 / max(1e-3, math.hypot(x2 - x1, y2 - y1))
    return not seen_back and near([at(t)], APART) and (before <= 0 or not near([at(0), at(before)], 0))


def ray_holds(result, skipped, rows, tile, ends):
    size, walls = Fraction(tile), []
    for row, column in [(r, c) for r in range(4) for c in range(4) if rows[r][c] in "#<>"]:
        x, y = (column + skipped) * size, row * size
        tops = {"#": [(x, y), (x + size, y)], "<": [(x + size, y)], ">": [(x, y)]}[rows[row][column]]
        walls.append(([*tops, (x + size, y + size), (x, y + size)], 0))
    return cast_holds(result, ends, walls)


def sight_holds(result, wall, ends):
    return cast_holds(result, ends, [skeleton(*wall)])


KINDS = {
    "ray": (ray_job, 400, ray, ray_holds),
    "sight": (sight_job, 800, sight, sight_holds),
    "slide": (slide_job, 150, slide, slide_holds),
    "hill": (hill_job, 80, hill, hill_holds),
    "table": (table_job, 50, table, table_holds),
    "drop": (drop_job, 20, drop, drop_holds),
    "pair": (pair_job, 3000, pair, pair_holds),
    "body": (body_job, 120, body, body_holds),
    "ball": (ball_job, 60, ball, ball_holds),
    "lift": (lift_job, 120, lift, lift_holds),
}
jobs = [roll() for roll, count, *_ in KINDS.values() for _ in range(count)]
if sys.argv[1] == "py":
    results = [KINDS[kind][2](*values) for kind, *values in jobs]
else:
    command = [sys.argv[2], os.path.join(os.path.dirname(__file__), "by-seed.cjs")]
    results = json.loads(subprocess.check_output(command, input=json.dumps(jobs), text=True))
for (kind, *values), result in zip(jobs, results):
    if not KINDS[kind][3](result, *values):
        print(kind, json.dumps(values))
print(len(results), "tried, of which", sum(result[0] is True for result in results), "pairs hit")
