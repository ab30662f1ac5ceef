/* Shapes on the canvas, and their letters. */
#ifndef SHAPES_H
#define SHAPES_H

#include "scene/scene.h"
#include "sprites.h"

Ink slot_ink(int slot);
void shape_draw(Canvas *canvas, const Shape *shape, Ink ink);
void shape_draw_name(Canvas *canvas, const Shape *shape, Ink ink, const char *name, Side outside);
void scene_draw_names(const Scene *scene, Canvas *canvas); /* the letters of A and B */
/* A knob on a short stem that points to the pivot, if it is within `clip`. All is on the screen. */
void draw_turn_grip(Canvas *canvas, Spot pivot, Spot at, Area clip, Ink ink);
/* The tip is left to the handle that sits there. */
void draw_speed_arrow(Canvas *canvas, Spot from, Spot to, Ink ink);

#endif
