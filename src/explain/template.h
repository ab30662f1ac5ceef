/* Filling a wording's template with a trace's numbers. mode.h describes the syntax. */
#ifndef TEMPLATE_H
#define TEMPLATE_H

#include "frame.h"

/* Translates and fills in a wording's template, as of `step`. An unknown name becomes "{?}". */
const char *fill_template(Frame *frame, const collide_step *step, const char *template);
const char *maths_sign(const char *op); /* ≥ for >= */

#endif
