/* Where a ball can be among obstacles. Private to the core. */
#ifndef COURT_H
#define COURT_H

#include "moment.h"
#include "rounded.h"

SHOWN collide_shape ball_moved(collide_shape ball, collide_point move) {
    collide_shape_move(&ball, move.x, move.y, NULL);
    return ball;
}

/* The first obstacle from `start` on whose box meets this one, or else the count. */
int32_t collide_court_near(collide_court court, collide_box box, int32_t start);

/* The place of the first obstacle that the ball is sunk in, or -1. */
int32_t collide_court_holder(collide_shape ball, collide_court court);

/* The place of the first obstacle that a move goes into, or -1. */
int32_t collide_court_first(collide_shape ball, collide_point move, collide_court court,
                            collide_touch *first);

/* Marks as struck all that a move meets at that moment. */
void collide_court_strike(collide_shape ball, collide_point move, moment time, collide_court court);

/* The move to a free whole position by the contact, `t` of the way along. */
collide_point collide_court_stop(collide_shape ball, collide_point move, double t,
                                 collide_court court);

/* squeeze.c: the way to the nearest free place for a ball that is sunk in `holder`. False if there
 * is none. Then `way` is that obstacle's own push. */
bool collide_court_way_out(collide_shape ball, collide_court court, int32_t holder,
                           collide_push *way);

#endif
