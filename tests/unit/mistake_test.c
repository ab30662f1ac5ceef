/* The wrong tests, and recognising one in a student's verdicts. */
#include "practice/trial.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

static bool agrees_on(const Mistake *mistake, const char *text) {
    Scene *scene = scene_of(text);
    Topic topic;
    Frame frame;
    EXPECT(scene_topic(scene, &topic) && topic == mistake->topic, "%s", text);
    frame_build(&frame, scene, (Viewer){0});
    bool truth = frame.hit;
    frame_free(&frame);
    return judge_shapes(&mistake->judge, scene->shapes, scene_frames(scene)) == truth;
}

static void each_wrong_test_starts_right_and_fails_on_its_counterexample(void) {
    for (const Mistake *mistake = MISTAKES; mistake->id; mistake++) {
        EXPECT(agrees_on(mistake, mistake->start), "%s", mistake->id);
        EXPECT(!agrees_on(mistake, mistake->counterexample), "%s", mistake->id);
        EXPECT(mistake->hint && mistake->why && mistake->fix, "%s", mistake->id);
    }
}

/* A student may drag the shapes anywhere. The sanitizers watch for overflow. */
static void wrong_tests_take_any_scene(void) {
    static const char *const PATTERNS[TOPICS] = {
        "rect?a=#,#,@,@&b=#,#,@,@", "circle?a=#,#,@&b=#,#,@", "pixel?a=#,#,bomb&b=#,#,1*.*1",
        "line?a=#,#,#,#&b=#,#,#,#", "bullet?a=#,#,#,#&b=rect,#,#,@,@&frames=1"};
    for (const Mistake *mistake = MISTAKES; mistake->id; mistake++) {
        int agreed = 0;
        for (int round = 0; round < 200; round++) {
            int32_t reach = round % 2 ? 20 : mistake->topic == TOPIC_LINE ? COLLIDE_LIMIT : 8000;
            agreed += agrees_on(mistake, text_of(random_scene(PATTERNS[mistake->topic], reach)));
        }
        EXPECT(agreed > 20, "%s is not even plausible: %d", mistake->id, agreed);
    }
}

static Pair shrunk(Pair pair, const Mistake *mistake) {
    Pair smaller[MOST_SMALLER];
    while (pairs_smaller(&pair, mistake, smaller) > 0)
        pair = smaller[0];
    return pair;
}

static void expect_named_and_shrunk(const Mistake *mistake, const Case *cases, int count,
                                    const char *said) {
    Finding finding = trial_judge(cases, count, said);
    EXPECT(finding.mistake == mistake && finding.failed > 0, "%s is taken for %s", mistake->id,
           finding.mistake ? finding.mistake->id : "nothing");
    if (!finding.smallest) return;
    Pair pair = shrunk(finding.smallest->pair, mistake);
    Text text = {0};
    pair_write(&pair, &text);
    EXPECT(!agrees_on(mistake, text.data), "%s: %s", mistake->id, text.data);
    /* Sixteen bits overflow only past 181. */
    for (int i = 0; i < 2 * PAIR_VALUES; i++)
        EXPECT(abs(pair.values[i % 2][i / 2]) <= (same(mistake->id, "narrow") ? 300 : 9), "%s: %s",
               mistake->id, text.data);
    text_free(&text);
}

static void a_known_mistake_is_named_and_shown_on_a_small_scene(void) {
    for (Topic topic = TOPIC_RECT; topic < TOPIC_BULLET; topic++) {
        Pool pool = {0};
        int count, hits = 0;
        const Case *cases = trial_cases(topic, &pool, &count);
        char *said = pool_take(&pool, (size_t)count);
        for (int i = 0; i < count; i++)
            hits += (said[i] = (char)('0' + pair_hits(&cases[i].pair))) == '1';
        EXPECT(hits > count / 5 && hits < count * 4 / 5, "topic %d: %d hits", topic, hits);
        Finding finding = trial_judge(cases, count, said);
        EXPECT(!finding.failed && !finding.mistake && !finding.smallest, "topic %d", topic);
        said[99] ^= 1;
        finding = trial_judge(cases, count, said);
        EXPECT(finding.smallest == &cases[99] && !finding.mistake, "topic %d", topic);
        EXPECT(!trial_judge(cases, count, memset(said, '0', (size_t)count)).mistake, "the starter");

        for (const Mistake *mistake = MISTAKES; mistake->id; mistake++) {
            /* A student's function is given masks, which have no black. */
            if (mistake->topic != topic || same(mistake->id, "black")) continue;
            for (int i = 0; i < count; i++)
                said[i] = (char)('0' + judge_pair(&mistake->judge, &cases[i].pair));
            expect_named_and_shrunk(mistake, cases, count, said);
        }
        pool_free(&pool);
    }
}

const Test MISTAKE_TESTS[] = {
    TEST(each_wrong_test_starts_right_and_fails_on_its_counterexample),
    TEST(wrong_tests_take_any_scene),
    TEST(a_known_mistake_is_named_and_shown_on_a_small_scene),
    {0},
};
