"""When a moving shape first goes into another."""

import math
from dataclasses import dataclass

from axes import normal_of, reversed_way, shadow_on
from line import cross, direction, edges_of
from mixed import box_of
from path import dot
from push import TINY
from rect import boxes_touch
from shapes import Box, Outline, Point, Rounded, Segment


# t is 0 at the start of the move, and 1 at its end. (nx, ny) is
# the normal. Where corner meets corner, either side's would do.
@dataclass
class Touch:
    t: float
    nx: float
    ny: float
    on_point: bool = False
    thing: object = None
    slant: "Point | None" = None  # a normal that would do, and is slanted


# It is not inside at the start, and would be at the end. `speed` is
# how far the whole move takes it inward.
def within_move(t: float, speed: float) -> bool:
    return t * speed >= -2 * TINY and (1 - t) * speed > TINY


def sooner(one: Touch | None, other: Touch | None) -> Touch | None:
    return other if other and (not one or other.t < one.t - TINY) else one


# The axis points into what is met, and the normal out of it.
def against(axis: Point, t: float) -> Touch:
    length = math.hypot(axis.x, axis.y)
    touch = Touch(t, -axis.x / length, -axis.y / length)
    touch.slant = Point(touch.nx, touch.ny) if axis.x and axis.y else None
    return touch


# Whether at time t the point is level with the side, not past an end.
def level_with(side: Segment, point: Point, move: Point, t: float) -> bool:
    along = direction(side)
    way = Point(point.x + t * move.x - side.x1, point.y + t * move.y - side.y1)
    return -TINY <= dot(way, along) / dot(along, along) <= 1 + TINY


# The time is the gap, less the radius, over how much closer the
# move brings it.
def first_side(point: Point, move: Point, b: Outline, reach: float) -> Touch | None:
    first, sides = None, edges_of(b)
    # @side.i
    for i in range(len(sides)):
        side = sides[i]
        axis, to = normal_of(side), Point(side.x1 - point.x, side.y1 - point.y)
        if dot(to, axis) < 0:
            axis = reversed_way(axis)
        gap, closing = dot(to, axis), dot(move, axis)
        if closing <= 0:
            continue
        length = math.hypot(axis.x, axis.y)
        # @side.t
        t = (gap - reach * length) / closing
        # @side.lands
        if within_move(t, closing / length) and level_with(side, point, move, t):
            first = sooner(first, against(axis, t))
    return first


# The path is nearest to a corner `ahead` along, and then `aside` from
# it. Pythagoras tells how much sooner it was one radius away.
def first_corner(point: Point, move: Point, b: Outline, reach: float) -> Touch | None:
    first = None
    # @corner.i
    for i in range(len(b.corners)):
        to = Point(b.corners[i].x - point.x, b.corners[i].y - point.y)
        ahead, aside, length2 = dot(to, move), cross(move, to), dot(move, move)
        spare = reach * reach * length2 - aside * aside
        if ahead <= 0 or spare <= 2 * reach * TINY * length2:
            continue
        # @corner.t
        t = (ahead - math.sqrt(spare)) / length2
        nx, ny = (t * move.x - to.x) / reach, (t * move.y - to.y) / reach
        # @corner.soon
        if within_move(max(0, t), -move.x * nx - move.y * ny):
            first = sooner(first, Touch(t, nx, ny))
    return first


# The soonest that a corner of A comes within reach of B.
def first_in_reach(a: Outline, move: Point, b: Outline, reach: float) -> Touch | None:
    first = None
    for point in a.corners:
        first = sooner(first, first_side(point, move, b, reach))
        first = sooner(first, first_corner(point, move, b, reach))
    return first


# If they tie, corner meets corner, and the more upright normal is kept.
def later(one: Touch | None, other: Touch) -> Touch:
    if not one or other.t > one.t + TINY:
        return other
    if other.t < one.t - TINY or abs(one.nx * other.ny - one.ny * other.nx) <= TINY:
        return one
    upright = other if abs(other.ny) > abs(one.ny) + TINY else one
    return Touch(one.t, upright.nx, upright.ny, True, None, one.slant or other.slant)


# They are in each other while their shadows overlap on every axis.
# That starts with the last to meet, whose axis is the normal.
def last_shadows(a: Outline, move: Point, b: Outline) -> Touch | None:
    edges = edges_of(a) + edges_of(b)
    axes = [normal_of(edge) for edge in edges] + [Point(0, 1), Point(1, 0)]
    last, parting = None, 1.0
    # @shadow.i
    for i in range(len(axes)):
        axis = reversed_way(axes[i]) if dot(move, axes[i]) < 0 else axes[i]
        if axis.x == 0 and axis.y == 0:
            continue
        (a_low, a_high), (b_low, b_high) = shadow_on(axis, a), shadow_on(axis, b)
        gap, far, closing = b_low - a_high, b_high - a_low, dot(move, axis)
        slack = TINY * math.hypot(axis.x, axis.y)
        # @shadow.ever
        if not (far > slack and (gap < -slack or closing > slack)):
            return None
        if closing <= slack:
            continue
        # @shadow.meets
        meets = gap / closing
        # @shadow.parts
        parts = far / closing
        last = later(last, against(axis, meets))
        parting = min(parting, parts + (2 * TINY if gap == far else 0))
    speed = -move.x * last.nx - move.y * last.ny if last else 0
    # @shadow.all
    if last and within_move(last.t, speed) and last.t < parting - TINY:
        return last
    return None


# The box around all that a shape passes over.
def path_box(shape: Rounded, move: Point) -> Box:
    box = box_of(shape)
    left, right = box.left + min(move.x, 0), box.right + max(move.x, 0)
    return Box(left, box.top + min(move.y, 0), right, box.bottom + max(move.y, 0))


# When a move would start to take A into B, if it would. To roll
# along a face, or to leave one, is not to go in.
def arrival(a: Rounded, move: Point, b: Rounded) -> Touch | None:
    if not (a.corners and b.corners and boxes_touch(path_box(a, move), box_of(b))):
        return None
    reach = a.r + b.r
    first = first_in_reach(a, move, b, reach) if reach else last_shadows(a, move, b)
    if reach and len(a.corners) > 1:
        back = first_in_reach(b, reversed_way(move), a, reach)
        first = sooner(first, back and Touch(back.t, -back.nx, -back.ny))
    if first:
        first.t = max(0, first.t)
    return first
