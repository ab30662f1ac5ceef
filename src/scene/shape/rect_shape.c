#include "kinds.h"

#include <stdlib.h>

collide_rect shape_rect(const Shape *shape) {
    return (collide_rect){shape->x, shape->y, shape->w, shape->h};
}

static void get_size(const Shape *shape, int32_t *values) {
    values[0] = shape->x;
    values[1] = shape->y;
    values[2] = shape->w;
    values[3] = shape->h;
}

static void set_size(Shape *shape, const int32_t *values) {
    shape->x = values[0];
    shape->y = values[1];
    shape->w = values[2];
    shape->h = values[3];
}

static void get_corners(const Shape *shape, int32_t *values) {
    get_size(shape, values);
    values[2] += shape->x - 1;
    values[3] += shape->y - 1;
}

static void set_corners(Shape *shape, const int32_t *values) {
    set_size(shape, values);
    shape->w -= shape->x - 1;
    shape->h -= shape->y - 1;
}

const Form RECT_CORNERS = {{"left", "top", "right", "bottom"}, get_corners, set_corners};

static void get_edges(const Shape *shape, int32_t *values) {
    get_size(shape, values);
    values[2] += shape->x;
    values[3] += shape->y;
}

static void set_edges(Shape *shape, const int32_t *values) {
    set_size(shape, values);
    shape->w -= shape->x;
    shape->h -= shape->y;
}

const Form RECT_EDGES = {{"left", "top", "right", "bottom"}, get_edges, set_edges};

/* A negative size usually comes from measuring from the far corner, so that rect is offered. */
static bool refuse_negative(collide_rect rect, Problem *problem) {
    refuse(problem, rect.h >= 0   ? T("The width cannot be negative.")
                    : rect.w >= 0 ? T("The height cannot be negative.")
                                  : T("The width and height cannot be negative."));
    collide_rect meant = {rect.w < 0 ? rect.x + rect.w : rect.x,
                          rect.h < 0 ? rect.y + rect.h : rect.y, abs(rect.w), abs(rect.h)};
    if (!collide_rect_valid(meant)) return false;
    return advise(problem, T("Did you mean x,y,w,h = {x},{y},{w},{h}?"), meant.x, meant.y, meant.w,
                  meant.h);
}

static bool check(const Shape *shape, Problem *problem) {
    if (shape->w < 0 || shape->h < 0) return refuse_negative(shape_rect(shape), problem);
    return collide_rect_valid(shape_rect(shape)) ||
           refuse(problem, T("Every corner must lie within the limit of ±16,384."));
}

static Area bounds(const Shape *shape) {
    return area_of(shape_rect(shape));
}

static int grips(const Shape *shape, Grip *list) {
    list[0] = (Grip){.at = {shape->x, shape->y}, .name = T("top left corner")};
    list[1] =
        (Grip){.at = {shape->x + shape->w, shape->y + shape->h}, .name = T("bottom right corner")};
    return 2;
}

/* Pulls one edge, and stops one pixel short of the other. */
static void pull_edge(int32_t *start, int32_t *size, bool far, int32_t to) {
    int32_t end = *start + *size;
    *size = far ? to - *start : end - to;
    if (*size < 1) *size = 1;
    if (!far) *start = end - *size;
}

static void pull(Shape *shape, int grip, collide_point to) {
    pull_edge(&shape->x, &shape->w, grip == 1, to.x);
    pull_edge(&shape->y, &shape->h, grip == 1, to.y);
}

static collide_target target(const Shape *shape) {
    return (collide_target){COLLIDE_RECT, .rect = shape_rect(shape)};
}

static collide_shape solid(const Shape *shape, collide_point *room) {
    (void)room;
    return (collide_shape){COLLIDE_RECT, .rect = shape_rect(shape)};
}

const ShapeKind RECT_SHAPE = {
    .name = "rect",
    .title = T("Rect"),
    .sample = "0,0,12,200",
    .form = {{"x", "y", "w", "h"}, get_size, set_size},
    .check = check,
    .bounds = bounds,
    .grips = grips,
    .pull = pull,
    .solid = solid,
    .target = target,
};
