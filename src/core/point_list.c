/* Sprite against sprite, one solid point at a time. */
#include "mask.h"

void collide_mask_points(const collide_mask *mask, collide_point *points) {
    for (int32_t y = 0; y < mask->h; y++) {
        for (int32_t x = 0; x < mask->w; x++) {
            if (collide_mask_get(mask, x, y)) *points++ = (collide_point){x, y};
        }
    }
}

/* Gary Rosenzweig's method. A's solid points are listed once. Each is
 * taken from A to the stage, and on into B, to see if B is solid there. */
BODY bool any_point_lands(collide_sprite a, const collide_point *points, collide_sprite b,
                          collide_trace *trace) {
    collide_rect window;
    if (!find_window(a, b, &window, trace)) return false;

    for (int32_t i = 0; i < collide_mask_solid(a.mask); i++) {
        PASS("points.i", i);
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
