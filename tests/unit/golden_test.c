/* Results that every platform must give, bit for bit. */
#include "practice/question.h"
#include "scene/sprite/mask_text.h"
#include "test.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static uint64_t hash_of(const char *text) {
    uint64_t hash = UINT64_C(14695981039346656037);
    for (; *text; text++)
        hash = (hash ^ (uint8_t)*text) * UINT64_C(1099511628211);
    return hash;
}

static void add_result(Text *results, const char *pattern, int32_t reach) {
    Frame frame;
    frame_build(&frame, random_scene(pattern, reach), (Viewer){0});
    Text contact = {0}, members = {0};
    contact_json(&frame.contact, NULL, &contact);
    if (mode_of(frame.scene)->report) mode_of(frame.scene)->report(&frame, &members);
    char *moved = strstr(text_string(&members), ",\"moved\""); /* it has a test of its own */
    if (moved) *moved = '\0';
    text_add(results, "%d%s{%s}", frame.hit, frame.contact.kind ? contact.data : "{}",
             text_string(&members));
    text_free(&contact);
    text_free(&members);
    frame_free(&frame);
}

static void results_match_the_golden_hash(void) {
    Text results = {0};
    for (int round = 0; round < 300; round++) {
        int32_t reach = round % 2 ? 8000 : 6;
        add_result(&results, "rect?a=#,#,@,@&b=#,#,@,@", reach);
        add_result(&results, "circle?a=#,#,@&b=#,#,@", reach);
        add_result(&results, "line?a=#,#,#,#&b=#,#,#,#", 2 * reach);
        add_result(&results, "line?a=outline,#,#,#,#,#,#&b=outline,#,#,#,#,#,#,#,#&inside=1",
                   reach);
        add_result(&results, "pixel?a=#,#,ship&a.turn=@7&a.scale=1@&b=#,#,moon&b.flip=x&b.turn=-@1",
                   30);
        add_result(&results, "bullet?a=#,#,#,#&b=circle,#,#,@&b.speed=#,#&frames=3", reach / 4 + 2);
        add_result(&results, "bullet?a=#,#,#,#&b=pixel,#,#,ring&frames=4", 20);
        add_result(&results, "walk?a=1@,@,figure&dx=#&dy=#", 99);
        add_result(&results, "crowd?n=2@&shapes=sprites&seed=@&tick=@", 30);
        shelf_sweep(&test_shelf);
    }
    EXPECT(hash_of(results.data) == UINT64_C(0x21e0bf25a1691626), "it is 0x%" PRIx64,
           hash_of(results.data));
    text_free(&results);
}

/* Decimals decide where things end up in these modes, so they must round alike everywhere. */
static void pushes_and_games_match_the_golden_hash(void) {
    static const char *const PATTERNS[] = {
        "mixed?a=circle,#,#,@&b=rect,#,#,@,@&b.turn=@",
        "mixed?a=capsule,#,#,#,#,@&b=outline,#,#,#,#,#,#",
        "mixed?a=rect,#,#,@,@&b=circle,#,#,@",
        "polygon?a=#,#,#,#,#,#&a.turn=@&b=rect,#,#,@,@&b.turn=-@",
        "bounce?a=circle,#,#,*7&a.speed=#.37,#.5&b=line,#,#,#,#&c=circle,#,#,@&d=rect,#,#,@,@&"
        "d.turn=@&frames=9",
        "bounce?a=rect,#,#,5,*3&a.speed=#.001,#&b=outline,#,#,#,#,#,#&c=capsule,#,#,#,#,@&frames=9",
        "bounce?a=circle,#,#,9&a.speed=#,#.2&b=circle,#,#,@&c=line,#,#,#,#&method=push&frames=9",
        "tiles?a=#,#,3,*4&a.speed=#.3,#.7&map=0****.**2**.*2***.11111&tile=7&lift=#,#,9,2&"
        "lift.speed=#.5,0&drop=*&frames=20",
    };
    Text results = {0};
    for (int round = 0; round < 150; round++) {
        for (int i = 0; i < COUNT(PATTERNS); i++)
            add_result(&results, PATTERNS[i], round % 3 ? 24 : 300);
        if (round % 15 == 0) add_result(&results, "bounce?a.speed=#.@,-4.@&frames=600", 6);
        shelf_sweep(&test_shelf);
    }
    EXPECT(hash_of(results.data) == UINT64_C(0xd1766dd4b96a63c2), "it is 0x%" PRIx64,
           hash_of(results.data));
    text_free(&results);
}

