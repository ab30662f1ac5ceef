/* Draws a canvas's marks with SDL's renderer, the same with or without WebGL. */
#ifndef RENDER_H
#define RENDER_H

#include "draw/canvas.h"

#include <SDL.h>

void render_canvas(SDL_Renderer *renderer, const Canvas *canvas);
/* Call before the renderer is destroyed. */
void render_forget_textures(void);

void render_set_colour(SDL_Renderer *renderer, Colour colour, double coverage);
/* A line, disc, ring or polygon, with smooth edges. `clip` is in device pixels. */
void render_smooth(SDL_Renderer *renderer, const Mark *mark, double ratio, SDL_Rect clip);

/* In CSS pixels. */
enum { DASH_LENGTH = 5, DASH_PERIOD = 9 };

#endif
