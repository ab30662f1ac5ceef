/* The questions on the way to a game, against answers worked out here from the numbers alone. */
#include "modes/tiles/tiles.h"
#include "oracles.h"
#include "practice/question.h"
#include "practice/topic_list.h"

#include <math.h>
#include <stdlib.h>

static int32_t kept_within(int32_t value, int32_t low, int32_t high) {
    return (int32_t)fmax(low, fmin(value, high));
}

static Answer nearest_answer(Asking asking, Shape a, const Shape *b) {
    for (;; a.x++) {
        int32_t x = kept_within(a.x, b->x, b->x + b->w), y = kept_within(a.y, b->y, b->y + b->h);
        double distance = hypot(a.x - x, a.y - y);
        if (asking == ASK_HIT) return (Answer){1, {distance <= a.r}};
        if (asking == ASK_VALUE) return (Answer){2, {x, y}};
        if (asking == ASK_OVERLAP) return (Answer){1, {a.r - (int32_t)distance}};
        if (distance <= a.r || a.x > 99) return (Answer){1, {a.x}};
    }
}

static Answer push_answer(Asking asking, const Shape *a, const Shape *b) {
    for (int32_t try = 0;; try++) {
        int32_t far = try / 4, dx = try % 2 * (try % 4 - 2) * far,
                dy = (try + 1) % 2 * (try % 4 - 1) * far;
        if (collide_rects((collide_rect){a->x + dx, a->y + dy, a->w, a->h}, shape_rect(b)))
            continue;
        return asking == ASK_VALUE ? (Answer){2, {dx, dy}} : (Answer){1, {far}};
    }
}

static Answer axes_answer(Asking asking, const Shape *a, const Shape *b) {
    if (asking == ASK_HIT)
        return (Answer){1,
                        {collide_axes_overlap((collide_outline){a->corners, 3},
                                              (collide_outline){b->corners, 3}, NULL)}};
    double low = INFINITY, high = -INFINITY;
    for (const collide_point *at = b->corners; at < b->corners + 3; at++) {
        double place = (a->corners[1].y - a->corners[0].y) * at->x -
                       (a->corners[1].x - a->corners[0].x) * at->y;
        low = fmin(low, place);
        high = fmax(high, place);
    }
    return (Answer){2, {(int32_t)low, (int32_t)high}};
}

static Answer bounce_answer(Asking asking, const Shape *a, collide_segment wall) {
    int32_t dx = a->mover.dx / 1000, dy = a->mover.dy / 1000, slope = wall.y2 > wall.y1 ? 1 : -1;
    bool upright = wall.x1 == wall.x2, level = wall.y1 == wall.y2;
    if (asking == ASK_VALUE)
        return upright ? (Answer){2, {-dx, dy}}
               : level ? (Answer){2, {dx, -dy}}
                       : (Answer){2, {slope * dy, slope * dx}};
    int32_t from = upright ? a->x - wall.x1 : a->y - wall.y1, side = from > 0 ? 1 : -1;
    int32_t past = side * a->r - (from + (upright ? dx : dy));
    if (asking == ASK_HIT) return (Answer){1, {side * past > 0}};
    return (Answer){2, {a->x + dx + 2 * past * upright, a->y + dy + 2 * past * level}};
}

static bool covers_a_tile(const Scene *scene, collide_rect box) {
    bool covers = false;
    for (int32_t i = 0; i < box.w * box.h; i++) {
        int32_t x = box.x + i % box.w, y = box.y + i / box.w;
        covers = covers || (x >= 0 && y >= 0 && tile_at(scene, x / 4, y / 4));
    }
    return covers;
}

static Answer tiles_answer(Asking asking, const Scene *scene) {
    const Shape *a = &scene->shapes[A];
    collide_rect box = shape_rect(a);
    if (asking == ASK_OVERLAP)
        return (Answer){2, {(int32_t)floor(box.x / 4.0), (int32_t)floor(box.y / 4.0)}};
    for (int32_t i = 0; i < abs(a->mover.dx) + abs(a->mover.dy); i += 1000) {
        collide_rect next = box;
        if (i < abs(a->mover.dx)) next.x += a->mover.dx > 0 ? 1 : -1;
        if (i >= abs(a->mover.dx)) next.y += a->mover.dy > 0 ? 1 : -1;
        if (!covers_a_tile(scene, next)) box = next;
    }
    return (Answer){2, {box.x, box.y}};
}

static void the_later_topics_answers_are_right(void) {
    for (int32_t i = 0; i < 500; i++) {
        Question question = question_of((Assignment){FIRST_TOPICS << 5, 25, i / 25}, i % 25);
        Scene scene = pair_scene(&question.pair, &test_shelf);
        const Shape *a = &scene.shapes[A], *b = &scene.shapes[B];
        Asking asking = question.asking;
        int number = topic_number(question.pair.topic);
        Answer plain = number == 5   ? nearest_answer(asking, *a, b)
                       : number == 6 ? push_answer(asking, a, b)
                       : number == 7 ? axes_answer(asking, a, b)
                       : number == 8 ? bounce_answer(asking, a, shape_segment(b))
                                     : tiles_answer(asking, &scene);
        EXPECT(answer_is_right(&question, plain), "asking %d of %s", asking, text_of(&scene));
        shelf_sweep(&test_shelf);
    }
}

const Test GAME_QUESTION_TESTS[] = {TEST(the_later_topics_answers_are_right), {0}};
