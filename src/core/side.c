/* Which side of a rect a shape has hit. */
#include "arithmetic.h"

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
