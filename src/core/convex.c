/* Which shapes are in range and convex, and the test by separating axes. */
#include "rounded.h"

bool collide_shape_valid(collide_shape shape) {
    collide_capsule capsule = shape.capsule;
    switch (shape.kind) {
    case COLLIDE_POINT: return collide_point_valid(shape.point);
    case COLLIDE_RECT: return collide_rect_valid(shape.rect);
    case COLLIDE_CIRCLE: return collide_circle_valid(shape.circle);
    case COLLIDE_SEGMENT: return collide_segment_valid(shape.segment);
    case COLLIDE_SPRITE:
        return shape.sprite.mask && collide_rect_valid(collide_sprite_rect(shape.sprite));
    case COLLIDE_CAPSULE:
        return collide_circle_valid((collide_circle){capsule.x1, capsule.y1, capsule.r}) &&
               collide_point_valid((collide_point){capsule.x2, capsule.y2});
    case COLLIDE_OUTLINE:
        for (int32_t i = 0; i < shape.outline.count; i++) {
            if (!collide_point_valid(shape.outline.corners[i])) return false;
        }
        return shape.outline.count > 0;
    }
    return false;
}

/* How often the outline turns back along an axis, on its way round. */
static int32_t reversals(collide_outline outline, vector axis) {
    int32_t count = 0;
    int64_t last = 0;
    for (int32_t i = 0; i < 2 * outline.count; i++) {
        int64_t move = dot(axis, direction(collide_outline_edge(outline, i % outline.count)));
        if (move == 0) continue;
        count += i >= outline.count && (move < 0) != (last < 0);
        last = move;
    }
    return count;
}

/* It always turns the same way, and goes round once. With no turn at all it is a segment. */
static bool outline_convex(collide_outline outline) {
    bool left = false, right = false, back = false;
    vector last = {0, 0};
    for (int32_t i = 0; i < 2 * outline.count; i++) {
        vector next = direction(collide_outline_edge(outline, i % outline.count));
        if (next.x == 0 && next.y == 0) continue;
        left = left || cross(last, next) < 0;
        right = right || cross(last, next) > 0;
        back = back || (cross(last, next) == 0 && dot(last, next) < 0);
        last = next;
    }
    if (!left && !right) return true;
    return left != right && !back && reversals(outline, (vector){1, 0}) == 2;
}

bool collide_shape_convex(collide_shape shape) {
    collide_point room[4];
    if (rounded_of(shape, room).core.count <= 0) return false;
    return shape.kind != COLLIDE_OUTLINE || outline_convex(shape.outline);
}

/* If two convex shapes are apart, a line along one of their edges fits
 * between them. Seen along that line, their shadows have a gap. */
BODY bool no_axis_separates(collide_outline a, collide_outline b, collide_trace *trace) {
    for (int32_t i = 0; i < a.count + b.count; i++) {
        PASS_OF("axes.i", i, a.count + b.count);
        vector axis = normal_of(edge_number(i, a, b));
        stretch a_shadow = shadow_on(axis, a);
        stretch b_shadow = shadow_on(axis, b);
        if (!CHECK("axes.reaches", a_shadow.high, >=, b_shadow.low)) return false;
        if (!CHECK("axes.starts", a_shadow.low, <=, b_shadow.high)) return false;
    }
    return true;
}

bool collide_axes_overlap(collide_outline a, collide_outline b, collide_trace *trace) {
    if (a.count <= 0 || b.count <= 0) return false;
    return trace ? no_axis_separates(a, b, trace_resume(trace)) : no_axis_separates(a, b, NULL);
}
