/* Building a level: painting its tiles, placing its start, flag and lift, and changing its size. */
#include "tiles.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { NEW_COLUMNS = 24, NEW_ROWS = 15, FIRST_RISE = 3 };

static Area cursor_area(const Scene *scene) {
    return cell_area(scene, level_in(scene)->cursor.x, level_in(scene)->cursor.y);
}

static collide_point cell_at(const Scene *scene, Spot at) {
    double size = scene->options[TILE];
    return (collide_point){(int32_t)fmax(-1, fmin(LONGEST_MAP_SIDE, floor(at.x / size))),
                           (int32_t)fmax(-1, fmin(LONGEST_MAP_SIDE, floor(at.y / size)))};
}

static bool point_at(Scene *scene, Spot at) {
    collide_point cell = cell_at(scene, at);
    if (cell.x < 0 || cell.y < 0 || cell.x == LONGEST_MAP_SIDE || cell.y == LONGEST_MAP_SIDE)
        return false;
    level_in(scene)->cursor = cell;
    return true;
}

/* It may go one cell past the map, where painting makes the map larger. */
static void move_cursor(Scene *scene, collide_point by) {
    Level *level = scene->state;
    level->cursor.x =
        (int32_t)fmax(0, fmin(fmin(level->columns, LONGEST_MAP_SIDE - 1), level->cursor.x + by.x));
    level->cursor.y =
        (int32_t)fmax(0, fmin(fmin(level->rows, LONGEST_MAP_SIDE - 1), level->cursor.y + by.y));
}

/* Gives the map another size. Its old top row becomes row `down`, which may be negative. */
static void reshape_map(Level *level, collide_point size, int32_t down) {
    size_t count = (size_t)size.x * (size_t)size.y;
    uint8_t *tiles = zeroed(count);
    for (int32_t row = down > 0 ? down : 0; row < size.y && row - down < level->rows; row++)
        memcpy(tiles + (ptrdiff_t)row * size.x,
               level->tiles + (ptrdiff_t)(row - down) * level->columns,
               (size_t)(size.x < level->columns ? size.x : level->columns));
    memcpy(level->tiles, tiles, count);
    free(tiles);
    level->columns = size.x;
    level->rows = size.y;
}

static void grow_to_cursor(Level *level) {
    if (level->cursor.x < level->columns && level->cursor.y < level->rows) return;
    reshape_map(level,
                (collide_point){(int32_t)fmax(level->columns, level->cursor.x + 1),
                                (int32_t)fmax(level->rows, level->cursor.y + 1)},
                0);
}

static void set_tile(Scene *scene, int tile) {
    Level *level = scene->state;
    if (tile_at(scene, level->cursor.x, level->cursor.y) == tile) return;
    grow_to_cursor(level);
    level->tiles[level->cursor.y * level->columns + level->cursor.x] = (uint8_t)tile;
}

/* It rises towards the ground beside it, or carries on a slope. A second press turns it round. */
static void place_slope(Scene *scene, bool dragged) {
    collide_point at = level_in(scene)->cursor;
    int old = tile_at(scene, at.x, at.y), left = tile_at(scene, at.x - 1, at.y);
    bool falls = left == COLLIDE_TILE_SOLID || left == COLLIDE_TILE_RISING ||
                 tile_at(scene, at.x - 1, at.y - 1) == COLLIDE_TILE_FALLING ||
                 tile_at(scene, at.x + 1, at.y + 1) == COLLIDE_TILE_FALLING;
    if (old >= COLLIDE_TILE_RISING) falls = (old == COLLIDE_TILE_FALLING) == dragged;
    set_tile(scene, falls ? COLLIDE_TILE_FALLING : COLLIDE_TILE_RISING);
}

/* In the middle of the cursor's cell, on its floor. */
static void stand_in_cell(const Scene *scene, Shape *shape) {
    Area cell = cursor_area(scene);
    grow_to_cursor(scene->state);
    shape->x = (int32_t)(cell.left + cell.right - shape->w) / 2;
    shape->y = (int32_t)cell.bottom - shape->h;
}

static void start_at_box(Scene *scene) {
    level_in(scene)->start = shape_origin(&scene->shapes[A]);
    level_in(scene)->has_start = true;
    begin_again(scene);
}

static void place_flag(Scene *scene) {
    int32_t size = scene->options[TILE];
    Shape *flag = &scene->shapes[GOAL];
    *flag = (Shape){&RECT_SHAPE, .w = size, .h = size + size / 2};
    stand_in_cell(scene, flag);
}

