#include "test.h"

#include <stdlib.h>
#include <string.h>

enum { MOST = 300, ALL_PAIRS = MOST * MOST / 2 };

static collide_box boxes[MOST];
static collide_pair pairs[ALL_PAIRS], again[ALL_PAIRS];

static int32_t clamped(int32_t value) {
    return value > COLLIDE_LIMIT ? COLLIDE_LIMIT : value;
}

/* Bunched or spread; of one size or of very many; some flat, some tall, some at the limits. */
static int32_t fill_boxes(int round, int32_t longest) {
    static const int32_t SPREADS[] = {0, 12, 200, 3000, COLLIDE_LIMIT};
    int32_t count = round % 7 ? random_between(0, MOST) : random_between(0, 4);
    int32_t x_spread = SPREADS[random_between(0, 4)], y_spread = SPREADS[random_between(0, 4)];
    for (int32_t i = 0; i < count; i++) {
        int32_t x = random_between(-x_spread, x_spread), y = random_between(-y_spread, y_spread);
        if (round % 5 == 0 && i % 9 == 0) x = random_coordinate(), y = random_coordinate();
        int32_t w = random_between(0, round % 2 ? 16 : 1 << random_between(0, longest));
        int32_t h = random_between(0, round % 3 ? 16 : 1 << random_between(0, longest));
        boxes[i] = (collide_box){x, y, clamped(x + w), clamped(y + h)};
    }
    return count;
}

/* No scene holds a list of boxes, so this is the whole input. */
static const char *boxes_text(int32_t count) {
    static Text text;
    text_clear(&text);
    text_add(&text, "%d boxes:", count);
    for (const collide_box *box = boxes; box < boxes + count; box++)
        text_add(&text, " {%d,%d,%d,%d},", box->left, box->top, box->right, box->bottom);
    return text.data;
}

#define SURVEY "method %d, watching box 0 of %s", survey.method, boxes_text(count)

/* Each true pair is there once, and nothing else. */
static bool are_all_the_pairs(int32_t count, int64_t found) {
    static bool listed[MOST][MOST];
    memset(listed, 0, sizeof listed);
    for (int64_t i = 0; i < found; i++) {
        if (pairs[i].a >= pairs[i].b || listed[pairs[i].a][pairs[i].b]) return false;
        listed[pairs[i].a][pairs[i].b] = true;
    }
    for (int32_t a = 0; a < count; a++) {
        for (int32_t b = a + 1; b < count; b++) {
            if (listed[a][b] != collide_boxes(boxes[a], boxes[b])) return false;
        }
    }
    return found >= 0;
}

static void the_broad_phase_finds_each_pair_once(void) {
    collide_broad *reused = collide_broad_new(MOST);
    for (int round = 0; round < 900; round++) {
        int32_t count = fill_boxes(round, 15);
        if (count > 2 && round % 4 == 0) boxes[1].right = boxes[1].left - 1;
        if (count > 2 && round % 11 == 0)
            boxes[2] = (collide_box){-COLLIDE_LIMIT, -COLLIDE_LIMIT, COLLIDE_LIMIT, COLLIDE_LIMIT};
        int64_t found = collide_broad_pairs(reused, boxes, count, pairs, ALL_PAIRS);
        EXPECT(are_all_the_pairs(count, found), "%s", boxes_text(count));

        /* With exactly the room that it asked for, and too little for the answer. */
        collide_broad *tight = collide_broad_new(count);
        collide_pair *half = zeroed((size_t)found / 2 * sizeof *half);
        EXPECT(collide_broad_pairs(tight, boxes, count, half, found / 2) == found, "%s",
               boxes_text(count));
        EXPECT(memcmp(half, pairs, (size_t)found / 2 * sizeof *half) == 0,
               "the order changes with %s", boxes_text(count));
        free(half);
        collide_broad_free(tight);
    }
    collide_broad_free(reused);
}

