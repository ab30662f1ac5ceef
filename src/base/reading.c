#include "reading.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static void decode_percents(char *text) {
    char *to = text;
    for (const char *from = text; *from;) {
        if (from[0] == '%' && isxdigit((unsigned char)from[1]) &&
            isxdigit((unsigned char)from[2])) {
            long byte = strtol((const char[]){from[1], from[2], '\0'}, NULL, 16);
            *to++ = (char)(byte ? byte : 0xFF); /* a zero would hide the rest */
            from += 3;
        } else {
            *to++ = *from++;
        }
    }
    *to = '\0';
}

static void replace_lookalikes(char *text) {
    static const struct {
        const char *typed;
        char meant; /* 0 drops it */
    } LOOKALIKES[] = {
        {"&amp;", '&'},  {"\u2212", '-'}, {"\u2013", '-'}, {"\u2011", '-'},
        {"\u00A0", ' '}, {"\u201C", '"'}, {"\u201D", '"'}, {"\u2018", '"'},
        {"\u2019", '"'}, {"&AMP;", '&'},  {"\u200B", 0},   {"\uFEFF", 0},
    };
    char *to = text;
    for (const char *from = text; *from;) {
        int i = *from == '&' || *from & 0x80 ? 0 : COUNT(LOOKALIKES);
        while (i < COUNT(LOOKALIKES) && !starts_with(from, LOOKALIKES[i].typed))
            i++;
        if (i == COUNT(LOOKALIKES)) {
            *to++ = *from++;
            continue;
        }
        if (LOOKALIKES[i].meant) *to++ = LOOKALIKES[i].meant;
        from += strlen(LOOKALIKES[i].typed);
    }
    *to = '\0';
}

static char *trim(char *text, const char *before, const char *after) {
    text += strspn(text, before);
    size_t length = strlen(text);
    while (length > 0 && strchr(after, text[length - 1]))
        length--;
    text[length] = '\0';
    return text;
}

#define SPACES " \t\r\n"

char *unwrap_link(const char *pasted) {
    const char *plain_hash =
        strchr(pasted, '#'); /* the address before it may hold an encoded one */
    char *text = duplicate(plain_hash ? plain_hash : pasted);
    decode_percents(text);
    decode_percents(text); /* a link that was forwarded is encoded twice */
    replace_lookalikes(text);
    char *hash = strchr(text, '#');
    char *scene = trim(hash ? hash + 1 : text, SPACES "(<[{\"'`", SPACES ".,;!)>]}\"'`");
    return memmove(text, scene, strlen(scene) + 1);
}

char *next_piece(char **rest, char separator) {
    char *piece = *rest;
    if (!piece) return NULL;
    *rest = strchr(piece, separator);
    if (*rest) *(*rest)++ = '\0';
    return trim(piece, SPACES, SPACES);
}

bool read_whole(const char *piece, const char *name, int32_t *value, Problem *problem) {
    if (!piece || !*piece)
        return refuse(problem, T("{name} is missing, or is not a number."), name);
    const char *digits = piece + (*piece == '-' || *piece == '+');
    const char *end = digits + strspn(digits, "0123456789");
    const char *after = *end == '.' ? end + 1 + strspn(end + 1, "0") : end;
    if (end == digits || *after) {
        return refuse(problem, T("{name} must be a whole number, not {typed}."), name,
                      quoted(piece));
    }
    /* Past every limit, yet small enough that sums of a few such numbers cannot overflow. */
    enum { TOO_LARGE = 200000000 };
    int32_t size = 0;
    for (; digits < end && size < TOO_LARGE; digits++)
        size = size * 10 + (*digits - '0');
    if (size > TOO_LARGE) size = TOO_LARGE;
    *value = *piece == '-' ? -size : size;
    return true;
}

bool read_between(const char *piece, const char *name, int32_t low, int32_t high, int32_t *value,
                  Problem *problem) {
    int32_t read = 0;
    if (!read_whole(piece, name, &read, problem)) return false;
    if (read < low || read > high) {
        return refuse(problem, T("{name} must be from {low} to {high}, not {typed}."), name,
                      grouped(low), grouped(high), quoted(piece));
    }
    *value = read;
    return true;
}

bool read_thousandths(const char *piece, const char *name, int32_t most, int32_t *value,
                      Problem *problem) {
    if (!piece || !*piece)
        return refuse(problem, T("{name} is missing, or is not a number."), name);
    const char *digits = piece + (*piece == '-' || *piece == '+');
    const char *point = digits + strspn(digits, "0123456789"), *places = point + (*point == '.');
    size_t count = strspn(places, "0123456789");
    if (places[count] || (point == digits && count == 0))
        return refuse(problem, T("{name} must be a number, not {typed}."), name, quoted(piece));
    if (count > 3 && strspn(places + 3, "0") < count - 3)
        return refuse(problem, T("{name} can have three decimal places at most, not {typed}."),
                      name, quoted(piece));

    int64_t size = 0;
    for (; digits < point && size <= most; digits++)
        size = size * 10 + (*digits - '0');
    for (size_t place = 0; place < 3; place++)
        size = size * 10 + (place < count ? places[place] - '0' : 0);
    if (size > most * INT64_C(1000))
        return refuse(problem, T("{name} must be from {low} to {high}, not {typed}."), name,
                      grouped(-most), grouped(most), quoted(piece));
    *value = (int32_t)(*piece == '-' ? -size : size);
    return true;
}
