/* What a ray can meet, and how it meets one thing. Private to the core. */
#ifndef SIGHT_H
#define SIGHT_H

#include "level.h"
#include "moment.h"

/* Its walls are numbered: the obstacles, the level's walls, and then every cell, row by row. */
typedef struct {
    collide_court court;
    collide_level level;
} scenery;

typedef struct {
    bool found;
    bool on_corner; /* two sides face the ray there */
    int32_t wall;
    moment time;
    double nx, ny;
} sight;

static inline int32_t first_cell(const scenery *all) {
    return all->court.count + all->level.wall_count;
}

static inline bool stops_rays(uint8_t tile) {
    return tile != COLLIDE_TILE_EMPTY && tile != COLLIDE_TILE_ONE_WAY;
}

/* False for a cell that stops no ray. */
bool collide_is_wall(const scenery *all, int32_t wall);
/* By Bullet's test of a path. */
sight collide_sight_of(collide_segment ray, const scenery *all, int32_t wall);

/* At one moment a face goes before a corner, so that a seam is as flat
 * as a wall. After that, the first listed does. */
SHOWN bool is_nearer(sight next, sight first) {
    if (!next.found || !first.found) return next.found;
    int order = collide_moment_order(next.time, first.time);
    if (order != 0) return order < 0;
    return next.on_corner != first.on_corner ? first.on_corner : next.wall < first.wall;
}

#endif
