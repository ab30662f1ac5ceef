#include "arithmetic.h"

int32_t collide_outline_edges(collide_outline outline) {
    return outline.count == 2 ? 1 : outline.count;
}

collide_segment collide_outline_edge(collide_outline outline, int32_t index) {
    collide_point from = outline.corners[index],
                  to = outline.corners[index + 1 < outline.count ? index + 1 : 0];
    return (collide_segment){from.x, from.y, to.x, to.y};
}

/* Tries every edge of A against every edge of B. */
BODY bool edges_meet(collide_outline a, collide_outline b, collide_trace *trace) {
    for (int32_t i = 0; i < collide_outline_edges(a); i++) {
        for (int32_t j = 0; j < collide_outline_edges(b); j++) {
            PASS_OF("edges.i", i, collide_outline_edges(a) * collide_outline_edges(b));
            NOTE("edges.j", j);
            collide_segment a_edge = collide_outline_edge(a, i);
            collide_segment b_edge = collide_outline_edge(b, j);
            WORK(1);
            if (ASK("edges.meet", collide_segments(a_edge, b_edge))) return true;
        }
    }
    END_PASSES("edges.i");
    return false;
}

/* How many edges a ray crosses, going right from a point. A corner on
 * the ray counts as above it, so it is never counted twice. */
SHOWN int32_t ray_crossings(collide_point point, collide_outline outline) {
    int32_t crossings = 0;
    for (int32_t i = 0; i < outline.count; i++) {
        collide_segment edge = collide_outline_edge(outline, i);
        if ((edge.y1 > point.y) == (edge.y2 > point.y)) continue;
        vector to_point = {point.x - edge.x1, point.y - edge.y1};
        if ((cross(direction(edge), to_point) > 0) == (edge.y2 > edge.y1)) crossings++;
    }
    return crossings;
}

/* With no edges meeting, an outline is wholly in or wholly out, so one
 * corner tells. From inside, a ray crosses an odd number of edges. */
BODY bool one_inside(collide_outline a, collide_outline b, collide_trace *trace) {
    int64_t a_crossings = NOTE("inside.a_crossings", ray_crossings(a.corners[0], b));
    if (CHECK("inside.a", a_crossings % 2, ==, 1)) return true;
    int64_t b_crossings = NOTE("inside.b_crossings", ray_crossings(b.corners[0], a));
    return CHECK("inside.b", b_crossings % 2, ==, 1);
}

BODY bool outlines_meet(collide_outline a, collide_outline b, collide_fill fill,
                        collide_trace *trace) {
    if (a.count <= 0 || b.count <= 0) return false;
    return edges_meet(a, b, trace) || (fill == COLLIDE_SOLID && one_inside(a, b, trace));
}

static collide_box box_of_corners(collide_outline outline) {
    collide_box box = {COLLIDE_LIMIT, COLLIDE_LIMIT, -COLLIDE_LIMIT, -COLLIDE_LIMIT}; /* empty */
    for (int32_t i = 0; i < outline.count; i++) {
        collide_point at = outline.corners[i];
        box = (collide_box){min(box.left, at.x), min(box.top, at.y), max(box.right, at.x),
                            max(box.bottom, at.y)};
    }
    return box;
}

bool collide_outlines(collide_outline a, collide_outline b, collide_fill fill) {
    return collide_boxes(box_of_corners(a), box_of_corners(b)) && outlines_meet(a, b, fill, NULL);
}

bool collide_outlines_contact(collide_outline a, collide_outline b, collide_fill fill,
                              collide_segment_contact *contact) {
    if (!collide_outlines(a, b, fill)) return false;
    for (int32_t i = 0; i < collide_outline_edges(a); i++) {
        for (int32_t j = 0; j < collide_outline_edges(b); j++) {
            if (collide_segments_contact(collide_outline_edge(a, i), collide_outline_edge(b, j),
                                         contact))
                return true;
        }
    }
    collide_point corner = ray_crossings(a.corners[0], b) % 2 ? a.corners[0] : b.corners[0];
    collide_segment point = {corner.x, corner.y, corner.x, corner.y};
    return collide_segments_contact(point, point, contact);
}

bool collide_outlines_traced(collide_outline a, collide_outline b, collide_fill fill,
                             collide_trace *trace) {
    return outlines_meet(a, b, fill, trace_resume(trace));
}

bool collide_point_in_outline(collide_point point, collide_outline outline) {
    return collide_outlines((collide_outline){&point, 1}, outline, COLLIDE_SOLID);
}
