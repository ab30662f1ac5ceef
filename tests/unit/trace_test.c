#include "oracles.h"

static void a_full_buffer_is_reported_and_changes_no_verdict(void) {
    collide_step steps[2];
    collide_trace trace = {steps, COUNT(steps)};
    collide_rect rect = {0, 0, 5, 5};
    EXPECT(collide_rects_traced(rect, rect, &trace), "a rect hits itself");
    EXPECT(trace.count == 2 && trace.dropped == 2, "%d kept, %d dropped", trace.count,
           (int)trace.dropped);
}

static void a_long_loop_keeps_its_first_its_focus_and_its_last(void) {
    collide_mask *left = collide_mask_new(2, 100), *right = collide_mask_new(2, 100);
    collide_mask_set(left, 0, 0, true);
    collide_mask_set(right, 1, 0, true);
    collide_trace *trace = fresh_trace();
    trace->detail = 2;
    trace->focus = 41;
    collide_sprites_traced((collide_sprite){left}, (collide_sprite){right}, trace);
    Text rows = {0};
    for (int32_t i = 0; i < trace->count; i++) {
        if (trace->steps[i].kind == COLLIDE_PASS) text_add(&rows, "%d ", (int)trace->steps[i].left);
    }
    EXPECT(same(text_string(&rows), "0 1 39 99 "), "rows %s", text_string(&rows));
    EXPECT(trace->stops == 101 && trace->work == 100, "%d stops", trace->stops);
    EXPECT(trace->count + trace->folded == 1 + 100 * 6, "%d folded", (int)trace->folded);
    text_free(&rows);
    collide_mask_free(left);
    collide_mask_free(right);
}

#define POINTS                                                             \
    "%s&method=%s&step=%d, with a detail of %d", sprites_text(one, other), \
        scan ? "scan" : "points", few->focus, few->detail

static bool walked(bool scan, collide_sprite a, collide_sprite b, collide_trace *trace) {
    collide_point points[400];
    collide_mask_points(a.mask, points);
    return scan ? collide_sprites_by_scan(a, b, trace)
                : collide_sprites_by_points(a, points, b, trace);
}

/* Two methods pass over what would be folded. The trace must be as if they had not. */
static void skipped_points_are_counted_as_folded(void) {
    static collide_step all_steps[4000];
    for (int round = 0; round < 600; round++) {
        bool scan = round >= 300;
        collide_mask *a = random_mask(20, 20, 60), *b = random_mask(20, 20, round % 4);
        collide_sprite one = {a}, other = {b, random_between(-9, 9), random_between(-9, 9)};
        collide_trace all = {all_steps, COUNT(all_steps)}, none = {0}, *few = fresh_trace();
        few->detail = random_between(1, 4);
        few->focus = random_between(0, 250);
        bool hit = walked(scan, one, other, &all);
        EXPECT(walked(scan, one, other, few) == hit && walked(scan, one, other, &none) == hit,
               POINTS);
        EXPECT(few->count + few->folded == all.count && none.dropped == all.count, POINTS);
        EXPECT(few->stops == all.stops && few->work == all.work && none.work == all.work, POINTS);
        int32_t kept = 0;
        for (const collide_step *step = all_steps; step < all_steps + all.count; step++) {
            if (step->stop > few->detail + 1 && step->stop != few->focus && step->stop != all.stops)
                continue;
            const collide_step *twin = &few->steps[kept++];
            EXPECT(same(twin->id, step->id) && twin->left == step->left &&
                       twin->stop == step->stop && twin->pass == step->pass,
                   POINTS);
        }
        EXPECT(kept == few->count, POINTS);
        collide_mask_free(a);
        collide_mask_free(b);
    }
}

const Test TRACE_TESTS[] = {
    TEST(a_full_buffer_is_reported_and_changes_no_verdict),
    TEST(a_long_loop_keeps_its_first_its_focus_and_its_last),
    TEST(skipped_points_are_counted_as_folded),
    {0},
};
