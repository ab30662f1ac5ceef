/* One convex shape swept against another: when does a move first take A into B?
 *
 * Time runs from 0, at the start of the move, to 1 at its end. There are two cases.
 *
 * With a radius, give all of it to B, and A is a point. B grown by the radius is made of flat sides
 * and round corners. The point's path comes to one of those first.
 *
 *        A o                       A o
 *           \                         \
 *         .--*--------.                *----------.      * is where it arrives:
 *         |  +-----+  |                |  +-----+  |     at a side on the left,
 *         |  |  B  |  |                |  |  B  |  |     at a corner on the right
 *
 * With none, A is in B just while their shadows overlap along every edge's normal. Each normal
 * gives a stretch of time, and A arrives when the last one starts, unless one has ended by then.
 *
 *         time      0 . . . . . . . . . . 1
 *         along x       [=========]
 *         along y             [========]
 *                             ^ A arrives, and y is the normal
 *
 * Every time is a `moment`, which is exact. No decimal decides anything.
 */
#include "moment.h"
#include "rounded.h"

static const moment START = {0, 1, 0, 0}, END = {1, 1, 0, 1};
static const arrival NEVER = {0};

/* For the words and the picture: the line that a step is about, and the two lengths along an axis
 * that its time is made of. */
BODY void note_part(collide_segment part, collide_trace *trace) {
    NOTE("part.x1", part.x1);
    NOTE("part.y1", part.y1);
    NOTE("part.x2", part.x2);
    NOTE("part.y2", part.y2);
}

BODY void note_lengths(int64_t gap, int64_t closing, collide_trace *trace) {
    NOTE("part.gap", gap);
    NOTE("part.closing", closing);
}

SHOWN bool before(moment a, moment b) {
    return collide_moment_order(a, b) < 0;
}

SHOWN bool within_move(moment t) {
    return !before(t, START) && before(t, END);
}

SHOWN arrival sooner(arrival one, arrival other) {
    return other.found && (!one.found || before(other.time, one.time)) ? other : one;
}

/* The axis points into what is met, and the normal out of it. */
SHOWN arrival against(vector axis, moment t) {
    double nx = (double)-axis.x / length_of(axis), ny = (double)-axis.y / length_of(axis);
    bool slanted = axis.x != 0 && axis.y != 0;
    return (arrival){true, false, t, nx, ny, slanted ? nx : 0, slanted ? ny : 0};
}

/* ---- With a radius ---- */

/* Whether the box around a path comes within reach of a side's box. */
SHOWN bool passes_near(collide_point point, vector move, collide_segment side, int32_t reach) {
    collide_box box = box_around(side);
    collide_segment path = {point.x, point.y, point.x + (int32_t)move.x, point.y + (int32_t)move.y};
    return collide_boxes(box_around(path), (collide_box){box.left - reach, box.top - reach,
                                                         box.right + reach, box.bottom + reach});
}

/* At right angles to a side, and from the point towards it. */
SHOWN vector towards(collide_segment side, collide_point point) {
    vector axis = normal_of(side), to = {side.x1 - point.x, side.y1 - point.y};
    return dot(to, axis) < 0 ? reversed(axis) : axis;
}

/* Whether at time t the point is level with the side, not past an end. */
SHOWN bool level_with(collide_segment side, collide_point point, vector move, moment t) {
    vector along = direction(side), from = {point.x - side.x1, point.y - side.y1};
    int64_t ahead = dot(from, along), sideways = dot(move, along), length2 = dot(along, along);
    if (sideways == 0) return ahead >= 0 && ahead <= length2;
    moment at_start = collide_moment(-ahead, 0, sideways);
    moment at_end = collide_moment(length2 - ahead, 0, sideways);
    return collide_moment_order(t, at_start) * collide_moment_order(t, at_end) <= 0;
}

/* The time is the gap, less the radius, over how much closer the move
 * brings it. collide_moment(a, b, c) is (a - the root of b) / c. */
