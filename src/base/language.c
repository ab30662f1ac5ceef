#include "language.h"

#include "memory.h"

#include <stdlib.h>
#include <string.h>

enum { RULED_COUNTS = 200 };

typedef struct {
    const char *english, *translation;
} Entry;

static char *records; /* it starts with the plural forms */
static Entry *entries;
static size_t entry_count;

static int by_english(const void *one, const void *other) {
    return strcmp(((const Entry *)one)->english, ((const Entry *)other)->english);
}

static size_t occurrences(const char *text, char wanted) {
    size_t count = 0;
    for (; *text; text++)
        count += *text == wanted;
    return count;
}

bool language_use(const char *catalogue) {
    if (*catalogue && strspn(catalogue, "012345") != RULED_COUNTS) return false;
    free(records);
    free(entries);
    records = *catalogue ? duplicate(catalogue) : NULL;
    entries = records ? zeroed(occurrences(records, '\x1e') * sizeof *entries) : NULL;
    entry_count = 0;
    for (char *next = records ? strchr(records, '\x1e') : NULL; next;) {
        char *english = next + 1;
        next = strchr(english, '\x1e');
        if (next) *next = '\0';
        char *translation = strchr(english, '\x1d');
        if (!translation) continue;
        *translation++ = '\0';
        entries[entry_count++] = (Entry){english, translation};
    }
    if (entry_count > 0) qsort(entries, entry_count, sizeof *entries, by_english);
    return true;
}

const char *tr(const char *message) {
    if (!message || entry_count == 0) return message;
    const Entry *found =
        bsearch(&(Entry){message}, entries, entry_count, sizeof *found, by_english);
    return found ? found->translation : message;
}

const char *tr_counted(const char *message, int64_t count) {
    const char *form = tr(message);
    uint64_t size = count < 0 ? 0 - (uint64_t)count : (uint64_t)count;
    int index = form == message ? size != 1 : records[size < 100 ? size : 100 + size % 100] - '0';
    for (; index > 0 && strchr(form, '\x1f'); index--)
        form = strchr(form, '\x1f') + 1;
    return form;
}
