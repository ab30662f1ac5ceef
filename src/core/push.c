/* The way out of a hit, and the gap of a miss, for two convex shapes. */
#include "measure.h"
#include "rounded.h"

static double length_of(vector axis) {
    return root_of((double)dot(axis, axis));
}

/* For skeletons that meet: how far A's must go, along the best of all the edges' normals. */
static measure least_overlap(collide_outline a, collide_outline b) {
    vector up = {0, -1};
    measure best = {up, shadow_on(up, b).high - shadow_on(up, a).low};
    for (int32_t i = 0; i < a.count + b.count; i++) {
        vector axis = normal_of(i < a.count ? collide_outline_edge(a, i)
                                            : collide_outline_edge(b, i - a.count));
        if (axis.x == 0 && axis.y == 0) continue;
        stretch of_a = shadow_on(axis, a), of_b = shadow_on(axis, b);
        measure forth = {axis, of_b.high - of_a.low},
                back = {{-axis.x, -axis.y}, of_a.high - of_b.low};
        if (better(forth, best)) best = forth;
        if (better(back, best)) best = back;
    }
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

/* For skeletons that are apart. */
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

/* How far the skeletons overlap. It is negative if they are apart. */
static measure overlap_of(rounded a, rounded b) {
    if (a.r + b.r == 0 || collide_outlines(a.core, b.core, COLLIDE_SOLID))
        return least_overlap(a.core, b.core);
    measure apart = least_distance(a.core, b.core).distance;
    return (measure){apart.axis, -apart.amount};
}

static bool only_touching(measure overlap, int64_t reach) {
    return overlap.amount <= 0 &&
           squared(overlap.amount) == squared(reach) * (uint64_t)dot(overlap.axis, overlap.axis);
}

bool collide_shapes_sunk(collide_shape a, collide_shape b) {
    if (!collide_shapes(a, b) || !collide_shape_convex(a) || !collide_shape_convex(b)) return false;
    collide_point a_room[4], b_room[4];
    rounded one = rounded_of(a, a_room), other = rounded_of(b, b_room);
    return !only_touching(overlap_of(one, other), one.r + other.r);
}

bool collide_shapes_push(collide_shape a, collide_shape b, collide_push *push) {
    if (!collide_shapes(a, b) || !collide_shape_convex(a) || !collide_shape_convex(b)) return false;
    collide_point a_room[4], b_room[4];
    rounded one = rounded_of(a, a_room), other = rounded_of(b, b_room);
    int64_t reach = one.r + other.r;
    measure overlap = overlap_of(one, other);
    double length = length_of(overlap.axis),
           depth = (double)reach + (double)overlap.amount / length;
    bool touching = only_touching(overlap, reach);
    *push = push_along(touching || depth < 0 ? 0 : depth, (double)overlap.axis.x / length,
                       (double)overlap.axis.y / length);
    if (a.kind == COLLIDE_RECT && b.kind == COLLIDE_RECT) { /* neighbours already miss */
        int64_t axis_length = llabs(overlap.axis.x + overlap.axis.y);
        push->x = (int32_t)(overlap.amount / axis_length * overlap.axis.x / axis_length);
        push->y = (int32_t)(overlap.amount / axis_length * overlap.axis.y / axis_length);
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

/* A can leave by any side of B. It came in by the nearest, so that is
 * the side that it hit, and the shortest way out is the push. */
BODY collide_side nearest_side(collide_rect a, collide_rect b, collide_trace *trace) {
    int32_t up = VALUE("out.up", a.y + a.h - b.y);
    int32_t left = VALUE("out.left", a.x + a.w - b.x);
    int32_t right = VALUE("out.right", b.x + b.w - a.x);
    int32_t down = VALUE("out.down", b.y + b.h - a.y);
    int32_t least = VALUE("out.least", min(min(up, left), min(right, down)));
    if (least == up) return COLLIDE_TOP;
    if (least == left) return COLLIDE_LEFT;
    return least == right ? COLLIDE_RIGHT : COLLIDE_BOTTOM;
}

collide_side collide_side_hit_traced(collide_shape shape, collide_rect rect, collide_trace *trace) {
    collide_push push;
    if (shape.kind == COLLIDE_RECT)
        return collide_rects(shape.rect, rect) ? nearest_side(shape.rect, rect, trace_resume(trace))
                                               : COLLIDE_NO_SIDE;
    if (!collide_shapes_push(shape, (collide_shape){COLLIDE_RECT, .rect = rect}, &push))
        return COLLIDE_NO_SIDE;
    if (push.nx * push.nx > push.ny * push.ny) return push.nx < 0 ? COLLIDE_LEFT : COLLIDE_RIGHT;
    return push.ny < 0 ? COLLIDE_TOP : COLLIDE_BOTTOM;
}

collide_side collide_side_hit(collide_shape shape, collide_rect rect) {
    return collide_side_hit_traced(shape, rect, NULL);
}
