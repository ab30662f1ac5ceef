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

/* Four numbers of 16 bits in one word, so that one addition does for them all. */
#define FOUR(a, b, c, d)                                                    \
    ((uint64_t)((a) + (b) * (INT64_C(1) << 16) + (c) * (INT64_C(1) << 32) + \
                (d) * (INT64_C(1) << 48)))
#define FOUR_SIGNS (FOUR(1, 1, 1, 1) << 15)

/* The hull is how far the solid pixels reach in 16 directions: these eight, and then their
 * opposites. HULL_BASE is added to each, so two hulls' sum has its sign bit set where they meet. */
#define HULL_XS 1, 0, 1, 1, 2, 2, 1, 1
#define HULL_YS 0, 1, 1, -1, 1, -1, 2, -2
enum { HULL_WORDS = 4, HULL_BASE = 0x4000 };

/* How far (x, y) is in the four directions of one of the hull's words. */
BODY uint64_t hull_reach(int word, int64_t x, int64_t y) {
    static const int XS[] = {HULL_XS}, YS[] = {HULL_YS};
    const int *xs = &XS[word % 2 ? 4 : 0], *ys = &YS[word % 2 ? 4 : 0];
    uint64_t reach = (uint64_t)x * FOUR(xs[0], xs[1], xs[2], xs[3]) +
                     (uint64_t)y * FOUR(ys[0], ys[1], ys[2], ys[3]);
    return word < 2 ? reach : 0 - reach;
}

/* Each row notes a run of solid pixels, its longest unless some were erased. The low half is
 * RUN_BASE + right, and the high half RUN_BASE - left. A blank row has 0. */
enum { RUN_BASE = 0x3000 };

/* Added to A's run and to B's with its halves swapped, it sets both sign bits if they meet. */
BODY uint32_t runs_moved(int32_t dx) {
    return (uint32_t)dx * 0xFFFF + (0x8000 - 2 * RUN_BASE) * 0x10001;
}

/* A mask is cut into upright strips, 64 pixels wide. A strip holds one word for each row, top to
 * bottom, with the leftmost pixel in the highest bit: written in binary, a word looks like its
 * row. Blank strips on either side, and blank rows between, let a read run over any edge.
 * The notes of where its solid pixels may be only ever grow: erasing does not narrow them. */
struct collide_mask {
    uint64_t *words;    /* strip 0, row 0; on a cache line */
    collide_box extent; /* around the solid pixels */
    int32_t small_rows; /* the extent's height if the mask is small and has one, else -1 */
    int32_t w, h;
    uint32_t *runs; /* one for each row, and at least one */
    uint64_t hull[HULL_WORDS];
    int32_t solid;  /* how many pixels */
    int32_t strips; /* not counting the blank ones */
    int32_t stride; /* words from one strip to the next */
    int32_t band_shift;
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

/* Brings the notes up to date with the pixel (x, y), which has just changed. */
void collide_mask_note_pixel(collide_mask *mask, int32_t x, int32_t y, bool solid);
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
