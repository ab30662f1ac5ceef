#include "test.h"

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

const Test TRACE_TESTS[] = {
    TEST(a_full_buffer_is_reported_and_changes_no_verdict),
    TEST(a_long_loop_keeps_its_first_its_focus_and_its_last),
    {0},
};
