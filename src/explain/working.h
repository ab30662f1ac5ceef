/* The working: a frame's trace as a short list of rows in words. A loop is one numbered row, with
 * the pass that is being shown under it; and so is a loop in that, unnumbered. */
#ifndef WORKING_H
#define WORKING_H

#include "frame.h"

typedef enum { ROW_DONE, ROW_CURRENT, ROW_AHEAD, ROW_NOT_RUN } RowState;

typedef struct {
    const char *id;
    int number;       /* from 1; 0 inside a loop */
    const char *code; /* NULL for a step that did not run, and for a loop */
    const char *pass; /* of a loop: which pass is shown, such as "row 3 of 6" */
    const char *say;
    const char *numbers; /* lines, with [a:words] marks for ink */
    const char *outcome; /* "yes", "no" or NULL */
    int32_t stop;        /* where a click on it goes; 0 if it did not run */
    int32_t depth;       /* how many loops it is in */
    RowState state;
} Row;

typedef struct {
    Row *rows; /* they last as long as the frame */
    int count, numbered;
} Working;

Working working_of(Frame *frame);
#endif
