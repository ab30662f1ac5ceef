#include "level.h"

collide_box collide_level_cells(collide_level level, collide_rect rect) {
    return cells_under(rect, max(1, level.size), NULL);
}

wall_search collide_walls_near(collide_level level, collide_rect area, bool falling) {
    collide_box all = collide_level_cells(level, area);
    collide_box cells = {max(all.left, 0), max(all.top, 0), min(all.right, level.columns - 1),
                         min(all.bottom, level.rows - 1)};
    if (cells.right < cells.left) cells.bottom = cells.top - 1;
    return (wall_search){level, cells, falling, cells.left, cells.top};
}

bool collide_next_wall(wall_search *search) {
    const collide_level *level = &search->level;
    for (; search->row <= search->cells.bottom;
         search->row++, search->column = search->cells.left) {
        while (search->column <= search->cells.right) {
            int32_t column = search->column++;
            uint8_t tile =
                level->tiles[(size_t)search->row * (size_t)level->columns + (size_t)column];
            search->one_way = tile == COLLIDE_TILE_ONE_WAY;
            if (tile == COLLIDE_TILE_EMPTY || (search->one_way && !search->falling)) continue;
            search->wall = (collide_rect){column * level->size, search->row * level->size,
                                          level->size, level->size};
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
    wall_search near = collide_walls_near(level, box, false);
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
