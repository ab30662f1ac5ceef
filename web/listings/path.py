"""Whether a point's straight path meets a shape."""

import math

from line import (
    box_around,
    cross,
    direction,
    edges_of,
    segments_hit,
    solid_outlines_hit,
)
from pixel import solid_at
from rect import boxes_touch
from shapes import Box, Circle, Outline, Point, Rect, Segment, Sprite


# When the path comes between two edges: 0 is its start, 1 its end.
def enters(start: float, move: float, low: float, high: float) -> float:
    if move == 0:
        return 0
    return max(0, min((low - start) / move, (high - start) / move))


def leaves(start: float, move: float, low: float, high: float) -> float:
    if move == 0:
        return 1
    return min(1, max((low - start) / move, (high - start) / move))


# The path is in a rect while it is between the left and right
# edges and also between the top and bottom.
def path_meets_rect(path: Segment, rect: Rect) -> bool:
    # @slab.empty
    if not (min(rect.w, rect.h) > 0):
        return False
    box = Box(rect.x, rect.y, rect.x + rect.w, rect.y + rect.h)
    # @slab.boxes
    if not boxes_touch(box_around(path), box):
        return False
    move = direction(path)
    # @slab.x_enter
    x_enter = enters(path.x1, move.x, box.left, box.right)
    # @slab.x_leave
    x_leave = leaves(path.x1, move.x, box.left, box.right)
    # @slab.y_enter
    y_enter = enters(path.y1, move.y, box.top, box.bottom)
    # @slab.y_leave
    y_leave = leaves(path.y1, move.y, box.top, box.bottom)
    # @slab.both
    return max(x_enter, y_enter) <= min(x_leave, y_leave)


def dot(u: Point, v: Point) -> float:
    return u.x * v.x + u.y * v.y


# The path's nearest point to the centre is an end, or else where
# it passes by. All distances are squared, which spares the roots.
def path_meets_circle(path: Segment, circle: Circle) -> bool:
    from_start = Point(circle.x - path.x1, circle.y - path.y1)
    from_end = Point(circle.x - path.x2, circle.y - path.y2)
    r2 = circle.r * circle.r
    # @round.start
    if dot(from_start, from_start) <= r2:
        return True
    # @round.end
    if dot(from_end, from_end) <= r2:
        return True
    along = direction(path)
    length2 = dot(along, along)
    ahead = dot(from_start, along)
    # @round.passes
    if not (0 < ahead < length2):
        return False
    aside = cross(along, from_start)
    # @round.close
    return aside * aside <= r2 * length2


# A path that starts outside must cross an edge to get in.
def path_meets_outline(path: Segment, outline: Outline) -> bool:
    start = Outline([Point(path.x1, path.y1)])
    # @shell.inside
    if solid_outlines_hit(start, outline):
        return True
    edges = edges_of(outline)
    # @shell.i
    for i in range(len(edges)):
        # @shell.edge
        if segments_hit(path, edges[i]):
            return True
    return False


# Whether any pixel that the path touches in row y is solid.
# A point on the line between two columns touches both.
def solid_in_row(path: Segment, sprite: Sprite, y: int) -> bool:
    box, move = box_around(path), direction(path)
    xs = [path.x1, path.x2]
    if move.y != 0:
        ys = [max(y, box.top), min(y + 1, box.bottom)]
        xs = [path.x1 + (at - path.y1) * move.x / move.y for at in ys]
    columns = range(math.ceil(min(xs)) - 1, math.floor(max(xs)) + 1)
    return any(solid_at(sprite, x - sprite.x, y - sprite.y) for x in columns)


# Follows the path through the sprite's rows.
def path_meets_sprite(path: Segment, sprite: Sprite) -> bool:
    # @trail.box
    if not path_meets_rect(path, sprite):
        return False
    box = box_around(path)
    first = max(math.ceil(box.top) - 1, sprite.y)
    last = min(math.floor(box.bottom), sprite.y + sprite.h - 1)
    # @trail.y
    for y in range(first, last + 1):
        # @trail.solid
        if solid_in_row(path, sprite, y):
            return True
    return False


def path_meets(path: Segment, shape: Rect | Circle | Segment | Outline) -> bool:
    if isinstance(shape, Sprite):
        return path_meets_sprite(path, shape)
    if isinstance(shape, Circle):
        return path_meets_circle(path, shape)
    if isinstance(shape, Segment):
        return segments_hit(path, shape)
    if isinstance(shape, Outline):
        return path_meets_outline(path, shape)
    return path_meets_rect(path, shape)
