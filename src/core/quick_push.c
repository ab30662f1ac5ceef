/* Tuned pushes for the two commonest pairs. The tests hold them equal to collide_shapes_push. */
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
        polygon->x[polygon->count] = edge.x1;
        polygon->y[polygon->count] = edge.y1;
        polygon->faces[polygon->count++] = (struct collide_face){
            (double)normal.x, (double)normal.y, (double)dot(normal, (vector){edge.x1, edge.y1}),
            1 / root_of((double)dot(normal, normal))};
    }
    return true;
}

/* The shallowest way out so far. Whole numbers below 2^53 are exact as doubles, and quicker here.
 */
typedef struct {
    double depth, runner_up;
    int32_t face;
} shallowest;

/* How far past a face the deepest corner of `other` is, times the normal's length. */
BODY double sunk_past(const struct collide_face *face, const collide_polygon *other, double dx,
                      double dy) {
    double low = face->nx * other->x[0] + face->ny * other->y[0];
    for (int32_t i = 1; i < other->count; i++) {
        double along = face->nx * other->x[i] + face->ny * other->y[i];
        low = along < low ? along : low;
    }
    return face->place - (low + face->nx * dx + face->ny * dy);
}

/* Which face is the shallowest cannot be predicted, so nothing here branches on it. */
BODY void try_faces(const collide_polygon *own, const collide_polygon *other, double dx, double dy,
                    int32_t first, shallowest *best) {
    for (int32_t i = 0; i < own->count; i++) {
        double depth = sunk_past(&own->faces[i], other, dx, dy) * own->faces[i].per_length;
        double deeper = depth > best->depth ? depth : best->depth;
        best->face += (depth < best->depth) * (first + i - best->face);
        best->runner_up = deeper < best->runner_up ? deeper : best->runner_up;
        best->depth = depth < best->depth ? depth : best->depth;
    }
}

/* B's faces come first, and push A along their normals. A's own push it backward. */
static measure measure_of(const collide_polygon *a, const collide_polygon *b, double dx, double dy,
                          int32_t index) {
    int64_t way = index < b->count ? 1 : -1;
    const struct collide_face *face = way > 0 ? &b->faces[index] : &a->faces[index - b->count];
    return (measure){{way * (int64_t)face->nx, way * (int64_t)face->ny},
                     (int64_t)sunk_past(face, way > 0 ? a : b, (double)way * dx, (double)way * dy)};
}

static collide_shape placed(const collide_polygon *polygon, collide_point at, collide_point *room) {
    for (int32_t i = 0; i < polygon->count; i++)
        room[i] = (collide_point){(int32_t)polygon->x[i] + at.x, (int32_t)polygon->y[i] + at.y};
    return (collide_shape){COLLIDE_OUTLINE, .outline = {room, polygon->count}};
}

bool collide_polygons_push(const collide_polygon *a, collide_point a_at, const collide_polygon *b,
                           collide_point b_at, collide_push *push) {
    int32_t dx = a_at.x - b_at.x, dy = a_at.y - b_at.y;
    if (((a->box.right + dx - b->box.left) | (b->box.right - a->box.left - dx) |
         (a->box.bottom + dy - b->box.top) | (b->box.bottom - a->box.top - dy)) < 0)
        return false;
    shallowest best = {1e9, 1e9};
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
    const struct collide_face *face =
        best.face < b->count ? &b->faces[best.face] : &a->faces[best.face - b->count];
    double scale = best.face < b->count ? face->per_length : -face->per_length;
    *push = push_along(best.depth, face->nx * scale, face->ny * scale);
    return true;
}
