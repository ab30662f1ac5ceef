/* The pushes, natively. Each library has its shapes made beforehand, in its own form. */
#include "peers.h"
#include "race.h"

#include <math.h>
#include <string.h>

static const PushPair *pairs;
static struct {
    collide_circle circle;
    collide_rect rect;
} rounds[PUSH_COUNT];
static struct {
    collide_point a_at, b_at;
    collide_polygon a, b;
} polygons[PUSH_COUNT];
static double depths[PUSH_COUNT], ours[PUSH_COUNT];

static void prepare(int kind) {
    pairs = pushes_prepare(kind);
    for (int32_t i = 0; i < PUSH_COUNT; i++) {
        const PushShape *a = &pairs[i].a, *b = &pairs[i].b;
        rounds[i].circle = (collide_circle){a->x, a->y, a->r};
        rounds[i].rect = (collide_rect){b->x, b->y, b->corners[2].x, b->corners[2].y};
        polygons[i].a_at = (collide_point){a->x, a->y};
        polygons[i].b_at = (collide_point){b->x, b->y};
        collide_polygon_make((collide_outline){a->corners, a->count}, &polygons[i].a);
        collide_polygon_make((collide_outline){b->corners, b->count}, &polygons[i].b);
    }
    box2d_pushes_prepare(pairs);
    chipmunk_pushes_prepare(pairs);
}

static uint32_t our_pushes(int kind) {
    collide_push push;
    for (int32_t i = 0; kind == CIRCLE_AND_RECT && i < PUSH_COUNT; i++)
        depths[i] =
            collide_circle_rect_push(rounds[i].circle, rounds[i].rect, &push) ? push.depth : -1;
    for (int32_t i = 0; kind == POLYGONS && i < PUSH_COUNT; i++)
        depths[i] = collide_polygons_push(&polygons[i].a, polygons[i].a_at, &polygons[i].b,
                                          polygons[i].b_at, &push)
                        ? push.depth
                        : -1;
    return 0;
}

static uint32_t box2d(int unused) {
    box2d_pushes_run(depths);
    return (uint32_t)unused;
}

static uint32_t chipmunk(int unused) {
    chipmunk_pushes_run(depths);
    return (uint32_t)unused;
}

/* 0 if every verdict is ours, and nearly every depth. The peers give the depths of contact points
 * that are clipped to an edge, which can be less than the shapes' own. */
static uint32_t disagreements(uint32_t unused) {
    uint32_t verdicts = 0, others = 0;
    for (int32_t i = 0; i < PUSH_COUNT; i++) {
        verdicts += (depths[i] < 0) != (ours[i] < 0);
        others += fabs(depths[i] - ours[i]) > 0.05;
    }
    (void)unused;
    return verdicts + (others > PUSH_COUNT / 100 ? others : 0);
}

void race_pushes(void) {
    for (int kind = 0; kind < PUSH_KINDS; kind++) {
        prepare(kind);
        our_pushes(kind);
        memcpy(ours, depths, sizeof ours);
        race((Runner[]){{"ours", our_pushes, kind, disagreements},
                        {"box2d", box2d, 0, disagreements},
                        {"chipmunk", chipmunk, 0, disagreements}},
             3, kind, 0, PUSH_COUNT);
    }
}
