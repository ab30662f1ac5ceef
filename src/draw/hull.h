/* The smallest convex shape around some spots, grown by a radius. */
#ifndef HULL_H
#define HULL_H

#include "canvas.h"

/* It reorders `spots`. The pen draws the edge, and `wash` is how strongly the inside is filled. */
void draw_hull(Canvas *canvas, Spot *spots, int count, double radius, Pen pen, double wash);

#endif
