/* Random numbers that are the same on every machine and in every release. */
#ifndef DICE_H
#define DICE_H

#include "scene/shape/shape.h"

typedef struct {
    uint64_t state;
} Dice;

typedef struct {
    int32_t low, high;
} Range;

/* Never roll twice in one expression, since C leaves their order open. */
int32_t roll(Dice *dice, int32_t low, int32_t high);
/* Rolls each of the shape's number fields in turn. */
void roll_shape(Dice *dice, Shape *shape, const Range ranges[]);

#endif
