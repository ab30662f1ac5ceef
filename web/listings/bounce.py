"""A ball's whole frame, in three ways."""

import math
from dataclasses import dataclass

from mixed import rounded
from push import TINY, is_convex, push_out
from shapes import Circle, Point, Rect, Shape
from squeeze import holder, nearest_free_place
from sweep import Touch, arrival


# (dx, dy) is its speed. It moves in whole pixels, and the rest is
# kept for the next frame.
@dataclass
class Ball:
    shape: Circle | Rect
    dx: float
    dy: float
    rest_x: float = 0
    rest_y: float = 0
    squeezed: bool = False


# To three places, so that ten tenths make exactly 1.
def tidy(value: float) -> float:
    return round(value, 3)


# Turns round the part along the normal, and keeps the rest.
def mirror(dx: float, dy: float, nx: float, ny: float) -> tuple[float, float]:
    into = dx * nx + dy * ny
    # @turn.dx
    dx = tidy(dx - 2 * into * nx)
    # @turn.dy
    dy = tidy(dy - 2 * into * ny)
    return dx, dy


# Turning a ball that is already leaving would send it back in.
def reflect(dx: float, dy: float, nx: float, ny: float) -> tuple[float, float]:
    into = tidy(dx * nx + dy * ny)
    # @turn.inward
    if not (into < 0):
        return dx, dy
    return mirror(dx, dy, nx, ny)


# Drops the part that goes against the normal.
def slide_along(dx: float, dy: float, nx: float, ny: float) -> tuple[float, float]:
    into = min(0, dx * nx + dy * ny)
    return tidy(dx - into * nx), tidy(dy - into * ny)


def add_speed(ball: Ball) -> None:
    ball.rest_x = tidy(ball.rest_x + ball.dx)
    ball.rest_y = tidy(ball.rest_y + ball.dy)


def go_on(ball: Ball, move: Point) -> None:
    ball.shape.x += move.x
    ball.shape.y += move.y
    ball.rest_x = tidy(ball.rest_x - move.x)
    ball.rest_y = tidy(ball.rest_y - move.y)


def move_blindly(ball: Ball) -> None:
    add_speed(ball)
    go_on(ball, Point(int(ball.rest_x), int(ball.rest_y)))


# If one frame does not get the ball out, the next flips it back in.
def just_flip(ball: Ball, obstacles: list[Shape]) -> None:
    move_blindly(ball)
    # @flip.any
    if not any(push_out(ball.shape, one) for one in obstacles):
        return
    # @flip.which
    for which in range(len(obstacles)):
        way = push_out(ball.shape, obstacles[which])
        if way:
            ball.dx, ball.dy = mirror(ball.dx, ball.dy, way.nx, way.ny)


# It looks only at where the ball lands, so a fast one can jump a wall.
def push_then_reflect(ball: Ball, obstacles: list[Shape]) -> None:
    move_blindly(ball)
    # @late.any
    if not any(push_out(ball.shape, one) for one in obstacles):
        return
    # @late.which
    for which in range(len(obstacles)):
        way = push_out(ball.shape, obstacles[which])
        if way:
            ball.shape.x += way.x
            ball.shape.y += way.y
            ball.dx, ball.dy = reflect(ball.dx, ball.dy, way.nx, way.ny)


def inside_any(ball: Ball, obstacles: list[Shape]) -> bool:
    return holder(ball.shape, obstacles) >= 0


# A paddle can move into a ball. It goes to the nearest free place
# that is not beyond a wall, and that is an impact at time 0.
def set_free(ball: Ball, obstacles: list[Shape]) -> int:
    # @free.which
    which = holder(ball.shape, obstacles)
    push = push_out(ball.shape, obstacles[which])
    way = push and nearest_free_place(ball.shape, obstacles, push)
    ball.squeezed = not way
    if way:
        ball.shape.x += way.x
        ball.shape.y += way.y
    normal = way or push
    if normal:
        ball.dx, ball.dy = reflect(ball.dx, ball.dy, normal.nx, normal.ny)
    return which


