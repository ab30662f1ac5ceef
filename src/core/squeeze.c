/* Where a ball goes that starts inside something: to the nearest free place that its centre can
 * reach in a straight line, without crossing an obstacle that the centre is not already in.
 *
 * Usually that is where the push leads. If not, squares of moves are searched, and cut in four
 * until they are single moves. The places that one convex obstacle rules out, by holding the ball
 * or by hiding them from its centre, are convex too. So a square is ruled out as soon as its four
 * corners are, by the same obstacle and for the same reason. */
#include "court.h"

enum { FIRST_REACH = 8, FARTHEST_ESCAPE = 256 };

typedef struct {
    collide_shape ball;
    collide_point centre;
    collide_court court;
    collide_point best;
    int64_t least; /* the square of the length to beat */
    bool found;
} escape;

static bool holds(const escape *search, collide_shape obstacle, collide_point move) {
    collide_shape there = ball_moved(search->ball, move);
    return !collide_shape_valid(there) || collide_shapes_sunk(there, obstacle);
}

static bool hides(const escape *search, collide_shape obstacle, collide_point move) {
    collide_point from = search->centre, to = {from.x + move.x, from.y + move.y};
    collide_shape path = {COLLIDE_SEGMENT, .segment = {from.x, from.y, to.x, to.y}};
    return collide_point_valid(to) && collide_shapes(path, obstacle) &&
           collide_shape_convex(obstacle) &&
           !collide_shapes((collide_shape){COLLIDE_POINT, .point = from}, obstacle);
}

static bool at_all_corners(bool (*rules_out)(const escape *, collide_shape, collide_point),
                           const escape *search, collide_shape obstacle, collide_box moves) {
    for (int corner = 0; corner < 4; corner++) {
        collide_point move = {corner % 2 ? moves.right : moves.left,
                              corner / 2 ? moves.bottom : moves.top};
        if (!rules_out(search, obstacle, move)) return false;
    }
    return true;
}

static bool ruled_out(const escape *search, collide_box moves) {
    collide_court court = search->court;
    collide_box path = path_box(search->ball, (collide_point){moves.left, moves.top});
    for (int32_t i = 0; (i = collide_court_near(court, path, i)) < court.count; i++) {
        if (at_all_corners(holds, search, court.obstacles[i], moves) ||
            at_all_corners(hides, search, court.obstacles[i], moves))
            return true;
    }
    return false;
}

/* The shorter, or else the more upward, or else the one to the left. */
static bool beats(collide_point move, const escape *search) {
    int64_t length2 = (int64_t)move.x * move.x + (int64_t)move.y * move.y;
    if (length2 != search->least) return length2 < search->least;
    if (!search->found) return true;
    return move.y != search->best.y ? move.y < search->best.y : move.x < search->best.x;
}

/* NOLINTNEXTLINE(misc-no-recursion): each call halves the side, so it goes at most 11 deep */
static void search_square(escape *search, int32_t left, int32_t top, int32_t side) {
    collide_box moves = {left, top, left + side - 1, top + side - 1};
    collide_point shortest = {max(left, min(0, moves.right)), max(top, min(0, moves.bottom))};
    if (!beats(shortest, search) || ruled_out(search, moves)) return;
    if (side == 1) {
        search->best = shortest;
        search->least = (int64_t)left * left + (int64_t)top * top;
        search->found = true;
        return;
    }
    for (int quarter = 0; quarter < 4; quarter++)
        search_square(search, left + quarter % 2 * (side / 2), top + quarter / 2 * (side / 2),
                      side / 2);
}

bool collide_court_way_out(collide_shape ball, collide_court court, int32_t holder,
                           collide_push *way) {
    collide_box box = closed_box(ball);
    escape search = {ball,
                     {(int32_t)divide_down(box.left + box.right, 2),
                      (int32_t)divide_down(box.top + box.bottom, 2)},
                     court};
    collide_shapes_push(ball, court.obstacles[holder], way);
    if (!collide_shape_valid(ball_moved(ball, (collide_point){way->x, way->y})) ||
        !ruled_out(&search, (collide_box){way->x, way->y, way->x, way->y}))
        return true;
    for (int32_t reach = FIRST_REACH; reach <= FARTHEST_ESCAPE && !search.found; reach *= 2) {
        search.least = (int64_t)reach * reach - 1;
        search_square(&search, -reach, -reach, 2 * reach);
    }
    if (!search.found) return false;
    collide_point move = search.best;
    double length = root_of((double)search.least);
    *way = (collide_push){length, move.x / length, move.y / length, move.x, move.y};
    return true;
}
