/* A map's text, its limits and its cells. */
#include "map.h"

#include "scene/grid.h"

bool read_map(Scene *scene, char *value, Problem *problem) {
    Map *map = scene->state;
    Grid grid = {.cells = map->tiles};
    bool fine = grid_read(&grid, *value ? value : (char[]){"0"}, LONGEST_MAP_SIDE,
                          COLLIDE_TILE_FALLING, problem);
    map->columns = grid.columns;
    map->rows = grid.rows;
    return fine;
}

void write_map(const Scene *scene, Text *out) {
    const Map *map = scene->state;
    grid_write(map->columns, map->rows, map->tiles, out);
}

bool check_map(const Scene *scene, Problem *problem) {
    Area map = map_area(scene);
    if (map.right <= COLLIDE_LIMIT && map.bottom <= COLLIDE_LIMIT) return true;
    refuse(problem, T("With tiles this large, the map passes the limit of 16,384."));
    return blame(problem, "tile");
}

collide_level map_level(const Scene *scene) {
    const Map *map = scene->state;
    return (collide_level){map->tiles, map->columns, map->rows, scene->options[TILE],
                           .slopes = true};
}

int32_t tile_size(const Scene *scene) {
    return scene->options[TILE];
}

Area map_area(const Scene *scene) {
    const Map *map = scene->state;
    return (Area){0, 0, map->columns * scene->options[TILE], map->rows * scene->options[TILE]};
}

int tile_at(const Scene *scene, int32_t column, int32_t row) {
    const Map *map = scene->state;
    bool inside = column >= 0 && row >= 0 && column < map->columns && row < map->rows;
    return inside ? map->tiles[row * map->columns + column] : COLLIDE_TILE_EMPTY;
}

Area cell_area(const Scene *scene, double column, double row) {
    double size = scene->options[TILE];
    return (Area){column * size, row * size, (column + 1) * size, (row + 1) * size};
}

bool map_editing(const Scene *scene) {
    return scene->options[EDITING];
}

const char *rows_literal(Frame *frame) {
    collide_level level = map_level(frame->scene);
    Text rows = {0};
    for (int32_t row = 0; row < level.rows; row++) {
        text_list(&rows, "\"");
        for (int32_t column = 0; column < level.columns; column++)
            text_integer(&rows, level.tiles[row * level.columns + column]);
        text_put(&rows, "\"");
    }
    return pool_adopt(&frame->pool, &rows);
}
