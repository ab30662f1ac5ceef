/* Shared by the files of the Line mode. */
#ifndef LINE_H
#define LINE_H

#include "modes/drawing.h"
#include "modes/lent.h"

enum { INSIDE = OWN_OPTIONS };

/* outlines.c */
extern const Wording OUTLINE_WORDING[];
void run_outlines(Frame *frame, collide_fill fill);
const char *point_words(Frame *frame, collide_exact_point point); /* and in decimals, if it helps */

#endif
