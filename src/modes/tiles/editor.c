/* What a platformer's level has besides its tiles: a start, a flag and a lift. */
#include "tiles.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { NEW_COLUMNS = 24, NEW_ROWS = 15, FIRST_RISE = 3 };

/* In the middle of the cursor's cell, on its floor. */
static void stand_in_cell(const Scene *scene, Shape *shape) {
    Area cell = cursor_area(scene);
    grow_to_cursor(map_in(scene));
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
    grow_to_cursor(map_in(scene));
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
    paint_tile(scene, dragged);
}

static void paint(Scene *scene, bool dragged) {
    switch (scene->options[BRUSH]) {
    case BRUSH_ERASE: erase(scene, dragged); break;
    case BRUSH_FLAG: place_flag(scene); break;
    case BRUSH_LIFT: place_lift(scene, dragged); break;
    case BRUSH_START:
        stand_in_cell(scene, &scene->shapes[A]);
        start_at_box(scene);
        break;
    default: paint_tile(scene, dragged);
    }
}

/* The lowest place with a floor in the first column that has one, or else where the box is. */
static void choose_start(Scene *scene) {
    Level *level = scene->state;
    collide_point cursor = level->map.cursor;
    for (int32_t place = 0; place < level->map.columns * level->map.rows; place++) {
        level->map.cursor =
            (collide_point){place / level->map.rows, level->map.rows - 1 - place % level->map.rows};
        if (tile_at(scene, level->map.cursor.x, level->map.cursor.y) != COLLIDE_TILE_EMPTY ||
            tile_at(scene, level->map.cursor.x, level->map.cursor.y + 1) == COLLIDE_TILE_EMPTY)
            continue;
        stand_in_cell(scene, &scene->shapes[A]);
        break;
    }
    level->map.cursor = cursor;
    start_at_box(scene);
}

/* Both states begin at the start. A level that has none is given one. */
void follow_editing(Scene *scene) {
    Level *level = scene->state;
    bool on_map = area_holds(map_area(scene), shape_centre(&scene->shapes[A]));
    if (!level->has_start && map_editing(scene) && on_map) start_at_box(scene);
    if (!level->has_start) choose_start(scene);
    begin_again(scene);
    scene->options[OPTION_STEP] = 0;
    if (map_editing(scene)) point_at(scene, shape_centre(&scene->shapes[A]));
}

/* Things stay with their rows, and go with them. */
static bool resize(Scene *scene, collide_point size, Problem *problem) {
    Level *level = scene->state;
    int32_t rows_down = size.y - level->map.rows, down = rows_down * scene->options[TILE];
    if (!resize_map(scene, size, problem)) return false;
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
    return true;
}

/* It keeps a floor, and a start on that. */
static void clear(Scene *scene) {
    Level *level = scene->state;
    level->map.columns = (int32_t)fmin(NEW_COLUMNS, (double)COLLIDE_LIMIT / scene->options[TILE]);
    level->map.rows = (int32_t)fmin(NEW_ROWS, level->map.columns);
    size_t above = (size_t)level->map.columns * (size_t)(level->map.rows - 1);
    memset(level->map.tiles, COLLIDE_TILE_EMPTY, above);
    memset(level->map.tiles + above, COLLIDE_TILE_SOLID, (size_t)level->map.columns);
    remove_thing(scene, LIFT);
    remove_thing(scene, GOAL);
    level->map.cursor =
        (collide_point){level->map.columns > 1, level->map.rows > 1 ? level->map.rows - 2 : 0};
    stand_in_cell(scene, &scene->shapes[A]);
    start_at_box(scene);
}

static const char *cell_words(const Scene *scene) {
    static const char *const THINGS[] = {[A] = T("Column {column}, row {row} has the start."),
                                         [LIFT] = T("Column {column}, row {row} has the lift."),
                                         [GOAL] = T("Column {column}, row {row} has the flag.")};
    for (int slot = GOAL; slot >= A; slot--) {
        if (under_cursor(scene, slot)) return THINGS[slot];
    }
    return tile_words(scene);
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
        [BRUSH_LIFT] =
            T("Click to place the lift. Drag, or click in line with it, to set its path.")};
    const Scene *scene = frame->scene;
    collide_point cursor = level_in(scene)->map.cursor;
    frame->interest = area_centre(cursor_area(scene));
    stand_by(frame, tr(T("Your level")),
             pool_format(&frame->pool, "%s %s", say(frame, cell_words(scene), cursor.x, cursor.y),
                         tr(HOW[scene->options[BRUSH]])));
    if (lack_words(scene))
        frame_fact(frame, (Fact){tr(T("Not finished")), tr(lack_words(scene)), NULL, TONE_WARNING});
}

const Builder TILES_BUILDER = {map_editing, cursor_area,   point_at, move_cursor,
                               paint,       size_in_cells, resize,   clear};

void tiles_rewind(Scene *scene) {
    if (map_editing(scene)) {
        scene->options[EDITING] = 0;
        follow_editing(scene);
    }
    scene->options[BRUSH] = BRUSH_SOLID;
    scene_take_incidentals(scene, NULL);
    begin_again(scene);
}