/* From where the lift is to that place, along whichever axis that is farther. */
static void lay_rail(Scene *scene, collide_point end) {
    Level *level = scene->state;
    Shape *lift = &scene->shapes[LIFT];
    collide_point way = {end.x - lift->x, end.y - lift->y};
    if (abs(way.x) > abs(way.y)) {
        way.y = 0;
    } else {
        way.x = 0;
    }
    int32_t speed = scene->options[TILE] * COLLIDE_PIXEL / 16;
    level->rail =
        collide_segment_box((collide_segment){lift->x, lift->y, lift->x + way.x, lift->y + way.y});
    level->has_rail = true;
    lift->mover =
        (collide_mover){speed * ((way.x > 0) - (way.x < 0)), speed * ((way.y > 0) - (way.y < 0))};
}

/* A drag, or a press in line with the lift, says how far it goes. Any other press moves it. */
static void place_lift(Scene *scene, bool dragged) {
    int32_t size = scene->options[TILE];
    Shape *lift = &scene->shapes[LIFT];
    Area cell = cursor_area(scene);
    collide_point here = {(int32_t)cell.left, (int32_t)cell.top};
    bool in_column = here.x + size > lift->x && here.x < lift->x + lift->w;
    bool in_row = here.y + size > lift->y && here.y < lift->y + lift->h;
    grow_to_cursor(scene->state);
    if (shape_present(lift) && (dragged || in_column || in_row)) {
        if (!in_column || !in_row) lay_rail(scene, here);
        return;
    }
    *lift = (Shape){&RECT_SHAPE, here.x, here.y, .w = 2 * size, .h = (size * 3 + 7) / 8};
    lay_rail(scene, (collide_point){here.x, here.y + (here.y >= FIRST_RISE * size ? -1 : 1) *
                                                         FIRST_RISE * size});
}

static bool under_cursor(const Scene *scene, int slot) {
    if (!shape_present(&scene->shapes[slot]) || (slot == A && !level_in(scene)->has_start))
        return false;
    Area shared = area_shared(cursor_area(scene), shape_bounds(&scene->shapes[slot]));
    return shared.right > shared.left && shared.bottom > shared.top;
}

static void remove_thing(Scene *scene, int slot) {
    if (slot == A) level_in(scene)->has_start = false;
    if (slot == LIFT) level_in(scene)->has_rail = false;
    if (slot != A) scene->shapes[slot] = (Shape){0};
}

/* A stroke takes only tiles, so that nothing else is lost by a slip. */
static void erase(Scene *scene, bool dragged) {
    for (int slot = GOAL; slot >= A && !dragged; slot--) {
        if (!under_cursor(scene, slot)) continue;
        remove_thing(scene, slot);
        return;
    }
    set_tile(scene, COLLIDE_TILE_EMPTY);
}

static void paint(Scene *scene, bool dragged) {
    switch (scene->options[BRUSH]) {
    case BRUSH_SOLID: set_tile(scene, COLLIDE_TILE_SOLID); break;
    case BRUSH_ONE_WAY: set_tile(scene, COLLIDE_TILE_ONE_WAY); break;
    case BRUSH_SLOPE: place_slope(scene, dragged); break;
    case BRUSH_ERASE: erase(scene, dragged); break;
    case BRUSH_FLAG: place_flag(scene); break;
    case BRUSH_LIFT: place_lift(scene, dragged); break;
    default: stand_in_cell(scene, &scene->shapes[A]); start_at_box(scene);
    }
}

/* The lowest place with a floor in the first column that has one, or else where the box is. */
static void choose_start(Scene *scene) {
    Level *level = scene->state;
    collide_point cursor = level->cursor;
    for (int32_t place = 0; place < level->columns * level->rows; place++) {
        level->cursor = (collide_point){place / level->rows, level->rows - 1 - place % level->rows};
        if (tile_at(scene, level->cursor.x, level->cursor.y) != COLLIDE_TILE_EMPTY ||
            tile_at(scene, level->cursor.x, level->cursor.y + 1) == COLLIDE_TILE_EMPTY)
            continue;
        stand_in_cell(scene, &scene->shapes[A]);
        break;
    }
    level->cursor = cursor;
    start_at_box(scene);
}

/* Both states begin at the start. A level that has none is given one. */
void follow_editing(Scene *scene) {
    Level *level = scene->state;
    bool on_map = area_holds(map_area(scene), shape_centre(&scene->shapes[A]));
    if (!level->has_start && tiles_editing(scene) && on_map) start_at_box(scene);
    if (!level->has_start) choose_start(scene);
    begin_again(scene);
    scene->options[OPTION_STEP] = 0;
    if (tiles_editing(scene)) point_at(scene, shape_centre(&scene->shapes[A]));
}

static collide_point size_in_cells(const Scene *scene) {
    return (collide_point){level_in(scene)->columns, level_in(scene)->rows};
}

