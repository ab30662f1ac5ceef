/* Bounciness, gravity and slides. */
#include "test.h"

#include <math.h>
#include <stdlib.h>

static double exact_x(collide_ball ball) {
    return ball.shape.point.x + ball.mover.rest_x / 1000.0;
}

static double exact_y(collide_ball ball) {
    return ball.shape.point.y + ball.mover.rest_y / 1000.0;
}

static bool is_sunk(collide_shape ball, collide_court court) {
    for (int32_t i = 0; i < court.count; i++) {
        if (collide_shapes_sunk(ball, court.obstacles[i])) return true;
    }
    return false;
}

static collide_shape random_ball(int32_t x, int32_t y) {
    int32_t size = random_between(2, 9);
    return random_between(0, 1) ? collide_circle_shape(x, y, size)
                                : collide_rect_shape(x - size, y - size, size, size + 1);
}

#define BALL_FORMAT "ball of kind %d at %d,%d sized %d, speed %d,%d"
#define BALL_VALUES(ball)                                                               \
    (ball).shape.kind, (ball).shape.point.x, (ball).shape.point.y, (ball).shape.rect.w, \
        (ball).mover.dx, (ball).mover.dy

/* A straight wall through the origin, in many pieces: thin if it is slanted, and tiles if not. */
static void a_slide_loses_nothing_along_a_wall(void) {
    enum { PIECES = 120, FRAMES = 40 };
    for (int round = 0; round < 400; round++) {
        collide_point piece = {random_between(-12, 12), random_between(-12, 12)};
        if (round % 3 == 0) piece = round % 2 ? (collide_point){8, 0} : (collide_point){0, 8};
        if (round % 7 == 1) piece = (collide_point){8, round % 2 ? 8 : -8};
        double length = hypot(piece.x, piece.y), ux = piece.x / length, uy = piece.y / length;
        if (length < 6) continue;
        collide_shape wall[PIECES];
        for (int i = 0; i < PIECES; i++) {
            int32_t x = (i - PIECES / 2) * piece.x, y = (i - PIECES / 2) * piece.y;
            wall[i] = round % 3 || round % 7 == 1
                          ? collide_segment_shape(x, y, x + piece.x, y + piece.y)
                          : collide_rect_shape(x - piece.y, y, 8, 8);
        }
        collide_court court = {wall, PIECES};
        int32_t unit = round % 2 ? COLLIDE_PIXEL : 1, most = 4 * COLLIDE_PIXEL / unit;
        collide_ball start = {
            random_ball((int32_t)(16 * uy), (int32_t)(-16 * ux)),
            {random_between(-most, most) * unit, random_between(-most, most) * unit}};
        collide_ball ball = start;
        for (int frame = 0; frame < FRAMES; frame++) {
            ball = collide_move_and_slide(ball, court).ball;
            collide_box box = collide_shape_box(ball.shape);
            double side = (box.left + box.right) * uy - (box.top + box.bottom) * ux;
            EXPECT(side > 0 && !is_sunk(ball.shape, court), BALL_FORMAT " on pieces of %d,%d",
                   BALL_VALUES(start), piece.x, piece.y);
        }
        double gone = (exact_x(ball) - exact_x(start)) * ux + (exact_y(ball) - exact_y(start)) * uy;
        double wanted = FRAMES * (start.mover.dx * ux + start.mover.dy * uy) / 1000;
        EXPECT(fabs(gone - wanted) < 0.1 && ball.mover.dx == start.mover.dx,
               "%g of %g: " BALL_FORMAT " on pieces of %d,%d", gone, wanted, BALL_VALUES(start),
               piece.x, piece.y);
    }
}

static void a_slide_rounds_a_corner_and_stops_in_a_wedge(void) {
    collide_shape post = collide_rect_shape(20, 4, 30, 30);
    collide_ball ball = {collide_circle_shape(0, 0, 8), {2000, 0}};
    for (int frame = 0; frame < 40; frame++)
        ball = collide_move_and_slide(ball, (collide_court){&post, 1}).ball;
    EXPECT(ball.shape.point.x > 60 && ball.shape.point.y <= -4, BALL_FORMAT, BALL_VALUES(ball));

    for (int round = 0; round < 300; round++) {
        int32_t opening = random_between(40, 400);
        collide_shape wedge[] = {collide_segment_shape(-100, -opening, 0, 0),
                                 collide_segment_shape(-100, opening, 0, 0)};
        collide_ball start = {random_ball(-70, random_between(-8, 8)),
                              {random_between(2000, 6000)}};
        collide_box roamed = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
        ball = start;
        for (int frame = 0; frame < 200; frame++) {
            ball = collide_move_and_slide(ball, (collide_court){wedge, 2}).ball;
            collide_point at = ball.shape.point;
            if (frame >= 160)
                roamed = (collide_box){
                    (int32_t)fmin(roamed.left, at.x), (int32_t)fmin(roamed.top, at.y),
                    (int32_t)fmax(roamed.right, at.x), (int32_t)fmax(roamed.bottom, at.y)};
        }
        EXPECT(roamed.right == roamed.left && roamed.bottom == roamed.top && roamed.right < 0,
               "roams %d by %d in a wedge of %d: " BALL_FORMAT, roamed.right - roamed.left,
               roamed.bottom - roamed.top, opening, BALL_VALUES(start));
    }
}

