"""Segments and outlines."""

from shapes import Box, Outline, Point, Segment


def direction(s: Segment) -> Point:
    return Point(s.x2 - s.x1, s.y2 - s.y1)


# Zero when the two are parallel.
def cross(u: Point, v: Point) -> float:
    return u.x * v.y - u.y * v.x


def box_around(s: Segment) -> Box:
    left, right = sorted([s.x1, s.x2])
    top, bottom = sorted([s.y1, s.y2])
    return Box(left, top, right, bottom)


# Segments can meet only where the boxes around them do.
def segment_boxes_meet(a: Box, b: Box) -> bool:
    # @line.x
    if not (max(a.left, b.left) <= min(a.right, b.right)):
        return False
    # @line.y
    return max(a.top, b.top) <= min(a.bottom, b.bottom)


# Either may be a point, with no direction, so both are asked.
def on_one_line(a_way: Point, b_way: Point, between: Point) -> bool:
    # @parallel.on_b
    if cross(between, b_way) == 0:
        # @parallel.on_a
        return cross(between, a_way) == 0
    return False


# The lines cross some way along A, and some way along B.
# The segments hit if both are from 0, the start, to 1, the end.
def segments_hit(a: Segment, b: Segment) -> bool:
    if not segment_boxes_meet(box_around(a), box_around(b)):
        return False
    a_way, b_way = direction(a), direction(b)
    between = Point(b.x1 - a.x1, b.y1 - a.y1)
    turn = cross(a_way, b_way)
    # @line.turn
    crossing = turn != 0
    if not crossing:
        return on_one_line(a_way, b_way, between)
    # @cross.a_part
    along_a = cross(between, b_way) / turn
    # @cross.a_start
    if not (along_a >= 0):
        return False
    # @cross.a_end
    if not (along_a <= 1):
        return False
    # @cross.b_part
    along_b = cross(between, a_way) / turn
    # @cross.b_start
    if not (along_b >= 0):
        return False
    # @cross.b_end
    return along_b <= 1


def edges_of(outline: Outline) -> list[Segment]:
    starts = outline.corners
    ends = starts[1:] + starts[:1]
    return [Segment(p.x, p.y, q.x, q.y) for p, q in zip(starts, ends)]


# Tries every edge of A against every edge of B.
def edges_meet(a: Outline, b: Outline) -> bool:
    a_edges, b_edges = edges_of(a), edges_of(b)
    # @edges.i
    for i in range(len(a_edges)):
        # @edges.j
        for j in range(len(b_edges)):
            # @edges.meet
            if segments_hit(a_edges[i], b_edges[j]):
                return True
    return False


# How many edges a ray crosses, going right from a point. A
# corner on the ray counts as above it, so never counts twice.
def ray_crossings(point: Point, outline: Outline) -> int:
    crossings = 0
    for edge in edges_of(outline):
        if (edge.y1 > point.y) == (edge.y2 > point.y):
            continue
        to_point = Point(point.x - edge.x1, point.y - edge.y1)
        if (cross(direction(edge), to_point) > 0) == (edge.y2 > edge.y1):
            crossings += 1
    return crossings


# With no edges meeting, one corner tells. From inside,
# a ray crosses an odd number of edges.
def one_inside(a: Outline, b: Outline) -> bool:
    # @inside.a_crossings
    a_crossings = ray_crossings(a.corners[0], b)
    # @inside.a
    if a_crossings % 2 == 1:
        return True
    # @inside.b_crossings
    b_crossings = ray_crossings(b.corners[0], a)
    # @inside.b
    return b_crossings % 2 == 1


# @leads
def solid_outlines_hit(a: Outline, b: Outline) -> bool:
    return edges_meet(a, b) or one_inside(a, b)
