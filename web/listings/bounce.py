"""A ball's whole frame, in three ways."""

import math
from dataclasses import dataclass

from mixed import clamp, rounded
from push import TINY, is_convex, push_out
from shapes import Circle, Point, Rect, Rounded, Shape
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
    bounciness: float = 1
    mass: float = 1
    squeezed: bool = False


# To three places, so that ten tenths make exactly 1.
def tidy(value: float) -> float:
    return round(value, 3)


# Turns round the part along the normal, and keeps the rest. All of
# that part comes back at a bounciness of 1, and none of it at 0.
def mirror(dx: float, dy: float, nx: float, ny: float, bounciness: float) -> tuple[float, float]:
    into = dx * nx + dy * ny
    # @turn.dx
    dx = tidy(dx - (1 + bounciness) * into * nx)
    # @turn.dy
    dy = tidy(dy - (1 + bounciness) * into * ny)
    return dx, dy


# Turning a ball that is already leaving would send it back in.
def reflect(dx: float, dy: float, nx: float, ny: float, bounciness: float = 1) -> tuple[float, float]:
    into = tidy(dx * nx + dy * ny)
    # @turn.inward
    if not (into < 0):
        return dx, dy
    return mirror(dx, dy, nx, ny, bounciness)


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
            ball.dx, ball.dy = mirror(ball.dx, ball.dy, way.nx, way.ny, ball.bounciness)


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
            ball.dx, ball.dy = reflect(ball.dx, ball.dy, way.nx, way.ny, ball.bounciness)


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
        ball.dx, ball.dy = reflect(ball.dx, ball.dy, normal.nx, normal.ny, ball.bounciness)
    return which


# At one moment a face goes before a corner, so that a seam is as flat
# as a wall.
def goes_first(touch: Touch | None, first: Touch | None) -> bool:
    if not touch or not first:
        return touch is not None
    if abs(touch.t - first.t) <= TINY:
        return first.on_point and not touch.on_point
    return touch.t < first.t


# A box's corner can land just on the joint of two slanted walls. To
# slide on, it needs their normal, and not that of its own side.
def for_sliding(touch: Touch) -> Touch:
    return Touch(touch.t, touch.slant.x, touch.slant.y) if touch.on_point and touch.slant else touch


# The first obstacle in the way, or -1. All that are met at that
# moment are added to those struck.
def first_impact(
    here: Rounded, move: Point, obstacles: list[Shape], struck: set[int]
) -> tuple[int, Touch | None]:
    which, first, times = -1, None, {}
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


# What is left of the move turns too. It slides if the ball is held
# from both sides, or under gravity, where a jump would add height.
# A steered ball that a second wall would turn back is in a wedge.
def still_to_go(ball: Ball, wall: Touch, last: Touch, slides: bool, wish: Point) -> Point:
    x, y = reflect(ball.rest_x, ball.rest_y, wall.nx, wall.ny, 0 if slides else ball.bounciness)
    turned = (last.nx * wall.ny - last.ny * wall.nx) ** 2 > 1e-9
    return Point(0, 0) if turned and x * wish.x + y * wish.y < 0 else Point(x, y)


# Follows the ball's whole path, from one impact to the next.
def fly(ball: Ball, obstacles: list[Shape], struck: set[int], falls: bool, wish: Point) -> Touch:
    add_speed(ball)
    last, in_one_place = Touch(0, 0, 0), 0
    for _ in range(1024):
        move = next_move(ball, last)
        first, in_the_way = first_impact(rounded(ball.shape), move, obstacles, struck)
        # @fly.meets
        if not in_the_way:
            go_on(ball, move)
            break
        # @fly.which
        which = first
        struck.add(which)
        wall = for_sliding(in_the_way) if ball.bounciness < 1 else in_the_way
        stop = stop_at(ball, move, wall.t, obstacles)
        go_on(ball, stop)
        ball.dx, ball.dy = reflect(ball.dx, ball.dy, wall.nx, wall.ny, ball.bounciness)
        in_one_place = 0 if stop.x or stop.y else in_one_place + 1
        left = still_to_go(ball, wall, last, falls or in_one_place > 12, wish)
        ball.rest_x, ball.rest_y, last = left.x, left.y, wall
        if in_one_place == 24:
            break
    ball.rest_x = tidy(math.fmod(ball.rest_x, 1))
    ball.rest_y = tidy(math.fmod(ball.rest_y, 1))
    return last


def under_a_pixel(rest: float) -> float:
    return tidy(clamp(rest, -0.999, 0.999))


