/* The things on the stage that can be dragged, or focused and moved by keys. */
#ifndef HANDLES_H
#define HANDLES_H

#include "explain/mode.h"

enum { BODY_GRIP = -1, SPEED_GRIP = -2 };

typedef struct {
    char name[32]; /* "a" for a body, "a.1" for a grip */
    int slot, grip;
    Spot at;
    Grip details; /* for a body, `at` is the shape's origin */
} Handle;

typedef struct {
    Handle *all;
    int count;
} Handles;

Handles scene_handles(const Scene *scene, Pool *pool);
/* Where the speed arrow of a shape that may move starts: just above it. */
collide_point speed_arrow_base(const Shape *shape);
bool handle_named(const Scene *scene, const char *name, Handle *found);
/* A body's handle stays at the edge of the stage when its shape leaves, to bring it back by. */
Spot handle_on_screen(const Handle *handle, Viewport viewport);
/* The nearest handle within `reach` CSS pixels, or else the smallest shape under the pointer. */
bool handle_under(const Scene *scene, Viewport viewport, Spot screen, double reach, Handle *found);
/* Takes a grip, or a body's origin, to a point. */
void handle_move(Scene *scene, const Handle *handle, collide_point to);

#endif
