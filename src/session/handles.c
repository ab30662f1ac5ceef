#include "handles.h"

#include <math.h>
#include <string.h>

collide_point speed_arrow_base(const Shape *shape) {
    return (collide_point){(int32_t)shape_centre(shape).x, (int32_t)shape_bounds(shape).top - 32};
}

static void add_handle(Handles *handles, Pool *pool, Handle handle, const char *name) {
    if (strlen(name) >= sizeof handle.name) give_up("a slot's key is too long");
    memcpy(handle.name, name, strlen(name) + 1);
    POOL_ADD(pool, handles->all, handles->count) = handle;
}

/* A ball's arrow reaches as far as it goes in so many frames. At rest, its tip waits by its rim. */
static collide_point ball_arrow_tip(const Shape *ball) {
    collide_mover mover = ball->mover;
    if (!mover.dx && !mover.dy) return (collide_point){ball->x + ball->r, ball->y};
    return (collide_point){ball->x + mover.dx * FRAMES_IN_AN_ARROW / COLLIDE_PIXEL,
                           ball->y + mover.dy * FRAMES_IN_AN_ARROW / COLLIDE_PIXEL};
}

static void pull_ball_arrow(Shape *ball, collide_point to) {
    ball->mover.dx = (to.x - ball->x) * (COLLIDE_PIXEL / FRAMES_IN_AN_ARROW);
    ball->mover.dy = (to.y - ball->y) * (COLLIDE_PIXEL / FRAMES_IN_AN_ARROW);
}

/* On a full table, only the cue ball has one. */
static bool has_ball_arrow(const Scene *scene, int slot) {
    return scene_pace(scene, slot) == &BALL_PACE &&
           (slot == A || (slot == B && scene->shapes[B + 1].kind != &CIRCLE_SHAPE));
}

Handles scene_handles(const Scene *scene, Pool *pool) {
    Handles handles = {0};
    if (scene->movable == MOVE_NOTHING || is_editing(scene)) return handles;
    for (int slot = 0; slot < scene->shape_count; slot++) {
        const Shape *shape = &scene->shapes[slot];
        if (!shape_present(shape)) continue;
        const char *key = scene->schema->slots[slot].key;
        add_handle(&handles, pool,
                   (Handle){"", slot, BODY_GRIP, shape_centre(shape), {.at = shape_origin(shape)}},
                   key);
        if (scene->movable == MOVE_A_ACROSS) break;

        bool of_ball = has_ball_arrow(scene, slot);
        if (of_ball || scene_pace(scene, slot) == &WHOLE_PACE) {
            collide_point base = speed_arrow_base(shape),
                          tip = {base.x + shape->dx, base.y + shape->dy};
            if (of_ball) tip = ball_arrow_tip(shape);
            add_handle(&handles, pool,
                       (Handle){"", slot, SPEED_GRIP, spot_of(tip), {tip, T("speed arrow")}},
                       pool_format(pool, "%s.speed", key));
        }
        Grip grips[MOST_GRIPS];
        int grip_count = shape->kind->grips && !scene->schema->slots[slot].rigid
                             ? shape->kind->grips(shape, grips)
                             : 0;
        for (int i = 0; i < grip_count; i++) {
            add_handle(&handles, pool, (Handle){"", slot, i, spot_of(grips[i].at), grips[i]},
                       pool_format(pool, "%s.%d", key, i + 1));
        }
    }
    return handles;
}

bool handle_named(const Scene *scene, const char *name, Handle *found) {
    if (!*name) return false;
    Pool pool = {0};
    Handles handles = scene_handles(scene, &pool);
    int index = handles.count - 1;
    while (index >= 0 && !same(handles.all[index].name, name))
        index--;
    if (index >= 0) *found = handles.all[index];
    pool_free(&pool);
    return index >= 0;
}

Spot handle_on_screen(const Handle *handle, Viewport viewport) {
    Spot at = to_screen(viewport, handle->at);
    if (handle->grip != BODY_GRIP) return at;
    Area clip = viewport.clip;
    return (Spot){fmin(fmax(at.x, clip.left), clip.right), fmin(fmax(at.y, clip.top), clip.bottom)};
}

static double size_of(const Shape *shape) {
    Area bounds = shape_bounds(shape);
    return bounds.right - bounds.left + bounds.bottom - bounds.top;
}

static bool covers(const Shape *shape, Spot spot, double slack) {
    return shape->kind->covers ? shape->kind->covers(shape, spot, slack)
                               : area_holds(area_grown(shape_bounds(shape), slack / 3), spot);
}

bool handle_under(const Scene *scene, Viewport viewport, Spot screen, double reach, Handle *found) {
    Pool pool = {0};
    Handles list = scene_handles(scene, &pool);
    const Handle *handles = list.all;
    double best = INFINITY;
    for (int i = 0; i < list.count; i++) {
        const Shape *shape = &scene->shapes[handles[i].slot];
        bool body = handles[i].grip == BODY_GRIP;
        Spot at = handle_on_screen(&handles[i], viewport);
        double rank = INFINITY;
        if (fmax(fabs(at.x - screen.x), fabs(at.y - screen.y)) <= reach &&
            area_holds(area_grown(viewport.clip, 1), at)) {
            /* A tiny shape's grips crowd its body, and moving it is the likelier wish. */
            rank = spot_distance(at, screen) - (body ? 4 : 0) + size_of(shape) * 1e-6;
        } else if (body && area_holds(viewport.clip, screen) &&
                   covers(shape, to_world(viewport, screen), reach * 0.7 / viewport.scale)) {
            rank = 1000 + size_of(shape);
        }
        if (rank >= best) continue;
        best = rank;
        *found = handles[i];
    }
    pool_free(&pool);
    return best < INFINITY;
}

void handle_move(Scene *scene, const Handle *handle, collide_point to) {
    Shape *shape = &scene->shapes[handle->slot];
    collide_point from = handle->grip == SPEED_GRIP ? speed_arrow_base(shape) : shape_origin(shape);
    collide_point move = {to.x - from.x, scene->movable == MOVE_A_ACROSS ? 0 : to.y - from.y};
    if (handle->slot == A && mode_of(scene)->carry) {
        mode_of(scene)->carry(scene, move);
    } else if (handle->grip == BODY_GRIP) {
        shape_move(shape, move.x, move.y);
    } else if (handle->grip == SPEED_GRIP && has_ball_arrow(scene, handle->slot)) {
        pull_ball_arrow(shape, to);
    } else if (handle->grip == SPEED_GRIP) {
        WHOLE_PACE.form.set(shape, (int32_t[]){move.x, move.y});
    } else {
        shape->kind->pull(shape, handle->grip, to);
    }
}