static void the_broad_phase_reports_what_it_cannot_do(void) {
    collide_broad *broad = collide_broad_new(2);
    collide_box three[3] = {{0, 0, 5, 5}, {5, 5, 9, 9}};
    EXPECT(collide_broad_pairs(broad, three, 2, NULL, 0) == 1, "only counting");
    EXPECT(collide_broad_pairs(broad, three, 3, again, 9) == -1, "too many boxes");
    three[1].bottom = INT32_MAX;
    EXPECT(collide_broad_pairs(broad, three, 2, again, 9) == -1, "out of range");
    EXPECT(!collide_survey_run(&(collide_survey){COLLIDE_GRID}, three, 2, NULL), "out of range");
    EXPECT(!collide_broad_new(COLLIDE_BROAD_LIMIT + 1) && !collide_broad_new(-1), "past the limit");
    collide_broad_free(broad);
}

static void a_million_boxes_in_a_lattice_meet_their_neighbours(void) {
    collide_box *many = zeroed(COLLIDE_BROAD_LIMIT * sizeof *many);
    for (int32_t i = 0; i < COLLIDE_BROAD_LIMIT; i++) {
        int32_t x = i % 1000 * 32 - 16000, y = i / 1000 * 32 - 16000;
        many[i] = (collide_box){x, y, x + 32, y + 32};
    }
    collide_broad *broad = collide_broad_new(COLLIDE_BROAD_LIMIT);
    int64_t found = collide_broad_pairs(broad, many, COLLIDE_BROAD_LIMIT, NULL, 0);
    EXPECT(found == 2 * 999 * 1000 + 2 * 999 * 999, "%d pairs", (int)found);
    collide_broad_free(broad);
    free(many);
}

static void the_teaching_methods_find_the_same_pairs_and_count_truly(void) {
    for (int round = 0; round < 240; round++) {
        int32_t count = fill_boxes(round / 3, 8);
        bool tested_with[MOST] = {0};
        collide_survey survey = {
            (collide_method)(round % 3), 0, tested_with, pairs, ALL_PAIRS, INT64_MAX};
        collide_survey calculated = {survey.method, -1, .most_tests = -1};
        EXPECT(collide_survey_run(&survey, boxes, count, round % 2 ? fresh_trace() : NULL), SURVEY);
        EXPECT(!survey.skipped && are_all_the_pairs(count, survey.found), SURVEY);
        collide_survey_run(&calculated, boxes, count, NULL);
        EXPECT(calculated.tests == survey.tests && calculated.found == 0, SURVEY);
        for (int32_t i = 1; i < count; i++) {
            bool on_x = boxes[0].left <= boxes[i].right && boxes[i].left <= boxes[0].right;
            EXPECT(tested_with[i] || !collide_boxes(boxes[0], boxes[i]), SURVEY);
            if (survey.method == COLLIDE_SWEEP) EXPECT(tested_with[i] == on_x, SURVEY);
        }
    }
}

static void a_survey_has_no_limit_unless_it_is_given_one(void) {
    const collide_box three[] = {{0, 0, 5, 5}, {5, 5, 9, 9}, {1, 7, 2, 8}};
    for (int method = COLLIDE_EVERY_PAIR; method <= COLLIDE_SWEEP; method++) {
        collide_survey plain = {(collide_method)method, .pairs = pairs, .capacity = ALL_PAIRS};
        collide_survey limited = {(collide_method)method, .most_tests = 1};
        EXPECT(collide_survey_run(&plain, three, 3, NULL) && !plain.skipped && plain.found == 1 &&
                   pairs[0].b == 1,
               "method %d", method);
        EXPECT(collide_survey_run(&limited, three, 3, NULL) && limited.skipped && !limited.found,
               "method %d", method);
    }
}

const Test BROAD_TESTS[] = {
    TEST(the_broad_phase_finds_each_pair_once),
    TEST(the_broad_phase_reports_what_it_cannot_do),
    TEST(a_million_boxes_in_a_lattice_meet_their_neighbours),
    TEST(the_teaching_methods_find_the_same_pairs_and_count_truly),
    TEST(a_survey_has_no_limit_unless_it_is_given_one),
    {0},
};
