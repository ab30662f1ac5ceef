/* A canvas's marks and labels as SVG, for paper. */
#ifndef SVG_H
#define SVG_H

#include "canvas.h"

/* `title` describes it to those who cannot see it. Of the labels, names and rulers are written. */
void canvas_svg(const Canvas *canvas, Spot size, const char *title, Text *out);

#endif
