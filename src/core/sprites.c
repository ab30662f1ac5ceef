/* Sprite against sprite, in packed bits: the readable version. kernel_loops.h is the tuned one. */
#include "kernel.h"

/* A row of up to 64 pixels fits in one number, a bit for each pixel.
 * AND keeps the bits that are 1 in both, so it tests them all at once. */
BODY bool rows_overlap(collide_sprite a, collide_sprite b, collide_trace *trace) {
    collide_rect window;
    if (!find_window(a, b, &window, trace)) return false;

    for (int32_t y = window.y; y < window.y + window.h; y++) {
        for (int32_t x = window.x; x < window.x + window.w; x += 64) {
            PASS_OF("bits.y", y, window.h * ((window.w + 63) / 64));
            NOTE("bits.x", x);
            int32_t width = NOTE("bits.width", min(64, window.x + window.w - x));
            uint64_t a_row = NOTE("bits.a_row", row_bits(a, x, y, width));
            uint64_t b_row = NOTE("bits.b_row", row_bits(b, x, y, width));
            WORK(1);
            if (CHECK("bits.and", (a_row & b_row), !=, 0)) return true;
        }
    }
    return false;
}

bool collide_sprites_traced(collide_sprite a, collide_sprite b, collide_trace *trace) {
    return rows_overlap(a, b, trace_resume(trace));
}

bool collide_readable_hit(const collide_mask *a, const collide_mask *b, int32_t dx, int32_t dy) {
    return rows_overlap((collide_sprite){a}, (collide_sprite){b, dx, dy}, NULL);
}

bool collide_readable_first(const collide_mask *a, const collide_mask *b, int32_t dx, int32_t dy,
                            collide_point *first) {
    collide_rect window;
    if (!find_window((collide_sprite){a}, (collide_sprite){b, dx, dy}, &window, NULL)) return false;
    for (int32_t y = window.y; y < window.y + window.h; y++) {
        for (int32_t x = window.x; x < window.x + window.w; x++) {
            if (!collide_mask_get(a, x, y) || !collide_mask_get(b, x - dx, y - dy)) continue;
            *first = (collide_point){x, y};
            return true;
        }
    }
    return false;
}

int32_t collide_readable_count(const collide_mask *a_mask, const collide_mask *b_mask, int32_t dx,
                               int32_t dy) {
    collide_sprite a = {a_mask}, b = {b_mask, dx, dy};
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
