/* Reading what people type and paste. */
#ifndef READING_H
#define READING_H

#include "problem.h"

/* Undoes what browsers, mail programs and word processors do to a link, and drops the address
 * before its #. The caller frees the result. */
char *unwrap_link(const char *pasted);

/* Cuts the next piece off *rest, and trims it. *rest is NULL after the last piece, and from then
 * on so is the result. */
char *next_piece(char **rest, char separator);

/* `name` is the number's, as scene text has it, or a translated label. */
bool read_whole(const char *piece, const char *name, int32_t *value, Problem *problem);
bool read_between(const char *piece, const char *name, int32_t low, int32_t high, int32_t *value,
                  Problem *problem);

/* A decimal with up to three places, within ±`most`, as thousandths. */
bool read_thousandths(const char *piece, const char *name, int32_t most, int32_t *value,
                      Problem *problem);

#endif
