#include "json.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#define LARGEST_SAFE ((INT64_C(1) << 53) - 1)

static void begin(Text *out, const char *key) {
    if (out->length > 0 && !strchr("{[", out->data[out->length - 1])) text_put(out, ",");
    if (!key) return;
    text_put(out, "\"");
    text_put(out, key);
    text_put(out, "\":");
}

void json_open(Text *out, const char *key, char bracket) {
    begin(out, key);
    text_bytes(out, &bracket, 1);
}

void json_close(Text *out, char bracket) {
    text_bytes(out, &bracket, 1);
}

void json_raw(Text *out, const char *key, const char *json) {
    begin(out, key);
    text_put(out, json);
}

void json_bool(Text *out, const char *key, bool value) {
    json_raw(out, key, value ? "true" : "false");
}

/* The length of the character at `at` if it may stand in a JSON string as it is, else 0. */
static size_t plain_length(const unsigned char *at) {
    if (at[0] < 0x80) return at[0] >= ' ' && at[0] != '"' && at[0] != '\\';
    if (at[0] < 0xC2 || at[0] > 0xF4) return 0;
    size_t length = at[0] < 0xE0 ? 2 : at[0] < 0xF0 ? 3 : 4;
    uint32_t code = at[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((at[i] & 0xC0) != 0x80) return 0;
        code = code << 6 | (at[i] & 0x3F);
    }
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code >= smallest[length] && code <= 0x10FFFF && !surrogate ? length : 0;
}

void json_string(Text *out, const char *key, const char *string) {
    if (!string) return;
    json_raw(out, key, "\"");
    while (*string) {
        size_t run = 0;
        for (size_t length; (length = plain_length((const unsigned char *)string + run)) > 0;)
            run += length;
        text_bytes(out, string, run);
        string += run;
        if (!*string) break;
        unsigned char byte = (unsigned char)*string++;
        text_add(out, "\\u%04x", byte < 0x80 ? byte : 0xFFFD);
    }
    text_put(out, "\"");
}

void json_integer(Text *out, const char *key, int64_t value) {
    const char *quote = value > LARGEST_SAFE || value < -LARGEST_SAFE ? "\"" : "";
    json_raw(out, key, quote);
    text_integer(out, value);
    text_put(out, quote);
}

void json_unsigned(Text *out, const char *key, uint64_t value) {
    if (value <= INT64_MAX) {
        json_integer(out, key, (int64_t)value);
    } else {
        begin(out, key);
        text_add(out, "\"%" PRIu64 "\"", value);
    }
}

void json_fraction(Text *out, const char *key, collide_fraction value) {
    if (value.den == 1) {
        json_integer(out, key, value.num);
    } else {
        json_raw(out, key, "\"");
        text_word(out, word_fraction(value));
        text_put(out, "\"");
    }
}

void json_decimal(Text *out, const char *key, double value, int places) {
    /* In whole numbers, because printf's decimals are very slow in WebAssembly. */
    int64_t unit = 1;
    while (places-- > 0)
        unit *= 10;
    int64_t scaled = llround(fabs(value) * (double)unit);
    json_raw(out, key, value < 0 && scaled > 0 ? "-" : "");
    text_integer(out, scaled / unit);
    if (unit == 1) return;
    size_t point = out->length;
    text_integer(out, unit + scaled % unit); /* its leading 1 holds the place of the point */
    out->data[point] = '.';
}

void json_thousandths(Text *out, const char *key, int64_t value) {
    begin(out, key);
    text_word(out, thousandths(value));
}

void json_named(Text *out, const char *name, const char *title) {
    json_open(out, NULL, '{');
    json_string(out, "name", name);
    json_string(out, "title", title);
    json_close(out, '}');
}
