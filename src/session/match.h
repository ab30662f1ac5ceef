/* What the page is shown of a game that a student's function is running. */
#ifndef MATCH_H
#define MATCH_H

#include "state.h"

const Call *disputed_call(const Match *match); /* that the game has paused on, or NULL */
void match_json(Session *session, Text *out);  /* nothing, if there is none */
void draw_dispute(Session *session);           /* likewise */

#endif
