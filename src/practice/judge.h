/* Asking a collision test, the core's or a wrong one, about two shapes. */
#ifndef JUDGE_H
#define JUDGE_H

#include "pair.h"
#include "wrong_tests.h"

/* Exactly one member is set: the one for its topic. */
typedef struct {
    bool (*rects)(Rect a, Rect b);
    bool (*circles)(Circle a, Circle b);
    bool (*sprites)(Sprite a, Sprite b);
    bool (*segments)(Segment a, Segment b);
    bool (*bullet)(Bullet bullet, Target target);
} Judge;

bool judge_shapes(const Judge *judge, const Shape *shapes, int32_t frames);
bool judge_pair(const Judge *judge, const Pair *pair);
bool pair_hits(const Pair *pair); /* by the core */

#endif