# At one moment a face goes before a corner, so that a seam is as flat
# as a wall.
def goes_first(touch: Touch | None, first: Touch | None) -> bool:
    if not touch or not first:
        return touch is not None
    if abs(touch.t - first.t) <= TINY:
        return first.on_point and not touch.on_point
    return touch.t < first.t


# The first obstacle in the way, or -1. All that are met at that
# moment are added to those struck.
def first_impact(
    ball: Ball, move: Point, obstacles: list[Shape], struck: set[int]
) -> tuple[int, Touch | None]:
    here, which, first, times = rounded(ball.shape), -1, None, {}
    # @fly.i
    for i in range(len(obstacles)):
        touch = arrival(here, move, rounded(obstacles[i]))
        touch = touch if touch and is_convex(obstacles[i]) else None
        if touch:
            times[i] = touch.t
        # @fly.sooner
        if goes_first(touch, first):
            which, first = i, touch
    struck.update([i for i in times if times[i] <= times[which] + TINY])
    return which, first


# The nearest free whole move to the contact. If none is, it backs off.
def stop_at(ball: Ball, move: Point, t: float, obstacles: list[Shape]) -> Point:
    longest = max(abs(move.x), abs(move.y))
    for back in range(math.ceil(t * longest)):
        x, y = tidy(move.x * (t - back / longest)), tidy(move.y * (t - back / longest))
        ends = (math.floor, math.ceil)
        stops = [Point(to_x(x), to_y(y)) for to_y in ends for to_x in ends]
        free = [stop for stop in stops if holder(ball.shape, obstacles, stop) < 0]
        if free:
            return min(free, key=lambda s: round(math.hypot(s.x - x, s.y - y), 9))
    return Point(0, 0)


# The whole pixels still to go. Beside a slope they are rounded away
# from it, if rounding towards zero would lead back in.
def next_move(ball: Ball, last: Touch) -> Point:
    x, y = int(ball.rest_x), int(ball.rest_y)
    if x * last.nx + y * last.ny < -TINY:
        x = math.ceil(ball.rest_x) if last.nx > 0 else math.floor(ball.rest_x)
        y = math.ceil(ball.rest_y) if last.ny > 0 else math.floor(ball.rest_y)
    return Point(x, y)


# Follows the ball's whole path, from one impact to the next. What
# is left of the move turns too. Held from both sides, it slides.
# Returns the obstacles that it has met.
def sweep_frame(ball: Ball, obstacles: list[Shape]) -> list[Shape]:
    struck: set[int] = set()
    ball.squeezed = False
    # @fly.inside
    if inside_any(ball, obstacles):
        struck.add(set_free(ball, obstacles))
        if ball.squeezed:
            return [obstacles[i] for i in struck]
    add_speed(ball)
    last, in_one_place = Touch(0, 0, 0), 0
    for _ in range(1024):
        move = next_move(ball, last)
        first, in_the_way = first_impact(ball, move, obstacles, struck)
        # @fly.meets
        if not in_the_way:
            go_on(ball, move)
            break
        # @fly.which
        which = first
        struck.add(which)
        last = in_the_way
        stop = stop_at(ball, move, last.t, obstacles)
        go_on(ball, stop)
        ball.dx, ball.dy = reflect(ball.dx, ball.dy, last.nx, last.ny)
        in_one_place = 0 if stop.x or stop.y else in_one_place + 1
        turn = slide_along if in_one_place > 12 else reflect
        ball.rest_x, ball.rest_y = turn(ball.rest_x, ball.rest_y, last.nx, last.ny)
        if in_one_place == 24:
            break
    ball.rest_x = tidy(math.fmod(ball.rest_x, 1))
    ball.rest_y = tidy(math.fmod(ball.rest_y, 1))
    return [obstacles[i] for i in sorted(struck)]
