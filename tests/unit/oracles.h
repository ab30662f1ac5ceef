/* Plain answers by other methods than the core's. */
#ifndef ORACLES_H
#define ORACLES_H

#include "test.h"

/* Whether the point (x / den, y / den) is on a segment, or in an outline. */
bool oracle_on_segment(int64_t x, int64_t y, int64_t den, collide_segment segment);
bool oracle_in_outline(int64_t x, int64_t y, int64_t den, collide_outline outline);
bool oracle_segments(collide_segment a, collide_segment b);
collide_pixel_contact oracle_sprites(collide_sprite a, collide_sprite b);

#endif
