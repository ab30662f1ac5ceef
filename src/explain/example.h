/* The last lines of copied code, which call it with the scene on the stage. They are in the
 * frame's listing, Python or JavaScript, and last as long as the frame. */
#ifndef EXAMPLE_H
#define EXAMPLE_H

#include "frame.h"

/* The format is written in Python, a statement to a line. Its values are literals. */
const char *example_lines(Frame *frame, const char *format, ...);
const char *example_of_pair(Frame *frame, const char *function, collide_shape a, collide_shape b);
const char *example_of_scene(Frame *frame, const char *function); /* with the frame's A and B */

/* `names` are Python's class and then JavaScript's members, with spaces between. The format gives
 * the members' values, with | between. */
const char *record_literal(Frame *frame, const char *names, const char *format, ...) PRINTF(3);
const char *shape_literal(Frame *frame, collide_shape shape);

#endif
