/* Tuned pushes for the two commonest pairs. The tests hold them equal to collide_shapes_push. */
#include "kernel.h"
#include "measure.h"
#include "rounded.h"

/* With its centre in the rect, it leaves by the nearest side. */
static collide_push push_from_inside(collide_circle circle, collide_rect rect) {
    int32_t up = circle.y - rect.y, left = circle.x - rect.x, right = rect.w - left,
            down = rect.h - up;
    int32_t least = min(min(up, left), min(right, down)), depth = circle.r + least;
    int32_t x = least == up ? 0 : least == left ? -1 : least == right;
    int32_t y = least == up ? -1 : x == 0;
    return (collide_push){depth, x, y, x * (depth + 1), y * (depth + 1)};
}

bool collide_circle_rect_push(collide_circle circle, collide_rect rect, collide_push *push) {
    int64_t dx = circle.x - max(rect.x, min(circle.x, rect.x + rect.w));
    int64_t dy = circle.y - max(rect.y, min(circle.y, rect.y + rect.h));
    int64_t apart2 = dx * dx + dy * dy;
    if (apart2 > (int64_t)circle.r * circle.r || min(rect.w, rect.h) <= 0) return false;
    if (apart2 == 0) {
        *push = push_from_inside(circle, rect);
        return true;
    }
    double apart = root_of((double)apart2), per_length = 1 / apart;
    *push = push_along(circle.r - apart, (double)dx * per_length, (double)dy * per_length);
    return true;
}

static int64_t twice_the_area(collide_outline outline) {
    int64_t area = 0;
    for (int32_t i = 0; i < outline.count; i++) {
        collide_segment edge = collide_outline_edge(outline, i);
        area += cross((vector){edge.x1, edge.y1}, (vector){edge.x2, edge.y2});
    }
    return area;
}

#define TOO_DEEP 1e9

bool collide_polygon_make(collide_outline outline, collide_polygon *polygon) {
    collide_shape shape = {COLLIDE_OUTLINE, .outline = outline};
    if (!collide_shape_valid(shape) || !collide_shape_convex(shape) || twice_the_area(outline) == 0)
        return false;
    stretch on_x = shadow_on((vector){1, 0}, outline), on_y = shadow_on((vector){0, 1}, outline);
    *polygon = (collide_polygon){
        {(int32_t)on_x.low, (int32_t)on_y.low, (int32_t)on_x.high, (int32_t)on_y.high}};
    int64_t outward = twice_the_area(outline) > 0 ? 1 : -1;
    for (int32_t i = 0; i < outline.count; i++) {
        collide_segment edge = collide_outline_edge(outline, i);
        vector normal = {normal_of(edge).x * outward, normal_of(edge).y * outward};
        if (normal.x == 0 && normal.y == 0) continue;
        if (polygon->count == COLLIDE_POLYGON_LIMIT) return false;
        struct collide_faces *faces = &polygon->faces[polygon->count / 4];
        int32_t at = polygon->count++ % 4;
        faces->x[at] = (float)edge.x1;
        faces->y[at] = (float)edge.y1;
        faces->nx[at] = (float)normal.x;
        faces->ny[at] = (float)normal.y;
        faces->per_length[at] = 1 / root_of((double)dot(normal, normal));
    }
    for (int32_t spare = polygon->count; spare % 4; spare++) { /* never the shallowest */
        struct collide_faces *faces = &polygon->faces[spare / 4];
        faces->x[spare % 4] = (float)TOO_DEEP;
        faces->nx[spare % 4] = 1;
        faces->per_length[spare % 4] = 1;
    }
    return true;
}

/* The shallowest way out so far. Whole numbers below 2^53 are exact as doubles, and quicker here.
 */
typedef struct {
    double depth, runner_up;
    int32_t face;
} shallowest;

