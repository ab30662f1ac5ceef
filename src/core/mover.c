#include "mover.h"

collide_point collide_mover_step(collide_mover *mover) {
    collide_point move = whole_pixels(*mover, NULL);
    *mover = left_over(*mover);
    return move;
}

collide_point collide_reflect(collide_point speed, double nx, double ny) {
    return reflected(speed, nx, ny, 1, NULL);
}

collide_point collide_slide(collide_point speed, double nx, double ny) {
    double into = part_along(speed, nx, ny);
    if (into >= 0) return speed;
    return (collide_point){nearest_whole(speed.x - into * nx), nearest_whole(speed.y - into * ny)};
}
