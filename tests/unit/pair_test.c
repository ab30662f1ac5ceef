/* Any two shapes: verdicts, pushes and gaps. */
#include "samples.h"

#include <math.h>

static Sample rewound(Sample sample) {
    Sample other = sample;
    collide_segment ends = sample.shape.segment;
    int32_t count = sample.shape.kind == COLLIDE_OUTLINE ? sample.shape.outline.count : 0;
    for (int32_t i = 0; i < count; i++)
        other.corners[i] = sample.corners[(2 * count - 2 - i) % count];
    if (sample.shape.kind == COLLIDE_SEGMENT || sample.shape.kind == COLLIDE_CAPSULE)
        other.shape.segment = (collide_segment){ends.x2, ends.y2, ends.x1, ends.y1};
    return other;
}

static bool is_convex(collide_shape shape) {
    if (shape.kind == COLLIDE_OUTLINE) return oracle_convex(shape.outline);
    return shape.kind != COLLIDE_SPRITE &&
           (shape.kind != COLLIDE_RECT || (shape.rect.w && shape.rect.h));
}

static void check_push(Sample a, Sample b, collide_push push) {
    double depth = -oracle_distance(shape_in(&a), shape_in(&b)), length = hypot(push.x, push.y);
    bool rects = a.shape.kind == COLLIDE_RECT && b.shape.kind == COLLIDE_RECT;
    Sample out = moved(a, push.x, push.y), back = rewound(a), round = rewound(b);
    collide_push other;
    EXPECT(fabs(push.depth - depth) < 1e-7 && fabs(hypot(push.nx, push.ny) - 1) < 1e-12, "%s",
           pair_text(a, b));
    EXPECT(rects ? length == push.depth : length <= push.depth + 2, "%s", pair_text(a, b));
    EXPECT(!oracle_shapes(shape_in(&out), shape_in(&b)), "%s", pair_text(a, b));
    /* The push goes along the normal, to within its rounding. */
    EXPECT(hypot(push.x - depth * push.nx, push.y - depth * push.ny) < 4.25, "%s", pair_text(a, b));
    if (collide_shape_valid(shape_in(&out)))
        EXPECT(!collide_shapes(shape_in(&out), shape_in(&b)), "%s", pair_text(a, b));
    EXPECT(collide_shapes_push(shape_in(&back), shape_in(&round), &other) && other.x == push.x &&
               other.y == push.y && fabs(other.nx - push.nx) + fabs(other.ny - push.ny) < 1e-12,
           "%s", pair_text(a, b));
    EXPECT(collide_shapes_push(shape_in(&b), shape_in(&a), &other) &&
               fabs(other.depth - depth) < 1e-7,
           "%s", pair_text(a, b));
    /* On a small grid, every shorter move is tried. */
    for (int32_t reach = depth < 5 ? 5 : -1, i = 0;
         i < (2 * reach + 1) * (2 * reach + 1) && reach > 0; i++) {
        Sample near = moved(a, i % 11 - 5, i / 11 - 5);
        if (hypot(i % 11 - 5, (int)(i / 11) - 5) < depth - 1e-9)
            EXPECT(oracle_shapes(shape_in(&near), shape_in(&b)), "%s", pair_text(a, b));
    }
}

static void check_gap(Sample a, Sample b, collide_gap gap) {
    EXPECT(fabs(gap.distance - oracle_distance(shape_in(&a), shape_in(&b))) < 1e-7 &&
               fabs(hypot(gap.a_x - gap.b_x, gap.a_y - gap.b_y) - gap.distance) < 1e-7,
           "%s", pair_text(a, b));
    collide_shape on_a = {COLLIDE_POINT,
                          .point = {(int32_t)lround(gap.a_x), (int32_t)lround(gap.a_y)}};
    collide_shape on_b = {COLLIDE_POINT,
                          .point = {(int32_t)lround(gap.b_x), (int32_t)lround(gap.b_y)}};
    EXPECT(oracle_distance(on_a, shape_in(&a)) < 0.71 && oracle_distance(on_b, shape_in(&b)) < 0.71,
           "%s", pair_text(a, b));
}

