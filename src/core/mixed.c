/* Whether any two shapes hit. */
#include "rounded.h"

SHOWN int32_t clamp(int32_t value, int32_t low, int32_t high) {
    return value < low ? low : value > high ? high : value;
}

/* Finds the point of the rect that is nearest to the circle's centre.
 * They meet if the radius reaches that point. */
BODY bool circle_meets_rect(collide_circle circle, collide_rect rect, collide_trace *trace) {
    if (!GUARD("near.empty", min(rect.w, rect.h), >, 0)) return false;
    int32_t x = VALUE("near.x", clamp(circle.x, rect.x, rect.x + rect.w));
    int32_t y = VALUE("near.y", clamp(circle.y, rect.y, rect.y + rect.h));
    int64_t dx = VALUE("near.dx", circle.x - x);
    int64_t dy = VALUE("near.dy", circle.y - y);
    int64_t r = circle.r;
    return CHECK("near.touch", dx * dx + dy * dy, <=, r * r);
}

/* The segment's nearest point to the centre is ahead / length2 of the
 * way along it, or else an end. Distances are squared, to spare roots. */
BODY bool circle_meets_segment(collide_circle circle, collide_segment segment,
                               collide_trace *trace) {
    vector along = direction(segment);
    vector from_start = {circle.x - segment.x1, circle.y - segment.y1};
    int64_t r2 = (int64_t)circle.r * circle.r;
    int64_t length2 = dot(along, along);
    int64_t ahead = dot(from_start, along);
    if (!ASK("along.between", ahead > 0 && ahead < length2)) {
        vector from_end = {circle.x - segment.x2, circle.y - segment.y2};
        vector nearest = ahead <= 0 ? from_start : from_end;
        return CHECK("along.end", dot(nearest, nearest), <=, r2);
    }
    int64_t aside = cross(along, from_start);
    return CHECK("along.beside", aside * aside, <=, r2 * length2);
}

/* Whether a corner is within `reach` of any edge of an outline. */
SHOWN bool in_reach(collide_point corner, collide_outline outline, int32_t reach) {
    collide_circle around = {corner.x, corner.y, reach};
    for (int32_t i = 0; i < collide_outline_edges(outline); i++) {
        if (collide_circle_segment(around, collide_outline_edge(outline, i))) return true;
    }
    return false;
}

/* Each shape is a skeleton of corners, and all within a radius of it.
 * Skeletons that are apart are nearest at a corner of one of them. */
BODY bool rounded_meet(rounded a, rounded b, collide_trace *trace) {
    if (ASK("any.cores", collide_outlines(a.core, b.core, COLLIDE_SOLID))) return true;
    int32_t reach = a.r + b.r;
    if (!CHECK("any.reach", reach, >, 0)) return false;

    for (int32_t i = 0; i < a.core.count + b.core.count; i++) {
        PASS_OF("any.i", i, a.core.count + b.core.count);
        bool of_a = i < a.core.count;
        collide_point corner = of_a ? a.core.corners[i] : b.core.corners[i - a.core.count];
        if (ASK("any.near", in_reach(corner, of_a ? b.core : a.core, reach))) return true;
    }
    return false;
}

static bool run_meets(collide_rect run, collide_shape other) {
    collide_point run_room[4], other_room[4];
    RECORD(collide_trace *trace = NULL);
    if (other.kind == COLLIDE_RECT) return collide_rects(run, other.rect);
    return rounded_meet(rounded_of((collide_shape){COLLIDE_RECT, .rect = run}, run_room),
                        rounded_of(other, other_room), trace);
}

/* The pixels of a sprite, from its own top left, that a shape's box touches. */
static collide_box pixels_near(collide_sprite sprite, collide_shape other) {
    collide_point room[4];
    rounded shape = rounded_of(other, room);
    if (shape.core.count <= 0) return (collide_box){0, 0, -1, -1};
    stretch on_x = shadow_on((vector){1, 0}, shape.core),
            on_y = shadow_on((vector){0, 1}, shape.core);
    return (collide_box){
        max(0, (int32_t)on_x.low - shape.r - 1 - sprite.x),
        max(0, (int32_t)on_y.low - shape.r - 1 - sprite.y),
        min(collide_mask_width(sprite.mask) - 1, (int32_t)on_x.high + shape.r - sprite.x),
        min(collide_mask_height(sprite.mask) - 1, (int32_t)on_y.high + shape.r - sprite.y)};
}

