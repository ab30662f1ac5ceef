/* Speeds in thousandths of a pixel: carrying their fractions, and turning them. Private to the
 * core. */
#ifndef MOVER_H
#define MOVER_H

#include "arithmetic.h"

enum { FASTEST = COLLIDE_LIMIT * COLLIDE_PIXEL, FARTHEST = 1000000000 };

SHOWN double kept_between(double low, double value, double high) {
    return value < low ? low : value > high ? high : value;
}

SHOWN int32_t nearest_whole(double value) {
    return (int32_t)(value < 0 ? value - 0.5 : value + 0.5);
}

SHOWN int32_t to_pixel(int32_t thousandths, bool up) {
    return (int32_t)divide_down(thousandths + (up ? COLLIDE_PIXEL - 1 : 0), COLLIDE_PIXEL);
}

/* How much of a speed is along a normal. It is negative going in. */
SHOWN double part_along(collide_point speed, double nx, double ny) {
    return speed.x * nx + speed.y * ny;
}

BODY void note_normal(collide_point speed, double nx, double ny, collide_trace *trace) {
    NOTE("turn.in_x", speed.x);
    NOTE("turn.in_y", speed.y);
    NOTE("turn.nx", nearest_whole(nx * COLLIDE_PIXEL));
    NOTE("turn.ny", nearest_whole(ny * COLLIDE_PIXEL));
}

/* Turns round the part along the normal, and keeps the rest. All of
 * that part comes back at a bounciness of 1, and none of it at 0. */
BODY collide_point mirrored(collide_point speed, double nx, double ny, double bounciness,
                            collide_trace *trace) {
    double into = part_along(speed, nx, ny);
    int32_t dx = VALUE("turn.dx", nearest_whole(speed.x - (1 + bounciness) * into * nx));
    int32_t dy = VALUE("turn.dy", nearest_whole(speed.y - (1 + bounciness) * into * ny));
    return (collide_point){dx, dy};
}

/* Turning a ball that is already leaving would send it back in. */
BODY collide_point reflected(collide_point speed, double nx, double ny, double bounciness,
                             collide_trace *trace) {
    int32_t into = nearest_whole(part_along(speed, nx, ny));
    if (!CHECK("turn.inward", into, <, 0)) return speed;
    return mirrored(speed, nx, ny, bounciness, trace);
}

/* Speeds are in thousandths. Only whole pixels are moved, and what
 * is left over is kept for the next frame. */
BODY collide_point whole_pixels(collide_mover mover, collide_trace *trace) {
    int32_t x = VALUE("carry.x", (mover.rest_x + mover.dx) / COLLIDE_PIXEL);
    int32_t y = VALUE("carry.y", (mover.rest_y + mover.dy) / COLLIDE_PIXEL);
    return (collide_point){x, y};
}

SHOWN collide_mover left_over(collide_mover mover) {
    mover.rest_x = (mover.rest_x + mover.dx) % COLLIDE_PIXEL;
    mover.rest_y = (mover.rest_y + mover.dy) % COLLIDE_PIXEL;
    return mover;
}

#endif
