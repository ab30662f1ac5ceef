/* One line of arithmetic that leads to a question's answer. */
#include "question.h"

#include <stdio.h>

typedef struct {
    char text[16];
} Phrase;

static Phrase bracketed(int32_t value) {
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, value < 0 ? "(%d)" : "%d", value);
    return phrase;
}

static Phrase row_digits(const Pair *pair, int slot, int32_t y) {
    const int32_t *at = pair->values[slot];
    collide_rect window = pair_window(pair);
    Phrase digits = {0};
    for (int32_t i = 0; i < window.w; i++)
        digits.text[i] =
            pair->pixels[slot] & pixel_bit(window.x + i - at[0], y - at[1]) ? '1' : '0';
    return digits;
}

static const char *value_working(const Question *question, Frame *frame) {
    const Pair *pair = &question->pair;
    const int32_t *a = pair->values[A], *b = pair->values[B];
    int32_t n = question->detail, value = question->answer.parts[0];
    switch (pair->topic) {
    case TOPIC_RECT: {
        int32_t start = pair->values[n % 2][n / 2], size = pair->values[n % 2][n / 2 + 2];
        return pool_format(
            &frame->pool,
            "%s − 1 = %d + %d − 1 = %d. That pixel lies between the grid lines %d and %d.",
            n < 2 ? "x + w" : "y + h", start, size, value, value, value + 1);
    }
    case TOPIC_CIRCLE:
        return pool_format(&frame->pool, "dx = %d and dy = %d, so %s² + %s² = %d.", b[0] - a[0],
                           b[1] - a[1], bracketed(b[0] - a[0]).text, bracketed(b[1] - a[1]).text,
                           value);
    case TOPIC_PIXEL:
        return pool_format(&frame->pool,
                           "There A has %s and B has %s. AND gives 1 only where both have 1.",
                           row_digits(pair, A, n).text, row_digits(pair, B, n).text);
    case TOPIC_LINE:
        return pool_format(
            &frame->pool,
            "A’s (dx, dy) is (%d, %d) and B’s is (%d, %d), so %s × %s − %s × %s = %d.", a[2] - a[0],
            a[3] - a[1], b[2] - b[0], b[3] - b[1], bracketed(a[2] - a[0]).text,
            bracketed(b[3] - b[1]).text, bracketed(a[3] - a[1]).text, bracketed(b[2] - b[0]).text,
            value);
    default:
        return pool_format(&frame->pool, "x = %d + %d × %d, and y = %d + %d × %s.", a[0], n, a[2],
                           a[1], n, bracketed(a[3]).text);
    }
}

const char *question_working(const Question *question, Frame *solved) {
    if (question->asking == ASK_VALUE) return value_working(question, solved);
    if (question->asking != ASK_TOUCH) return pool_plain(&solved->pool, solved->reason);
    return pool_format(&solved->pool, "Slide A by %d. %s", question->detail,
                       pool_plain(&solved->pool, solved->reason));
}
