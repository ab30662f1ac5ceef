#include "arithmetic.h"

SHOWN int32_t shortest_side(collide_box a, collide_box b) {
    return 1 +
           min(min(a.right - a.left, a.bottom - a.top), min(b.right - b.left, b.bottom - b.top));
}

/* There are four ways to miss: A is left of B, right of it, above it
 * or below it. `right` and `bottom` are a rect's last pixels. */
BODY bool boxes_overlap(collide_box a, collide_box b, collide_trace *trace) {
    if (!GUARD("rect.empty", shortest_side(a, b), >, 0)) return false;
    if (!CHECK("rect.right", a.right, >=, b.left)) return false;
    if (!CHECK("rect.left", a.left, <=, b.right)) return false;
    if (!CHECK("rect.bottom", a.bottom, >=, b.top)) return false;
    if (!CHECK("rect.top", a.top, <=, b.bottom)) return false;
    return true;
}

BODY collide_box corners(collide_rect rect) {
    return (collide_box){rect.x, rect.y, rect.x + rect.w - 1, rect.y + rect.h - 1};
}

collide_box collide_rect_box(collide_rect rect) {
    return corners(rect);
}

collide_rect collide_box_rect(collide_box box) {
    return (collide_rect){box.left, box.top, max(0, box.right - box.left + 1),
                          max(0, box.bottom - box.top + 1)};
}

bool collide_boxes(collide_box a, collide_box b) {
    return boxes_overlap(a, b, NULL);
}

bool collide_boxes_traced(collide_box a, collide_box b, collide_trace *trace) {
    return boxes_overlap(a, b, trace_resume(trace));
}

bool collide_boxes_contact(collide_box a, collide_box b, collide_box *shared) {
    if (!collide_boxes(a, b)) return false;
    *shared = (collide_box){max(a.left, b.left), max(a.top, b.top), min(a.right, b.right),
                            min(a.bottom, b.bottom)};
    return true;
}

bool collide_rects(collide_rect a, collide_rect b) {
    return boxes_overlap(corners(a), corners(b), NULL);
}

bool collide_rects_traced(collide_rect a, collide_rect b, collide_trace *trace) {
    return collide_boxes_traced(corners(a), corners(b), trace);
}

bool collide_rects_contact(collide_rect a, collide_rect b, collide_rect *shared) {
    collide_box box;
    if (!collide_boxes_contact(corners(a), corners(b), &box)) return false;
    *shared = collide_box_rect(box);
    return true;
}
