/* Painting a map's tiles, and changing its size. */
#include "map.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

Area cursor_area(const Scene *scene) {
    return cell_area(scene, map_in(scene)->cursor.x, map_in(scene)->cursor.y);
}

static collide_point cell_at(const Scene *scene, Spot at) {
    double size = scene->options[TILE];
    return (collide_point){(int32_t)fmax(-1, fmin(LONGEST_MAP_SIDE, floor(at.x / size))),
                           (int32_t)fmax(-1, fmin(LONGEST_MAP_SIDE, floor(at.y / size)))};
}

bool point_at(Scene *scene, Spot at) {
    collide_point cell = cell_at(scene, at);
    if (cell.x < 0 || cell.y < 0 || cell.x == LONGEST_MAP_SIDE || cell.y == LONGEST_MAP_SIDE)
        return false;
    map_in(scene)->cursor = cell;
    return true;
}

/* It may go one cell past the map, where painting makes the map larger. */
void move_cursor(Scene *scene, collide_point by) {
    Map *map = scene->state;
    map->cursor.x =
        (int32_t)fmax(0, fmin(fmin(map->columns, LONGEST_MAP_SIDE - 1), map->cursor.x + by.x));
    map->cursor.y =
        (int32_t)fmax(0, fmin(fmin(map->rows, LONGEST_MAP_SIDE - 1), map->cursor.y + by.y));
}

/* Gives the map another size. Its old top row becomes row `down`, which may be negative. */
static void reshape_map(Map *map, collide_point size, int32_t down) {
    size_t count = (size_t)size.x * (size_t)size.y;
    uint8_t *tiles = zeroed(count);
    for (int32_t row = down > 0 ? down : 0; row < size.y && row - down < map->rows; row++)
        memcpy(tiles + (ptrdiff_t)row * size.x, map->tiles + (ptrdiff_t)(row - down) * map->columns,
               (size_t)(size.x < map->columns ? size.x : map->columns));
    memcpy(map->tiles, tiles, count);
    free(tiles);
    map->columns = size.x;
    map->rows = size.y;
}

void grow_to_cursor(Map *map) {
    if (map->cursor.x < map->columns && map->cursor.y < map->rows) return;
    reshape_map(map,
                (collide_point){(int32_t)fmax(map->columns, map->cursor.x + 1),
                                (int32_t)fmax(map->rows, map->cursor.y + 1)},
                0);
}

static void set_tile(Scene *scene, int tile) {
    Map *map = scene->state;
    if (tile_at(scene, map->cursor.x, map->cursor.y) == tile) return;
    grow_to_cursor(map);
    map->tiles[map->cursor.y * map->columns + map->cursor.x] = (uint8_t)tile;
}

/* It rises towards the ground beside it, or carries on a slope. A second press turns it round. */
static void place_slope(Scene *scene, bool dragged) {
    collide_point at = map_in(scene)->cursor;
    int old = tile_at(scene, at.x, at.y), left = tile_at(scene, at.x - 1, at.y);
    bool falls = left == COLLIDE_TILE_SOLID || left == COLLIDE_TILE_RISING ||
                 tile_at(scene, at.x - 1, at.y - 1) == COLLIDE_TILE_FALLING ||
                 tile_at(scene, at.x + 1, at.y + 1) == COLLIDE_TILE_FALLING;
    if (old >= COLLIDE_TILE_RISING) falls = (old == COLLIDE_TILE_FALLING) == dragged;
    set_tile(scene, falls ? COLLIDE_TILE_FALLING : COLLIDE_TILE_RISING);
}

collide_point size_in_cells(const Scene *scene) {
    return (collide_point){map_in(scene)->columns, map_in(scene)->rows};
}

void paint_tile(Scene *scene, bool dragged) {
    switch (scene->options[BRUSH]) {
    case BRUSH_SOLID: set_tile(scene, COLLIDE_TILE_SOLID); break;
    case BRUSH_ONE_WAY: set_tile(scene, COLLIDE_TILE_ONE_WAY); break;
    case BRUSH_SLOPE: place_slope(scene, dragged); break;
    default: set_tile(scene, COLLIDE_TILE_EMPTY);
    }
}

bool resize_map(Scene *scene, collide_point size, Problem *problem) {
    if (fmin(size.x, size.y) < 1 || fmax(size.x, size.y) > LONGEST_MAP_SIDE)
        return refuse(problem, T("A level has from 1 to 256 columns, and from 1 to 256 rows."));
    int32_t rows_down = size.y - map_in(scene)->rows;
    reshape_map(map_in(scene), size, rows_down);
    move_cursor(scene, (collide_point){0, rows_down});
    return true;
}

const char *tile_words(const Scene *scene) {
    static const char *const TILES[] = {T("Column {column}, row {row} is empty."),
                                        T("Column {column}, row {row} is solid."),
                                        T("Column {column}, row {row} is one-way."),
                                        T("Column {column}, row {row} rises to the right."),
                                        T("Column {column}, row {row} falls to the right.")};
    return TILES[tile_at(scene, map_in(scene)->cursor.x, map_in(scene)->cursor.y)];
}
