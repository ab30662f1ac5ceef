/* Lighting the room. A ray goes to each corner, and one just to either side of it, which may go on
 * to what is behind. Their hits, in order of angle, outline all that the eye can see. */
#include "ray.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_LIT_CORNERS = 600, ROUND_CORNERS = 24 };
static const double HAIR = 0.0004, FULL_TURN = 6.283185307179586;

typedef struct {
    Spot at;
    double angle;
} Corner;

typedef struct {
    Spot eye;
    Pool *pool;
    Corner *corners;
    int count;
} Corners;

static void add_corner(Corners *found, Spot at) {
    POOL_ADD(found->pool, found->corners, found->count) =
        (Corner){at, atan2(at.y - found->eye.y, at.x - found->eye.x)};
}

/* Its shadow starts where the eye's tangents touch it. Points round it follow its lit side. */
static void add_round(Corners *found, Spot centre, double r) {
    double towards = atan2(found->eye.y - centre.y, found->eye.x - centre.x);
    double lit = acos(fmin(1, r / fmax(1e-9, spot_distance(found->eye, centre))));
    for (int i = 0; i <= ROUND_CORNERS && (i == 0 || r > 0); i++) {
        double angle = towards + lit * (2.0 * i / ROUND_CORNERS - 1);
        add_corner(found, (Spot){centre.x + r * cos(angle), centre.y + r * sin(angle)});
    }
}

static void add_obstacle(Corners *found, collide_shape shape) {
    collide_capsule ends = shape.capsule;
    if (shape.kind == COLLIDE_OUTLINE) {
        for (int32_t i = 0; i < shape.outline.count; i++)
            add_corner(found, spot_of(shape.outline.corners[i]));
    } else if (shape.kind == COLLIDE_RECT) {
        Area rect = area_of(shape.rect);
        for (int i = 0; i < 4; i++)
            add_corner(found,
                       (Spot){i % 2 ? rect.left : rect.right, i / 2 ? rect.top : rect.bottom});
    } else if (shape.kind == COLLIDE_CIRCLE) {
        add_round(found, spot_of(shape.point), shape.circle.r);
    } else if (shape.kind != COLLIDE_POINT) {
        double r = shape.kind == COLLIDE_CAPSULE ? ends.r : 0;
        add_round(found, (Spot){ends.x1, ends.y1}, r);
        add_round(found, (Spot){ends.x2, ends.y2}, r);
    }
}

/* A grid point is no corner where a wall runs straight past it. */
static void add_map(Corners *found, const Scene *scene) {
    const Map *map = scene->state;
    for (int32_t row = 0; row <= map->rows; row++) {
        for (int32_t column = 0; column <= map->columns; column++) {
            int around[4];
            bool sloped = false;
            for (int i = 0; i < 4; i++) {
                around[i] = tile_at(scene, column - i % 2, row - i / 2);
                sloped = sloped || around[i] >= COLLIDE_TILE_RISING;
                around[i] = around[i] == COLLIDE_TILE_SOLID;
            }
            bool straight = (around[0] == around[1] && around[2] == around[3]) ||
                            (around[0] == around[2] && around[1] == around[3]);
            Area cell = cell_area(scene, column, row);
            if (sloped || !straight) add_corner(found, (Spot){cell.left, cell.top});
        }
    }
}

/* The core takes whole ends, so the ray is made as long as the range allows, to keep its angle. */
static Spot reach_along(const Room *room, Spot eye, double angle) {
    double dx = cos(angle), dy = sin(angle);
    double length = fmin((COLLIDE_LIMIT - copysign(1, dx) * eye.x) / fmax(1e-9, fabs(dx)),
                         (COLLIDE_LIMIT - copysign(1, dy) * eye.y) / fmax(1e-9, fabs(dy)));
    collide_segment ray = {(int32_t)eye.x, (int32_t)eye.y, (int32_t)(eye.x + dx * length),
                           (int32_t)(eye.y + dy * length)};
    collide_ray_hit hit;
    return collide_raycast(ray, room->court, room->level, &hit) ? (Spot){hit.x, hit.y}
                                                                : (Spot){ray.x2, ray.y2};
}

static int by_angle(const void *one, const void *other) {
    double gap = ((const Corner *)one)->angle - ((const Corner *)other)->angle;
    return (gap > 0) - (gap < 0);
}

static int by_distance(const void *one, const void *other) {
    Spot a = ((const Corner *)one)->at, b = ((const Corner *)other)->at;
    double gap = (a.x * a.x + a.y * a.y) - (b.x * b.x + b.y * b.y);
    return (gap > 0) - (gap < 0);
}

/* Of a very large level, only the nearest corners are used. */
static void keep_the_nearest(Corners *found) {
    if (found->count <= MOST_LIT_CORNERS) return;
    for (Corner *one = found->corners; one < found->corners + found->count; one++)
        one->at = (Spot){one->at.x - found->eye.x, one->at.y - found->eye.y};
    qsort(found->corners, (size_t)found->count, sizeof(Corner), by_distance);
    found->count = MOST_LIT_CORNERS;
    for (Corner *one = found->corners; one < found->corners + found->count; one++)
        one->at = (Spot){one->at.x + found->eye.x, one->at.y + found->eye.y};
}

void draw_light(const Frame *frame, Canvas *canvas) {
    const Cast *cast = frame->detail;
    Corners found = {{cast->ray.x1, cast->ray.y1}, &canvas->pool};
    for (int32_t i = 0; i < cast->room.court.count; i++)
        add_obstacle(&found, cast->room.court.obstacles[i]);
    add_map(&found, frame->scene);
    keep_the_nearest(&found);
    int corners = found.count;
    for (int i = 0; i < 8; i++) /* so that open ground is lit too */
        add_corner(&found, (Spot){found.eye.x + cos(i * FULL_TURN / 8),
                                  found.eye.y + sin(i * FULL_TURN / 8)});

    Corner *rays = pool_take(&canvas->pool, 2 * (size_t)found.count * sizeof *rays);
    Spot *outline = pool_take(&canvas->pool, 2 * (size_t)found.count * sizeof *outline);
    for (int i = 0; i < 2 * found.count; i++) {
        double angle = remainder(found.corners[i / 2].angle + (i % 2 ? HAIR : -HAIR), FULL_TURN);
        rays[i] = (Corner){reach_along(&cast->room, found.eye, angle), angle};
    }
    for (int i = 0; i < 2 * corners; i += 2) {
        Spot corner = found.corners[i / 2].at;
        double farthest =
            fmax(spot_distance(found.eye, rays[i].at), spot_distance(found.eye, rays[i + 1].at));
        if (farthest >= 0.99 * spot_distance(found.eye, corner))
            draw_line(canvas, found.eye, corner, PEN(INK_LIGHT, 1, .alpha = 0.7));
    }
    qsort(rays, 2 * (size_t)found.count, sizeof *rays, by_angle);
    for (int i = 0; i < 2 * found.count; i++)
        outline[i] = rays[i].at;
    fill_spots(canvas, outline, 2 * found.count, PEN(INK_LIGHT, .alpha = 0.3));
}
