"""More of Break it's tests, each with a bug: those on the way to a game."""

import math

from axes import normal_of, shadow_on
from line import edges_of
from pool import Puck
from shapes import Circle, Outline, Rect, Segment
from tiles import Level


def wrong_middle(a: Circle, b: Rect) -> bool:
    on_x = b.x <= a.x <= b.x + b.w
    on_y = b.y <= a.y <= b.y + b.h
    return on_x and on_y


def wrong_grown(a: Circle, b: Rect) -> bool:
    # Grow the rect by the radius.
    on_x = b.x - a.r <= a.x <= b.x + b.w + a.r
    on_y = b.y - a.r <= a.y <= b.y + b.h + a.r
    return on_x and on_y


def wrong_shared(a: Rect, b: Rect) -> tuple[float, float]:
    # The size of the part that they share.
    w = min(a.x + a.w, b.x + b.w) - max(a.x, b.x)
    h = min(a.y + a.h, b.y + b.h) - max(a.y, b.y)
    left = a.x + a.w / 2 < b.x + b.w / 2
    above = a.y + a.h / 2 < b.y + b.h / 2
    if w < h:
        return -w if left else w, 0
    return 0, -h if above else h


def gap_along(edge: Segment, a: Outline, b: Outline) -> bool:
    a_low, a_high = shadow_on(normal_of(edge), a)
    b_low, b_high = shadow_on(normal_of(edge), b)
    return a_high < b_low or b_high < a_low


def wrong_half(a: Outline, b: Outline) -> bool:
    for edge in edges_of(a):
        if gap_along(edge, a, b):
            return False
    # No edge shows a gap.
    return True


def wrong_flip(dx: float, dy: float, nx: float, ny: float) -> tuple[float, float]:
    # Turn round the part along the normal.
    into = dx * nx + dy * ny
    return dx - 2 * into * nx, dy - 2 * into * ny


def any_solid(level: Level, left: int, top: int, right: int, bottom: int) -> bool:
    rows = level.rows[max(0, top) : max(0, bottom + 1)]
    return any("1" in row[max(0, left) : max(0, right + 1)] for row in rows)


def wrong_zero(a: Rect, dx: int, dy: int, level: Level) -> tuple[float, float]:
    # A pixel at a time: along x, and then along y.
    for x, y, count in (1, 0, dx), (0, 1, dy):
        if count < 0:
            x, y = -x, -y
        for _ in range(abs(count)):
            left = int((a.x + x) / level.size)
            top = int((a.y + y) / level.size)
            right = int((a.x + x + a.w - 1) / level.size)
            bottom = int((a.y + y + a.h - 1) / level.size)
            if any_solid(level, left, top, right, bottom):
                break
            a.x += x
            a.y += y
    return a.x, a.y


def wrong_swap(a: Puck, b: Puck) -> tuple[float, ...]:
    x, y = b.x - a.x, b.y - a.y
    if (a.dx - b.dx) * x + (a.dy - b.dy) * y <= 0:
        return a.dx, a.dy, b.dx, b.dy
    # Balls swap their speeds.
    return b.dx, b.dy, a.dx, a.dy


def wrong_parting(a: Puck, b: Puck) -> tuple[float, ...]:
    apart = math.hypot(b.x - a.x, b.y - a.y)
    nx, ny = (b.x - a.x) / apart, (b.y - a.y) / apart
    closing = (a.dx - b.dx) * nx + (a.dy - b.dy) * ny
    # They touch, so they bounce.
    push = 2 * closing / (a.mass + b.mass)
    back, on = push * b.mass, push * a.mass
    a_new = a.dx - back * nx, a.dy - back * ny
    return a_new + (b.dx + on * nx, b.dy + on * ny)


def wrong_strides(ray: Segment, wall: Rect) -> bool:
    # Look at a point every tenth of the way.
    for i in range(11):
        x = ray.x1 + (ray.x2 - ray.x1) * i / 10
        y = ray.y1 + (ray.y2 - ray.y1) * i / 10
        on_x = wall.x <= x <= wall.x + wall.w
        if on_x and wall.y <= y <= wall.y + wall.h:
            return False
    return True


def wrong_upright(ray: Segment, wall: Rect) -> bool:
    left = max(wall.x, min(ray.x1, ray.x2))
    right = min(wall.x + wall.w, max(ray.x1, ray.x2))
    if left > right:
        return True
    # Its heights at the wall's two sides.
    dy, dx = ray.y2 - ray.y1, ray.x2 - ray.x1
    one = ray.y1 + (left - ray.x1) * dy / (dx or 1)
    two = ray.y1 + (right - ray.x1) * dy / (dx or 1)
    return max(one, two) < wall.y or min(one, two) > wall.y + wall.h


def wrong_beyond(ray: Segment, wall: Rect) -> bool:
    # Are all four corners on one side?
    dx, dy = ray.x2 - ray.x1, ray.y2 - ray.y1
    sides = [
        dx * (y - ray.y1) - dy * (x - ray.x1)
        for x in (wall.x, wall.x + wall.w)
        for y in (wall.y, wall.y + wall.h)
    ]
    return min(sides) > 0 or max(sides) < 0
