/* A figure among obstacles: stopping a collision before it happens. */
#include "arithmetic.h"

#include <stdlib.h>

static void report(collide_room room, int32_t index, bool hits, bool was_in) {
    collide_nearness nearness = !hits ? COLLIDE_NEAR : was_in ? COLLIDE_ALREADY : COLLIDE_HIT;
    if (room.found && nearness > room.found[index]) room.found[index] = nearness;
}

SHOWN bool boxes_meet(collide_sprite a, collide_sprite b) {
    return collide_rects(collide_sprite_rect(a), collide_sprite_rect(b));
}

SHOWN int32_t count_near(collide_sprite figure, collide_room room) {
    int32_t near = 0;
    for (int32_t i = 0; i < room.count; i++) {
        if (boxes_meet(figure, room.obstacles[i])) near++;
    }
    return near;
}

/* Boxes first, then pixels, for every obstacle. One that the figure is
 * already in does not block it, or it could never walk out. */
BODY bool blocked(collide_sprite now, collide_sprite next, collide_room room,
                  collide_trace *trace) {
    if (!CHECK("room.near", count_near(next, room), >, 0)) return false;

    int32_t in_the_way = 0;
    for (int32_t i = 0; i < room.count; i++) {
        collide_sprite obstacle = room.obstacles[i];
        if (!boxes_meet(next, obstacle)) continue;
        PASS("room.i", i);
        bool hits = ASK("room.pixels", collide_sprites(next, obstacle));
        bool was_in = hits && now.mask && collide_sprites(now, obstacle);
        RECORD(report(room, i, hits, was_in));
        if (hits && !was_in) in_the_way++;
    }
    END_PASSES("room.i");
    return CHECK("room.blocked", in_the_way, >, 0);
}

SHOWN int32_t sign(int32_t number) {
    return number > 0 ? 1 : number < 0 ? -1 : 0;
}

/* Moves the figure by one pixel, unless something is in the way. */
SHOWN bool try_pixel(collide_walk *walk, int32_t dx, int32_t dy, collide_room room) {
    if (dx == 0 && dy == 0) return false;
    collide_sprite next = {walk->figure.mask, walk->figure.x + dx, walk->figure.y + dy};
    if (collide_room_blocks(walk->figure, next, room)) {
        RECORD(if (!walk->blocked) walk->refused = (collide_point){next.x, next.y});
        walk->blocked = true;
        return false;
    }
    walk->figure = next;
    return true;
}

/* One pixel at a time, so nothing is jumped. The axis with the larger
 * share left goes first. If it is blocked the other goes: that is sliding. */
BODY collide_walk slide(collide_sprite figure, collide_point move, collide_room room,
                        collide_trace *trace) {
    collide_walk walk = {figure};
    for (int32_t taken = 0; taken < abs(move.x) + abs(move.y); taken++) {
        PASS("slide.taken", taken);
        int32_t x_left = figure.x + move.x - walk.figure.x;
        int32_t y_left = figure.y + move.y - walk.figure.y;
        bool x_first = abs(x_left * move.y) >= abs(y_left * move.x);
        bool moved = x_first && try_pixel(&walk, sign(x_left), 0, room);
        if (!moved) moved = try_pixel(&walk, 0, sign(y_left), room);
        if (!moved && !x_first) moved = try_pixel(&walk, sign(x_left), 0, room);
        NOTE("slide.x", walk.figure.x);
        NOTE("slide.y", walk.figure.y);
        if (!ASK("slide.moved", moved)) break;
    }
    return walk;
}

static void clear_findings(collide_room room) {
    for (int32_t i = 0; room.found && i < room.count; i++)
        room.found[i] = COLLIDE_FAR;
}

BODY collide_walk walk_by(collide_sprite figure, collide_point move, collide_room room,
                          collide_policy policy, collide_trace *trace) {
    clear_findings(room);
    if (policy == COLLIDE_UNTIL_CONTACT) return slide(figure, move, room, trace);
    bool looks = policy == COLLIDE_LOOK_FIRST;
    collide_sprite next = {figure.mask, figure.x + move.x, figure.y + move.y};
    bool hit = blocked(looks ? figure : (collide_sprite){0}, next, room, trace);
    return (collide_walk){hit && looks ? figure : next, {next.x, next.y}, hit};
}

bool collide_room_blocks(collide_sprite now, collide_sprite next, collide_room room) {
    return blocked(now, next, room, NULL);
}

collide_walk collide_room_walk(collide_sprite figure, collide_point move, collide_room room,
                               collide_policy policy) {
    return walk_by(figure, move, room, policy, NULL);
}

collide_walk collide_room_walk_traced(collide_sprite figure, collide_point move, collide_room room,
                                      collide_policy policy, collide_trace *trace) {
    return walk_by(figure, move, room, policy, trace_resume(trace));
}