BODY arrival first_side(collide_point point, vector move, collide_outline b, int32_t reach,
                        collide_trace *trace) {
    arrival first = NEVER;
    for (int32_t i = 0; i < collide_outline_edges(b); i++) {
        collide_segment side = collide_outline_edge(b, i);
        vector axis = towards(side, point), to = {side.x1 - point.x, side.y1 - point.y};
        int64_t gap = dot(to, axis), closing = dot(move, axis);
        if (closing <= 0 || !passes_near(point, move, side, reach)) continue;
        PASS("side.i", i);
        RECORD(note_part(side, trace));
        RECORD(note_lengths(gap, closing, trace));
        RECORD(NOTE("part.reach", reach));
        int64_t radius2 = (int64_t)reach * reach * dot(axis, axis);
        moment t = WHEN("side.t", collide_moment(gap, radius2, closing));
        if (ASK("side.lands", within_move(t) && level_with(side, point, move, t)))
            first = sooner(first, against(axis, t));
    }
    END_PASSES("side.i");
    return first;
}

/* The path is nearest to a corner `ahead` along, and then `aside` from
 * it. Pythagoras tells how much sooner it was one radius away. */
BODY arrival first_corner(collide_point point, vector move, collide_outline b, int32_t reach,
                          collide_trace *trace) {
    arrival first = NEVER;
    for (int32_t i = 0; i < b.count; i++) {
        collide_segment corner = {b.corners[i].x, b.corners[i].y, b.corners[i].x, b.corners[i].y};
        vector to = {corner.x1 - point.x, corner.y1 - point.y};
        int64_t ahead = dot(to, move), aside = cross(move, to), length2 = dot(move, move);
        int64_t spare = (int64_t)reach * reach * length2 - aside * aside;
        if (ahead <= 0 || spare <= 0 || !passes_near(point, move, corner, reach)) continue;
        PASS("corner.i", i);
        RECORD(note_part(corner, trace));
        RECORD(note_lengths(ahead, length2, trace));
        RECORD(NOTE("part.spare", spare));
        RECORD(NOTE("part.reach", reach));
        moment t = WHEN("corner.t", collide_moment(ahead, spare, length2));
        double nx = (t.value * (double)move.x - (double)to.x) / reach;
        double ny = (t.value * (double)move.y - (double)to.y) / reach;
        if (ASK("corner.soon", before(t, END)))
            first = sooner(first, (arrival){true, false, t, nx, ny});
    }
    END_PASSES("corner.i");
    return first;
}

/* The soonest that a corner of A comes within reach of B. */
static arrival first_within_reach(collide_outline a, vector move, collide_outline b, int32_t reach,
                                  collide_trace *trace) {
    arrival first = NEVER;
    for (const collide_point *point = a.corners; point < a.corners + a.count; point++) {
        first = sooner(first, first_side(*point, move, b, reach, trace));
        first = sooner(first, first_corner(*point, move, b, reach, trace));
    }
    return first;
}

static arrival round_arrival(collide_outline a, vector move, collide_outline b, int32_t reach,
                             collide_trace *trace) {
    arrival forth = first_within_reach(a, move, b, reach, trace);
    if (a.count == 1) return forth;
    /* As A sees it, B's corners come the other way. */
    arrival back = first_within_reach(b, reversed(move), a, reach, trace);
    back.nx = -back.nx;
    back.ny = -back.ny;
    return sooner(forth, back);
}

/* ---- With no radius ---- */

/* The edges' normals, and then y and x, for shapes that have no area. */
SHOWN vector axis_number(int32_t i, collide_outline a, collide_outline b) {
    if (i < a.count + b.count) return normal_of(edge_number(i, a, b));
    return i == a.count + b.count ? (vector){0, 1} : (vector){1, 0};
}

/* A parallel one would only tell the same again. */
SHOWN bool is_new_axis(int32_t i, collide_outline a, collide_outline b) {
    vector axis = axis_number(i, a, b);
    for (int32_t earlier = 0; earlier < i; earlier++) {
        vector other = axis_number(earlier, a, b);
        if (dot(other, other) > 0 && cross(axis, other) == 0) return false;
    }
    return dot(axis, axis) > 0;
}

