"""Two shapes of different kinds."""

import math

from line import cross, direction, edges_of, solid_outlines_hit
from path import dot
from pixel import solid_at
from rect import rects_hit
from shapes import (
    Box,
    Capsule,
    Circle,
    Outline,
    Point,
    Rect,
    Rounded,
    Segment,
    Shape,
    Sprite,
)


def clamp(value: float, low: float, high: float) -> float:
    return max(low, min(value, high))


# Finds the point of the rect that is nearest to the circle's
# centre. They hit if the radius reaches that point.
def circle_hits_rect(circle: Circle, rect: Rect) -> bool:
    # @near.empty
    if not (min(rect.w, rect.h) > 0):
        return False
    # @near.x
    x = clamp(circle.x, rect.x, rect.x + rect.w)
    # @near.y
    y = clamp(circle.y, rect.y, rect.y + rect.h)
    # @near.dx
    dx = circle.x - x
    # @near.dy
    dy = circle.y - y
    # @near.touch
    return dx * dx + dy * dy <= circle.r * circle.r


# The segment's nearest point to the centre is ahead / length2 of
# the way along it, or else an end. Squares spare the roots.
def circle_hits_segment(circle: Circle, segment: Segment) -> bool:
    along = direction(segment)
    from_start = Point(circle.x - segment.x1, circle.y - segment.y1)
    r2 = circle.r * circle.r
    length2 = dot(along, along)
    ahead = dot(from_start, along)
    # @along.between
    if not (0 < ahead < length2):
        from_end = Point(circle.x - segment.x2, circle.y - segment.y2)
        nearest = from_start if ahead <= 0 else from_end
        # @along.end
        return dot(nearest, nearest) <= r2
    aside = cross(along, from_start)
    # @along.beside
    return aside * aside <= r2 * length2


# Any shape, as a skeleton of corners and a radius around it.
def rounded(shape: Shape) -> Rounded:
    if isinstance(shape, Outline):
        return Rounded(shape.corners, 0)
    if isinstance(shape, Point):
        return Rounded([shape], 0)
    if isinstance(shape, Circle):
        return Rounded([Point(shape.x, shape.y)], shape.r)
    if isinstance(shape, Segment):
        ends = [Point(shape.x1, shape.y1), Point(shape.x2, shape.y2)]
        return Rounded(ends, shape.r if isinstance(shape, Capsule) else 0)
    if shape.w <= 0 or shape.h <= 0:
        return Rounded([], 0)
    right, bottom = shape.x + shape.w, shape.y + shape.h
    top_edge = [Point(shape.x, shape.y), Point(right, shape.y)]
    return Rounded(top_edge + [Point(right, bottom), Point(shape.x, bottom)], 0)


def skeletons_meet(a: Outline, b: Outline) -> bool:
    return bool(a.corners and b.corners) and solid_outlines_hit(a, b)


def in_reach(corner: Point, outline: Outline, reach: float) -> bool:
    around = Circle(corner.x, corner.y, reach)
    return any(circle_hits_segment(around, edge) for edge in edges_of(outline))


# Skeletons that are apart are nearest at a corner of one of them.
def rounded_hit(a: Rounded, b: Rounded) -> bool:
    # @any.cores
    if skeletons_meet(a, b):
        return True
    reach = a.r + b.r
    # @any.reach
    if not (reach > 0):
        return False
    corners = a.corners + b.corners
    # @any.i
    for i in range(len(corners)):
        other = b if i < len(a.corners) else a
        # @any.near
        if in_reach(corners[i], other, reach):
            return True
    return False


def box_of(shape: Rounded) -> Box:
    xs = [corner.x for corner in shape.corners]
    ys = [corner.y for corner in shape.corners]
    r = shape.r
    return Box(min(xs) - r, min(ys) - r, max(xs) + r, max(ys) + r)


# The columns and rows of a sprite that a shape's box touches.
def pixels_near(sprite: Sprite, other: Shape) -> tuple[range, range]:
    if not rounded(other).corners:
        return range(0), range(0)
    box = box_of(rounded(other))
    left = max(0, math.ceil(box.left - sprite.x) - 1)
    top = max(0, math.ceil(box.top - sprite.y) - 1)
    right = min(sprite.w, math.floor(box.right - sprite.x) + 1)
    bottom = min(sprite.h, math.floor(box.bottom - sprite.y) + 1)
    return range(left, right), range(top, bottom)


# Each solid pixel is a small rect.
def row_meets(sprite: Sprite, row: int, columns: range, other: Shape) -> bool:
    solid = [x for x in columns if solid_at(sprite, x, row)]
    pixels = [Rect(sprite.x + x, sprite.y + row, 1, 1) for x in solid]
    if isinstance(other, Rect):
        return any(rects_hit(pixel, other) for pixel in pixels)
    return any(rounded_hit(rounded(pixel), rounded(other)) for pixel in pixels)


# Only the part of the sprite near the other shape needs a look.
def sprite_hits(sprite: Sprite, other: Shape) -> bool:
    columns, rows = pixels_near(sprite, other)
    # @runs.near
    if not (columns and rows):
        return False
    # @runs.row
    for row in rows:
        # @runs.meets
        if row_meets(sprite, row, columns, other):
            return True
    return False


# A can leave by any side of B. It came in by the nearest, so that
# is the side that it hit, and the shortest way out is the push.
def nearest_side(a: Rect, b: Rect) -> str:
    # @out.up
    up = a.y + a.h - b.y
    # @out.left
    left = a.x + a.w - b.x
    # @out.right
    right = b.x + b.w - a.x
    # @out.down
    down = b.y + b.h - a.y
    # @out.least
    least = min(up, left, right, down)
    if least == up:
        return "top"
    if least == left:
        return "left"
    return "right" if least == right else "bottom"
