#include "level.h"

collide_box collide_level_cells(collide_level level, collide_rect rect) {
    return cells_under(rect, max(1, level.size), NULL);
}

wall_search collide_walls_near(collide_level level, collide_rect area, collide_point way) {
    collide_box all = collide_level_cells(level, area);
    collide_box cells = {max(all.left, 0), max(all.top, 0), min(all.right, level.columns - 1),
                         min(all.bottom, level.rows - 1)};
    if (cells.right < cells.left) cells.bottom = cells.top - 1;
    return (wall_search){level, area, cells, way, cells.left, cells.top};
}

bool collide_slope_in(collide_level level, collide_rect area, int32_t way_up) {
    if (!level.slopes) return false;
    collide_box cells = collide_walls_near(level, area, (collide_point){0, 0}).cells;
    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            if (tile_of(&level, column, row) ==
                (way_up > 0 ? COLLIDE_TILE_RISING : COLLIDE_TILE_FALLING))
                return true;
        }
    }
    return false;
}

/* Only a box's lower corner can meet a slope's face. Along one axis it keeps its place on the
 * other, and there the slope is just so wide, or so high. */
static collide_rect slope_as_rect(collide_rect cell, bool rising, const wall_search *search) {
    collide_rect box = search->area;
    int32_t reach = search->way.x ? box.y + box.h - cell.y
                    : rising      ? box.x + box.w - cell.x
                                  : cell.x + cell.w - box.x;
    int32_t part = max(0, min(reach, cell.w));
    if (!search->way.x) return (collide_rect){cell.x, cell.y + cell.h - part, cell.w, part};
    return (collide_rect){rising ? cell.x + cell.w - part : cell.x, cell.y, part, cell.h};
}

bool collide_next_wall(wall_search *search) {
    const collide_level *level = &search->level;
    for (; search->row <= search->cells.bottom;
         search->row++, search->column = search->cells.left) {
        while (search->column <= search->cells.right) {
            int32_t column = search->column++;
            uint8_t tile = tile_of(level, column, search->row);
            search->one_way = tile == COLLIDE_TILE_ONE_WAY;
            if (tile == COLLIDE_TILE_EMPTY || (search->one_way && search->way.y <= 0)) continue;
            search->wall = (collide_rect){column * level->size, search->row * level->size,
                                          level->size, level->size};
            if (is_slope(level, tile))
                search->wall = slope_as_rect(search->wall, tile == COLLIDE_TILE_RISING, search);
            return true;
        }
    }
    if (search->walls_done == level->wall_count) return false;
    search->one_way = false;
    search->wall = level->walls[search->walls_done++];
    return true;
}

/* How much farther a box must go one way, to be past all that it is in. */
static int32_t depth_towards(collide_point way, collide_rect box, collide_level level) {
    wall_search near = collide_walls_near(level, box, (collide_point){way.x, 0});
    int32_t depth = 0;
    while (collide_next_wall(&near)) {
        collide_rect wall = near.wall;
        if (!collide_rects(box, wall)) continue;
        depth = max(depth, way.y < 0   ? box.y + box.h - wall.y
                           : way.x < 0 ? box.x + box.w - wall.x
                           : way.x > 0 ? wall.x + wall.w - box.x
                                       : wall.y + wall.h - box.y);
    }
    return depth;
}

/* It always goes on along the way that is shortest so far, so it looks no farther than it must. */
collide_point collide_level_way_out(collide_rect box, collide_level level) {
    static const collide_point WAYS[] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
    int32_t lengths[4] = {0};
    for (;;) {
        int way = 0;
        for (int i = 1; i < 4; i++) {
            if (lengths[i] < lengths[way]) way = i;
        }
        collide_point move = {WAYS[way].x * lengths[way], WAYS[way].y * lengths[way]};
        int32_t depth = depth_towards(WAYS[way], shifted(box, move), level);
        if (depth == 0) return move;
        lengths[way] += depth;
    }
}
