/* Predict's questions, checked against answers worked out here from the numbers alone. */
#include "oracles.h"
#include "practice/question.h"
#include "practice/requests.h"
#include "practice/topic_list.h"

#include <stdlib.h>
#include <string.h>

enum { RECTS, CIRCLES, SPRITES, LINES, BULLETS, TOPICS }; /* the numbers that links depend on */

/* A question's scene as bare numbers. A sprite's are x, y, w, h. */
typedef struct {
    int topic;
    int32_t values[2][MOST_FIELDS];
    const collide_mask *masks[2];
} Plain;

static Plain plain_of(const Question *question) {
    Scene scene = pair_scene(&question->pair, &test_shelf);
    Plain plain = {topic_number(question->pair.topic)};
    for (int slot = A; slot <= B; slot++) {
        const Shape *shape = &scene.shapes[slot];
        shape->kind->form.get(shape, plain.values[slot]);
        if (!shape->cutout) continue;
        plain.masks[slot] = shape->cutout->mask;
        plain.values[slot][2] = collide_mask_width(plain.masks[slot]);
        plain.values[slot][3] = collide_mask_height(plain.masks[slot]);
    }
    return plain;
}

static const char *scene_text(const Pair *pair) {
    static Text text;
    pair_write(pair, &text);
    return text.data;
}

static bool covers(const Plain *pair, int slot, int32_t x, int32_t y) {
    const int32_t *at = pair->values[slot];
    x -= at[0];
    y -= at[1];
    return x >= 0 && y >= 0 && x < at[2] && y < at[3] &&
           (pair->topic == RECTS || collide_mask_get(pair->masks[slot], x, y));
}

static int32_t shared_pixels(const Plain *pair) {
    int32_t count = 0;
    for (int32_t i = 0; i < 40 * 40; i++)
        count += covers(pair, A, i % 40, i / 40) && covers(pair, B, i % 40, i / 40);
    return count;
}

static collide_segment segment_of(const int32_t *at) {
    return (collide_segment){at[0], at[1], at[2], at[3]};
}

/* A bullet starts outside its target, so it hits if its path meets a side. */
static bool path_meets(collide_segment path, const int32_t *rect) {
    int32_t x[] = {rect[0], rect[0] + rect[2]}, y[] = {rect[1], rect[1] + rect[3]};
    bool meets = false;
    for (int i = 0; i < 2; i++) {
        meets |= oracle_segments(path, (collide_segment){x[i], y[0], x[i], y[1]});
        meets |= oracle_segments(path, (collide_segment){x[0], y[i], x[1], y[i]});
    }
    return meets;
}

static collide_segment path_of(const Plain *pair) {
    const int32_t *a = pair->values[A];
    return (collide_segment){a[0], a[1], a[0] + 3 * a[2], a[1] + 3 * a[3]};
}

static int32_t squared_distance(const Plain *pair) {
    int32_t dx = pair->values[B][0] - pair->values[A][0];
    int32_t dy = pair->values[B][1] - pair->values[A][1];
    return dx * dx + dy * dy;
}

static bool plainly_hits(const Plain *pair) {
    const int32_t *a = pair->values[A], *b = pair->values[B];
    switch (pair->topic) {
    case CIRCLES: return squared_distance(pair) <= (a[2] + b[2]) * (a[2] + b[2]);
    case LINES: return oracle_segments(segment_of(a), segment_of(b));
    case BULLETS: return path_meets(path_of(pair), b);
    default: return shared_pixels(pair) > 0;
    }
}

static Answer plain_value(const Question *question, const Plain *pair) {
    const int32_t *a = pair->values[A], *b = pair->values[B], n = question->detail;
    int32_t value = 0;
    switch (pair->topic) {
    case RECTS: value = pair->values[n % 2][n / 2] + pair->values[n % 2][n / 2 + 2] - 1; break;
    case CIRCLES: value = squared_distance(pair); break;
    case LINES: value = (a[2] - a[0]) * (b[3] - b[1]) - (a[3] - a[1]) * (b[2] - b[0]); break;
    case BULLETS: return (Answer){2, {a[0] + n * a[2], a[1] + n * a[3]}};
    default:
        for (int32_t x = 0; x < a[0] + a[2] && x < b[0] + b[2]; x++)
            value = 10 * value + (covers(pair, A, x, n) && covers(pair, B, x, n));
    }
    return (Answer){1, {value}};
}

