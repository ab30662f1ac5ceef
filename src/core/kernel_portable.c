/* The tuned sprite test in plain 64-bit words. */
#include "kernel.h"

#define KERNEL(name) collide_portable_##name
#define ENTRY
#define TUNED BODY ENTRY
typedef uint64_t lanes;
enum { LANES = 1, BLOCK = 8 };

TUNED lanes lanes_zero(void) {
    return 0;
}

TUNED lanes lanes_shared(const uint64_t *left, const uint64_t *right, const uint64_t *b,
                         int32_t shift) {
    return joined(*left, *right, shift) & *b;
}

TUNED lanes lanes_shifted_and(const uint64_t *left, const uint64_t *right, int32_t shift) {
    return *left << shift & *right;
}

TUNED lanes lanes_or(lanes a, lanes b) {
    return a | b;
}

TUNED bool lanes_any(lanes bits) {
    return bits != 0;
}

TUNED lanes lanes_count(lanes counts, lanes bits) {
    return counts + (lanes)count_ones(bits);
}

TUNED int32_t lanes_total(lanes counts) {
    return (int32_t)counts;
}

#include "kernel_notes.h"

#include "kernel_loops.h"