static void slides_pool_and_rays_match_the_golden_hash(void) {
    static const char *const PATTERNS[] = {
        "bounce?a=circle,#,#,*7&a.speed=#.37,#.5&b=line,#,#,#,#&c=circle,#,#,@&bounciness=0.*5&"
        "gravity=0.*3&frames=30",
        "tiles?a=#,#,3,*4&a.speed=#.3,#.7&map=0****.**3**.*31*4.11111&tile=7&frames=20",
        "pool?a=circle,#,#,*9&a.speed=#.5,#&a.mass=*3&b=circle,#,#,*7&b.speed=#,#.25&c=line,#,#,#,#"
        "&"
        "frames=9",
        "ray?a=#,#,#,#&b=circle,#,#,@&c=capsule,#,#,#,#,@&map=0****.**3**.*2**4.1*1*1&tile=7",
    };
    Text results = {0};
    for (int round = 0; round < 100; round++) {
        for (int i = 0; i < COUNT(PATTERNS); i++)
            add_result(&results, PATTERNS[i], round % 3 ? 24 : 300);
        shelf_sweep(&test_shelf);
    }
    EXPECT(hash_of(results.data) == UINT64_C(0x4b7f43f5451147d4), "it is 0x%" PRIx64,
           hash_of(results.data));
    text_free(&results);
}

static void expect_masks(const char *names, uint64_t hash) {
    char *copy = duplicate(names);
    Text packed = {0};
    for (char *rest = copy; rest;)
        mask_write(cutout_builtin(&test_shelf, next_piece(&rest, ' '), (collide_pose){0})->mask,
                   &packed);
    uint64_t found = hash_of(text_string(&packed));
    EXPECT(found == hash, "it is 0x%" PRIx64, found);
    text_free(&packed);
    free(copy);
}

/* Links in the wild depend on these. A new drawing gets a line of its own; no hash ever changes. */
static void built_in_masks_and_their_packing_never_change(void) {
    expect_masks("ship asteroid figure sword ring moon oval tall ball coin crate wall robot plant "
                 "table nook ramp stride brick beam post",
                 UINT64_C(0x4a920f772f241733));
    expect_masks("bomb", UINT64_C(0x7c265fdd1560e347));
}

/* So do assignments' links, and result codes. */
static void an_assignments_questions_never_change(void) {
    Text all = {0}, scene = {0};
    for (int32_t i = 0; i < 31 * MOST_QUESTIONS; i++) {
        int32_t topics = 1 + i / MOST_QUESTIONS;
        Assignment assignment = {topics, MOST_QUESTIONS, LARGEST_SEED / topics / topics / topics};
        Question question = question_of(assignment, i % MOST_QUESTIONS);
        pair_write(&question.pair, &scene);
        text_add(&all, "%s %d %d", scene.data, question.asking, question.detail);
        for (int part = 0; part < question.answer.count; part++)
            text_add(&all, ",%d", question.answer.parts[part]);
    }
    EXPECT(hash_of(all.data) == UINT64_C(0xe418dd98dfb5a6cc), "it is 0x%" PRIx64,
           hash_of(all.data));
    text_free(&all);
    text_free(&scene);
}

const Test GOLDEN_TESTS[] = {
    TEST(results_match_the_golden_hash),
    TEST(pushes_and_games_match_the_golden_hash),
    TEST(slides_pool_and_rays_match_the_golden_hash),
    TEST(built_in_masks_and_their_packing_never_change),
    TEST(an_assignments_questions_never_change),
    {0},
};
