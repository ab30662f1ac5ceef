/* Whole-number arithmetic that the tests share. Private to the core. */
#ifndef COLLIDE_ARITHMETIC_H
#define COLLIDE_ARITHMETIC_H

#include "trace.h"

/* Microsoft's stdlib.h has macros of these names. */
#include <stdlib.h>
#undef min
#undef max

typedef struct {
    int64_t x, y;
} vector;

BODY int32_t min(int32_t a, int32_t b) {
    return a < b ? a : b;
}

BODY int32_t max(int32_t a, int32_t b) {
    return a > b ? a : b;
}

/* Rounds towards minus infinity, where C rounds towards zero. `den` must be positive. */
BODY int64_t divide_down(int64_t num, int64_t den) {
    return num / den - (num % den < 0);
}

/* Of a number that is not negative. It spares libm: by the processor's own instruction, or by
 * Newton's method. */
static inline double root_of(double value) {
#if defined(__wasm__)
    return __builtin_sqrt(value);
#elif defined(__GNUC__) && defined(__x86_64__)
    __asm__("sqrtsd %0, %0" : "+x"(value));
    return value;
#elif defined(__GNUC__) && defined(__aarch64__)
    __asm__("fsqrt %d0, %d0" : "+w"(value));
    return value;
#else
    if (value <= 0) return 0;
    double root = 1;
    while (root * root < value)
        root *= 2;
    while (root * root > 4 * value)
        root /= 2;
    for (int i = 0; i < 7; i++)
        root = (root + value / root) / 2;
    return root;
#endif
}

/* Zero when the two are parallel; otherwise its sign tells which way `to` turns from `from`. */
SHOWN int64_t cross(vector from, vector to) {
    return from.x * to.y - from.y * to.x;
}

SHOWN int64_t dot(vector a, vector b) {
    return a.x * b.x + a.y * b.y;
}

SHOWN vector direction(collide_segment segment) {
    return (vector){segment.x2 - segment.x1, segment.y2 - segment.y1};
}

BODY collide_box box_around(collide_segment segment) {
    return (collide_box){min(segment.x1, segment.x2), min(segment.y1, segment.y2),
                         max(segment.x1, segment.x2), max(segment.y1, segment.y2)};
}

/* The point that lies num / den of the way along a segment. */
BODY collide_exact_point point_along(collide_segment segment, int64_t num, int64_t den) {
    vector along = direction(segment);
    return (collide_exact_point){collide_fraction_of(segment.x1 * den + along.x * num, den),
                                 collide_fraction_of(segment.y1 * den + along.y * num, den)};
}

BODY int32_t count_ones(uint64_t bits) {
#if defined(__GNUC__)
    return __builtin_popcountll(bits);
#else
    int32_t ones = 0;
    for (; bits; bits &= bits - 1)
        ones++;
    return ones;
#endif
}

/* `bits` must not be 0. */
BODY int32_t leading_zeros(uint64_t bits) {
#if defined(__GNUC__)
    return __builtin_clzll(bits);
#else
    int32_t zeros = 0;
    for (; !(bits >> 63); bits <<= 1)
        zeros++;
    return zeros;
#endif
}

#endif
