#include "oracles.h"
#include "scene/sprite/mask_text.h"

#include <string.h>

static bool same_contact(collide_pixel_contact a, collide_pixel_contact b) {
    return a.count == b.count && a.first.x == b.first.x && a.first.y == b.first.y;
}

static void check_sprites(collide_sprite a, collide_sprite b) {
    static uint8_t scratch[2 * 200 * 80];
    static collide_point points[200 * 80];
    collide_pixel_contact expected = oracle_sprites(a, b), contact = {0}, swapped = {0};
    bool hit = expected.count > 0;
    collide_mask_points(a.mask, points);
    EXPECT(collide_sprites(a, b) == hit && collide_sprites(b, a) == hit, "%s", sprites_text(a, b));
    EXPECT(collide_sprites_contact(a, b, &contact) == hit && same_contact(contact, expected), "%s",
           sprites_text(a, b));
    EXPECT(collide_sprites_contact(b, a, &swapped) == hit && same_contact(swapped, expected), "%s",
           sprites_text(a, b));
    EXPECT(collide_sprites_count(a, b) == expected.count, "%s", sprites_text(a, b));
    EXPECT(collide_sprites_traced(a, b, fresh_trace()) == hit, "%s", sprites_text(a, b));
    EXPECT(collide_sprites_by_overlay(a, b, scratch, hit ? NULL : fresh_trace()) == hit, "%s",
           sprites_text(a, b));
    EXPECT(collide_sprites_by_scan(a, b, hit ? fresh_trace() : NULL) == hit, "%s",
           sprites_text(a, b));
    EXPECT(collide_sprites_by_points(a, points, b, hit ? fresh_trace() : NULL) == hit, "%s",
           sprites_text(a, b));
    if (hit)
        EXPECT(collide_circles(collide_sprite_circle(a), collide_sprite_circle(b)), "%s",
               sprites_text(a, b));
}

static void every_tiny_mask_matches_the_oracle(void) {
    collide_mask *a = collide_mask_new(3, 2), *b = collide_mask_new(2, 3);
    for (int bits = 0; bits < 64 * 64; bits++) {
        for (int i = 0; i < 6; i++) {
            collide_mask_set(a, i % 3, i / 3, bits >> i & 1);
            collide_mask_set(b, i % 2, i / 2, bits >> (6 + i) & 1);
        }
        for (int place = 0; place < 36; place++)
            check_sprites((collide_sprite){a, 0, 0},
                          (collide_sprite){b, place % 6 - 2, place / 6 - 3});
    }
    collide_mask_free(a);
    collide_mask_free(b);
}

static void widths_around_a_word_hold_at_every_offset(void) {
    static const int32_t WIDTHS[] = {1, 31, 32, 33, 63, 64, 65, 127, 128, 129};
    for (int pair = 0; pair < COUNT(WIDTHS) * COUNT(WIDTHS); pair++) {
        int32_t a_w = WIDTHS[pair % COUNT(WIDTHS)], b_w = WIDTHS[pair / COUNT(WIDTHS)];
        collide_mask *a = random_mask(a_w, 3, pair % 3 ? 12 : 90), *b = random_mask(b_w, 2, 15);
        int32_t origin = pair % 2 ? -16200 : 16100;
        for (int32_t dx = -b_w - 1; dx <= a_w + 1; dx++) {
            for (int32_t dy = -1; dy <= 2; dy++)
                check_sprites((collide_sprite){a, origin, -origin},
                              (collide_sprite){b, origin + dx, -origin + dy});
        }
        collide_mask_free(a);
        collide_mask_free(b);
    }
}

static void colour_never_decides(void) {
    const uint8_t rgba[] = {0, 0,   0, 255, 255, 255, 255, 255, 9,   9,
                            9, 128, 9, 9,   9,   127, 250, 4,   255, 255};
    collide_mask *by_alpha =
        collide_mask_from_rgba(rgba, 5, 1, (collide_mask_rule){.min_alpha = 128});
    collide_mask *loose =
        collide_mask_from_rgba(rgba, 5, 1, (collide_mask_rule){0, true, {255, 0, 255}, 5});
    collide_mask *strict =
        collide_mask_from_rgba(rgba, 5, 1, (collide_mask_rule){0, true, {255, 0, 255}, 4});
    for (int x = 0; x < 5; x++) {
        EXPECT(collide_mask_get(by_alpha, x, 0) == (x != 3), "pixel %d", x);
        EXPECT(collide_mask_get(loose, x, 0) == (x != 4) && collide_mask_get(strict, x, 0),
               "pixel %d", x);
    }
    EXPECT(collide_sprites_count((collide_sprite){by_alpha}, (collide_sprite){loose}) == 3,
           "black, white and grey");
    collide_mask_free(by_alpha);
    collide_mask_free(loose);
    collide_mask_free(strict);
}

static void only_enclosed_areas_are_filled(void) {
    const char *picture = ".#..###"
                          "#.#.#.."
                          ".#..###"; /* a hole closed at its corners, and a bay */
    uint8_t rgba[21 * 4] = {0};
    for (int i = 0; i < 21; i++)
        rgba[i * 4 + 3] = picture[i] == '#' ? 255 : 0;
    collide_mask *mask =
        collide_mask_from_rgba(rgba, 7, 3, (collide_mask_rule){128, .solid_enclosed = true});
    for (int i = 0; i < 21; i++)
        EXPECT(collide_mask_get(mask, i % 7, i / 7) == (picture[i] == '#' || i == 8), "pixel %d",
               i);
    collide_mask_free(mask);
}

