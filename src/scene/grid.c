#include "grid.h"

#include <string.h>

bool grid_read(Grid *grid, char *text, int32_t longest, int highest, Problem *problem) {
    grid->columns = grid->rows = 0;
    for (const char *row; (row = next_piece(&text, '.')); grid->rows++) {
        size_t length = strlen(row);
        if (length > (size_t)longest || grid->rows == longest)
            return refuse(problem, T("It has a limit of {longest} columns and {longest} rows."),
                          longest);
        if (length == 0) return refuse(problem, T("Row {number} is empty."), grid->rows + 1);
        if (grid->rows == 0) grid->columns = (int32_t)length;
        if (length != (size_t)grid->columns)
            return refuse(problem,
                          T("Every row must be as long as the first, which is {wanted}. Row "
                            "{number} is {length}."),
                          grid->columns, grid->rows + 1, (int32_t)length);
        for (size_t i = 0; i < length; i++) {
            if (row[i] < '0' || row[i] > '0' + highest)
                return refuse(problem,
                              T("A row can hold only the digits 0 to {highest}, unlike {typed}."),
                              highest, quoted(row));
            grid->cells[(size_t)grid->rows * length + i] = (uint8_t)(row[i] - '0');
        }
    }
    return true;
}

void grid_write(int32_t columns, int32_t rows, const uint8_t *cells, Text *out) {
    for (int32_t row = 0; row < rows; row++, cells += columns) {
        if (row > 0) text_put(out, ".");
        text_bytes(out, (const char *)cells, (size_t)columns);
        for (size_t i = out->length - (size_t)columns; i < out->length; i++)
            out->data[i] = (char)(out->data[i] + '0');
    }
}
