/* Building strings, and writing numbers for people. */
#ifndef TEXT_H
#define TEXT_H

#include "core/collide.h"
#include "memory.h"

#include <stdarg.h>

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
void text_integer(Text *text, int64_t value);
const char *text_string(const Text *text);
void text_clear(Text *text);
void text_free(Text *text);

const char *pool_format(Pool *pool, const char *format, ...) PRINTF(2);
const char *pool_vformat(Pool *pool, const char *format, va_list arguments);

bool same(const char *a, const char *b);
bool same_word(const char *a, const char *b); /* whatever the case */
bool starts_with(const char *string, const char *prefix);

/* A short string by value, for use inside one expression: say("%s", grouped(n).text). */
typedef struct {
    char text[80];
} Phrase;

Phrase grouped(int64_t value);                   /* 12,345 */
Phrase counted(int64_t count, const char *noun); /* 1 row, 2 rows */
Phrase exact(collide_fraction value);            /* 7, or 129/2 */
/* Two decimals, or as many more as keep it from looking like a whole number that it is not. */
Phrase roughly(double value);
Phrase quoted(const char *users_text); /* cut short if long */

double fraction_value(collide_fraction value);

#endif
