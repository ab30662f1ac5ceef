#ifndef STAGE_H
#define STAGE_H

#include "explain/frame.h"
#include "view.h"

/* Draws a frame: grid, mode, the lit step, handles, magnifier and rulers. */
void stage_draw(const Frame *frame, const View *view, Canvas *canvas);

#endif
