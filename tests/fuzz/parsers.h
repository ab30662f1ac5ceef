/* Each parser, wrapped in what must hold for any input. libFuzzer and the unit tests share them. */
#ifndef PARSERS_H
#define PARSERS_H

#include "session/session.h"

/* These return what went wrong, or NULL. */
typedef const char *Trouble;

typedef struct {
    const char *name; /* its seeds are the lines of tests/fuzz/seeds/NAME.txt */
    Trouble (*feed)(char *text, size_t size); /* `text` has a zero after its `size` bytes */
} Parser;

extern const Parser PARSERS[]; /* ends with an empty one */

/* The frame is sound JSON, and the scene comes back from its link unchanged. */
Trouble session_trouble(const Session *session);

/* json_check.c */
bool is_json(const char *text);

#endif
