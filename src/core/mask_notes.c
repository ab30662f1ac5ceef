/* What a mask notes about its pixels, so that the kernels can skip most of them. */
#include "mask.h"

#define SOME (UINT64_C(1) << 63)
#define ALL (UINT64_C(1) << 31)

/* SOME and ALL, for `size` pixels of a row. They start at a multiple of that. */
static uint64_t span_of(const collide_mask *mask, int32_t x, int32_t y, int32_t size) {
    uint64_t some = 0, all = ALL, wanted = UINT64_MAX << (64 - min(size, 64)) >> x % 64;
    for (int32_t at = x; at < x + size; at += 64) {
        uint64_t found = at < mask->w && y < mask->h ? strip_words(mask, at / 64)[y] & wanted : 0;
        if (found) some = SOME;
        if (found != wanted) all = 0;
    }
    return some | all;
}

static uint64_t combined(uint64_t one, uint64_t other) {
    return ((one | other) & SOME) | (one & other & ALL);
}

static void mark_cell(thumbnail *thumb, int32_t column, int32_t row, uint64_t state) {
    uint64_t near = ((state & SOME) >> column) | ((state & SOME) >> column << 1);
    thumb->plain[row] = (thumb->plain[row] & ~((SOME | ALL) >> column)) | state >> column;
    thumb->spread[THUMB + row] =
        (thumb->spread[THUMB + row] & ~(ALL >> column)) | (state & ALL) >> column | near;
    thumb->spread[THUMB + row - 1] |= near;
}

/* A cell of the finest thumbnail, and then each larger one that holds it. */
static void renew_cell(collide_mask *mask, int32_t column, int32_t row) {
    int32_t size = 1 << (SMALLEST_CELL_SHIFT + mask->first_thumb);
    uint64_t state = ALL;
    for (int32_t y = row * size; y < (row + 1) * size && state != SOME; y++)
        state = combined(state, span_of(mask, column * size, y, size));
    for (thumbnail *thumb = &mask->thumbs[mask->first_thumb]; thumb < mask->thumbs + THUMB_SIZES;
         thumb++) {
        mark_cell(thumb, column, row, state);
        uint64_t upper = thumb->plain[row & ~1] << (column & ~1),
                 lower = thumb->plain[row | 1] << (column & ~1);
        state = combined(combined(upper, upper << 1), combined(lower, lower << 1));
        column /= 2;
        row /= 2;
    }
}

void collide_thumbs_follow(collide_mask *mask, int32_t x, int32_t y, bool solid) {
    int32_t shift = SMALLEST_CELL_SHIFT + mask->first_thumb, column = x >> shift, row = y >> shift;
    uint64_t state = mask->thumbs[mask->first_thumb].plain[row] << column;
    if (solid ? !(state & SOME) || span_of(mask, column << shift, y, 1 << shift) & ALL
              : state & ALL)
        renew_cell(mask, column, row);
}

static void note_strip(collide_mask *mask, int32_t strip) {
    const uint64_t *words = strip_words(mask, strip);
    solid_rows *rows = &mask->rows[strip + 1];
    uint64_t columns = 0;
    for (int32_t y = 0; y < mask->h; y++) {
        if (!words[y]) continue;
        columns |= words[y];
        mask->solid += count_ones(words[y]);
        *rows = (solid_rows){rows->bands | UINT64_C(1) << (63 - (y >> mask->band_shift)),
                             min(rows->top, y), y};
    }
    if (!columns) return;
    collide_box *extent = &mask->extent;
    *extent = (collide_box){
        min(extent->left, 64 * strip + leading_zeros(columns)), min(extent->top, rows->top),
        64 * strip + leading_zeros(columns & (0 - columns)), max(extent->bottom, rows->bottom)};
}

void collide_mask_take_notes(collide_mask *mask) {
    for (int32_t strip = 0; strip < mask->strips; strip++)
        note_strip(mask, strip);
    if (!mask->thumbs && mask->solid > 0)
        mask->small_rows = mask->extent.bottom - mask->extent.top + 1;
    for (int32_t cell = 0; mask->thumbs && cell < THUMB * THUMB; cell++)
        renew_cell(mask, cell % THUMB, cell / THUMB);
}
