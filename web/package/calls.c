/* What the npm package calls. It has checked every argument. Shapes come in `numbers`, and answers
 * go back in `answers`. */
#include "core/collide.h"

#include <emscripten.h>
#include <stdlib.h>
#include <string.h>

#define CALL EMSCRIPTEN_KEEPALIVE

/* Each shape is its kind, how many numbers it has, and those. core.ts has the same size. */
enum { MOST_CORNERS = 1024, SHAPE_ROOM = 2 + 2 * MOST_CORNERS };
static int32_t numbers[2][SHAPE_ROOM];
static double answers[5];

CALL int32_t *numbers_at(void) {
    return numbers[0];
}

CALL double *answers_at(void) {
    return answers;
}

static collide_shape shape_in(int slot) {
    const int32_t *n = numbers[slot] + 2;
    collide_shape shape = {(collide_kind)numbers[slot][0],
                           .capsule = {n[0], n[1], n[2], n[3], n[4]}};
    if (shape.kind == COLLIDE_OUTLINE)
        shape.outline = (collide_outline){(const collide_point *)n, numbers[slot][1] / 2};
    const collide_mask *mask = (const collide_mask *)(intptr_t)n[0]; /* NOLINT(*-no-int-to-ptr) */
    if (shape.kind == COLLIDE_SPRITE) shape.sprite = (collide_sprite){mask, n[1], n[2]};
    return shape;
}

static bool answer_push(bool hit, const collide_push *push) {
    if (!hit) return false;
    answers[0] = push->depth;
    answers[1] = push->nx;
    answers[2] = push->ny;
    answers[3] = push->x;
    answers[4] = push->y;
    return true;
}

CALL bool hit(void) {
    return collide_shapes(shape_in(0), shape_in(1));
}

CALL bool push(void) {
    collide_push way;
    return answer_push(collide_shapes_push(shape_in(0), shape_in(1), &way), &way);
}

CALL bool push_circle_rect(int32_t cx, int32_t cy, int32_t r, int32_t x, int32_t y, int32_t w,
                           int32_t h) {
    collide_push way;
    return answer_push(
        collide_circle_rect_push((collide_circle){cx, cy, r}, (collide_rect){x, y, w, h}, &way),
        &way);
}

CALL bool sweep(int32_t dx, int32_t dy) {
    collide_touch touch = {0};
    bool met = collide_shapes_sweep(shape_in(0), (collide_point){dx, dy}, shape_in(1), &touch);
    return answer_push(met, &(collide_push){touch.t, touch.nx, touch.ny});
}

CALL bool make_polygon(collide_polygon *polygon) {
    return collide_polygon_make(shape_in(0).outline, polygon);
}

CALL size_t polygon_bytes(void) {
    return sizeof(collide_polygon);
}

CALL bool push_polygons(const collide_polygon *a, int32_t ax, int32_t ay, const collide_polygon *b,
                        int32_t bx, int32_t by) {
    collide_push way;
    return answer_push(
        collide_polygons_push(a, (collide_point){ax, ay}, b, (collide_point){bx, by}, &way), &way);
}

CALL collide_mask *make_mask(const uint8_t *rgba, int32_t w, int32_t h, int32_t min_alpha) {
    return collide_mask_from_rgba(rgba, w, h, (collide_mask_rule){.min_alpha = (uint8_t)min_alpha});
}

CALL void free_mask(collide_mask *mask) {
    collide_mask_free(mask);
}

CALL bool masks_hit(const collide_mask *a, const collide_mask *b, int32_t dx, int32_t dy) {
    return collide_sprites((collide_sprite){a}, (collide_sprite){b, dx, dy});
}

CALL collide_broad *make_broad(int32_t capacity) {
    return collide_broad_new(capacity);
}

CALL void free_broad(collide_broad *broad) {
    collide_broad_free(broad);
}

CALL double find_pairs(collide_broad *broad, const collide_box *boxes, int32_t count,
                       collide_pair *pairs, int32_t room) {
    return (double)collide_broad_pairs(broad, boxes, count, pairs, room);
}

