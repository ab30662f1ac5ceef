/* The tile mover, against one that goes pixel by pixel. */
#include "test.h"

#include <string.h>

static int tile_at(collide_level level, int32_t x, int32_t y) {
    for (int32_t i = 0; i < level.wall_count; i++) {
        collide_rect wall = level.walls[i];
        if (x >= wall.x && x < wall.x + wall.w && y >= wall.y && y < wall.y + wall.h) return 1;
    }
    if (x < 0 || y < 0 || x >= level.columns * level.size || y >= level.rows * level.size) return 0;
    return level.tiles[y / level.size * level.columns + x / level.size];
}

/* `arriving` is whether it has just come down a pixel. */
static bool is_stopped(collide_level level, collide_rect box, int32_t dx, int32_t dy,
                       bool arriving) {
    for (int32_t y = box.y + dy; y < box.y + dy + box.h; y++) {
        bool new_row = arriving && y == box.y + dy + box.h - 1 && y % level.size == 0;
        for (int32_t x = box.x + dx; x < box.x + dx + box.w; x++) {
            if (tile_at(level, x, y) == 1 || (new_row && tile_at(level, x, y) == 2)) return true;
        }
    }
    return false;
}

static collide_body pixel_by_pixel(collide_body body, int32_t gravity, collide_level level) {
    static const collide_point WAYS[] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
    body = (collide_body){body.box, body.mover};
    int try = 0;
    while (is_stopped(level, body.box, WAYS[try % 4].x * (try / 4), WAYS[try % 4].y * (try / 4),
                      false))
        try++;
    body.box.x += WAYS[try % 4].x * (try / 4);
    body.box.y += WAYS[try % 4].y * (try / 4);

    body.mover.dy += gravity;
    int32_t *speeds[] = {&body.mover.dx, &body.mover.dy},
            *rests[] = {&body.mover.rest_x, &body.mover.rest_y};
    bool *sides[2][2] = {{&body.blocked.left, &body.blocked.right},
                         {&body.blocked.up, &body.blocked.down}};
    for (int axis = 0; axis < 2; axis++) {
        for (*rests[axis] += *speeds[axis]; *rests[axis] / 1000 != 0;) {
            int32_t way = *rests[axis] > 0 ? 1 : -1, dx = axis ? 0 : way, dy = axis ? way : 0;
            *rests[axis] -= 1000 * way;
            if (is_stopped(level, body.box, dx, dy, dy > 0)) {
                *sides[axis][way > 0] = true;
                *speeds[axis] = *rests[axis] = 0;
            } else {
                body.box.x += dx;
                body.box.y += dy;
            }
        }
    }
    body.grounded = is_stopped(level, body.box, 0, 1, true);
    return body;
}

static void add_thousandths(Text *text, const char *before, int32_t value) {
    text_add(text, "%s%.3f", before, value / 1000.0);
}

/* One frame as a scene. A level's one wall is a lift that stands still. */
static const char *frame_text(collide_body body, int32_t gravity, collide_level level) {
    static Text text;
    text_clear(&text);
    text_add(&text, "tiles?a=%d,%d,%d,%d", body.box.x, body.box.y, body.box.w, body.box.h);
    add_thousandths(&text, "&a.speed=", body.mover.dx);
    add_thousandths(&text, ",", body.mover.dy);
    add_thousandths(&text, "&a.rest=", body.mover.rest_x);
    add_thousandths(&text, ",", body.mover.rest_y);
    add_thousandths(&text, "&gravity=", gravity);
    text_add(&text, "&tile=%d&map=", level.size);
    for (int32_t i = 0; i < level.columns * level.rows; i++)
        text_add(&text, "%s%d", i > 0 && i % level.columns == 0 ? "." : "", level.tiles[i]);
    for (const collide_rect *wall = level.walls; wall < level.walls + level.wall_count; wall++)
        text_add(&text, "&lift=%d,%d,%d,%d", wall->x, wall->y, wall->w, wall->h);
    return text.data;
}

static void the_mover_equals_one_that_goes_pixel_by_pixel(void) {
    int landings = 0;
    for (int round = 0; round < 1500; round++) {
        uint8_t tiles[36];
        for (int i = 0; i < COUNT(tiles); i++)
            tiles[i] = (uint8_t)(random_between(0, 2) ? 0 : random_between(1, 2));
        collide_rect wall = {random_between(-5, 20), random_between(-5, 20), 7, 3};
        collide_level level = {
            tiles,    random_between(1, 6), random_between(1, 6), random_between(1, 6), &wall,
            round % 2};
        collide_body body = {{random_between(-9, 25), random_between(-9, 25), random_between(1, 8),
                              random_between(1, 8)}};
        int32_t gravity = random_between(-100, 900), fastest = round % 5 ? 3000 : 30000;
        for (int frame = 0; frame < 12; frame++) {
            if (frame % 4 == 0) {
                body.mover.dx = random_between(-fastest, fastest);
                body.mover.dy = random_between(-fastest, fastest);
            }
            collide_body before = body, wanted = pixel_by_pixel(body, gravity, level);
            body = collide_level_move(body, gravity, level);
            landings += body.blocked.down;
            EXPECT(!memcmp(&body.box, &wanted.box, sizeof body.box) &&
                       !memcmp(&body.mover, &wanted.mover, sizeof body.mover) &&
                       !memcmp(&body.blocked, &wanted.blocked, sizeof body.blocked) &&
                       body.grounded == wanted.grounded,
                   "%s", frame_text(before, gravity, level));
        }
    }
    EXPECT(landings > 300, "%d", landings);
}

