#include "handles.h"

#include <math.h>
#include <stdio.h>

collide_point speed_arrow_base(const Shape *shape) {
    return (collide_point){(int32_t)shape_centre(shape).x, (int32_t)shape_bounds(shape).top - 32};
}

static Handle speed_handle(const Shape *shape, int slot, const char *key) {
    collide_point base = speed_arrow_base(shape), tip = {base.x + shape->dx, base.y + shape->dy};
    Handle handle = {"", slot, SPEED_GRIP, spot_of(tip), {tip, "speed arrow"}};
    snprintf(handle.name, sizeof handle.name, "%.4s.speed", key);
    return handle;
}

int scene_handles(const Scene *scene, Handle *handles) {
    int count = 0;
    for (int slot = 0; scene->mode->slots[slot].key; slot++) {
        const Shape *shape = &scene->shapes[slot];
        const char *key = scene->mode->slots[slot].key;
        Handle *body = &handles[count++];
        *body = (Handle){"", slot, BODY_GRIP, shape_centre(shape), {.at = shape_origin(shape)}};
        snprintf(body->name, sizeof body->name, "%s", key);
        if (scene->movable != MOVE_ANYTHING) return scene->movable == MOVE_A_ACROSS;

        if (scene->mode->slots[slot].moves) handles[count++] = speed_handle(shape, slot, key);

        Grip grips[MOST_CORNERS];
        int grip_count = shape->kind->grips ? shape->kind->grips(shape, grips) : 0;
        for (int i = 0; i < grip_count; i++) {
            Handle *handle = &handles[count++];
            *handle = (Handle){"", slot, i, spot_of(grips[i].at), grips[i]};
            snprintf(handle->name, sizeof handle->name, "%.4s.%d", key, (uint8_t)(i + 1));
        }
    }
    return count;
}

bool handle_named(const Scene *scene, const char *name, Handle *found) {
    Handle handles[MOST_HANDLES];
    for (int i = scene_handles(scene, handles) - 1; i >= 0; i--) {
        *found = handles[i];
        if (same(found->name, name)) return true;
    }
    return false;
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
    Handle handles[MOST_HANDLES];
    int count = scene_handles(scene, handles);
    double best = INFINITY;
    for (int i = 0; i < count; i++) {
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
    return best < INFINITY;
}

void handle_move(Scene *scene, const Handle *handle, collide_point to) {
    Shape *shape = &scene->shapes[handle->slot];
    collide_point from = handle->grip == SPEED_GRIP ? speed_arrow_base(shape) : shape_origin(shape);
    collide_point move = {to.x - from.x, scene->movable == MOVE_A_ACROSS ? 0 : to.y - from.y};
    if (handle->slot == A && scene->mode->steer) {
        scene->mode->steer(scene, move, false);
    } else if (handle->grip == BODY_GRIP) {
        shape_move(shape, move.x, move.y);
    } else if (handle->grip == SPEED_GRIP) {
        SPEED_FORM.set(shape, (int32_t[]){move.x, move.y});
    } else {
        shape->kind->pull(shape, handle->grip, to);
    }
}
