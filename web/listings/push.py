"""The way out of a hit."""

import math
from dataclasses import dataclass

from axes import normal_of, reversed_way, shadow_on
from line import cross, direction, edges_of
from mixed import box_of, clamp, rounded, rounded_hit, skeletons_meet
from path import dot
from rect import boxes_touch
from shapes import Outline, Point, Rect, Rounded, Segment, Shape, Sprite


# (nx, ny) is the normal, and depth is how far A must go along it.
# After a move of (x, y), the two no longer hit.
@dataclass
class Push:
    depth: float
    nx: float
    ny: float
    x: float = 0
    y: float = 0


# Sums of decimals are a little off. Less than this counts as 0.
TINY = 1e-7


def rects_overlap(a: Rect, b: Rect) -> bool:
    across = min(a.x + a.w, b.x + b.w) - max(a.x, b.x)
    return across > TINY and min(a.y + a.h, b.y + b.h) - max(a.y, b.y) > TINY


# So that shapes which touch are not a hair apart.
def swollen(shape: Rounded) -> Rounded:
    return Rounded(shape.corners, shape.r + TINY)


# It has no dents if no edge has corners on both sides of it.
def is_convex(shape: Shape) -> bool:
    if not isinstance(shape, Outline):
        return not isinstance(shape, Sprite) and bool(rounded(shape).corners)
    for edge in edges_of(shape):
        ways = [Point(p.x - edge.x1, p.y - edge.y1) for p in shape.corners]
        sides = [cross(direction(edge), way) for way in ways]
        slack = TINY * math.hypot(edge.x2 - edge.x1, edge.y2 - edge.y1)
        if min(sides) < -slack and max(sides) > slack:
            return False
    return True


# From the nearest point of an edge to a corner.
def way_to(corner: Point, edge: Segment) -> Point:
    along, way = direction(edge), Point(corner.x - edge.x1, corner.y - edge.y1)
    share = clamp(dot(way, along) / (dot(along, along) or 1), 0, 1)
    return Point(way.x - share * along.x, way.y - share * along.y)


# Skeletons that are apart are nearest at a corner of one of them.
def nearest_way(a: Outline, b: Outline) -> Point:
    ways = [way_to(corner, edge) for corner in a.corners for edge in edges_of(b)]
    backs = [way_to(corner, edge) for corner in b.corners for edge in edges_of(a)]
    ways += [Point(-back.x, -back.y) for back in backs]
    return min(ways, key=lambda way: dot(way, way))


# How far A must go along an axis, until its shadow is clear of B's.
def way_along(axis: Point, a: Outline, b: Outline) -> Push:
    length = math.hypot(axis.x, axis.y)
    overlap = shadow_on(axis, b)[1] - shadow_on(axis, a)[0]
    return Push(overlap / length, axis.x / length, axis.y / length)


# The shorter, or else the more upward, or else the one to the left.
def better(one: Push, other: Push) -> Push:
    for gap in other.depth - one.depth, other.ny - one.ny, other.nx - one.nx:
        if abs(gap) > TINY:
            return other if gap < 0 else one
    return one


# The shortest way out is along the normal of some edge, forth or back.
def least_overlap(a: Outline, b: Outline) -> Push:
    best = way_along(Point(0, -1), a, b)
    edges = edges_of(a) + edges_of(b)
    # @push.i
    for i in range(len(edges)):
        axis = normal_of(edges[i])
        if axis.x == 0 and axis.y == 0:
            continue
        way = better(way_along(axis, a, b), way_along(reversed_way(axis), a, b))
        # @push.length
        length = way.depth
        if length <= best.depth + TINY:
            best = better(best, way)
    return best


# Round shapes mostly hit with their skeletons still apart. The way
# out is then straight away from the nearest point.
def overlap_of(a: Rounded, b: Rounded) -> Push:
    if a.r + b.r == 0:
        return least_overlap(a, b)
    # @push.deep
    if skeletons_meet(a, b):
        return least_overlap(a, b)
    way = nearest_way(a, b)
    apart = math.hypot(way.x, way.y)
    return Push(-apart, way.x / apart, way.y / apart) if apart > TINY else least_overlap(a, b)


# A must go as far as the skeletons overlap, and both radii farther.
def shortest_way_out(a: Rounded, b: Rounded) -> Push:
    overlap = overlap_of(a, b)
    # @push.depth
    depth = a.r + b.r + overlap.depth
    return Push(max(0, depth), overlap.nx, overlap.ny)


# Touching counts, so a push goes on to the next whole pixel.
def just_past(depth: float, way: float) -> int:
    sign = (way > TINY) - (way < -TINY)
    return int(depth * way + sign * 10 * TINY) + sign


# None unless both are convex and they hit.
def push_out(a: Shape, b: Shape) -> Push | None:
    one, other = rounded(a), rounded(b)
    if not (is_convex(a) and is_convex(b) and boxes_touch(box_of(swollen(one)), box_of(other))):
        return None
    if isinstance(a, Rect) and isinstance(b, Rect):
        if not rects_overlap(a, b):
            return None
        way = shortest_way_out(one, other)
        way.x, way.y = way.depth * way.nx, way.depth * way.ny
        return way
    if not rounded_hit(swollen(one), other):
        return None
    way = shortest_way_out(one, other)
    way.x, way.y = just_past(way.depth, way.nx), just_past(way.depth, way.ny)
    return way


# Whether they do more than touch.
def is_sunk(a: Rounded, b: Rounded) -> bool:
    if not (a.corners and b.corners and boxes_touch(box_of(a), box_of(b))):
        return False
    return rounded_hit(a, b) and shortest_way_out(a, b).depth > TINY
