/* Shared by the files of the Polygon mode. */
#ifndef POLYGON_H
#define POLYGON_H

#include "modes/way_out.h"

/* axes.c. The frame's `a` and `b` must be plain outlines. */
extern const Wording AXES_WORDING[];
void draw_separating_line(const Frame *frame, Canvas *canvas); /* if the test found one */

#endif
