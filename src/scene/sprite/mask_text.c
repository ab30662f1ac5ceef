#include "mask_text.h"

#include "mask_pack.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_PIXELS_IN_ROWS = 144, MODULUS = 99991 };

/* The sum after the first `count` of these pixels. */
static uint32_t summed(uint32_t sum, uint64_t pixels, int32_t count) {
    for (; count-- > 0; pixels <<= 1)
        sum = (sum * 31 + 1 + (uint32_t)(pixels >> 63)) % MODULUS;
    return sum;
}

/* Any digits unpack to some mask, so only this tells that a link was cut or changed. */
static int32_t checksum(const collide_mask *mask) {
    /* Eight pixels multiply the sum so far by one factor, and add what they alone would make. */
    uint32_t added[256], sum = 0;
    for (uint64_t byte = 0; byte < 256; byte++)
        added[byte] = summed(0, byte << 56, 8);
    uint64_t factor = summed(1, 0, 8) + MODULUS - added[0];
    for (int32_t y = 0, w = collide_mask_width(mask); y < collide_mask_height(mask); y++) {
        for (int32_t x = 0; x < w; x += 64) {
            uint64_t pixels = collide_mask_bits(mask, x, y);
            int32_t left = w - x < 64 ? w - x : 64;
            for (; left >= 8; left -= 8, pixels <<= 8)
                sum = (uint32_t)((sum * factor + added[pixels >> 56]) % MODULUS);
            sum = summed(sum, pixels, left);
        }
    }
    return (int32_t)sum;
}

void mask_write(const collide_mask *mask, Text *out) {
    int32_t w = collide_mask_width(mask), h = collide_mask_height(mask);
    if (w * h > MOST_PIXELS_IN_ROWS) {
        text_add(out, "~%d.%d.", w, h);
        mask_pack(mask, out);
        text_add(out, ".%d", checksum(mask));
        return;
    }
    for (int32_t y = 0; y < h; y++) {
        if (y > 0) text_put(out, ".");
        for (int32_t x = 0; x < w; x++)
            text_put(out, collide_mask_get(mask, x, y) ? "1" : "0");
    }
}

static collide_mask *read_rows(const char *text, Problem *problem) {
    size_t w = strcspn(text, "."), h = 1;
    for (const char *row = text + w; *row; row += w + 1, h++) {
        size_t length = strcspn(row + 1, ".");
        if (length == w) continue;
        refuse(problem,
               T("A sprite’s rows must be equally long, but row 1 is {first} long and row {row} is "
                 "{length}."),
               w, h + 1, length);
        return NULL;
    }
    if (w == 0 || w > COLLIDE_MASK_LIMIT || h > COLLIDE_MASK_LIMIT) {
        refuse(problem, T("A sprite’s sides must be from 1 to 4,096 pixels, not {w} × {h}."), w, h);
        return NULL;
    }
    collide_mask *mask = must(collide_mask_new((int32_t)w, (int32_t)h));
    for (size_t i = 0; text[i]; i++) {
        collide_mask_set(mask, (int32_t)(i % (w + 1)), (int32_t)(i / (w + 1)), text[i] == '1');
    }
    return mask;
}

static collide_mask *read_packed(char *rest, Text *written, Problem *problem) {
    int32_t w, h, sum;
    if (!read_between(next_piece(&rest, '.'), tr(T("The sprite’s width")), 1, COLLIDE_MASK_LIMIT,
                      &w, problem) ||
        !read_between(next_piece(&rest, '.'), tr(T("The sprite’s height")), 1, COLLIDE_MASK_LIMIT,
                      &h, problem)) {
        return NULL;
    }
    const char *data = next_piece(&rest, '.');
    text_add(written, "~%d.%d.", w, h);
    collide_mask *mask =
        read_whole(rest, "sum", &sum, problem) ? mask_unpack(w, h, data, written) : NULL;
    if (mask && sum == checksum(mask)) {
        text_add(written, ".%d", sum);
        return mask;
    }
    collide_mask_free(mask);
    refuse(problem, T("The packed sprite is damaged. The link may have been cut short."));
    return NULL;
}

collide_mask *mask_read(const char *text, Text *written, Problem *problem) {
    collide_mask *mask = NULL;
    if (*text == '~') {
        char *copy = duplicate(text + 1);
        mask = read_packed(copy, written, problem);
        free(copy);
        if (mask && collide_mask_width(mask) * collide_mask_height(mask) > MOST_PIXELS_IN_ROWS)
            return mask;
        text_free(written);
    } else if (!text[strspn(text, "01.")]) {
        mask = read_rows(text, problem);
    } else {
        refuse(
            problem,
            T("There is no sprite called {name}. Use a name such as ship, or rows of 0 and 1 such "
              "as 111.101.111."),
            quoted(text));
    }
    if (mask) mask_write(mask, written);
    return mask;
}
