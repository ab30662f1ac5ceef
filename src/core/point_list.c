/* Sprite against sprite, one solid point at a time. */
#include "mask.h"

void collide_mask_points(const collide_mask *mask, collide_point *points) {
    for (int32_t y = 0; y < mask->h; y++) {
        for (int32_t strip = 0; strip < mask->strips; strip++) {
            int32_t x = 64 * strip;
            for (uint64_t word = strip_words(mask, strip)[y]; word; word <<= 1, x++) {
                if (word >> 63) *points++ = (collide_point){x, y};
            }
        }
    }
}

enum { STEPS_OF_A_POINT = 8 };

/* Tries the points that a trace has no use for, without recording them, which would take many times
 * as long. Returns how many missed. It leaves the last, and any that lands. */
static int32_t unrecorded_misses(collide_sprite a, const collide_point *points, int32_t count,
                                 collide_sprite b, collide_trace *trace) {
    int32_t most = min(count - 1, collide_trace_unwanted(trace)), misses = 0;
    int32_t dx = a.x - b.x, dy = a.y - b.y;
    while (misses < most && !pixel_at(b.mask, points[misses].x + dx, points[misses].y + dy))
        misses++;
    if (misses > 0) collide_trace_skip(trace, misses, STEPS_OF_A_POINT);
    WORK(misses);
    return misses;
}

/* Gary Rosenzweig's method. A's solid points are listed once. Each is
 * taken from A to the stage, and on into B, to see if B is solid there. */
BODY bool any_point_lands(collide_sprite a, const collide_point *points, collide_sprite b,
                          collide_trace *trace) {
    collide_rect window;
    if (!find_window(a, b, &window, trace)) return false;

    for (int32_t i = 0; i < collide_mask_solid(a.mask); i++) {
        RECORD(i += trace ? unrecorded_misses(a, points + i, a.mask->solid - i, b, trace) : 0);
        PASS_OF("points.i", i, collide_mask_solid(a.mask));
        int32_t a_x = NOTE("points.a_x", points[i].x);
        int32_t a_y = NOTE("points.a_y", points[i].y);
        int32_t stage_x = NOTE("points.stage_x", a_x + a.x);
        int32_t stage_y = NOTE("points.stage_y", a_y + a.y);
        int32_t b_x = NOTE("points.b_x", stage_x - b.x);
        int32_t b_y = NOTE("points.b_y", stage_y - b.y);
        WORK(1);
        if (ASK("points.lands", collide_mask_get(b.mask, b_x, b_y))) return true;
    }
    return false;
}

bool collide_sprites_by_points(collide_sprite a, const collide_point *points, collide_sprite b,
                               collide_trace *trace) {
    return any_point_lands(a, points, b, trace_resume(trace));
}
