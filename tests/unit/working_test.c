/* The working of a loop in a loop, on a mode that is shaped like separating axes. */
#include "core/trace.h"
#include "explain/working.h"
#include "test.h"

enum { AXES = OWN_OPTIONS, CORNERS };

BODY bool no_axis_has_a_gap(int32_t axes, int32_t corners, collide_trace *trace) {
    for (int32_t axis = 0; axis < axes; axis++) {
        PASS("toy.axis", axis);
        int32_t farthest = 0;
        for (int32_t corner = 0; corner < corners; corner++) {
            PASS("toy.corner", corner);
            int32_t along = VALUE("toy.along", 10 * axis + corner);
            if (CHECK("toy.farther", along, >, farthest)) farthest = along;
        }
        END_PASSES("toy.corner");
        if (CHECK("toy.gap", farthest, <, 0)) return false;
    }
    END_PASSES("toy.axis");
    return ASK("toy.unworded", true);
}

static void run(Frame *frame) {
    frame->hit = no_axis_has_a_gap(frame->scene->options[AXES], frame->scene->options[CORNERS],
                                   &frame->trace);
}

static const Wording WORDING[] = {
    {"toy.axis", "axes", .place = "axis {number}/{all}"},
    {"toy.corner", "corners", .place = "corner {number}/{all}"},
    {"toy.along", "along {along}"},
    {"toy.farther", "farther?"},
    {"toy.gap", "gap on {axis}?"},
    {0},
};

static const Option OPTIONS[] = {
    [AXES] = {"axes", .max = 999}, [CORNERS] = {"corners", .max = 999}, {0}};
static const Mode TOY = {{"toy", .options = OPTIONS}, .wordings = WORDINGS(WORDING), .run = run};

/* A row is a > for each loop that it is in, and its words. The current one has a star. */
static void expect_rows(int32_t axes, int32_t corners, int32_t stop, const char *expected) {
    Scene scene = scene_default(&test_shelf, &TOY.schema);
    Frame frame;
    Text rows = {0};
    scene.options[AXES] = axes;
    scene.options[CORNERS] = corners;
    scene.options[OPTION_STEP] = stop;
    frame_build(&frame, &scene, (Viewer){0});
    Working working = working_of(&frame);
    for (const Row *row = working.rows; row < working.rows + working.count; row++) {
        text_add(&rows, "%.*s%s%s|", row->depth, ">>>>", row->pass ? row->pass : row->say,
                 row->state == ROW_CURRENT ? "*" : "");
    }
    EXPECT(same(rows.data, expected) && frame.trace.dropped == 0, "%s", rows.data);
    text_free(&rows);
    frame_free(&frame);
}

static void every_step_of_a_pass_is_shown_at_its_depth(void) {
    expect_rows(3, 3, 1, "axis 1/3|>corner 1/3|>>along 0|>>farther?*|>gap on 0?||");
    expect_rows(3, 3, 6, "axis 2/3|>corner 2/3|>>along 11|>>farther?*|>gap on 1?||");
    expect_rows(3, 3, 8, "axis 2/3|>corner 3/3|>>along 12|>>farther?|>gap on 1?*||");
    expect_rows(3, 0, 2, "axis 2/3|>gap on 1?*||");
    expect_rows(2, 1, 0, "axis 2/2|>corner 1/1|>>along 10|>>farther?|>gap on 1?|*|");
}

static void long_loops_fold_at_each_depth_and_lose_nothing(void) {
    expect_rows(200, 100, 150 * 101 + 71,
                "axis 151/200|>corner 71/100|>>along 1570|>>farther?*|>gap on 150?||");
}

const Test WORKING_TESTS[] = {
    TEST(every_step_of_a_pass_is_shown_at_its_depth),
    TEST(long_loops_fold_at_each_depth_and_lose_nothing),
    {0},
};