/* A room with a flat floor, or with ramps and a bump on it. */
static collide_court room(collide_shape walls[6], bool rough) {
    walls[0] = collide_rect_shape(-120, 100, 240, 20);
    walls[1] = collide_rect_shape(-120, -4000, 20, 4100);
    walls[2] = collide_rect_shape(100, -4000, 20, 4100);
    walls[3] = collide_segment_shape(-100, random_between(20, 90), random_between(-70, -20), 100);
    walls[4] = collide_segment_shape(100, random_between(20, 90), random_between(20, 70), 100);
    walls[5] = collide_circle_shape(random_between(-30, 30), 110, random_between(12, 30));
    return (collide_court){walls, rough ? 6 : 3};
}

static void a_ball_never_rises_above_its_energy(void) {
    static const int32_t BOUNCINESS[] = {1000, 1000, 990, 900, 500, 0};
    for (int round = 0; round < 180; round++) {
        collide_shape walls[6];
        collide_court court = room(walls, round % 4);
        collide_physics physics = {BOUNCINESS[round % 6],
                                   2 * random_between(20, round % 5 ? 400 : 3000)};
        collide_ball start = {random_ball(random_between(-60, 60), random_between(-60, 10)),
                              {random_between(-3000, 3000), random_between(-3000, 3000)}};
        if (round % 8 == 0)
            start = (collide_ball){collide_circle_shape(0, random_between(88, 91), 9)};
        double speed2 = pow(start.mover.dx, 2) + pow(start.mover.dy, 2);
        double allowed = exact_y(start) - speed2 / (2000.0 * physics.gravity), highest = INFINITY;
        collide_ball ball = start;
        for (int frame = 0; frame < 1200; frame++) {
            ball = collide_bounce_under(physics, ball, court).ball;
            highest = fmin(highest, ball.shape.point.y);
        }
        EXPECT(highest >= allowed - 1 && !is_sunk(ball.shape, court) && ball.shape.point.y < 100,
               "%g, above %g in round %d, at %d and %d: " BALL_FORMAT, highest, allowed, round,
               physics.bounciness, physics.gravity, BALL_VALUES(start));
    }
}

static void a_dull_ball_comes_to_rest_and_a_bouncy_one_does_not(void) {
    for (int round = 0; round < 100; round++) {
        collide_shape walls[6];
        collide_court court = room(walls, false);
        collide_physics physics = {round % 5 ? random_between(0, 950) : 1000,
                                   2 * random_between(100, 900)};
        collide_ball start = {collide_circle_shape(0, random_between(-60, 60), 10),
                              {round % 2 ? 0 : 37, random_between(-3000, 3000)}};
        collide_ball ball = start;
        double highest = INFINITY;
        for (int frame = 0; frame < 2000; frame++) {
            ball = collide_bounce_under(physics, ball, court).ball;
            if (frame > 1800) highest = fmin(highest, ball.shape.point.y);
        }
        bool right = physics.bounciness == 1000 ? highest <= start.shape.point.y + 3
                                                : highest == 90 && ball.mover.dy == 0;
        EXPECT(right && ball.mover.dx == start.mover.dx, "%g at %d and %d: " BALL_FORMAT, highest,
               physics.bounciness, physics.gravity, BALL_VALUES(start));
    }
}

static void a_ball_slides_down_a_ramp_as_gravity_says(void) {
    for (int32_t drop = 100; drop <= 2000; drop += 190) {
        collide_shape ramp = collide_segment_shape(-2000, -drop, 2000, drop);
        collide_ball ball = {collide_circle_shape(0, -15, 10)};
        for (int frame = 0; frame < 80; frame++)
            ball = collide_bounce_under((collide_physics){0, 500}, ball, (collide_court){&ramp, 1})
                       .ball;
        double wanted = 80 * 500 * drop / hypot(2000, drop),
               got = hypot(ball.mover.dx, ball.mover.dy);
        EXPECT(fabs(got - wanted) < 0.1 * wanted, "%g, not %g, on a drop of %d", got, wanted, drop);
    }
}

static void a_bounciness_out_of_range_is_refused(void) {
    collide_ball ball = {collide_circle_shape(0, 0, 1), {5000}};
    for (int32_t bounciness = -1; bounciness <= 1001; bounciness += 1002) {
        collide_flight flight =
            collide_bounce_under((collide_physics){bounciness}, ball, (collide_court){0});
        EXPECT(flight.refused && flight.ball.shape.point.x == 0, "%d", bounciness);
    }
}

const Test SLIDE_TESTS[] = {
    TEST(a_slide_loses_nothing_along_a_wall),
    TEST(a_slide_rounds_a_corner_and_stops_in_a_wedge),
    TEST(a_ball_never_rises_above_its_energy),
    TEST(a_dull_ball_comes_to_rest_and_a_bouncy_one_does_not),
    TEST(a_ball_slides_down_a_ramp_as_gravity_says),
    TEST(a_bounciness_out_of_range_is_refused),
    {0},
};