static void a_lift_carries_pushes_and_squeezes(void) {
    static const uint8_t CEILING[] = {1, 1, 1};
    collide_rect lift = {0, 40, 20, 4};
    collide_level level = {CEILING, 3, 1, 10, &lift, 1};
    collide_body body = {{4, 32, 8, 8}};
    static const collide_point MOVES[] = {{3, 0}, {0, 30}, {0, -40}};
    for (int i = 0; i < COUNT(MOVES); i++) {
        body =
            collide_level_move(collide_level_lift(body, level, &lift, MOVES[i], NULL), 500, level);
        EXPECT(body.box.x == lift.x + 4 && body.box.y + 8 == lift.y && body.grounded, "move %d", i);
    }
    EXPECT(!collide_level_lift(body, level, &(collide_rect){3, 30, 20, 4}, (collide_point){0, -12},
                               NULL)
                .squeezed,
           "just room");
    body = collide_level_lift(body, level, &lift, (collide_point){0, -13}, NULL);
    EXPECT(body.squeezed && lift.y == 30 && body.box.y == 22, "%d", lift.y);

    body = collide_level_lift((collide_body){{30, 28, 8, 8}}, level, &lift, (collide_point){50, 0},
                              NULL);
    EXPECT(body.box.x == 73 && !body.squeezed, "%d", body.box.x);
}

static void a_copy_of_a_lift_does_as_the_lift_does(void) {
    static const struct {
        collide_point move, body, lift;
    } RIDES[] = {
        {{0, 5}, {4, 37}, {0, 45}},    /* carried down */
        {{0, 30}, {4, 52}, {0, 70}},   /* left on the ledge */
        {{3, 5}, {7, 37}, {3, 45}},    /* both ways at once */
        {{-3, -9}, {1, 23}, {-3, 31}}, /* and pushed up */
        {{3, -30}, {4, 32}, {0, 40}},  /* squeezed under the ceiling, so neither moves at all */
    };
    for (int i = 0; i < 2 * COUNT(RIDES); i++) {
        collide_rect walls[] = {{-50, 0, 100, 10}, {0, 40, 20, 4}, {-50, 60, 100, 2}};
        collide_rect copy = walls[1], *lift = i % 2 ? &copy : &walls[1];
        collide_level level = {.size = 16, .walls = walls, .wall_count = COUNT(walls)};
        collide_point move = RIDES[i / 2].move, to = RIDES[i / 2].body, lift_to = RIDES[i / 2].lift;
        collide_body body =
            collide_level_lift((collide_body){{4, 32, 8, 8}}, level, lift, move, NULL);
        EXPECT(body.box.x == to.x && body.box.y == to.y && lift->x == lift_to.x &&
                   lift->y == lift_to.y && lift->w == 20 && body.squeezed == (move.y == -30),
               "%s by %d,%d leaves the body at %d,%d", i % 2 ? "a copy" : "the lift", move.x,
               move.y, body.box.x, body.box.y);
    }
}

static void a_level_of_walls_alone_needs_no_size(void) {
    collide_level level = {.walls = &(collide_rect){0, 20, 50, 5}, .wall_count = 1};
    collide_body body = collide_level_move_by(
        (collide_level_method){0}, (collide_body){{0, 0, 8, 8}}, 30000, level, fresh_trace());
    EXPECT(body.box.y == 12 && body.grounded, "%d", body.box.y);
}

static void an_endless_fall_stays_a_number(void) {
    collide_body body = {{0, 0, 8, 8}};
    for (int frame = 0; frame < 150000; frame++)
        body = collide_level_move(body, 100000, (collide_level){.size = 1});
    EXPECT(body.box.y == 1000000000 && body.mover.dy == 16384000, "%d", body.box.y);
}

const Test TILES_TESTS[] = {
    TEST(the_mover_equals_one_that_goes_pixel_by_pixel),
    TEST(a_lift_carries_pushes_and_squeezes),
    TEST(a_copy_of_a_lift_does_as_the_lift_does),
    TEST(a_level_of_walls_alone_needs_no_size),
    TEST(an_endless_fall_stays_a_number),
    {0},
};
