/* The working: a frame's trace as a short list of rows in words. A loop becomes the one pass being
 * shown, with the passes before and after it folded into a row each. */
#ifndef WORKING_H
#define WORKING_H

#include "frame.h"

typedef enum { ROW_DONE, ROW_CURRENT, ROW_AHEAD, ROW_NOT_RUN } RowState;

typedef struct {
    const char *id;
    const char *code;  /* NULL for a step that did not run, and for a fold */
    const char *title; /* a fold's, such as "6 rows" */
    const char *say;
    const char *numbers; /* lines, with [a:words] marks for ink */
    const char *outcome; /* "yes", "no" or NULL */
    int32_t stop;        /* where a click on it goes; 0 if it did not run */
    RowState state;
} Row;

typedef struct {
    Row rows[40];
    int count;
} Working;

void working_build(Frame *frame, Working *working);
/* Fills in a wording's template, as of `step`. An unknown name becomes "{?}". */
const char *fill_template(Frame *frame, const collide_step *step, const char *template);

#endif
