/* Practice with a box on tiles. */
#include "modes/tiles/tiles.h"
#include "explain/calls.h"
#include "practice/asking.h"

#include <string.h>

static collide_level map_of(const Scene *scene) {
    collide_level level = level_of(scene, NULL);
    level.wall_count = 0;
    return level;
}

static collide_point move_of(const Scene *scene) {
    return (collide_point){scene->shapes[A].mover.dx / COLLIDE_PIXEL,
                           scene->shapes[A].mover.dy / COLLIDE_PIXEL};
}

static collide_body moved_by(const Scene *scene, collide_point move) {
    return collide_level_move((collide_body){shape_rect(&scene->shapes[A]),
                                             {move.x * COLLIDE_PIXEL, move.y * COLLIDE_PIXEL}},
                              0, map_of(scene));
}

static bool hits(const Scene *scene) {
    collide_body body = moved_by(scene, move_of(scene));
    return body.blocked.left || body.blocked.right || body.blocked.up || body.blocked.down;
}

static bool starts_clear(const Scene *scene) {
    collide_rect box = moved_by(scene, (collide_point){0, 0}).box;
    return box.x == scene->shapes[A].x && box.y == scene->shapes[A].y;
}

static Call call(const Scene *scene, Pool *pool) {
    collide_level level = map_of(scene);
    bool plain = true;
    for (int32_t i = 0; i < level.columns * level.rows; i++)
        plain = plain && level.tiles[i] <= COLLIDE_TILE_SOLID;
    if (!plain) return (Call){.lacking = T("Every tile must be solid or empty.")};
    if (!starts_clear(scene)) return (Call){.lacking = T("The box must start outside the tiles.")};
    return call_on_tiles(pool, shape_rect(&scene->shapes[A]), move_of(scene), level);
}

/* One tile in `rarity` is solid. */
static void roll_map(Scene *scene, Dice *dice, int32_t columns, int32_t rows, int32_t rarity) {
    Level *level = scene->state;
    level->map.columns = columns;
    level->map.rows = rows;
    for (int32_t i = 0; i < columns * rows; i++)
        level->map.tiles[i] = roll(dice, 1, rarity) == 1;
}

static void roll_speed(Scene *scene, Dice *dice, int32_t most) {
    scene->shapes[A].mover.dx = roll(dice, -most, most) * COLLIDE_PIXEL;
    scene->shapes[A].mover.dy = roll(dice, -most, most) * COLLIDE_PIXEL;
}

/* ---- Questions ---- */

static bool roll_small(Scene *scene, Dice *dice) {
    scene->options[TILE] = 4;
    roll_map(scene, dice, 5, 4, 3);
    roll_shape(dice, &scene->shapes[A], (Range[]){{-9, 17}, {-6, 13}, {2, 3}, {2, 3}});
    roll_speed(scene, dice, 6);
    return starts_clear(scene);
}

static bool suits_place(Question *question, const Scene *scene) {
    collide_point move = move_of(scene);
    collide_rect end = moved_by(scene, move).box;
    question->answer = (Answer){2, {end.x, end.y}};
    return hits(scene) && move.x && move.y && scene->shapes[A].x >= 0 && scene->shapes[A].y >= 0 &&
           end.x >= 0 && end.y >= 0;
}

static void tell_place(const Question *question, const Scene *scene, Telling *telling) {
    const Shape *box = &scene->shapes[A];
    telling->working = pool_say(telling->pool,
                                T("Along x it tries {dx}, and moves {across}. From there, along y "
                                  "it tries {dy}, and moves {down}."),
                                move_of(scene).x, question->answer.parts[0] - box->x,
                                move_of(scene).y, question->answer.parts[1] - box->y);
}

static bool suits_cell(Question *question, const Scene *scene) {
    collide_box cells = collide_level_cells(map_of(scene), shape_rect(&scene->shapes[A]));
    question->answer = (Answer){2, {cells.left, cells.top}};
    question->stop = 2;
    return question->coin % 3 == 0 || cells.left < 0 || cells.top < 0;
}

/* The question is about where the box is, and a move would leave it somewhere else. */
static void stand_still(Scene *scene) {
    scene->shapes[A].mover = (collide_mover){0};
}

static void tell_cell(const Question *question, const Scene *scene, Telling *telling) {
    telling->working =
        pool_say(telling->pool, T("{x} ÷ 4 rounds down to {column}, and {y} ÷ 4 to {row}."),
                 scene->shapes[A].x, question->answer.parts[0], scene->shapes[A].y,
                 question->answer.parts[1]);
}

/* ---- A move that is WRONG on purpose. Never use it in a game ---- */

typedef collide_rect Rect;
typedef collide_point Point;
typedef collide_level Tiles;

/* Whether any tile from (left, top) to (right, bottom) is solid. */
static bool any_solid(Tiles map, int left, int top, int right, int bottom) {
    for (int row = top < 0 ? 0 : top; row <= bottom && row < map.rows; row++) {
        for (int column = left < 0 ? 0 : left; column <= right && column < map.columns; column++) {
            if (map.tiles[row * map.columns + column]) return true;
        }
    }
    return false;
}

static Point wrong_zero(Rect a, int dx, int dy, Tiles map) {
    /* A pixel at a time: along x, and then along y. */
    for (int axis = 0; axis < 2; axis++) {
        int x = axis == 0 ? (dx > 0) - (dx < 0) : 0;
        int y = axis == 1 ? (dy > 0) - (dy < 0) : 0;
        for (int i = 0; i < dx * x + dy * y; i++) {
            int left = (a.x + x) / map.size;
            int top = (a.y + y) / map.size;
            int right = (a.x + x + a.w - 1) / map.size;
            int bottom = (a.y + y + a.h - 1) / map.size;
            if (any_solid(map, left, top, right, bottom)) break;
            a.x += x;
            a.y += y;
        }
    }
    return (Point){a.x, a.y};
}

