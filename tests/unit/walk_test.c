#include "oracles.h"
#include "scene/sprite/mask_text.h"

#include <stdlib.h>

enum { OBSTACLES = 9 };

static int overlapped(collide_sprite figure, collide_room room) {
    int set = 0;
    for (int i = 0; i < room.count; i++)
        set |= (oracle_sprites(figure, room.obstacles[i]).count > 0) << i;
    return set;
}

static const char *walk_text(collide_sprite figure, collide_point move, collide_room room,
                             const char *policy) {
    static Text text;
    text_clear(&text);
    text_add(&text, "walk?policy=%s&dx=%d&dy=%d", policy, move.x, move.y);
    for (int i = 0; i <= room.count; i++) {
        collide_sprite sprite = i == 0 ? figure : room.obstacles[i - 1];
        text_add(&text, "&%c=%d,%d,", 'a' + i, sprite.x, sprite.y);
        mask_write(sprite.mask, &text);
    }
    return text.data;
}

#define SCENE(policy) walk_text(figure, move, room, policy)

/* Follows the walk's own record of its path. The figure may leave obstacles, and enters none. */
static void check_slide(collide_sprite figure, collide_point move, collide_room room) {
    collide_trace *trace = fresh_trace();
    collide_walk walk = collide_room_walk_traced(figure, move, room, COLLIDE_UNTIL_CONTACT, trace);
    collide_walk plain = collide_room_walk(figure, move, room, COLLIDE_UNTIL_CONTACT);
    collide_sprite at = figure;
    for (const collide_step *step = trace->steps; step < trace->steps + trace->count; step++) {
        if (!same(step->id, "slide.x")) continue;
        collide_sprite next = {at.mask, (int32_t)step[0].left, (int32_t)step[1].left};
        EXPECT(abs(next.x - at.x) + abs(next.y - at.y) <= 1, "%s jumps", SCENE("contact"));
        EXPECT((overlapped(next, room) & ~overlapped(at, room)) == 0, "%s enters an obstacle",
               SCENE("contact"));
        at = next;
    }
    EXPECT(at.x == walk.figure.x && at.y == walk.figure.y && at.x == plain.figure.x &&
               at.y == plain.figure.y,
           "%s", SCENE("contact"));
    collide_point left = {figure.x + move.x - at.x, figure.y + move.y - at.y};
    EXPECT(left.x * move.x >= 0 && left.y * move.y >= 0 && (walk.blocked || (!left.x && !left.y)),
           "%s", SCENE("contact"));
    collide_sprite across = {at.mask, at.x + (left.x > 0 ? 1 : -1), at.y},
                   down = {at.mask, at.x, at.y + (left.y > 0 ? 1 : -1)};
    EXPECT(!left.x || (overlapped(across, room) & ~overlapped(at, room)), "%s stops short on x",
           SCENE("contact"));
    EXPECT(!left.y || (overlapped(down, room) & ~overlapped(at, room)), "%s stops short on y",
           SCENE("contact"));
}

static void check_jumps(collide_sprite figure, collide_point move, collide_room room) {
    collide_sprite next = {figure.mask, figure.x + move.x, figure.y + move.y};
    int before = overlapped(figure, room), after = overlapped(next, room);
    collide_walk notice = collide_room_walk(figure, move, room, COLLIDE_MOVE_THEN_NOTICE);
    EXPECT(notice.blocked == (after != 0) && notice.figure.x == next.x, "%s", SCENE("notice"));
    collide_walk look =
        collide_room_walk_traced(figure, move, room, COLLIDE_LOOK_FIRST, fresh_trace());
    EXPECT(look.blocked == ((after & ~before) != 0) &&
               look.figure.y == (look.blocked ? figure.y : next.y),
           "%s", SCENE("look"));
    for (int i = 0; i < room.count; i++) {
        bool near =
            collide_rects(collide_sprite_rect(next), collide_sprite_rect(room.obstacles[i]));
        collide_nearness expected = !near               ? COLLIDE_FAR
                                    : !(after >> i & 1) ? COLLIDE_NEAR
                                    : before >> i & 1   ? COLLIDE_ALREADY
                                                        : COLLIDE_HIT;
        EXPECT(room.found[i] == expected, "%s, obstacle %d", SCENE("look"), i);
    }
}

static collide_sprite random_sprite(int32_t longest, int32_t percent_solid) {
    int32_t w = random_between(1, longest), h = random_between(1, longest);
    int32_t x = random_between(-14, 14), y = random_between(-14, 14);
    return (collide_sprite){random_mask(w, h, percent_solid), x, y};
}

static void each_policy_keeps_its_promise(void) {
    for (int round = 0; round < 4000; round++) {
        collide_sprite obstacles[OBSTACLES], figure = random_sprite(4, 70);
        collide_nearness found[OBSTACLES];
        for (int i = 0; i < OBSTACLES; i++)
            obstacles[i] = random_sprite(9, 45);
        int32_t dx = random_between(-25, 25), dy = round % 4 ? random_between(-25, 25) : 0;
        check_slide(figure, (collide_point){dx, dy}, (collide_room){obstacles, OBSTACLES, found});
        check_jumps(figure, (collide_point){dx / 4, dy / 4},
                    (collide_room){obstacles, OBSTACLES, found});
        for (int i = 0; i < OBSTACLES; i++)
            collide_mask_free((collide_mask *)obstacles[i].mask);
        collide_mask_free((collide_mask *)figure.mask);
    }
}

static void corners_do_not_block_and_diagonal_walls_do(void) {
    collide_mask *pixel = random_mask(1, 1, 100);
    collide_sprite wall[] = {{pixel, 1, 0}, {pixel, 0, 1}}, figure = {pixel, 0, 0};
    collide_point move = {1, 1};
    collide_walk past =
        collide_room_walk(figure, move, (collide_room){wall, 1}, COLLIDE_UNTIL_CONTACT);
    collide_walk through =
        collide_room_walk(figure, move, (collide_room){wall, 2}, COLLIDE_UNTIL_CONTACT);
    EXPECT(past.figure.x == 1 && past.figure.y == 1, "round one corner");
    EXPECT(through.blocked && through.figure.x == 0 && through.figure.y == 0, "between two");
    figure.x = figure.y = -COLLIDE_LIMIT;
    collide_walk far = collide_room_walk(figure, (collide_point){32768, 32768}, (collide_room){0},
                                         COLLIDE_UNTIL_CONTACT);
    EXPECT(far.figure.x == COLLIDE_LIMIT && far.figure.y == COLLIDE_LIMIT, "the longest move");
    collide_mask_free(pixel);
}

const Test WALK_TESTS[] = {
    TEST(each_policy_keeps_its_promise), TEST(corners_do_not_block_and_diagonal_walls_do), {0}};
