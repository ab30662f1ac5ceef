/* Squares that a canvas keeps from one picture to the next. Private to this folder. */
#ifndef KEPT_CELLS_H
#define KEPT_CELLS_H

#include "canvas.h"

/* The squares that stand for what can be seen of a rect. */
typedef struct {
    int32_t left, top, columns, rows, stride;
} Sheet;

struct KeptCells {
    struct KeptCells *next;
    char *name;
    Sheet sheet; /* from the rect's corner */
    bool used;   /* since the canvas was cleared */
    Colour colours[];
};

#endif
