/* The smallest convex shape around some spots, grown by a radius. */
#ifndef HULL_H
#define HULL_H

#include "canvas.h"

/* Clockwise. It lasts as long as the canvas's marks. */
typedef struct {
    Spot *edge;
    int count;
} Hull;

Hull hull_around(Canvas *canvas, Spot *spots, int count, double radius); /* reorders `spots` */
/* The pen draws the edge, and `wash` is how strongly the inside is filled. */
void draw_hull(Canvas *canvas, Hull hull, Pen pen, double wash);
void hatch_shared(Canvas *canvas, Hull one, Hull other);

#endif
