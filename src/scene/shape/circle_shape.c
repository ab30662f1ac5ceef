#include "kinds.h"

#include <math.h>

collide_circle shape_circle(const Shape *shape) {
    return (collide_circle){shape->x, shape->y, shape->r};
}

static void get(const Shape *shape, int32_t *values) {
    values[0] = shape->x;
    values[1] = shape->y;
    values[2] = shape->r;
}

static void set(Shape *shape, const int32_t *values) {
    shape->x = values[0];
    shape->y = values[1];
    shape->r = values[2];
}

static bool check(const Shape *shape, Problem *problem) {
    if (shape->r < 0) return refuse(problem, T("The radius cannot be negative."));
    if (shape->r > COLLIDE_LIMIT)
        return refuse(problem, T("The radius passes the limit of 16,384."));
    return collide_circle_valid(shape_circle(shape)) ||
           refuse(problem, T("The centre must lie within the limit of ±16,384."));
}

static Area bounds(const Shape *shape) {
    return area_grown((Area){shape->x, shape->y, shape->x, shape->y}, shape->r);
}

static bool covers(const Shape *shape, Spot spot, double slack) {
    return spot_distance(spot, shape_centre(shape)) <= shape->r + slack;
}

static int grips(const Shape *shape, Grip *list) {
    list[0] = (Grip){.at = {shape->x + shape->r, shape->y}, .name = T("radius"), .one_way = true};
    return 1;
}

static void pull(Shape *shape, int grip, collide_point to) {
    (void)grip;
    bool past_centre = to.y == shape->y && to.x < shape->x;
    shape->r = past_centre ? 0 : (int32_t)lround(spot_distance(spot_of(to), shape_centre(shape)));
}

static collide_shape solid(const Shape *shape, collide_point *room) {
    (void)room;
    return (collide_shape){COLLIDE_CIRCLE, .circle = shape_circle(shape)};
}

static collide_target target(const Shape *shape) {
    return (collide_target){COLLIDE_CIRCLE, .circle = shape_circle(shape)};
}

const ShapeKind CIRCLE_SHAPE = {
    .name = "circle",
    .title = T("Circle"),
    .sample = "0,0,30",
    .form = {{"x", "y", "r"}, get, set},
    .check = check,
    .bounds = bounds,
    .covers = covers,
    .grips = grips,
    .pull = pull,
    .solid = solid,
    .target = target,
};
