/* Sweeps, and a ball's frame. */
#include "core/moment.h"
#include "samples.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static collide_shape rect(int32_t x, int32_t y, int32_t w, int32_t h) {
    return (collide_shape){COLLIDE_RECT, .rect = {x, y, w, h}};
}

static collide_shape circle(int32_t x, int32_t y, int32_t r) {
    return (collide_shape){COLLIDE_CIRCLE, .circle = {x, y, r}};
}

/* Any convex shape, from five numbers and three corners, made `scale` times as large and moved. */
static collide_shape placed(const int32_t n[7], int32_t scale, collide_point by,
                            collide_point room[3]) {
    for (int i = 0; i < 3; i++)
        room[i] = (collide_point){n[1 + i] * scale + by.x, n[4 + i] * scale + by.y};
    int32_t size = (1 + abs(n[3]) % 4) * scale;
    switch (n[0]) {
    case 0: return rect(room[0].x, room[0].y, size, (1 + abs(n[6]) % 4) * scale);
    case 1: return circle(room[0].x, room[0].y, size);
    case 2:
        return (collide_shape){COLLIDE_CAPSULE,
                               .capsule = {room[0].x, room[0].y, room[1].x, room[1].y, size}};
    case 3: return (collide_shape){COLLIDE_OUTLINE, .outline = {room, 3}};
    default:
        return (collide_shape){COLLIDE_SEGMENT,
                               .segment = {room[0].x, room[0].y, room[1].x, room[1].y}};
    }
}

/* As a scene of Bounce, which is one of Mixed with a speed. */
static const char *flight_text(collide_shape ball, collide_mover mover, collide_shape obstacle) {
    static Text text;
    text_clear(&text);
    text_add(&text, "bounce%s&a.speed=%g,%g", strchr(shapes_text(ball, obstacle), '?'),
             mover.dx / 1000.0, mover.dy / 1000.0);
    return text.data;
}

/* The oracle enlarges everything, so that it can try 600 places along the move. */
static void a_sweep_finds_the_first_place_that_is_sunk(void) {
    enum { PLACES = 600 };
    int hits = 0;
    for (int round = 0; round < 1500; round++) {
        int32_t a[7], b[7];
        for (int i = 1; i < 7; i++) {
            a[i] = random_between(-5, 5);
            b[i] = random_between(-5, 5);
        }
        a[0] = random_between(0, 2);
        b[0] = random_between(0, 4);
        collide_point start = {random_between(-8, 8), random_between(-8, 8)}, none = {0, 0},
                      rooms[2][3];
        collide_point move = {random_between(-3, 3) - start.x, random_between(-3, 3) - start.y};
        collide_touch touch = {0};
        bool hit = collide_shapes_sweep(placed(a, 1, start, rooms[0]), move,
                                        placed(b, 1, none, rooms[1]), &touch);

        int first = 0;
        collide_push push = {0};
        for (; first <= PLACES; first++) {
            collide_point at = {start.x * PLACES + move.x * first,
                                start.y * PLACES + move.y * first};
            if (collide_shapes_push(placed(a, PLACES, at, rooms[0]),
                                    placed(b, PLACES, none, rooms[1]), &push) &&
                push.depth > 0)
                break;
        }
        const char *scene =
            flight_text(placed(a, 1, start, rooms[0]),
                        (collide_mover){move.x * COLLIDE_PIXEL, move.y * COLLIDE_PIXEL},
                        placed(b, 1, none, rooms[1]));
        EXPECT(hit == (first <= PLACES), "%s", scene);
        if (!hit || first > PLACES) continue;
        hits++;
        EXPECT(fabs(first - 0.5 - touch.t * PLACES) <= 0.500001, "%s: %f, not %d", scene,
               touch.t * PLACES, first);
        bool smooth = a[0] != 0 || b[0] == 1 || b[0] == 2;
        EXPECT(!smooth || push.nx * touch.nx + push.ny * touch.ny > 0.999, "%s", scene);
        EXPECT(first == 0 || move.x * touch.nx + move.y * touch.ny < 0, "%s", scene);
    }
    EXPECT(hits > 500 && hits < 1400, "%d hits", hits);
}

