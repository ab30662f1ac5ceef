#include "base/json.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

static void pasted_forms_have_one_canonical_text(void) {
    static const char *const FORMS[] = {
        "<https://a.example/?x=1#rect?a=-5,0,10,10&b=0,5,10,10>",
        "https://a.example/p%23q/#rect?a=-5,0,10,10&AMP;b=0,5,10,10",
        "`‘rect?a=-5,0,10,10&b=0,5,10,10’`",
        "(rect?b=0,5,10,10&a=-5,0,10,10).",
        "rect%253Fa%253D-5%252C0,10,10%2526b=0,5,10,10",
        "\uFEFFRECT?a=\u20135,+0,10.00,010&&b=0,5,10,10&\r",
        "“rect ? a = -5,\u00A00,10,10&grid=1&b=0,5,10,10”",
    };
    for (int i = 0; i < COUNT(FORMS); i++)
        EXPECT(same(text_of(scene_of(FORMS[i])), "rect?a=-5,0,10,10&b=0,5,10,10"), "%s", FORMS[i]);
}

static void refusals_name_the_key_and_the_cause(void) {
    static const char *const CASES[][3] = {
        {"", "mode", "The modes are: rect, circle"},
        {"rect?a=1 0,0,5,5", "a", "x must be a whole number, not “1 0”"},
        {"rect?b=0,0,5,5,5", "b", "too many numbers. Write it as x,y,w,h"},
        {"rect?a", "a", "x is missing"},
        {"rect?a=0,0,5,5%00,1", "a", "whole number"},
        {"rect?a=0,0,4294967297,1", "a", "16,384"},
        {"rect?a=50,20,-30,10", "a",
         "width cannot be negative. Did you mean x,y,w,h = 20,20,30,10?"},
        {"rect?b=5,5,3,-9", "b", "height cannot be negative. Did you mean x,y,w,h = 5,-4,3,9?"},
        {"bullet?b=rect,9,9,-2,-3", "b",
         "and height cannot be negative. Did you mean x,y,w,h = 7,6,2,3?"},
        {"mixed?a=capsule,0,0,9,9,-1", "a", "radius cannot be negative"},
        {"mixed?b=capsule,0,0,9,16385,1", "b", "Both ends"},
        {"mixed?a=point,0,-16385", "a", "16,384"},
        {"mixed?a=1,2", "a", "kind of shape comes first"},
        {"mixed?a=rect,0,-9,16384,9&a.turn=x", "a.turn", "whole number"},
        {"mixed?a=rect,16300,0,80,900&a.turn=90", "a", "turned corner"},
        {"polygon?b=0,0,5,5", "b", "at least 3 corners"},
        {"circle?a=0,0,16385", "a", "16,384"},
        {"line?b=blob,1,2", "b", "The kinds are: line, outline."},
        {"line?a=outline,0,0,1,1,2", "a", "y is missing"},
        {"line?a=-16384,16000,16384,16000&a.turn=90", "a", "turned ends"},
        {"bullet?frames=1001", "frames", "1,000"},
        {"bullet?a=0,0,17,0&frames=1000", "a", "16,384"},
        {"bullet?a=0,0,10,0&b.speed=-10,0&frames=1000", "b.speed", "16,384"},
        {"bullet?b.speed=99999999999,0", "b.speed", "16,384"},
        {"bullet?b=1,2,3,4", "b", "kind of shape comes first"},
        {"walk?a=0,0,beam&a.scale=300", "a", "640"},
        {"pixel?method=magic", "method", "overlay, points, bits, scan."},
        {"pixel?a=0,0,ship&a.scale=0", "a.scale", "from 10 to 800"},
        {"pixel?a=0,0,~9999.1.A.0", "a", "4,096"},
        {"pixel?a=16380,0,ship", "a", "16,384"},
    };
    for (int i = 0; i < COUNT(CASES); i++) {
        Scene scene;
        Problem problem = {0};
        EXPECT(!scene_read(&scene, &test_shelf, CASES[i][0], NULL, &problem), "%s", CASES[i][0]);
        EXPECT(same(text_string(&problem.key), CASES[i][1]) &&
                   strstr(text_string(&problem.message), CASES[i][2]),
               "%s gave %s: %s", CASES[i][0], text_string(&problem.key),
               text_string(&problem.message));
        problem_free(&problem);
    }
}

