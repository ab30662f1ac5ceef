/* What a mask notes about its pixels, so that the kernels can skip most of them. */
#include "kernel.h"

/* Grows the box and the hull to hold a solid pixel. */
static void enclose(collide_mask *mask, int32_t x, int32_t y) {
    UNROLLED
    for (int word = 0; word < HULL_WORDS; word++) {
        uint64_t at = hull_reach(word, x, y) + HULL_BASE * FOUR(1, 1, 1, 1);
        uint64_t farther = (at + FOUR_SIGNS - mask->hull[word]) & FOUR_SIGNS;
        mask->hull[word] ^= (mask->hull[word] ^ at) & (farther >> 15) * 0xFFFF;
    }
    collide_box *extent = &mask->extent;
    *extent = (collide_box){min(extent->left, x), min(extent->top, y), max(extent->right, x),
                            max(extent->bottom, y)};
    if (max(mask->w, mask->h) <= SMALL_MASK) mask->small_rows = extent->bottom - extent->top + 1;
}

static void note_row_of_strip(collide_mask *mask, int32_t strip, int32_t y) {
    solid_rows *rows = &mask->rows[strip + 1];
    *rows = (solid_rows){rows->bands | UINT64_C(1) << (63 - (y >> mask->band_shift)),
                         min(rows->top, y), max(rows->bottom, y)};
}

typedef struct {
    int32_t left, right;
} solid_run;

static solid_run noted_run(const collide_mask *mask, int32_t y) {
    uint32_t noted = mask->runs[y];
    if (!noted) return (solid_run){0, -1};
    return (solid_run){RUN_BASE - (int32_t)(noted >> 16), (int32_t)(noted & 0xFFFF) - RUN_BASE};
}

static void offer_run(collide_mask *mask, int32_t y, solid_run run) {
    solid_run noted = noted_run(mask, y);
    if (run.right - run.left > noted.right - noted.left)
        mask->runs[y] = (uint32_t)(RUN_BASE - run.left) << 16 | (uint32_t)(RUN_BASE + run.right);
}

/* The first x from here on whose pixel is as wanted. A solid one may not be found before `w`. */
static int32_t next_that_is(const collide_mask *mask, int32_t x, int32_t y, bool solid) {
    for (; x < mask->w; x = (x | 63) + 1) {
        uint64_t word = strip_words(mask, x / 64)[y], wanted = (solid ? word : ~word) << x % 64;
        if (wanted) return x + leading_zeros(wanted);
    }
    return mask->w;
}

static int32_t start_of_run(const collide_mask *mask, int32_t x, int32_t y) {
    for (; x >= 0; x = x / 64 * 64 - 1) {
        uint64_t blank = ~strip_words(mask, x / 64)[y] >> (63 - x % 64);
        if (blank) return x - 62 + leading_zeros(blank & (0 - blank));
    }
    return 0;
}

void collide_mask_note_pixel(collide_mask *mask, int32_t x, int32_t y, bool solid) {
    solid_run noted = noted_run(mask, y);
    mask->solid += solid ? 1 : -1;
    if (solid) {
        enclose(mask, x, y);
        note_row_of_strip(mask, x / 64, y);
        offer_run(
            mask, y,
            (solid_run){x == noted.right + 1 ? noted.left : start_of_run(mask, x, y),
                        x == noted.left - 1 ? noted.right : next_that_is(mask, x, y, false) - 1});
    } else if (x >= noted.left && x <= noted.right) {
        mask->runs[y] = 0;
        offer_run(mask, y, (solid_run){noted.left, x - 1});
        offer_run(mask, y, (solid_run){x + 1, noted.right});
    }
}

/* A dithered row has too many runs to be worth a look at each. */
static void note_runs(collide_mask *mask, int32_t y, int32_t x) {
    for (int looks = 0; looks < 16 && x < mask->w; looks++) {
        int32_t end = next_that_is(mask, x, y, false);
        offer_run(mask, y, (solid_run){x, end - 1});
        x = next_that_is(mask, end, y, true);
    }
}

void collide_mask_take_notes(collide_mask *mask) {
    for (int32_t y = 0; y < mask->h; y++) {
        int32_t first = next_that_is(mask, 0, y, true), last = first;
        if (first == mask->w) continue;
        for (int32_t strip = first / 64; strip < mask->strips; strip++) {
            uint64_t word = strip_words(mask, strip)[y];
            if (!word) continue;
            mask->solid += count_ones(word);
            note_row_of_strip(mask, strip, y);
            last = 64 * strip + leading_zeros(word & (0 - word));
        }
        enclose(mask, first, y);
        enclose(mask, last, y);
        note_runs(mask, y, first);
    }
}
