/* A path against a sprite, whose pixels are closed unit squares. */
#include "mask.h"
#include "path.h"

/* The columns of row y that the path touches. A point on the line
 * between two columns touches both. */
SHOWN collide_box columns_touched(collide_segment path, int32_t y) {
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

/* Whether any pixel that the path touches in row y is solid. */
SHOWN bool solid_in_row(collide_segment path, collide_sprite sprite, int32_t y) {
    collide_box touched = columns_touched(path, y);
    int32_t last = min(touched.right, sprite.x + collide_mask_width(sprite.mask) - 1);
    for (int32_t x = max(touched.left, sprite.x); x <= last; x++) {
        if (collide_mask_get(sprite.mask, x - sprite.x, y - sprite.y)) return true;
    }
    return false;
}

/* The rows that a path touches. A level one can run between two. */
SHOWN collide_box rows_touched(collide_segment path, collide_rect box) {
    int32_t top = max(min(path.y1, path.y2) - 1, box.y);
    int32_t bottom = min(max(path.y1, path.y2), box.y + box.h - 1);
    return (collide_box){.top = top, .bottom = bottom};
}

BODY bool path_meets_box(collide_segment path, collide_rect box) {
    return collide_time_to_rect(path, box, NULL, NULL);
}

/* Follows the path through the sprite's rows, looking only at the
 * pixels that it touches. */
BODY bool path_meets_sprite(collide_segment path, collide_sprite sprite, collide_trace *trace) {
    collide_rect box = collide_sprite_rect(sprite);
    if (!ASK("trail.box", path_meets_box(path, box))) return false;

    collide_box rows = rows_touched(path, box);
    for (int32_t y = rows.top; y <= rows.bottom; y++) {
        PASS_OF("trail.y", y, rows.bottom - rows.top + 1);
        if (ASK("trail.solid", solid_in_row(path, sprite, y))) return true;
    }
    return false;
}

/* Each row's first solid pixel could be the first of all. */
bool collide_time_to_sprite(collide_segment path, collide_sprite sprite, path_time *time,
                            collide_trace *trace) {
    bool hit =
        trace ? path_meets_sprite(path, sprite, trace) : path_meets_sprite(path, sprite, NULL);
    if (!hit || !time) return hit;
    collide_box rows = rows_touched(path, collide_sprite_rect(sprite));
    *time = (path_time){1, 1};
    for (int32_t y = rows.top; y <= rows.bottom; y++) {
        collide_box touched = columns_touched(path, y);
        int32_t left = max(touched.left, sprite.x),
                right = min(touched.right, sprite.x + sprite.mask->w - 1);
        for (int32_t i = 0; i <= right - left; i++) {
            int32_t x = path.x2 >= path.x1 ? left + i : right - i;
            path_time then = {1, 1};
            if (!collide_mask_get(sprite.mask, x - sprite.x, y - sprite.y)) continue;
            collide_time_to_rect(path, (collide_rect){x, y, 1, 1}, &then, NULL);
            if (earlier(then, *time)) *time = then;
            break;
        }
    }
    return true;
}
