#include "arithmetic.h"

/* Circles meet when their centres are no farther apart than the two
 * radii together. Squaring both sides spares the square root. */
BODY bool circles_meet(collide_circle a, collide_circle b, collide_trace *trace) {
    int64_t dx = VALUE("circle.dx", b.x - a.x);
    int64_t dy = VALUE("circle.dy", b.y - a.y);
    int64_t squared = VALUE("circle.squared", dx * dx + dy * dy);
    int64_t reach = VALUE("circle.reach", a.r + b.r);
    return CHECK("circle.touch", squared, <=, reach * reach);
}

/* A circle lies inside its bounding box, so if the boxes are apart,
 * the circles are too. */
BODY collide_nearness boxes_then_circles(collide_circle a, collide_circle b, collide_trace *trace) {
    collide_box a_box = collide_circle_box(a);
    collide_box b_box = collide_circle_box(b);
    if (!ASK("staged.boxes", collide_boxes(a_box, b_box))) return COLLIDE_FAR;
    return circles_meet(a, b, trace) ? COLLIDE_HIT : COLLIDE_NEAR;
}

bool collide_circles(collide_circle a, collide_circle b) {
    return circles_meet(a, b, NULL);
}

bool collide_circles_traced(collide_circle a, collide_circle b, collide_trace *trace) {
    return circles_meet(a, b, trace_resume(trace));
}

bool collide_circles_contact(collide_circle a, collide_circle b, collide_exact_point *contact) {
    if (!collide_circles(a, b)) return false;
    /* Two points that hit have the same centre, so any denominator serves. */
    *contact = point_along((collide_segment){a.x, a.y, b.x, b.y}, a.r, max(1, a.r + b.r));
    return true;
}

collide_nearness collide_circles_staged(collide_circle a, collide_circle b) {
    return boxes_then_circles(a, b, NULL);
}

collide_nearness collide_circles_staged_traced(collide_circle a, collide_circle b,
                                               collide_trace *trace) {
    return boxes_then_circles(a, b, trace_resume(trace));
}
