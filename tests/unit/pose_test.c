#include "test.h"

#include <math.h>

static const char *posed_text(const collide_mask *mask, collide_pose pose) {
    static Text text;
    text_clear(&text);
    text_add(&text, "%s&a.scale=%d&a.turn=%d",
             sprites_text((collide_sprite){mask}, (collide_sprite){mask}), pose.scale, pose.turn);
    if (pose.flip_x || pose.flip_y)
        text_add(&text, "&a.flip=%s%s", pose.flip_x ? "x" : "", pose.flip_y ? "y" : "");
    return text.data;
}

static void flips_quarter_turns_and_whole_scales_lose_nothing(void) {
    for (int round = 0; round < 16 * 4 * 4; round++) {
        int32_t w = random_between(1, 9), h = random_between(1, 9), times = 1 + round / 16 % 4;
        collide_pose pose = {round & 1, round & 2, times * 100, round / 4 % 4 * 90};
        collide_mask *mask = random_mask(w, h, 50), *posed = collide_mask_posed(mask, pose);
        for (int32_t i = 0; i < w * h * times * times; i++) {
            int32_t x = i % (w * times), y = i / (w * times), across = w * times, down = h * times;
            bool solid = collide_mask_get(mask, x / times, y / times);
            if (pose.flip_x) x = across - 1 - x;
            if (pose.flip_y) y = down - 1 - y;
            for (int turn = 0; turn < pose.turn; turn += 90) {
                int32_t old_x = x, old_across = across;
                x = down - 1 - y, y = old_x, across = down, down = old_across;
            }
            EXPECT(collide_mask_get(posed, x, y) == solid && collide_mask_width(posed) == across,
                   "%s", posed_text(mask, pose));
        }
        collide_mask_free(mask);
        collide_mask_free(posed);
    }
}

/* The oracle is trigonometry in doubles: a pixel whose centre is in the turned rect is solid. */
static void a_solid_block_has_no_gaps_at_any_angle(void) {
    collide_mask *block = random_mask(11, 6, 100);
    for (int32_t turn = 0; turn < 360; turn++) {
        collide_pose pose = {.scale = 400, .turn = turn};
        collide_mask *posed = collide_mask_posed(block, pose);
        int32_t w = collide_mask_width(posed), h = collide_mask_height(posed);
        double angle = turn * atan(1) / 45;
        for (int32_t row = -1; row <= h; row++) {
            for (int32_t column = -1; column <= w; column++) {
                double x = column + 0.5 - w / 2.0, y = row + 0.5 - h / 2.0;
                double outside = fmax(fabs(x * cos(angle) + y * sin(angle)) - 22,
                                      fabs(y * cos(angle) - x * sin(angle)) - 12);
                if (fabs(outside) < 1e-5) continue;
                EXPECT(collide_mask_get(posed, column, row) == (outside < 0), "%s at %d, %d",
                       posed_text(block, pose), column, row);
            }
        }
        collide_point tip = collide_point_turned((collide_point){16384, 0}, turn - 720);
        EXPECT(hypot(tip.x - 16384 * cos(angle), tip.y - 16384 * sin(angle)) < 0.71,
               "the point 16384,0 turned by %d", turn - 720);
        collide_mask_free(posed);
    }
    EXPECT(!collide_mask_posed(block, (collide_pose){.scale = 40000}), "past the largest mask");
    collide_mask_free(block);
}

const Test POSE_TESTS[] = {
    TEST(flips_quarter_turns_and_whole_scales_lose_nothing),
    TEST(a_solid_block_has_no_gaps_at_any_angle),
    {0},
};