/* Rows come and go at the top and columns at the right, so the floor stays. */
static bool resize(Scene *scene, collide_point size, Problem *problem) {
    Level *level = scene->state;
    if (fmin(size.x, size.y) < 1 || fmax(size.x, size.y) > LONGEST_MAP_SIDE)
        return refuse(problem, T("A level has from 1 to 256 columns, and from 1 to 256 rows."));
    int32_t rows_down = size.y - level->rows, down = rows_down * scene->options[TILE];
    reshape_map(level, size, rows_down);
    level->start.y += down;
    level->rail.top += down;
    level->rail.bottom += down;
    for (int slot = A; slot <= GOAL; slot++) {
        Shape *thing = &scene->shapes[slot];
        if (!shape_present(thing)) continue;
        thing->y += down;
        if (!area_holds(map_area(scene), shape_centre(thing))) remove_thing(scene, slot);
    }
    if (!level->has_start) choose_start(scene);
    move_cursor(scene, (collide_point){0, rows_down});
    return true;
}

/* It keeps a floor, and a start on that. */
static void clear(Scene *scene) {
    Level *level = scene->state;
    level->columns = (int32_t)fmin(NEW_COLUMNS, (double)COLLIDE_LIMIT / scene->options[TILE]);
    level->rows = (int32_t)fmin(NEW_ROWS, level->columns);
    size_t above = (size_t)level->columns * (size_t)(level->rows - 1);
    memset(level->tiles, COLLIDE_TILE_EMPTY, above);
    memset(level->tiles + above, COLLIDE_TILE_SOLID, (size_t)level->columns);
    remove_thing(scene, LIFT);
    remove_thing(scene, GOAL);
    level->cursor = (collide_point){level->columns > 1, level->rows > 1 ? level->rows - 2 : 0};
    stand_in_cell(scene, &scene->shapes[A]);
    start_at_box(scene);
}

static const char *cell_words(const Scene *scene) {
    static const char *const THINGS[] = {[A] = T("Column {column}, row {row} has the start."),
                                         [LIFT] = T("Column {column}, row {row} has the lift."),
                                         [GOAL] = T("Column {column}, row {row} has the flag.")};
    static const char *const TILES[] = {T("Column {column}, row {row} is empty."),
                                        T("Column {column}, row {row} is solid."),
                                        T("Column {column}, row {row} is one-way."),
                                        T("Column {column}, row {row} rises to the right."),
                                        T("Column {column}, row {row} falls to the right.")};
    for (int slot = GOAL; slot >= A; slot--) {
        if (under_cursor(scene, slot)) return THINGS[slot];
    }
    return TILES[tile_at(scene, level_in(scene)->cursor.x, level_in(scene)->cursor.y)];
}

static const char *lack_words(const Scene *scene) {
    if (!level_in(scene)->has_start) return T("It has no start. Place one, or Play will choose.");
    if (start_has_no_floor(scene)) return T("Nothing is under the start, so the box would fall.");
    if (!shape_present(&scene->shapes[GOAL])) return T("It has no flag yet, so nobody can win.");
    return NULL;
}

void explain_editor(Frame *frame) {
    static const char *const HOW[] = {
        [BRUSH_SOLID] = T("Paint with the pointer, or with the arrows and Space."),
        [BRUSH_ONE_WAY] = T("Paint platforms that the box can jump up through."),
        [BRUSH_SLOPE] = T("Click to place a slope. Click it again to turn it round."),
        [BRUSH_ERASE] =
            T("Drag to erase tiles. Click the start, the flag or the lift to remove it."),
        [BRUSH_START] = T("Click where the box should begin."),
        [BRUSH_FLAG] = T("Click where the flag should stand."),
        [BRUSH_LIFT] = T("Click to place the lift. Drag, or click in its row or column, to say how "
                         "far it goes.")};
    const Scene *scene = frame->scene;
    collide_point cursor = level_in(scene)->cursor;
    frame->interest = area_centre(cursor_area(scene));
    stand_by(frame, tr(T("Your level")),
             pool_format(&frame->pool, "%s %s", say(frame, cell_words(scene), cursor.x, cursor.y),
                         tr(HOW[scene->options[BRUSH]])));
    if (lack_words(scene))
        frame_fact(frame, (Fact){tr(T("Not finished")), tr(lack_words(scene)), NULL, TONE_WARNING});
}

const Builder TILES_BUILDER = {tiles_editing, cursor_area,   point_at, move_cursor,
                               paint,         size_in_cells, resize,   clear};

void tiles_rewind(Scene *scene) {
    if (tiles_editing(scene)) {
        scene->options[EDITING] = 0;
        follow_editing(scene);
    }
    scene->options[BRUSH] = BRUSH_SOLID;
    scene_take_incidentals(scene, NULL);
    begin_again(scene);
}
