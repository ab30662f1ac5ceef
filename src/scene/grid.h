/* A grid of digits, written as rows joined by dots: 010.111. */
#ifndef GRID_H
#define GRID_H

#include "base/reading.h"

typedef struct {
    int32_t columns, rows;
    uint8_t *cells; /* row by row */
} Grid;

/* `cells` needs room for `longest` by `longest`. No digit may be above `highest`. */
bool grid_read(Grid *grid, char *text, int32_t longest, int highest, Problem *problem);
void grid_write(int32_t columns, int32_t rows, const uint8_t *cells, Text *out);

#endif
