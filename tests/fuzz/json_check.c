/* Whether text is JSON, as this project writes it: with no spaces and no exponents. */
#include "parsers.h"

#include <string.h>

static const char *after_string(const char *at) {
    if (*at++ != '"') return NULL;
    for (; *at != '"'; at++) {
        if ((uint8_t)*at < ' ') return NULL;
        if (*at == '\\' && (at[1] != 'u' || strspn(at + 2, "0123456789abcdef") < 4)) return NULL;
    }
    return at + 1;
}

static const char *after_digits(const char *at) {
    const char *start = at;
    while (*at >= '0' && *at <= '9')
        at++;
    return at > start ? at : NULL;
}

static const char *after_scalar(const char *at) {
    if (*at == '"') return after_string(at);
    if (starts_with(at, "true") || starts_with(at, "null")) return at + 4;
    if (starts_with(at, "false")) return at + 5;
    at = after_digits(at + (*at == '-'));
    return at && *at == '.' ? after_digits(at + 1) : at;
}

bool is_json(const char *at) {
    char closers[16] = {0};
    int depth = 0;
    for (;;) {
        if (closers[depth] == '}' && (!(at = after_string(at)) || *at++ != ':')) return false;
        if (*at == '{' || *at == '[') {
            if (++depth == COUNT(closers)) return false;
            closers[depth] = *at++ == '{' ? '}' : ']';
            if (*at != closers[depth]) continue;
        } else if (!(at = after_scalar(at))) {
            return false;
        }
        for (; depth > 0 && *at == closers[depth]; depth--)
            at++;
        if (depth == 0) return !*at;
        if (*at++ != ',') return false;
    }
}
