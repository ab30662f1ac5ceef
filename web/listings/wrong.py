"""Break it's tests, each with a bug. src/practice/topics/ has the C that is run."""

import math
from dataclasses import dataclass

from line import cross, direction, segments_hit
from path import path_meets
from pixel import solid_at
from rect import rects_hit
from shapes import Bullet, Circle, Point, Rect, Segment, Sprite, Target


@dataclass
class Picture(Sprite):
    colours: list[list[int]]


def rgb(picture: Picture, x: int, y: int) -> int:
    return picture.colours[y][x] if solid_at(picture, x, y) else 0


def corner(rect: Rect, i: int) -> tuple[float, float]:
    return rect.x + i % 2 * (rect.w - 1), rect.y + i // 2 * (rect.h - 1)


def inside(point: tuple[float, float], rect: Rect) -> bool:
    return rects_hit(Rect(*point, 1, 1), rect)


def between(a: Segment, b: Segment) -> Point:
    return Point(b.x1 - a.x1, b.y1 - a.y1)


def parallels_hit(a: Segment, b: Segment) -> bool:
    return cross(direction(a), direction(b)) == 0 and segments_hit(a, b)


def int16(number: float) -> int:
    return (int(number) + 32768) % 65536 - 32768


def point_in(x: float, y: float, target: Target) -> bool:
    return path_meets(Segment(x, y, x, y), target.shape)


def wrong_corners(a: Rect, b: Rect) -> bool:
    for i in range(4):
        if inside(corner(a, i), b) or inside(corner(b, i), a):
            return True
    return False


def wrong_edge(a: Rect, b: Rect) -> bool:
    if a.x + a.w < b.x or b.x + b.w < a.x:
        return False
    return not (a.y + a.h < b.y or b.y + b.h < a.y)


def wrong_axis(a: Rect, b: Rect) -> bool:
    # Is there a gap between them?
    gap = a.x + a.w <= b.x or b.x + b.w <= a.x
    return not gap


def wrong_upward(a: Rect, b: Rect) -> bool:
    if a.x + a.w <= b.x or b.x + b.w <= a.x:
        return False
    a_bottom = a.y - a.h
    b_bottom = b.y - b.h
    return a_bottom < b.y and b_bottom < a.y


def wrong_centre(a: Rect, b: Rect) -> bool:
    dx = abs(a.x - b.x)
    dy = abs(a.y - b.y)
    # Closer than half their sizes together?
    return 2 * dx < a.w + b.w and 2 * dy < a.h + b.h


def wrong_square(a: Circle, b: Circle) -> bool:
    dx = b.x - a.x
    dy = b.y - a.y
    reach = a.r + b.r
    return dx * dx + dy * dy <= reach


def wrong_root(a: Circle, b: Circle) -> bool:
    dx = b.x - a.x
    dy = b.y - a.y
    distance = int(math.sqrt(dx * dx + dy * dy))
    return distance <= a.r + b.r


def wrong_touch(a: Circle, b: Circle) -> bool:
    dx = b.x - a.x
    dy = b.y - a.y
    reach = a.r + b.r
    return dx * dx + dy * dy < reach * reach


def wrong_boxes(a: Sprite, b: Sprite) -> bool:
    on_x = a.x < b.x + b.w and b.x < a.x + a.w
    on_y = a.y < b.y + b.h and b.y < a.y + a.h
    return on_x and on_y


def wrong_offset(a: Sprite, b: Sprite) -> bool:
    if not rects_hit(a, b):
        return False
    for y in range(a.h):
        for x in range(a.w):
            if solid_at(a, x, y) and solid_at(b, x, y):
                return True
    return False


def wrong_black(a: Picture, b: Picture) -> bool:
    dx, dy = a.x - b.x, a.y - b.y
    for y in range(a.h):
        for x in range(a.w):
            # An empty pixel gives 0.
            if rgb(a, x, y) and rgb(b, x + dx, y + dy):
                return True
    return False


def wrong_endless(a: Segment, b: Segment) -> bool:
    turn = cross(direction(a), direction(b))
    if turn == 0:
        return parallels_hit(a, b)
    # They are not parallel, so they cross.
    return True


def wrong_parallel(a: Segment, b: Segment) -> bool:
    whole = cross(direction(a), direction(b))
    if whole == 0:
        return False
    s = cross(between(a, b), direction(b))
    t = cross(between(a, b), direction(a))
    return 0 <= s / whole <= 1 and 0 <= t / whole <= 1


def wrong_narrow(a: Segment, b: Segment) -> bool:
    whole = int16(cross(direction(a), direction(b)))
    if whole == 0:
        return parallels_hit(a, b)
    s = int16(cross(between(a, b), direction(b)))
    t = int16(cross(between(a, b), direction(a)))
    return 0 <= s / whole <= 1 and 0 <= t / whole <= 1


def wrong_lands(a: Bullet, b: Target) -> bool:
    for frame in range(a.frames + 1):
        x = a.x + frame * (a.dx - b.dx)
        y = a.y + frame * (a.dy - b.dy)
        if point_in(x, y, b):
            return True
    return False


def spans(segment: Segment, x: float) -> bool:
    return min(segment.x1, segment.x2) - 1e-9 < x < max(segment.x1, segment.x2) + 1e-9


def wrong_slope(a: Segment, b: Segment) -> bool:
    if a.x1 == a.x2 or b.x1 == b.x2:
        return False
    a_slope = (a.y2 - a.y1) / (a.x2 - a.x1)
    b_slope = (b.y2 - b.y1) / (b.x2 - b.x1)
    if a_slope == b_slope:
        return parallels_hit(a, b)
    # Where the two lines have the same y.
    a_y = a.y1 + a_slope * (b.x1 - a.x1)
    x = b.x1 + (b.y1 - a_y) / (a_slope - b_slope)
    return spans(a, x) and spans(b, x)
