/* The tuned sprite test, written once for any width of vector. A file that includes this defines:
 *
 *   KERNEL    how its three functions are named
 *   ENTRY     the attributes that they need, and TUNED the same for inlined ones
 *   lanes     LANES words, from rows that follow one another
 *   BLOCK     how many rows of a large mask are looked at between two branches
 *   lanes_zero, lanes_shared, lanes_shifted_and, lanes_or, lanes_any, lanes_count and lanes_total
 *   hulls_meet and runs_meet, which do what those of kernel_notes.h do
 *
 * It goes down each of B's strips, and only over rows where that strip and the two of A's under it
 * have solid pixels. A block may run past those rows: beyond them, one mask or the other is blank.
 */
#include "kernel.h"

#if __STDC_VERSION__ >= 201112L
_Static_assert(BLOCK <= MASK_PADDING && BLOCK % LANES == 0, "a block must stay in the padding");
#endif

typedef struct {
    int32_t first, last; /* B's strips that may hit */
    int32_t ahead;       /* B's strip N starts in A's strip N + ahead ... */
    int32_t shift;       /* ... this many pixels in */
} overlap;

typedef struct {
    const uint64_t *a_left, *a_right, *b; /* at row `top` */
    int32_t top;                          /* as a row of A */
    int32_t rows;                         /* 0 if nothing here can hit */
} column;

/* False if the boxes around their solid pixels are apart. */
BODY bool find_overlap(const collide_mask *a, const collide_mask *b, int32_t dx, int32_t dy,
                       overlap *over) {
    int32_t left = max(a->extent.left - dx, b->extent.left),
            right = min(a->extent.right - dx, b->extent.right);
    int32_t top = max(a->extent.top - dy, b->extent.top),
            bottom = min(a->extent.bottom - dy, b->extent.bottom);
    if (((right - left) | (bottom - top)) < 0) return false;
    uint32_t x = (uint32_t)(dx + COLLIDE_MASK_LIMIT);
    *over = (overlap){left >> 6, right >> 6, (int32_t)(x / 64) - COLLIDE_MASK_LIMIT / 64,
                      (int32_t)(x % 64)};
    return true;
}

BODY column column_of(const collide_mask *a, const collide_mask *b, overlap over, int32_t strip,
                      int32_t dy) {
    int32_t left = strip + over.ahead, right = left + (over.shift > 0);
    int32_t top = max(0, b->rows[strip + 1].top + dy),
            bottom = min(a->h - 1, b->rows[strip + 1].bottom + dy);
    if (bottom < top) return (column){0};
    uint64_t bands = a->rows[left + 1].bands | a->rows[right + 1].bands;
    bands &= UINT64_MAX >> (top >> a->band_shift) & UINT64_MAX << (63 - (bottom >> a->band_shift));
    if (!bands) return (column){0};
    top = max(top, leading_zeros(bands) << a->band_shift);
    int32_t end = min(bottom + 1, (leading_zeros(bands & (0 - bands)) + 1) << a->band_shift);
    return (column){strip_words(a, left) + top, strip_words(a, right) + top,
                    strip_words(b, strip) + top - dy, top, end - top};
}

TUNED bool block_hits(column at, int32_t row, int32_t shift) {
    lanes any = lanes_zero();
    UNROLLED
    for (int32_t i = 0; i < BLOCK; i += LANES)
        any = lanes_or(
            any, lanes_shared(at.a_left + row + i, at.a_right + row + i, at.b + row + i, shift));
    return lanes_any(any);
}

static ENTRY APART bool large_hit(const collide_mask *a, const collide_mask *b, int32_t dx,
                                  int32_t dy) {
    overlap over;
    if (!find_overlap(a, b, dx, dy, &over)) return false;
    for (int32_t strip = over.first; strip <= over.last; strip++) {
        column at = column_of(a, b, over, strip, dy);
        for (int32_t row = 0; row < at.rows; row += BLOCK) {
            if (block_hits(at, row, over.shift)) return true;
        }
    }
    return false;
}

/* For a small B, one wrongly predicted branch costs more than all its rows. So once the boxes meet,
 * every solid row of B is tested, with what lies outside A read from its padding. */
static ENTRY APART bool small_hit(const collide_mask *a, const collide_mask *b, int32_t dx,
                                  int32_t dy) {
    uint32_t x = (uint32_t)(dx + SMALL_MASK), y = (uint32_t)(dy + SMALL_MASK);
    if (x >= (uint32_t)a->w + SMALL_MASK || y >= (uint32_t)a->h + SMALL_MASK) return false;
    const uint64_t *left = strip_words(a, (int32_t)(x / 64) - 1) + b->extent.top + dy;
    const uint64_t *right = strip_words(a, (int32_t)((x + 63) / 64) - 1) + b->extent.top + dy;
    const uint64_t *own = b->words + b->extent.top;
    lanes any = lanes_zero();
    for (ptrdiff_t row = 0, rows = b->small_rows; row < rows; row += 8) {
        UNROLLED
        for (int i = 0; i < 8; i += LANES)
            any = lanes_or(any, lanes_shared(left + row + i, right + row + i, own + row + i,
                                             (int32_t)(x % 64)));
    }
    return lanes_any(any);
}

/* Two small masks have a strip each, so one shift of the one on the left lines them up. Which that
 * is cannot be predicted either, so they change places by arithmetic. */
