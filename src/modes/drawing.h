/* Pieces of picture that several modes use. */
#ifndef DRAWING_H
#define DRAWING_H

#include "explain/example.h"

void draw_pair(const Frame *frame, Canvas *canvas); /* A and B, with their letters */
void draw_bounds(const Frame *frame, Canvas *canvas);
void light_bounds(const Frame *frame, Canvas *canvas);
void light_line(Canvas *canvas, Spot from, Spot to, Ink ink);
void light_segment(Canvas *canvas, collide_segment segment, Ink ink);
void light_area(Canvas *canvas, Area area);
/* Part `index` of `count` of a panel, cut across its longer side. */
Area panel_part(Area panel, int index, int count);
/* Starts a captioned picture of `world` within `screen`, and frames it when done. */
void inset_begin(Canvas *canvas, Area world, Area screen, const char *caption);
void inset_end(Canvas *canvas, const char *footnote);

/* A swatch and a word for each ink. INK_CONTACT is hatched, and INK_A is a dot. */
typedef struct {
    Ink ink;
    const char *word;
} Key;

/* From `start`, on the screen, across or down. The keys end with an empty one. */
void draw_legend(Canvas *canvas, Spot start, bool across, const Key *keys);

/* The two axes as indices, for code that does the same on each. */
enum { X_AXIS, Y_AXIS };
Spot on_axis(int axis, double along, double across);
double area_start(Area area, int axis);
double area_end(Area area, int axis);
/* Both shapes' shadows on a ruler, and their overlap or the gap between them. */
void draw_shadows(const Frame *frame, Canvas *canvas, int axis, bool touching_counts);

#endif
