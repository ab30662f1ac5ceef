/* A ball that starts inside something, as when a paddle has moved into it. */
#include "samples.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static collide_shape moved_ball(collide_shape ball, int32_t x, int32_t y) {
    ball.point = (collide_point){ball.point.x + x, ball.point.y + y};
    return ball;
}

static collide_point centre_of(collide_shape ball) {
    if (ball.kind == COLLIDE_CIRCLE) return ball.point;
    return (collide_point){ball.rect.x + ball.rect.w / 2, ball.rect.y + ball.rect.h / 2};
}

/* The rule, as plainly as it can be put. */
static bool may_go(collide_shape ball, int32_t x, int32_t y, collide_court court) {
    collide_point from = centre_of(ball);
    collide_shape start = {COLLIDE_POINT, .point = from},
                  path = {COLLIDE_SEGMENT, .segment = {from.x, from.y, from.x + x, from.y + y}};
    for (int32_t i = 0; i < court.count; i++) {
        collide_shape one = court.obstacles[i];
        if (collide_shapes_sunk(moved_ball(ball, x, y), one)) return false;
        if (collide_shapes(path, one) && !collide_shapes(start, one)) return false;
    }
    return true;
}

static collide_court court_of(const Scene *scene, collide_shape room[3], Pool *pool) {
    for (int i = 0; i < 3; i++)
        room[i] = shape_solid(&scene->shapes[B + i], pool);
    return (collide_court){room, 3};
}

static void it_goes_to_the_nearest_place_that_its_centre_can_reach(void) {
    enum { FAR = 20 };
    static const char *const SCENES[] = {
        "bounce?a=circle,#,#,4&b=line,#,#,#,#&c=line,#,#,#,#&d=rect,#,#,1@,3",
        "bounce?a=rect,#,#,5,6&b=rect,#,#,3,1@&c=capsule,#,#,#,#,2&d=line,#,#,#,#"};
    int searched = 0;
    for (int round = 0; round < 120; round++) {
        Pool pool = {0};
        collide_shape room[3];
        const Scene *scene = random_scene(SCENES[round % 2], 7);
        collide_court court = court_of(scene, room, &pool);
        collide_shape ball = shape_solid(&scene->shapes[A], &pool);
        double nearest = INFINITY;
        for (int32_t y = -FAR; y <= FAR; y++) {
            for (int32_t x = -FAR; x <= FAR; x++) {
                if (hypot(x, y) < nearest && may_go(ball, x, y, court)) nearest = hypot(x, y);
            }
        }
        collide_flight flight = collide_bounce((collide_ball){ball}, court);
        int32_t x = flight.ball.shape.point.x - ball.point.x,
                y = flight.ball.shape.point.y - ball.point.y;
        EXPECT(flight.squeezed ? x == 0 && y == 0 && nearest > FAR : may_go(ball, x, y, court),
               "%s", text_of(scene));
        /* A plain push goes on to the next whole pixel. */
        EXPECT(hypot(x, y) <= nearest + 2, "%s", text_of(scene));
        searched += flight.impacts > 0 && fabs(hypot(x, y) - nearest) < 1e-9;
        pool_free(&pool);
    }
    EXPECT(searched > 20, "%d were searched for", searched);
}

static collide_flight flown(const char *text) {
    Pool pool = {0};
    collide_shape room[3];
    const Scene *scene = scene_of(text);
    collide_ball ball = {shape_solid(&scene->shapes[A], &pool), scene->shapes[A].mover};
    collide_flight flight = collide_bounce(ball, court_of(scene, room, &pool));
    pool_free(&pool);
    return flight;
}

static void it_stays_on_its_side_of_a_wall_and_in_its_wedge(void) {
    collide_circle end = flown("bounce?a=circle,9,107,8&a.speed=0,1&b=rect,2,90,100,40&"
                               "c=line,0,0,0,400&d=point,999,999")
                             .ball.shape.circle;
    EXPECT(end.x == 9 && end.y == 81, "%d,%d", end.x, end.y);
    end = flown("bounce?a=circle,12,-4,5&b=line,0,0,100,0&c=line,0,0,80,-60&d=point,999,999")
              .ball.shape.circle;
    EXPECT(end.x == 15 && end.y == -5, "%d,%d", end.x, end.y);
    collide_flight held =
        flown("bounce?a=circle,3,3,9&a.speed=2,2&b=line,0,0,12,0&c=line,0,0,0,12&d=line,12,0,0,12");
    end = held.ball.shape.circle;
    EXPECT(held.squeezed && end.x == 3 && end.y == 3, "%d,%d", end.x, end.y);
}

/* Paddles that take no notice of the ball sweep a room whose walls have no thickness. */
static void moving_paddles_never_press_a_ball_through_a_thin_wall(void) {
    enum { W = 120, H = 90 };
    int pressed = 0;
    for (int round = 0; round < 40; round++) {
        collide_shape room[] = {{COLLIDE_RECT, .rect = {0, random_between(0, H - 30), 50, 30}},
                                {COLLIDE_CIRCLE, .circle = {random_between(20, W - 20), 0, 14}},
                                {COLLIDE_SEGMENT, .segment = {0, 0, W, 0}},
                                {COLLIDE_SEGMENT, .segment = {W, 0, W - 20, H}},
                                {COLLIDE_SEGMENT, .segment = {W - 20, H, 0, H}},
                                {COLLIDE_SEGMENT, .segment = {0, H, 0, 0}}};
        int32_t size = random_between(2, 9), pace = random_between(1, 28);
        collide_ball ball = {round % 2
                                 ? (collide_shape){COLLIDE_CIRCLE, .circle = {60, 45, size}}
                                 : (collide_shape){COLLIDE_RECT, .rect = {60, 45, size, size}},
                             {random_between(-4000, 4000), random_between(-4000, 4000)}};
        for (int frame = 0; frame < 150; frame++) {
            room[0].rect.x = abs(frame * pace % (2 * W) - W) - 25;
            room[1].circle.y = abs(frame * 3 % (2 * H) - H);
            collide_ball before = ball;
            collide_flight flight = collide_bounce(ball, (collide_court){room, COUNT(room)});
            ball = flight.ball;
            pressed += flight.impacts > 0 && flight.touch.t == 0;
            collide_point at = centre_of(ball.shape);
            EXPECT(at.x > 0 && at.y > 0 && at.y < H && H * (at.x - W) + 20 * at.y < 0,
                   "bounce%s&a.speed=%g,%g&a.rest=%g,%g&c=circle,%d,%d,14&d=line,0,0,120,0&"
                   "e=line,120,0,100,90&f=line,100,90,0,90&g=line,0,90,0,0",
                   strchr(shapes_text(before.shape, room[0]), '?'), before.mover.dx / 1000.0,
                   before.mover.dy / 1000.0, before.mover.rest_x / 1000.0,
                   before.mover.rest_y / 1000.0, room[1].circle.x, room[1].circle.y);
        }
    }
    EXPECT(pressed > 300, "it was pressed only %d times", pressed);
}

const Test SQUEEZE_TESTS[] = {
    TEST(it_goes_to_the_nearest_place_that_its_centre_can_reach),
    TEST(it_stays_on_its_side_of_a_wall_and_in_its_wedge),
    TEST(moving_paddles_never_press_a_ball_through_a_thin_wall),
    {0},
};
