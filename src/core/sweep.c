/* One convex shape swept against another. */
#include "moment.h"
#include "rounded.h"

static const moment START = {0, 1, 0, 0}, END = {1, 1, 0, 1};

static bool before(moment a, moment b) {
    return collide_moment_order(a, b) < 0;
}

static arrival against(vector axis, moment time) {
    double length = root_of((double)dot(axis, axis));
    return (arrival){true, false, time, (double)-axis.x / length, (double)-axis.y / length};
}

static vector reversed(vector way) {
    return (vector){-way.x, -way.y};
}

/* The edges' normals, and then y and x, which bound shapes that have no area. */
static vector axis_number(int32_t i, collide_outline a, collide_outline b) {
    if (i >= a.count + b.count) return i == a.count + b.count ? (vector){0, 1} : (vector){1, 0};
    return normal_of(i < a.count ? collide_outline_edge(a, i)
                                 : collide_outline_edge(b, i - a.count));
}

/* With no radius, they are inside each other while their shadows overlap on every axis. That starts
 * with the last axis on which they come together, and that axis is the normal. */
static arrival arrival_of_corners(collide_outline a, vector move, collide_outline b) {
    arrival last = {0};
    vector last_axis = {0, 0};
    moment parting = END, crossing = END; /* two shadows with no width only cross */
    for (int32_t i = 0; i < a.count + b.count + 2; i++) {
        vector axis = axis_number(i, a, b);
        if (axis.x == 0 && axis.y == 0) continue;
        if (dot(move, axis) < 0) axis = reversed(axis);
        stretch of_a = shadow_on(axis, a), of_b = shadow_on(axis, b);
        int64_t gap = of_b.low - of_a.high, far = of_b.high - of_a.low, speed = dot(move, axis);
        if (far <= 0 || (gap >= 0 && speed == 0)) return (arrival){0};
        if (speed == 0) continue;

        moment meeting = collide_moment(gap, 0, speed), leaving = collide_moment(far, 0, speed);
        if (gap == far && before(leaving, crossing)) crossing = leaving;
        if (gap < far && before(leaving, parting)) parting = leaving;
        int order = last.found ? collide_moment_order(meeting, last.time) : 1;
        if (order < 0 || (order == 0 && cross(axis, last_axis) == 0)) continue;
        arrival next = against(axis, meeting);
        if (order > 0 || next.ny * next.ny > last.ny * last.ny) {
            last = next;
            last_axis = axis;
        }
        last.on_point = order == 0;
    }
    last.found = last.found && !before(last.time, START) && before(last.time, parting) &&
                 !before(crossing, last.time);
    return last;
}

/* When a moving point comes within `reach` of the flat of an edge. */
static arrival arrival_at_edge(collide_point point, vector move, collide_segment edge,
                               int64_t reach) {
    vector along = direction(edge), axis = normal_of(edge),
           from = {point.x - edge.x1, point.y - edge.y1};
    if (dot(from, axis) > 0) axis = reversed(axis);
    int64_t speed = dot(move, axis), length2 = dot(along, along);
    if (speed <= 0) return (arrival){0};
    moment time = collide_moment(-dot(from, axis), (uint64_t)(reach * reach * length2), speed);
    if (before(time, START) || !before(time, END)) return (arrival){0};

    int64_t ahead = dot(from, along), sideways = dot(move, along);
    bool between = ahead >= 0 && ahead <= length2;
    if (sideways != 0) {
        int past_start = collide_moment_order(time, collide_moment(-ahead, 0, sideways));
        int past_end = collide_moment_order(time, collide_moment(length2 - ahead, 0, sideways));
        between = past_start * past_end <= 0;
    }
    return between ? against(axis, time) : (arrival){0};
}

/* Likewise of a corner. A path that only brushes that circle does not go in. */
static arrival arrival_at_corner(collide_point point, vector move, collide_point corner,
                                 int64_t reach) {
    vector to = {corner.x - point.x, corner.y - point.y};
    int64_t ahead = dot(to, move), length2 = dot(move, move), aside = cross(move, to);
    if (ahead <= 0 || aside * aside >= reach * reach * length2) return (arrival){0};
    moment time =
        collide_moment(ahead, (uint64_t)(reach * reach * length2 - aside * aside), length2);
    return (arrival){before(time, END), false, time,
                     (time.value * (double)move.x - (double)to.x) / (double)reach,
                     (time.value * (double)move.y - (double)to.y) / (double)reach};
}

static arrival sooner(arrival one, arrival other) {
    return other.found && (!one.found || before(other.time, one.time)) ? other : one;
}

/* The soonest that a corner of A comes within reach of B. */
static arrival arrival_within(collide_outline a, vector move, collide_outline b, int64_t reach) {
    arrival first = {0};
    for (const collide_point *point = a.corners; point < a.corners + a.count; point++) {
        for (int32_t i = 0; i < b.count; i++)
            first = sooner(first, arrival_at_edge(*point, move, collide_outline_edge(b, i), reach));
        for (int32_t i = 0; i < b.count; i++)
            first = sooner(first, arrival_at_corner(*point, move, b.corners[i], reach));
    }
    return first;
}

static bool comes_near(rounded a, vector move, rounded b, vector axis) {
    stretch of_a = shadow_on(axis, a.core), of_b = shadow_on(axis, b.core);
    int64_t way = dot(move, axis), reach = a.r + b.r;
    return of_a.high + reach + (way > 0 ? way : 0) >= of_b.low &&
           of_a.low - reach + (way < 0 ? way : 0) <= of_b.high;
}

arrival collide_arrival(collide_shape a, collide_point move, collide_shape b) {
    collide_point a_room[4], b_room[4];
    rounded one = rounded_of(a, a_room), other = rounded_of(b, b_room);
    vector way = {move.x, move.y};
    if (one.core.count <= 0 || other.core.count <= 0 ||
        !comes_near(one, way, other, (vector){1, 0}) ||
        !comes_near(one, way, other, (vector){0, 1}) || !collide_shape_convex(a) ||
        !collide_shape_convex(b))
        return (arrival){0};
    int64_t reach = one.r + other.r;
    if (reach == 0) return arrival_of_corners(one.core, way, other.core);

    arrival back = {0}; /* as A sees it, B's corners come the other way */
    if (one.core.count > 1) back = arrival_within(other.core, reversed(way), one.core, reach);
    back.nx = -back.nx;
    back.ny = -back.ny;
    return sooner(arrival_within(one.core, way, other.core, reach), back);
}

bool collide_shapes_sweep(collide_shape a, collide_point move, collide_shape b,
                          collide_touch *touch) {
    collide_push push;
    if (collide_shapes_sunk(a, b) && collide_shapes_push(a, b, &push)) {
        *touch = (collide_touch){0, push.nx, push.ny};
        return true;
    }
    arrival first = collide_arrival(a, move, b);
    if (first.found)
        *touch = (collide_touch){first.time.value > 0 ? first.time.value : 0, first.nx, first.ny};
    return first.found;
}
