/* A mask as text: rows of 0 and 1 joined by dots, or the packed form ~W.H.DATA.SUM. */
#ifndef MASK_TEXT_H
#define MASK_TEXT_H

#include "base/reading.h"

/* Rows for a tiny mask, where they can be read; the packed form for any other. */
void mask_write(const collide_mask *mask, Text *out);
/* Returns a mask that the caller frees, or NULL and the reason. What mask_write would make of the
 * mask is put in `written`, which starts empty and which the caller frees either way. */
collide_mask *mask_read(const char *text, Text *written, Problem *problem);

#endif
