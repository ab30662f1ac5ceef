/* Colouring a rect square by square. */
#include "kept_cells.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Gives a row's HATCHED cells their look: an opaque wash, to stand out over any picture, and
 * stripes. Cells of a pixel or two are striped by their own colour, since a speckled mask has too
 * many runs. */
static void hatch_row(Canvas *canvas, Colour *row, int32_t columns, Spot start, int32_t stride) {
    Colour stripe = ink_colour(canvas, INK_CONTACT, 1);
    Colour wash = mixed(ink_colour(canvas, INK_PAPER, 1), stripe, 0.35);
    bool tiny = stride < px(canvas, 2.5);
    int32_t slant = (int32_t)(start.x + start.y) / stride + 4 * COLLIDE_LIMIT;
    int32_t width = (int32_t)fmax(2, px(canvas, 3) / stride);
    for (int32_t from = 0, to = 0; from < columns; from = ++to) {
        for (; to < columns && row[to] == HATCHED; to++)
            row[to] = tiny && (slant + to) / width % 2 ? stripe : wash;
        if (tiny || to == from) continue;
        Area run = {start.x + from * stride, start.y, start.x + to * stride, start.y + stride};
        canvas_mark(canvas, MARK_HATCH, run, PEN(INK_CONTACT));
    }
}

static Sheet sheet_of(const Canvas *canvas, collide_rect rect) {
    Area seen = area_shared(area_of(rect), visible_world(canvas->viewport));
    if (seen.right <= seen.left || seen.bottom <= seen.top) return (Sheet){0};
    int32_t stride = (int32_t)fmax(1, px(canvas, 1) / canvas->ratio);
    int32_t left = (int32_t)floor(seen.left), top = (int32_t)floor(seen.top);
    return (Sheet){left, top, (int32_t)ceil((seen.right - left) / stride),
                   (int32_t)ceil((seen.bottom - top) / stride), stride};
}

static size_t bytes_of(Sheet sheet) {
    return (size_t)sheet.columns * (size_t)sheet.rows * sizeof(Colour);
}

static void mark_sheet(Canvas *canvas, Sheet sheet, const Colour *colours) {
    collide_rect rect = {sheet.left, sheet.top, sheet.columns * sheet.stride,
                         sheet.rows * sheet.stride};
    Mark *mark = canvas_mark(canvas, MARK_CELLS, area_of(rect), PEN(INK_TEXT));
    mark->columns = sheet.columns;
    mark->rows = sheet.rows;
    mark->data = colours;
}

void draw_cells(Canvas *canvas, collide_rect rect, CellPainter *paint, const void *subject) {
    Sheet sheet = sheet_of(canvas, rect);
    if (sheet.rows == 0) return;
    Colour *colours = pool_take(&canvas->pool, bytes_of(sheet));
    mark_sheet(canvas, sheet, colours);
    for (int32_t row = 0, y = sheet.top; row < sheet.rows; row++, y += sheet.stride) {
        for (int32_t column = 0; column < sheet.columns; column++)
            colours[column] = paint(subject, sheet.left + column * sheet.stride, y);
        hatch_row(canvas, colours, sheet.columns, (Spot){sheet.left, y}, sheet.stride);
        colours += sheet.columns;
    }
}

static void paint_sheet(Sheet sheet, StretchPainter *paint, const void *subject, Colour *colours) {
    for (int32_t row = 0; row < sheet.rows; row++, colours += sheet.columns) {
        for (int32_t done = 0; done < sheet.columns; done += LONGEST_STRETCH) {
            collide_point first = {sheet.left + done * sheet.stride,
                                   sheet.top + row * sheet.stride};
            int32_t rest = sheet.columns - done,
                    count = rest < LONGEST_STRETCH ? rest : LONGEST_STRETCH;
            paint(subject, (CellStretch){first, sheet.stride, count}, colours + done);
        }
    }
}

void draw_kept_cells(Canvas *canvas, collide_rect rect, const char *name, StretchPainter *paint,
                     const void *subject) {
    Sheet sheet = sheet_of(canvas, rect), own = sheet;
    if (sheet.rows == 0) return;
    own.left -= rect.x;
    own.top -= rect.y;
    struct KeptCells *kept = canvas->kept;
    while (kept && (memcmp(&kept->sheet, &own, sizeof own) != 0 || !same(kept->name, name)))
        kept = kept->next;
    if (!kept) {
        kept = zeroed(sizeof *kept + bytes_of(sheet));
        *kept = (struct KeptCells){canvas->kept, duplicate(name), own};
        canvas->kept = kept;
        paint_sheet(own, paint, subject, kept->colours);
    }
    kept->used = true;
    mark_sheet(canvas, sheet, kept->colours);
}