static Plain moved(Plain pair, int32_t dx, int32_t dy) {
    for (int i = 0; i < (pair.topic == LINES ? 4 : 2); i++)
        pair.values[A][i] += i % 2 ? dy : dx;
    return pair;
}

static bool nearly_hits(Plain pair) {
    Plain near[] = {moved(pair, 1, 0), moved(pair, -1, 0), moved(pair, 0, 1), moved(pair, 0, -1)};
    bool hits = false;
    for (int i = 0; i < COUNT(near); i++)
        hits |= plainly_hits(&near[i]);
    return hits;
}

static Answer plain_touch(Plain pair) {
    while (!plainly_hits(&pair) && pair.values[A][0] < 99)
        pair = moved(pair, 1, 0);
    return (Answer){1, {pair.values[A][0]}};
}

static bool names_the_overlap(const Plain *pair, const int32_t *said) {
    const int32_t *a = pair->values[A], *b = pair->values[B];
    int32_t x = said[0], y = said[1], distance = a[2] + b[2] - said[0];
    switch (pair->topic) {
    case RECTS:
        return said[2] * said[3] == shared_pixels(pair) && covers(pair, A, x, y) &&
               covers(pair, B, x, y) && covers(pair, A, x + said[2] - 1, y + said[3] - 1) &&
               covers(pair, B, x + said[2] - 1, y + said[3] - 1);
    case CIRCLES: return distance * distance == squared_distance(pair);
    case SPRITES: return said[0] == shared_pixels(pair);
    case LINES:
        return oracle_on_segment(x, y, 1, segment_of(a)) &&
               oracle_on_segment(x, y, 1, segment_of(b));
    default: /* on the path, and on a side that faces the gun */
        return oracle_on_segment(x, y, 1, path_of(pair)) &&
               path_meets((collide_segment){x, y, x, y}, b) &&
               (x == b[0] || y == (a[3] > 0 ? b[1] : b[1] + b[3]));
    }
}

static bool is_answered_rightly(const Question *question, const Plain *pair) {
    switch (question->asking) {
    case ASK_HIT: return answer_is_right(question, (Answer){1, {plainly_hits(pair)}});
    case ASK_VALUE: return answer_is_right(question, plain_value(question, pair));
    case ASK_TOUCH: return answer_is_right(question, plain_touch(*pair));
    default: return names_the_overlap(pair, question->answer.parts);
    }
}

static void answers_are_right_and_numbers_are_small(void) {
    int asked[ASK_OVERLAP + 1][TOPICS] = {0};
    for (int32_t i = 0; i < 1000; i++) {
        Question question = question_of((Assignment){FIRST_TOPICS, 25, i / 25}, i % 25);
        const char *text = scene_text(&question.pair);
        Plain plain = plain_of(&question);
        asked[question.asking][plain.topic]++;
        EXPECT(is_answered_rightly(&question, &plain), "asking %d of %s", question.asking, text);
        for (int j = 0; j < 2 * MOST_FIELDS; j++)
            EXPECT(abs(plain.values[j % 2][j / 2]) <= 25, "%s", text);
        Answer near = question.answer;
        near.parts[near.count - 1]++;
        EXPECT(!answer_is_right(&question, near) && !answer_is_right(&question, (Answer){0}), "%s",
               text);
    }
    for (int i = 0; i < COUNT(asked) * TOPICS; i++)
        EXPECT(asked[i / TOPICS][i % TOPICS] >= 40, "asking %d, topic %d", i / TOPICS, i % TOPICS);
}