# A slow ball moves no pixel in most frames. So ask afresh whether it
# is pressing on something.
def settle(ball: Ball, obstacles: list[Shape], struck: set[int], gravity: float) -> Touch | None:
    down = Point(0, 1 if gravity > 0 else -1)
    if struck or abs(ball.dy) > 1 + abs(gravity):
        return None
    which, under = first_impact(rounded(ball.shape), down, obstacles, set())
    if not under or ball.dx * under.nx + ball.dy * under.ny >= 0:
        return None
    struck.add(which)
    x, y = slide_along(ball.rest_x, ball.rest_y, under.nx, under.ny)
    ball.rest_x, ball.rest_y = under_a_pixel(x), under_a_pixel(y)
    return under


# What a fall from y = 0 to here adds to the square of the speed.
def gained_by(ball: Ball, gravity: float) -> float:
    return 2 * gravity * (ball.shape.y + ball.rest_y)


# To three places, and never up.
def trimmed(speed: float) -> float:
    return int(round(speed * 1000, 3)) / 1000


# A bounce comes in the middle of a frame, so the speed is a little off.
# Its energy tells how fast the ball may really leave the wall. One that
# slides is forgiven the pixel by which rounding can lift it.
def within_energy(ball: Ball, wall: Touch, energy: float, gravity: float) -> None:
    square = energy + gained_by(ball, gravity)
    fastest = math.sqrt(max(0, square + (1 - ball.bounciness) * 3 * abs(gravity)))
    along = clamp(ball.dy * wall.nx - ball.dx * wall.ny, -fastest, fastest)
    most = ball.bounciness * math.sqrt(max(0, round(square - along * along, 7)))
    now = most if ball.bounciness == 1 else ball.dx * wall.nx + ball.dy * wall.ny
    # @fall.away
    away = trimmed(clamp(now, 0, most))
    ball.dx = trimmed(away * wall.nx - along * wall.ny)
    ball.dy = trimmed(away * wall.ny + along * wall.nx)
    if square < 0:
        ball.rest_y = under_a_pixel(ball.rest_y - square / (2 * gravity))


# Half of gravity before the move, and half after, follows a fall
# exactly.
def fall(ball: Ball, obstacles: list[Shape], struck: set[int], half: float) -> None:
    energy = ball.dx * ball.dx + ball.dy * ball.dy - gained_by(ball, 2 * half)
    # @fall.dy
    dy = tidy(ball.dy + half)
    ball.dy = dy
    last = fly(ball, obstacles, struck, True, Point(0, 0))
    ball.dy = tidy(ball.dy + half)
    wall = settle(ball, obstacles, struck, 2 * half) or last
    if wall.nx or wall.ny:
        within_energy(ball, wall, energy, 2 * half)


# Returns the obstacles that it has met.
def sweep_frame(
    ball: Ball, obstacles: list[Shape], gravity: float = 0, wish: Point | None = None
) -> list[Shape]:
    struck: set[int] = set()
    ball.squeezed = False
    # @fly.inside
    if inside_any(ball, obstacles):
        struck.add(set_free(ball, obstacles))
    if trimmed(gravity / 2) and not ball.squeezed:
        fall(ball, obstacles, struck, trimmed(gravity / 2))
    elif not ball.squeezed:
        fly(ball, obstacles, struck, False, wish or Point(0, 0))
    return [obstacles[i] for i in sorted(struck)]


# In a wedge, whole pixels would make a player shiver from wall to wall.
# So a move is not made if it gains nothing, and the next would undo it.
def would_shiver(ball: Ball, gone: Point, wish: Point, obstacles: list[Shape]) -> bool:
    unit = max(0.001, trimmed(max(abs(wish.x), abs(wish.y)) / 3))
    ahead = Point(int(tidy(wish.x / unit)), int(tidy(wish.y / unit)))
    wall = first_impact(rounded(ball.shape), ahead, obstacles, set())[1]
    wall = wall and for_sliding(wall)
    x, y = slide_along(wish.x, wish.y, wall.nx, wall.ny) if wall else (0, 0)
    return gone.x * wish.x + gone.y * wish.y <= 0 and gone.x * x + gone.y * y < 0


# A player's speed is a wish, so it is kept. A slide has no bounciness.
def slide_frame(ball: Ball, obstacles: list[Shape]) -> None:
    wish, start, ball.bounciness = Point(ball.dx, ball.dy), Point(ball.shape.x, ball.shape.y), 0
    free = not inside_any(ball, obstacles)
    struck = sweep_frame(ball, obstacles, 0, wish)
    ball.dx, ball.dy = wish.x, wish.y
    gone = Point(ball.shape.x - start.x, ball.shape.y - start.y)
    if free and struck and would_shiver(ball, gone, wish, obstacles):
        ball.shape.x, ball.shape.y, ball.rest_x, ball.rest_y = start.x, start.y, 0, 0
