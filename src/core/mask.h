/* How a mask is stored. Private to the core. */
#ifndef COLLIDE_MASK_H
#define COLLIDE_MASK_H

#include "arithmetic.h"

/* A mask is cut into upright strips, 64 pixels wide. A strip holds one word for each row, top to
 * bottom, with the leftmost pixel in the highest bit: written in binary, a word looks like its
 * row. A blank strip follows the last, so that a read across two strips needs no special case. */
struct collide_mask {
    int32_t w, h;
    int32_t solid; /* how many pixels */
    uint64_t words[];
};

BODY const uint64_t *strip_words(const collide_mask *mask, int32_t strip) {
    return mask->words + (ptrdiff_t)strip * mask->h;
}

/* `width` pixels (1 to 64) of a sprite, from the stage position (x, y), which must be in it. */
BODY uint64_t row_bits(collide_sprite sprite, int32_t x, int32_t y, int32_t width) {
    int32_t column = x - sprite.x, row = y - sprite.y, shift = column % 64;
    uint64_t bits = strip_words(sprite.mask, column / 64)[row] << shift;
    if (shift > 0) bits |= strip_words(sprite.mask, column / 64 + 1)[row] >> (64 - shift);
    return bits >> (64 - width);
}

/* Sprites can hit only in the window where their bounding boxes overlap. */
BODY bool find_window(collide_sprite a, collide_sprite b, collide_rect *window,
                      collide_trace *trace) {
    if (!GUARD("window.blank", min(a.mask->solid, b.mask->solid), >, 0)) return false;
    collide_rect a_box = collide_sprite_rect(a);
    collide_rect b_box = collide_sprite_rect(b);
    return ASK("window.boxes", collide_rects_contact(a_box, b_box, window));
}

#endif
