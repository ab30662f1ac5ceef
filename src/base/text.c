#include "text.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *extend(Text *text, size_t count) {
    if (text->length + count + 1 > text->capacity) {
        text->capacity = 2 * (text->length + count) + 64;
        text->data = must(realloc(text->data, text->capacity));
    }
    text->length += count;
    text->data[text->length] = '\0';
    return text->data + text->length - count;
}

void text_bytes(Text *text, const char *bytes, size_t count) {
    memcpy(extend(text, count), bytes, count);
}

void text_put(Text *text, const char *string) {
    text_bytes(text, string, strlen(string));
}

static size_t formatted_length(const char *format, va_list arguments) {
    va_list copy;
    va_copy(copy, arguments);
    int length = vsnprintf(NULL, 0, format, copy);
    va_end(copy);
    return length < 0 ? 0 : (size_t)length;
}

void text_add(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t length = formatted_length(format, arguments);
    vsnprintf(extend(text, length), length + 1, format, arguments);
    va_end(arguments);
}

/* A frame holds thousands of numbers, and printf would be most of its cost. */
void text_integer(Text *text, int64_t value) {
    char digits[24];
    size_t at = sizeof digits;
    uint64_t rest = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    do {
        digits[--at] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (value < 0) digits[--at] = '-';
    text_bytes(text, digits + at, sizeof digits - at);
}

const char *text_string(const Text *text) {
    return text->data ? text->data : "";
}

void text_clear(Text *text) {
    text->length = 0;
    if (text->data) text->data[0] = '\0';
}

void text_free(Text *text) {
    free(text->data);
    *text = (Text){0};
}

const char *pool_vformat(Pool *pool, const char *format, va_list arguments) {
    size_t bytes = formatted_length(format, arguments) + 1;
    char *string = pool_take(pool, bytes);
    vsnprintf(string, bytes, format, arguments);
    return string;
}

const char *pool_format(Pool *pool, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *string = pool_vformat(pool, format, arguments);
    va_end(arguments);
    return string;
}

bool same(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

bool same_word(const char *a, const char *b) {
    for (; *a && tolower((unsigned char)*a) == tolower((unsigned char)*b); a++)
        b++;
    return *a == *b;
}

bool starts_with(const char *string, const char *prefix) {
    return strncmp(string, prefix, strlen(prefix)) == 0;
}

Phrase grouped(int64_t value) {
    char digits[24];
    int length = snprintf(digits, sizeof digits, "%" PRId64, value);
    Phrase phrase = {0};
    for (int from = 0, to = 0; from < length; from++) {
        if (from > (value < 0) && (length - from) % 3 == 0) phrase.text[to++] = ',';
        phrase.text[to++] = digits[from];
    }
    return phrase;
}

Phrase counted(int64_t count, const char *noun) {
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%.30s %.40s%s", grouped(count).text, noun,
             count == 1 ? "" : "s");
    return phrase;
}

Phrase exact(collide_fraction value) {
    Phrase phrase;
    if (value.den == 1) {
        snprintf(phrase.text, sizeof phrase.text, "%" PRId64, value.num);
    } else {
        snprintf(phrase.text, sizeof phrase.text, "%" PRId64 "/%" PRId64, value.num, value.den);
    }
    return phrase;
}

Phrase roughly(double value) {
    int places = value == round(value) ? 0 : 2;
    while (places > 0 && places < 12 && fabs(value - round(value)) < pow(10, -places))
        places++;
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%.*f", places, value + 0.0);
    return phrase;
}

Phrase quoted(const char *users_text) {
    enum { LONGEST = 32 };
    int length = 0;
    while (length < LONGEST && users_text[length])
        length++;
    while (length > 0 && (users_text[length] & 0xC0) == 0x80) /* not inside a character */
        length--;
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "“%.*s%s”", length, users_text,
             users_text[length] ? "…" : "");
    return phrase;
}

double fraction_value(collide_fraction value) {
    return (double)value.num / (double)value.den;
}
