/* libFuzzer's way in. The variable PARSER names the one to feed. */
#include "parsers.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const char *name = getenv("PARSER");
    const Parser *parser = PARSERS;
    while (parser->name && !(name && same(parser->name, name)))
        parser++;
    char *text = memcpy(zeroed(size + 1), bytes, size);
    Trouble trouble = parser->name ? parser->feed(text, size) : "PARSER names no parser";
    free(text);
    if (!trouble) return 0;
    fprintf(stderr, "%s\n", trouble);
    abort();
}
