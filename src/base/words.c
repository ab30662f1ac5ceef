#include "words.h"

#include "language.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_QUOTE = 32 };

Word word_text(const char *text) {
    return (Word){WORD_TEXT, text};
}

Word word_whole(int64_t value) {
    return word_fraction((collide_fraction){value, 1});
}

Word word_fraction(collide_fraction value) {
    return (Word){WORD_FRACTION, .fraction = value};
}

Word word_decimal(double value) {
    return (Word){WORD_DECIMAL, .decimal = value};
}

Word word_itself(Word word) {
    return word;
}

Word grouped(int64_t value) {
    return (Word){WORD_GROUPED, .fraction = {value, 1}};
}

Word thousandths(int64_t value) {
    return (Word){WORD_FINE, .fraction = {value, 1000}};
}

Word quoted(const char *users_text) {
    return (Word){WORD_QUOTED, users_text};
}

/* Whatever a language puts between the 1 and the 000. */
static const char *thousands_sign(void) {
    static char sign[8];
    const char *thousand = tr(T("1,000"));
    size_t length = strlen(thousand);
    bool plain = length >= 4 && length < 4 + sizeof sign && *thousand == '1';
    snprintf(sign, sizeof sign, "%.*s", plain ? (int)length - 4 : 1, plain ? thousand + 1 : ",");
    return sign;
}

static void put_grouped(Text *out, int64_t value) {
    int64_t unit = 1;
    while (value / unit <= -1000 || value / unit >= 1000)
        unit *= 1000;
    text_integer(out, value / unit);
    for (unit /= 1000; unit > 0; unit /= 1000)
        text_add(out, "%s%03d", thousands_sign(), abs((int)(value / unit % 1000)));
}

static void put_decimal(Text *out, double value) {
    int places = value == round(value) ? 0 : 2;
    while (places > 0 && places < 12 && fabs(value - round(value)) < pow(10, -places))
        places++;
    text_add(out, "%.*f", places, value + 0.0);
}

static void put_fine(Text *out, int64_t value) {
    if (value < 0) text_put(out, "-");
    text_integer(out, llabs(value) / 1000);
    int64_t rest = llabs(value) % 1000;
    if (rest > 0) text_put(out, ".");
    for (; rest > 0; rest = rest % 100 * 10)
        text_integer(out, rest / 100);
}

static void put_quoted(Text *out, const char *text) {
    int length = 0;
    while (length < LONGEST_QUOTE && text[length])
        length++;
    while (length > 0 && (text[length] & 0xC0) == 0x80) /* not inside a character */
        length--;
    text_add(out, "“%.*s%s”", length, text, text[length] ? "…" : "");
}

void text_word(Text *out, Word word) {
    switch (word.kind) {
    case WORD_END: text_put(out, "{?}"); break;
    case WORD_TEXT: text_put(out, word.text); break;
    case WORD_QUOTED: put_quoted(out, word.text); break;
    case WORD_GROUPED: put_grouped(out, word.fraction.num); break;
    case WORD_DECIMAL: put_decimal(out, word.decimal); break;
    case WORD_FINE: put_fine(out, word.fraction.num); break;
    case WORD_FRACTION:
        text_integer(out, word.fraction.num);
        if (word.fraction.den == 1) break;
        text_put(out, "/");
        text_integer(out, word.fraction.den);
    }
}

/* The value for `place`, such as "{w}", of which `length` bytes count. With a length of 0, the
 * value after those that have places. The English plural names them all, so that is what is read.
 */
static Word value_for(const Word *words, const char *place, size_t length) {
    const char *english = strchr(words[0].text, '\x1f');
    const Word *value = words + 1;
    if (!english) english = words[0].text;
    for (const char *at = strchr(english, '{'); at && value->kind; at = strchr(at + 1, '{')) {
        size_t own_length = strcspn(at, "}") + 1;
        if (own_length == length && strncmp(at, place, length) == 0) return *value;
        const char *first = strchr(english, '{');
        while (strncmp(first, at, own_length) != 0)
            first = strchr(first + 1, '{');
        value += first == at;
    }
    return length ? (Word){0} : *value;
}

void text_words(Text *out, const Word *words) {
    static const char COUNT_PLACE[] = "{count}";
    Word count = value_for(words, COUNT_PLACE, strlen(COUNT_PLACE));
    const char *form = tr_counted(words[0].text, count.fraction.num);
    for (;;) {
        size_t plain = strcspn(form, "{\x1f");
        text_bytes(out, form, plain);
        form += plain;
        if (*form != '{' || !strchr(form, '}')) break;
        size_t length = strcspn(form, "}") + 1;
        bool counts = count.kind == WORD_FRACTION && starts_with(form, COUNT_PLACE);
        text_word(out, counts ? grouped(count.fraction.num) : value_for(words, form, length));
        form += length;
    }
    if (value_for(words, "", 0).kind) text_put(out, "{?}");
}

const char *pool_words(Pool *pool, const Word *words) {
    Text text = {0};
    text_words(&text, words);
    return pool_adopt(pool, &text);
}

const char *pool_plain(Pool *pool, const char *inked) {
    char *plain = pool_take(pool, strlen(inked) + 1), *to = plain;
    for (const char *end = NULL; *inked; inked++) {
        size_t ink = *inked == '[' ? strspn(inked + 1, "abcdefghijklmnopqrstuvwxyz") : 0;
        if (ink > 0 && inked[ink + 1] == ':' && strchr(inked, ']')) {
            end = strchr(inked, ']');
            inked += ink + 1;
        } else if (inked != end) {
            *to++ = *inked;
        }
    }
    return plain;
}

double fraction_value(collide_fraction value) {
    return (double)value.num / (double)value.den;
}
