/* Painting a mask on the stage. The brush works on the unposed mask, under the posed one. */
#ifndef PAINTING_H
#define PAINTING_H

#include "state.h"

/* On the same part of the sprite, whatever size it has come to. */
void keep_cursor_in_place(Session *session);

/* Uses the tool from the cursor to `to`, which becomes the cursor. */
void paint_to(Session *session, collide_point to);
bool paint_resize(Shape *shape, int32_t w, int32_t h, bool keep_pixels, Problem *problem);
void editor_draw(Session *session);

#endif
