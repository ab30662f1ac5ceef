/* The wrong tests, and recognising one in a student's verdicts. */
#include "practice/requests.h"
#include "practice/shrink.h"
#include "practice/topic_list.h"
#include "practice/trial.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

static bool agrees_on(const Topic *topic, const Mistake *mistake, const char *text) {
    Scene *scene = scene_of(text);
    Frame frame;
    EXPECT(topic_takes(topic, scene), "%s", text);
    frame_build(&frame, scene, (Viewer){0});
    bool truth = frame.hit;
    frame_free(&frame);
    EXPECT(topic->hits(scene) == truth, "%s", text);
    Pool pool = {0};
    Call call = topic_call(topic, scene, &pool);
    pool_free(&pool);
    return call.arguments && is_right(call.rightness, mistake_ruling(mistake, scene));
}

static void each_wrong_test_starts_right_and_fails_on_its_counterexample(void) {
    for (const Topic *topic = NULL; (topic = topic_after(topic));) {
        EXPECT(topic_named(topic->name) == topic, "two topics are called %s", topic->name);
        for (const Mistake *mistake = topic->mistakes; mistake && mistake->id; mistake++) {
            const Topic *own = NULL;
            EXPECT(mistake_named(mistake->id, &own) == mistake && own == topic, "%s", mistake->id);
            EXPECT(agrees_on(topic, mistake, mistake->start), "%s", mistake->id);
            EXPECT(!agrees_on(topic, mistake, mistake->counterexample), "%s", mistake->id);
            EXPECT(mistake->name && mistake->found && mistake->guess && mistake->hint &&
                       mistake->why && mistake->fix,
                   "%s", mistake->id);
        }
    }
}

/* A student may drag the shapes anywhere. The sanitizers watch for overflow. */
static void wrong_tests_take_any_scene(void) {
    static const struct {
        const char *topic, *pattern;
        int32_t reach;
    } PATTERNS[] = {
        {"rect", "rect?a=#,#,@,@&b=#,#,@,@", 8000},
        {"circle", "circle?a=#,#,@&b=#,#,@", 8000},
        {"pixel", "pixel?a=#,#,bomb&b=#,#,1*.*1", 8000},
        {"line", "line?a=#,#,#,#&b=#,#,#,#", COLLIDE_LIMIT},
        {"nearest", "mixed?a=circle,#,#,@&b=rect,#,#,@,@", 8000},
        {"axes", "polygon?a=#,#,#,#,#,#&b=#,#,#,#,#,#", COLLIDE_LIMIT},
        {"tiles", "tiles?a=#,#,3,3&a.speed=#,#&map=0*.*0&gravity=0", 8000},
        {"bullet", "bullet?a=#,#,#,#&b=rect,#,#,@,@&frames=1", 8000},
    };
    for (int i = 0; i < COUNT(PATTERNS); i++) {
        const Topic *topic = topic_named(PATTERNS[i].topic);
        for (const Mistake *mistake = topic->mistakes; mistake->id; mistake++) {
            int agreed = 0;
            for (int round = 0; round < 200; round++) {
                Scene *scene =
                    random_scene(PATTERNS[i].pattern, round % 2 ? 20 : PATTERNS[i].reach);
                agreed += agrees_on(topic, mistake, text_of(scene));
            }
            EXPECT(agreed > 20, "%s is not even plausible: %d", mistake->id, agreed);
        }
    }
}

static Scene shrunk(const Topic *topic, Scene scene, const Mistake *mistake) {
    Pool pool = {0};
    Smaller smaller;
    while (scenes_smaller(topic, &scene, mistake, &pool, &smaller) && smaller.count > 0)
        scene = smaller.scenes[0];
    pool_free(&pool);
    return scene;
}

static void expect_named_and_shrunk(const Mistake *mistake, const Trial *trial, const char *said) {
    Finding finding = trial_judge(trial, said);
    EXPECT(finding.mistake == mistake && finding.failed > 0, "%s is taken for %s", mistake->id,
           finding.mistake ? finding.mistake->id : "nothing");
    if (!finding.smallest) return;
    Scene scene = shrunk(trial->topic, *scene_of(finding.smallest->scene), mistake);
    const char *text = text_of(&scene);
    EXPECT(!agrees_on(trial->topic, mistake, text), "%s: %s", mistake->id, text);
    for (int slot = A; slot <= B && !game_of(&scene); slot++) {
        int32_t values[MOST_FIELDS] = {0};
        scene.shapes[slot].kind->form.get(&scene.shapes[slot], values);
        /* Sixteen bits overflow only past 181. */
        for (int i = 0; i < MOST_FIELDS; i++)
            EXPECT(abs(values[i]) <= (same(mistake->id, "narrow") ? 300 : 9), "%s: %s", mistake->id,
                   text);
    }
}

