/* How a mask is stored. Private to the core. */
#ifndef COLLIDE_MASK_H
#define COLLIDE_MASK_H

#include "arithmetic.h"

#define SMALL_MASK 64 /* the longest side of a small mask */
/* Blank rows around each strip: a small mask's height, and a vector more. */
#define MASK_PADDING 72

/* Where a strip may have solid pixels. */
typedef struct {
    uint64_t bands; /* from the highest bit down, one for each 1 << band_shift rows */
    int32_t top, bottom;
} solid_rows;

enum { THUMB = 32, THUMB_SIZES = 6, SMALLEST_CELL_SHIFT = 2 };

/* A mask that is not small is also kept as THUMB by THUMB cells, in each size of cell that is large
 * enough. A row's high half marks the cells with some solid pixel, and its low half those that are
 * all solid. Most pairs of real sprites are settled by these alone. */
typedef struct {
    uint64_t plain[THUMB];
    /* Between blank rows. Its high half also marks the cells left of and above those, since another
     * mask's cell lies across four of this one's. */
    uint64_t spread[3 * THUMB];
} thumbnail;

/* A mask is cut into upright strips, 64 pixels wide. A strip holds one word for each row, top to
 * bottom, with the leftmost pixel in the highest bit: written in binary, a word looks like its
 * row. Blank strips on either side, and blank rows between, let a read run over any edge.
 * The notes of where its solid pixels are only ever grow: erasing does not narrow them. */
struct collide_mask {
    uint64_t *words;    /* strip 0, row 0; on a cache line */
    collide_box extent; /* around the solid pixels */
    int32_t small_rows; /* the extent's height if the mask is small and has one, else -1 */
    int32_t w, h;
    int32_t solid;  /* how many pixels */
    int32_t strips; /* not counting the blank ones */
    int32_t stride; /* words from one strip to the next */
    int32_t band_shift;
    int32_t first_thumb;                          /* its cells are 4 << first_thumb pixels wide */
    thumbnail *thumbs;                            /* THUMB_SIZES of them, or NULL */
    solid_rows rows[COLLIDE_MASK_LIMIT / 64 + 2]; /* of strip N - 1 */
    uint64_t store[];
};

BODY uint64_t *strip_words(const collide_mask *mask, int32_t strip) {
    return mask->words + (ptrdiff_t)strip * mask->stride;
}

/* collide_mask_get, for loops that cannot afford a call. */
BODY bool pixel_at(const collide_mask *mask, int32_t x, int32_t y) {
    return (uint32_t)x < (uint32_t)mask->w && (uint32_t)y < (uint32_t)mask->h &&
           strip_words(mask, x >> 6)[y] >> (63 - (x & 63)) & 1;
}

/* Brings the thumbnails up to date with the pixel (x, y), which has just changed. */
void collide_thumbs_follow(collide_mask *mask, int32_t x, int32_t y, bool solid);
/* Works out all the notes of a new mask whose words have been written directly. */
void collide_mask_take_notes(collide_mask *mask);

/* The 64 pixels that start `shift` into the left word. For a shift of 0, give that word twice. */
BODY uint64_t joined(uint64_t left, uint64_t right, int32_t shift) {
    return left << shift | right >> ((64 - shift) & 63);
}

/* `width` pixels (1 to 64) of a sprite, from a stage position in it. */
BODY uint64_t row_bits(collide_sprite sprite, int32_t x, int32_t y, int32_t width) {
    int32_t column = x - sprite.x, row = y - sprite.y;
    uint64_t left = strip_words(sprite.mask, column / 64)[row];
    uint64_t right = strip_words(sprite.mask, (column + 63) / 64)[row];
    return joined(left, right, column % 64) >> (64 - width);
}

/* Sprites can hit only in the window where their bounding boxes overlap. */
BODY bool find_window(collide_sprite a, collide_sprite b, collide_rect *window,
                      collide_trace *trace) {
    if (!GUARD("window.blank", min(collide_mask_solid(a.mask), collide_mask_solid(b.mask)), >, 0))
        return false;
    collide_rect a_box = collide_sprite_rect(a);
    collide_rect b_box = collide_sprite_rect(b);
    return ASK("window.boxes", collide_rects_contact(a_box, b_box, window));
}

#endif
