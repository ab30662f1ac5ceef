/* The benchmark's inputs, and our side of it. Seeded, so that every build makes the same ones.
 * Each run returns a digest of its answers, which a peer's must equal. */
#ifndef WORKLOADS_H
#define WORKLOADS_H

#include "core/collide.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { OVALS, RING_AND_DISC, CHECKERBOARDS, MASK_KINDS };
enum { ASK_HIT, ASK_FIRST, ASK_COUNT, MASK_QUESTIONS };
enum { UNIFORM, CLUSTERED, MIXED, COLUMN, BROAD_KINDS, POSTS_AND_BEAMS };
enum { RECTS, CIRCLES, SEGMENTS, PAIR_KINDS };
enum { MOST_OFFSETS = 100000, PAIR_COUNT = 65536 };

typedef struct {
    collide_mask *a, *b;
    int32_t count;
    collide_point offsets[MOST_OFFSETS]; /* of B from A */
} MaskWork;

const MaskWork *masks_prepare(int kind, int32_t size);
/* A pair of real sprites is written into this line, each as "W H DIGITS", and then read from it. */
enum { LINE_ROOM = 1 << 20 };
char *masks_line(void);
const MaskWork *masks_read(int32_t scale);
uint32_t masks_run(int question);

const collide_box *broad_prepare(int kind, int32_t count);
int32_t broad_run(void); /* returns how many pairs, which broad_digest then sums up */
uint32_t broad_digest(void);
double broad_bytes_per_box(void);
uint32_t pairs_digest(const collide_pair *list, int32_t count); /* whatever their order */

int32_t seeded_between(int32_t low, int32_t high);

/* Eight numbers for each pair: four for A, then four for B. */
const int32_t *pairs_prepare(int kind);
uint32_t pairs_run(void);

enum { CIRCLE_AND_RECT, POLYGONS, PUSH_KINDS };
enum { PUSH_COUNT = 4096, MOST_PUSH_CORNERS = 8 };

/* Shapes near each other, as a broad phase would leave them. No two merely touch. */
typedef struct {
    int32_t x, y;
    int32_t r;     /* of a circle, which has no corners */
    int32_t count; /* a rect's first corner is (0, 0), and its third is its size */
    collide_point corners[MOST_PUSH_CORNERS];
} PushShape;

typedef struct {
    PushShape a, b;
} PushPair;

const PushPair *pushes_prepare(int kind);

static inline uint32_t digest_with(uint32_t digest, uint32_t answer) {
    return digest * 3 + answer;
}

#ifdef __cplusplus
}
#endif
#endif
