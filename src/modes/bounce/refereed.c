/* The ball's frame as a beginner's game has it, with one decision left to a student's function. */
#include "bounce.h"
#include "explain/calls.h"

#include <math.h>

/* Whether the student's test is for this pair. */
static bool takes(Referee *referee, collide_shape ball, collide_shape obstacle,
                  bool round_obstacles) {
    if (referee->decision == DECIDES_SPEED) return true;
    if (referee->decision == DECIDES_HIT)
        return obstacle.kind == (round_obstacles ? COLLIDE_CIRCLE : COLLIDE_RECT);
    return ball.kind == COLLIDE_RECT && obstacle.kind == COLLIDE_RECT;
}

/* A hit that is none has no push, and its normal is across the gap. */
static collide_push true_push(collide_shape ball, collide_shape obstacle) {
    collide_push push = {0};
    collide_gap gap = {0};
    if (collide_shapes_push(ball, obstacle, &push) || !collide_shapes_gap(ball, obstacle, &gap))
        return push;
    if (gap.distance > 0)
        return (collide_push){0, (gap.a_x - gap.b_x) / gap.distance,
                              (gap.a_y - gap.b_y) / gap.distance};
    if (ball.kind != COLLIDE_RECT) return push;
    ball.rect = (collide_rect){ball.rect.x - 1, ball.rect.y - 1, ball.rect.w + 2, ball.rect.h + 2};
    collide_shapes_push(ball, obstacle, &push);
    return (collide_push){0, push.nx, push.ny};
}

static collide_push push_by_side(collide_rect a, collide_rect b, collide_side side) {
    if (side == COLLIDE_TOP) return (collide_push){0, 0, -1, 0, b.y - a.y - a.h};
    if (side == COLLIDE_LEFT) return (collide_push){0, -1, 0, b.x - a.x - a.w, 0};
    if (side == COLLIDE_RIGHT) return (collide_push){0, 1, 0, b.x + b.w - a.x, 0};
    return (collide_push){0, 0, 1, 0, b.y + b.h - a.y};
}

static collide_push ruled_push(Referee *referee, Pool *pool, collide_shape ball,
                               collide_shape obstacle) {
    Ruling ruling = referee_ask(referee, call_on_shapes(pool, referee->decision, ball, obstacle));
    if (referee->decision == DECIDES_SIDE)
        return push_by_side(ball.rect, obstacle.rect, (collide_side)ruling.x);
    double length = fmax(1e-9, spot_distance(ruling, (Spot){0, 0}));
    return (collide_push){0, ruling.x / length, ruling.y / length, (int32_t)lround(ruling.x),
                          (int32_t)lround(ruling.y)};
}

static collide_point ruled_speed(Referee *referee, Pool *pool, collide_ball ball,
                                 collide_push push) {
    Call call =
        call_on_speed(pool, (collide_point){ball.mover.dx, ball.mover.dy}, push.nx, push.ny);
    call.mover = call.other = call_on_shapes(pool, DECIDES_HIT, ball.shape, ball.shape).mover;
    Ruling ruling = referee_ask(referee, call);
    return (collide_point){(int32_t)lround(ruling.x * COLLIDE_PIXEL),
                           (int32_t)lround(ruling.y * COLLIDE_PIXEL)};
}

static void meet(collide_flight *flight, collide_shape obstacle, Referee *referee, Pool *pool) {
    collide_ball *ball = &flight->ball;
    Decision decision = referee ? referee->decision : DECIDES_NOTHING;
    collide_push push = decision == DECIDES_SIDE || decision == DECIDES_PUSH
                            ? ruled_push(referee, pool, ball->shape, obstacle)
                            : true_push(ball->shape, obstacle);
    collide_point speed =
        decision == DECIDES_SPEED
            ? ruled_speed(referee, pool, *ball, push)
            : collide_reflect((collide_point){ball->mover.dx, ball->mover.dy}, push.nx, push.ny);
    ball->shape.point.x += push.x;
    ball->shape.point.y += push.y;
    flight->impacts++;
    flight->bounces += speed.x != ball->mover.dx || speed.y != ball->mover.dy;
    ball->mover.dx = speed.x;
    ball->mover.dy = speed.y;
}

collide_flight refereed_flight(collide_ball ball, collide_court court, Referee *referee) {
    Pool pool = {0};
    bool round_obstacles = false;
    for (int32_t i = 0; i < court.count; i++)
        round_obstacles = round_obstacles || court.obstacles[i].kind == COLLIDE_CIRCLE;
    collide_flight flight = collide_bounce(ball, (collide_court){0});
    for (int32_t i = 0; i < court.count && collide_shape_valid(flight.ball.shape); i++) {
        collide_shape now = flight.ball.shape, obstacle = court.obstacles[i];
        bool theirs = takes(referee, now, obstacle, round_obstacles);
        court.struck[i] =
            theirs && referee->decision == DECIDES_HIT
                ? referee_ask(referee, call_on_shapes(&pool, DECIDES_HIT, now, obstacle)).x != 0
                : collide_shapes(now, obstacle);
        if (court.struck[i]) meet(&flight, obstacle, theirs ? referee : NULL, &pool);
    }
    pool_free(&pool);
    return flight;
}