static void a_known_mistake_is_named_and_shown_on_a_small_scene(void) {
    for (const Topic *topic = NULL; (topic = topic_after(topic));) {
        if (!topic->task.roll) continue;
        Pool pool = {0};
        Trial trial = trial_of(topic, &test_shelf, &pool);
        int count = trial.count, hits = 0, near = 0;
        char *said = pool_take(&pool, (size_t)count);
        bool verdicts = topic_decision(topic) == &HIT_DECISION;
        for (int i = count - SEEDED_CASES; verdicts && i < count; i++) {
            hits += trial.cases[i].call.rightness.all[0].choice != 0;
            near += i % 3 == (count - 1) % 3 && is_near(topic, scene_of(trial.cases[i].scene));
        }
        EXPECT(!verdicts || (hits > SEEDED_CASES / 5 && hits < SEEDED_CASES * 4 / 5), "%s: %d hits",
               topic->name, hits);
        EXPECT(!verdicts || near > SEEDED_CASES / 30, "%s: %d of the largest are close calls",
               topic->name, near);
        Finding finding = trial_judge(&trial, memset(said, 'r', (size_t)count));
        EXPECT(!finding.failed && !finding.mistake && !finding.smallest, "%s", topic->name);
        said[99] = 'w';
        finding = trial_judge(&trial, said);
        EXPECT(finding.smallest == &trial.cases[99] && !finding.mistake, "%s", topic->name);
        for (int i = 0; i < count; i += 3)
            said[i] = 'w';
        EXPECT(!trial_judge(&trial, said).mistake, "%s: noise is no known mistake", topic->name);
        for (int i = 0; i < count; i++)
            said[i] = is_right(trial.cases[i].call.rightness, (Ruling){0}) ? 'r' : 'w';
        EXPECT(!trial_judge(&trial, said).mistake, "%s: the starter", topic->name);

        for (const Mistake *mistake = topic->mistakes; mistake && mistake->id; mistake++) {
            /* A student's function is given masks, which have no black. */
            if (same(mistake->id, "black")) continue;
            for (int i = 0; i < count; i++)
                said[i] = trial.cases[i].fools >> (mistake - topic->mistakes) & 1 ? 'w' : 'r';
            expect_named_and_shrunk(mistake, &trial, said);
        }
        pool_free(&pool);
    }
}

static void shrinking_goes_all_the_way_but_empties_nothing(void) {
    static const struct {
        const char *topic, *from, *to;
    } SCENES[] = {
        {"rect", "rect?a=-90,70,40,50&b=-80,80,60,60", "rect?a=0,0,1,1&b=0,0,1,1"},
        {"circle", "circle?a=50,60,30&b=70,70,20", "circle?a=0,0,1&b=0,0,1"},
        {"pixel", "pixel?a=0,0,01.11&b=0,0,10.01", "pixel?a=0,0,00.01&b=0,0,00.01"},
    };
    for (int i = 0; i < COUNT(SCENES); i++) {
        Scene scene = shrunk(topic_named(SCENES[i].topic), *scene_of(SCENES[i].from), NULL);
        EXPECT(same(text_of(&scene), SCENES[i].to), "%s", text_of(&scene));
    }
}

static void requests_answer_for_the_right_shapes_only(void) {
    static const struct {
        const char *stage, *request, *piece;
    } ASKED[] = {
        {"rect?a=0,0,4,4&b=4,0,4,4", "wrong edge", "{\"ruling\":[1],"},
        {"rect?a=0,0,4,4&b=5,0,4,4", "wrong edge", "{\"ruling\":[0],"},
        {"circle", "wrong edge", "\"key\":\"practice\""},
        {"bullet?b=circle,300,200,20", "wrong lands", "\"error\""},
        {"line?a=outline,0,0,9,0,0,9", "shapes line", "\"error\""},
        {"rect", "shapes oval", "\"error\""},
        {"pixel?a=1,2,10&b=3,4,1", "shapes pixel",
         "[{\"x\":1,\"y\":2,\"w\":2,\"h\":1,\"rows\":[[1,0]]},{\"x\":3,"},
        {"rect", "cases bullet", "rect, circle, pixel, line"},
        {"rect", "cases circle",
         "{\"scene\":\"circle?a=3,4,3&b=0,0,2\",\"shapes\":[{\"x\":3,\"y\":4,\"r\":3},{\"x\":0,"
         "\"y\":0,\"r\":2}],\"right\":[[1]]}"},
        {"rect", "judge circle 01", "6,616 verdicts"},
        {"rect", "smaller none rect?a=0,0,4,4&b=0,0,4,4", "rect?a=0,0,2,2&b=0,0,2,2"},
        {"rect", "smaller edge circle", "\"error\""},
        {"rect", "smaller none bullet", "\"error\""},
        {"rect", "smaller none pixel?a=0,0,ship", "\"error\""},
        {"rect", "mistakes",
         "\"found\":\"This test only checks corners.\",\"guess\":\"It looks as if it only checks "
         "corners.\""},
    };
    Text answer = {0};
    for (int i = 0; i < COUNT(ASKED); i++) {
        practice_request(ASKED[i].request, scene_of(ASKED[i].stage), &answer);
        EXPECT(strstr(answer.data, ASKED[i].piece), "%s: %.300s", ASKED[i].request, answer.data);
    }
    text_free(&answer);
}

static void a_failed_edge_case_is_named(void) {
    Pool pool = {0};
    Trial trial = trial_of(topic_named("rect"), &test_shelf, &pool);
    Text request = {0}, answer = {0};
    text_put(&request, "judge rect ");
    for (int i = 0; i < trial.count; i++)
        text_put(&request, i == 3 ? "w" : "r");
    practice_request(request.data, scene_of("rect"), &answer);
    EXPECT(starts_with(
               answer.data,
               "{\"failed\":1,\"edgeCount\":22,\"challenges\":0,\"failedEdges\":[\"side by side\"],"
               "\"smallest\":{\"scene\":\"rect?a=4,0,4,4&b=0,0,4,4\",\"shapes\""),
           "%s", answer.data);
    text_free(&request);
    text_free(&answer);
    pool_free(&pool);
}

const Test MISTAKE_TESTS[] = {
    TEST(each_wrong_test_starts_right_and_fails_on_its_counterexample),
    TEST(wrong_tests_take_any_scene),
    TEST(a_known_mistake_is_named_and_shown_on_a_small_scene),
    TEST(shrinking_goes_all_the_way_but_empties_nothing),
    TEST(requests_answer_for_the_right_shapes_only),
    TEST(a_failed_edge_case_is_named),
    {0},
};
