/* The versions of the sprite test. Private to the core; the tests hold them all equal. */
#ifndef COLLIDE_KERNEL_H
#define COLLIDE_KERNEL_H

#include "mask.h"

/* B is at (dx, dy) from A, and so is `first`. */
typedef bool kernel_hit(const collide_mask *a, const collide_mask *b, int32_t dx, int32_t dy);
typedef bool kernel_first(const collide_mask *a, const collide_mask *b, int32_t dx, int32_t dy,
                          collide_point *first);
typedef int32_t kernel_count(const collide_mask *a, const collide_mask *b, int32_t dx, int32_t dy);

/* avx2 exists only with COLLIDE_HAS_AVX2, and simd128 only with __wasm_simd128__. */
kernel_hit collide_readable_hit, collide_portable_hit, collide_avx2_hit, collide_simd128_hit;
kernel_first collide_readable_first, collide_portable_first, collide_avx2_first,
    collide_simd128_first;
kernel_count collide_readable_count, collide_portable_count, collide_avx2_count,
    collide_simd128_count;

#if defined(__x86_64__) && defined(__GNUC__)
#define COLLIDE_HAS_AVX2
#endif

#if defined(__GNUC__)
#define UNROLLED _Pragma("GCC unroll 16")
/* Keeps its callers small enough to inline, and light on registers. */
#define APART __attribute__((noinline))
#else
#define UNROLLED
#define APART
#endif

#endif
