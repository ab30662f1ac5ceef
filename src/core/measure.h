/* Lengths along slanted axes, compared exactly, and the push that one gives. Private to the core.
 */
#ifndef MEASURE_H
#define MEASURE_H

#include "arithmetic.h"

/* A length of `amount` divided by the length of `axis`, which points from B towards A. */
typedef struct {
    vector axis;
    int64_t amount;
} measure;

/* Whether a * b < c * d, where a and c have up to 64 bits and b and d up to 32. */
static inline bool product_less(uint64_t a, uint64_t b, uint64_t c, uint64_t d) {
    const uint64_t LOW = 0xFFFFFFFF;
    uint64_t one_low = (a & LOW) * b, one_high = (a >> 32) * b + (one_low >> 32);
    uint64_t other_low = (c & LOW) * d, other_high = (c >> 32) * d + (other_low >> 32);
    return one_high != other_high ? one_high < other_high : (one_low & LOW) < (other_low & LOW);
}

static inline uint64_t squared(int64_t value) {
    return (uint64_t)value * (uint64_t)value;
}

static inline bool shorter(measure one, measure other) {
    if ((one.amount < 0) != (other.amount < 0)) return one.amount < 0;
    uint64_t one_axis = (uint64_t)dot(one.axis, one.axis),
             other_axis = (uint64_t)dot(other.axis, other.axis);
    return one.amount < 0
               ? product_less(squared(other.amount), one_axis, squared(one.amount), other_axis)
               : product_less(squared(one.amount), other_axis, squared(other.amount), one_axis);
}

/* The shorter, or else the more upward, or else the one to the left. */
static inline bool better(measure one, measure other) {
    if (shorter(one, other) || shorter(other, one)) return shorter(one, other);
    measure one_down = {one.axis, one.axis.y}, other_down = {other.axis, other.axis.y};
    if (shorter(one_down, other_down) || shorter(other_down, one_down))
        return shorter(one_down, other_down);
    return one.axis.x < 0;
}

/* The next whole number away from 0. The millionth is far more than a decimal here can be out by.
 */
BODY int32_t just_past(double depth, double way) {
    int32_t sign = (way > 0) - (way < 0);
    return (int32_t)(depth * way + sign * 1e-6) + sign;
}

/* Each part of its move is longer than that of the shortest way out, so it always clears. */
BODY collide_push push_along(double depth, double nx, double ny) {
    return (collide_push){depth, nx, ny, just_past(depth, nx), just_past(depth, ny)};
}

#endif
