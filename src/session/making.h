/* Making a sprite from a picture, and noting that one was made. */
#ifndef MAKING_H
#define MAKING_H

#include "state.h"

int sprite_slot(Session *session, const char *key); /* -1 and a problem if it is no sprite */
bool apply_rule(Shape *shape, collide_mask_rule rule, Problem *problem);
const char *rule_words(const Shape *shape, Pool *pool);
void note_made(Session *session, int slot, bool fresh);
void editor_note_change(Session *session, const Scene *changed); /* before it becomes the scene */

#endif
