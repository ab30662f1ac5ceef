/* Two ways to bounce that look only at where the ball lands. They are for teaching. */
#include "flight.h"

SHOWN bool touches_any(collide_shape ball, collide_court court) {
    collide_push push;
    for (int32_t i = 0; i < court.count && collide_shape_valid(ball); i++) {
        if (collide_shapes_push(ball, court.obstacles[i], &push)) return true;
    }
    return false;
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
BODY collide_flight just_flip(collide_flight flight, collide_court court, double bounciness,
                              collide_trace *trace) {
    flight = moved_blindly(flight);
    collide_shape ball = flight.ball.shape;
    if (!ASK("flip.any", touches_any(ball, court))) return flight;
    for (int32_t i = 0; i < court.count; i++) {
        collide_push push;
        if (!strikes(flight, court, i, &push)) continue;
        RECORD(note_normal(speed_of(flight), push.nx, push.ny, trace));
        int32_t which = VALUE("flip.which", i);
        collide_point speed = mirrored(speed_of(flight), push.nx, push.ny, bounciness, trace);
        flight = after_impact(flight, (impact){which, {1, push.nx, push.ny}}, speed);
    }
    return flight;
}

/* It looks only at where the ball lands, so a fast one can jump a wall. */
BODY collide_flight push_then_reflect(collide_flight flight, collide_court court, double bounciness,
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
        collide_point speed = reflected(speed_of(flight), push.nx, push.ny, bounciness, trace);
        flight = after_impact(flight, (impact){which, {1, push.nx, push.ny}}, speed);
    }
    return flight;
}

collide_flight collide_bounce_blindly(collide_bounce_method method, collide_flight flight,
                                      collide_court court, double bounciness,
                                      collide_trace *trace) {
    return method == COLLIDE_BY_FLIP ? just_flip(flight, court, bounciness, trace)
                                     : push_then_reflect(flight, court, bounciness, trace);
}
