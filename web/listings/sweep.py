"""When a moving shape first goes into another."""

import math
from dataclasses import dataclass

from axes import normal_of, shadow_on
from line import cross, direction, edges_of
from mixed import box_of
from path import dot
from push import TINY
from rect import boxes_touch
from shapes import Outline, Point, Rounded, Segment


# t is 0 at the start of the move, and 1 at its end. (nx, ny) is
# the normal. Where corner meets corner, either side's would do.
@dataclass
class Touch:
    t: float
    nx: float
    ny: float
    on_point: bool = False


# With no radius, they are inside each other while their shadows
# overlap on every axis. The last axis to close is the normal.
def corners_arrive(a: Outline, move: Point, b: Outline) -> list[Touch]:
    normals = [normal_of(edge) for edge in edges_of(a) + edges_of(b)]
    closings, parting = [], 1.0
    for axis in normals + [Point(0, 1), Point(1, 0)]:
        length = math.hypot(axis.x, axis.y)
        if length == 0:
            continue
        if dot(move, axis) < 0:
            axis = Point(-axis.x, -axis.y)
        (a_low, a_high), (b_low, b_high) = shadow_on(axis, a), shadow_on(axis, b)
        gap, far, speed = b_low - a_high, b_high - a_low, dot(move, axis)
        if far <= TINY or (gap >= -TINY and speed == 0):
            return []
        if speed > 0:
            closings.append(Touch(gap / speed, -axis.x / length, -axis.y / length))
            parting = min(parting, far / speed + (2 * TINY if gap == far else 0))
    t = max([closing.t for closing in closings], default=-1)
    if not -TINY <= t < parting - TINY:
        return []
    ties = [closing for closing in closings if closing.t > t - TINY]
    last = max(ties, key=lambda tie: round(abs(tie.ny), 9))
    last.on_point = any(abs(tie.nx * last.ny - tie.ny * last.nx) > TINY for tie in ties)
    return [last]


# When a moving point comes within reach of the flat of an edge.
def reaches_edge(point: Point, move: Point, edge: Segment, reach: float) -> list[Touch]:
    along, axis = direction(edge), normal_of(edge)
    way = Point(point.x - edge.x1, point.y - edge.y1)
    if dot(way, axis) < 0:
        axis = Point(-axis.x, -axis.y)
    speed, length = -dot(move, axis), math.hypot(axis.x, axis.y)
    if speed <= 0:
        return []
    t = (dot(way, axis) - reach * length) / speed
    share = (dot(way, along) + t * dot(move, along)) / dot(along, along)
    if t < -TINY or not -TINY <= share <= 1 + TINY:
        return []
    return [Touch(t, axis.x / length, axis.y / length)]


# Likewise of a corner. Only to brush its circle is not to go in.
def reaches_corner(point: Point, move: Point, corner: Point, reach: float) -> list[Touch]:
    to = Point(corner.x - point.x, corner.y - point.y)
    spare = reach * reach * dot(move, move) - cross(move, to) ** 2
    if dot(to, move) <= 0 or spare <= TINY:
        return []
    t = (dot(to, move) - math.sqrt(spare)) / dot(move, move)
    return [Touch(t, (t * move.x - to.x) / reach, (t * move.y - to.y) / reach)]


def corners_reach(a: Outline, move: Point, b: Outline, reach: float) -> list[Touch]:
    touches = []
    for point in a.corners:
        for edge in edges_of(b):
            touches += reaches_edge(point, move, edge, reach)
        for corner in b.corners:
            touches += reaches_corner(point, move, corner, reach)
    return touches


# When a move would start to take A into B, if it would. To roll
# along a face, or to leave one, is not to go in.
def arrival(a: Rounded, move: Point, b: Rounded) -> Touch | None:
    far = Rounded(a.corners, a.r + max(abs(move.x), abs(move.y)))
    if not (a.corners and b.corners and boxes_touch(box_of(far), box_of(b))):
        return None
    reach = a.r + b.r
    if reach == 0:
        touches = corners_arrive(a, move, b)
    else:
        backs = corners_reach(b, Point(-move.x, -move.y), a, reach)
        touches = corners_reach(a, move, b, reach)
        touches += [Touch(back.t, -back.nx, -back.ny) for back in backs]
    first = min(touches, key=lambda touch: round(touch.t, 9), default=None)
    if not first or first.t >= 1 - TINY:
        return None
    first.t = max(0, first.t)
    return first
