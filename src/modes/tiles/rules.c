/* One frame of Tiles: the keys set the speed, the lift moves, and then the box. */
#include "explain/calls.h"
#include "tiles.h"

#include <math.h>
#include <stdlib.h>

/* Both follow the tile's size, so that any painted level plays alike. */
#define TILES_RUN_IN_A_FRAME 0.109375
#define TILES_JUMPED 2.6
enum { LATE_JUMP_FRAMES = 5 };

collide_level level_of(const Scene *scene, const collide_rect *lift) {
    collide_level level = map_level(scene);
    level.walls = lift;
    level.wall_count = shape_present(&scene->shapes[LIFT]);
    return level;
}

static bool stands(collide_rect box, collide_level level) {
    return collide_level_move((collide_body){box}, 0, level).grounded;
}

bool box_stands(const Scene *scene) {
    collide_rect lift = shape_rect(&scene->shapes[LIFT]);
    return stands(shape_rect(&scene->shapes[A]), level_of(scene, &lift));
}

/* A jump that is a few frames late, off the end of a ledge, still counts. Players expect it. */
static bool may_jump(const Scene *scene) {
    const Shape *box = &scene->shapes[A];
    collide_rect lift = shape_rect(&scene->shapes[LIFT]), earlier = shape_rect(box);
    int32_t gravity = scene->options[GRAVITY], falling = box->mover.dy / gravity;
    if (box->mover.dy >= 0 && box_stands(scene)) return true;
    if (box->mover.dy < 0 || falling > LATE_JUMP_FRAMES) return false;
    earlier.x -= box->mover.dx * (falling + 3) / COLLIDE_PIXEL;
    earlier.y = (int32_t)floor((double)(earlier.y + earlier.h) / scene->options[TILE]) *
                    scene->options[TILE] -
                earlier.h;
    return box->y - earlier.y <= gravity * falling * (falling + 1) / 2 / COLLIDE_PIXEL + 1 &&
           stands(earlier, level_of(scene, &lift));
}

static void obey(Scene *scene, Input input) {
    collide_mover *mover = &scene->shapes[A].mover;
    int32_t gravity = scene->options[GRAVITY],
            run = (int32_t)(scene->options[TILE] * TILES_RUN_IN_A_FRAME * COLLIDE_PIXEL);
    bool held = input.heading.x || (gravity <= 0 && input.heading.y);
    if (gravity > 0 && input.heading.y < 0 && may_jump(scene)) {
        mover->dy = -250 * (int32_t)lround(sqrt(2 * TILES_JUMPED * scene->options[TILE] * gravity *
                                                COLLIDE_PIXEL) /
                                           250);
        mover->rest_y = 0;
    }
    if (held || level_in(scene)->steered) {
        mover->dx = input.heading.x * run;
        if (gravity <= 0) mover->dy = input.heading.y * run;
    }
    level_in(scene)->steered = held;
}

/* The part of a move that stays on the rail. At either end, the speed turns round. */
static int32_t along_rail(int32_t at, int32_t move, int32_t low, int32_t high, int32_t *speed) {
    int32_t room = *speed > 0 ? high - at : low - at;
    if (*speed > 0 ? move < room : move > room) return move;
    if (*speed > 0 ? room < 0 : room > 0) room = 0;
    *speed = -*speed;
    return room;
}

/* A lift that squeezes its rider turns back. */
static collide_body move_lift(Scene *scene, collide_body body, collide_rect *rect,
                              collide_trace *trace) {
    const Level *level = scene->state;
    Shape *lift = &scene->shapes[LIFT];
    collide_box rail = level->has_rail
                           ? level->rail
                           : (collide_box){-COLLIDE_LIMIT, -COLLIDE_LIMIT, COLLIDE_LIMIT - lift->w,
                                           COLLIDE_LIMIT - lift->h};
    collide_mover before = lift->mover;
    collide_point move = collide_mover_step(&lift->mover);
    if (before.dx) move.x = along_rail(lift->x, move.x, rail.left, rail.right, &lift->mover.dx);
    if (before.dy) move.y = along_rail(lift->y, move.y, rail.top, rail.bottom, &lift->mover.dy);
    int32_t reach = 1 + abs(move.x) + abs(move.y); /* a lift that is far off needs no steps */
    if (!collide_rects(body.box, (collide_rect){rect->x - reach, rect->y - reach,
                                                rect->w + 2 * reach, rect->h + 2 * reach}))
        trace = NULL;
    if (before.dx)
        body = collide_level_lift(body, level_of(scene, rect), rect, (collide_point){move.x, 0},
                                  trace);
    if (before.dy && !body.squeezed)
        body = collide_level_lift(body, level_of(scene, rect), rect, (collide_point){0, move.y},
                                  trace);
    if (body.squeezed) lift->mover = (collide_mover){-before.dx, -before.dy};
    lift->x = rect->x;
    lift->y = rect->y;
    return body;
}

