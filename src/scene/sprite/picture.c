#include "picture.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The page hands over again any that has been let go. */
enum { MOST_KEPT = 64 };

typedef struct {
    Picture *painted;         /* one for each drawing, filled in when first asked for */
    Picture *kept[MOST_KEPT]; /* the most recently used first */
} Pictures;

static void release(void *item) {
    Pictures *pictures = item;
    for (int i = 0; pictures->painted && i < DRAWING_COUNT; i++)
        free(pictures->painted[i].rgba);
    free(pictures->painted);
    for (int i = 0; i < MOST_KEPT && pictures->kept[i]; i++) {
        free(pictures->kept[i]->rgba);
        free((void *)pictures->kept[i]->title);
        free(pictures->kept[i]);
    }
}

static const Stock PICTURES = {sizeof(Pictures), release};

static const Picture *picture_of(Pictures *pictures, const Drawing *drawing) {
    if (!pictures->painted) pictures->painted = zeroed((size_t)DRAWING_COUNT * sizeof(Picture));
    Picture *picture = &pictures->painted[drawing - DRAWINGS];
    if (picture->rgba) return picture;
    *picture = (Picture){.title = drawing->title, .w = drawing->w, .h = drawing->h};
    snprintf(picture->id, sizeof picture->id, "%s", drawing->name);
    uint8_t *pixel = picture->rgba = zeroed((size_t)drawing->w * (size_t)drawing->h * 4);
    for (int32_t i = 0; i < drawing->w * drawing->h; i++, pixel += 4) {
        Colour colour = drawing->rows
                            ? letter_colour(drawing->rows[i])
                            : letter_colour(drawing->letter(i % drawing->w, i / drawing->w));
        memcpy(pixel,
               (uint8_t[]){colour >> 16 & 255, colour >> 8 & 255, colour & 255, colour >> 24}, 4);
    }
    return picture;
}

static const Picture *move_to_front(Picture **kept, int index) {
    Picture *picture = kept[index];
    for (; index > 0; index--)
        kept[index] = kept[index - 1];
    return kept[0] = picture;
}

const Picture *picture_named(Shelf *shelf, const char *id) {
    Pictures *pictures = shelf_cache(shelf, &PICTURES);
    Picture **kept = pictures->kept;
    const Drawing *drawing = drawing_named(id);
    if (drawing) return picture_of(pictures, drawing);
    for (int i = 0; i < MOST_KEPT && kept[i]; i++) {
        if (same(kept[i]->id, id)) return move_to_front(kept, i);
    }
    return NULL;
}

const Picture *picture_keep(Shelf *shelf, const uint8_t *rgba, int32_t w, int32_t h,
                            const char *title) {
    size_t bytes = (size_t)w * (size_t)h * 4;
    uint64_t hash = UINT64_C(14695981039346656037) ^ (uint64_t)w; /* FNV-1a */
    for (size_t i = 0; i < bytes; i++)
        hash = (hash ^ rgba[i]) * UINT64_C(1099511628211);
    Picture fresh = {.w = w, .h = h};
    snprintf(fresh.id, sizeof fresh.id, "%012" PRIx64, hash >> 16);

    Picture **kept = ((Pictures *)shelf_cache(shelf, &PICTURES))->kept;
    if (!picture_named(shelf, fresh.id)) {
        if (!kept[MOST_KEPT - 1]) kept[MOST_KEPT - 1] = zeroed(sizeof fresh);
        move_to_front(kept, MOST_KEPT - 1);
    }
    fresh.title = duplicate(title);
    fresh.rgba = memcpy(zeroed(bytes), rgba, bytes);
    free(kept[0]->rgba);
    free((void *)kept[0]->title);
    *kept[0] = fresh;
    return kept[0];
}

Colour picture_colour(const Picture *picture, int32_t x, int32_t y) {
    if (x < 0 || y < 0 || x >= picture->w || y >= picture->h) return 0;
    const uint8_t *pixel = picture->rgba + ((size_t)y * (size_t)picture->w + (size_t)x) * 4;
    return (Colour)pixel[3] << 24 | (Colour)pixel[0] << 16 | (Colour)pixel[1] << 8 | pixel[2];
}
