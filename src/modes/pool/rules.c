/* One frame of Pool: the player moves the mallet, the balls roll, and the cloth slows them. */
#include "explain/calls.h"
#include "pool.h"

#include <math.h>

bool is_ball(const Shape *shape) {
    return shape->kind == &CIRCLE_SHAPE;
}

collide_pool_ball pool_ball_of(const Shape *shape) {
    return (collide_pool_ball){shape_circle(shape), shape->mover, shape_mass(shape)};
}

Spot ball_centre(collide_pool_ball ball) {
    return (Spot){ball.circle.x + ball.mover.rest_x / 1000.0,
                  ball.circle.y + ball.mover.rest_y / 1000.0};
}

/* As a beginner's game has it: each ball moves by itself, and then the student's function is asked
 * about each pair that touches. */
static void roll_refereed(collide_table table, collide_court court, Referee *referee, Pool *pool) {
    for (int32_t i = 0; i < table.count; i++)
        collide_bounce_balls((collide_table){table.balls + i, 1, table.bounciness}, court);
    for (collide_pool_ball *a = table.balls; a < table.balls + table.count; a++) {
        for (collide_pool_ball *b = a + 1; b < table.balls + table.count; b++) {
            if (spot_distance(ball_centre(*a), ball_centre(*b)) > a->circle.r + b->circle.r)
                continue;
            Ruling speeds = referee_ask(referee, call_on_balls(pool, *a, *b));
            int32_t *parts[] = {&a->mover.dx, &a->mover.dy, &b->mover.dx, &b->mover.dy};
            for (int i = 0; i < COUNT(parts); i++)
                *parts[i] = (int32_t)lround(speeds.numbers[i] * COLLIDE_PIXEL);
        }
    }
}

static collide_mover slowed(collide_mover mover, int32_t friction) {
    double speed = sqrt((double)mover.dx * mover.dx + (double)mover.dy * mover.dy);
    double share = speed > friction ? 1 - friction / speed : 0;
    return (collide_mover){(int32_t)lround(mover.dx * share), (int32_t)lround(mover.dy * share),
                           mover.rest_x, mover.rest_y};
}

static void steer_mallet(Shape *mallet, Input input) {
    enum { BY_KEY = 6, BY_POINTER = 12 };
    collide_point speed = steered_speed(mallet, input, BY_KEY, BY_POINTER);
    mallet->mover.dx = speed.x;
    mallet->mover.dy = speed.y;
}

Meeting play_pool(Scene *scene, Input input) {
    Pool pool = {0};
    collide_pool_ball balls[POOL_SLOTS];
    collide_shape walls[POOL_SLOTS];
    int slots[POOL_SLOTS];
    collide_table table = {balls, 0, scene->options[POOL_BOUNCINESS]};
    collide_court court = {walls};
    if (scene->options[POOL_MALLET] && !input.hands_off) steer_mallet(&scene->shapes[A], input);
    for (int slot = A; slot < POOL_SLOTS; slot++) {
        const Shape *shape = &scene->shapes[slot];
        if (is_ball(shape)) {
            slots[table.count] = slot;
            balls[table.count++] = pool_ball_of(shape);
        } else if (shape_present(shape)) {
            walls[court.count++] = shape_solid(shape, &pool);
        }
    }
    collide_shot shot = {0};
    if (input.referee) roll_refereed(table, court, input.referee, &pool);
    if (!input.referee) shot = collide_bounce_balls(table, court);
    pool_free(&pool);
    for (int32_t i = 0; i < table.count; i++) {
        Shape *ball = &scene->shapes[slots[i]];
        ball->x = balls[i].circle.x;
        ball->y = balls[i].circle.y;
        ball->mover = slowed(balls[i].mover, scene->options[POOL_FRICTION]);
    }
    if (shot.strikes == 0) return (Meeting){0};
    return (Meeting){
        true, {slots[shot.first.a], slots[shot.first.b]}, {shot.met[0], shot.met[1]}, shot.t};
}

Meeting first_meeting(Scene *scene) {
    Meeting first = {0};
    for (int32_t number = 0; number < scene->options[POOL_FRAMES]; number++) {
        Meeting next = play_pool(scene, (Input){.hands_off = true});
        next.t += number;
        if (!first.found && next.found) first = next;
    }
    return first;
}

Area table_bounds(const Scene *scene) {
    Area all = scene_bounds(scene);
    for (int slot = B; slot < POOL_SLOTS; slot++) {
        if (shape_present(&scene->shapes[slot]) && !is_ball(&scene->shapes[slot])) return all;
    }
    return area_grown(all, fmax(all.right - all.left, all.bottom - all.top) / 2);
}

/* Play ends when all are still. With no walls it ends when they are far from where they began. */
bool pool_step(Scene *scene, Input input) {
    enum { FAR = 2000 };
    bool moving = scene->options[POOL_MALLET];
    play_pool(scene, input);
    for (const Shape *shape = scene->shapes; shape < scene->shapes + POOL_SLOTS; shape++)
        moving = moving || (is_ball(shape) && (shape->mover.dx || shape->mover.dy));
    Area all = scene_bounds(scene);
    return moving && fmax(fmax(all.right, -all.left), fmax(all.bottom, -all.top)) < FAR;
}

Controls pool_controls(const Scene *scene) {
    bool steered = scene->options[POOL_MALLET];
    return (Controls){steered, steered, .pointer = steered};
}
