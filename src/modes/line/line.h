/* Shared by the files of the Line mode. */
#ifndef LINE_H
#define LINE_H

#include "modes/drawing.h"
#include "modes/lent.h"

enum { INSIDE = OWN_OPTIONS, ARITHMETIC };

/* picture.c */
bool two_segments(const Scene *scene);
bool is_point(collide_segment segment);
void draw_lines(const Frame *frame, Canvas *canvas);
void light_axis(const Frame *frame, Canvas *canvas);
bool shows_arithmetic(const Scene *scene);
void light_product(const Frame *frame, Canvas *canvas);
void light_share(const Frame *frame, Canvas *canvas);

/* outlines.c */
extern const Wording OUTLINE_WORDING[];
const char *outlines_example(Frame *frame);
void run_outlines(Frame *frame, collide_fill fill);
const char *point_words(Frame *frame, collide_exact_point point);

#endif