static void a_sweep_is_exact_at_the_limits(void) {
    enum { L = COLLIDE_LIMIT };
    collide_touch touch;
    collide_shape ball = circle(-L, -L, L), small = circle(-L, -L, 5);
    EXPECT(!collide_shapes_sweep(small, (collide_point){2 * L, 0}, circle(0, 5, L), &touch),
           "brushing");
    EXPECT(collide_shapes_sweep(small, (collide_point){2 * L, 1}, circle(0, 5, L), &touch),
           "grazing");
    EXPECT(collide_shapes_sweep(ball, (collide_point){2 * L, 2 * L}, circle(L, L, L), &touch) &&
               fabs(touch.t - (1 - sqrt(0.5))) < 1e-12,
           "%f", touch.t);
    collide_shape point = {COLLIDE_POINT, .point = {0, 0}},
                  wall = {COLLIDE_SEGMENT, .segment = {2, -9, 4, 9}};
    EXPECT(collide_shapes_sweep(point, (collide_point){6, 0}, wall, &touch) && touch.t == 0.5 &&
               touch.nx < 0,
           "a point crosses a segment");
    EXPECT(!collide_shapes_sweep(point, (collide_point){6, 20}, wall, &touch),
           "and passes its end");
}

static void times_that_decimals_cannot_tell_apart_are_ordered(void) {
    int64_t big = INT64_C(2000000011);
    moment whole = collide_moment(big + 3, (uint64_t)(big * big), 7),
           plain = collide_moment(3, 0, 7);
    moment sooner = collide_moment(big + 3, (uint64_t)(big * big + 1), 7);
    EXPECT(collide_moment_order(whole, plain) == 0, "equal");
    EXPECT(collide_moment_order(sooner, plain) < 0 && collide_moment_order(whole, sooner) > 0,
           "sooner");
    EXPECT(collide_moment_order(collide_moment(5, 2, 9), collide_moment(15, 18, 27)) == 0,
           "tripled");
}

static void a_ball_in_a_closed_room_keeps_going(void) {
    static const collide_point RAMP[] = {{200, 150}, {200, 95}, {131, 150}};
    collide_shape room[] = {rect(-9, -9, 218, 9),
                            rect(-9, 150, 218, 9),
                            rect(-9, 0, 9, 150),
                            {COLLIDE_SEGMENT, .segment = {200, -5, 200, 155}},
                            circle(60, 100, 17),
                            {COLLIDE_OUTLINE, .outline = {RAMP, 3}},
                            {COLLIDE_SEGMENT, .segment = {-3, 22, 90, -2}},
                            {COLLIDE_CAPSULE, .capsule = {130, 40, 150, 60, 4}},
                            rect(90, 130, 9, 20),
                            rect(99, 130, 9, 20)};
    collide_court court = {room, COUNT(room)};
    for (int round = 0; round < 60; round++) {
        double speed = 250 * pow(560, round / 59.0), angle = random_between(0, 6283) / 1000.0;
        int32_t size = random_between(1, 9);
        collide_ball ball = {round % 3 ? circle(100, 70, size) : rect(100, 70, size, size),
                             {(int32_t)(speed * cos(angle)), (int32_t)(speed * sin(angle))}};
        collide_point anchor = ball.shape.point;
        double since = 0;
        for (int frame = 0; frame < 1000; frame++) {
            collide_ball before = ball;
            ball = collide_bounce(ball, court).ball;
            collide_point at = ball.shape.point;
            bool sunk = false;
            for (int i = 0; i < court.count; i++) {
                collide_push push;
                sunk = sunk || (collide_shapes_push(ball.shape, room[i], &push) && push.depth > 0);
            }
            since += fmin(speed / 1000, 3);
            if (abs(at.x - anchor.x) + abs(at.y - anchor.y) > 3) anchor = at, since = 0;
            bool inside = at.x >= 0 && at.x < 200 && at.y >= 0 && at.y < 150 &&
                          24 * (at.x + 3) + 93 * (at.y - 22) >= 0;
            EXPECT(inside && !sunk && since < 30 &&
                       fabs(hypot(ball.mover.dx, ball.mover.dy) / speed - 1) < 0.02,
                   "%s&a.rest=%g,%g&%s", flight_text(before.shape, before.mover, room[0]),
                   before.mover.rest_x / 1000.0, before.mover.rest_y / 1000.0,
                   "c=rect,-9,150,218,9&d=rect,-9,0,9,150&e=line,200,-5,200,155&f=circle,60,100,17&"
                   "g=outline,200,150,200,95,131,150&h=line,-3,22,90,-2&i=capsule,130,40,150,60,4&"
                   "j=rect,90,130,9,20&k=rect,99,130,9,20");
        }
    }
}

