/* What the page needs for a sprite's menu, and for the sprite editor. */
#ifndef SPRITE_JSON_H
#define SPRITE_JSON_H

#include "state.h"

void sprite_json(const Shape *shape, Text *out);
void editor_json(Session *session, Text *out);

#endif
