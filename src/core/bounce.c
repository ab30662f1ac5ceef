/* A ball's whole frame, in three ways. */
#include "court.h"
#include "mover.h"

enum { MOST_IMPACTS = 1024, MOST_IN_ONE_PLACE = 12 };

typedef struct {
    int32_t with; /* the obstacle's place */
    collide_touch touch;
    int32_t looked_at; /* no obstacle after so many is near the path */
} impact;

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

SHOWN bool touches_any(collide_shape ball, collide_court court) {
    collide_push push;
    for (int32_t i = 0; i < court.count && collide_shape_valid(ball); i++) {
        if (collide_shapes_push(ball, court.obstacles[i], &push)) return true;
    }
    return false;
}

SHOWN bool inside_any(collide_shape ball, collide_court court) {
    return collide_court_holder(ball, court) >= 0;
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
    collide_shape ball = flight.ball.shape;
    if (!ASK("flip.any", touches_any(ball, court))) return flight;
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
    collide_shape ball = flight.ball.shape;
    if (!ASK("late.any", touches_any(ball, court))) return flight;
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

/* At one moment a face goes before a corner, so that a seam is as flat
 * as a wall. */
SHOWN bool goes_first(arrival next, arrival first) {
    if (!next.found || !first.found) return next.found;
    int order = collide_moment_order(next.time, first.time);
    return order < 0 || (order == 0 && first.on_point && !next.on_point);
}

/* Only what is near the path needs a sweep. Once something is in the
 * way, the path ends there. It gives -1 if nothing is. */
BODY impact first_impact(collide_shape ball, collide_point move, collide_court court,
                         collide_trace *trace) {
    if (!collide_shape_valid(ball)) return (impact){-1};
    arrival first = {0};
    int32_t with = -1, looked_at = 0;
    collide_box path = path_box(ball, move);
    for (int32_t i = 0; (i = collide_court_near(court, path, i)) < court.count; i++) {
        PASS("fly.i", i);
        looked_at = i + 1;
        arrival next = collide_arrival(ball, move, court.obstacles[i]);
        RECORD(if (trace) collide_arrival_traced(ball, move, court.obstacles[i], trace));
        if (!ASK("fly.sooner", goes_first(next, first))) continue;
        first = next;
        with = i;
        path = path_box(ball, move_until(move, first.time));
    }
    END_PASSES("fly.i");
    court.count = looked_at;
    if (first.found) collide_court_strike(ball, move, first.time, court);
    return (impact){with, touch_of(first), looked_at};
}

/* Flies up to the first thing in the way, and turns there. What is
 * left of the move turns too. Held from both sides, it slides. */
BODY journey fly_to_impact(journey trip, collide_court court, collide_trace *trace) {
    collide_shape ball = trip.flight.ball.shape;
    collide_point move = next_move(trip);
    impact first = first_impact(ball, move, court, trace);
    bool in_the_way = first.with >= 0;
    trip.done = !in_the_way;
    if (!ASK("fly.meets", in_the_way)) return gone_on(trip, move);

    double nx = first.touch.nx, ny = first.touch.ny;
    RECORD(note_normal(speed_of(trip.flight), nx, ny, trace));
    int32_t which = VALUE("fly.which", first.with);
    court.count = first.looked_at;
    trip = gone_on(trip, collide_court_stop(ball, move, first.touch.t, court));
    collide_point speed = reflected(speed_of(trip.flight), nx, ny, trace);
    trip.flight = after_impact(trip.flight, (impact){which, first.touch}, speed);
    trip.to_go = trip.in_one_place > MOST_IN_ONE_PLACE ? collide_slide(trip.to_go, nx, ny)
                                                       : collide_reflect(trip.to_go, nx, ny);
    trip.last = first.touch;
    return trip;
}

/* A paddle can move into a ball. It goes to the nearest free place
 * that is not beyond a wall, and that is an impact at time 0. */
BODY collide_flight set_free(collide_flight flight, collide_court court, collide_trace *trace) {
    collide_shape ball = flight.ball.shape;
    int32_t holder = collide_court_holder(ball, court);
    collide_push way;
    flight.squeezed = !collide_court_way_out(ball, court, holder, &way);
    RECORD(note_normal(speed_of(flight), way.nx, way.ny, trace));
    int32_t which = VALUE("free.which", holder);
    if (court.struck) court.struck[which] = true;
    if (!flight.squeezed) flight.ball.shape = ball_moved(ball, (collide_point){way.x, way.y});
    collide_point speed = reflected(speed_of(flight), way.nx, way.ny, trace);
    return after_impact(flight, (impact){which, {0, way.nx, way.ny}}, speed);
}

/* Follows the ball's whole path, from one impact to the next. */
BODY collide_flight sweep_frame(collide_flight flight, collide_court court, collide_trace *trace) {
    collide_shape ball = flight.ball.shape;
    if (ASK("fly.inside", inside_any(ball, court))) {
        flight = set_free(flight, court, trace);
        if (flight.squeezed) return flight;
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

collide_flight(collide_bounce_by)(collide_bounce_method method, collide_ball ball,
                                  collide_court court, collide_trace *trace) {
    collide_flight flight = {ball, .with = -1};
    flight.refused = ball.shape.kind == COLLIDE_OUTLINE || ball.shape.kind == COLLIDE_SPRITE;
    if (flight.refused) return flight;
    trace = trace_resume(trace);
    if (method == COLLIDE_BY_FLIP) return just_flip(flight, court, trace);
    return method == COLLIDE_BY_PUSH ? push_then_reflect(flight, court, trace)
                                     : sweep_frame(flight, court, trace);
}
