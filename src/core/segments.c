#include "arithmetic.h"

/* Two segments can meet only where their bounding boxes do. */
BODY bool segment_boxes_meet(collide_box a, collide_box b, collide_trace *trace) {
    if (!GUARD("line.x", max(a.left, b.left), <=, min(a.right, b.right))) return false;
    if (!GUARD("line.y", max(a.top, b.top), <=, min(a.bottom, b.bottom))) return false;
    return true;
}

/* Parallel segments whose boxes meet hit if they lie on one line.
 * Either may be a point, with no direction, so both are asked. */
BODY bool on_one_line(vector a_along, vector b_along, vector between, collide_trace *trace) {
    if (!CHECK("parallel.on_b", cross(between, b_along), ==, 0)) return false;
    return CHECK("parallel.on_a", cross(between, a_along), ==, 0);
}

/* Franklin Antonio's method. The two lines cross a_part / whole of the
 * way along A, and b_part / whole of the way along B. The segments hit
 * if both fractions are within 0 to 1, which needs no division. */
BODY bool segments_meet(collide_segment a, collide_segment b, collide_trace *trace) {
    if (!segment_boxes_meet(box_around(a), box_around(b), trace)) return false;

    vector a_along = direction(a);
    vector b_along = direction(b);
    vector between = {b.x1 - a.x1, b.y1 - a.y1};
    int64_t turn = cross(a_along, b_along);
    if (!CHECK("line.turn", turn, !=, 0)) return on_one_line(a_along, b_along, between, trace);

    int64_t sign = turn < 0 ? -1 : 1; /* keeps `whole` positive */
    int64_t whole = NOTE("cross.whole", sign * turn);
    int64_t a_part = NOTE("cross.a_part", sign * cross(between, b_along));
    if (!CHECK("cross.a_start", a_part, >=, 0)) return false;
    if (!CHECK("cross.a_end", a_part, <=, whole)) return false;
    int64_t b_part = NOTE("cross.b_part", sign * cross(between, a_along));
    if (!CHECK("cross.b_start", b_part, >=, 0)) return false;
    if (!CHECK("cross.b_end", b_part, <=, whole)) return false;
    return true;
}

bool collide_segments(collide_segment a, collide_segment b) {
    return segments_meet(a, b, NULL);
}

bool collide_segments_traced(collide_segment a, collide_segment b, collide_trace *trace) {
    return segments_meet(a, b, trace_resume(trace));
}

bool collide_lines_crossing(collide_segment a, collide_segment b, collide_fraction *along_a,
                            collide_fraction *along_b) {
    vector between = {b.x1 - a.x1, b.y1 - a.y1};
    int64_t turn = cross(direction(a), direction(b));
    if (turn == 0) return false;
    *along_a = collide_fraction_of(cross(between, direction(b)), turn);
    *along_b = collide_fraction_of(cross(between, direction(a)), turn);
    return true;
}

/* What two hitting segments on one line share is a diagonal of the box that they share. */
static collide_segment shared_stretch(collide_segment a, collide_segment b) {
    collide_box box = {0};
    collide_boxes_contact(box_around(a), box_around(b), &box);
    bool rises = direction(a).x * direction(a).y < 0;
    return rises ? (collide_segment){box.left, box.bottom, box.right, box.top}
                 : (collide_segment){box.left, box.top, box.right, box.bottom};
}

bool collide_segments_contact(collide_segment a, collide_segment b,
                              collide_segment_contact *contact) {
    if (!collide_segments(a, b)) return false;
    collide_fraction along_a, along_b;
    if (collide_lines_crossing(a, b, &along_a, &along_b)) {
        *contact = (collide_segment_contact){.point = point_along(a, along_a.num, along_a.den)};
        return true;
    }
    collide_segment shared = shared_stretch(a, b);
    *contact = (collide_segment_contact){
        .overlaps = shared.x1 != shared.x2 || shared.y1 != shared.y2,
        .point = point_along(shared, 0, 1),
        .shared = shared,
    };
    return true;
}
