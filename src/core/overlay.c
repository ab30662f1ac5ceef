/* Sprite against sprite, as it was done with drawing operations. */
#include "mask.h"

/* Draws the part of a sprite that is in the window, a byte per pixel:
 * 1 where it is solid, or for a negative where it is empty.
 * Returns how many 1s it drew. */
SHOWN int32_t draw(uint8_t *sheet, collide_sprite sprite, collide_rect window, bool negative) {
    int32_t ones = 0;
    for (int32_t y = window.y; y < window.y + window.h; y++) {
        for (int32_t x = window.x; x < window.x + window.w; x++) {
            *sheet = collide_mask_get(sprite.mask, x - sprite.x, y - sprite.y) != negative;
            ones += *sheet++;
        }
    }
    return ones;
}

/* Blanks the paper wherever the cover is opaque.
 * Returns how many pixels that hid. */
SHOWN int32_t lay_over(uint8_t *paper, const uint8_t *cover, int32_t size) {
    int32_t hidden = 0;
    for (int32_t i = 0; i < size; i++) {
        hidden += paper[i] && cover[i];
        if (cover[i]) paper[i] = 0;
    }
    return hidden;
}

SHOWN int32_t leading_blanks(const uint8_t *row, int32_t width) {
    int32_t blanks = 0;
    while (blanks < width && !row[blanks])
        blanks++;
    return blanks;
}

/* B's negative is a cover with a B-shaped hole. Laid over A, it hides
 * everything but the pixels that are solid in both. */
BODY bool shows_through(collide_sprite a, collide_sprite b, uint8_t *paper, collide_trace *trace) {
    collide_rect window;
    if (!find_window(a, b, &window, trace)) return false;

    int32_t size = window.w * window.h;
    uint8_t *cover = paper + size;
    VALUE("overlay.solid", draw(paper, a, window, false));
    VALUE("overlay.opaque", draw(cover, b, window, true));
    VALUE("overlay.hidden", lay_over(paper, cover, size));
    WORK(INT64_C(3) * size);

    for (int32_t y = window.y; y < window.y + window.h; y++, paper += window.w) {
        PASS_OF("overlay.y", y, window.h);
        int32_t blanks = leading_blanks(paper, window.w);
        WORK(min(blanks + 1, window.w));
        if (CHECK("overlay.shows", blanks, <, window.w)) return true;
    }
    return false;
}

bool collide_sprites_by_overlay(collide_sprite a, collide_sprite b, uint8_t *scratch,
                                collide_trace *trace) {
    return shows_through(a, b, scratch, trace_resume(trace));
}
