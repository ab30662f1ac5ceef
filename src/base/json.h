/* Writing JSON. `key` is NULL inside an array; commas take care of themselves. */
#ifndef JSON_H
#define JSON_H

#include "words.h"

void json_open(Text *out, const char *key, char bracket);
void json_close(Text *out, char bracket);
void json_raw(Text *out, const char *key, const char *json);
void json_bool(Text *out, const char *key, bool value);
/* Bytes that are not UTF-8 become U+FFFD. A NULL string writes nothing, not even its key. */
void json_string(Text *out, const char *key, const char *string);
/* Exact values: a number where JavaScript can hold it, else a string. */
void json_integer(Text *out, const char *key, int64_t value);
void json_unsigned(Text *out, const char *key, uint64_t value);
void json_fraction(Text *out, const char *key, collide_fraction value);
/* `value` times 10 to the `places` must fit in 63 bits. */
void json_decimal(Text *out, const char *key, double value, int places);
void json_thousandths(Text *out, const char *key, int64_t value);

/* One {name, title} of a menu. */
void json_named(Text *out, const char *name, const char *title);

#endif
