#include "text.h"

#include <ctype.h>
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

void text_list(Text *text, const char *item) {
    if (text->length > 0) text_put(text, ", ");
    text_put(text, item);
}

const char *pool_adopt(Pool *pool, Text *text) {
    char *string = memcpy(pool_take(pool, text->length + 1), text_string(text), text->length);
    text_free(text);
    return string;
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
