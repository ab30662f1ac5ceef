#ifndef STAGE_H
#define STAGE_H

#include "explain/frame.h"
#include "view.h"

/* Draws a frame: grid, mode, the lit step, handles, magnifier and rulers. */
void stage_draw(const Frame *frame, const View *view, Canvas *canvas);

/* Its parts. The first two need the canvas to look at the world; the rulers leave it on the screen.
 */
void stage_draw_grid(const Scene *scene, const View *view, Canvas *canvas);
void stage_draw_world(const Frame *frame, Canvas *canvas);
void stage_draw_rulers(const Scene *scene, const View *view, Canvas *canvas);

#endif
