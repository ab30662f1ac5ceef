/* Keeping a falling ball from gaining height at a bounce. Private to the core. */
#ifndef ENERGY_H
#define ENERGY_H

#include "mover.h"

SHOWN int32_t under_a_pixel(double thousandths) {
    return nearest_whole(kept_between(1 - COLLIDE_PIXEL, thousandths, COLLIDE_PIXEL - 1));
}

/* What a fall from y = 0 to here adds to the square of the speed. */
SHOWN double gained_by(collide_ball ball, int32_t gravity) {
    return 2.0 * gravity * ((double)ball.shape.point.y * COLLIDE_PIXEL + ball.mover.rest_y);
}

/* Twice its energy, for each unit of mass. A fall leaves it the same. */
SHOWN double energy_of(collide_ball ball, int32_t gravity) {
    double dx = ball.mover.dx, dy = ball.mover.dy;
    return dx * dx + dy * dy - gained_by(ball, gravity);
}

SHOWN double root_or_zero(double square) {
    return square > 0 ? root_of(square) : 0;
}

/* A bounce comes in the middle of a frame, so the speed is a little off.
 * Its energy tells how fast the ball may really leave the wall. One that
 * slides is forgiven the pixel by which rounding can lift it. */
BODY collide_mover within_energy(collide_ball ball, collide_touch wall, double energy,
                                 int32_t gravity, double bounciness, collide_trace *trace) {
    collide_point speed = {ball.mover.dx, ball.mover.dy};
    double square = energy + gained_by(ball, gravity);
    double forgiven = (1 - bounciness) * 3 * abs(gravity) * COLLIDE_PIXEL;
    double fastest = root_or_zero(square + forgiven);
    double along = kept_between(-fastest, part_along(speed, -wall.ny, wall.nx), fastest);
    double most = bounciness * root_or_zero(square - along * along);
    double now = bounciness == 1 ? most : part_along(speed, wall.nx, wall.ny);
    int32_t away = VALUE("fall.away", (int32_t)kept_between(0, now, most));
    ball.mover.dx = (int32_t)(away * wall.nx - along * wall.ny);
    ball.mover.dy = (int32_t)(away * wall.ny + along * wall.nx);
    if (square < 0) ball.mover.rest_y = under_a_pixel(ball.mover.rest_y - square / (2 * gravity));
    return ball.mover;
}

#endif