static void text_past_the_limit_is_refused(void) {
    char *text = zeroed(LONGEST_SCENE_TEXT + 2);
    Scene scene;
    Problem problem = {0};
    memset(text, ' ', LONGEST_SCENE_TEXT);
    memmove(text, (char[]){'r', 'e', 'c', 't'}, 4);
    EXPECT(scene_read(&scene, &test_shelf, text, NULL, &problem), "%s",
           text_string(&problem.message));
    text[LONGEST_SCENE_TEXT] = ' ';
    EXPECT(!scene_read(&scene, &test_shelf, text, NULL, &problem) &&
               strstr(text_string(&problem.message), "1 MiB"),
           "%s", text_string(&problem.message));
    problem_free(&problem);
    free(text);
}

static void a_range_is_judged_after_the_pose(void) {
    const char *text = "pixel?a=16380,0,ship&a.scale=10&b=0,0,1";
    EXPECT(same(text_of(scene_of(text)), text), "%s", text);
}

static void a_turned_segment_is_the_same_from_either_end(void) {
    for (int round = 0; round < 2000; round++) {
        Scene *scene = random_scene("line?a=#,#,#,#&a.turn=@@", 9);
        Shape *line = &scene->shapes[A];
        collide_segment one = shape_segment(line);
        collide_point first = line->corners[0];
        line->corners[0] = line->corners[1];
        line->corners[1] = first;
        collide_segment other = shape_segment(line);
        EXPECT(one.x1 == other.x2 && one.y1 == other.y2 && one.x2 == other.x1 && one.y2 == other.y1,
               "%s", text_of(scene));
    }
}

static void what_is_skipped_is_reported(void) {
    Scene scene;
    Notices notices = {0};
    EXPECT(scene_read(&scene, &test_shelf, "rect?x=1&a=0,0,1,1&a=0,0,2,2&a.turn=5", &notices, NULL),
           "accepted");
    EXPECT(notices.count == 3 && scene.shapes[A].w == 2, "%d notices", notices.count);
    notices_free(&notices);
}

static void json_is_valid_for_any_bytes_and_exact_for_any_integer(void) {
    Text out = {0};
    json_string(&out, NULL, "é\"\\\n\xff\xed\xa0\x80\xe2\x82");
    json_integer(&out, NULL, (INT64_C(1) << 53) - 1);
    json_integer(&out, NULL, -(INT64_C(1) << 53));
    json_unsigned(&out, NULL, UINT64_MAX);
    Text decimals = {0};
    json_decimal(&decimals, NULL, -0.049, 2);
    json_decimal(&decimals, NULL, 9.9996, 3);
    json_decimal(&decimals, NULL, -0.4, 0);
    EXPECT(same(decimals.data, "-0.05,10.000,0"), "%s", decimals.data);
    text_free(&decimals);
    EXPECT(same(out.data, "\"é\\u0022\\u005c\\u000a\\ufffd\\ufffd\\ufffd\\ufffd\\ufffd\\ufffd\","
                          "9007199254740991,\"-9007199254740992\",\"18446744073709551615\""),
           "%s", out.data);
    text_free(&out);
}

const Test SCENE_TESTS[] = {
    TEST(pasted_forms_have_one_canonical_text),
    TEST(refusals_name_the_key_and_the_cause),
    TEST(text_past_the_limit_is_refused),
    TEST(a_range_is_judged_after_the_pose),
    TEST(a_turned_segment_is_the_same_from_either_end),
    TEST(what_is_skipped_is_reported),
    TEST(json_is_valid_for_any_bytes_and_exact_for_any_integer),
    {0},
};
