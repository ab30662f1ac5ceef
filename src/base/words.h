/* Saying a message in the page's language, with values in its places:
 *
 *     text_say(out, T("A is {w} pixels wide and {h} high."), rect.w, rect.h);
 *
 * The values are in the order in which the English first names their places, so a translation may
 * move them. A value is a whole number, a double, a fraction, a string, or one of the Words below.
 */
#ifndef WORDS_H
#define WORDS_H

#include "core/collide.h"
#include "language.h"
#include "text.h"

typedef struct {
    enum {
        WORD_END,
        WORD_TEXT,
        WORD_QUOTED,
        WORD_FRACTION,
        WORD_GROUPED,
        WORD_DECIMAL,
        WORD_FINE
    } kind;
    const char *text;
    collide_fraction fraction; /* a whole number is one too */
    double decimal;
} Word;

Word word_text(const char *text);
Word word_whole(int64_t value);
Word word_fraction(collide_fraction value); /* 7, or 129/2 */
/* Two decimals, or as many more as keep it from looking like a whole number that it is not. */
Word word_decimal(double value);
Word word_itself(Word word);
Word grouped(int64_t value);         /* 12,345. A {count} is always written so */
Word thousandths(int64_t value);     /* 750 is 0.75, and 3000 is 3 */
Word quoted(const char *users_text); /* in quotation marks, and cut short if long */
void text_word(Text *out, Word word);

/* clang-format off */
#define WORD(value) _Generic((value), char *: word_text, const char *: word_text, Word: word_itself, \
    double: word_decimal, collide_fraction: word_fraction, default: word_whole)(value)
#define WORDS_1(a) WORD(a)
#define WORDS_2(a, ...) WORD(a), WORDS_1(__VA_ARGS__)
#define WORDS_3(a, ...) WORD(a), WORDS_2(__VA_ARGS__)
#define WORDS_4(a, ...) WORD(a), WORDS_3(__VA_ARGS__)
#define WORDS_5(a, ...) WORD(a), WORDS_4(__VA_ARGS__)
#define WORDS_6(a, ...) WORD(a), WORDS_5(__VA_ARGS__)
#define WORDS_7(a, ...) WORD(a), WORDS_6(__VA_ARGS__)
#define WORDS_8(a, ...) WORD(a), WORDS_7(__VA_ARGS__)
#define WORDS_9(a, ...) WORD(a), WORDS_8(__VA_ARGS__)
#define WORDS_10(a, ...) WORD(a), WORDS_9(__VA_ARGS__)
#define WORDS_PICK(a, b, c, d, e, f, g, h, i, j, picked, ...) picked
/* A message and its values, as an array that ends with WORD_END. */
#define WORDS(...) (const Word[]){WORDS_PICK(__VA_ARGS__, WORDS_10, WORDS_9, WORDS_8, WORDS_7, \
    WORDS_6, WORDS_5, WORDS_4, WORDS_3, WORDS_2, WORDS_1, none)(__VA_ARGS__), {0}}
/* clang-format on */

/* A place with no value becomes {?}, and so does a value with no place. */
void text_words(Text *out, const Word *words);
const char *pool_words(Pool *pool, const Word *words);
#define text_say(out, ...) text_words(out, WORDS(__VA_ARGS__))
#define pool_say(pool, ...) pool_words(pool, WORDS(__VA_ARGS__))

/* Without its marks of ink. */
const char *pool_plain(Pool *pool, const char *inked);

double fraction_value(collide_fraction value);

#endif
