/* The way out of a hit, and the gap of a miss, for two convex shapes. */
#include "measure.h"
#include "rounded.h"

SHOWN double in_pixels(measure way) {
    return (double)way.amount / length_of(way.axis);
}

/* For the words and the picture. */
BODY void note_way(measure way, collide_trace *trace) {
    NOTE("way.x", way.axis.x);
    NOTE("way.y", way.axis.y);
}

/* How far A must go along an axis, until its shadow is clear of B's. */
SHOWN measure way_along(vector axis, collide_outline a, collide_outline b) {
    return (measure){axis, shadow_on(axis, b).high - shadow_on(axis, a).low};
}

/* The shortest way out is along the normal of some edge, forth or back. */
BODY measure least_overlap(collide_outline a, collide_outline b, collide_trace *trace) {
    measure best = way_along((vector){0, -1}, a, b);
    for (int32_t i = 0; i < a.count + b.count; i++) {
        vector axis = normal_of(edge_number(i, a, b));
        if (axis.x == 0 && axis.y == 0) continue;
        PASS("push.i", i);
        measure forth = way_along(axis, a, b), back = way_along(reversed(axis), a, b);
        measure way = better(back, forth) ? back : forth;
        RECORD(note_way(way, trace));
        DECIMAL("push.length", in_pixels(way));
        if (better(way, best)) best = way;
    }
    END_PASSES("push.i");
    return best;
}

/* From an edge to a corner that is not on it. */
static measure way_to(collide_point corner, collide_segment edge) {
    vector along = direction(edge), from = {corner.x - edge.x1, corner.y - edge.y1};
    int64_t ahead = dot(from, along);
    if (ahead > 0 && ahead < dot(along, along)) {
        vector axis = normal_of(edge);
        if (dot(axis, from) < 0) axis = (vector){-axis.x, -axis.y};
        return (measure){axis, dot(axis, from)};
    }
    if (ahead > 0) from = (vector){corner.x - edge.x2, corner.y - edge.y2};
    return (measure){from, dot(from, from)};
}

typedef struct {
    measure distance;
    collide_point corner; /* that is at one end of it */
    bool of_a;
} nearest;

/* Skeletons that are apart are nearest at a corner of one of them. */
static nearest least_distance(collide_outline a, collide_outline b) {
    nearest best = {0};
    for (int32_t i = 0; i < a.count + b.count; i++) {
        bool of_a = i < a.count;
        collide_point corner = of_a ? a.corners[i] : b.corners[i - a.count];
        collide_outline other = of_a ? b : a;
        for (int32_t j = 0; j < collide_outline_edges(other); j++) {
            measure way = way_to(corner, collide_outline_edge(other, j));
            if (!of_a) way.axis = (vector){-way.axis.x, -way.axis.y};
            if (i + j == 0 || shorter(way, best.distance)) best = (nearest){way, corner, of_a};
        }
    }
    return best;
}

/* Round shapes mostly hit with their skeletons still apart. The way
 * out is then straight away from the nearest point. */
BODY measure overlap_of(rounded a, rounded b, collide_trace *trace) {
    bool is_round = a.r + b.r > 0;
    if (!is_round || ASK("push.deep", collide_outlines(a.core, b.core, COLLIDE_SOLID)))
        return least_overlap(a.core, b.core, trace);
    measure apart = least_distance(a.core, b.core).distance;
    return (measure){apart.axis, -apart.amount};
}

/* Whether the radii make up for just the distance between the skeletons. */
SHOWN bool only_touching(measure overlap, int64_t reach) {
    return overlap.amount <= 0 &&
           squared(overlap.amount) == squared(reach) * (uint64_t)dot(overlap.axis, overlap.axis);
}

/* A must go as far as the skeletons overlap, and both radii farther. */
BODY collide_push shortest_way_out(rounded a, rounded b, collide_trace *trace) {
    measure overlap = overlap_of(a, b, trace);
    RECORD(note_way(overlap, trace));
    double depth = DECIMAL("push.depth", a.r + b.r + in_pixels(overlap));
    if (depth < 0 || only_touching(overlap, a.r + b.r)) depth = 0;
    double length = length_of(overlap.axis);
    return push_along(depth, (double)overlap.axis.x / length, (double)overlap.axis.y / length);
}

static bool convex_and_hit(collide_shape a, collide_shape b) {
    return collide_shapes(a, b) && collide_shape_convex(a) && collide_shape_convex(b);
}

bool collide_shapes_sunk(collide_shape a, collide_shape b) {
    if (!convex_and_hit(a, b)) return false;
    collide_point a_room[4], b_room[4];
    rounded one = rounded_of(a, a_room), other = rounded_of(b, b_room);
    return !only_touching(overlap_of(one, other, NULL), one.r + other.r);
}

bool collide_shapes_push_traced(collide_shape a, collide_shape b, collide_push *push,
                                collide_trace *trace) {
    if (!convex_and_hit(a, b)) return false;
    collide_point a_room[4], b_room[4];
    *push = shortest_way_out(rounded_of(a, a_room), rounded_of(b, b_room), trace_resume(trace));
    if (a.kind == COLLIDE_RECT && b.kind == COLLIDE_RECT) { /* neighbours already miss */
        push->x = (int32_t)(push->depth * push->nx);
        push->y = (int32_t)(push->depth * push->ny);
    }
    return true;
}

bool collide_shapes_gap(collide_shape a, collide_shape b, collide_gap *gap) {
    if (collide_shapes(a, b) || !collide_shape_convex(a) || !collide_shape_convex(b)) return false;
    collide_point a_room[4], b_room[4];
    rounded one = rounded_of(a, a_room), other = rounded_of(b, b_room);
    if (collide_outlines(one.core, other.core, COLLIDE_SOLID)) { /* two rects, side by side */
        double x = max(a.rect.x, b.rect.x), y = max(a.rect.y, b.rect.y);
        *gap = (collide_gap){0, x, y, x, y};
        return true;
    }
    nearest found = least_distance(one.core, other.core);
    double length = length_of(found.distance.axis), apart = (double)found.distance.amount / length;
    double nx = (double)found.distance.axis.x / length, ny = (double)found.distance.axis.y / length;
    double to_a = (found.of_a ? 0 : apart) - one.r, to_b = other.r - (found.of_a ? apart : 0);
    *gap = (collide_gap){to_a > to_b ? to_a - to_b : 0, found.corner.x + to_a * nx,
                         found.corner.y + to_a * ny, found.corner.x + to_b * nx,
                         found.corner.y + to_b * ny};
    return true;
}