/* Returns the verdict. */
static bool check_pair(Sample a, Sample b) {
    collide_shape one = shape_in(&a), other = shape_in(&b);
    bool hit = oracle_shapes(one, other), convex = is_convex(one) && is_convex(other);
    Sample back = rewound(a), a_on = moved(a, -3, 2), b_on = moved(b, -3, 2);
    collide_push push;
    collide_gap gap;
    EXPECT(collide_shapes(one, other) == hit && collide_shapes(other, one) == hit &&
               collide_shapes(shape_in(&back), other) == hit &&
               collide_shapes_traced(one, other, fresh_trace()) == hit,
           "%s", pair_text(a, b));
    if (collide_shape_valid(shape_in(&a_on)) && collide_shape_valid(shape_in(&b_on)))
        EXPECT(collide_shapes(shape_in(&a_on), shape_in(&b_on)) == hit, "%s", pair_text(a, b));
    bool pushed = collide_shapes_push(one, other, &push),
         gapped = collide_shapes_gap(one, other, &gap);
    EXPECT(pushed == (convex && hit) && gapped == (convex && !hit), "%s", pair_text(a, b));
    if (pushed && convex) check_push(a, b, push);
    if (gapped && convex) check_gap(a, b, gap);
    return hit;
}

static void try_every_pair(int32_t (*coordinate)(void), int rounds) {
    for (int pair = 0; pair < KIND_COUNT * KIND_COUNT; pair++) {
        int hits = 0;
        for (int round = 0; round < rounds; round++) {
            collide_mask *mask = random_mask(random_between(1, 4), 3, 55);
            Sample a = random_sample((collide_kind)(pair / KIND_COUNT), coordinate, mask);
            hits +=
                check_pair(a, random_sample((collide_kind)(pair % KIND_COUNT), coordinate, mask));
            collide_mask_free(mask);
        }
        EXPECT(hits > 0 && hits < rounds, "pair %d had %d hits", pair, hits);
    }
}

static void every_pair_agrees_with_the_oracle_on_small_shapes(void) {
    try_every_pair(small_coordinate, 400);
}

static void every_pair_agrees_with_the_oracle_at_the_limits(void) {
    try_every_pair(random_coordinate, 2000);
}

/* Of each kind, all the shapes on 2 x 2 points with radii of 0 to 1, or all masks of 2 x 2. */
static int all_samples(Sample *all, collide_mask **masks) {
    int count = 0;
    for (int32_t n = 0; n < 16; n++) {
        int32_t a = n & 1, b = n >> 1 & 1, c = n >> 2 & 1, d = n >> 3;
        masks[n] = must(collide_mask_new(2, 2));
        for (int32_t i = 0; i < 4; i++)
            collide_mask_set(masks[n], i % 2, i / 2, n >> i & 1);
        all[count++] = (Sample){{COLLIDE_SPRITE, .sprite = {masks[n]}}};
        all[count++] = (Sample){{COLLIDE_OUTLINE, .outline = {NULL, 4}},
                                {{0, 0}, {2, a}, {b + c, 2 - c}, {d, 2}}};
        if (n < 9) all[count++] = (Sample){{COLLIDE_RECT, .rect = {0, 0, n % 3, n / 3}}};
        if (n < 9) all[count++] = (Sample){{COLLIDE_SEGMENT, .segment = {0, 1, n % 3, n / 3}}};
        if (n < 6) all[count++] = (Sample){{COLLIDE_CAPSULE, .capsule = {0, 1, n % 2, n / 2, 1}}};
        if (n < 3) all[count++] = (Sample){{COLLIDE_CIRCLE, .circle = {1, 1, n}}};
        if (n < 1) all[count++] = (Sample){{COLLIDE_POINT}};
    }
    return count;
}

static void tiny_shapes_agree_at_every_offset(void) {
    Sample all[64];
    collide_mask *masks[16];
    int count = all_samples(all, masks);
    for (int pair = 0; pair < count * count; pair++) {
        for (int32_t offset = 0; pair / count <= pair % count && offset < 9 * 9; offset++)
            check_pair(moved(all[pair / count], offset % 9 - 4, offset / 9 - 4), all[pair % count]);
    }
    for (int i = 0; i < COUNT(masks); i++)
        collide_mask_free(masks[i]);
}

static void every_small_outline_is_judged_convex_or_not(void) {
    collide_point corners[6];
    for (int32_t n = 0; n < 9 * 9 * 9 * 9 * 9 * 9; n++) {
        for (int32_t i = 0, rest = n; i < 6; i++, rest /= 9)
            corners[i] = (collide_point){rest % 3, rest % 9 / 3};
        collide_outline outline = {corners, 6};
        EXPECT(collide_shape_convex((collide_shape){COLLIDE_OUTLINE, .outline = outline}) ==
                   oracle_convex(outline),
               "%s", shapes_text(collide_outline_shape(corners, 6), collide_point_shape(0, 0)));
    }
}

