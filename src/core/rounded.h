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

#endif