void begin_again(Scene *scene) {
    Level *level = scene->state;
    Shape *box = &scene->shapes[A];
    if (!level->has_start) return;
    level->steered = 0;
    box->x = level->start.x;
    box->y = level->start.y;
    box->mover = (collide_mover){0};
}

static bool has_fallen(const Scene *scene) {
    return !area_holds(area_grown(map_area(scene), 12.0 * scene->options[TILE]),
                       shape_centre(&scene->shapes[A]));
}

/* A student's function says where the box ends. An axis on which that is short was blocked. */
static collide_body refereed_move(collide_body body, int32_t gravity, collide_level level,
                                  Referee *referee) {
    Pool pool = {0};
    body.mover.dy += gravity;
    collide_point move = collide_mover_step(&body.mover);
    Spot end = ruled_pair(referee_ask(referee, call_on_tiles(&pool, body.box, move, level)));
    pool_free(&pool);
    collide_rect box = {(int32_t)lround(end.x), (int32_t)lround(end.y), body.box.w, body.box.h};
    if (box.x != body.box.x + move.x) body.mover.dx = body.mover.rest_x = 0;
    if (box.y != body.box.y + move.y) body.mover.dy = body.mover.rest_y = 0;
    return (collide_body){box, body.mover};
}

Stride play_tiles(Scene *scene, Input input, collide_trace *trace) {
    Shape *box = &scene->shapes[A];
    if (!input.hands_off) obey(scene, input);
    collide_body body = {shape_rect(box), box->mover};
    collide_rect lift = shape_rect(&scene->shapes[LIFT]);
    if (shape_present(&scene->shapes[LIFT])) body = move_lift(scene, body, &lift, trace);
    collide_level_method method = {scene->options[METHOD] == BOTH_WAYS, scene->options[DROPS],
                                   scene->options[HOPS]};
    Stride stride = {
        body.box,
        collide_level_move_by(method, body, scene->options[GRAVITY], level_of(scene, &lift), trace),
        body.squeezed};
    if (input.referee)
        stride.body =
            refereed_move(body, scene->options[GRAVITY], level_of(scene, &lift), input.referee);
    box->x = stride.body.box.x;
    box->y = stride.body.box.y;
    box->mover = stride.body.mover;
    if (has_fallen(scene)) begin_again(scene);
    return stride;
}

bool at_goal(const Scene *scene) {
    return collide_rects(shape_rect(&scene->shapes[A]), shape_rect(&scene->shapes[GOAL]));
}

/* Standing or leaning is no hit: only arriving is. */
static bool next_is_worth_a_pause(const Scene *scene) {
    Scene ahead = scene_copy(scene);
    Stride next = play_tiles(&ahead, (Input){.hands_off = true}, NULL);
    if (next.squeezed) return true;
    bool lands = next.body.grounded && !box_stands(scene);
    return scene->options[PAUSES] &&
           (lands || next.body.blocked.up || next.body.blocked.left || next.body.blocked.right);
}

bool start_has_no_floor(const Scene *scene) {
    const Level *level = scene->state;
    collide_rect lift = shape_rect(&scene->shapes[LIFT]), box = shape_rect(&scene->shapes[A]);
    if (!level->has_start || scene->options[GRAVITY] <= 0) return false;
    collide_body dropped = {{level->start.x, level->start.y, box.w, box.h},
                            {0, COLLIDE_LIMIT * COLLIDE_PIXEL}};
    return !collide_level_move(dropped, 0, level_of(scene, &lift)).grounded;
}

bool tiles_step(Scene *scene, Input input) {
    scene->options[FRAMES] = 1;
    if (tiles_ending(scene)) return false;
    bool was_at_goal = at_goal(scene);
    double height = scene->shapes[A].y;
    play_tiles(scene, input, NULL);
    bool fell = height > map_area(scene).bottom && scene->shapes[A].y == level_in(scene)->start.y;
    if (fell && start_has_no_floor(scene)) return false; /* or it would fall for ever */
    return (was_at_goal || !at_goal(scene)) && !has_fallen(scene) && !next_is_worth_a_pause(scene);
}

/* With no start to go back to, the flag is only a place on the way. */
Ending tiles_ending(const Scene *scene) {
    bool won = level_in(scene)->has_start && !map_editing(scene) && at_goal(scene);
    return won ? GAME_WON : GAME_ON;
}

void tiles_start(Scene *scene) {
    if (tiles_ending(scene)) begin_again(scene);
}

Controls tiles_controls(const Scene *scene) {
    bool falls = scene->options[GRAVITY] > 0;
    return (Controls){.across = true, .upright = !falls, .jump = falls};
}