#define ASSIGNMENT                                                                      \
    "question %d of %d, topics %d, seed %d: %s", i, MOST_QUESTIONS, topics, 7 * topics, \
        scene_text(&question.pair)

static void hits_and_misses_are_balanced_and_often_near(void) {
    for (int32_t topics = 1; topics <= FIRST_TOPICS; topics++) {
        int verdicts = 0, hits = 0, near_misses = 0;
        for (int32_t i = 0; i < MOST_QUESTIONS; i++) {
            Question question = question_of((Assignment){topics, MOST_QUESTIONS, 7 * topics}, i);
            EXPECT(topics >> topic_number(question.pair.topic) & 1, ASSIGNMENT);
            if (question.asking != ASK_HIT) continue;
            verdicts++;
            hits += question.answer.parts[0];
            near_misses += !question.answer.parts[0] && nearly_hits(plain_of(&question));
            EXPECT(abs(2 * hits - verdicts) <= 2, ASSIGNMENT);
        }
        EXPECT(2 * near_misses >= verdicts - hits, "topics %d, seed %d: %d near misses", topics,
               7 * topics, near_misses);
    }
}

static const char *answer_to(const char *request) {
    static Text answer;
    practice_request(request, scene_of("rect"), &answer);
    return answer.data;
}

static void the_topics_are_listed(void) {
    const char *json = answer_to("topics");
    EXPECT(starts_with(json, "{\"topics\":[{\"name\":\"rect\",\"title\":\"Rect\",\"task\":true,") &&
               strstr(json, "{\"name\":\"bullet\",\"title\":\"Bullet\",\"task\":false,"),
           "%s", json);
}

static void every_topic_fills_every_place_in_its_words(void) {
    for (const Topic *topic = NULL; (topic = topic_after(topic));) {
        if (!topic->roll) continue;
        Pool pool = {0};
        const char *json =
            answer_to(pool_format(&pool, "questions topics=%s&count=20", topic->name));
        EXPECT(strstr(json, "\"prompt\"") && !strstr(json, "{?}") && !strstr(json, "[a:"), "%s",
               topic->name);
        pool_free(&pool);
    }
}

/* The text of the first member of this name. */
static const char *member(const char *json, const char *name, Pool *pool) {
    const char *key = pool_format(pool, "\"%s\":\"", name), *at = strstr(json, key);
    if (!at) return "";
    at += strlen(key);
    return pool_format(pool, "%.*s", (int)strcspn(at, "\""), at);
}

static void workings_have_the_questions_numbers(void) {
    static const struct {
        const char *request, *sum;
    } SUMS[] = {
        {"questions topics=rect&count=3&seed=1",
         "x + w − 1 = 2 + 6 − 1 = 7. That pixel lies between the grid lines 7 and 8."},
        {"questions topics=rect&count=3&seed=1",
         "The test needs b.right, the x of B’s last column"},
        {"questions topics=rect&count=3&seed=1", "\"x = 5\",\"working\":\"Slide A by 4. "},
        {"questions topics=circle&count=3&seed=1", "dx = -5 and dy = -6, so (-5)² + (-6)² = 61."},
        {"questions topics=pixel&count=3&seed=1",
         "There A has 0010 and B has 1110. AND gives 1 only where both have 1."},
        {"questions topics=pixel&count=3&seed=1", "\"answer\":\"0010\""},
        {"questions topics=pixel&count=3&seed=1", "In the picture, take row y = 1 from x = 3 to 6"},
        {"questions topics=line&count=3&seed=1",
         "A’s (dx, dy) is (-9, -5) and B’s is (-3, -2), so (-9) × (-2) − (-5) × (-3) = 3."},
        {"questions topics=bullet&count=3&seed=1", "x = 0 + 2 × 5, and y = 6 + 2 × (-2)."},
    };
    for (int i = 0; i < COUNT(SUMS); i++)
        EXPECT(strstr(answer_to(SUMS[i].request), SUMS[i].sum), "%s lacks %s", SUMS[i].request,
               SUMS[i].sum);
}

