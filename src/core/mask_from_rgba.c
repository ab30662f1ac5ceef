/* Deciding which of a picture's pixels are solid. Colour matters here, and nowhere after. */
#include "mask.h"

#include <stdlib.h>

static bool close_to(const uint8_t *colour, const uint8_t *key, int tolerance) {
    return abs(colour[0] - key[0]) <= tolerance && abs(colour[1] - key[1]) <= tolerance &&
           abs(colour[2] - key[2]) <= tolerance;
}

static bool is_solid(const uint8_t *pixel, collide_mask_rule rule) {
    return pixel[3] >= rule.min_alpha &&
           !(rule.use_key && close_to(pixel, rule.key, rule.tolerance));
}

enum { HALF_OPAQUE = 128 };

static collide_mask_rule keyed_on(const uint8_t *colour) {
    return (collide_mask_rule){
        HALF_OPAQUE, true, {colour[0], colour[1], colour[2]}, COLLIDE_LOSSY_TOLERANCE};
}

/* The next x on the border in row y: every pixel of the first and last rows, and the others' ends.
 */
static int32_t along_border(int32_t x, int32_t y, int32_t w, int32_t h) {
    return x == 0 && y > 0 && y < h - 1 && w > 1 ? w - 1 : x + 1;
}

/* A colour that covers most of the border is the median of each channel there, even with noise. */
static collide_mask_rule keyed_on_border(const uint8_t *rgba, int32_t w, int32_t h) {
    size_t counts[3][256] = {{0}}, length = 0;
    for (int32_t y = 0; y < h; y++, rgba += (size_t)w * 4) {
        for (int32_t x = 0; x < w; x = along_border(x, y, w, h), length++) {
            for (int channel = 0; channel < 3; channel++)
                counts[channel][rgba[(size_t)x * 4 + channel]]++;
        }
    }
    uint8_t median[3] = {0};
    for (int channel = 0; channel < 3; channel++) {
        for (size_t seen = counts[channel][0]; seen * 2 < length;)
            seen += counts[channel][++median[channel]];
    }
    return keyed_on(median);
}

static bool empties_most_of_border(const uint8_t *rgba, int32_t w, int32_t h,
                                   collide_mask_rule rule) {
    size_t empty = 0, length = 0;
    for (int32_t y = 0; y < h; y++, rgba += (size_t)w * 4) {
        for (int32_t x = 0; x < w; x = along_border(x, y, w, h), length++)
            empty += !is_solid(rgba + (size_t)x * 4, rule);
    }
    return empty * 4 >= length * 3;
}

collide_mask_rule collide_mask_guess_rule(const uint8_t *rgba, int32_t w, int32_t h) {
    const collide_mask_rule all_solid = {0};
    if (w <= 0 || h <= 0) return all_solid;
    size_t row = (size_t)w * 4, size = row * (size_t)h;
    for (const uint8_t *pixel = rgba; pixel < rgba + size; pixel += 4) {
        if (pixel[3] < HALF_OPAQUE) return (collide_mask_rule){.min_alpha = HALF_OPAQUE};
    }
    collide_mask_rule keyed = keyed_on_border(rgba, w, h);
    if (!empties_most_of_border(rgba, w, h, keyed)) {
        keyed = keyed_on(rgba);
        if (is_solid(rgba + row - 4, keyed) || is_solid(rgba + size - row, keyed) ||
            is_solid(rgba + size - 4, keyed))
            return all_solid;
    }
    for (const uint8_t *pixel = rgba; pixel < rgba + size; pixel += 4) {
        if (is_solid(pixel, keyed)) return keyed;
    }
    return all_solid;
}

/* Floods a copy from its border. What is still empty there was enclosed. */
static bool fill_enclosed(collide_mask *mask) {
    collide_mask *flooded = collide_mask_copy(mask);
    bool fine = flooded != NULL;
    for (int32_t y = 0; fine && y < mask->h; y++) {
        for (int32_t x = 0; fine && x < mask->w; x++) {
            bool border = x == 0 || y == 0 || x == mask->w - 1 || y == mask->h - 1;
            if (border && !collide_mask_get(flooded, x, y))
                fine = collide_mask_flood(flooded, x, y);
        }
    }
    for (int32_t y = 0; fine && y < mask->h; y++) {
        for (int32_t x = 0; x < mask->w; x++) {
            if (!collide_mask_get(flooded, x, y)) collide_mask_set(mask, x, y, true);
        }
    }
    collide_mask_free(flooded);
    return fine;
}

collide_mask *collide_mask_from_rgba(const uint8_t *rgba, int32_t w, int32_t h,
                                     collide_mask_rule rule) {
    collide_mask *mask = collide_mask_new(w, h);
    if (!mask) return NULL;
    for (int32_t y = 0; y < h; y++) {
        for (int32_t left = 0; left < w; left += 64) {
            uint64_t word = 0;
            int32_t count = min(64, w - left);
            for (int32_t x = 0; x < count; x++, rgba += 4)
                word = word << 1 | is_solid(rgba, rule);
            strip_words(mask, left / 64)[y] = word << (64 - count);
        }
    }
    collide_mask_take_notes(mask);
    if (rule.solid_enclosed && !fill_enclosed(mask)) {
        collide_mask_free(mask);
        return NULL;
    }
    return mask;
}
