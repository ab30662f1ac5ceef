/* A map of tiles that can be painted, as Tiles and Ray have. Such a mode's state starts with a Map,
 * and it has three options of its own before the map's. */
#ifndef MAP_H
#define MAP_H

#include "modes/drawing.h"

enum { EDITING = OWN_OPTIONS + 3, BRUSH, TILE, AFTER_THE_MAP };
enum { BRUSH_SOLID, BRUSH_ONE_WAY, BRUSH_SLOPE, BRUSH_ERASE, OWN_BRUSHES };
enum { LONGEST_MAP_SIDE = 256 };

typedef struct {
    collide_point cursor; /* the editor's column and row */
    int32_t columns, rows;
    uint8_t tiles[LONGEST_MAP_SIDE * LONGEST_MAP_SIDE];
} Map;

static inline Map *map_in(const Scene *scene) {
    return scene->state;
}

/* Entries for the mode's tables. */
/* clang-format off */
#define TILE_OPTION \
    {"tile", T("Tile size"), .min = 1, .max = COLLIDE_LIMIT, .fallback = 16, .stated = true, .always_written = true}
#define MAP_BRUSHES {"solid", T("Solid")}, {"oneway", T("One-way")}, {"slope", T("Slope")}, {"empty", T("Erase")}
#define CURSOR_TALLIES \
    {"column", offsetof(Map, cursor.x), LONGEST_MAP_SIDE - 1, .incidental = true}, \
    {"row", offsetof(Map, cursor.y), LONGEST_MAP_SIDE - 1, .incidental = true}
/* clang-format on */

/* map.c */
bool read_map(Scene *scene, char *value, Problem *problem);
void write_map(const Scene *scene, Text *out);
bool check_map(const Scene *scene, Problem *problem);
collide_level map_level(const Scene *scene);
int32_t tile_size(const Scene *scene);
Area map_area(const Scene *scene);
Area cell_area(const Scene *scene, double column, double row);
int tile_at(const Scene *scene, int32_t column, int32_t row);
bool map_editing(const Scene *scene);
const char *rows_literal(Frame *frame); /* for copied code */

/* editing.c: most are the members of a Builder. */
Area cursor_area(const Scene *scene);
bool point_at(Scene *scene, Spot at);
void move_cursor(Scene *scene, collide_point by);
void grow_to_cursor(Map *map);
void paint_tile(Scene *scene, bool dragged);
collide_point size_in_cells(const Scene *scene);
/* Rows come and go at the top and columns at the right, so the floor stays. */
bool resize_map(Scene *scene, collide_point size, Problem *problem);
const char *tile_words(const Scene *scene); /* a message about the cursor's column and row */

/* picture.c */
void draw_map(const Scene *scene, Canvas *canvas);
void draw_cursor(const Scene *scene, Canvas *canvas);

#endif
