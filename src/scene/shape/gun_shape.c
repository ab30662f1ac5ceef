/* A point with a speed. */
#include "shape.h"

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
           refuse_range(problem, "the bullet, before and after it moves,");
}

static Area bounds(const Shape *shape) {
    return (Area){shape->x, shape->y, shape->x, shape->y};
}

static int grips(const Shape *shape, Grip *list) {
    list[0] = (Grip){.at = {shape->x + shape->dx, shape->y + shape->dy}, .name = "speed arrow"};
    return 1;
}

static void pull(Shape *shape, int grip, collide_point to) {
    (void)grip;
    shape->dx = to.x - shape->x;
    shape->dy = to.y - shape->y;
}

static void draw(Canvas *canvas, const Shape *shape, Ink ink) {
    Spot gun = shape_centre(shape);
    draw_speed_arrow(canvas, gun, (Spot){gun.x + shape->dx, gun.y + shape->dy}, ink);
    fill_area(canvas, area_grown(bounds(shape), px(canvas, 8)), PEN(ink));
}

const ShapeKind GUN_SHAPE = {
    .name = "gun",
    .title = "Gun",
    .form = {{"x", "y", "dx", "dy"}, get, set},
    .check = check,
    .bounds = bounds,
    .grips = grips,
    .pull = pull,
    .draw = draw,
};
