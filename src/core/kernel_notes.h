/* Two masks' hulls and runs compared in plain words, for the kernels that have no better way.
 * Like kernel_loops.h, it is included once for each. */
#include "kernel.h"

/* B is at (dx, dy) from A, and their boxes meet. */
TUNED bool hulls_meet(const collide_mask *a, const collide_mask *b, int32_t dx, int32_t dy) {
    uint64_t signs = FOUR_SIGNS;
    UNROLLED
    for (int word = 0; word < HULL_WORDS; word++)
        signs &= a->hull[word] + b->hull[word ^ 2] - hull_reach(word, dx, dy);
    return signs == FOUR_SIGNS;
}

/* Whether any of four runs, `step` rows apart, meets its fellow. */
TUNED bool runs_meet(const uint32_t *a, const uint32_t *b, size_t step, int32_t dx) {
    uint32_t met = 0;
    UNROLLED
    for (size_t i = 0; i < 4; i++) {
        uint32_t other = b[i * step],
                 signs = a[i * step] + (other << 16 | other >> 16) + runs_moved(dx);
        met |= signs & signs << 16;
    }
    return met >> 31;
}
