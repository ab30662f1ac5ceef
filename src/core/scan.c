/* Sprite against sprite, one pixel of their overlap at a time. */
#include "mask.h"

enum { STEPS_OF_A_PIXEL = 5 };

/* Passes over the pixels of a row that a trace has no use for, since recording them would take many
 * times as long. Returns how many. It leaves the last, and any that is solid in both. */
static int32_t unrecorded_pixels(collide_sprite a, collide_sprite b, collide_rect rest,
                                 collide_trace *trace) {
    int32_t most = min(rest.w - 1, collide_trace_unwanted(trace)), misses = 0;
    while (misses < most) {
        int32_t x = rest.x + misses, width = min(64, most - misses);
        uint64_t shared = row_bits(a, x, rest.y, width) & row_bits(b, x, rest.y, width);
        misses += shared ? leading_zeros(shared) - (64 - width) : width;
        if (shared) break;
    }
    if (misses > 0) collide_trace_skip(trace, misses, STEPS_OF_A_PIXEL);
    WORK(misses);
    return misses;
}

/* Looks at each pixel of the overlap, until one is solid in both. */
BODY bool any_pixel_shared(collide_sprite a, collide_sprite b, collide_trace *trace) {
    collide_rect window;
    if (!find_window(a, b, &window, trace)) return false;

    for (int32_t y = window.y; y < window.y + window.h; y++) {
        for (int32_t x = window.x; x < window.x + window.w; x++) {
            RECORD(collide_rect rest = {x, y, window.x + window.w - x, 1});
            RECORD(x += trace ? unrecorded_pixels(a, b, rest, trace) : 0);
            PASS_OF("scan.y", y, (int64_t)window.w * window.h);
            NOTE("scan.x", x);
            bool in_a = NOTE("scan.in_a", collide_mask_get(a.mask, x - a.x, y - a.y));
            bool in_b = NOTE("scan.in_b", collide_mask_get(b.mask, x - b.x, y - b.y));
            WORK(1);
            if (ASK("scan.both", in_a && in_b)) return true;
        }
    }
    return false;
}

bool collide_sprites_by_scan(collide_sprite a, collide_sprite b, collide_trace *trace) {
    return any_pixel_shared(a, b, trace_resume(trace));
}
