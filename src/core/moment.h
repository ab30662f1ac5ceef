/* Exact times within a move. Private to the core. */
#ifndef MOMENT_H
#define MOMENT_H

#include "arithmetic.h"

/* (num - the square root of `root`) / den, with den > 0. Only a round shape brings a root. */
typedef struct {
    int64_t num, den;
    uint64_t root;
    double value; /* within a millionth */
} moment;

moment collide_moment(int64_t num, uint64_t root,
                      int64_t den); /* den may be negative with no root */
/* Negative if `a` is the earlier, 0 if they are the same, and else positive. */
int collide_moment_order(moment a, moment b);

/* When a shape that is not sunk in another would start to go into it. */
typedef struct {
    bool found;
    bool on_point; /* corner meets corner, so either side's normal would do */
    moment time;
    double nx, ny;
} arrival;

arrival collide_arrival(collide_shape a, collide_point move, collide_shape b);

#endif
