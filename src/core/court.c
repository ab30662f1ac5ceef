#include "court.h"

#include "mover.h"

enum { MOST_PUSHES = 4, FARTHEST_ESCAPE = 256 };

int32_t collide_court_holder(collide_shape ball, collide_court court) {
    for (int32_t i = 0; i < court.count && collide_shape_valid(ball); i++) {
        if (collide_shapes_sunk(ball, court.obstacles[i])) return i;
    }
    return -1;
}

int32_t collide_court_toucher(collide_shape ball, collide_court court) {
    for (int32_t i = 0; i < court.count && collide_shape_valid(ball); i++) {
        if (collide_shapes(ball, court.obstacles[i]) && collide_shape_convex(court.obstacles[i]))
            return i;
    }
    return -1;
}

static bool is_free(collide_shape ball, collide_point move, collide_court court) {
    return collide_court_holder(ball_moved(ball, move), court) < 0;
}

/* If each push only leads into another obstacle, as between a paddle and a wall, it takes the
 * nearest free place in one of eight directions. */
collide_point collide_court_way_out(collide_shape ball, collide_court court) {
    static const collide_point WAYS[] = {{0, -1},  {-1, 0}, {1, 0},  {0, 1},
                                         {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    collide_point move = {0, 0};
    for (int pushes = 0; pushes <= MOST_PUSHES; pushes++) {
        int32_t holder = collide_court_holder(ball_moved(ball, move), court);
        collide_push push;
        if (holder < 0 ||
            !collide_shapes_push(ball_moved(ball, move), court.obstacles[holder], &push))
            return move;
        move = (collide_point){move.x + push.x, move.y + push.y};
    }
    for (int32_t far = 1; far <= FARTHEST_ESCAPE; far++) {
        for (int way = 0; way < 8; way++) {
            move = (collide_point){WAYS[way].x * far, WAYS[way].y * far};
            if (is_free(ball, move, court)) return move;
        }
    }
    return (collide_point){0, 0};
}

/* At one moment a face goes before a corner, so that a seam is as flat as a wall. */
impact collide_court_impact(collide_shape ball, collide_point move, collide_court court) {
    arrival first = {0};
    int32_t with = -1;
    for (int32_t i = 0; i < court.count && collide_shape_valid(ball); i++) {
        arrival next = collide_arrival(ball, move, court.obstacles[i]);
        if (!next.found) continue;
        int order = first.found ? collide_moment_order(next.time, first.time) : -1;
        if (order > 0 || (order == 0 && (next.on_point || !first.on_point))) continue;
        first = next;
        with = i;
    }
    for (int32_t i = 0; with >= 0 && court.struck && i < court.count; i++) {
        arrival next = collide_arrival(ball, move, court.obstacles[i]);
        if (next.found && collide_moment_order(next.time, first.time) == 0) court.struck[i] = true;
    }
    return (impact){with, {first.time.value > 0 ? first.time.value : 0, first.nx, first.ny}};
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
            if (dot(off, off) >= least || !is_free(ball, stop, court)) continue;
            least = dot(off, off);
            best = stop;
        }
    }
    return best;
}
