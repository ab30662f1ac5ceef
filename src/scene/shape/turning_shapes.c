/* A rect and an outline that can be turned. Their corners are rounded to whole pixels. */
#include "kinds.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { TURN_GRIP, FIRST_OWN_GRIP };
#define DEGREES_IN_A_RADIAN 57.29577951308232

static const ShapeKind *plain_kind(const Shape *shape) {
    return shape->kind == &TURNING_RECT_SHAPE ? &RECT_SHAPE : &OUTLINE_SHAPE;
}

/* A rect that is not turned is a set of pixels, and one with no pixels has nothing to turn. */
static bool is_upright_rect(const Shape *shape) {
    return shape->kind == &TURNING_RECT_SHAPE &&
           (shape->turn == 0 || shape->w <= 0 || shape->h <= 0);
}

collide_point turn_pivot(const Shape *shape) {
    Spot middle = area_centre(plain_kind(shape)->bounds(shape));
    return (collide_point){(int32_t)floor(middle.x), (int32_t)floor(middle.y)};
}

/* Its sides are turned, not its corners, so that opposite sides stay parallel. */
static Shape turned_rect(const Shape *shape) {
    collide_point across = collide_point_turned((collide_point){shape->w, 0}, shape->turn);
    collide_point down = collide_point_turned((collide_point){0, shape->h}, shape->turn);
    int32_t x = shape->x + (shape->w - across.x - down.x) / 2,
            y = shape->y + (shape->h - across.y - down.y) / 2;
    return (Shape){&OUTLINE_SHAPE, .corner_count = 4,
                   .corners = {{x, y},
                               {x + across.x, y + across.y},
                               {x + across.x + down.x, y + across.y + down.y},
                               {x + down.x, y + down.y}}};
}

Shape shape_turned(const Shape *shape) {
    if (shape->kind == &TURNING_RECT_SHAPE) return turned_rect(shape);
    Shape turned = *shape;
    collide_point pivot = turn_pivot(shape);
    turned.kind = &OUTLINE_SHAPE;
    turned.turn = 0;
    for (collide_point *at = turned.corners; at < turned.corners + turned.corner_count; at++) {
        *at = collide_point_turned((collide_point){at->x - pivot.x, at->y - pivot.y}, shape->turn);
        *at = (collide_point){at->x + pivot.x, at->y + pivot.y};
    }
    return turned;
}

/* So that a corner can be moved to where it is seen. */
static void fix_turn(Shape *outline) {
    *outline = shape_turned(outline);
    outline->kind = &TURNING_OUTLINE_SHAPE;
}

static bool check(const Shape *shape, Problem *problem) {
    if (!plain_kind(shape)->check(shape, problem)) return false;
    Shape turned = shape_turned(shape);
    return is_upright_rect(shape) || OUTLINE_SHAPE.check(&turned, NULL) ||
           refuse(problem, T("Every turned corner must lie within the limit of ±16,384."));
}

static Area bounds(const Shape *shape) {
    if (is_upright_rect(shape)) return RECT_SHAPE.bounds(shape);
    Shape turned = shape_turned(shape);
    return shape_bounds(&turned);
}

static bool covers(const Shape *shape, Spot spot, double slack) {
    Shape turned = shape_turned(shape);
    return OUTLINE_SHAPE.covers(&turned, spot, slack / 2);
}

static collide_point turn_grip(const Shape *shape) {
    Area upright = plain_kind(shape)->bounds(shape);
    double height = upright.bottom - upright.top,
           longest = fmax(height, upright.right - upright.left);
    collide_point pivot = turn_pivot(shape);
    collide_point arm = collide_point_turned(
        (collide_point){0, -(int32_t)(height / 2 + longest / 7 + 2)}, shape->turn);
    return (collide_point){pivot.x + arm.x, pivot.y + arm.y};
}

static int grips(const Shape *shape, Grip *list) {
    list[TURN_GRIP] = (Grip){.at = turn_grip(shape), .name = T("turn"), .turns = true};
    if (shape->kind == &TURNING_RECT_SHAPE)
        return FIRST_OWN_GRIP + (shape->turn ? 0 : RECT_SHAPE.grips(shape, list + FIRST_OWN_GRIP));
    Shape turned = shape_turned(shape);
    return FIRST_OWN_GRIP + OUTLINE_SHAPE.grips(&turned, list + FIRST_OWN_GRIP);
}

