/* What the ways of flying a ball share. Private to the core. */
#ifndef FLIGHT_H
#define FLIGHT_H

#include "court.h"
#include "mover.h"

typedef struct {
    int32_t with; /* the obstacle's place */
    collide_touch touch;
    int32_t looked_at; /* no obstacle after so many is near the path */
} impact;

SHOWN collide_point speed_of(collide_flight flight) {
    return (collide_point){flight.ball.mover.dx, flight.ball.mover.dy};
}

SHOWN collide_flight after_impact(collide_flight flight, impact met, collide_point speed) {
    if (flight.impacts == 0) flight.with = met.with;
    if (flight.impacts == 0) flight.touch = met.touch;
    if (flight.impacts < 8) flight.stops[flight.impacts] = flight.ball.shape.point;
    flight.impacts++;
    flight.bounces += speed.x != flight.ball.mover.dx || speed.y != flight.ball.mover.dy;
    flight.ball.mover.dx = speed.x;
    flight.ball.mover.dy = speed.y;
    return flight;
}

/* blind_bounce.c */
collide_flight collide_bounce_blindly(collide_bounce_method method, collide_flight flight,
                                      collide_court court, double bounciness, collide_trace *trace);

#endif