static void separating_axes_decide_convex_outlines_and_never_miss_a_hit(void) {
    int false_alarms = 0;
    for (int round = 0; round < 20000; round++) {
        int32_t (*coordinate)(void) = round % 2 ? small_coordinate : random_coordinate;
        Sample a = random_sample(COLLIDE_OUTLINE, coordinate, NULL),
               b = random_sample(COLLIDE_OUTLINE, coordinate, NULL);
        bool hit = oracle_shapes(shape_in(&a), shape_in(&b)),
             said = collide_axes_overlap(a.shape.outline, b.shape.outline, NULL);
        collide_fraction unused;
        bool has_area =
            collide_lines_crossing(collide_outline_edge(a.shape.outline, 0),
                                   collide_outline_edge(a.shape.outline, 1), &unused, &unused);
        bool decides = has_area && is_convex(a.shape) && is_convex(b.shape);
        EXPECT(decides ? said == hit : said || !hit, "%s", pair_text(a, b));
        false_alarms += said && !hit;
    }
    EXPECT(false_alarms > 0, "no concave outline raised one");
}

static void expect_verdict(bool said, collide_shape a, collide_shape b) {
    EXPECT(said == oracle_shapes(a, b), "%s", shapes_text(a, b));
}

static void the_named_calls_are_the_same_tests(void) {
    collide_mask *mask = random_mask(4, 4, 50);
    for (int round = 0; round < 3000; round++) {
        Sample of[KIND_COUNT],
            a = random_sample((collide_kind)(round % KIND_COUNT), small_coordinate, mask);
        for (int kind = 0; kind < KIND_COUNT; kind++)
            of[kind] = random_sample((collide_kind)kind, small_coordinate, mask);
        collide_shape point = of[COLLIDE_POINT].shape, circle = of[COLLIDE_CIRCLE].shape,
                      rect = of[COLLIDE_RECT].shape;
        collide_shape segment = of[COLLIDE_SEGMENT].shape, capsule = of[COLLIDE_CAPSULE].shape,
                      sprite = of[COLLIDE_SPRITE].shape;
        expect_verdict(collide_circle_rect(circle.circle, rect.rect), circle, rect);
        expect_verdict(collide_circle_segment(circle.circle, segment.segment), circle, segment);
        expect_verdict(collide_point_in_rect(point.point, rect.rect), point, rect);
        expect_verdict(collide_point_in_circle(point.point, circle.circle), point, circle);
        expect_verdict(collide_point_on_segment(point.point, segment.segment), point, segment);
        expect_verdict(collide_point_in_capsule(point.point, capsule.capsule), point, capsule);
        expect_verdict(collide_point_in_sprite(point.point, sprite.sprite), point, sprite);
        collide_push push;
        collide_side side = collide_side_hit(shape_in(&a), rect.rect);
        bool pushed = collide_shapes_push(a.shape, rect, &push);
        EXPECT(pushed ? ((double[]){0, -push.ny, -push.nx, push.nx, push.ny}[side] > 0.7)
                      : side == COLLIDE_NO_SIDE,
               "%s", pair_text(a, of[COLLIDE_RECT]));
    }
    collide_mask_free(mask);
}

static void a_tie_goes_up_and_then_left(void) {
    collide_shape square = {COLLIDE_RECT, .rect = {0, 0, 4, 4}},
                  post = {COLLIDE_RECT, .rect = {1, -9, 2, 22}};
    collide_shape disc = {COLLIDE_CIRCLE, .circle = {2, 2, 3}};
    collide_push push = {0};
    EXPECT(collide_shapes_push(square, square, &push) && push.x == 0 && push.y == -4, "squares");
    EXPECT(collide_shapes_push(square, post, &push) && push.x == -3 && push.y == 0, "a post");
    EXPECT(collide_shapes_push(disc, disc, &push) && push.ny == -1 && push.depth == 6, "discs");
}

const Test PAIR_TESTS[] = {
    TEST(every_pair_agrees_with_the_oracle_on_small_shapes),
    TEST(every_pair_agrees_with_the_oracle_at_the_limits),
    TEST(tiny_shapes_agree_at_every_offset),
    TEST(every_small_outline_is_judged_convex_or_not),
    TEST(separating_axes_decide_convex_outlines_and_never_miss_a_hit),
    TEST(the_named_calls_are_the_same_tests),
    TEST(a_tie_goes_up_and_then_left),
    {0},
};