/* A move of one pixel, as by a key, turns it by one degree. */
static void pull_turn(Shape *shape, collide_point to) {
    collide_point pivot = turn_pivot(shape), from = turn_grip(shape);
    double onward =
        (double)(from.x - pivot.x) * (to.y - from.y) - (double)(from.y - pivot.y) * (to.x - from.x);
    int32_t turn = (int32_t)lround(atan2(to.x - pivot.x, pivot.y - to.y) * DEGREES_IN_A_RADIAN);
    if (abs(to.x - from.x) + abs(to.y - from.y) <= 1)
        turn = shape->turn + (onward > 0) - (onward < 0);
    shape->turn = (turn + 360) % 360;
}

static void pull(Shape *shape, int grip, collide_point to) {
    if (grip == TURN_GRIP) {
        pull_turn(shape, to);
        return;
    }
    if (shape->kind == &TURNING_OUTLINE_SHAPE) fix_turn(shape);
    plain_kind(shape)->pull(shape, grip - FIRST_OWN_GRIP, to);
}

static collide_shape solid(const Shape *shape, collide_point *room) {
    if (is_upright_rect(shape)) return (collide_shape){COLLIDE_RECT, .rect = shape_rect(shape)};
    Shape turned = shape_turned(shape);
    memcpy(room, turned.corners, sizeof turned.corners);
    return (collide_shape){COLLIDE_OUTLINE, .outline = {room, turned.corner_count}};
}

static void get_rect(const Shape *shape, int32_t *values) {
    RECT_SHAPE.form.get(shape, values);
    values[4] = shape->turn;
}

static void set_rect(Shape *shape, const int32_t *values) {
    RECT_SHAPE.form.set(shape, values);
    shape->turn = (values[4] % 360 + 360) % 360;
}

static bool read_plain(Shape *shape, Shelf *shelf, char *values, Problem *problem) {
    const ShapeKind *kind = shape->kind;
    bool fine = shape_read(shape, plain_kind(shape), shelf, values, problem);
    shape->kind = kind;
    return fine;
}

static void write_plain(const Shape *shape, Text *out) {
    Shape plain = *shape;
    plain.kind = plain_kind(shape);
    shape_write(&plain, out);
}

const ShapeKind TURNING_RECT_SHAPE = {
    .name = "rect",
    .title = T("Rect"),
    .sample = "0,0,180,110",
    .form = {{"x", "y", "w", "h", "turn"}, get_rect, set_rect},
    .attributes = TURN_ATTRIBUTES,
    .read = read_plain,
    .write = write_plain,
    .check = check,
    .bounds = bounds,
    .covers = covers,
    .grips = grips,
    .pull = pull,
    .solid = solid,
};

/* The fields are those of the outline as it is seen. */
static void get_outline(const Shape *shape, int32_t *values) {
    Shape turned = shape_turned(shape);
    OUTLINE_SHAPE.form.get(&turned, values);
    values[5] = shape->turn;
}

static void set_outline(Shape *shape, const int32_t *values) {
    int32_t before[MOST_FIELDS];
    get_outline(shape, before);
    if (values[3] != before[3] || values[4] != before[4]) {
        fix_turn(shape);
        shape->corners[shape->chosen_corner] = (collide_point){values[3], values[4]};
        return;
    }
    shape->chosen_corner =
        ((values[2] - 1) % shape->corner_count + shape->corner_count) % shape->corner_count;
    shape->turn = (values[5] % 360 + 360) % 360;
    shape_move(shape, values[0] - before[0], values[1] - before[1]);
}

const ShapeKind TURNING_OUTLINE_SHAPE = {
    .name = "outline",
    .title = T("Outline"),
    .sample = "60,0,160,40,140,140,30,150,0,60",
    .form = {{"x", "y", "corner", "cx", "cy", "turn"}, get_outline, set_outline},
    .attributes = TURN_ATTRIBUTES,
    .read = read_plain,
    .write = write_plain,
    .check = check,
    .bounds = bounds,
    .covers = covers,
    .grips = grips,
    .pull = pull,
    .solid = solid,
};
