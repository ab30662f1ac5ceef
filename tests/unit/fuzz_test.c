/* A quick, seeded share of what `make fuzz` does: each seed as it is, and then mangled. */
#include "../fuzz/parsers.h"
#include "test.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_SEED = 400, MANGLINGS = 40 };

static void mangle(char *text) {
    static const char *const PIECES[] = {"0", "-", "1", "16384", "99999999999", ",", "&",    "=",
                                         ".", ";", " ", "%",     "%00",         "~", "\xff", ""};
    char rest[4 * LONGEST_SEED];
    int32_t length = (int32_t)strlen(text), at = random_between(0, length);
    int32_t cut = random_between(0, 9) ? random_between(0, 2) : random_between(0, length);
    snprintf(rest, sizeof rest, "%s%s", PIECES[random_between(0, COUNT(PIECES) - 1)],
             text + (at + cut < length ? at + cut : length));
    memcpy(text + at, rest, strlen(rest) + 1);
}

static void feed(const Parser *parser, const char *seed, int changes) {
    char text[4 * LONGEST_SEED], copy[sizeof text];
    snprintf(text, sizeof text, "%s", seed);
    while (changes-- > 0)
        mangle(text);
    Trouble trouble = parser->feed(memcpy(copy, text, strlen(text) + 1), strlen(text));
    EXPECT(!trouble, "%s: %s: %s", parser->name, trouble, text);
}

static void no_parser_is_upset_by_mangled_input(void) {
    for (const Parser *parser = PARSERS; parser->name; parser++) {
        char line[LONGEST_SEED];
        snprintf(line, sizeof line, "tests/fuzz/seeds/%s.txt", parser->name);
        FILE *seeds = fopen(line, "r");
        EXPECT(seeds, "%s", line);
        if (!seeds) continue;
        while (fgets(line, sizeof line, seeds)) {
            line[strcspn(line, "\n")] = '\0';
            for (int round = 0; round <= MANGLINGS; round++)
                feed(parser, line, round ? 1 + round % 3 : 0);
        }
        fclose(seeds);
    }
}

static void the_json_check_can_fail(void) {
    static const char *const BROKEN[] = {"{",         "{\"a\":nan}", "{\"a\":1,}", "[1.]",
                                         "[\"\\x\"]", "[\"\n\"]",    "{1}",        "[1]]"};
    EXPECT(is_json("{\"a\":[-1.5,{},[],true,\"\\u0022\"],\"b\":null}"), "sound");
    for (int i = 0; i < COUNT(BROKEN); i++)
        EXPECT(!is_json(BROKEN[i]), "%s", BROKEN[i]);
}

const Test FUZZ_TESTS[] = {
    TEST(no_parser_is_upset_by_mangled_input),
    TEST(the_json_check_can_fail),
    {0},
};
