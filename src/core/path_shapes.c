/* A path against a rect, a circle, a segment or an outline. */
#include "path.h"

#include <stdlib.h>

typedef struct {
    int64_t enter, leave;
} stay;

/* When the path is between two edges on one axis, in ticks. */
BODY stay stay_between(int32_t start, int32_t move, int32_t low, int32_t high, int64_t ticks) {
    if (move == 0) return (stay){0, ticks};
    int64_t ticks_per_pixel = ticks / move;
    int64_t enter = ((move > 0 ? low : high) - start) * ticks_per_pixel;
    int64_t leave = ((move > 0 ? high : low) - start) * ticks_per_pixel;
    return (stay){enter < 0 ? 0 : enter, leave > ticks ? ticks : leave};
}

/* The path is in a rect while it is between the left and right edges
 * and also between the top and bottom. Time is counted in ticks so small
 * that every edge is reached at a whole one. */
BODY bool path_meets_rect(collide_segment path, collide_rect rect, path_time *time,
                          collide_trace *trace) {
    if (!GUARD("slab.empty", min(rect.w, rect.h), >, 0)) return false;
    collide_box a_box = box_around(path);
    collide_box b_box = {rect.x, rect.y, rect.x + rect.w, rect.y + rect.h};
    if (!ASK("slab.boxes", collide_boxes(a_box, b_box))) return false;

    int32_t dx = path.x2 - path.x1, dy = path.y2 - path.y1;
    int64_t ticks = NOTE("slab.ticks", (int64_t)max(1, abs(dx)) * max(1, abs(dy)));
    stay on_x = stay_between(path.x1, dx, b_box.left, b_box.right, ticks);
    stay on_y = stay_between(path.y1, dy, b_box.top, b_box.bottom, ticks);
    int64_t enter = on_x.enter > on_y.enter ? on_x.enter : on_y.enter;
    int64_t leave = on_x.leave < on_y.leave ? on_x.leave : on_y.leave;
    *time = (path_time){enter, ticks};
    return CHECK("slab.both", enter, <=, leave);
}

/* The quadratic formula would overflow. Instead: the path's nearest point
 * to the centre is an end, or else where it passes by. There its distance
 * is aside / length, and both sides are squared to spare the root. */
BODY bool path_meets_circle(collide_segment path, collide_circle circle, path_time *time,
                            collide_trace *trace) {
    vector along = direction(path);
    vector from_start = {circle.x - path.x1, circle.y - path.y1};
    vector from_end = {circle.x - path.x2, circle.y - path.y2};
    int64_t r2 = (int64_t)circle.r * circle.r;
    *time = (path_time){0, 1};
    if (CHECK("round.start", dot(from_start, from_start), <=, r2)) return true;

    int64_t length2 = dot(along, along);
    int64_t ahead = dot(from_start, along);
    int64_t aside = cross(along, from_start);
    *time = (path_time){ahead, length2, r2 * length2 - aside * aside};
    if (CHECK("round.end", dot(from_end, from_end), <=, r2)) return true;
    if (!ASK("round.passes", ahead > 0 && ahead < length2)) return false;
    return CHECK("round.close", aside * aside, <=, r2 * length2);
}

/* The segments are known to meet. */
static path_time time_to_meet(collide_segment path, collide_segment segment) {
    collide_fraction on_path, on_segment;
    if (collide_lines_crossing(path, segment, &on_path, &on_segment)) {
        return (path_time){on_path.num, on_path.den};
    }
    /* On one line, it meets the nearer end, unless it starts past that. */
    vector along = direction(path);
    int64_t one = dot(along, (vector){segment.x1 - path.x1, segment.y1 - path.y1});
    int64_t other = dot(along, (vector){segment.x2 - path.x1, segment.y2 - path.y1});
    int64_t nearer = one < other ? one : other;
    return nearer <= 0 ? (path_time){0, 1} : (path_time){nearer, dot(along, along)};
}

/* A path that starts outside must cross an edge to get in. Any edge
 * could be the first that it meets, so all are tried. */
BODY bool path_meets_outline(collide_segment path, collide_outline outline, path_time *time,
                             collide_trace *trace) {
    collide_point start = {path.x1, path.y1};
    *time = (path_time){0, 1};
    if (ASK("shell.inside", collide_point_in_outline(start, outline))) return true;

    int32_t crossed = 0;
    for (int32_t i = 0; i < collide_outline_edges(outline); i++) {
        PASS("shell.i", i);
        collide_segment edge = collide_outline_edge(outline, i);
        if (!ASK("shell.edge", collide_segments(path, edge))) continue;
        path_time then = time_to_meet(path, edge);
        if (crossed++ == 0 || earlier(then, *time)) *time = then;
    }
    END_PASSES("shell.i");
    return CHECK("shell.any", crossed, >, 0);
}

bool collide_time_to_rect(collide_segment path, collide_rect rect, path_time *time,
                          collide_trace *trace) {
    return trace ? path_meets_rect(path, rect, time, trace)
                 : path_meets_rect(path, rect, time, NULL);
}

bool collide_time_to_circle(collide_segment path, collide_circle circle, path_time *time,
                            collide_trace *trace) {
    return trace ? path_meets_circle(path, circle, time, trace)
                 : path_meets_circle(path, circle, time, NULL);
}

bool collide_time_to_segment(collide_segment path, collide_segment segment, path_time *time,
                             collide_trace *trace) {
    bool hit =
        trace ? collide_segments_traced(path, segment, trace) : collide_segments(path, segment);
    if (hit) *time = time_to_meet(path, segment);
    return hit;
}

bool collide_time_to_outline(collide_segment path, collide_outline outline, path_time *time,
                             collide_trace *trace) {
    return trace ? path_meets_outline(path, outline, time, trace)
                 : path_meets_outline(path, outline, time, NULL);
}
