#include "test.h"

#define SCENE "rect?a=%d,%d,%d,%d&b=%d,%d,%d,%d", a.x, a.y, a.w, a.h, b.x, b.y, b.w, b.h

/* The oracle: a rect on an 8 x 8 board, as a set of pixels. */
static uint64_t pixels_of(collide_rect rect) {
    uint64_t pixels = 0;
    for (int i = 0; i < rect.w * rect.h; i++)
        pixels |= UINT64_C(1) << ((rect.y + 2 + i / rect.w) * 8 + rect.x + 2 + i % rect.w);
    return pixels;
}

static collide_rect small_rect(int index) {
    return (collide_rect){index % 5 - 2, index / 5 % 5 - 2, index / 25 % 4, index / 100};
}

static void rects_match_sets_of_pixels(void) {
    for (int i = 0; i < 400 * 400; i++) {
        collide_rect a = small_rect(i % 400), b = small_rect(i / 400), shared = {0};
        uint64_t both = pixels_of(a) & pixels_of(b);
        EXPECT(collide_rects(a, b) == (both != 0), SCENE);
        EXPECT(collide_boxes(collide_rect_box(a), collide_rect_box(b)) == (both != 0), SCENE);
        EXPECT(collide_rects_traced(a, b, fresh_trace()) == (both != 0), SCENE);
        EXPECT(collide_rects_contact(a, b, &shared) == (both != 0) && pixels_of(shared) == both,
               SCENE);
    }
}

static collide_rect large_rect(void) {
    int32_t x = random_coordinate(), y = random_coordinate();
    return collide_box_rect((collide_box){x, y, random_between(x - 1, COLLIDE_LIMIT),
                                          random_between(y - 1, COLLIDE_LIMIT)});
}

/* Two spans share a pixel only if they share one's first. */
static bool spans_share(int32_t a, int32_t a_size, int32_t b, int32_t b_size) {
    int32_t later = a > b ? a : b;
    return later < a + a_size && later < b + b_size;
}

static void rects_hold_at_the_limits_and_under_symmetry(void) {
    for (int i = 0; i < 50000; i++) {
        collide_rect a = large_rect(), b = large_rect();
        bool hit = spans_share(a.x, a.w, b.x, b.w) && spans_share(a.y, a.h, b.y, b.h);
        EXPECT(collide_rect_valid(a) && collide_rects(a, b) == hit && collide_rects(b, a) == hit,
               SCENE);
        collide_rect moved_a = {0, 0, a.w, a.h}, moved_b = {b.x - a.x, b.y - a.y, b.w, b.h};
        if (collide_rect_valid(moved_a) && collide_rect_valid(moved_b))
            EXPECT(collide_rects(moved_a, moved_b) == hit, SCENE);
    }
}

static void rects_stop_at_the_first_failure(void) {
    static const collide_point PLACES[] = {{10, 0}, {-10, 0}, {0, 10}, {0, -10}, {9, 9}};
    for (int i = 0; i < COUNT(PLACES); i++) {
        collide_rect a = {0, 0, 10, 10}, b = {PLACES[i].x, PLACES[i].y, 10, 10};
        collide_trace *trace = fresh_trace();
        collide_rects_traced(a, b, trace);
        EXPECT(trace->count == (i < 4 ? i + 1 : 4) &&
                   trace->steps[trace->count - 1].holds == (i == 4),
               SCENE);
    }
}

static void shapes_out_of_range_are_not_valid(void) {
    EXPECT(collide_rect_valid((collide_rect){16384, 16384, 1, 1}), "the last pixel");
    EXPECT(!collide_rect_valid((collide_rect){16384, 0, 2, 1}), "one past it");
    EXPECT(!collide_rect_valid((collide_rect){1, 1, INT32_MAX, 1}), "a width that would overflow");
    EXPECT(!collide_rect_valid((collide_rect){0, 0, 1, -1}), "a negative height");
    EXPECT(!collide_circle_valid((collide_circle){0, 0, 16385}), "a radius");
    EXPECT(!collide_circle_valid((collide_circle){0, 0, -1}), "a negative radius");
    EXPECT(!collide_segment_valid((collide_segment){0, 0, 0, -16385}), "an end");
}

const Test RECT_TESTS[] = {
    TEST(rects_match_sets_of_pixels),
    TEST(rects_hold_at_the_limits_and_under_symmetry),
    TEST(rects_stop_at_the_first_failure),
    TEST(shapes_out_of_range_are_not_valid),
    {0},
};
