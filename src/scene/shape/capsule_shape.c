/* A segment with a radius. */
#include "kinds.h"

#include <math.h>

enum { RADIUS_GRIP = 2 };

static void get(const Shape *shape, int32_t *values) {
    LINE_SHAPE.form.get(shape, values);
    values[4] = shape->r;
}

static void set(Shape *shape, const int32_t *values) {
    LINE_SHAPE.form.set(shape, values);
    shape->r = values[4];
}

static bool check(const Shape *shape, Problem *problem) {
    if (!collide_point_valid(shape->corners[0]) || !collide_point_valid(shape->corners[1]))
        return refuse(problem, T("Both ends must lie within the limit of ±16,384."));
    return CIRCLE_SHAPE.check(&(Shape){.r = shape->r}, problem);
}

static Area bounds(const Shape *shape) {
    return area_grown(LINE_SHAPE.bounds(shape), shape->r);
}

static bool covers(const Shape *shape, Spot spot, double slack) {
    return LINE_SHAPE.covers(shape, spot, shape->r + slack);
}

/* The radius's is at the rightmost point. */
static int grips(const Shape *shape, Grip *list) {
    collide_point end = shape->corners[shape->corners[1].x >= shape->corners[0].x];
    LINE_SHAPE.grips(shape, list);
    list[RADIUS_GRIP] =
        (Grip){.at = {end.x + shape->r, end.y}, .name = T("radius"), .one_way = true};
    return RADIUS_GRIP + 1;
}

static void pull(Shape *shape, int grip, collide_point to) {
    collide_point end = shape->corners[shape->corners[1].x >= shape->corners[0].x];
    if (grip != RADIUS_GRIP) {
        shape->corners[grip] = to;
    } else if (to.y == end.y && to.x < end.x) {
        shape->r = 0;
    } else {
        shape->r =
            (int32_t)lround(distance_to_edge(spot_of(to), shape->corners[0], shape->corners[1]));
    }
}

static collide_shape solid(const Shape *shape, collide_point *room) {
    (void)room;
    const collide_point *ends = shape->corners;
    return (collide_shape){COLLIDE_CAPSULE,
                           .capsule = {ends[0].x, ends[0].y, ends[1].x, ends[1].y, shape->r}};
}

const ShapeKind CAPSULE_SHAPE = {
    .name = "capsule",
    .title = T("Capsule"),
    .sample = "0,0,120,60,40",
    .form = {{"x1", "y1", "x2", "y2", "r"}, get, set},
    .check = check,
    .bounds = bounds,
    .covers = covers,
    .grips = grips,
    .pull = pull,
    .solid = solid,
};
