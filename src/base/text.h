/* Building and comparing strings. */
#ifndef TEXT_H
#define TEXT_H

#include "memory.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>

#if defined(__GNUC__)
#define PRINTF(at) __attribute__((format(printf, at, (at) + 1)))
#else
#define PRINTF(at)
#endif

/* A string that grows. A zeroed one is empty. */
typedef struct {
    char *data;
    size_t length, capacity;
} Text;

void text_bytes(Text *text, const char *bytes, size_t count);
void text_put(Text *text, const char *string);
void text_add(Text *text, const char *format, ...) PRINTF(2);
void text_list(Text *text, const char *item); /* after a comma, unless it is the first */
void text_integer(Text *text, int64_t value);
const char *text_string(const Text *text);
void text_clear(Text *text);
void text_free(Text *text);

const char *pool_format(Pool *pool, const char *format, ...) PRINTF(2);
const char *pool_vformat(Pool *pool, const char *format, va_list arguments);
const char *pool_adopt(Pool *pool, Text *text); /* which is then empty */

bool same(const char *a, const char *b);
bool same_word(const char *a, const char *b); /* whatever the case */
bool starts_with(const char *string, const char *prefix);

#endif