TUNED bool both_small_hit(const collide_mask *a, const collide_mask *b, int32_t dx, int32_t dy) {
    if ((uint32_t)(dx + SMALL_MASK - 1) >= 2 * SMALL_MASK - 1) return false;
    if ((uint32_t)(dy + SMALL_MASK - 1) >= 2 * SMALL_MASK - 1) return false;
    uintptr_t b_rows = (uintptr_t)(b->words + b->extent.top),
              a_rows = (uintptr_t)(a->words + b->extent.top + dy);
    intptr_t b_is_left = -(intptr_t)(dx < 0);
    uintptr_t swap = (a_rows ^ b_rows) & (uintptr_t)b_is_left;
    const uint64_t *left = (const uint64_t *)(a_rows ^ swap);  /* NOLINT(*-no-int-to-ptr) */
    const uint64_t *right = (const uint64_t *)(b_rows ^ swap); /* NOLINT(*-no-int-to-ptr) */
    int32_t shift = (int32_t)((dx ^ b_is_left) - b_is_left);
    lanes any = lanes_zero();
    int32_t rows = b->small_rows;
    UNROLLED
    for (int32_t row = 0; row < SMALL_MASK; row += 8) {
        UNROLLED
        for (int32_t i = row; i < row + 8; i += LANES)
            any = lanes_or(any, lanes_shifted_and(left + i, right + i, shift));
        if (row + 8 >= rows) break;
    }
    return lanes_any(any);
}

static ENTRY APART bool rows_hit(const collide_mask *a, const collide_mask *b, int32_t dx,
                                 int32_t dy) {
    if (b->small_rows >= 0) return small_hit(a, b, dx, dy);
    if (a->small_rows >= 0) return small_hit(b, a, -dx, -dy);
    return a->strips < b->strips ? large_hit(b, a, -dx, -dy) : large_hit(a, b, dx, dy);
}

/* Four rows, spread over those that both masks may have solid pixels in. If there are none, any row
 * will do, since the hulls are then apart. */
TUNED bool some_runs_meet(const collide_mask *a, const collide_mask *b, int32_t dx, int32_t dy) {
    int32_t top = max(a->extent.top, b->extent.top + dy);
    int32_t more = min(a->extent.bottom, b->extent.bottom + dy) - top;
    uint32_t any = ((uint32_t)more >> 31) - 1, step = ((uint32_t)(more + 1) & any) / 4;
    uint32_t row = (uint32_t)top + ((uint32_t)more - 3 * step) / 2;
    return runs_meet(a->runs + (row & any), b->runs + ((row - (uint32_t)dy) & any), step, dx);
}

/* A few rows are quickest read whole, and the mask with fewer plays B. Otherwise most pairs are
 * settled without their pixels, by one branch: a miss by the hulls, and a hit by the runs. */
ENTRY APART bool KERNEL(hit)(const collide_mask *a, const collide_mask *b, int32_t dx, int32_t dy) {
    uint32_t a_rows = (uint32_t)a->small_rows, b_rows = (uint32_t)b->small_rows;
    uint32_t fewer = a_rows < b_rows ? a_rows : b_rows;
    if ((a_rows | b_rows) <= INT32_MAX && fewer <= 4 * BLOCK)
        return a_rows < b_rows ? both_small_hit(b, a, -dx, -dy) : both_small_hit(a, b, dx, dy);
    if (fewer <= 6 * LANES) return rows_hit(a, b, dx, dy);
    if ((uint32_t)(dx + b->w) >= (uint32_t)(a->w + b->w)) return false;
    if ((uint32_t)(dy + b->h) >= (uint32_t)(a->h + b->h)) return false;
    bool maybe = hulls_meet(a, b, dx, dy), sure = some_runs_meet(a, b, dx, dy);
    return maybe > sure ? rows_hit(a, b, dx, dy) : maybe;
}

ENTRY APART bool KERNEL(first)(const collide_mask *a, const collide_mask *b, int32_t dx, int32_t dy,
                               collide_point *first) {
    overlap over;
    if ((a->small_rows | b->small_rows) >= 0 && !KERNEL(hit)(a, b, dx, dy)) return false;
    if (!find_overlap(a, b, dx, dy, &over)) return false;
    int32_t best = COLLIDE_MASK_LIMIT; /* a strip farther right wins only with a higher row */
    for (int32_t strip = over.first; strip <= over.last; strip++) {
        column at = column_of(a, b, over, strip, dy);
        int32_t row = 0, rows = min(at.rows, best - at.top);
        while (row < rows && !block_hits(at, row, over.shift))
            row += BLOCK;
        for (; row < rows; row++) {
            uint64_t shared = joined(at.a_left[row], at.a_right[row], over.shift) & at.b[row];
            if (!shared) continue;
            best = at.top + row;
            *first = (collide_point){dx + strip * 64 + leading_zeros(shared), best};
            break;
        }
    }
    return best < COLLIDE_MASK_LIMIT;
}

ENTRY APART int32_t KERNEL(count)(const collide_mask *a, const collide_mask *b, int32_t dx,
                                  int32_t dy) {
    overlap over;
    if (!find_overlap(a, b, dx, dy, &over)) return 0;
    lanes counts = lanes_zero();
    for (int32_t strip = over.first; strip <= over.last; strip++) {
        column at = column_of(a, b, over, strip, dy);
        for (int32_t row = 0; row < at.rows; row += LANES)
            counts = lanes_count(
                counts, lanes_shared(at.a_left + row, at.a_right + row, at.b + row, over.shift));
    }
    return lanes_total(counts);
}
