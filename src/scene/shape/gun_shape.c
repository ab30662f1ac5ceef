/* A point with a speed. */
#include "kinds.h"

static void get(const Shape *shape, int32_t *values) {
    values[0] = shape->x;
    values[1] = shape->y;
    values[2] = shape->dx;
    values[3] = shape->dy;
}

static void set(Shape *shape, const int32_t *values) {
    shape->x = values[0];
    shape->y = values[1];
    shape->dx = values[2];
    shape->dy = values[3];
}

static bool check(const Shape *shape, Problem *problem) {
    collide_bullet bullet = {shape->x, shape->y, shape->dx, shape->dy, 0};
    return collide_bullet_valid(bullet, (collide_target){0}) ||
           refuse(
               problem,
               T("The bullet, before and after it moves, must lie within the limit of ±16,384."));
}

static Area bounds(const Shape *shape) {
    return (Area){shape->x, shape->y, shape->x, shape->y};
}

static int grips(const Shape *shape, Grip *list) {
    list[0] = (Grip){.at = {shape->x + shape->dx, shape->y + shape->dy}, .name = T("speed arrow")};
    return 1;
}

static void pull(Shape *shape, int grip, collide_point to) {
    (void)grip;
    shape->dx = to.x - shape->x;
    shape->dy = to.y - shape->y;
}

const ShapeKind GUN_SHAPE = {
    .name = "gun",
    .title = T("Gun"),
    .form = {{"x", "y", "dx", "dy"}, get, set},
    .check = check,
    .bounds = bounds,
    .grips = grips,
    .pull = pull,
};