/* Rows joined by dots. m is magenta, n is nearly magenta, g is green and b is blue. */
static collide_mask_rule guess_for(const char *rows, uint8_t last_alpha) {
    static const uint8_t COLOURS[][4] = {
        {255, 0, 255, 255}, {240, 12, 250, 255}, {0, 160, 0, 255}, {0, 0, 200, 255}};
    static const char LETTERS[] = "mngb";
    uint8_t rgba[64][4];
    int32_t w = (int32_t)strcspn(rows, "."), count = 0;
    for (; *rows; rows++) {
        if (*rows != '.') memcpy(rgba[count++], COLOURS[strchr(LETTERS, *rows) - LETTERS], 4);
    }
    rgba[count - 1][3] = last_alpha;
    return collide_mask_guess_rule(rgba[0], w, count / w);
}

static void the_first_guess_follows_alpha_then_the_border_then_corners(void) {
    static const struct {
        const char *rows, *why;
        bool on_magenta;
    } CASES[] = {
        {"mmm.mmm.mmm", "one colour all over is a solid tile"},
        {"m", "so is one pixel"},
        {"gmm.mgm.mmm", "the figure touches the first corner", true},
        {"mmm.mgm.mmg", "the figure touches the last corner", true},
        {"gmmmg.mgmgm.mmgmm.mgmgm.gmmmg", "three quarters of the border outvote the corners", true},
        {"gmnmg.ngmgm.mmgmm.mgmgm.gmmmg", "the border is noisy", true},
        {"gbmmb.mgmgm.mmgmm.mgmgm.gmmmg", "one pixel short of three quarters"},
        {"mgm.ggg.mgn", "with a mixed border, nearly equal corners decide", true},
        {"mgb.ggg.mgm", "the top right corner differs"},
        {"mgm.ggg.bgm", "the bottom left corner differs"},
        {"mgm.ggg.mgb", "the bottom right corner differs"},
        {"gmmm", "one row", true},
        {"g.m.m.m", "one column", true},
    };
    for (int i = 0; i < COUNT(CASES); i++) {
        collide_mask_rule rule = guess_for(CASES[i].rows, 255);
        EXPECT(CASES[i].on_magenta ? rule.use_key && memcmp(rule.key, "\xFF\0\xFF", 3) == 0
                                   : !rule.use_key && !rule.min_alpha,
               "%s: %s", CASES[i].why, CASES[i].rows);
    }
    EXPECT(guess_for("mmm.mgm.mmm", 128).use_key, "alpha 128 is opaque enough");
    collide_mask_rule rule = guess_for("mmm.mgm.mmm", 127);
    EXPECT(!rule.use_key && rule.min_alpha == 128, "alpha comes first");
}

static void mask_sizes_are_limited(void) {
    EXPECT(!collide_mask_new(4097, 1) && !collide_mask_new(1, 4097) && !collide_mask_new(-1, 1),
           "too large");
    collide_mask *largest = collide_mask_new(4096, 4096), *none = collide_mask_new(0, 0);
    collide_mask_set(largest, 4095, 4095, true);
    collide_mask_set(largest, 4096, 0, true);
    collide_sprite sprite = {largest, 12289, 12289};
    collide_pixel_contact contact = {0};
    collide_sprites_contact(sprite, sprite, &contact);
    EXPECT(same_contact(contact, (collide_pixel_contact){{16384, 16384}, 1}),
           "the very last pixel");
    EXPECT(!collide_sprites(sprite, (collide_sprite){none, 16384, 16384}), "a mask of no size");
    collide_mask_free(largest);
    collide_mask_free(none);
}

static void masks_survive_being_text(void) {
    for (int round = 0; round < 400; round++) {
        int32_t w = random_between(1, 130), h = random_between(1, 70);
        collide_mask *mask =
            random_mask(w, h, round % 5 ? random_between(0, 100) : round % 2 * 100);
        Text text = {0}, written = {0};
        Problem problem = {0};
        mask_write(mask, &text);
        collide_mask *read = mask_read(text.data, &written, &problem);
        EXPECT(same(text_string(&written), text.data), "%s came back as %s", text.data,
               written.data);
        text_free(&written);
        EXPECT(read && collide_mask_width(read) == w && collide_mask_height(read) == h &&
                   collide_mask_solid(read) == collide_mask_solid(mask) &&
                   oracle_sprites((collide_sprite){mask}, (collide_sprite){read}).count ==
                       collide_mask_solid(mask),
               "%s: %s", text.data, text_string(&problem.message));
        collide_mask_free(read);
        if (text.data[0] == '~') {
            text.data[random_between(1, (int32_t)text.length - 1)] = '\0';
            read = mask_read(text.data, &written, &problem);
            EXPECT(!read, "cut short to %s", text.data);
            text_free(&written);
            collide_mask_free(read);
        }
        collide_mask_free(mask);
        problem_free(&problem);
        text_free(&text);
    }
}

const Test MASK_TESTS[] = {
    TEST(every_tiny_mask_matches_the_oracle),
    TEST(widths_around_a_word_hold_at_every_offset),
    TEST(colour_never_decides),
    TEST(only_enclosed_areas_are_filled),
    TEST(the_first_guess_follows_alpha_then_the_border_then_corners),
    TEST(mask_sizes_are_limited),
    TEST(masks_survive_being_text),
    {0},
};
