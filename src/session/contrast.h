/* A student's wrong answer and the right one, side by side on the stage. */
#ifndef CONTRAST_H
#define CONTRAST_H

#include "state.h"

void draw_rulings(Canvas *canvas, const Decision *decision, Area mover, Ruling theirs,
                  Ruling right);

/* It is for the scene that is on the stage now, and the view widens to hold it. */
void contrast_begin(Session *session, Contrast contrast);
void contrast_end(Session *session);
void contrast_follow(Session *session); /* ends it, if the scene has changed */
void draw_contrast(Session *session);   /* nothing, if there is none */

#endif