/* How far past each face the deepest corner of `other` is, times the normal's length. */
BODY void sunk_past(const struct collide_faces *faces, const collide_polygon *other, double dx,
                    double dy, double sunk[4]) {
    double low[4], nx[4], ny[4];
    UNROLLED
    for (int i = 0; i < 4; i++)
        low[i] = 1e18, nx[i] = faces->nx[i], ny[i] = faces->ny[i];
    for (uint32_t corner = 0; corner < (uint32_t)other->count; corner++) {
        double x = other->faces[corner / 4].x[corner % 4],
               y = other->faces[corner / 4].y[corner % 4];
        UNROLLED
        for (int i = 0; i < 4; i++) {
            double along = nx[i] * x + ny[i] * y;
            low[i] = low[i] < along ? low[i] : along;
        }
    }
    UNROLLED
    for (int i = 0; i < 4; i++)
        sunk[i] = nx[i] * (faces->x[i] - dx) + ny[i] * (faces->y[i] - dy) - low[i];
}

/* Which face is the shallowest cannot be predicted, so nothing here branches on it. */
BODY void try_faces(const collide_polygon *own, const collide_polygon *other, double dx, double dy,
                    int32_t first, shallowest *best) {
    for (const struct collide_faces *faces = own->faces; faces < own->faces + (own->count + 3) / 4;
         faces++) {
        double sunk[4];
        sunk_past(faces, other, dx, dy, sunk);
        UNROLLED
        for (int32_t i = 0; i < 4; i++, first++) {
            double depth = sunk[i] * faces->per_length[i];
            double deeper = depth > best->depth ? depth : best->depth;
            best->face += (depth < best->depth) * (first - best->face);
            best->runner_up = deeper < best->runner_up ? deeper : best->runner_up;
            best->depth = best->depth < depth ? best->depth : depth;
        }
    }
}

/* B's faces come first, and push A along their normals. A's own push it backward. */
static measure measure_of(const collide_polygon *a, const collide_polygon *b, double dx, double dy,
                          int32_t index) {
    int64_t way = index < b->count ? 1 : -1;
    int32_t own = way > 0 ? index : index - b->count;
    const struct collide_faces *faces = &(way > 0 ? b : a)->faces[own / 4];
    double sunk[4];
    sunk_past(faces, way > 0 ? a : b, (double)way * dx, (double)way * dy, sunk);
    return (measure){{way * (int64_t)faces->nx[own % 4], way * (int64_t)faces->ny[own % 4]},
                     (int64_t)sunk[own % 4]};
}

static collide_shape placed(const collide_polygon *polygon, collide_point at, collide_point *room) {
    for (int32_t i = 0; i < polygon->count; i++)
        room[i] = (collide_point){(int32_t)polygon->faces[i / 4].x[i % 4] + at.x,
                                  (int32_t)polygon->faces[i / 4].y[i % 4] + at.y};
    return (collide_shape){COLLIDE_OUTLINE, .outline = {room, polygon->count}};
}

bool collide_polygons_push(const collide_polygon *a, collide_point a_at, const collide_polygon *b,
                           collide_point b_at, collide_push *push) {
    int32_t dx = a_at.x - b_at.x, dy = a_at.y - b_at.y;
    if (((a->box.right + dx - b->box.left) | (b->box.right - a->box.left - dx) |
         (a->box.bottom + dy - b->box.top) | (b->box.bottom - a->box.top - dy)) < 0)
        return false;
    shallowest best = {TOO_DEEP, TOO_DEEP};
    try_faces(b, a, dx, dy, 0, &best);
    if (best.depth < 0) return false;
    try_faces(a, b, -dx, -dy, b->count, &best);
    if (best.depth < 0) return false;
    if (best.runner_up == 0) { /* corners that only touch have ways out between their faces' */
        collide_point a_room[COLLIDE_POLYGON_LIMIT], b_room[COLLIDE_POLYGON_LIMIT];
        return collide_shapes_push(placed(a, a_at, a_room), placed(b, b_at, b_room), push);
    }
    for (int32_t i = 0; best.runner_up - best.depth < 1e-7 && i < a->count + b->count;
         i++) { /* too close to call */
        if (better(measure_of(a, b, dx, dy, i), measure_of(a, b, dx, dy, best.face))) best.face = i;
    }
    bool of_b = best.face < b->count;
    int32_t own = of_b ? best.face : best.face - b->count;
    const struct collide_faces *faces = &(of_b ? b : a)->faces[own / 4];
    double scale = (2 * of_b - 1) * faces->per_length[own % 4];
    *push = push_along(best.depth, faces->nx[own % 4] * scale, faces->ny[own % 4] * scale);
    return true;
}
