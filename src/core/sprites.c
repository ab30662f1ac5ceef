/* Sprite against sprite, in packed bits. */
#include "mask.h"

/* A row of up to 64 pixels fits in one number, a bit for each pixel.
 * AND keeps the bits that are 1 in both, so it tests them all at once. */
BODY bool rows_overlap(collide_sprite a, collide_sprite b, collide_point *first,
                       collide_trace *trace) {
    collide_rect window;
    if (!find_window(a, b, &window, trace)) return false;

    for (int32_t y = window.y; y < window.y + window.h; y++) {
        for (int32_t done = 0; done < window.w; done += 64) {
            PASS("bits.y", y);
            int32_t x = NOTE("bits.x", window.x + done);
            int32_t width = NOTE("bits.width", min(64, window.w - done));
            uint64_t a_row = NOTE("bits.a_row", row_bits(a, x, y, width));
            uint64_t b_row = NOTE("bits.b_row", row_bits(b, x, y, width));
            WORK(1);
            if (CHECK("bits.and", (a_row & b_row), !=, 0)) {
                int32_t blanks = leading_zeros(a_row & b_row) - (64 - width);
                *first = (collide_point){x + blanks, y};
                return true;
            }
        }
    }
    return false;
}

bool collide_sprites(collide_sprite a, collide_sprite b) {
    collide_point first;
    return rows_overlap(a, b, &first, NULL);
}

bool collide_sprites_first(collide_sprite a, collide_sprite b, collide_point *first) {
    return rows_overlap(a, b, first, NULL);
}

bool collide_sprites_traced(collide_sprite a, collide_sprite b, collide_trace *trace) {
    collide_point first;
    return rows_overlap(a, b, &first, trace_resume(trace));
}

int32_t collide_sprites_count(collide_sprite a, collide_sprite b) {
    collide_rect window;
    if (!find_window(a, b, &window, NULL)) return 0;
    int32_t count = 0;
    for (int32_t y = window.y; y < window.y + window.h; y++) {
        for (int32_t done = 0; done < window.w; done += 64) {
            int32_t x = window.x + done, width = min(64, window.w - done);
            count += count_ones(row_bits(a, x, y, width) & row_bits(b, x, y, width));
        }
    }
    return count;
}

bool collide_sprites_contact(collide_sprite a, collide_sprite b, collide_pixel_contact *contact) {
    if (!collide_sprites_first(a, b, &contact->first)) return false;
    contact->count = collide_sprites_count(a, b);
    return true;
}
