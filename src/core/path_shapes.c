/* A path against a rect, a circle, a segment or an outline. */
#include "path.h"

#include <stdlib.h>

typedef struct {
    int64_t enter, leave;
} stay;

/* When the path is between two edges on one axis, in ticks. */
SHOWN stay stay_between(int32_t start, int32_t move, int32_t low, int32_t high, int64_t ticks) {
    if (move == 0) return (stay){0, ticks};
    int64_t ticks_per_pixel = ticks / move;
    int64_t enter = ((move > 0 ? low : high) - start) * ticks_per_pixel;
    int64_t leave = ((move > 0 ? high : low) - start) * ticks_per_pixel;
    return (stay){enter < 0 ? 0 : enter, leave > ticks ? ticks : leave};
}

/* Time is counted in ticks so small that every edge is reached at a
 * whole one. This is how many the path takes. */
SHOWN int64_t ticks_in(collide_segment path) {
    return (int64_t)max(1, abs(path.x2 - path.x1)) * max(1, abs(path.y2 - path.y1));
}

/* The path is in a rect while it is between the left and right edges
 * and also between the top and bottom. */
BODY bool path_meets_rect(collide_segment path, collide_rect rect, collide_trace *trace) {
    if (!GUARD("slab.empty", min(rect.w, rect.h), >, 0)) return false;
    collide_box box = {rect.x, rect.y, rect.x + rect.w, rect.y + rect.h};
    if (!ASK("slab.boxes", collide_boxes(box_around(path), box))) return false;

    int64_t ticks = NOTE("slab.ticks", ticks_in(path));
    stay on_x = stay_between(path.x1, path.x2 - path.x1, box.left, box.right, ticks);
    stay on_y = stay_between(path.y1, path.y2 - path.y1, box.top, box.bottom, ticks);
    NOTE("slab.x_enter", on_x.enter);
    NOTE("slab.x_leave", on_x.leave);
    NOTE("slab.y_enter", on_y.enter);
    NOTE("slab.y_leave", on_y.leave);
    int64_t enter = on_x.enter > on_y.enter ? on_x.enter : on_y.enter;
    int64_t leave = on_x.leave < on_y.leave ? on_x.leave : on_y.leave;
    return CHECK("slab.both", enter, <=, leave);
}

/* The path's nearest point to the centre is an end, or else where it
 * passes by. There its distance is aside / length. All distances are
 * squared, which spares the roots. */
BODY bool path_meets_circle(collide_segment path, collide_circle circle, collide_trace *trace) {
    vector from_start = {circle.x - path.x1, circle.y - path.y1};
    vector from_end = {circle.x - path.x2, circle.y - path.y2};
    int64_t r2 = (int64_t)circle.r * circle.r;
    if (CHECK("round.start", dot(from_start, from_start), <=, r2)) return true;
    if (CHECK("round.end", dot(from_end, from_end), <=, r2)) return true;

    vector along = direction(path);
    int64_t length2 = dot(along, along);
    int64_t ahead = dot(from_start, along);
    if (!ASK("round.passes", ahead > 0 && ahead < length2)) return false;
    int64_t aside = cross(along, from_start);
    return CHECK("round.close", aside * aside, <=, r2 * length2);
}

/* A path that starts outside must cross an edge to get in. */
BODY bool path_meets_outline(collide_segment path, collide_outline outline, collide_trace *trace) {
    collide_point start = {path.x1, path.y1};
    if (ASK("shell.inside", collide_point_in_outline(start, outline))) return true;

    for (int32_t i = 0; i < collide_outline_edges(outline); i++) {
        PASS_OF("shell.i", i, collide_outline_edges(outline));
        collide_segment edge = collide_outline_edge(outline, i);
        if (ASK("shell.edge", collide_segments(path, edge))) return true;
    }
    return false;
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

bool collide_time_to_rect(collide_segment path, collide_rect rect, path_time *time,
                          collide_trace *trace) {
    bool hit = trace ? path_meets_rect(path, rect, trace) : path_meets_rect(path, rect, NULL);
    if (!hit || !time) return hit;
    int64_t ticks = ticks_in(path);
    int64_t on_x = stay_between(path.x1, path.x2 - path.x1, rect.x, rect.x + rect.w, ticks).enter;
    int64_t on_y = stay_between(path.y1, path.y2 - path.y1, rect.y, rect.y + rect.h, ticks).enter;
    *time = (path_time){on_x > on_y ? on_x : on_y, ticks};
    return true;
}

/* The quadratic formula, in a form that cannot overflow. */
bool collide_time_to_circle(collide_segment path, collide_circle circle, path_time *time,
                            collide_trace *trace) {
    bool hit =
        trace ? path_meets_circle(path, circle, trace) : path_meets_circle(path, circle, NULL);
    if (!hit || !time) return hit;
    vector along = direction(path), from_start = {circle.x - path.x1, circle.y - path.y1};
    int64_t r2 = (int64_t)circle.r * circle.r, length2 = dot(along, along);
    int64_t aside = cross(along, from_start);
    *time = dot(from_start, from_start) <= r2
                ? (path_time){0, 1}
                : (path_time){dot(from_start, along), length2, r2 * length2 - aside * aside};
    return true;
}

bool collide_time_to_segment(collide_segment path, collide_segment segment, path_time *time,
                             collide_trace *trace) {
    bool hit =
        trace ? collide_segments_traced(path, segment, trace) : collide_segments(path, segment);
    if (hit && time) *time = time_to_meet(path, segment);
    return hit;
}

/* Any edge could be the first that it meets, so all are tried. */
bool collide_time_to_outline(collide_segment path, collide_outline outline, path_time *time,
                             collide_trace *trace) {
    bool hit =
        trace ? path_meets_outline(path, outline, trace) : path_meets_outline(path, outline, NULL);
    if (!hit || !time) return hit;
    bool inside = collide_point_in_outline((collide_point){path.x1, path.y1}, outline);
    *time = (path_time){!inside, 1};
    for (int32_t i = 0; !inside && i < collide_outline_edges(outline); i++) {
        path_time then;
        if (collide_time_to_segment(path, collide_outline_edge(outline, i), &then, NULL) &&
            earlier(then, *time))
            *time = then;
    }
    return true;
}
