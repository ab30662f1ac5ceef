/* What is solid in a level, and how far a box can go. Private to the core. */
#ifndef LEVEL_H
#define LEVEL_H

#include "arithmetic.h"

/* Dividing must round down. C rounds towards zero, and that would put
 * -1 in column 0. */
BODY collide_box cells_under(collide_rect box, int32_t size, collide_trace *trace) {
    int32_t right = NOTE("cells.right", (int32_t)divide_down(box.x + box.w - 1, size));
    int32_t bottom = NOTE("cells.bottom", (int32_t)divide_down(box.y + box.h - 1, size));
    int32_t left = VALUE("cells.left", (int32_t)divide_down(box.x, size));
    int32_t top = VALUE("cells.top", (int32_t)divide_down(box.y, size));
    return (collide_box){left, top, right, bottom};
}

static inline uint8_t tile_of(const collide_level *level, int32_t column, int32_t row) {
    return level->tiles[(size_t)row * (size_t)level->columns + (size_t)column];
}

static inline bool is_slope(const collide_level *level, uint8_t tile) {
    return level->slopes && (tile == COLLIDE_TILE_RISING || tile == COLLIDE_TILE_FALLING);
}

SHOWN collide_rect shifted(collide_rect box, collide_point move) {
    return (collide_rect){box.x + move.x, box.y + move.y, box.w, box.h};
}

/* All that a box passes over, along one axis. */
SHOWN collide_rect swept(collide_rect box, collide_point move) {
    return (collide_rect){box.x + min(move.x, 0), box.y + min(move.y, 0), box.w + abs(move.x),
                          box.h + abs(move.y)};
}

/* How much of a move along one axis is left, with this wall there. */
SHOWN collide_point shortened(collide_rect box, collide_point move, collide_rect wall) {
    if (!collide_rects(swept(box, move), wall) || collide_rects(box, wall)) return move;
    if (move.x > 0) return (collide_point){wall.x - (box.x + box.w), 0};
    if (move.x < 0) return (collide_point){wall.x + wall.w - box.x, 0};
    if (move.y > 0) return (collide_point){0, wall.y - (box.y + box.h)};
    return (collide_point){0, wall.y + wall.h - box.y};
}

/* Goes through the solid tiles under an area, row by row, and then the level's walls. */
typedef struct {
    collide_level level;
    collide_rect area;
    collide_box cells;
    collide_point way; /* of the box's move, along one axis. Going down, one-way tiles count too */
    int32_t column, row, walls_done;
    collide_rect wall; /* the latest */
    bool one_way;      /* likewise */
} wall_search;

wall_search collide_walls_near(collide_level level, collide_rect area, collide_point way);
/* A slope comes as the rect that would stop the box at the same place. */
bool collide_next_wall(wall_search *search);

/* Whether a cell under the area has a slope that rises to the right (1) or the left (-1). */
bool collide_slope_in(collide_level level, collide_rect area, int32_t way_up);

/* The part of a move along one axis that nothing stops. */
SHOWN collide_point free_part(collide_rect box, collide_point move, collide_level level) {
    wall_search near = collide_walls_near(level, swept(box, move), move);
    while (collide_next_wall(&near))
        move = shortened(box, move, near.wall);
    return move;
}

/* The shortest move along one axis that frees a box: none if it is free. */
collide_point collide_level_way_out(collide_rect box, collide_level level);

#endif
