/* A map on the stage. */
#include "map.h"

static void draw_slope(Canvas *canvas, Area cell, bool rising) {
    double low = rising ? cell.left : cell.right, high = rising ? cell.right : cell.left;
    double band = (cell.bottom - cell.top) * 0.2;
    fill_spots(canvas, (Spot[]){{low, cell.bottom}, {high, cell.top}, {high, cell.bottom}}, 3,
               PEN(INK_B, .alpha = 0.42));
    fill_spots(canvas,
               (Spot[]){{low, cell.bottom},
                        {high, cell.top},
                        {high, cell.top + band},
                        {low, cell.bottom + band}},
               4, PEN(INK_B));
}

static bool is_open(const Scene *scene, int32_t column, int32_t row) {
    int above = tile_at(scene, column, row - 1);
    return above == COLLIDE_TILE_EMPTY || above == COLLIDE_TILE_ONE_WAY;
}

/* A run of like tiles in a row is one mark. Where its top is open, that edge is drawn strongly. */
static void draw_row(const Scene *scene, Canvas *canvas, int32_t row, int32_t first, int32_t last) {
    for (int32_t column = first, end; column <= last; column = end) {
        int tile = tile_at(scene, column, row);
        bool open = is_open(scene, column, row), slope = tile >= COLLIDE_TILE_RISING;
        for (end = column + 1; end <= last && tile_at(scene, end, row) == tile && !slope;) {
            if (tile != COLLIDE_TILE_EMPTY && open != is_open(scene, end, row)) break;
            end++;
        }
        if (slope) draw_slope(canvas, cell_area(scene, column, row), tile == COLLIDE_TILE_RISING);
        if (slope || tile == COLLIDE_TILE_EMPTY) continue;
        Area run = area_joined(cell_area(scene, column, row), cell_area(scene, end - 1, row));
        fill_area(canvas, run, PEN(INK_B, .alpha = tile == COLLIDE_TILE_SOLID ? 0.42 : 0.08));
        run.bottom = run.top + scene->options[TILE] * 0.2;
        if (open || tile == COLLIDE_TILE_ONE_WAY) fill_area(canvas, run, PEN(INK_B));
    }
}

void draw_map(const Scene *scene, Canvas *canvas) {
    Area seen = area_shared(visible_world(canvas->viewport), map_area(scene));
    int32_t size = scene->options[TILE];
    if (seen.right <= seen.left || seen.bottom <= seen.top) return;
    for (int32_t row = (int32_t)seen.top / size; row <= (int32_t)seen.bottom / size; row++)
        draw_row(scene, canvas, row, (int32_t)seen.left / size, (int32_t)seen.right / size);
}

void draw_cursor(const Scene *scene, Canvas *canvas) {
    draw_area(canvas, map_area(scene), PEN(INK_QUIET, 1.5));
    draw_area(canvas, cursor_area(scene), PEN(INK_TEXT, 2, .dashed = true));
}