/* Each run of solid pixels in a row is a rect, one pixel high. */
SHOWN bool row_meets(collide_sprite sprite, int32_t row, collide_box near, collide_shape other) {
    for (int32_t x = near.left; x <= near.right; x++) {
        int32_t start = x;
        while (x <= near.right && collide_mask_get(sprite.mask, x, row))
            x++;
        collide_rect run = {sprite.x + start, sprite.y + row, x - start, 1};
        if (run.w > 0 && run_meets(run, other)) return true;
    }
    return false;
}

/* Only the part of the sprite that is near the other shape needs a look. */
BODY bool sprite_meets(collide_sprite sprite, collide_shape other, collide_trace *trace) {
    collide_box near = pixels_near(sprite, other);
    if (!ASK("runs.near", near.left <= near.right && near.top <= near.bottom)) return false;

    for (int32_t row = near.top; row <= near.bottom; row++) {
        PASS_OF("runs.row", row, near.bottom - near.top + 1);
        if (ASK("runs.meets", row_meets(sprite, row, near, other))) return true;
    }
    return false;
}

/* A point is tested as a circle with no radius. */
static collide_shape plainest(collide_shape shape) {
    if (shape.kind != COLLIDE_POINT) return shape;
    return (collide_shape){COLLIDE_CIRCLE, .circle = {shape.point.x, shape.point.y, 0}};
}

BODY bool shapes_meet(collide_shape a, collide_shape b, collide_trace *trace) {
    a = plainest(a);
    b = plainest(b);
    if (a.kind == COLLIDE_RECT && b.kind == COLLIDE_RECT)
        return trace ? collide_rects_traced(a.rect, b.rect, trace) : collide_rects(a.rect, b.rect);
    if (a.kind == COLLIDE_CIRCLE && b.kind == COLLIDE_CIRCLE)
        return trace ? collide_circles_traced(a.circle, b.circle, trace)
                     : collide_circles(a.circle, b.circle);
    if (a.kind == COLLIDE_SEGMENT && b.kind == COLLIDE_SEGMENT)
        return trace ? collide_segments_traced(a.segment, b.segment, trace)
                     : collide_segments(a.segment, b.segment);
    if (a.kind == COLLIDE_SPRITE && b.kind == COLLIDE_SPRITE)
        return trace ? collide_sprites_traced(a.sprite, b.sprite, trace)
                     : collide_sprites(a.sprite, b.sprite);

    bool swap = b.kind == COLLIDE_SPRITE || (b.kind == COLLIDE_CIRCLE && a.kind != COLLIDE_SPRITE);
    collide_shape first = swap ? b : a, other = swap ? a : b;
    if (first.kind == COLLIDE_SPRITE) return sprite_meets(first.sprite, other, trace);
    if (first.kind == COLLIDE_CIRCLE && other.kind == COLLIDE_RECT)
        return circle_meets_rect(first.circle, other.rect, trace);
    if (first.kind == COLLIDE_CIRCLE && other.kind == COLLIDE_SEGMENT)
        return circle_meets_segment(first.circle, other.segment, trace);
    collide_point a_room[4], b_room[4];
    return rounded_meet(rounded_of(a, a_room), rounded_of(b, b_room), trace);
}

bool collide_shapes(collide_shape a, collide_shape b) {
    return shapes_meet(a, b, NULL);
}

bool collide_shapes_traced(collide_shape a, collide_shape b, collide_trace *trace) {
    return shapes_meet(a, b, trace_resume(trace));
}

bool collide_circle_rect(collide_circle circle, collide_rect rect) {
    return circle_meets_rect(circle, rect, NULL);
}

bool collide_circle_segment(collide_circle circle, collide_segment segment) {
    return circle_meets_segment(circle, segment, NULL);
}

bool collide_point_in_rect(collide_point point, collide_rect rect) {
    return collide_circle_rect((collide_circle){point.x, point.y, 0}, rect);
}

bool collide_point_in_circle(collide_point point, collide_circle circle) {
    return collide_circles((collide_circle){point.x, point.y, 0}, circle);
}

bool collide_point_on_segment(collide_point point, collide_segment segment) {
    return collide_circle_segment((collide_circle){point.x, point.y, 0}, segment);
}

bool collide_point_in_capsule(collide_point point, collide_capsule capsule) {
    return collide_circle_segment(
        (collide_circle){point.x, point.y, capsule.r},
        (collide_segment){capsule.x1, capsule.y1, capsule.x2, capsule.y2});
}

bool collide_point_in_sprite(collide_point point, collide_sprite sprite) {
    return sprite_meets(sprite, (collide_shape){COLLIDE_POINT, .point = point}, NULL);
}
