"""Times collide.py beside version 1.1's, and shapely. Prints a JSON line for each row."""

import importlib.util
import json
import math
import random
import statistics
import sys
import time

import shapely
from shapely.strtree import STRtree

ROUNDS, BREAK_FRAMES = 9, 240


def load(name, path):
    spec = importlib.util.spec_from_file_location(name, path)
    sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules[name])
    return sys.modules[name]


NEW, OLD = load("new", "dist/collide.py"), load("old", "build/version-1.1/dist/collide.py")


def race(workload, peer, ours, theirs, same=True):
    """They take turns. With `same`, their answers must agree."""
    times = ([], [])
    for _ in range(ROUNDS):
        answers = []
        for run, own in zip((ours, theirs), times):
            start = time.process_time()
            answers.append(run())
            own.append(1000 * (time.process_time() - start))
        assert not same or answers[0] == answers[1], f"the answers differ on {workload}"
    ms = [statistics.median(own) for own in times]
    row = {"workload": workload, "peer": peer, "our ms": ms[0], "its ms": ms[1]}
    print(json.dumps({**row, "ratio": ms[1] / ms[0]}))


def breakout(collide, frames=200):
    """The ball goes up into 120 bricks, and knocks them out."""
    walls = [collide.Rect(*r) for r in [(0, 0, 8, 480), (632, 0, 8, 480), (0, 0, 640, 8)]]
    walls.append(collide.Rect(0, 472, 640, 8))
    bricks = [collide.Rect(20 + 40 * (i % 15), 40 + 16 * (i // 15), 40, 16) for i in range(120)]
    ball = collide.Ball(collide.Circle(300, 250, 7), 4.5, -6)
    for _ in range(frames):
        for struck in collide.bounce(ball, walls + bricks):
            bricks = [brick for brick in bricks if brick is not struck]
    return ball.shape.x, ball.shape.y, len(bricks)


def asteroids(count):
    """Corners of rocks that are as crowded as 200 in a window of 1280 by 720."""
    dice, scale = random.Random(count), math.sqrt(count / 200)
    rocks = []
    for _ in range(count):
        x, y, r = dice.uniform(0, 1280 * scale), dice.uniform(0, 720 * scale), dice.uniform(8, 24)
        turns = [(i + dice.random() / 2) * math.tau / 7 for i in range(7)]
        rocks.append([(x + r * math.cos(turn), y + r * math.sin(turn)) for turn in turns])
    return rocks


def pairs_of(count):
    rocks = [NEW.Polygon(corners) for corners in asteroids(count)]
    place = {id(rock): i for i, rock in enumerate(rocks)}
    return lambda: sorted((place[id(a)], place[id(b)]) for a, b in NEW.pairs(rocks))


def every_pair(count):
    rocks = [OLD.Polygon(corners) for corners in asteroids(count)]
    return lambda: [
        (i, j) for i in range(count) for j in range(i + 1, count) if OLD.hit(rocks[i], rocks[j])
    ]


def by_shapely(count):
    """Its shapes cannot be moved, so a game makes them and the tree anew in each frame."""
    corners = asteroids(count)

    def run():
        rocks = [shapely.geometry.Polygon(one) for one in corners]
        tree = STRtree(rocks)
        return sorted(
            (i, j)
            for i, rock in enumerate(rocks)
            for j in tree.query_items(rock)
            if i < j and rock.intersects(rocks[j])
        )

    return run


def run_along(columns):
    level = NEW.Level(["." * columns] * 12 + ["#" * columns] * 3, 16)

    def run():
        body = NEW.Body(NEW.Rect(20, 170, 12, 14))
        for frame in range(1000):
            body.dx, body.dy = 0.5, -5 if frame % 50 == 0 else body.dy
            NEW.move_on_tiles(body, level, 0.4)
            NEW.hits(body, level)
        return body.box.x, body.box.y

    return run


def starter_frames():
    """Version 1.1's Breakout starter: its own game object, with a paddle that follows the ball."""
    sys.modules["collide"] = OLD
    starter = load("starter", "build/version-1.1/dist/starter-games/pygame/breakout.py")

    def run():
        game = starter.Game()
        for _ in range(BREAK_FRAMES):
            game.update(1 if game.ball.shape.x > game.paddle.x + game.paddle.w / 2 else -1)

    return run


def break_of_sixteen():
    cushions = [(0, 0, 640, 12), (0, 428, 640, 12), (0, 12, 12, 416), (628, 12, 12, 416)]
    walls = [NEW.Rect(*one) for one in cushions]
    rack = [(420 + 23 * row, 220 + 26 * i - 13 * row) for row in range(5) for i in range(row + 1)]
    balls = [NEW.Ball(NEW.Circle(x, y, 13), 0, 0, bounciness=0.95) for x, y in [(150, 220), *rack]]
    balls[0].dx, balls[0].dy = 24, 0.3
    for _ in range(BREAK_FRAMES):
        NEW.bounce_balls(balls, walls)


def guard_room(columns):
    """A room of 25 by 19 tiles, of which 130 are solid, repeated to the right. A guard looks round."""
    dice = random.Random(30)
    cells = [(x, y) for y in range(19) for x in range(25)]
    solid = {(x, y) for x, y in cells if x in (0, 24) or y in (0, 18)}
    solid |= set(dice.sample([c for c in cells if c not in solid and c != (12, 9)], 130 - len(solid)))
    rows = ["".join(".#"[(x % 25, y) in solid] for x in range(columns)) for y in range(19)]
    moves = [(180 * math.cos(i * math.tau / 120), 180 * math.sin(i * math.tau / 120)) for i in range(120)]
    return rows, (400.3, 304.7), moves


def look_round(columns):
    rows, (x, y), moves = guard_room(columns)
    level = NEW.Level(rows, 32)

    def run():
        hits = [NEW.raycast((x, y), (x + dx, y + dy), level) for dx, dy in moves]
        return [round(hit.t, 6) if hit else 1 for hit in hits]

    return run


def sweep_round():
    rows, eye, moves = guard_room(25)
    eye = OLD.Point(*eye)
    tiles = [OLD.Rect(*tile) for tile in NEW.Level(rows, 32).find()]

    def first(dx, dy):
        touches = [OLD.sweep(eye, dx, dy, tile) for tile in tiles]
        return round(min([touch.t for touch in touches if touch], default=1), 6)

    return lambda: [first(dx, dy) for dx, dy in moves]


race("120 rays", "1.1", look_round(25), sweep_round())
race("120 rays", "a map ten times as wide", look_round(25), look_round(250))
race("a break of sixteen", "1.1's Breakout", break_of_sixteen, starter_frames())
race("bounce among 120 bricks", "1.1", lambda: breakout(NEW), lambda: breakout(OLD))
race("pairs of 200 polygons", "1.1", pairs_of(200), every_pair(200))
race("pairs of 200 polygons", "shapely", pairs_of(200), by_shapely(200))
race("pairs of 200 polygons", "2,000 of them", pairs_of(200), pairs_of(2000), same=False)
race("a level 40 wide", "400 wide", run_along(40), run_along(400))
