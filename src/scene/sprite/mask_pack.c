/* The digits of a packed mask. This is a stored format: links depend on every detail.
 *
 * It is an arithmetic code. Each pixel is predicted from six neighbours that come before it, and
 * costs next to nothing when the prediction is right, as it is everywhere but along an outline. */
#include "mask_pack.h"

#include <stdlib.h>
#include <string.h>

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/* The code is a number between `low` and `high`, of which 5 digits of 6 bits are in play. */
enum { DIGIT_BITS = 6, TOP_SHIFT = 24, ALL_ONES = (1 << 30) - 1, LONGEST_MEMORY = 4096 };

typedef struct {
    uint32_t low, high;
    uint32_t seen[64][2]; /* by neighbourhood: how often the pixel was empty, and solid */
} Coder;

static size_t words_in_row(int32_t w) {
    return (size_t)(w + 63) / 64;
}

/* The six neighbours of the next pixel, from the highest bit down: the four above it, from two to
 * its right to one to its left, and then the two before it, the farther first. */
static int slid(int neighbours, bool last, bool above) {
    return (neighbours >> 1 & 034) | above << 5 | (neighbours & 1) << 1 | last;
}

/* Those of a row's first pixel, given the first 64 pixels of the row above. */
static int first_neighbours(uint64_t above) {
    return (int)(above >> 63 << 3 | (above >> 62 & 1) << 4 | (above >> 61 & 1) << 5);
}

/* The highest code that means "empty". */
static uint32_t split(const Coder *coder, const uint32_t *seen) {
    uint64_t range = coder->high - coder->low;
    return coder->low + (uint32_t)(range * (2 * seen[0] + 1) / (2 * (seen[0] + seen[1]) + 2));
}

static void narrow(Coder *coder, uint32_t *seen, uint32_t middle, bool solid) {
    if (solid) {
        coder->low = middle + 1;
    } else {
        coder->high = middle;
    }
    if (++seen[solid] == LONGEST_MEMORY) {
        seen[0] /= 2;
        seen[1] /= 2;
    }
}

/* Shifts out the first digit if it is settled, and returns it; else -1. */
static int settled_digit(Coder *coder) {
    uint32_t digit = coder->low >> TOP_SHIFT;
    if (digit != coder->high >> TOP_SHIFT) return -1;
    coder->low = coder->low << DIGIT_BITS & ALL_ONES;
    coder->high = (coder->high << DIGIT_BITS | 63) & ALL_ONES;
    return (int)digit;
}

static uint32_t with_next_digit(uint32_t code, const char **data) {
    uint32_t digit = **data ? (uint32_t)(strchr(DIGITS, *(*data)++) - DIGITS) : 0;
    return (code << DIGIT_BITS | digit) & ALL_ONES;
}

/* Writes the digits of `bits`, whose rows each end in a blank word, and follow a blank row. If
 * there is `data`, each pixel is first read from that: a reader goes the same way as a writer. */
static void code_pixels(uint64_t *bits, int32_t w, int32_t h, const char *data, Text *out) {
    Coder coder = {.high = ALL_ONES};
    uint32_t code = 0;
    for (int i = 0; data && i < 5; i++)
        code = with_next_digit(code, &data);
    size_t stride = words_in_row(w) + 1;
    for (uint64_t *above = bits, *row = bits + stride; h-- > 0; above = row, row += stride) {
        int neighbours = first_neighbours(above[0]);
        for (uint32_t x = 0; x < (uint32_t)w; x++) {
            uint32_t *seen = coder.seen[neighbours], middle = split(&coder, seen);
            bool solid = data ? code > middle : row[x / 64] >> (63 - x % 64) & 1;
            if (solid) row[x / 64] |= UINT64_C(1) << (63 - x % 64);
            narrow(&coder, seen, middle, solid);
            for (int digit; (digit = settled_digit(&coder)) >= 0;) {
                text_bytes(out, &DIGITS[digit], 1);
                if (data) code = with_next_digit(code, &data);
            }
            neighbours = slid(neighbours, solid, above[(x + 3) / 64] >> (63 - (x + 3) % 64) & 1);
        }
    }
    /* With the zeros that a reader adds, this lies between low and high. */
    text_bytes(out, &DIGITS[coder.high >> TOP_SHIFT], 1);
}

void mask_pack(const collide_mask *mask, Text *out) {
    int32_t w = collide_mask_width(mask), h = collide_mask_height(mask);
    size_t stride = words_in_row(w) + 1;
    uint64_t *bits = zeroed(stride * (size_t)(h + 1) * sizeof *bits);
    for (int32_t y = 0; y < h; y++) {
        for (int32_t x = 0; x < w; x += 64)
            bits[stride * (size_t)(y + 1) + (size_t)x / 64] = collide_mask_bits(mask, x, y);
    }
    code_pixels(bits, w, h, NULL, out);
    free(bits);
}

collide_mask *mask_unpack(int32_t w, int32_t h, const char *data, Text *repacked) {
    if (data[strspn(data, DIGITS)]) return NULL;
    size_t words = words_in_row(w);
    uint64_t *bits = zeroed((words + 1) * (size_t)(h + 1) * sizeof *bits);
    code_pixels(bits, w, h, data, repacked);
    for (size_t y = 0; y < (size_t)h; y++)
        memcpy(bits + y * words, bits + (y + 1) * (words + 1), words * sizeof *bits);
    collide_mask *mask = must(collide_mask_from_bits(bits, w, h));
    free(bits);
    return mask;
}
