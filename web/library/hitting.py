"""Whether things hit, and which way is out. In collide.py each name loses its `public_`."""

from __future__ import annotations

import math
from typing import Any

from circle import circles_hit
from mixed import circle_hits_rect, rounded, rounded_hit
from push import TINY, Push, push_out, rects_overlap, swollen
from shapes import Circle, Point, Rect, Segment, Shape
from things import Solid, are_apart, expect, shape_of, solid_of, solids_near


# Whether A hits B, or any of B if that is a list or a level. Two rects
# must share some area. For all other pairs, touching counts.
def public_hit(a: Any, b: Any) -> bool:
    one = solid_of(a, "a")
    return any(solids_hit(one, other) for other in solids_near(b, one.box, None, "b"))


# A list of the things that A hits.
def public_hits(a: Any, things: Any) -> list[Any]:
    one = solid_of(a, "a")
    return [other.thing for other in solids_near(things, one.box, one) if solids_hit(one, other)]


# The shortest way for A to get out of B. None if they miss, or if
# either has a dent.
def public_push(a: Any, b: Any) -> Push | None:
    return push_out(shape_of(a, "a"), shape_of(b, "b"))


# The side of the rect with the shortest way out: "top", "left", "right"
# or "bottom". None if they miss.
def public_side_hit(shape: Any, rect: Any) -> str | None:
    way = push_out(shape_of(shape, "shape"), expect(rect, "rect", Rect))
    if not way:
        return None
    if abs(way.nx) > abs(way.ny) + TINY:
        return "left" if way.nx < 0 else "right"
    return "top" if way.ny < 0 else "bottom"


def public_rects_hit(a: Any, b: Any) -> bool:
    return shapes_hit(expect(a, "a", Rect), expect(b, "b", Rect))


def public_circles_hit(a: Any, b: Any) -> bool:
    return shapes_hit(expect(a, "a", Circle), expect(b, "b", Circle))


def public_segments_hit(a: Any, b: Any) -> bool:
    return shapes_hit(expect(a, "a", Segment), expect(b, "b", Segment))


def public_circle_hits_rect(circle: Any, rect: Any) -> bool:
    return shapes_hit(expect(circle, "circle", Circle), expect(rect, "rect", Rect))


def public_circle_hits_segment(circle: Any, segment: Any) -> bool:
    return shapes_hit(expect(circle, "circle", Circle), expect(segment, "segment", Segment))


# The edge counts.
def public_point_in(point: Any, shape: Any) -> bool:
    return public_hit(expect(point, "point", Point), shape)


def shapes_hit(a: Shape, b: Shape) -> bool:
    if isinstance(a, Rect) and isinstance(b, Rect):
        return rects_overlap(a, b)
    if isinstance(b, Circle):
        a, b = b, a
    if isinstance(a, Circle) and isinstance(b, Circle):
        return circles_hit(Circle(a.x, a.y, a.r + TINY), b)
    if isinstance(a, Circle) and isinstance(b, Rect):
        return circle_hits_rect(Circle(a.x, a.y, a.r + TINY), b)
    return rounded_hit(swollen(rounded(a)), rounded(b))


# A mask lies on whole pixels, from the top left of its thing. Each
# run of solid pixels in a row is a rect.
def pixels_hit(a: Solid, b: Solid) -> bool:
    mask, other = a.thing.mask, getattr(b.thing, "mask", None)
    x, y = math.floor(a.box[0]), math.floor(a.box[1])
    if other is not None:
        return mask.overlap(other, (math.floor(b.box[0]) - x, math.floor(b.box[1]) - y)) is not None
    w, h = mask.get_size()
    first, last = max(0, math.floor(b.box[0]) - x - 1), min(w, math.ceil(b.box[2]) - x + 1)
    for row in range(max(0, math.floor(b.box[1]) - y - 1), min(h, math.ceil(b.box[3]) - y + 1)):
        run = 0
        for column in range(first, last + 1):
            if column < last and mask.get_at((column, row)):
                run += 1
            elif run and shapes_hit(Rect(x + column - run, y + row, run, 1), b.shape):
                return True
            else:
                run = 0
    return False


def solids_hit(a: Solid, b: Solid) -> bool:
    if are_apart(a.box, b.box):
        return False
    for one, other in (a, b), (b, a):
        if getattr(one.thing, "mask", None) is not None:
            return pixels_hit(one, other)
    return shapes_hit(a.shape, b.shape)
