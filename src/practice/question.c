/* A question is the first of many small random pairs that suits what is to be asked. */
#include "question.h"

#include "judge.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_SLIDE = 12 };

static Pair small_pair(Topic topic, Dice *dice) {
    static const struct {
        int32_t low[PAIR_VALUES], high[PAIR_VALUES];
    } RANGES[TOPICS + 1] = {
        [TOPIC_RECT] = {{0, 0, 2, 2}, {12, 10, 9, 7}},
        [TOPIC_CIRCLE] = {{6, 6, 1}, {20, 15, 6}},
        [TOPIC_PIXEL] = {{0, 0, 3, 3}, {5, 3, 4, 4}},
        [TOPIC_LINE] = {{0, 0, 0, 0}, {10, 8, 10, 8}},
        [TOPIC_BULLET] = {{0, 6, 3, -2}, {4, 10, 6, 2}},
        [TOPICS] = {{10, 2, 1, 3}, {22, 10, 3, 7}}, /* the bullet's target */
    };
    Pair pair = {topic, .frames = 3};
    for (int slot = A; slot <= B; slot++) {
        int range = (int)topic + (topic == TOPIC_BULLET && slot == B);
        int32_t *values = pair.values[slot];
        for (int i = 0; i < PAIR_VALUES; i++)
            values[i] = roll(dice, RANGES[range].low[i], RANGES[range].high[i]);
        if (topic == TOPIC_PIXEL) pair.pixels[slot] = roll_pixels(dice, values[2], values[3], 45);
    }
    return pair;
}

/* No tiny segments and no blank sprites. */
static bool is_plain(const Pair *pair) {
    for (int slot = A; slot <= B; slot++) {
        const int32_t *at = pair->values[slot];
        if (pair->topic == TOPIC_LINE && abs(at[2] - at[0]) + abs(at[3] - at[1]) < 4) return false;
        if (pair->topic == TOPIC_PIXEL && !pair->pixels[slot]) return false;
    }
    return true;
}

bool pair_is_near(const Pair *pair) {
    bool hit = pair_hits(pair);
    for (int i = 0; i < 4; i++) {
        Pair moved = pair_moved(*pair, A, i < 2 ? 2 * i - 1 : 0, i < 2 ? 0 : 2 * i - 5);
        if (pair_hits(&moved) != hit) return true;
    }
    return false;
}

static bool boxes_meet(const Shape *a, const Shape *b) {
    if (a->cutout)
        return collide_rects(collide_sprite_rect(shape_sprite(a)),
                             collide_sprite_rect(shape_sprite(b)));
    return collide_boxes(collide_segment_box(shape_segment(a)),
                         collide_segment_box(shape_segment(b)));
}

/* `wanted` is the verdict, and `coin` is tossed once for the question. */
static bool suits_hit(Question *question, const Shape *shapes, bool wanted, int32_t coin) {
    Topic topic = question->pair.topic;
    question->answer = (Answer){1, {wanted}};
    if (pair_hits(&question->pair) != wanted) return false;
    if ((topic == TOPIC_PIXEL || topic == TOPIC_LINE) && !boxes_meet(&shapes[A], &shapes[B]))
        return false;
    return coin % 4 == 0 || pair_is_near(&question->pair);
}

static const collide_step *last_step(const collide_trace *trace, const char *id) {
    for (int32_t i = trace->count - 1; i >= 0; i--) {
        if (same(trace->steps[i].id, id)) return &trace->steps[i];
    }
    return NULL;
}

/* The bits 0110 as the number 110, which is what a student types. */
static int32_t as_digits(int64_t bits) {
    int32_t digits = 0;
    for (int32_t place = 1; bits; bits >>= 1, place *= 10)
        digits += (int32_t)(bits & 1) * place;
    return digits;
}

static bool suits_value(Question *question, const Shape *shapes, int32_t coin) {
    static const char *const EDGES[] = {"rect.right", "rect.left", "rect.bottom", "rect.top"};
    const Shape *a = &shapes[A], *b = &shapes[B];
    collide_step steps[64];
    collide_trace trace = {steps, COUNT(steps)};
    const collide_step *step = NULL;
    int32_t frame = 2 + coin % 2;
    switch (question->pair.topic) {
    case TOPIC_RECT:
        collide_rects_traced(shape_rect(a), shape_rect(b), &trace);
        step = last_step(&trace, EDGES[question->detail = coin % 4]);
        break;
    case TOPIC_CIRCLE:
        collide_circles_traced(shape_circle(a), shape_circle(b), &trace);
        if (a->x != b->x && a->y != b->y) step = last_step(&trace, "circle.squared");
        break;
    case TOPIC_PIXEL:
        if (!collide_sprites_traced(shape_sprite(a), shape_sprite(b), &trace) ||
            last_step(&trace, "bits.width")->left < 3)
            return false;
        step = last_step(&trace, "bits.and");
        question->detail = (int32_t)last_step(&trace, "bits.y")->left;
        break;
    case TOPIC_LINE:
        collide_segments_traced(shape_segment(a), shape_segment(b), &trace);
        step = last_step(&trace, "line.turn");
        break;
    default:
        question->answer = (Answer){2, {a->x + frame * a->dx, a->y + frame * a->dy}};
        question->detail = frame;
        question->stop = frame + 1;
        return !collide_bullet_sampled((Bullet){a->x, a->y, a->dx, a->dy, frame - 1},
                                       (Target){.rect = shape_rect(b)}, &(int32_t){0});
    }
    if (!step) return false;
    int64_t value = question->pair.topic == TOPIC_RECT && coin % 2 ? step->right : step->left;
    question->answer = (Answer){1, {step->bits ? as_digits(value) : (int32_t)value}};
    question->stop = step->stop;
    return true;
}

