#include "court.h"

#include "mover.h"

int32_t collide_court_near(collide_court court, collide_box box, int32_t start) {
    for (int32_t i = start; i < court.count; i++) {
        const collide_shape *one = &court.obstacles[i];
        collide_box its = one->kind == COLLIDE_RECT ? closed_rect(one->rect) : closed_box(*one);
        if (its.left <= box.right && its.top <= box.bottom && box.left <= its.right &&
            box.top <= its.bottom)
            return i;
    }
    return court.count;
}

int32_t collide_court_holder(collide_shape ball, collide_court court) {
    if (!collide_shape_valid(ball)) return -1;
    collide_box box = closed_box(ball);
    for (int32_t i = 0; (i = collide_court_near(court, box, i)) < court.count; i++) {
        if (collide_shapes_sunk(ball, court.obstacles[i])) return i;
    }
    return -1;
}

int32_t collide_court_first(collide_shape ball, collide_point move, collide_court court,
                            collide_touch *first) {
    int32_t with = -1;
    collide_touch touch;
    if (!collide_shape_valid(ball)) return -1;
    for (int32_t i = 0; (i = collide_court_near(court, path_box(ball, move), i)) < court.count;
         i++) {
        if (!collide_shapes_sweep(ball, move, court.obstacles[i], &touch)) continue;
        if (with >= 0 && touch.t >= first->t) continue;
        with = i;
        *first = touch;
    }
    return with;
}

void collide_court_strike(collide_shape ball, collide_point move, moment time,
                          collide_court court) {
    if (!court.struck) return;
    collide_box path = path_box(ball, move_until(move, time));
    for (int32_t i = 0; (i = collide_court_near(court, path, i)) < court.count; i++) {
        arrival next = collide_arrival(ball, move, court.obstacles[i]);
        if (next.found && collide_moment_order(next.time, time) == 0) court.struck[i] = true;
    }
}

/* The nearest free one of the four positions around the contact. If none is, it backs off. */
collide_point collide_court_stop(collide_shape ball, collide_point move, double t,
                                 collide_court court) {
    int32_t longest = max(abs(move.x), abs(move.y));
    collide_point best = {0, 0};
    int64_t least = INT64_MAX;
    for (int32_t back = 0; least == INT64_MAX && back < t * longest; back++) {
        double share = (t - (double)back / longest) * COLLIDE_PIXEL;
        collide_point exact = {nearest_whole(move.x * share), nearest_whole(move.y * share)};
        for (int corner = 0; corner < 4; corner++) {
            collide_point stop = {to_pixel(exact.x, corner % 2), to_pixel(exact.y, corner / 2)};
            vector off = {stop.x * COLLIDE_PIXEL - exact.x, stop.y * COLLIDE_PIXEL - exact.y};
            if (dot(off, off) >= least || collide_court_holder(ball_moved(ball, stop), court) >= 0)
                continue;
            least = dot(off, off);
            best = stop;
        }
    }
    return best;
}
