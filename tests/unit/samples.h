/* Seeded shapes of every kind, and their scene text. */
#ifndef SAMPLES_H
#define SAMPLES_H

#include "pair_oracle.h"
#include "test.h"

enum { KIND_COUNT = COLLIDE_CAPSULE + 1 };

/* A shape with its own corners. */
typedef struct {
    collide_shape shape;
    collide_point corners[MOST_ORACLE_CORNERS];
} Sample;

collide_shape shape_in(Sample *sample);
Sample moved(Sample sample, int32_t dx, int32_t dy);

int32_t small_coordinate(void);
/* A valid one. `coordinate` is small_coordinate or random_coordinate. */
Sample random_sample(collide_kind kind, int32_t (*coordinate)(void), const collide_mask *mask);

void write_shape(collide_shape shape, Text *out); /* its kind and its values */
/* As a scene of Mixed. It lasts until the next call of either. */
const char *shapes_text(collide_shape a, collide_shape b);
const char *pair_text(Sample a, Sample b);

#endif
