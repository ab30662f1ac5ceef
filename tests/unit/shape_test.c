/* The basics of a shape of any kind: making it, moving it, and its box. And the header's guard. */
#include "samples.h"

static void each_kind_is_made_from_its_values(void) {
    static const collide_point CORNERS[] = {{1, 2}, {3, 4}, {5, 9}};
    collide_mask *mask = random_mask(2, 1, 100);
    const struct {
        collide_shape shape;
        const char *text;
    } MADE[] = {
        {collide_rect_shape(1, 2, 3, 4), "rect,1,2,3,4"},
        {collide_circle_shape(1, 2, 3), "circle,1,2,3"},
        {collide_point_shape(1, 2), "point,1,2"},
        {collide_segment_shape(1, 2, 3, 4), "line,1,2,3,4"},
        {collide_capsule_shape(1, 2, 3, 4, 5), "capsule,1,2,3,4,5"},
        {collide_outline_shape(CORNERS, 3), "outline,1,2,3,4,5,9"},
        {collide_sprite_shape(mask, 1, 2), "pixel,1,2,11"},
    };
    for (int i = 0; i < COUNT(MADE); i++) {
        Text text = {0};
        write_shape(MADE[i].shape, &text);
        EXPECT(same(text.data, MADE[i].text), "%s, not %s", text.data, MADE[i].text);
        text_free(&text);
    }
    collide_mask_free(mask);
}

static bool same_shape(collide_shape a, collide_shape b) {
    Text one = {0}, other = {0};
    write_shape(a, &one);
    write_shape(b, &other);
    bool alike = same(one.data, other.data);
    text_free(&one);
    text_free(&other);
    return alike;
}

static void every_kind_moves_whole_and_a_push_clears_it(void) {
    collide_mask *mask = random_mask(3, 3, 60);
    int pushes = 0;
    for (int round = 0; round < 50 * KIND_COUNT * KIND_COUNT; round++) {
        Sample a = random_sample((collide_kind)(round % KIND_COUNT), small_coordinate, mask);
        Sample b =
            random_sample((collide_kind)(round / KIND_COUNT % KIND_COUNT), small_coordinate, mask);
        int32_t dx = random_between(-9, 9), dy = random_between(-9, 9);
        Sample wanted = moved(a, dx, dy), own = a;
        collide_shape shape = shape_in(&own);
        collide_point *corners = shape.kind == COLLIDE_OUTLINE ? own.corners : NULL;
        EXPECT(collide_shape_move(&shape, dx, dy, corners) && same_shape(shape, shape_in(&wanted)),
               "%s, with A moved by %d,%d", pair_text(a, b), dx, dy);

        collide_push push;
        shape = shape_in(&a);
        if (!collide_shapes_push(shape, shape_in(&b), &push)) continue;
        pushes++;
        EXPECT(collide_shape_apply_push(&shape, push, corners) && !oracle_shapes(shape, b.shape),
               "%s", pair_text(a, b));
    }
    EXPECT(pushes > 400, "only %d pushes", pushes);
    collide_mask_free(mask);
}

static void an_outline_moves_only_into_the_corners_it_is_given(void) {
    static const collide_point FIXED[] = {{0, 0}, {4, 0}, {0, 4}};
    collide_point room[3];
    collide_shape shape = collide_outline_shape(FIXED, 3);
    EXPECT(!collide_shape_move(&shape, 5, 6, NULL) && shape.outline.corners == FIXED, "no room");
    EXPECT(!collide_shape_apply_push(&shape, (collide_push){.x = 1}, NULL), "no room for a push");
    EXPECT(collide_shape_move(&shape, 5, 6, room) && shape.outline.corners == room &&
               room[2].x == 5 && room[2].y == 10,
           "into other corners");
}

/* Each side of the box is one that the shape reaches, unless the range has cut it off. */
static bool is_tight(collide_box box, collide_shape shape) {
    int32_t far = 3 * COLLIDE_LIMIT;
    const int32_t sides[] = {box.left, box.top, box.right, box.bottom};
    for (int i = 0; i < COUNT(sides); i++) {
        collide_shape line = i % 2 ? collide_segment_shape(-far, sides[i], far, sides[i])
                                   : collide_segment_shape(sides[i], -far, sides[i], far);
        if (!oracle_shapes(shape, line)) return false;
    }
    return true;
}

static void boxes_feed_the_broad_phase_and_never_reject_a_hit(void) {
    collide_broad *broad = collide_broad_new(2);
    collide_mask *mask = random_mask(3, 2, 100);
    int hits = 0, rejected = 0;
    for (int round = 0; round < 600 * KIND_COUNT * KIND_COUNT; round++) {
        int32_t (*coordinate)(void) = round % 2 ? small_coordinate : random_coordinate;
        Sample a = random_sample((collide_kind)(round % KIND_COUNT), coordinate, mask);
        Sample b = random_sample((collide_kind)(round / KIND_COUNT % KIND_COUNT), coordinate, mask);
        collide_box boxes[] = {collide_shape_box(shape_in(&a)), collide_shape_box(shape_in(&b))};
        int64_t found = collide_broad_pairs(broad, boxes, 2, NULL, 0);
        bool hit = oracle_shapes(a.shape, b.shape);
        EXPECT(found == 1 || (found == 0 && !hit), "%s", pair_text(a, b));
        EXPECT(oracle_shapes(a.shape, a.shape) ? is_tight(boxes[0], a.shape)
                                               : !collide_boxes(boxes[0], boxes[0]),
               "%s", pair_text(a, b));
        hits += hit;
        rejected += found == 0;
    }
    EXPECT(hits > 5000 && rejected > 5000, "%d hits, %d rejected", hits, rejected);
    collide_box none = collide_shape_box(collide_outline_shape(NULL, 0));
    EXPECT(!collide_boxes(none, none), "an outline with no corners");
    collide_mask_free(mask);
    collide_broad_free(broad);
}

/* The compiler rightly warns of the mistake that this makes on purpose. */
#pragma GCC diagnostic ignored "-Wenum-conversion"

static void the_surveys_name_for_a_sweep_sweeps_a_ball(void) {
    collide_shape wall = collide_rect_shape(20, -50, 2, 100);
    collide_ball ball = {collide_circle_shape(0, 0, 3), {40 * COLLIDE_PIXEL}};
    collide_flight named = collide_bounce_by(COLLIDE_SWEEP, ball, (collide_court){&wall, 1}, NULL);
    collide_flight flipped =
        collide_bounce_by((collide_bounce_method[]){COLLIDE_BY_PUSH, COLLIDE_BY_FLIP}[1], ball,
                          (collide_court){&wall, 1}, NULL);
    EXPECT(named.ball.shape.circle.x == -6, "swept to %d", named.ball.shape.circle.x);
    EXPECT(flipped.ball.shape.circle.x == 40, "flipped to %d", flipped.ball.shape.circle.x);
}

const Test SHAPE_TESTS[] = {
    TEST(each_kind_is_made_from_its_values),
    TEST(every_kind_moves_whole_and_a_push_clears_it),
    TEST(an_outline_moves_only_into_the_corners_it_is_given),
    TEST(boxes_feed_the_broad_phase_and_never_reject_a_hit),
    TEST(the_surveys_name_for_a_sweep_sweeps_a_ball),
    {0},
};
