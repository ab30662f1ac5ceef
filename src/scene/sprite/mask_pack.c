/* The digits of a packed mask. This is a stored format: links depend on every detail.
 *
 * It is an arithmetic code. Each pixel is predicted from six neighbours that come before it, and
 * costs next to nothing when the prediction is right, as it is everywhere but along an outline. */
#include "mask_pack.h"

#include <string.h>

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/* The code is a number between `low` and `high`, of which 5 digits of 6 bits are in play. */
enum { DIGIT_BITS = 6, TOP_SHIFT = 24, ALL_ONES = (1 << 30) - 1, LONGEST_MEMORY = 4096 };

typedef struct {
    uint32_t low, high;
    uint32_t seen[64][2]; /* by neighbourhood: how often the pixel was empty, and solid */
} Coder;

static uint32_t *history(Coder *coder, const collide_mask *mask, int32_t x, int32_t y) {
    static const collide_point NEIGHBOURS[] = {{-1, 0}, {-2, 0}, {-1, -1},
                                               {0, -1}, {1, -1}, {2, -1}};
    int neighbourhood = 0;
    for (int i = 0; i < COUNT(NEIGHBOURS); i++)
        neighbourhood |= collide_mask_get(mask, x + NEIGHBOURS[i].x, y + NEIGHBOURS[i].y) << i;
    return coder->seen[neighbourhood];
}

/* The highest code that means "empty". */
static uint32_t split(const Coder *coder, const uint32_t *seen) {
    uint64_t range = coder->high - coder->low;
    return coder->low + (uint32_t)(range * (2 * seen[0] + 1) / (2 * (seen[0] + seen[1]) + 2));
}

static void narrow(Coder *coder, uint32_t *seen, bool solid) {
    uint32_t middle = split(coder, seen);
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

void mask_pack(const collide_mask *mask, Text *out) {
    Coder coder = {.high = ALL_ONES};
    for (int32_t y = 0; y < collide_mask_height(mask); y++) {
        for (int32_t x = 0; x < collide_mask_width(mask); x++) {
            narrow(&coder, history(&coder, mask, x, y), collide_mask_get(mask, x, y));
            for (int digit; (digit = settled_digit(&coder)) >= 0;)
                text_bytes(out, &DIGITS[digit], 1);
        }
    }
    /* With the zeros that a reader adds, this lies between low and high. */
    text_bytes(out, &DIGITS[coder.high >> TOP_SHIFT], 1);
}

static uint32_t with_next_digit(uint32_t code, const char **data) {
    uint32_t digit = **data ? (uint32_t)(strchr(DIGITS, *(*data)++) - DIGITS) : 0;
    return (code << DIGIT_BITS | digit) & ALL_ONES;
}

bool mask_unpack(collide_mask *mask, const char *data) {
    if (data[strspn(data, DIGITS)]) return false;
    Coder coder = {.high = ALL_ONES};
    uint32_t code = 0;
    for (int i = 0; i < 5; i++)
        code = with_next_digit(code, &data);
    for (int32_t y = 0; y < collide_mask_height(mask); y++) {
        for (int32_t x = 0; x < collide_mask_width(mask); x++) {
            uint32_t *seen = history(&coder, mask, x, y);
            bool solid = code > split(&coder, seen);
            collide_mask_set(mask, x, y, solid);
            narrow(&coder, seen, solid);
            while (settled_digit(&coder) >= 0)
                code = with_next_digit(code, &data);
        }
    }
    return true;
}
