/* What one mode lends to another. */
#ifndef LENT_H
#define LENT_H

#include "explain/frame.h"

extern const Wording RECT_WORDING[], CIRCLE_WORDING[], SEGMENT_WORDING[];

/* rect.c: where a rect ends, in the listing on show and in the other. */
const char *rect_convention(const Scene *scene);

/* pixel/words.c */
extern const Wording WINDOW_WORDING[], BITS_WORDING[];
void explain_sprites(Frame *frame);
void report_sprites(const Frame *frame, Text *out);
bool sprite_window(const Frame *frame, collide_rect *window);

#endif
