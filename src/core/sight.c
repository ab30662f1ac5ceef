/* A ray against one wall: Bullet's test gives the time, and this finds the normal. */
#include "sight.h"

#include "path.h"
#include "rounded.h"

collide_shape collide_level_tile(collide_level level, collide_point cell,
                                 collide_point corners[3]) {
    bool on_map = cell.x >= 0 && cell.y >= 0 && cell.x < level.columns && cell.y < level.rows;
    uint8_t tile = on_map ? tile_of(&level, cell.x, cell.y) : COLLIDE_TILE_EMPTY;
    int32_t size = level.size, x = cell.x * size, y = cell.y * size;
    if (!is_slope(&level, tile)) return collide_rect_shape(x, y, stops_rays(tile) ? size : 0, size);
    corners[0] = (collide_point){tile == COLLIDE_TILE_RISING ? x + size : x, y};
    corners[1] = (collide_point){x + size, y + size};
    corners[2] = (collide_point){x, y + size};
    return collide_outline_shape(corners, 3);
}

bool collide_is_wall(const scenery *all, int32_t wall) {
    return wall < first_cell(all) || stops_rays(all->level.tiles[wall - first_cell(all)]);
}

static int sign_of_side(vector move, collide_segment ray, int32_t x, int32_t y) {
    int64_t side = cross(move, (vector){x - ray.x1, y - ray.y1});
    return (side > 0) - (side < 0);
}

/* Whether the ray crosses this edge at just that time, which has no root. */
static bool crosses_then(collide_segment ray, collide_segment edge, moment time) {
    vector move = direction(ray), along = direction(edge);
    int64_t whole = cross(move, along);
    int64_t part = cross((vector){edge.x1 - ray.x1, edge.y1 - ray.y1}, along);
    return whole != 0 && part * time.den == time.num * whole &&
           sign_of_side(move, ray, edge.x1, edge.y1) * sign_of_side(move, ray, edge.x2, edge.y2) <=
               0;
}

/* Positive if the corners run clockwise on the screen, so that normal_of points out. */
static int64_t winding_of(collide_outline outline) {
    int64_t twice_the_area = 0;
    for (int32_t i = 0; i < outline.count; i++) {
        collide_segment edge = collide_outline_edge(outline, i);
        twice_the_area += cross((vector){edge.x1, edge.y1}, (vector){edge.x2, edge.y2});
    }
    return twice_the_area;
}

/* Of the sides that meet there, those that face the ray come first. Then the one that it meets more
 * squarely does, and then the one nearer to level. With no such side, the normal points back. */
static sight with_side_normal(sight met, collide_segment ray, collide_outline outline) {
    vector move = direction(ray);
    int64_t winding = winding_of(outline);
    int fronts = 0;
    double best = -1;
    met.nx = (double)-move.x / length_of(move);
    met.ny = (double)-move.y / length_of(move);
    for (int32_t i = 0; i < collide_outline_edges(outline); i++) {
        collide_segment edge = collide_outline_edge(outline, i);
        if (!crosses_then(ray, edge, met.time)) continue;
        vector normal = normal_of(edge);
        bool facing = dot(normal, move) < 0, front = winding == 0 || facing == (winding > 0);
        if (!facing) normal = reversed(normal);
        double nx = (double)normal.x / length_of(normal), ny = (double)normal.y / length_of(normal);
        double squareness = (double)-dot(normal, move) / length_of(normal) / length_of(move);
        double rank = 2 * front + squareness + 1e-9 * ny * ny;
        fronts += front;
        if (rank <= best) continue;
        best = rank;
        met.nx = nx;
        met.ny = ny;
    }
    met.on_corner = fronts != 1;
    return met;
}

/* It points away from the nearest point of the circle's centre, or the capsule's middle line. */
static sight with_round_normal(sight met, collide_segment ray, rounded shape) {
    collide_segment core = collide_outline_edge(shape.core, 0);
    vector move = direction(ray), along = direction(core);
    double x = ray.x1 + met.time.value * (double)move.x - core.x1,
           y = ray.y1 + met.time.value * (double)move.y - core.y1;
    double ahead = x * (double)along.x + y * (double)along.y, length2 = (double)dot(along, along);
    double share = ahead <= 0 ? 0 : ahead >= length2 ? 1 : ahead / length2;
    met.nx = (x - share * (double)along.x) / shape.r;
    met.ny = (y - share * (double)along.y) / shape.r;
    return met;
}

static sight sight_of_shape(collide_segment ray, collide_shape shape) {
    path_time time;
    if (!collide_time_to_target(ray, collide_shape_target(shape, 0, 0), &time, NULL))
        return (sight){0};
    sight met = {true, .time = collide_moment(time.num, (uint64_t)time.root, time.den)};
    if (time.num == 0 || shape.kind == COLLIDE_SPRITE) return met;
    collide_point room[4];
    rounded core = rounded_of(shape, room);
    return core.r > 0 ? with_round_normal(met, ray, core) : with_side_normal(met, ray, core.core);
}

/* The normal is that of the pixel which it meets. */
static sight sight_of_sprite(collide_segment ray, collide_shape shape) {
    sight whole = sight_of_shape(ray, shape), first = {0};
    vector move = direction(ray);
    int32_t left = ray.x1 + (int32_t)(whole.time.value * (double)move.x) - 2;
    int32_t top = ray.y1 + (int32_t)(whole.time.value * (double)move.y) - 2;
    for (int32_t place = 0; whole.found && place < 16; place++) {
        int32_t x = left + place % 4, y = top + place / 4;
        if (!collide_mask_get(shape.sprite.mask, x - shape.sprite.x, y - shape.sprite.y)) continue;
        sight next = sight_of_shape(ray, collide_rect_shape(x, y, 1, 1));
        if (is_nearer(next, first)) first = next;
    }
    return first;
}

sight collide_sight_of(collide_segment ray, const scenery *all, int32_t wall) {
    collide_point corners[3];
    int32_t place = wall - first_cell(all), columns = all->level.columns;
    collide_shape shape =
        wall < all->court.count ? all->court.obstacles[wall]
        : place < 0
            ? (collide_shape){COLLIDE_RECT, .rect = all->level.walls[wall - all->court.count]}
            : collide_level_tile(all->level, (collide_point){place % columns, place / columns},
                                 corners);
    sight met =
        shape.kind == COLLIDE_SPRITE ? sight_of_sprite(ray, shape) : sight_of_shape(ray, shape);
    met.wall = wall;
    return met;
}
