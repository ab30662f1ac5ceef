/* Where a ball can be among obstacles. Private to the core. */
#ifndef COURT_H
#define COURT_H

#include "moment.h"

/* A circle's centre and a rect's corner are both the first two members. */
SHOWN collide_shape ball_moved(collide_shape ball, collide_point move) {
    ball.point.x += move.x;
    ball.point.y += move.y;
    return ball;
}

/* These two give an obstacle's place, or -1: the first that the ball is sunk in, or touches. */
int32_t collide_court_holder(collide_shape ball, collide_court court);
int32_t collide_court_toucher(collide_shape ball, collide_court court);

/* A move that takes a sunk ball clear of everything, or none if it is trapped. */
collide_point collide_court_way_out(collide_shape ball, collide_court court);

typedef struct {
    int32_t with; /* -1 if nothing is in the way */
    collide_touch touch;
} impact;

/* It marks as struck all that are met at that moment. */
impact collide_court_impact(collide_shape ball, collide_point move, collide_court court);

/* The move to a free whole position by the contact, `t` of the way along. */
collide_point collide_court_stop(collide_shape ball, collide_point move, double t,
                                 collide_court court);

#endif
