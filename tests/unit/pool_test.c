/* Balls among balls. */
#include "modes/pool/pool.h"
#include "playing.h"

#include <math.h>
#include <string.h>

enum { BALLS = 9 };

typedef struct {
    double x, y, energy, mass;
} Totals;

static Totals totals_of(const collide_pool_ball *balls) {
    Totals sum = {0};
    for (const collide_pool_ball *ball = balls; ball < balls + BALLS; ball++) {
        double mass = ball->mass / 1000.0, dx = ball->mover.dx / 1000.0,
               dy = ball->mover.dy / 1000.0;
        sum = (Totals){sum.x + mass * dx, sum.y + mass * dy,
                       sum.energy + mass * (dx * dx + dy * dy), sum.mass + mass};
    }
    return sum;
}

/* On a grid, heading for its middle. In some rounds they touch, and in some they are very fast. */
static void set_out(collide_pool_ball *balls, int round) {
    int32_t pitch = round % 3 ? 30 : 20, fastest = round % 4 ? 6000 : 90000;
    for (int i = 0; i < BALLS; i++) {
        int32_t x = i % 3 - 1, y = i / 3 - 1;
        balls[i] =
            (collide_pool_ball){{x * pitch, y * pitch, round % 3 ? random_between(3, 14) : 10},
                                {-x * random_between(0, fastest), -y * random_between(0, fastest)},
                                round % 2 ? COLLIDE_PIXEL : random_between(200, 9000)};
    }
}

static double deepest_overlap(const collide_pool_ball *balls) {
    double deepest = 0;
    for (int i = 0; i < BALLS; i++) {
        for (int j = 0; j < i; j++)
            deepest =
                fmax(deepest, balls[i].circle.r + balls[j].circle.r -
                                  spot_distance(ball_centre(balls[i]), ball_centre(balls[j])));
    }
    return deepest;
}

static void balls_keep_their_momentum(void) {
    int strikes = 0;
    for (int round = 0; round < 200; round++) {
        collide_pool_ball balls[BALLS];
        collide_table table = {balls, BALLS,
                               round % 5 < 2    ? 1000
                               : round % 5 == 2 ? 0
                                                : random_between(0, 999)};
        set_out(balls, round);
        for (int frame = 0; frame < 20; frame++) {
            Totals before = totals_of(balls);
            strikes += collide_bounce_balls(table, (collide_court){0}).strikes;
            Totals after = totals_of(balls);
            double rounding = 0.0005 * before.mass + 1e-9, gained = after.energy - before.energy;
            double in_energy = 0.002 * sqrt(before.energy * before.mass) + 1e-4;
            EXPECT(fabs(after.x - before.x) <= rounding && fabs(after.y - before.y) <= rounding &&
                       (table.bounciness == 1000 ? fabs(gained) : gained) <= in_energy,
                   "round %d, frame %d", round, frame);
        }
    }
    EXPECT(strikes > 1000, "only %d", strikes);
}

static void balls_stay_on_the_table_and_out_of_each_other(void) {
    static const collide_point DENTED[] = {{-70, -70}, {-30, -70}, {-62, -62}, {-70, -30}};
    const collide_shape walls[] = {
        collide_segment_shape(-70, -70, 70, -70),  collide_rect_shape(70, -70, 1, 140),
        collide_capsule_shape(-70, 74, 70, 74, 4), collide_segment_shape(-70, -70, -70, 70),
        collide_circle_shape(62, 62, 9),           collide_outline_shape(DENTED, 4)};
    for (int round = 0; round < 60; round++) {
        collide_pool_ball balls[BALLS];
        collide_table table = {balls, BALLS,
                               round % 5 < 2    ? 1000
                               : round % 5 == 2 ? 0
                                                : random_between(0, 999)};
        set_out(balls, round);
        for (int frame = 0; frame < 100; frame++) {
            collide_bounce_balls(table, (collide_court){walls, COUNT(walls)});
            double farthest = 0;
            for (int i = 0; i < BALLS; i++) {
                Spot at = ball_centre(balls[i]);
                farthest = fmax(farthest, fmax(fabs(at.x), fabs(at.y)) + balls[i].circle.r);
            }
            EXPECT(farthest < 70.05 && deepest_overlap(balls) < 0.05,
                   "%g and %g in round %d, frame %d", farthest, deepest_overlap(balls), round,
                   frame);
        }
    }
}

static void a_table_lists_its_pairs_and_refuses_what_is_out_of_range(void) {
    collide_pool_ball balls[] = {
        {{0, 0, 5}, {30000}, 1000}, {{20, 0, 5}, {0}, 1000}, {{30, 0, 5}, {0}, 0}};
    collide_pair pairs[2];
    collide_table table = {balls, 3, 1000, pairs, 2};
    EXPECT(collide_bounce_balls(table, (collide_court){0}).refused && balls[0].circle.x == 0,
           "no mass");
    balls[2].mass = 1000;
    EXPECT(collide_bounce_balls((collide_table){balls, 3, 1001}, (collide_court){0}).refused,
           "1001");
    collide_shot shot = collide_bounce_balls(table, (collide_court){0});
    EXPECT(shot.strikes == 2 && pairs[1].a == 1 && pairs[1].b == 2 && shot.met[0].circle.x == 10 &&
               balls[2].circle.x == 50,
           "%d strikes", shot.strikes);
}

static void the_break_scatters_the_balls_and_they_come_to_rest(void) {
    begin_playing("load pool;preset 6");
    Scene racked = scene_copy(&played.scene);
    collide_point before[16];
    for (int slot = A; slot < 16; slot++)
        before[slot] = shape_origin(&racked.shapes[slot]);
    run_commands("play motion");
    play_for(2000);
    int moved = 0;
    for (int slot = A; slot < 16; slot++)
        moved +=
            spot_distance(spot_of(before[slot]), shape_centre(&played.scene.shapes[slot])) > 13;
    EXPECT(played.playing == PLAY_NOTHING && moved >= 10, "%d moved in %s", moved, played_text());
    session_close(&played);
}

const Test POOL_TESTS[] = {
    TEST(balls_keep_their_momentum),
    TEST(balls_stay_on_the_table_and_out_of_each_other),
    TEST(a_table_lists_its_pairs_and_refuses_what_is_out_of_range),
    TEST(the_break_scatters_the_balls_and_they_come_to_rest),
    {0},
};
