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
    double slant_x, slant_y; /* a normal that would do and is slanted, or zero */
} arrival;

arrival collide_arrival(collide_shape a, collide_point move, collide_shape b);
arrival collide_arrival_traced(collide_shape a, collide_point move, collide_shape b,
                               collide_trace *trace);

SHOWN collide_touch touch_of(arrival met) {
    return (collide_touch){met.time.value > 0 ? met.time.value : 0, met.nx, met.ny};
}

/* The part of a move up to a time, and a pixel more to be safe. */
SHOWN collide_point move_until(collide_point move, moment time) {
    return (collide_point){(int32_t)(move.x * time.value) + (move.x < 0 ? -1 : 1),
                           (int32_t)(move.y * time.value) + (move.y < 0 ? -1 : 1)};
}

BODY moment trace_moment(collide_trace *trace, collide_step step, moment value) {
    trace_decimal(trace, step, value.value);
    return value;
}

/* A moment, recorded as a DECIMAL. */
#define WHEN(name, value) \
    trace_moment(trace, STEP(.kind = COLLIDE_VALUE, .id = (name), .expr = #value), (value))

#endif
