#include "kinds.h"

static void get(const Shape *shape, int32_t *values) {
    values[0] = shape->x;
    values[1] = shape->y;
}

static void set(Shape *shape, const int32_t *values) {
    shape->x = values[0];
    shape->y = values[1];
}

static bool check(const Shape *shape, Problem *problem) {
    return collide_point_valid(shape_origin(shape)) ||
           refuse(problem, T("The point must lie within the limit of ±16,384."));
}

static Area bounds(const Shape *shape) {
    return (Area){shape->x, shape->y, shape->x, shape->y};
}

static collide_shape solid(const Shape *shape, collide_point *room) {
    (void)room;
    return (collide_shape){COLLIDE_POINT, .point = shape_origin(shape)};
}

const ShapeKind POINT_SHAPE = {
    .name = "point",
    .title = T("Point"),
    .sample = "0,0",
    .form = {{"x", "y"}, get, set},
    .check = check,
    .bounds = bounds,
    .solid = solid,
};
