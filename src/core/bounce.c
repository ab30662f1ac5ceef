/* A ball's whole frame, in three ways. */
#include "court.h"
#include "mover.h"

enum { MOST_IMPACTS = 1024, MOST_IN_ONE_PLACE = 12 };

/* A frame in progress. */
typedef struct {
    collide_flight flight;
    collide_point to_go;  /* in thousandths */
    collide_touch last;   /* the latest impact */
    int32_t in_one_place; /* how many impacts it has had without moving */
    bool done;
} journey;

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

/* Whether the ball hits obstacle i, which is then marked as struck. */
SHOWN bool strikes(collide_flight flight, collide_court court, int32_t i, collide_push *push) {
    collide_shape ball = flight.ball.shape;
    bool hit = collide_shape_valid(ball) && collide_shapes_push(ball, court.obstacles[i], push);
    if (hit && court.struck) court.struck[i] = true;
    return hit;
}

SHOWN collide_flight moved_blindly(collide_flight flight) {
    flight.ball.shape = ball_moved(flight.ball.shape, collide_mover_step(&flight.ball.mover));
    return flight;
}

/* If one frame does not get the ball out, the next flips it back in. */
BODY collide_flight just_flip(collide_flight flight, collide_court court, collide_trace *trace) {
    flight = moved_blindly(flight);
    if (!ASK("flip.any", collide_court_toucher(flight.ball.shape, court) >= 0)) return flight;
    for (int32_t i = 0; i < court.count; i++) {
        collide_push push;
        if (!strikes(flight, court, i, &push)) continue;
        RECORD(note_normal(speed_of(flight), push.nx, push.ny, trace));
        int32_t which = VALUE("flip.which", i);
        collide_point speed = mirrored(speed_of(flight), push.nx, push.ny, trace);
        flight = after_impact(flight, (impact){which, {1, push.nx, push.ny}}, speed);
    }
    return flight;
}

/* It looks only at where the ball lands, so a fast one can jump a wall. */
BODY collide_flight push_then_reflect(collide_flight flight, collide_court court,
                                      collide_trace *trace) {
    flight = moved_blindly(flight);
    if (!ASK("late.any", collide_court_toucher(flight.ball.shape, court) >= 0)) return flight;
    for (int32_t i = 0; i < court.count; i++) {
        collide_push push;
        if (!strikes(flight, court, i, &push)) continue;
        RECORD(note_normal(speed_of(flight), push.nx, push.ny, trace));
        int32_t which = VALUE("late.which", i);
        flight.ball.shape = ball_moved(flight.ball.shape, (collide_point){push.x, push.y});
        collide_point speed = reflected(speed_of(flight), push.nx, push.ny, trace);
        flight = after_impact(flight, (impact){which, {1, push.nx, push.ny}}, speed);
    }
    return flight;
}

/* The whole pixels still to go. Beside a slope they are rounded away
 * from it, if rounding towards zero would lead back in. */
SHOWN collide_point next_move(journey trip) {
    collide_point move = {trip.to_go.x / COLLIDE_PIXEL, trip.to_go.y / COLLIDE_PIXEL};
    if (part_along(move, trip.last.nx, trip.last.ny) > -1e-9) return move;
    return (collide_point){to_pixel(trip.to_go.x, trip.last.nx > 0),
                           to_pixel(trip.to_go.y, trip.last.ny > 0)};
}

SHOWN journey gone_on(journey trip, collide_point move) {
    trip.flight.ball.shape = ball_moved(trip.flight.ball.shape, move);
    trip.to_go.x -= move.x * COLLIDE_PIXEL;
    trip.to_go.y -= move.y * COLLIDE_PIXEL;
    trip.in_one_place = move.x || move.y ? 0 : trip.in_one_place + 1;
    return trip;
}

/* Flies up to the first thing in the way, and turns there. What is
 * left of the move turns too. Held from both sides, it slides. */
BODY journey fly_to_impact(journey trip, collide_court court, collide_trace *trace) {
    collide_shape ball = trip.flight.ball.shape;
    collide_point move = next_move(trip);
    impact first = collide_court_impact(ball, move, court);
    trip.done = !ASK("fly.meets", first.with >= 0);
    if (trip.done) return gone_on(trip, move);

    double nx = first.touch.nx, ny = first.touch.ny;
    RECORD(note_normal(speed_of(trip.flight), nx, ny, trace));
    int32_t which = VALUE("fly.which", first.with);
    trip = gone_on(trip, collide_court_stop(ball, move, first.touch.t, court));
    collide_point speed = reflected(speed_of(trip.flight), nx, ny, trace);
    trip.flight = after_impact(trip.flight, (impact){which, first.touch}, speed);
    trip.to_go = trip.in_one_place > MOST_IN_ONE_PLACE ? collide_slide(trip.to_go, nx, ny)
                                                       : collide_reflect(trip.to_go, nx, ny);
    trip.last = first.touch;
    return trip;
}

/* A paddle can move into a ball. That is an impact at time 0. */
BODY collide_flight set_free(collide_flight flight, collide_court court, collide_trace *trace) {
    collide_shape ball = flight.ball.shape;
    int32_t holder = collide_court_holder(ball, court);
    collide_push push = {0};
    strikes(flight, court, holder, &push);
    RECORD(note_normal(speed_of(flight), push.nx, push.ny, trace));
    int32_t which = VALUE("free.which", holder);
    flight.ball.shape = ball_moved(ball, collide_court_way_out(ball, court));
    collide_point speed = reflected(speed_of(flight), push.nx, push.ny, trace);
    return after_impact(flight, (impact){which, {0, push.nx, push.ny}}, speed);
}

/* Follows the ball's whole path, from one impact to the next. */
BODY collide_flight sweep_frame(collide_flight flight, collide_court court, collide_trace *trace) {
    if (ASK("fly.inside", collide_court_holder(flight.ball.shape, court) >= 0)) {
        flight = set_free(flight, court, trace);
        if (collide_court_holder(flight.ball.shape, court) >= 0) return flight; /* trapped */
        RECORD(trace = NULL);
    }
    collide_mover mover = flight.ball.mover;
    journey trip = {flight, {mover.rest_x + mover.dx, mover.rest_y + mover.dy}};
    while (!trip.done && trip.flight.impacts < MOST_IMPACTS &&
           trip.in_one_place < 2 * MOST_IN_ONE_PLACE) {
        trip = fly_to_impact(trip, court, trace);
        RECORD(trace = NULL);
    }
    trip.flight.ball.mover.rest_x = trip.to_go.x % COLLIDE_PIXEL;
    trip.flight.ball.mover.rest_y = trip.to_go.y % COLLIDE_PIXEL;
    return trip.flight;
}

collide_flight collide_bounce(collide_ball ball, collide_court court) {
    return collide_bounce_by(COLLIDE_BY_SWEEP, ball, court, NULL);
}

collide_flight (collide_bounce_by)(collide_bounce_method method, collide_ball ball,
                                 collide_court court, collide_trace *trace) {
    collide_flight flight = {ball, .with = -1};
    trace = trace_resume(trace);
    if (method == COLLIDE_BY_FLIP) return just_flip(flight, court, trace);
    return method == COLLIDE_BY_PUSH ? push_then_reflect(flight, court, trace)
                                     : sweep_frame(flight, court, trace);
}
