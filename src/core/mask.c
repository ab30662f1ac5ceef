/* Making, reading and changing a mask. */
#include "mask.h"

#include <stdlib.h>
#include <string.h>

collide_mask *collide_mask_new(int32_t w, int32_t h) {
    enum { LINE_WORDS = 8 }; /* in a cache line */
    if (w < 0 || h < 0 || w > COLLIDE_MASK_LIMIT || h > COLLIDE_MASK_LIMIT) return NULL;
    int32_t strips = (w + 63) / 64;
    int32_t stride = (max(h, SMALL_MASK) + LINE_WORDS - 1) / LINE_WORDS * LINE_WORDS + MASK_PADDING;
    size_t words = LINE_WORDS + MASK_PADDING + (size_t)(strips + 2) * (size_t)stride;
    size_t runs = (size_t)(h + 1) * sizeof(uint32_t);
    collide_mask *mask = calloc(1, sizeof *mask + words * sizeof(uint64_t) + runs);
    if (!mask) return NULL;
    size_t to_line = LINE_WORDS - (uintptr_t)mask->store / sizeof(uint64_t) % LINE_WORDS;
    *mask = (collide_mask){
        .words = mask->store + to_line + MASK_PADDING + stride,
        .extent = {COLLIDE_MASK_LIMIT, COLLIDE_MASK_LIMIT, -1, -1},
        .small_rows = -1,
        .w = w,
        .h = h,
        .strips = strips,
        .stride = stride,
        .runs = (uint32_t *)(mask->store + words),
    };
    while (h > 64 << mask->band_shift)
        mask->band_shift++;
    for (int32_t i = 0; i < strips + 2; i++)
        mask->rows[i] = (solid_rows){0, COLLIDE_MASK_LIMIT, -1};
    return mask;
}

collide_mask *collide_mask_copy(const collide_mask *mask) {
    collide_mask *copy = collide_mask_new(mask->w, mask->h);
    if (!copy) return NULL;
    uint64_t *words = copy->words;
    uint32_t *runs = copy->runs;
    *copy = *mask;
    copy->runs = memcpy(runs, mask->runs, (size_t)mask->h * sizeof *runs);
    copy->words =
        memcpy(words, mask->words, (size_t)mask->strips * (size_t)mask->stride * sizeof *words);
    return copy;
}

void collide_mask_free(collide_mask *mask) {
    free(mask);
}

int32_t collide_mask_width(const collide_mask *mask) {
    return mask->w;
}

int32_t collide_mask_height(const collide_mask *mask) {
    return mask->h;
}

int32_t collide_mask_solid(const collide_mask *mask) {
    return mask->solid;
}

collide_rect collide_sprite_rect(collide_sprite sprite) {
    return (collide_rect){sprite.x, sprite.y, sprite.mask->w, sprite.mask->h};
}

collide_circle collide_sprite_circle(collide_sprite sprite) {
    const collide_mask *mask = sprite.mask;
    int32_t cx = (mask->w - 1) / 2, cy = (mask->h - 1) / 2, r = 0;
    for (int32_t y = 0; y < mask->h; y++) {
        for (int32_t x = 0; x < mask->w; x++) {
            while ((x - cx) * (x - cx) + (y - cy) * (y - cy) > r * r &&
                   collide_mask_get(mask, x, y))
                r++;
        }
    }
    return (collide_circle){sprite.x + cx, sprite.y + cy, r};
}

static bool within(const collide_mask *mask, int32_t x, int32_t y) {
    return x >= 0 && y >= 0 && x < mask->w && y < mask->h;
}

bool collide_mask_get(const collide_mask *mask, int32_t x, int32_t y) {
    return pixel_at(mask, x, y);
}

void collide_mask_set(collide_mask *mask, int32_t x, int32_t y, bool solid) {
    if (!within(mask, x, y) || collide_mask_get(mask, x, y) == solid) return;
    strip_words(mask, x / 64)[y] ^= UINT64_C(1) << (63 - x % 64);
    collide_mask_note_pixel(mask, x, y, solid);
}

uint64_t collide_mask_bits(const collide_mask *mask, int32_t x, int32_t y) {
    if (x <= -64 || y < 0 || x >= mask->w || y >= mask->h) return 0;
    return joined(strip_words(mask, (x + 64) / 64 - 1)[y], strip_words(mask, (x + 127) / 64 - 1)[y],
                  (x + 64) % 64);
}

collide_mask *collide_mask_from_bits(const uint64_t *bits, int32_t w, int32_t h) {
    collide_mask *mask = collide_mask_new(w, h);
    if (!mask) return NULL;
    for (int32_t y = 0; y < h; y++) {
        for (int32_t strip = 0; strip < mask->strips; strip++)
            strip_words(mask, strip)[y] = *bits++ & UINT64_MAX << max(0, 64 * (strip + 1) - w);
    }
    collide_mask_take_notes(mask);
    return mask;
}

bool collide_mask_flood(collide_mask *mask, int32_t x, int32_t y) {
    if (!within(mask, x, y)) return true;
    bool was = collide_mask_get(mask, x, y);
    /* A pixel is flipped as it joins the list, so it joins once at most. */
    size_t most = (size_t)(was ? mask->solid : mask->w * mask->h - mask->solid);
    int32_t *waiting = malloc(most * sizeof *waiting);
    if (!waiting) return false;
    size_t count = 0;
    collide_mask_set(mask, x, y, !was);
    waiting[count++] = y * mask->w + x;
    while (count > 0) {
        static const collide_point sides[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
        int32_t at = waiting[--count];
        for (int side = 0; side < 4; side++) {
            x = at % mask->w + sides[side].x;
            y = at / mask->w + sides[side].y;
            if (!within(mask, x, y) || collide_mask_get(mask, x, y) != was) continue;
            collide_mask_set(mask, x, y, !was);
            waiting[count++] = y * mask->w + x;
        }
    }
    free(waiting);
    return true;
}
