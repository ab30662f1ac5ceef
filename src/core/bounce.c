/* A ball's whole frame, by sweeping. */
#include "energy.h"
#include "flight.h"

enum { MOST_IMPACTS = 1024, MOST_IN_ONE_PLACE = 12 };

/* A frame in progress. */
typedef struct {
    collide_flight flight;
    collide_point to_go;  /* in thousandths */
    collide_touch last;   /* the latest impact */
    int32_t in_one_place; /* how many impacts it has had without moving */
    bool done;
    double bounciness;
    int32_t gravity;
    collide_point wish; /* the speed of a steered ball, or zero */
} journey;

SHOWN bool inside_any(collide_shape ball, collide_court court) {
    return collide_court_holder(ball, court) >= 0;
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

/* A box's corner can land just on the joint of two slanted walls. To
 * slide on, it needs their normal, and not that of its own side. */
SHOWN arrival for_sliding(arrival met) {
    if (met.on_point && met.slant_x != 0) {
        met.nx = met.slant_x;
        met.ny = met.slant_y;
    }
    return met;
}

/* Only what is near the path needs a sweep. Once something is in the
 * way, the path ends there. It gives -1 if nothing is. */
BODY impact first_impact(collide_shape ball, collide_point move, collide_court court, bool slides,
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
    return (impact){with, touch_of(slides ? for_sliding(first) : first), looked_at};
}

/* What is left of the move turns too. It slides if the ball is held
 * from both sides, or under gravity, where a jump would add height.
 * A steered ball that a second wall would turn back is in a wedge. */
SHOWN collide_point still_to_go(journey trip, double nx, double ny) {
    bool slides = trip.gravity != 0 || trip.in_one_place > MOST_IN_ONE_PLACE;
    double into = part_along(trip.to_go, nx, ny);
    double change = nearest_whole(into) < 0 ? (slides ? 1 : 1 + trip.bounciness) * into : 0;
    collide_point left = {nearest_whole(trip.to_go.x - change * nx),
                          nearest_whole(trip.to_go.y - change * ny)};
    double turn = trip.last.nx * ny - trip.last.ny * nx;
    bool backwards = part_along(left, trip.wish.x, trip.wish.y) < 0;
    return backwards && turn * turn > 1e-9 ? (collide_point){0, 0} : left;
}

/* Flies up to the first thing in the way, and turns there. */
BODY journey fly_to_impact(journey trip, collide_court court, collide_trace *trace) {
    collide_shape ball = trip.flight.ball.shape;
    collide_point move = next_move(trip);
    impact first = first_impact(ball, move, court, trip.bounciness < 1, trace);
    bool in_the_way = first.with >= 0;
    trip.done = !in_the_way;
    if (!ASK("fly.meets", in_the_way)) return gone_on(trip, move);

    double nx = first.touch.nx, ny = first.touch.ny;
    RECORD(note_normal(speed_of(trip.flight), nx, ny, trace));
    int32_t which = VALUE("fly.which", first.with);
    court.count = first.looked_at;
    trip = gone_on(trip, collide_court_stop(ball, move, first.touch.t, court));
    collide_point speed = reflected(speed_of(trip.flight), nx, ny, trip.bounciness, trace);
    trip.flight = after_impact(trip.flight, (impact){which, first.touch}, speed);
    trip.to_go = still_to_go(trip, nx, ny);
    trip.last = first.touch;
    return trip;
}

/* A paddle can move into a ball. It goes to the nearest free place
 * that is not beyond a wall, and that is an impact at time 0. */
BODY collide_flight set_free(collide_flight flight, collide_court court, double bounciness,
                             collide_trace *trace) {
    collide_shape ball = flight.ball.shape;
    int32_t holder = collide_court_holder(ball, court);
    collide_push way;
    flight.squeezed = !collide_court_way_out(ball, court, holder, &way);
    RECORD(note_normal(speed_of(flight), way.nx, way.ny, trace));
    int32_t which = VALUE("free.which", holder);
    if (court.struck) court.struck[which] = true;
    if (!flight.squeezed) flight.ball.shape = ball_moved(ball, (collide_point){way.x, way.y});
    collide_point speed = reflected(speed_of(flight), way.nx, way.ny, bounciness, trace);
    return after_impact(flight, (impact){which, {0, way.nx, way.ny}}, speed);
}

/* Follows the ball's whole path, from one impact to the next. */
SHOWN journey flown(journey trip, collide_court court, collide_trace *trace) {
    collide_mover mover = trip.flight.ball.mover;
    trip.to_go = (collide_point){mover.rest_x + mover.dx, mover.rest_y + mover.dy};
    while (!trip.done && trip.flight.impacts < MOST_IMPACTS &&
           trip.in_one_place < 2 * MOST_IN_ONE_PLACE) {
        trip = fly_to_impact(trip, court, trace);
        RECORD(trace = NULL);
    }
    trip.flight.ball.mover.rest_x = trip.to_go.x % COLLIDE_PIXEL;
    trip.flight.ball.mover.rest_y = trip.to_go.y % COLLIDE_PIXEL;
    return trip;
}

/* A slow ball moves no pixel in most frames. So ask afresh whether it
 * is pressing on something. */
SHOWN journey settled(journey trip, collide_court court) {
    collide_mover *mover = &trip.flight.ball.mover;
    collide_point down = {0, trip.gravity > 0 ? 1 : -1};
    collide_touch under = {0};
    if (trip.flight.impacts > 0 || abs(mover->dy) > COLLIDE_PIXEL + abs(trip.gravity)) return trip;
    int32_t with = collide_court_first(trip.flight.ball.shape, down, court, &under);
    if (with < 0 || part_along(speed_of(trip.flight), under.nx, under.ny) >= 0) return trip;
    if (court.struck) court.struck[with] = true;
    collide_point rest = {mover->rest_x, mover->rest_y};
    rest = collide_slide(rest, under.nx, under.ny);
    mover->rest_x = under_a_pixel(rest.x);
    mover->rest_y = under_a_pixel(rest.y);
    trip.last = (collide_touch){1, under.nx, under.ny};
    trip.flight = after_impact(trip.flight, (impact){with, trip.last}, speed_of(trip.flight));
    return trip;
}

/* Half of gravity before the move, and half after, follows a fall
 * exactly. */
BODY journey fallen(journey trip, collide_court court, collide_trace *trace) {
    double energy = energy_of(trip.flight.ball, trip.gravity);
    int32_t speed = trip.flight.ball.mover.dy, half = trip.gravity / 2;
    trip.flight.ball.mover.dy = VALUE("fall.dy", min(max(speed + half, -FASTEST), FASTEST));
    trip = flown(trip, court, trace);
    trip.flight.ball.mover.dy += half;
    trip = settled(trip, court);
    if (trip.last.nx == 0 && trip.last.ny == 0) return trip;
    trip.flight.ball.mover =
        within_energy(trip.flight.ball, trip.last, energy, trip.gravity, trip.bounciness, trace);
    return trip;
}

BODY journey sweep_frame(journey trip, collide_court court, collide_trace *trace) {
    collide_shape ball = trip.flight.ball.shape;
    if (ASK("fly.inside", inside_any(ball, court))) {
        trip.flight = set_free(trip.flight, court, trip.bounciness, trace);
        if (trip.flight.squeezed) return trip;
        RECORD(trace = NULL);
    }
    if (trip.gravity == 0) return flown(trip, court, trace);
    return fallen(trip, court, trace);
}

/* In a wedge, whole pixels would make a steered ball shiver from wall to wall. So a move is not
 * made if it gains nothing, and the next would undo it. */
static bool would_shiver(collide_ball before, collide_flight flight, collide_court court) {
    collide_point from = before.shape.point, to = flight.ball.shape.point;
    collide_point wish = {before.mover.dx, before.mover.dy};
    int32_t unit = max(1, max(abs(wish.x), abs(wish.y)) / 3);
    collide_point gone = {to.x - from.x, to.y - from.y}, ahead = {wish.x / unit, wish.y / unit};
    if (flight.impacts == 0 || part_along(gone, wish.x, wish.y) > 0 ||
        inside_any(before.shape, court))
        return false;
    court.struck = NULL;
    impact next = first_impact(flight.ball.shape, ahead, court, true, NULL);
    collide_point back = collide_slide(wish, next.touch.nx, next.touch.ny);
    return next.with >= 0 && part_along(gone, back.x, back.y) < 0;
}

collide_flight collide_bounce_under_by(collide_bounce_method method, collide_physics physics,
                                       collide_ball ball, collide_court court,
                                       collide_trace *trace) {
    collide_flight flight = {ball, .with = -1};
    flight.refused = ball.shape.kind == COLLIDE_OUTLINE || ball.shape.kind == COLLIDE_SPRITE ||
                     physics.bounciness < 0 || physics.bounciness > COLLIDE_PIXEL ||
                     physics.gravity < -FASTEST || physics.gravity > FASTEST;
    if (flight.refused) return flight;
    journey trip = {flight, .bounciness = physics.bounciness / (double)COLLIDE_PIXEL,
                    .gravity = physics.gravity / 2 * 2};
    if (physics.steered) trip.wish = speed_of(flight);
    if (method == COLLIDE_BY_FLIP || method == COLLIDE_BY_PUSH) {
        if (physics.gravity)
            flight.ball.mover.dy = max(-FASTEST, min(ball.mover.dy + physics.gravity, FASTEST));
        flight =
            collide_bounce_blindly(method, flight, court, trip.bounciness, trace_resume(trace));
    } else {
        flight = sweep_frame(trip, court, trace_resume(trace)).flight;
        if (physics.steered && would_shiver(ball, flight, court))
            flight.ball = (collide_ball){ball.shape};
    }
    if (physics.steered) flight.ball.mover.dx = ball.mover.dx;
    if (physics.steered) flight.ball.mover.dy = ball.mover.dy;
    return flight;
}

collide_flight collide_bounce_under(collide_physics physics, collide_ball ball,
                                    collide_court court) {
    return collide_bounce_under_by(COLLIDE_BY_SWEEP, physics, ball, court, NULL);
}

collide_flight collide_move_and_slide(collide_ball ball, collide_court court) {
    return collide_bounce_under((collide_physics){.steered = true}, ball, court);
}

collide_flight collide_bounce(collide_ball ball, collide_court court) {
    return collide_bounce_under((collide_physics){COLLIDE_PIXEL}, ball, court);
}

collide_flight(collide_bounce_by)(collide_bounce_method method, collide_ball ball,
                                  collide_court court, collide_trace *trace) {
    return collide_bounce_under_by(method, (collide_physics){COLLIDE_PIXEL}, ball, court, trace);
}