static Ruling rule_zero(const Scene *scene) {
    return ruling_of(spot_of(wrong_zero(shape_rect(&scene->shapes[A]), move_of(scene).x,
                                        move_of(scene).y, map_of(scene))));
}

#define LEDGE "&map=000000.100001.100001.111111&gravity=0"

static const Mistake MISTAKES[] = {
    {"zero", NULL, "rounds cells towards zero", .ruling = rule_zero,
     .found = T("This rounds cells towards zero."),
     .guess = T("It looks as if it rounds cells towards zero."),
     .start = "tiles?a=56,30,12,14&a.speed=20,0" LEDGE,
     .counterexample = "tiles?a=-34,30,12,14&a.speed=20,0" LEDGE,
     .hint = T("It is right inside the map. Type an x well to the left of it. On the way back, "
               "which column is x = -5 in?"),
     .why = T(
         "Rounding towards zero puts -1 to -15 in column 0. So a wall there seems twice as thick."),
     .fix = T("Round down: // in Python, and Math.floor in JavaScript.")},
    {0},
};

/* ---- The task ---- */

static const Edge EDGES[] = {
    {"tiles?a=0,0,2,2&a.speed=3,1&map=00.00&tile=4&gravity=0", T("nothing in the way")},
    {"tiles?a=0,0,2,2&a.speed=3,0&map=01&tile=4&gravity=0", T("an upright wall")},
    {"tiles?a=0,2,2,2&a.speed=5,1&map=000.111&tile=4&gravity=0", T("along a floor")},
    {"tiles?a=0,0,2,2&a.speed=4,4&map=00.01&tile=4&gravity=0", T("straight at a corner")},
    {"tiles?a=0,0,2,2&a.speed=0,20&map=0.0.1.0.0.0&tile=4&gravity=0",
     T("fast enough to skip a tile")},
    {"tiles?a=4,0,4,2&a.speed=0,9&map=000.101.111&tile=4&gravity=0", T("a gap as wide as the box")},
    {"tiles?a=0,0,10,2&a.speed=0,5&map=000.010&tile=4&gravity=0", T("a box wider than a tile")},
    {"tiles?a=-7,0,2,2&a.speed=9,0&map=1&tile=4&gravity=0", T("negative coordinates")},
    {0},
};

static int32_t roll_case(Scene *scene, Dice *dice, int32_t size) {
    int32_t tile = scene->options[TILE] = size < 10 ? 2 : size < 100 ? roll(dice, 3, 5) : 16;
    Range place = {-2 * tile, 4 * tile}, side = {1, size < 10 ? 3 : tile + tile / 2};
    do {
        roll_map(scene, dice, 4, 3, 3);
        roll_shape(dice, &scene->shapes[A], (Range[]){place, place, side, side});
    } while (!starts_clear(scene));
    roll_speed(scene, dice, 3 * tile);
    return 0;
}

/* A small box at every place around one tile, with every small move. */
static bool grid(Scene *scene, int32_t number) {
    Level *level = scene->state;
    Shape *box = &scene->shapes[A];
    level->map.columns = level->map.rows = 2;
    memcpy(level->map.tiles, (uint8_t[]){0, 0, 0, 1}, 4);
    scene->options[TILE] = 2;
    box->x = take_digit(&number, 0, 5);
    box->y = take_digit(&number, 0, 5);
    box->w = take_digit(&number, 1, 2);
    box->h = take_digit(&number, 1, 2);
    box->mover.dx = take_digit(&number, -2, 2) * COLLIDE_PIXEL;
    box->mover.dy = take_digit(&number, -2, 2) * COLLIDE_PIXEL;
    return number == 0;
}

static bool is_unclear(const Scene *scene) {
    return scene->options[TILE] < 4 || scene->shapes[A].w < 2 || scene->shapes[A].h < 2;
}

extern const Mode TILES_MODE;

const Topic NUMBERED(9) = {
    .name = "tiles",
    .title = T("Tiles"),
    .modes = {&TILES_MODE.schema},
    .base = "tiles?a=0,0,1,1&map=0&gravity=0",
    .hits = hits,
    .decision = &PLACE_DECISION,
    .call = call,
    .roll = roll_small,
    .ways[ASK_VALUE] = {T("The box moves along x and then along y, and stops at any tile. Where is "
                          "its top left corner then?"),
                        {"x", "y"},
                        suits_place,
                        tell_place},
    .ways[ASK_OVERLAP] =
        {T("Tiles are 4 wide, and tile (0, 0) starts at x = 0, y = 0. In which column "
           "and row is the box’s top left pixel?"),
         {T("column"), T("row")},
         suits_cell,
         tell_cell,
         .restage = stand_still},
    .paper = map_area,
    .mistakes = MISTAKES,
    .task = {EDGES, roll_case, .grid = grid, .is_unclear = is_unclear,
             .start = "tiles?a=44,18,12,14&a.speed=30,24" LEDGE,
             .game = "tiles?a=24,90,12,14&a.speed=1,0&gravity=0.3&start=24,90&goal=264,38,20,26&"
                     "map=1000000000000000001."
                     "1000000000000000001.1000000000000000001.1000000000000000001."
                     "1000000000000001111.1000000000011000001."
                     "1000000110000000001.1000100110000000001.1111111110011111111"},
};
