/* Predict's questions, checked against answers worked out here from the numbers alone. */
#include "oracles.h"
#include "practice/judge.h"
#include "practice/question.h"

#include <stdlib.h>
#include <string.h>

enum { ALL_TOPICS = (1 << TOPICS) - 1 };

static const char *scene_text(const Pair *pair) {
    static Text text;
    pair_write(pair, &text);
    return text.data;
}

static bool covers(const Pair *pair, int slot, int32_t x, int32_t y) {
    const int32_t *at = pair->values[slot];
    x -= at[0];
    y -= at[1];
    return x >= 0 && y >= 0 && x < at[2] && y < at[3] &&
           (pair->topic == TOPIC_RECT || pair->pixels[slot] & pixel_bit(x, y));
}

static int32_t shared_pixels(const Pair *pair) {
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

static collide_segment path_of(const Pair *pair) {
    const int32_t *a = pair->values[A];
    return (collide_segment){a[0], a[1], a[0] + pair->frames * a[2], a[1] + pair->frames * a[3]};
}

static int32_t squared_distance(const Pair *pair) {
    int32_t dx = pair->values[B][0] - pair->values[A][0];
    int32_t dy = pair->values[B][1] - pair->values[A][1];
    return dx * dx + dy * dy;
}

static bool plainly_hits(const Pair *pair) {
    const int32_t *a = pair->values[A], *b = pair->values[B];
    switch (pair->topic) {
    case TOPIC_CIRCLE: return squared_distance(pair) <= (a[2] + b[2]) * (a[2] + b[2]);
    case TOPIC_LINE: return oracle_segments(segment_of(a), segment_of(b));
    case TOPIC_BULLET: return path_meets(path_of(pair), b);
    default: return shared_pixels(pair) > 0;
    }
}

static Answer plain_value(const Question *question) {
    const Pair *pair = &question->pair;
    const int32_t *a = pair->values[A], *b = pair->values[B], n = question->detail;
    int32_t value = 0;
    switch (pair->topic) {
    case TOPIC_RECT: value = pair->values[n % 2][n / 2] + pair->values[n % 2][n / 2 + 2] - 1; break;
    case TOPIC_CIRCLE: value = squared_distance(pair); break;
    case TOPIC_LINE: value = (a[2] - a[0]) * (b[3] - b[1]) - (a[3] - a[1]) * (b[2] - b[0]); break;
    case TOPIC_BULLET: return (Answer){2, {a[0] + n * a[2], a[1] + n * a[3]}};
    default:
        for (int32_t x = 0; x < a[0] + a[2] && x < b[0] + b[2]; x++)
            value = 10 * value + (covers(pair, A, x, n) && covers(pair, B, x, n));
    }
    return (Answer){1, {value}};
}

static Answer plain_touch(const Question *question) {
    Pair pair = question->pair;
    while (!plainly_hits(&pair) && pair.values[A][0] < 99)
        pair = pair_moved(pair, A, 1, 0);
    return (Answer){1, {pair.values[A][0]}};
}

static bool names_the_overlap(const Pair *pair, const int32_t *said) {
    const int32_t *a = pair->values[A], *b = pair->values[B];
    int32_t x = said[0], y = said[1], distance = a[2] + b[2] - said[0];
    switch (pair->topic) {
    case TOPIC_RECT:
        return said[2] * said[3] == shared_pixels(pair) && covers(pair, A, x, y) &&
               covers(pair, B, x, y) && covers(pair, A, x + said[2] - 1, y + said[3] - 1) &&
               covers(pair, B, x + said[2] - 1, y + said[3] - 1);
    case TOPIC_CIRCLE: return distance * distance == squared_distance(pair);
    case TOPIC_PIXEL: return said[0] == shared_pixels(pair);
    case TOPIC_LINE:
        return oracle_on_segment(x, y, 1, segment_of(a)) &&
               oracle_on_segment(x, y, 1, segment_of(b));
    default: /* on the path, and on a side that faces the gun */
        return oracle_on_segment(x, y, 1, path_of(pair)) &&
               path_meets((collide_segment){x, y, x, y}, b) &&
               (x == b[0] || y == (a[3] > 0 ? b[1] : b[1] + b[3]));
    }
}

static bool is_answered_rightly(const Question *question) {
    switch (question->asking) {
    case ASK_HIT: return answer_is_right(question, (Answer){1, {plainly_hits(&question->pair)}});
    case ASK_VALUE: return answer_is_right(question, plain_value(question));
    case ASK_TOUCH: return answer_is_right(question, plain_touch(question));
    default: return names_the_overlap(&question->pair, question->answer.parts);
    }
}

static void answers_are_right_and_numbers_are_small(void) {
    int asked[ASK_OVERLAP + 1][TOPICS] = {0};
    for (int32_t i = 0; i < 1000; i++) {
        Question question = question_of((Assignment){ALL_TOPICS, 25, i / 25}, i % 25);
        const char *text = scene_text(&question.pair);
        asked[question.asking][question.pair.topic]++;
        EXPECT(is_answered_rightly(&question), "asking %d of %s", question.asking, text);
        for (int j = 0; j < 2 * PAIR_VALUES; j++)
            EXPECT(abs(question.pair.values[j % 2][j / 2]) <= 25, "%s", text);
        Answer near = question.answer;
        near.parts[near.count - 1]++;
        EXPECT(!answer_is_right(&question, near) && !answer_is_right(&question, (Answer){0}), "%s",
               text);
    }
    for (int i = 0; i < COUNT(asked) * TOPICS; i++)
        EXPECT(asked[i / TOPICS][i % TOPICS] >= 40, "asking %d, topic %d", i / TOPICS, i % TOPICS);
}

static void hits_and_misses_are_balanced_and_often_near(void) {
    for (int32_t topics = 1; topics <= ALL_TOPICS; topics++) {
        int verdicts = 0, hits = 0, near_misses = 0;
        for (int32_t i = 0; i < MOST_QUESTIONS; i++) {
            Question question = question_of((Assignment){topics, MOST_QUESTIONS, 7 * topics}, i);
            EXPECT(topics >> question.pair.topic & 1, "topics %d", topics);
            if (question.asking != ASK_HIT) continue;
            verdicts++;
            hits += question.answer.parts[0];
            near_misses += !question.answer.parts[0] && pair_is_near(&question.pair);
            EXPECT(abs(2 * hits - verdicts) <= 2, "topics %d: %d of %d", topics, hits, verdicts);
        }
        EXPECT(2 * near_misses >= verdicts - hits, "topics %d: %d", topics, near_misses);
    }
}

const Test QUESTION_TESTS[] = {
    TEST(answers_are_right_and_numbers_are_small),
    TEST(hits_and_misses_are_balanced_and_often_near),
    {0},
};
