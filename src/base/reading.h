/* Reading what people type and paste, and saying what is wrong with it. */
#ifndef READING_H
#define READING_H

#include "text.h"

/* Why something was refused. An empty message means that nothing was. */
typedef struct {
    char key[24]; /* the key at fault, or "mode" */
    char message[280];
} Problem;

/* Sets the message and returns false, so that a reader can `return refuse(...)`. */
bool refuse(Problem *problem, const char *format, ...) PRINTF(2);
/* Names the key at fault, in `key` and at the start of the message. Returns false. */
bool blame(Problem *problem, const char *key);

/* Sentences about what was skipped or adjusted. */
typedef struct {
    int count;
    char sentences[6][200];
} Notices;

void notice(Notices *notices, const char *format, ...) PRINTF(2);

/* Undoes what browsers, mail programs and word processors do to a link, and drops the address
 * before its #. The caller frees the result. */
char *unwrap_link(const char *pasted);

/* Cuts the next piece off *rest, and trims it. *rest is NULL after the last piece, and from then
 * on so is the result. */
char *next_piece(char **rest, char separator);

bool read_whole(const char *piece, const char *name, int32_t *value, Problem *problem);
bool read_between(const char *piece, const char *name, int32_t low, int32_t high, int32_t *value,
                  Problem *problem);

#endif
