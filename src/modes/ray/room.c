/* What the ray can meet: its obstacles, and a map that can be painted. */
#include "ray.h"

#include <math.h>
#include <string.h>

enum { NEW_COLUMNS = 12, NEW_ROWS = 9 };

/* A text that names no map has a single empty cell. */
bool has_map(const Scene *scene) {
    const Map *map = scene->state;
    return map->columns * map->rows > 1 || map->tiles[0] != COLLIDE_TILE_EMPTY;
}

/* An empty room must name some scenery, or it would open as the first one. */
static void write_any_map(const Scene *scene, Text *out) {
    bool furnished = false;
    for (int slot = B; slot < RAY_SLOTS; slot++)
        furnished = furnished || shape_present(&scene->shapes[slot]);
    if (has_map(scene) || !furnished) write_map(scene, out);
}

const Property RAY_PROPERTIES[] = {
    {"map",
     "000000000000.000010000000.000010000100.000000000100.011000000100.011000000100.000000000000."
     "000000110000.000000000000",
     read_map, write_any_map, .scenery = true},
    {0},
};

Room room_of(const Scene *scene, Pool *pool) {
    collide_shape *obstacles = pool_take(pool, RAY_SLOTS * sizeof *obstacles);
    Room room = {{obstacles}};
    if (has_map(scene)) room.level = map_level(scene);
    for (int slot = B; slot < RAY_SLOTS; slot++) {
        if (!shape_present(&scene->shapes[slot])) continue;
        room.slots[room.court.count] = slot;
        obstacles[room.court.count++] = shape_solid(&scene->shapes[slot], pool);
    }
    return room;
}

Area room_bounds(const Scene *scene) {
    Area all = scene_bounds(scene);
    if (has_map(scene)) return area_joined(all, map_area(scene));
    return area_grown(all, 1 + fmax(all.right - all.left, all.bottom - all.top) / 6);
}

collide_shape shape_hit(const Room *room, collide_ray_hit hit, collide_point corners[3]) {
    return hit.on == COLLIDE_ON_TILE ? collide_level_tile(room->level, hit.cell, corners)
                                     : room->court.obstacles[hit.index];
}

bool is_mirror(const Scene *scene, const Room *room, collide_ray_hit hit) {
    return scene->options[RAY_MIRRORS] && hit.on == COLLIDE_ON_OBSTACLE && hit.t > 0 &&
           room->court.obstacles[hit.index].kind == COLLIDE_SEGMENT;
}

static void clear(Scene *scene) {
    Map *map = scene->state;
    map->columns = (int32_t)fmin(NEW_COLUMNS, (double)COLLIDE_LIMIT / scene->options[TILE]);
    map->rows = (int32_t)fmin(NEW_ROWS, map->columns);
    memset(map->tiles, COLLIDE_TILE_EMPTY, (size_t)map->columns * (size_t)map->rows);
    move_cursor(scene, (collide_point){0, 0});
}

void follow_painting(Scene *scene) {
    if (map_editing(scene) && !has_map(scene)) clear(scene);
    scene->options[OPTION_STEP] = 0;
}

/* The ray and the obstacles stay with their rows. */
static bool resize(Scene *scene, collide_point size, Problem *problem) {
    int32_t down = (size.y - map_in(scene)->rows) * scene->options[TILE];
    if (!resize_map(scene, size, problem)) return false;
    for (int slot = A; slot < RAY_SLOTS; slot++) {
        if (shape_present(&scene->shapes[slot])) shape_move(&scene->shapes[slot], 0, down);
    }
    return true;
}

const Builder RAY_BUILDER = {map_editing, cursor_area,   point_at, move_cursor,
                             paint_tile,  size_in_cells, resize,   clear};

void explain_painting(Frame *frame) {
    collide_point cursor = map_in(frame->scene)->cursor;
    frame->interest = area_centre(cursor_area(frame->scene));
    frame->headline = tr(T("Your level"));
    frame->not_run = "";
    frame->reason =
        pool_format(&frame->pool, "%s %s", say(frame, tile_words(frame->scene), cursor.x, cursor.y),
                    tr(T("Paint with the pointer, or with the arrows and Space.")));
}
