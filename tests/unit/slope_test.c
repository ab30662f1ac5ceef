/* A box on slopes. The oracle takes each tile as an outline. */
#include "test.h"

#include <stdlib.h>
#include <string.h>

enum { COLUMNS = 24, ROWS = 8 };

static bool is_in_a_tile(collide_rect box, collide_level level) {
    for (int32_t place = 0; place < level.columns * level.rows; place++) {
        int32_t size = level.size, x = place % level.columns * size,
                y = place / level.columns * size;
        uint8_t tile = level.tiles[place];
        collide_point corners[] = {
            {x, y + size}, {x + size, y + size}, {tile == COLLIDE_TILE_RISING ? x + size : x, y}};
        collide_shape shape = tile == COLLIDE_TILE_SOLID ? collide_rect_shape(x, y, size, size)
                                                         : collide_outline_shape(corners, 3);
        if (tile != COLLIDE_TILE_EMPTY && tile != COLLIDE_TILE_ONE_WAY &&
            collide_rects(box, (collide_rect){x, y, size, size}) &&
            collide_shapes_sunk(collide_rect_shape(box.x, box.y, box.w, box.h), shape))
            return true;
    }
    return false;
}

static const char *scene_text(collide_body body, collide_level level) {
    static Text text;
    text_clear(&text);
    text_add(&text, "tiles?a=%d,%d,%d,%d&a.speed=%g,%g&tile=%d&map=", body.box.x, body.box.y,
             body.box.w, body.box.h, body.mover.dx / 1000.0, body.mover.dy / 1000.0, level.size);
    for (int32_t place = 0; place < level.columns * level.rows; place++)
        text_add(&text, "%s%d", place && place % level.columns == 0 ? "." : "", level.tiles[place]);
    return text.data;
}

/* Ground that only ever goes up and down by slopes. */
static void make_hills(uint8_t *tiles) {
    memset(tiles, COLLIDE_TILE_EMPTY, (size_t)COLUMNS * ROWS);
    for (int32_t column = 0, top = 5; column < COLUMNS; column++) {
        int32_t step = random_between(top > 3 ? -1 : 0, top < ROWS - 1 ? 1 : 0);
        if (step)
            tiles[(step < 0 ? top - 1 : top) * COLUMNS + column] =
                step < 0 ? COLLIDE_TILE_RISING : COLLIDE_TILE_FALLING;
        for (int32_t row = step > 0 ? top + 1 : top; row < ROWS; row++)
            tiles[row * COLUMNS + column] = COLLIDE_TILE_SOLID;
        top += step;
    }
}

static void a_walking_box_keeps_its_speed_and_the_ground(void) {
    int hops = 0;
    for (int round = 0; round < 200; round++) {
        uint8_t tiles[COLUMNS * ROWS];
        make_hills(tiles);
        collide_level level = {tiles, COLUMNS, ROWS, random_between(3, 16), .slopes = true};
        collide_rect box = {11 * level.size, -40, random_between(1, 2 * level.size),
                            random_between(1, 30)};
        collide_body start = collide_level_move((collide_body){box, {0, 900000}}, 0, level);
        start.mover.dx = random_between(-level.size * 600, level.size * 600);
        collide_body body = start;
        for (int frame = 1; frame <= 15; frame++) {
            hops +=
                !collide_level_move_by((collide_level_method){.hops = true}, body, 500, level, NULL)
                     .grounded;
            body = collide_level_move(body, 500, level);
            collide_rect lower = {body.box.x, body.box.y + 1, box.w, box.h};
            EXPECT(body.grounded && body.box.x == box.x + frame * start.mover.dx / 1000 &&
                       !is_in_a_tile(body.box, level) && is_in_a_tile(lower, level),
                   "%s&frames=%d", scene_text(start, level), frame);
        }
    }
    EXPECT(hops > 300, "without being held, it hopped only %d times", hops);
}

static void a_box_never_enters_a_slope(void) {
    for (int round = 0; round < 1500; round++) {
        uint8_t tiles[36];
        for (int i = 0; i < COUNT(tiles); i++)
            tiles[i] =
                (uint8_t)(random_between(0, 1) ? 0 : random_between(0, COLLIDE_TILE_FALLING));
        collide_level level = {tiles, 6, 6, random_between(1, 7), .slopes = true};
        collide_body body = {{random_between(0, 30), random_between(0, 30), random_between(1, 8),
                              random_between(1, 8)}};
        for (int frame = 0; frame < 6; frame++) {
            body.mover = (collide_mover){random_between(-9000, 9000), random_between(-6000, 6000)};
            collide_body next = collide_level_move(body, 500, level);
            EXPECT(!is_in_a_tile(next.box, level), "%s", scene_text(body, level));
            body = next;
        }
    }
}

static void without_slopes_their_numbers_are_solid(void) {
    collide_level level = {(const uint8_t[]){0, COLLIDE_TILE_RISING, 1, 1}, 2, 2, 8};
    collide_body body = collide_level_move((collide_body){{0, 4, 4, 4}, {9000}}, 500, level);
    EXPECT(body.box.x == 4 && body.blocked.right, "at %d", body.box.x);
}

const Test SLOPE_TESTS[] = {
    TEST(a_walking_box_keeps_its_speed_and_the_ground),
    TEST(a_box_never_enters_a_slope),
    TEST(without_slopes_their_numbers_are_solid),
    {0},
};
