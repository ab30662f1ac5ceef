#ifndef STAGE_H
#define STAGE_H

#include "scene/frame.h"
#include "view.h"

/* Draws a frame: grid, lesson, the lit step, handles, magnifier and rulers. */
void stage_draw(const Frame *frame, const View *view, Canvas *canvas);

#endif
