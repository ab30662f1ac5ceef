/* A shape's speed, in whole pixels or with fractions. */
#include "shape.h"

#include "base/reading.h"

#include <stdlib.h>

static void get_speed(const Shape *shape, int32_t *values) {
    values[0] = shape->dx;
    values[1] = shape->dy;
}

static void set_speed(Shape *shape, const int32_t *values) {
    shape->dx = values[0];
    shape->dy = values[1];
}

static bool read_speed(Shape *shape, char *value, Problem *problem) {
    return read_whole(next_piece(&value, ','), "dx", &shape->dx, problem) &&
           read_whole(next_piece(&value, '&'), "dy", &shape->dy, problem);
}

static void write_speed(const Shape *shape, Text *out) {
    if (shape->dx || shape->dy) text_add(out, "%d,%d", shape->dx, shape->dy);
}

const Pace WHOLE_PACE = {{{"dx", "dy"}, get_speed, set_speed},
                         {{"speed", read_speed, write_speed}}};

static void get_fine(const Shape *shape, int32_t *values) {
    values[0] = shape->mover.dx;
    values[1] = shape->mover.dy;
}

static void set_fine(Shape *shape, const int32_t *values) {
    shape->mover.dx = values[0];
    shape->mover.dy = values[1];
}

static bool read_fine(Shape *shape, char *value, Problem *problem) {
    return read_thousandths(next_piece(&value, ','), "dx", COLLIDE_LIMIT, &shape->mover.dx,
                            problem) &&
           read_thousandths(next_piece(&value, '&'), "dy", COLLIDE_LIMIT, &shape->mover.dy,
                            problem);
}

static void write_fine(const Shape *shape, Text *out) {
    text_say(out, "{x},{y}", thousandths(shape->mover.dx), thousandths(shape->mover.dy));
}

static bool read_rest(Shape *shape, char *value, Problem *problem) {
    collide_mover *mover = &shape->mover;
    if (!read_thousandths(next_piece(&value, ','), "x", 1, &mover->rest_x, problem) ||
        !read_thousandths(next_piece(&value, '&'), "y", 1, &mover->rest_y, problem))
        return false;
    return (abs(mover->rest_x) < COLLIDE_PIXEL && abs(mover->rest_y) < COLLIDE_PIXEL) ||
           refuse(problem, T("What is left over must be less than a pixel."));
}

static void write_rest(const Shape *shape, Text *out) {
    if (shape->mover.rest_x || shape->mover.rest_y)
        text_say(out, "{x},{y}", thousandths(shape->mover.rest_x),
                 thousandths(shape->mover.rest_y));
}

const Pace FINE_PACE = {{{"dx", "dy"}, get_fine, set_fine, .fine = true},
                        {{"speed", read_fine, write_fine}, {"rest", read_rest, write_rest}}};

bool pace_check(const Shape *shape, Problem *problem) {
    int32_t most = COLLIDE_LIMIT * COLLIDE_PIXEL;
    return (abs(shape->mover.dx) <= most && abs(shape->mover.dy) <= most) ||
           refuse(problem, T("The speed passes the limit of 16,384 pixels a frame."));
}
