/* Sprites on the canvas. */
#ifndef SPRITES_H
#define SPRITES_H

#include "canvas.h"
#include "scene/shape/kinds.h"

typedef enum { SHOW_MASK, SHOW_PICTURE, SHOW_BOTH } SpriteLook;

void sprite_draw(Canvas *canvas, const Shape *shape, Ink ink, SpriteLook look, double alpha);
/* What the mask leaves out of `picture`, faintly, so that it can be picked or painted back. */
void sprite_draw_left_out(Canvas *canvas, const Shape *shape, const Picture *picture, Ink ink);
void draw_shared_pixels(Canvas *canvas, collide_sprite a, collide_sprite b);

#endif