/* Whether they would miss if A were a 64th of a pixel farther left. */
static bool only_touches(Pair pair) {
    for (int i = 0; i < 2 * PAIR_VALUES; i++)
        pair.values[i / PAIR_VALUES][i % PAIR_VALUES] *= 64;
    pair = pair_moved(pair, A, -1, 0);
    return !pair_hits(&pair);
}

static bool suits_touch(Question *question) {
    const Pair *pair = &question->pair;
    bool of_pixels = pair->topic == TOPIC_RECT || pair->topic == TOPIC_PIXEL;
    if (pair->topic == TOPIC_BULLET && pair->values[A][3] != 0) return false;
    for (int32_t slide = 0; slide <= LONGEST_SLIDE; slide++) {
        Pair moved = pair_moved(*pair, A, slide, 0);
        if (!pair_hits(&moved)) continue;
        question->answer = (Answer){1, {moved.values[A][0]}};
        question->detail = slide;
        return slide >= 2 && (of_pixels || only_touches(moved));
    }
    return false;
}

static bool whole_point(collide_exact_point point, Answer *answer) {
    *answer = (Answer){2, {(int32_t)point.x.num, (int32_t)point.y.num}};
    return point.x.den == 1 && point.y.den == 1;
}

static bool suits_overlap(Question *question, const Shape *shapes) {
    const Shape *a = &shapes[A], *b = &shapes[B];
    Answer *answer = &question->answer;
    collide_rect shared = pair_window(&question->pair);
    collide_segment_contact crossing;
    collide_impact impact;
    int32_t squared = (b->x - a->x) * (b->x - a->x) + (b->y - a->y) * (b->y - a->y);
    int32_t distance = (int32_t)sqrt(squared);
    switch (question->pair.topic) {
    case TOPIC_RECT:
        *answer = (Answer){4, {shared.x, shared.y, shared.w, shared.h}};
        return shared.w > 0;
    case TOPIC_CIRCLE:
        *answer = (Answer){1, {a->r + b->r - distance}};
        return a->x != b->x && a->y != b->y && distance * distance == squared &&
               answer->parts[0] > 0 && distance > abs(a->r - b->r);
    case TOPIC_PIXEL:
        *answer = (Answer){1, {collide_sprites_count(shape_sprite(a), shape_sprite(b))}};
        return answer->parts[0] > 0;
    case TOPIC_LINE:
        return collide_segments_contact(shape_segment(a), shape_segment(b), &crossing) &&
               !crossing.overlaps && whole_point(crossing.point, answer);
    default:
        return a->dy != 0 &&
               collide_bullet_swept_contact(
                   (Bullet){a->x, a->y, a->dx, a->dy, question->pair.frames},
                   (Target){.rect = shape_rect(b)}, &impact) &&
               whole_point(impact.point, answer);
    }
}

static Dice dice_for(Assignment assignment, int32_t purpose) {
    return (Dice){(uint64_t)assignment.seed << 32 | (uint64_t)assignment.topics << 16 |
                  (uint64_t)purpose};
}

/* The topics take turns, and in five turns each is asked about in every way. */
static Asking asking_at(Assignment assignment, int32_t index, Topic *topic) {
    static const Asking ROUND[] = {ASK_HIT, ASK_VALUE, ASK_TOUCH, ASK_HIT, ASK_OVERLAP};
    Topic chosen[TOPICS] = {0};
    int32_t count = 0;
    for (int i = 0; i < TOPICS; i++) {
        if (assignment.topics >> i & 1) chosen[count++] = (Topic)i;
    }
    if (count == 0) count = 1;
    *topic = chosen[(index + assignment.seed) % count];
    return ROUND[(2 * (index % count) + index / count) % COUNT(ROUND)];
}

/* Of every four questions that ask for a verdict, two are hits. */
static bool verdict_at(Assignment assignment, int32_t index) {
    static const uint8_t TWO_OF_FOUR[] = {3, 5, 6, 9, 10, 12};
    int32_t earlier = 0;
    for (int32_t i = 0; i < index; i++)
        earlier += asking_at(assignment, i, &(Topic){0}) == ASK_HIT;
    Dice dice = dice_for(assignment, 1000 + earlier / 4);
    return TWO_OF_FOUR[roll(&dice, 0, COUNT(TWO_OF_FOUR) - 1)] >> earlier % 4 & 1;
}

Question question_of(Assignment assignment, int32_t index) {
    Topic topic;
    Asking asking = asking_at(assignment, index, &topic);
    Dice dice = dice_for(assignment, index);
    int32_t coin = roll(&dice, 0, 11);
    bool wanted = verdict_at(assignment, index);
    for (;;) {
        Question question = {asking, .pair = small_pair(topic, &dice)};
        if (!is_plain(&question.pair)) continue;
        PairShapes made;
        pair_shapes(&question.pair, &made);
        bool suits = asking == ASK_HIT     ? suits_hit(&question, made.shapes, wanted, coin)
                     : asking == ASK_VALUE ? suits_value(&question, made.shapes, coin)
                     : asking == ASK_TOUCH ? suits_touch(&question)
                                           : suits_overlap(&question, made.shapes);
        pair_shapes_free(&made);
        if (suits) return question;
    }
}

bool answer_is_right(const Question *question, Answer answer) {
    return answer.count == question->answer.count &&
           memcmp(answer.parts, question->answer.parts, (size_t)answer.count * sizeof(int32_t)) ==
               0;
}
