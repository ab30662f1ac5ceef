#include "calls.h"

#include "base/json.h"

static Area shape_json(collide_shape shape, Text *out) {
    json_open(out, NULL, '{');
    json_integer(out, "x", shape.point.x);
    json_integer(out, "y", shape.point.y);
    if (shape.kind == COLLIDE_CIRCLE) json_integer(out, "r", shape.circle.r);
    if (shape.kind == COLLIDE_RECT) json_integer(out, "w", shape.rect.w);
    if (shape.kind == COLLIDE_RECT) json_integer(out, "h", shape.rect.h);
    json_close(out, '}');
    Spot at = spot_of(shape.point);
    return shape.kind == COLLIDE_RECT ? area_of(shape.rect)
                                      : area_grown(area_between(at, at), shape.circle.r);
}

/* Every side by which A can leave with a move no longer than the core's push. */
static Rightness ways_out(const Decision *decision, collide_shape a, collide_shape b) {
    static const Spot WAYS[] = {[COLLIDE_TOP] = {0, -1},
                                [COLLIDE_LEFT] = {-1, 0},
                                [COLLIDE_RIGHT] = {1, 0},
                                [COLLIDE_BOTTOM] = {0, 1}};
    Rightness rightness = {0};
    collide_push push = {0};
    collide_shapes_push(a, b, &push);
    double depth = spot_distance((Spot){0, 0}, (Spot){push.x, push.y});
    for (int side = COLLIDE_TOP; side <= COLLIDE_BOTTOM; side++) {
        Spot move = {WAYS[side].x * depth, WAYS[side].y * depth};
        collide_rect moved = {a.rect.x + (int32_t)move.x, a.rect.y + (int32_t)move.y, a.rect.w,
                              a.rect.h};
        if (!collide_rects(moved, b.rect))
            rightness.all[rightness.count++] =
                decision == &SIDE_DECISION ? (Ruling){side - COLLIDE_TOP} : ruling_of(move);
    }
    return rightness;
}

static Call with_arguments(Call call, Pool *pool, Text *arguments) {
    json_close(arguments, ']');
    call.arguments = pool_adopt(pool, arguments);
    return call;
}

Call call_on_shapes(Pool *pool, const Decision *decision, collide_shape a, collide_shape b) {
    Text arguments = {0};
    Call call = {.rightness = decision == &HIT_DECISION ? (Rightness){{{collide_shapes(a, b)}}, 1}
                                                        : ways_out(decision, a, b)};
    json_open(&arguments, NULL, '[');
    call.mover = shape_json(a, &arguments);
    call.other = shape_json(b, &arguments);
    return with_arguments(call, pool, &arguments);
}

static Area ball_json(collide_pool_ball ball, Text *out) {
    json_open(out, NULL, '{');
    json_thousandths(out, "x", (int64_t)ball.circle.x * COLLIDE_PIXEL + ball.mover.rest_x);
    json_thousandths(out, "y", (int64_t)ball.circle.y * COLLIDE_PIXEL + ball.mover.rest_y);
    json_integer(out, "r", ball.circle.r);
    json_thousandths(out, "dx", ball.mover.dx);
    json_thousandths(out, "dy", ball.mover.dy);
    json_thousandths(out, "mass", ball.mass);
    json_close(out, '}');
    Spot centre = {ball.circle.x, ball.circle.y};
    return area_grown(area_between(centre, centre), ball.circle.r);
}

Call call_on_balls(Pool *pool, collide_pool_ball a, collide_pool_ball b) {
    Text arguments = {0};
    Call call = {0};
    json_open(&arguments, NULL, '[');
    call.mover = ball_json(a, &arguments);
    call.other = ball_json(b, &arguments);
    collide_balls_strike(&a, &b, COLLIDE_PIXEL, NULL);
    call.rightness = (Rightness){
        {{0, {a.mover.dx / 1000.0, a.mover.dy / 1000.0, b.mover.dx / 1000.0, b.mover.dy / 1000.0}}},
        1};
    return with_arguments(call, pool, &arguments);
}

Call call_on_speed(Pool *pool, const Decision *decision, collide_point speed, double nx,
                   double ny) {
    enum { PLACES = 9 };
    Text arguments = {0};
    collide_point out =
        (decision == &SLIDE_DECISION ? collide_slide : collide_reflect)(speed, nx, ny);
    json_open(&arguments, NULL, '[');
    json_thousandths(&arguments, NULL, speed.x);
    json_thousandths(&arguments, NULL, speed.y);
    json_decimal(&arguments, NULL, nx, PLACES);
    json_decimal(&arguments, NULL, ny, PLACES);
    return with_arguments(
        (Call){.rightness = {{ruling_of((Spot){out.x / 1000.0, out.y / 1000.0})}, 1}}, pool,
        &arguments);
}

Call call_on_tiles(Pool *pool, collide_rect box, collide_point move, collide_level level) {
    Text arguments = {0};
    collide_rect end =
        collide_level_move((collide_body){box, {move.x * COLLIDE_PIXEL, move.y * COLLIDE_PIXEL}}, 0,
                           level)
            .box;
    json_open(&arguments, NULL, '[');
    Area from = shape_json((collide_shape){COLLIDE_RECT, .rect = box}, &arguments);
    json_integer(&arguments, NULL, move.x);
    json_integer(&arguments, NULL, move.y);
    json_open(&arguments, NULL, '{');
    json_integer(&arguments, "size", level.size);
    json_open(&arguments, "rows", '[');
    for (int32_t row = 0; row < level.rows; row++) {
        json_open(&arguments, NULL, '[');
        for (int32_t column = 0; column < level.columns; column++)
            json_integer(&arguments, NULL,
                         level.tiles[row * level.columns + column] == COLLIDE_TILE_SOLID);
        json_close(&arguments, ']');
    }
    json_close(&arguments, ']');
    json_close(&arguments, '}');
    return with_arguments((Call){NULL, {{ruling_of((Spot){end.x, end.y})}, 1}, from, area_of(end)},
                          pool, &arguments);
}
