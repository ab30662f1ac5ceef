/* The bullet that a scene describes. */
#include "bullet.h"

collide_bullet bullet_of(const Scene *scene) {
    const Shape *gun = &scene->shapes[A];
    return (collide_bullet){gun->x, gun->y, gun->dx, gun->dy, scene->options[TICKS]};
}
