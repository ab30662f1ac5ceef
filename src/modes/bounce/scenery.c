/* What the ball can meet: obstacles and bricks, their text and their limits. */
#include "bounce.h"
#include "scene/grid.h"

#include <string.h>

static const char *const GAMES[] = {[NO_GAME] = "none", [BREAKOUT] = "breakout", [PONG] = "pong"};

static bool read_game(Scene *scene, char *value, Problem *problem) {
    for (int game = 0; game < COUNT(GAMES); game++) {
        if (*value && !same_word(GAMES[game], value)) continue;
        ((Arena *)scene->state)->sport = (Sport)game;
        return true;
    }
    return refuse(problem, T("The value cannot be {typed}. The choices are: {choices}."),
                  quoted(value), "none, breakout, pong");
}

/* An empty scene must name some scenery, or it would open as Breakout. */
static void write_game(const Scene *scene, Text *out) {
    const Arena *arena = scene->state;
    bool empty = arena->rows == 0;
    for (int slot = B; slot < SLOT_COUNT; slot++)
        empty = empty && !shape_present(&scene->shapes[slot]);
    if (arena->sport != NO_GAME || empty) text_put(out, GAMES[arena->sport]);
}

static bool read_bricks(Scene *scene, char *value, Problem *problem) {
    Arena *arena = scene->state;
    collide_rect *first = &arena->first_brick;
    Grid grid = {.cells = arena->bricks};
    arena->columns = arena->rows = 0;
    if (!*value) return true;
    if (!read_between(next_piece(&value, ','), "x", -COLLIDE_LIMIT, COLLIDE_LIMIT, &first->x,
                      problem) ||
        !read_between(next_piece(&value, ','), "y", -COLLIDE_LIMIT, COLLIDE_LIMIT, &first->y,
                      problem) ||
        !read_between(next_piece(&value, ','), "w", 1, COLLIDE_LIMIT, &first->w, problem) ||
        !read_between(next_piece(&value, ','), "h", 1, COLLIDE_LIMIT, &first->h, problem) ||
        !grid_read(&grid, value ? value : (char[]){""}, LONGEST_BRICK_ROW, 1, problem))
        return advise(problem, T("Write it as {names}."), "x,y,w,h,111.101");
    arena->columns = grid.columns;
    arena->rows = grid.rows;
    return collide_rect_valid(brick_at(arena, grid.columns * grid.rows - 1)) ||
           refuse(problem, T("Every corner must lie within the limit of ±16,384."));
}

static void write_bricks(const Scene *scene, Text *out) {
    const Arena *arena = scene->state;
    collide_rect first = arena->first_brick;
    if (arena->rows == 0) return;
    text_add(out, "%d,%d,%d,%d,", first.x, first.y, first.w, first.h);
    grid_write(arena->columns, arena->rows, arena->bricks, out);
}

const Property BOUNCE_PROPERTIES[] = {
    {"bricks", "16,64,76,26,11111111.11111111.11111111.11111111", read_bricks, write_bricks,
     .scenery = true},
    {"game", "breakout", read_game, write_game, .scenery = true},
    {0},
};

const Tally BOUNCE_TALLIES[] = {
    {"lives", offsetof(Arena, lives), 9, LIVES_AT_FIRST},
    {"score", offsetof(Arena, score), WINNING_SCORE},
    {"against", offsetof(Arena, against), WINNING_SCORE},
    {"wait", offsetof(Arena, wait), SERVE_WAIT},
    {"steered", offsetof(Arena, steered), 1},
    {0},
};

static bool check_slot(const Scene *scene, int slot, Problem *problem) {
    const Shape *shape = &scene->shapes[slot];
    Sport sport = arena_of(scene)->sport;
    bool is_paddle = (slot == PADDLE && sport != NO_GAME) || (slot == RIVAL && sport == PONG);
    if (is_paddle && (shape->kind != &TURNING_RECT_SHAPE || shape->turn))
        return refuse(problem, T("In this game it is a paddle, so it must be an upright rect."));
    if (slot == A && shape->r == 0 && (shape->w == 0 || shape->h == 0))
        return refuse(problem, T("The ball must have some size."));
    if (shape->kind != &TURNING_OUTLINE_SHAPE) return true;
    Shape turned = shape_turned(shape);
    return collide_shape_convex((collide_shape){
               COLLIDE_OUTLINE, .outline = {turned.corners, turned.corner_count}}) ||
           refuse(problem, T("A wall must be convex. Cut it into pieces that have no dents."));
}

bool check_arena(const Scene *scene, Problem *problem) {
    for (int slot = A; slot < SLOT_COUNT; slot++) {
        if (!check_slot(scene, slot, problem))
            return blame(problem, scene->schema->slots[slot].key);
    }
    return true;
}

collide_rect brick_at(const Arena *arena, int place) {
    collide_rect brick = arena->first_brick;
    brick.x += place % arena->columns * brick.w;
    brick.y += place / arena->columns * brick.h;
    return brick;
}

Area scenery_bounds(const Scene *scene) {
    const Arena *arena = scene->state;
    bool any = arena->rows > 0;
    Area all = any ? area_joined(area_of(arena->first_brick),
                                 area_of(brick_at(arena, arena->columns * arena->rows - 1)))
                   : shape_bounds(&scene->shapes[A]);
    for (const Shape *shape = &scene->shapes[B]; shape < &scene->shapes[SLOT_COUNT]; shape++) {
        if (!shape_present(shape)) continue;
        all = any ? area_joined(all, shape_bounds(shape)) : shape_bounds(shape);
        any = true;
    }
    return all;
}

int bricks_left(const Scene *scene) {
    const Arena *arena = scene->state;
    int left = 0;
    for (int place = 0; place < arena->columns * arena->rows; place++)
        left += arena->bricks[place];
    return left;
}

Obstacles obstacles_of(const Scene *scene, Pool *pool) {
    const Arena *arena = scene->state;
    size_t room = SLOT_COUNT + (size_t)bricks_left(scene);
    collide_shape *shapes = pool_take(pool, room * sizeof *shapes);
    int *owners = pool_take(pool, room * sizeof *owners), count = 0;
    for (int owner = B; owner < SLOT_COUNT + arena->columns * arena->rows; owner++) {
        bool in_slot = owner < SLOT_COUNT;
        if (in_slot ? !shape_present(&scene->shapes[owner]) : !arena->bricks[owner - SLOT_COUNT])
            continue;
        shapes[count] =
            in_slot ? shape_solid(&scene->shapes[owner], pool)
                    : (collide_shape){COLLIDE_RECT, .rect = brick_at(arena, owner - SLOT_COUNT)};
        owners[count++] = owner;
    }
    return (Obstacles){{shapes, count, pool_take(pool, room * sizeof(bool))}, owners};
}
