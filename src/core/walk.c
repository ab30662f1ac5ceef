/* A figure among obstacles: stopping a collision before it happens. */
#include "arithmetic.h"

#include <stdlib.h>

BODY void report(collide_room room, int32_t index, collide_nearness nearness) {
    if (room.found && nearness > room.found[index]) room.found[index] = nearness;
}

BODY bool boxes_meet(collide_sprite a, collide_sprite b) {
    return collide_rects(collide_sprite_rect(a), collide_sprite_rect(b));
}

static int32_t count_near(collide_sprite figure, collide_room room) {
    int32_t near = 0;
    for (int32_t i = 0; i < room.count; i++)
        near += boxes_meet(figure, room.obstacles[i]);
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
        if (!ASK("room.pixels", collide_sprites(next, obstacle))) {
            report(room, i, COLLIDE_NEAR);
        } else if (now.mask && collide_sprites(now, obstacle)) {
            report(room, i, COLLIDE_ALREADY);
        } else {
            report(room, i, COLLIDE_HIT);
            in_the_way++;
        }
    }
    END_PASSES("room.i");
    return CHECK("room.blocked", in_the_way, >, 0);
}

/* Moves one pixel along one axis, if there is any of that left to go
 * and nothing is in the way. */
static bool try_pixel(collide_walk *walk, collide_point *left, bool across, collide_room room) {
    int32_t *to_go = across ? &left->x : &left->y;
    if (*to_go == 0) return false;
    int32_t pixel = *to_go > 0 ? 1 : -1;
    collide_sprite next = walk->figure;
    *(across ? &next.x : &next.y) += pixel;
    if (collide_room_blocks(walk->figure, next, room)) {
        if (!walk->blocked) walk->refused = (collide_point){next.x, next.y};
        walk->blocked = true;
        return false;
    }
    walk->figure = next;
    *to_go -= pixel;
    return true;
}

/* One pixel at a time, so nothing is jumped. The axis with the larger
 * share left goes first. If it is blocked the other goes: that is sliding. */
BODY collide_walk slide(collide_sprite figure, collide_point move, collide_room room,
                        collide_trace *trace) {
    collide_walk walk = {figure};
    collide_point left = move;
    for (int32_t taken = 0; left.x != 0 || left.y != 0; taken++) {
        PASS("slide.taken", taken);
        bool across = abs(left.x * move.y) >= abs(left.y * move.x);
        bool moved =
            try_pixel(&walk, &left, across, room) || try_pixel(&walk, &left, !across, room);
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
