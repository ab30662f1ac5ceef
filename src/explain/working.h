/* The working: a frame's trace as a short list of rows in words. A loop becomes the one pass being
 * shown, with the passes before and after it folded into a row each; and so does a loop in that. */
#ifndef WORKING_H
#define WORKING_H

#include "frame.h"

typedef enum { ROW_DONE, ROW_CURRENT, ROW_AHEAD, ROW_NOT_RUN } RowState;

typedef struct {
    const char *id;
    const char *code;  /* NULL for a step that did not run, and for a fold */
    const char *title; /* a fold's, such as "6 rows before" */
    const char *say;
    const char *numbers; /* lines, with [a:words] marks for ink */
    const char *outcome; /* "yes", "no" or NULL */
    int32_t stop;        /* where a click on it goes; 0 if it did not run */
    int32_t depth;       /* how many loops it is in */
    RowState state;
} Row;

typedef struct {
    Row *rows; /* they last as long as the frame */
    int count;
} Working;

Working working_of(Frame *frame);
#endif
