/* A box's whole frame on a tile map, and a lift's. */
#include "level.h"
#include "mover.h"

/* As x = floor(x + dx) does. The fraction is lost, and what is left is
 * rounded down. */
BODY collide_point dropping_fractions(collide_mover mover, collide_trace *trace) {
    int32_t x = VALUE("drop.x", to_pixel(mover.dx, false));
    int32_t y = VALUE("drop.y", to_pixel(mover.dy, false));
    return (collide_point){x, y};
}

/* Something stops it going this way, so that axis loses its speed. */
SHOWN collide_body stopped(collide_body body, int32_t x, int32_t y) {
    body.blocked.left |= x < 0;
    body.blocked.right |= x > 0;
    body.blocked.up |= y < 0;
    body.blocked.down |= y > 0;
    if (x != 0) body.mover.dx = body.mover.rest_x = 0;
    if (y != 0) body.mover.dy = body.mover.rest_y = 0;
    return body;
}

SHOWN bool is_free(collide_rect box, int32_t x, int32_t y, collide_level level) {
    collide_point part = free_part(box, (collide_point){x, y}, level);
    return part.x == x && part.y == y;
}

/* Only a slope that faces it can be climbed. A slope's back is a wall. */
SHOWN bool must_climb(collide_rect box, int32_t way, collide_level level) {
    collide_rect ahead = shifted(box, (collide_point){way, 0});
    collide_rect above = shifted(box, (collide_point){0, -1});
    return collide_slope_in(level, ahead, way) && !is_free(box, way, 0, level) &&
           is_free(box, 0, -1, level) && is_free(above, way, 0, level);
}

SHOWN bool just_above_ground(collide_rect box, collide_level level) {
    return free_part(box, (collide_point){0, 2}, level).y == 1;
}

/* A slope is a pixel up or down for each pixel along. Gravity alone is
 * too slow to follow it down, so a box that is `held` is put back. */
BODY collide_rect over_slopes(collide_rect box, int32_t dx, collide_level level, bool held,
                              collide_trace *trace) {
    int32_t way = dx < 0 ? -1 : 1;
    for (int32_t pixel = 0; pixel < abs(dx); pixel++) {
        PASS_OF("slope.pixel", pixel, abs(dx));
        bool walking = held && !is_free(box, 0, 1, level);
        if (ASK("slope.climbs", must_climb(box, way, level))) box.y -= 1;
        if (!is_free(box, way, 0, level)) break;
        box.x += way;
        if (ASK("slope.holds", walking && just_above_ground(box, level))) box.y += 1;
    }
    END_PASSES("slope.pixel");
    return box;
}

SHOWN bool passes_slope(collide_rect box, int32_t dx, collide_level level) {
    collide_rect path = swept(box, (collide_point){dx, 1});
    return collide_slope_in(level, path, 1) || collide_slope_in(level, path, -1);
}

/* With one axis at a time, what stops the box can only be ahead of it.
 * So there is no guessing which side it hit. */
BODY collide_body x_then_y(collide_body body, collide_point move, collide_level level, bool held,
                           collide_trace *trace) {
    int32_t start = body.box.x;
    if (passes_slope(body.box, move.x, level)) {
        body.box = over_slopes(body.box, move.x, level, held, trace);
    } else {
        body.box.x += free_part(body.box, (collide_point){move.x, 0}, level).x;
    }
    int32_t across = body.box.x - start;
    if (!CHECK("axis.x", across, ==, move.x)) body = stopped(body, move.x, 0);

    int32_t down = free_part(body.box, (collide_point){0, move.y}, level).y;
    body.box.y += down;
    if (!CHECK("axis.y", down, ==, move.y)) body = stopped(body, 0, move.y);
    return body;
}

/* Each tile is taken alone. So the shortest way out may be through a
 * side that is really a seam, hidden by the next tile. */
BODY collide_body both_ways(collide_body body, collide_point move, collide_level level,
                            collide_trace *trace) {
    int32_t feet = body.box.y + body.box.h;
    body.box = shifted(body.box, move);
    wall_search near = collide_walls_near(level, body.box, (collide_point){0, move.y});
    while (collide_next_wall(&near)) {
        if (!collide_rects(body.box, near.wall) || (near.one_way && feet > near.wall.y)) continue;
        PASS("both.tile", near.wall.x);
        collide_push push = {.y = near.wall.y - (body.box.y + body.box.h)};
        collide_shape box = {COLLIDE_RECT, .rect = body.box},
                      tile = {COLLIDE_RECT, .rect = near.wall};
        if (!near.one_way) collide_shapes_push(box, tile, &push);
        RECORD(NOTE("both.top", near.wall.y));
        RECORD(NOTE("both.push_y", push.y));
        body.box = shifted(body.box, (collide_point){push.x, push.y});
        if (CHECK("both.sideways", push.x, !=, 0)) {
            body = stopped(body, -push.x, 0);
        } else {
            body = stopped(body, 0, -push.y);
        }
    }
    END_PASSES("both.tile");
    return body;
}

