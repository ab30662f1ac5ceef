/* Shared by the files of the Pixel mode. */
#ifndef PIXEL_H
#define PIXEL_H

#include "modes/drawing.h"
#include "modes/lent.h"

enum { METHOD = OWN_OPTIONS, SHOW, BOXES, COUNTS };
enum { BY_OVERLAY, BY_POINTS, BY_BITS, BY_SCAN };

extern const Wording SCAN_WORDING[], OVERLAY_WORDING[], POINTS_WORDING[];

/* The pixels that the lit step looks at; empty if it looks at none. */
collide_rect lit_pixels(const Frame *frame);
void draw_pixel_panel(const Frame *frame, Canvas *canvas);

#endif
