/* What a ray hits first, in three ways. */
#include "sight.h"

/* Any wall may be the nearest, so it cannot stop at the first. */
BODY sight every_wall(collide_segment ray, const scenery *all, int32_t count,
                      collide_trace *trace) {
    sight first = {0};
    for (int32_t i = 0; i < count; i++) {
        if (!collide_is_wall(all, i)) continue;
        PASS("wall.i", i);
        WORK(1);
        sight next = collide_sight_of(ray, all, i);
        if (!ASK("wall.meets", next.found)) continue;
        RECORD(NOTE("wall.t", (int64_t)(next.time.value * 1000 + 0.5)));
        if (ASK("wall.nearer", is_nearer(next, first))) first = next;
    }
    END_PASSES("wall.i");
    return first;
}

/* A point on a grid line touches the cells on both sides of it. */
SHOWN collide_box cells_touching(int32_t x, int32_t y, int32_t size) {
    return (collide_box){(int32_t)divide_down(x - 1, size), (int32_t)divide_down(y - 1, size),
                         (int32_t)divide_down(x, size), (int32_t)divide_down(y, size)};
}

/* What it hits first among the cells from one to another. */
SHOWN sight first_in_cells(collide_segment ray, const scenery *all, collide_box one,
                           collide_box other) {
    int32_t left = max(0, min(one.left, other.left)), top = max(0, min(one.top, other.top));
    int32_t right = min(max(one.right, other.right), all->level.columns - 1);
    int32_t bottom = min(max(one.bottom, other.bottom), all->level.rows - 1);
    sight first = {0};
    for (int32_t row = top; row <= bottom; row++) {
        for (int32_t column = left; column <= right; column++) {
            if (!stops_rays(tile_of(&all->level, column, row))) continue;
            int32_t wall = first_cell(all) + row * all->level.columns + column;
            sight next = collide_sight_of(ray, all, wall);
            if (is_nearer(next, first)) first = next;
        }
    }
    return first;
}

/* How the ray crosses the grid lines of one axis. Times are in ticks. */
typedef struct {
    int32_t way;  /* -1, 0 or 1 */
    int64_t next; /* when it comes to the next line */
    int64_t each; /* and how long it takes from one to another */
} crossing;

/* Nothing is divided by a move of 0: then the line never comes. */
SHOWN crossing lines_ahead(int32_t start, int32_t move, int32_t cell, int32_t size, int64_t ticks) {
    if (move == 0) return (crossing){0, 2 * ticks, 0};
    int32_t line = (move > 0 ? cell + 1 : cell) * size;
    return (crossing){move > 0 ? 1 : -1, (line - start) * (ticks / move),
                      size * (ticks / abs(move))};
}

/* It is over at the ray's end, past a hit, or off the map for good. */
SHOWN bool is_over(collide_box here, crossing x, crossing y, int64_t ticks, sight first,
                   const scenery *all) {
    int64_t next = x.next < y.next ? x.next : y.next;
    return next > ticks || (x.way >= 0 && here.left >= all->level.columns) ||
           (y.way >= 0 && here.top >= all->level.rows) || (x.way <= 0 && here.right < 0) ||
           (y.way <= 0 && here.bottom < 0) ||
           (first.found && collide_moment_order(first.time, collide_moment(next, 0, ticks)) < 0);
}

/* It goes from one grid line to the next, and looks only at the cells
 * there. Through a corner it crosses both lines, and touches four cells.
 * A tick is so short that every line is reached at a whole one. */
BODY sight cell_by_cell(collide_segment ray, const scenery *all, sight first,
                        collide_trace *trace) {
    int32_t size = all->level.size, dx = ray.x2 - ray.x1, dy = ray.y2 - ray.y1;
    int64_t ticks = NOTE("ray.ticks", (int64_t)max(1, abs(dx)) * max(1, abs(dy)));
    collide_box here = cells_touching(ray.x1, ray.y1, size);
    int32_t row = NOTE("ray.row", dy < 0 ? here.top : here.bottom);
    int32_t column = VALUE("ray.column", dx < 0 ? here.left : here.right);
    sight met = first_in_cells(ray, all, here, here);
    WORK(1);
    if (is_nearer(met, first)) first = met;
    if (dx != 0) here.left = here.right = column;
    if (dy != 0) here.top = here.bottom = row;
    crossing x = lines_ahead(ray.x1, dx, column, size, ticks);
    crossing y = lines_ahead(ray.y1, dy, row, size, ticks);
    for (int32_t line = 0; !is_over(here, x, y, ticks, first, all); line++) {
        PASS("ray.line", line);
        WORK(1);
        int32_t across = CHECK("ray.across", x.next, <=, y.next) ? x.way : 0;
        int32_t down = y.next <= x.next ? y.way : 0;
        collide_box beyond = {here.left + across, here.top + down, here.right + across,
                              here.bottom + down};
        RECORD(NOTE("ray.to_column", beyond.right));
        RECORD(NOTE("ray.to_row", beyond.bottom));
        met = first_in_cells(ray, all, here, beyond);
        if (ASK("ray.solid", met.found) && is_nearer(met, first)) first = met;
        here = beyond;
        if (across) x.next += x.each;
        if (down) y.next += y.each;
    }
    END_PASSES("ray.line");
    return first;
}