/* The body is in the first shape's place: x, y, w, h, and then its mover. It is changed there.
 * Returns a bit each for left, right, up, down and grounded. */
CALL int32_t move_on_tiles(const uint8_t *tiles, int32_t columns, int32_t rows, int32_t size,
                           int32_t gravity) {
    struct staged {
        collide_rect box;
        collide_mover mover;
    } *staged = (struct staged *)numbers[0];
    collide_body body =
        collide_level_move((collide_body){staged->box, staged->mover}, gravity,
                           (collide_level){tiles, columns, rows, size, .slopes = true});
    *staged = (struct staged){body.box, body.mover};
    return body.blocked.left | body.blocked.right << 1 | body.blocked.up << 2 |
           body.blocked.down << 3 | body.grounded << 4;
}

/* The obstacles of the next call, which are staged one by one. These two fail if memory runs out.
 */
static collide_shape *obstacles;
static collide_court court;

CALL bool new_court(int32_t room) {
    for (int32_t i = 0; i < court.count; i++) {
        if (obstacles[i].kind == COLLIDE_OUTLINE) free((void *)obstacles[i].outline.corners);
    }
    free(obstacles);
    free(court.struck);
    obstacles = calloc((size_t)room + 1, sizeof *obstacles);
    court = (collide_court){obstacles, 0, calloc((size_t)room + 1, sizeof(bool))};
    return obstacles && court.struck;
}

CALL bool add_obstacle(void) {
    collide_shape shape = shape_in(0);
    if (shape.kind == COLLIDE_OUTLINE) {
        size_t bytes = (size_t)shape.outline.count * sizeof(collide_point);
        collide_point *corners = malloc(bytes);
        if (!corners) return false;
        shape.outline.corners = memcpy(corners, shape.outline.corners, bytes);
    }
    obstacles[court.count++] = shape;
    return true;
}

CALL bool was_struck(int32_t index) {
    return court.struck[index];
}

/* The ball is in the first shape's place, and is changed there. A circle has no h. Returns whether
 * it is squeezed. */
CALL bool fly(int32_t bounciness, int32_t gravity, bool steered) {
    struct staged {
        collide_point at;
        collide_mover mover;
        int32_t w, h;
    } *staged = (struct staged *)numbers[0];
    collide_point at = staged->at;
    collide_ball ball = {staged->h ? collide_rect_shape(at.x, at.y, staged->w, staged->h)
                                   : collide_circle_shape(at.x, at.y, staged->w),
                         staged->mover};
    collide_flight flight =
        collide_bounce_under((collide_physics){bounciness, gravity, steered}, ball, court);
    *staged = (struct staged){flight.ball.shape.point, flight.ball.mover};
    return flight.squeezed;
}

enum { MOST_STRIKES = COLLIDE_BALL_LIMIT * (COLLIDE_BALL_LIMIT - 1) / 2 };
static collide_pair strikes[MOST_STRIKES];

/* Likewise the balls. Returns how many pairs struck. */
CALL int32_t bounce_balls(int32_t count, int32_t bounciness) {
    collide_table table = {(collide_pool_ball *)numbers[0], count, bounciness, strikes,
                           MOST_STRIKES};
    return collide_bounce_balls(table, court).strikes;
}

CALL void strike_number(int32_t index) {
    answers[0] = strikes[index].a;
    answers[1] = strikes[index].b;
}

/* The ray is in the first shape's place. Returns -1, an obstacle's index, or a tile's after them.
 */
CALL int32_t raycast(const uint8_t *tiles, int32_t columns, int32_t rows, int32_t size) {
    collide_level level = {tiles, columns, rows, size, .slopes = true};
    collide_ray_hit met;
    if (!collide_raycast(*(const collide_segment *)numbers[0], court, level, &met)) return -1;
    memcpy(answers, (const double[]){met.t, met.nx, met.ny, met.x, met.y}, sizeof answers);
    return met.index + (met.on == COLLIDE_ON_TILE ? court.count : 0);
}
