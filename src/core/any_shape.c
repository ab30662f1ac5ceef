/* Making a shape of any kind, moving it, and its box. */
#include "arithmetic.h"

collide_shape collide_rect_shape(int32_t x, int32_t y, int32_t w, int32_t h) {
    return (collide_shape){COLLIDE_RECT, .rect = {x, y, w, h}};
}

collide_shape collide_circle_shape(int32_t x, int32_t y, int32_t r) {
    return (collide_shape){COLLIDE_CIRCLE, .circle = {x, y, r}};
}

collide_shape collide_point_shape(int32_t x, int32_t y) {
    return (collide_shape){COLLIDE_POINT, .point = {x, y}};
}

collide_shape collide_segment_shape(int32_t x1, int32_t y1, int32_t x2, int32_t y2) {
    return (collide_shape){COLLIDE_SEGMENT, .segment = {x1, y1, x2, y2}};
}

collide_shape collide_capsule_shape(int32_t x1, int32_t y1, int32_t x2, int32_t y2, int32_t r) {
    return (collide_shape){COLLIDE_CAPSULE, .capsule = {x1, y1, x2, y2, r}};
}

collide_shape collide_outline_shape(const collide_point *corners, int32_t count) {
    return (collide_shape){COLLIDE_OUTLINE, .outline = {corners, count}};
}

collide_shape collide_sprite_shape(const collide_mask *mask, int32_t x, int32_t y) {
    return (collide_shape){COLLIDE_SPRITE, .sprite = {mask, x, y}};
}

collide_target collide_shape_target(collide_shape shape, int32_t dx, int32_t dy) {
    collide_target target = {shape.kind, dx, dy};
    switch (shape.kind) {
    case COLLIDE_RECT: target.rect = shape.rect; break;
    case COLLIDE_CIRCLE: target.circle = shape.circle; break;
    case COLLIDE_SEGMENT: target.segment = shape.segment; break;
    case COLLIDE_OUTLINE: target.outline = shape.outline; break;
    case COLLIDE_SPRITE: target.sprite = shape.sprite; break;
    case COLLIDE_POINT: target.point = shape.point; break;
    case COLLIDE_CAPSULE: target.capsule = shape.capsule; break;
    }
    return target;
}

static void add_move(int32_t *x, int32_t *y, collide_point move) {
    *x += move.x;
    *y += move.y;
}

bool collide_shape_move(collide_shape *shape, int32_t dx, int32_t dy, collide_point *corners) {
    collide_point move = {dx, dy};
    switch (shape->kind) {
    case COLLIDE_RECT: add_move(&shape->rect.x, &shape->rect.y, move); break;
    case COLLIDE_CIRCLE: add_move(&shape->circle.x, &shape->circle.y, move); break;
    case COLLIDE_SPRITE: add_move(&shape->sprite.x, &shape->sprite.y, move); break;
    case COLLIDE_POINT: add_move(&shape->point.x, &shape->point.y, move); break;
    case COLLIDE_SEGMENT:
        add_move(&shape->segment.x1, &shape->segment.y1, move);
        add_move(&shape->segment.x2, &shape->segment.y2, move);
        break;
    case COLLIDE_CAPSULE:
        add_move(&shape->capsule.x1, &shape->capsule.y1, move);
        add_move(&shape->capsule.x2, &shape->capsule.y2, move);
        break;
    case COLLIDE_OUTLINE:
        if (!corners) return false;
        for (int32_t i = 0; i < shape->outline.count; i++) {
            collide_point corner = shape->outline.corners[i];
            corners[i] = (collide_point){corner.x + dx, corner.y + dy};
        }
        shape->outline.corners = corners;
        break;
    }
    return true;
}

bool collide_shape_apply_push(collide_shape *a, collide_push push, collide_point *corners) {
    return collide_shape_move(a, push.x, push.y, corners);
}

static collide_box closed_box(collide_rect rect) {
    if (rect.w <= 0 || rect.h <= 0) return (collide_box){0, 0, -1, -1};
    return (collide_box){rect.x, rect.y, rect.x + rect.w, rect.y + rect.h};
}

static collide_box capsule_box(collide_capsule capsule) {
    collide_box box = box_around((collide_segment){capsule.x1, capsule.y1, capsule.x2, capsule.y2});
    int32_t r = capsule.r;
    return (collide_box){box.left - r, box.top - r, box.right + r, box.bottom + r};
}

static collide_box outline_box(collide_outline outline) {
    collide_box box = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    for (int32_t i = 0; i < outline.count; i++) {
        collide_point at = outline.corners[i];
        box = (collide_box){min(box.left, at.x), min(box.top, at.y), max(box.right, at.x),
                            max(box.bottom, at.y)};
    }
    return box;
}

static collide_box whole_box(collide_shape shape) {
    switch (shape.kind) {
    case COLLIDE_RECT: return closed_box(shape.rect);
    case COLLIDE_CIRCLE: return collide_circle_box(shape.circle);
    case COLLIDE_SEGMENT: return collide_segment_box(shape.segment);
    case COLLIDE_OUTLINE: return outline_box(shape.outline);
    case COLLIDE_SPRITE: return closed_box(collide_sprite_rect(shape.sprite));
    case COLLIDE_POINT: return outline_box((collide_outline){&shape.point, 1});
    case COLLIDE_CAPSULE: return capsule_box(shape.capsule);
    }
    return (collide_box){0, 0, -1, -1};
}

static int32_t kept_in_range(int32_t coordinate) {
    return max(-COLLIDE_LIMIT, min(coordinate, COLLIDE_LIMIT));
}

/* A valid circle can bulge out of the range, which the broad phase refuses. Cutting keeps the order
 * of any two edges or makes them equal, so boxes that met still do. */
collide_box collide_shape_box(collide_shape shape) {
    collide_box box = whole_box(shape);
    return (collide_box){kept_in_range(box.left), kept_in_range(box.top), kept_in_range(box.right),
                         kept_in_range(box.bottom)};
}
