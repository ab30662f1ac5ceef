/* Every shape but a sprite is corners and a radius. Private to the core. */
#ifndef ROUNDED_H
#define ROUNDED_H

#include "arithmetic.h"

typedef struct {
    collide_outline core;
    int32_t r;
} rounded;

/* `room` holds the corners of a shape that has no list of them, and must outlast the result. An
 * empty rect and a sprite have no corners. */
BODY rounded rounded_of(collide_shape shape, collide_point room[4]) {
    collide_rect rect = shape.rect;
    switch (shape.kind) {
    case COLLIDE_OUTLINE: return (rounded){shape.outline};
    case COLLIDE_POINT: room[0] = shape.point; return (rounded){{room, 1}};
    case COLLIDE_CIRCLE:
        room[0] = (collide_point){shape.circle.x, shape.circle.y};
        return (rounded){{room, 1}, shape.circle.r};
    case COLLIDE_SEGMENT:
        room[0] = (collide_point){shape.segment.x1, shape.segment.y1};
        room[1] = (collide_point){shape.segment.x2, shape.segment.y2};
        return (rounded){{room, 2}};
    case COLLIDE_CAPSULE:
        room[0] = (collide_point){shape.capsule.x1, shape.capsule.y1};
        room[1] = (collide_point){shape.capsule.x2, shape.capsule.y2};
        return (rounded){{room, 2}, shape.capsule.r};
    case COLLIDE_RECT:
        room[0] = (collide_point){rect.x, rect.y};
        room[1] = (collide_point){rect.x + rect.w, rect.y};
        room[2] = (collide_point){rect.x + rect.w, rect.y + rect.h};
        room[3] = (collide_point){rect.x, rect.y + rect.h};
        return (rounded){{room, rect.w > 0 && rect.h > 0 ? 4 : 0}};
    case COLLIDE_SPRITE: break;
    }
    return (rounded){{room, 0}};
}

typedef struct {
    int64_t low, high;
} stretch;

/* Where an outline's shadow starts and ends along an axis. Both come
 * out times the axis's length, which spares a square root. */
SHOWN stretch shadow_on(vector axis, collide_outline outline) {
    stretch shadow = {INT64_MAX, INT64_MIN};
    for (int32_t i = 0; i < outline.count; i++) {
        int64_t along = axis.x * outline.corners[i].x + axis.y * outline.corners[i].y;
        if (along < shadow.low) shadow.low = along;
        if (along > shadow.high) shadow.high = along;
    }
    return shadow;
}

/* At right angles to an edge. */
SHOWN vector normal_of(collide_segment edge) {
    return (vector){edge.y2 - edge.y1, edge.x1 - edge.x2};
}

/* Counting through A's edges, and on through B's. */
SHOWN collide_segment edge_number(int32_t i, collide_outline a, collide_outline b) {
    return i < a.count ? collide_outline_edge(a, i) : collide_outline_edge(b, i - a.count);
}

SHOWN vector reversed(vector way) {
    return (vector){-way.x, -way.y};
}

SHOWN double length_of(vector way) {
    return root_of((double)dot(way, way));
}

static inline collide_box closed_rect(collide_rect rect) {
    return (collide_box){rect.x, rect.y, rect.x + rect.w, rect.y + rect.h};
}

/* The box around a shape, with its far edges. One with no corners has an empty box. */
static inline collide_box closed_box(collide_shape shape) {
    collide_point room[4];
    rounded all = rounded_of(shape, room);
    if (all.core.count <= 0) return (collide_box){0, 0, -1, -1};
    stretch on_x = shadow_on((vector){1, 0}, all.core), on_y = shadow_on((vector){0, 1}, all.core);
    return (collide_box){(int32_t)on_x.low - all.r, (int32_t)on_y.low - all.r,
                         (int32_t)on_x.high + all.r, (int32_t)on_y.high + all.r};
}

/* The box around all that a shape passes over. */
SHOWN collide_box path_box(collide_shape shape, collide_point move) {
    collide_box box = closed_box(shape);
    return (collide_box){box.left + min(move.x, 0), box.top + min(move.y, 0),
                         box.right + max(move.x, 0), box.bottom + max(move.y, 0)};
}

#endif