/* If they tie, corner meets corner, and the more upright normal is kept. */
SHOWN arrival later(arrival one, arrival other) {
    int order = one.found ? collide_moment_order(other.time, one.time) : 1;
    if (order != 0) return order > 0 ? other : one;
    arrival upright = other.ny * other.ny > one.ny * one.ny ? other : one;
    upright.on_point = true;
    upright.slant_x = one.slant_x != 0 ? one.slant_x : other.slant_x;
    upright.slant_y = one.slant_x != 0 ? one.slant_y : other.slant_y;
    return upright;
}

/* They are in each other while their shadows overlap on every axis.
 * That starts with the last to meet, whose axis is the normal. */
BODY arrival last_shadows(collide_outline a, vector move, collide_outline b, collide_trace *trace) {
    arrival last = {.time = START};
    moment parting = END, crossing = END; /* shadows with no width only cross */
    for (int32_t i = 0; i < a.count + b.count + 2; i++) {
        if (!is_new_axis(i, a, b)) continue;
        PASS("shadow.i", i);
        vector axis = axis_number(i, a, b);
        if (dot(move, axis) < 0) axis = reversed(axis);
        stretch of_a = shadow_on(axis, a), of_b = shadow_on(axis, b);
        int64_t gap = of_b.low - of_a.high, far = of_b.high - of_a.low, closing = dot(move, axis);
        RECORD(note_part((collide_segment){0, 0, (int32_t)axis.x, (int32_t)axis.y}, trace));
        RECORD(note_lengths(gap, closing, trace));
        RECORD(NOTE("part.far", far));
        if (!ASK("shadow.ever", far > 0 && (gap < 0 || closing > 0))) return NEVER;
        if (closing == 0) continue;
        moment meets = WHEN("shadow.meets", collide_moment(gap, 0, closing));
        moment parts = WHEN("shadow.parts", collide_moment(far, 0, closing));
        last = later(last, against(axis, meets));
        if (gap < far && before(parts, parting)) parting = parts;
        if (gap == far && before(parts, crossing)) crossing = parts;
    }
    END_PASSES("shadow.i");
    bool together = before(last.time, parting) && !before(crossing, last.time);
    return ASK("shadow.all", last.found && within_move(last.time) && together) ? last : NEVER;
}

/* ---- Either ---- */

arrival collide_arrival_traced(collide_shape a, collide_point move, collide_shape b,
                               collide_trace *trace) {
    if (!collide_shape_convex(a) || !collide_shape_convex(b)) return NEVER;
    collide_point a_room[4], b_room[4];
    rounded one = rounded_of(a, a_room), other = rounded_of(b, b_room);
    vector way = {move.x, move.y};
    if (one.r + other.r == 0) return last_shadows(one.core, way, other.core, trace);
    return round_arrival(one.core, way, other.core, one.r + other.r, trace);
}

arrival collide_arrival(collide_shape a, collide_point move, collide_shape b) {
    return collide_arrival_traced(a, move, b, NULL);
}

bool collide_shapes_sweep_traced(collide_shape a, collide_point move, collide_shape b,
                                 collide_touch *touch, collide_trace *trace) {
    collide_push push;
    if (collide_shapes_sunk(a, b) && collide_shapes_push_traced(a, b, &push, trace)) {
        *touch = (collide_touch){0, push.nx, push.ny};
        return true;
    }
    arrival first = collide_arrival_traced(a, move, b, trace_resume(trace));
    if (first.found) *touch = touch_of(first);
    return first.found;
}

bool collide_shapes_sweep(collide_shape a, collide_point move, collide_shape b,
                          collide_touch *touch) {
    return collide_boxes(path_box(a, move), closed_box(b)) &&
           collide_shapes_sweep_traced(a, move, b, touch, NULL);
}
