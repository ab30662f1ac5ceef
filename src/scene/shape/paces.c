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

int32_t shape_mass(const Shape *shape) {
    return shape->mass ? shape->mass : COLLIDE_PIXEL;
}

static void get_mass(const Shape *shape, int32_t *values) {
    values[0] = shape_mass(shape);
}

const Form MASS_FORM = {{"mass"}, get_mass, .fine = true};

static bool read_mass(Shape *shape, char *value, Problem *problem) {
    if (!read_thousandths(value, tr(T("The mass")), COLLIDE_LIMIT, &shape->mass, problem))
        return false;
    return shape->mass > 0 ||
           refuse(problem, T("The mass must be above 0, since the impulse is divided by it."));
}

static void write_mass(const Shape *shape, Text *out) {
    if (shape_mass(shape) != COLLIDE_PIXEL) text_word(out, thousandths(shape->mass));
}

static void write_if_moving(const Shape *shape, Text *out) {
    if (shape->mover.dx || shape->mover.dy) write_fine(shape, out);
}

const Pace BALL_PACE = {{{"dx", "dy"}, get_fine, set_fine, .fine = true},
                        {{"speed", read_fine, write_if_moving},
                         {"rest", read_rest, write_rest},
                         {"mass", read_mass, write_mass}}};

bool pace_check(const Shape *shape, Problem *problem) {
    int32_t most = COLLIDE_LIMIT * COLLIDE_PIXEL;
    return (abs(shape->mover.dx) <= most && abs(shape->mover.dy) <= most) ||
           refuse(problem, T("The speed passes the limit of 16,384 pixels a frame."));
}
