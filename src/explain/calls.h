/* What a student's functions are given, and what they should answer. The checker and the games
 * share these. */
#ifndef CALLS_H
#define CALLS_H

#include "referee.h"

/* For circles and rects. A side and a push are for two rects that share a pixel. */
Call call_on_shapes(Pool *pool, const Decision *decision, collide_shape a, collide_shape b);
/* The speed is in thousandths. `mover` and `other` are left to the caller. */
Call call_on_speed(Pool *pool, const Decision *decision, collide_point speed, double nx, double ny);
Call call_on_balls(Pool *pool, collide_pool_ball a, collide_pool_ball b); /* that touch */
/* For a level with only solid tiles. */
Call call_on_tiles(Pool *pool, collide_rect box, collide_point move, collide_level level);

#endif
