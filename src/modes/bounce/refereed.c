/* The ball's frame as a beginner's game has it, with one decision left to a student's function. */
#include "bounce.h"
#include "explain/calls.h"

#include <math.h>

/* Whether the student's test is for this pair. */
static bool takes(Referee *referee, collide_shape ball, collide_shape obstacle,
                  bool round_obstacles) {
    if (referee->decision == &SPEED_DECISION) return true;
    if (referee->decision == &HIT_DECISION)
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
    if (referee->decision == &SIDE_DECISION)
        return push_by_side(ball.rect, obstacle.rect, (collide_side)(COLLIDE_TOP + ruling.choice));
    Spot move = ruled_pair(ruling);
    double length = fmax(1e-9, spot_distance(move, (Spot){0, 0}));
    return (collide_push){0, move.x / length, move.y / length, (int32_t)lround(move.x),
                          (int32_t)lround(move.y)};
}

static collide_point ruled_speed(Referee *referee, Pool *pool, collide_ball ball,
                                 collide_push push) {
    Call call = call_on_speed(pool, referee->decision,
                              (collide_point){ball.mover.dx, ball.mover.dy}, push.nx, push.ny);
    call.mover = call.other = call_on_shapes(pool, &HIT_DECISION, ball.shape, ball.shape).mover;
    Spot speed = ruled_pair(referee_ask(referee, call));
    return (collide_point){(int32_t)lround(speed.x * COLLIDE_PIXEL),
                           (int32_t)lround(speed.y * COLLIDE_PIXEL)};
}

static void meet(collide_flight *flight, collide_shape obstacle, Referee *referee, Pool *pool) {
    collide_ball *ball = &flight->ball;
    const Decision *decision = referee ? referee->decision : NULL;
    collide_push push = decision == &SIDE_DECISION || decision == &PUSH_DECISION
                            ? ruled_push(referee, pool, ball->shape, obstacle)
                            : true_push(ball->shape, obstacle);
    collide_point speed =
        decision == &SPEED_DECISION
            ? ruled_speed(referee, pool, *ball, push)
            : collide_reflect((collide_point){ball->mover.dx, ball->mover.dy}, push.nx, push.ny);
    ball->shape.point.x += push.x;
    ball->shape.point.y += push.y;
    flight->impacts++;
    flight->bounces += speed.x != ball->mover.dx || speed.y != ball->mover.dy;
    ball->mover.dx = speed.x;
    ball->mover.dy = speed.y;
}

/* Where a wall is in the way, the student says what is left of the move. */
static collide_flight refereed_slide(collide_ball ball, collide_court court, Referee *referee) {
    collide_flight flight = collide_move_and_slide(ball, court);
    if (flight.impacts == 0) return flight;
    Pool pool = {0};
    collide_push wall = {0, flight.touch.nx, flight.touch.ny};
    collide_point speed = ruled_speed(referee, &pool, ball, wall);
    pool_free(&pool);
    if (!referee->disputed) return flight;
    collide_mover own = {speed.x, speed.y, ball.mover.rest_x, ball.mover.rest_y};
    flight.ball = collide_bounce((collide_ball){ball.shape, own}, (collide_court){0}).ball;
    flight.ball.mover.dx = ball.mover.dx;
    flight.ball.mover.dy = ball.mover.dy;
    return flight;
}

collide_flight refereed_flight(collide_ball ball, collide_court court, Referee *referee) {
    if (referee->decision == &SLIDE_DECISION) return refereed_slide(ball, court, referee);
    Pool pool = {0};
    bool round_obstacles = false;
    for (int32_t i = 0; i < court.count; i++)
        round_obstacles = round_obstacles || court.obstacles[i].kind == COLLIDE_CIRCLE;
    collide_flight flight = collide_bounce(ball, (collide_court){0});
    for (int32_t i = 0; i < court.count && collide_shape_valid(flight.ball.shape); i++) {
        collide_shape now = flight.ball.shape, obstacle = court.obstacles[i];
        bool theirs = takes(referee, now, obstacle, round_obstacles);
        court.struck[i] =
            theirs && referee->decision == &HIT_DECISION
                ? referee_ask(referee, call_on_shapes(&pool, &HIT_DECISION, now, obstacle))
                          .choice != 0
                : collide_shapes(now, obstacle);
        if (court.struck[i]) meet(&flight, obstacle, theirs ? referee : NULL, &pool);
    }
    pool_free(&pool);
    return flight;
}