static void the_key_names_the_verdict(void) {
    Pool pool = {0};
    for (int32_t seed = 0; seed < 20; seed++) {
        Question question = question_of((Assignment){FIRST_TOPICS, 1, seed}, 0);
        Plain plain = plain_of(&question);
        const char *json = answer_to(pool_format(&pool, "questions count=1&seed=%d", seed));
        EXPECT(same(member(json, "answer", &pool), plainly_hits(&plain) ? "Hit" : "Miss"), "%s",
               scene_text(&question.pair));
    }
    pool_free(&pool);
}

static void the_paper_holds_a_bullets_whole_path(void) {
    const char *json = answer_to("questions topics=bullet&count=40");
    Pool pool = {0};
    for (int32_t i = 0; i < MOST_QUESTIONS; i++) {
        Question question = question_of((Assignment){1 << BULLETS, MOST_QUESTIONS, 1}, i);
        json = strstr(json + 1, "\"solvedPicture\":");
        EXPECT(json, "%s", scene_text(&question.pair));
        if (!json) break;
        /* The path is the only line of this width, and the paper is 340 wide. */
        const char *picture = member(json, "solvedPicture", &pool),
                   *path = strstr(picture, "1.5\\u0022/>");
        while (path && path > picture && *path != 'L')
            path--;
        double end = path ? strtod(path + 1, NULL) : 0;
        EXPECT(end > 38 && end < 340 - 12, "%s ends at %f", scene_text(&question.pair), end);
    }
    pool_free(&pool);
}

static void a_picture_gives_no_answer_away(void) {
    Pool pool = {0};
    const char *json = answer_to("questions count=25");
    int count = 0;
    for (; (json = strstr(json + 1, "\"pictured\":")); count++) {
        const char *picture = member(json, "picture", &pool),
                   *solved = member(json, "solvedPicture", &pool);
        const char *scene = member(json, "scene", &pool);
        bool pictured = starts_with(json, "\"pictured\":true");
        EXPECT(starts_with(picture, "<svg") && strstr(solved, ">A<") && !same(picture, solved),
               "%s", scene);
        EXPECT((strstr(picture, ">A<") != NULL) == pictured, "%s", scene);
    }
    EXPECT(count == 25, "%d questions", count);
    pool_free(&pool);
}

static void words_are_translated_as_they_are_written(void) {
    static const struct {
        const char *request, *message;
    } SAID[] = {
        {"topics", "Bullet"},
        {"questions topics=rect", "Do these two rects share a pixel?"},
        {"questions topics=rect&count=2",
         "The test needs b.right, the x of B’s last column. What is it?"},
        {"questions topics=rect", "Slide A by {distance}."},
        {"questions topics=circle", "depth"},
        {"questions", "Miss"},
        {"mistakes", "This test only checks corners."},
        {"mistakes", "It looks as if it only checks corners."},
        {"mistakes", "Use <= in the last line."},
        {"class CPR1-1A2B", "This code is damaged or cut short. Ask for it again."},
        {"questions seed=x", "The seed"},
    };
    Pool pool = {0};
    for (int i = 0; i < COUNT(SAID); i++) {
        EXPECT(language_use(pool_format(&pool, "%0200d\x1e%s\x1d¡Sí!", 0, SAID[i].message)), "%s",
               SAID[i].message);
        EXPECT(strstr(answer_to(SAID[i].request), "¡Sí!"), "%s", SAID[i].message);
    }
    language_use("");
    pool_free(&pool);
}

const Test QUESTION_TESTS[] = {
    TEST(words_are_translated_as_they_are_written),
    TEST(the_topics_are_listed),
    TEST(every_topic_fills_every_place_in_its_words),
    TEST(workings_have_the_questions_numbers),
    TEST(the_key_names_the_verdict),
    TEST(the_paper_holds_a_bullets_whole_path),
    TEST(a_picture_gives_no_answer_away),
    TEST(answers_are_right_and_numbers_are_small),
    TEST(hits_and_misses_are_balanced_and_often_near),
    {0},
};
