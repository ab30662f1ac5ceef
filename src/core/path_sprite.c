/* A path against a sprite, whose pixels are closed unit squares. */
#include "mask.h"
#include "path.h"

/* The columns of row y that the path touches. A point on the line
 * between two columns touches both. */
static collide_box columns_touched(collide_segment path, int32_t y) {
    collide_box box = box_around(path);
    vector along = direction(path);
    if (along.y == 0) return (collide_box){box.left - 1, y, box.right, y};
    if (along.y < 0) along = (vector){-along.x, -along.y};
    /* x, times along.y, where the path comes into the row and where it leaves. */
    int64_t one = path.x1 * along.y + (max(y, box.top) - path.y1) * along.x;
    int64_t other = path.x1 * along.y + (min(y + 1, box.bottom) - path.y1) * along.x;
    return (collide_box){(int32_t)divide_down((one < other ? one : other) - 1, along.y), y,
                         (int32_t)divide_down(one < other ? other : one, along.y), y};
}

/* Finds the first solid pixel that the path touches in row y. */
static bool first_solid(collide_segment path, collide_sprite sprite, int32_t y, int32_t *x) {
    collide_box touched = columns_touched(path, y);
    int32_t left = max(touched.left, sprite.x),
            right = min(touched.right, sprite.x + sprite.mask->w - 1);
    for (int32_t i = 0; i <= right - left; i++) {
        *x = path.x2 >= path.x1 ? left + i : right - i;
        if (collide_mask_get(sprite.mask, *x - sprite.x, y - sprite.y)) return true;
    }
    return false;
}

/* Follows the path through the sprite's rows, looking only at pixels
 * that it touches. A level path can run between two rows, so all count. */
BODY bool path_meets_sprite(collide_segment path, collide_sprite sprite, path_time *time,
                            collide_trace *trace) {
    collide_rect box = collide_sprite_rect(sprite);
    if (!ASK("trail.box", collide_time_to_rect(path, box, time, NULL))) return false;

    int32_t top = max(min(path.y1, path.y2) - 1, box.y);
    int32_t bottom = min(max(path.y1, path.y2), box.y + box.h - 1);
    int32_t rows_hit = 0, x = 0;
    for (int32_t y = top; y <= bottom; y++) {
        PASS("trail.y", y);
        if (!ASK("trail.solid", first_solid(path, sprite, y, &x))) continue;
        path_time then = {0, 1};
        collide_time_to_rect(path, (collide_rect){x, y, 1, 1}, &then, NULL);
        if (rows_hit++ == 0 || earlier(then, *time)) *time = then;
    }
    END_PASSES("trail.y");
    return CHECK("trail.any", rows_hit, >, 0);
}

bool collide_time_to_sprite(collide_segment path, collide_sprite sprite, path_time *time,
                            collide_trace *trace) {
    return trace ? path_meets_sprite(path, sprite, time, trace)
                 : path_meets_sprite(path, sprite, time, NULL);
}
