"""Separating axes."""

from line import edges_of
from path import dot
from shapes import Outline, Point, Segment


# At right angles to an edge.
def normal_of(edge: Segment) -> Point:
    return Point(edge.y2 - edge.y1, edge.x1 - edge.x2)


def reversed_way(way: Point) -> Point:
    return Point(-way.x, -way.y)


# Where an outline's shadow starts and ends along an axis. Both
# come out times the axis's length, which spares a square root.
def shadow_on(axis: Point, outline: Outline) -> tuple[float, float]:
    places = [dot(axis, corner) for corner in outline.corners]
    return min(places), max(places)


# If two convex shapes are apart, a line along one of their edges
# fits between them. Seen along that line, their shadows have a gap.
def no_axis_separates(a: Outline, b: Outline) -> bool:
    edges = edges_of(a) + edges_of(b)
    # @axes.i
    for i in range(len(edges)):
        axis = normal_of(edges[i])
        a_low, a_high = shadow_on(axis, a)
        b_low, b_high = shadow_on(axis, b)
        # @axes.reaches
        if not (a_high >= b_low):
            return False
        # @axes.starts
        if not (a_low <= b_high):
            return False
    return True