SHOWN sight wall_at(int32_t x, int32_t y, const scenery *all) {
    collide_segment point = {x, y, x, y};
    for (int32_t i = 0; i < first_cell(all); i++) {
        sight met = collide_sight_of(point, all, i);
        if (met.found) return met;
    }
    collide_box cells = cells_touching(x, y, max(1, all->level.size));
    return first_in_cells(point, all, cells, cells);
}

/* It sees only its own points, so it can step over a corner. */
BODY sight small_steps(collide_segment ray, const scenery *all, int32_t stride,
                       collide_trace *trace) {
    vector move = direction(ray);
    int32_t length = (int32_t)root_of((double)dot(move, move));
    int32_t count = VALUE("stride.count", length / stride + 1);
    sight met = {0};
    for (int32_t i = 0; i <= count && !met.found; i++) {
        PASS_OF("stride.i", i, count + 1);
        WORK(1);
        int32_t x = NOTE("stride.x", ray.x1 + (int32_t)divide_down(move.x * i, count));
        int32_t y = NOTE("stride.y", ray.y1 + (int32_t)divide_down(move.y * i, count));
        met = wall_at(x, y, all);
        if (ASK("stride.in", met.found)) met.time = collide_moment(i, 0, count);
    }
    END_PASSES("stride.i");
    return met;
}

BODY bool in_sight(sight first, collide_trace *trace) {
    return ASK("ray.clear", !first.found);
}

static collide_ray_hit hit_of(collide_segment ray, const scenery *all, sight met) {
    double t = met.time.value;
    collide_ray_hit hit = {t,
                           ray.x1 + t * (ray.x2 - ray.x1),
                           ray.y1 + t * (ray.y2 - ray.y1),
                           met.nx,
                           met.ny,
                           COLLIDE_ON_OBSTACLE,
                           met.wall};
    int32_t place = met.wall - first_cell(all);
    if (met.wall < all->court.count) return hit;
    hit.on = place < 0 ? COLLIDE_ON_WALL : COLLIDE_ON_TILE;
    hit.index = place < 0 ? met.wall - all->court.count : place;
    if (place >= 0)
        hit.cell = (collide_point){place % all->level.columns, place / all->level.columns};
    return hit;
}

static scenery scenery_of(collide_court court, collide_level level) {
    if (level.size <= 0 || level.columns <= 0 || level.rows <= 0) level.columns = level.rows = 0;
    return (scenery){court, level};
}

bool collide_raycast(collide_segment ray, collide_court court, collide_level level,
                     collide_ray_hit *hit) {
    scenery all = scenery_of(court, level);
    sight first = every_wall(ray, &all, first_cell(&all), NULL);
    if (all.level.rows > 0) first = cell_by_cell(ray, &all, first, NULL);
    if (first.found && hit) *hit = hit_of(ray, &all, first);
    return first.found;
}

bool collide_can_see(collide_point a, collide_point b, collide_court court, collide_level level) {
    return !collide_raycast((collide_segment){a.x, a.y, b.x, b.y}, court, level, NULL);
}

bool collide_raycast_by(collide_ray_method method, collide_segment ray, collide_court court,
                        collide_level level, collide_ray_hit *hit, collide_trace *trace) {
    scenery all = scenery_of(court, level);
    int32_t cells = method.every_wall ? all.level.columns * all.level.rows : 0;
    trace = trace_resume(trace);
    sight first = method.stride > 0 ? small_steps(ray, &all, method.stride, trace)
                                    : every_wall(ray, &all, first_cell(&all) + cells, trace);
    if (method.stride <= 0 && !method.every_wall && all.level.rows > 0)
        first = cell_by_cell(ray, &all, first, trace);
    if (first.found && hit) *hit = hit_of(ray, &all, first);
    return !in_sight(first, trace);
}