static void tight_places_do_not_hold_a_ball(void) {
    collide_shape corridor[] = {rect(0, -9, 500, 9), rect(0, 10, 500, 9)};
    collide_ball ball = {circle(10, 5, 5), {3000, 1000}};
    for (int frame = 0; frame < 20; frame++)
        ball = collide_bounce(ball, (collide_court){corridor, 2}).ball;
    EXPECT(ball.shape.circle.x == 70 && ball.shape.circle.y == 5, "%d", ball.shape.circle.x);

    collide_shape pinch[] = {rect(-40, -99, 40, 200), rect(9, 0, 80, 12)};
    ball = collide_bounce((collide_ball){circle(6, 4, 8), {-1000, 1000}}, (collide_court){pinch, 2})
               .ball;
    EXPECT(ball.shape.circle.x >= 8 && !collide_shapes_sunk(ball.shape, pinch[1]), "%d",
           ball.shape.circle.x);
}

static void a_seam_is_as_flat_as_a_wall_and_both_bricks_are_struck(void) {
    for (int turn = 0; turn < 2; turn++) {
        collide_shape wall[2];
        wall[turn] = rect(20, 10, 10, 10);
        wall[!turn] = rect(20, 0, 10, 10);
        bool struck[2] = {0};
        collide_flight flight = collide_bounce((collide_ball){rect(12, 2, 4, 4), {8000, 8000}},
                                               (collide_court){wall, 2, struck});
        EXPECT(flight.ball.mover.dx == -8000 && flight.ball.mover.dy == 8000 && flight.bounces == 1,
               "order %d", turn);
        EXPECT(struck[0] && struck[1], "order %d", turn);
    }
}

static void every_kind_of_ball_moves_whole_or_is_refused(void) {
    static const collide_point CORNERS[] = {{0, 0}, {9, 0}, {0, 9}};
    collide_shape wall = rect(30, -99, 10, 200);
    collide_ball pill = {{COLLIDE_CAPSULE, .capsule = {0, 0, 10, 4, 5}}, {20000, 3000}};
    collide_flight flight = collide_bounce(pill, (collide_court){&wall, 1});
    collide_capsule end = flight.ball.shape.capsule;
    EXPECT(!flight.refused && end.x1 == 10 && end.y1 == 3 && end.x2 == 20 && end.y2 == 7,
           "%d,%d to %d,%d", end.x1, end.y1, end.x2, end.y2);
    collide_ball dart = {{COLLIDE_OUTLINE, .outline = {CORNERS, 3}}, {20000, 3000}};
    for (int method = COLLIDE_BY_SWEEP; method <= COLLIDE_BY_FLIP; method++) {
        flight = collide_bounce_by(method, dart, (collide_court){&wall, 1}, NULL);
        EXPECT(flight.refused && flight.ball.shape.outline.corners == CORNERS, "method %d", method);
    }
}

static void a_traced_sweep_tells_the_side_and_the_time(void) {
    collide_touch touch;
    collide_trace *trace = fresh_trace();
    EXPECT(collide_shapes_sweep_traced(circle(50, 20, 5), (collide_point){0, 40},
                                       rect(0, 55, 100, 10), &touch, trace) &&
               touch.t == 0.75,
           "%f", touch.t);
    const collide_step *step = trace->steps;
    while (step < trace->steps + trace->count - 1 && step->kind != COLLIDE_VALUE)
        step++;
    EXPECT(same(step->id, "side.t") && step->left == 750, "%s", step->id);
}

static void speeds_are_carried_reflected_and_slid(void) {
    collide_mover mover = {750, -750};
    collide_point sum = {0, 0};
    for (int frame = 0; frame < 60; frame++) {
        collide_point move = collide_mover_step(&mover);
        sum = (collide_point){sum.x + move.x, sum.y + move.y};
    }
    EXPECT(sum.x == 45 && sum.y == -45, "%d,%d", sum.x, sum.y);
    collide_point in = {1000, 0}, out = collide_reflect(in, -0.6, -0.8),
                  slid = collide_slide(in, -0.6, -0.8);
    EXPECT(out.x == 280 && out.y == -960 && slid.x == 640 && slid.y == -480, "%d,%d", out.x,
           slid.x);
    EXPECT(collide_reflect(in, 0.6, 0.8).x == 1000 && collide_slide(in, 0.6, 0.8).x == 1000,
           "leaving");
}

const Test BOUNCE_TESTS[] = {
    TEST(a_sweep_finds_the_first_place_that_is_sunk),
    TEST(a_sweep_is_exact_at_the_limits),
    TEST(times_that_decimals_cannot_tell_apart_are_ordered),
    TEST(a_ball_in_a_closed_room_keeps_going),
    TEST(tight_places_do_not_hold_a_ball),
    TEST(a_seam_is_as_flat_as_a_wall_and_both_bricks_are_struck),
    TEST(every_kind_of_ball_moves_whole_or_is_refused),
    TEST(a_traced_sweep_tells_the_side_and_the_time),
    TEST(speeds_are_carried_reflected_and_slid),
    {0},
};