/* A box placed in a wall must come out first, or nothing stops it. */
BODY collide_rect set_clear(collide_rect box, collide_level level, collide_trace *trace) {
    collide_point way_out = collide_level_way_out(box, level);
    int32_t depth = abs(way_out.x) + abs(way_out.y);
    return GUARD("start.clear", depth, ==, 0) ? box : shifted(box, way_out);
}

/* Standing still, it moves no pixel in most frames. So ask afresh. */
BODY bool on_ground(collide_rect box, collide_level level, collide_trace *trace) {
    return ASK("ground.probe", free_part(box, (collide_point){0, 1}, level).y == 0);
}

collide_body collide_level_move_by(collide_level_method method, collide_body body, int32_t gravity,
                                   collide_level level, collide_trace *trace) {
    trace = trace_resume(trace);
    body = (collide_body){body.box, body.mover};
    if (!method.both_ways) body.box = set_clear(body.box, level, trace);
    if (trace && level.size > 0) cells_under(body.box, level.size, trace);
    body.mover.dy = max(-FASTEST, min(body.mover.dy + gravity, FASTEST));

    collide_point move = method.drop_fractions ? dropping_fractions(body.mover, trace)
                                               : whole_pixels(body.mover, trace);
    body.mover = method.drop_fractions ? (collide_mover){body.mover.dx, body.mover.dy}
                                       : left_over(body.mover);
    bool held = gravity > 0 && body.mover.dy >= 0 && !method.hops;
    body = method.both_ways ? both_ways(body, move, level, trace)
                            : x_then_y(body, move, level, held, trace);
    body.box.x = max(-FARTHEST, min(body.box.x, FARTHEST));
    body.box.y = max(-FARTHEST, min(body.box.y, FARTHEST));
    body.grounded = on_ground(body.box, level, trace);
    return body;
}

collide_body collide_level_move(collide_body body, int32_t gravity, collide_level level) {
    return collide_level_move_by((collide_level_method){0}, body, gravity, level, NULL);
}

static bool same_rect(collide_rect a, collide_rect b) {
    return a.x == b.x && a.y == b.y && a.w == b.w && a.h == b.h;
}

/* A level in two parts, which leave out the lift so that it is not in its own rider's way. */
typedef struct {
    collide_level before, after;
} surroundings;

/* The lift is found by its place and size, since the caller may hold a copy of it. */
static surroundings around_lift(collide_level level, collide_rect lift) {
    surroundings rest = {level};
    for (int32_t i = 0; i < level.wall_count; i++) {
        if (!same_rect(level.walls[i], lift)) continue;
        rest.before.wall_count = i;
        rest.after.walls = level.walls + i + 1;
        rest.after.wall_count = level.wall_count - i - 1;
        break;
    }
    return rest;
}

SHOWN collide_point free_among(collide_rect box, collide_point move, surroundings rest) {
    return free_part(box, free_part(box, move, rest.before), rest.after);
}

/* The lift moves first, and takes the box with it. */
BODY collide_body moved_by_lift(collide_body body, collide_rect lift, collide_point move,
                                surroundings rest, collide_trace *trace) {
    if (ASK("lift.pushes", collide_rects(swept(lift, move), body.box))) {
        collide_point gap = shortened(lift, move, body.box);
        collide_point push = {move.x - gap.x, move.y - gap.y};
        collide_point room = free_among(body.box, push, rest);
        body.squeezed = !ASK("lift.room", room.x == push.x && room.y == push.y);
        if (!body.squeezed) body.box = shifted(body.box, push);
    } else if (ASK("lift.carries", collide_rects(shifted(body.box, (collide_point){0, 1}), lift))) {
        body.box = shifted(body.box, free_among(body.box, move, rest));
    }
    return body;
}

collide_body collide_level_lift(collide_body body, collide_level level, collide_rect *lift,
                                collide_point move, collide_trace *trace) {
    surroundings rest = around_lift(level, *lift);
    collide_point across = {move.x, 0}, down = {0, move.y};
    body.squeezed = false;
    collide_body moved = body;
    if (move.x != 0) moved = moved_by_lift(moved, *lift, across, rest, trace_resume(trace));
    if (!moved.squeezed && (move.y != 0 || move.x == 0))
        moved = moved_by_lift(moved, shifted(*lift, across), down, rest, trace_resume(trace));
    if (moved.squeezed) {
        moved.box = body.box;
    } else {
        *lift = shifted(*lift, move);
    }
    return moved;
}
