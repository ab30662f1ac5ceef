/* Tuned pushes for the commonest pairs. The tests hold them equal to collide_shapes_push_traced. */
#include "kernel.h"
#include "measure.h"
#include "rounded.h"

/* By the shortest of the four ways out. The move is `spare` longer than that. */
static collide_push push_by_side(int32_t up, int32_t left, int32_t right, int32_t down,
                                 int32_t spare) {
    int32_t depth = min(min(up, left), min(right, down));
    int32_t x = depth == up ? 0 : depth == left ? -1 : depth == right;
    int32_t y = depth == up ? -1 : x == 0;
    return (collide_push){depth, x, y, x * (depth + spare), y * (depth + spare)};
}

static bool rects_push(collide_rect a, collide_rect b, collide_push *push) {
    if (!collide_rects(a, b)) return false;
    *push = push_by_side(a.y + a.h - b.y, a.x + a.w - b.x, b.x + b.w - a.x, b.y + b.h - a.y, 0);
    return true;
}

/* Along (dx, dy), until the two points that it joins are `reach` apart. */
BODY collide_push push_apart(int64_t dx, int64_t dy, int32_t reach) {
    double apart = root_of((double)(dx * dx + dy * dy));
    return push_along(reach - apart, (double)dx / apart, (double)dy / apart);
}

static bool circles_push(collide_circle a, collide_circle b, collide_push *push) {
    if (!collide_circles(a, b)) return false;
    *push = a.x == b.x && a.y == b.y ? push_along(a.r + b.r, 0, -1)
                                     : push_apart(a.x - b.x, a.y - b.y, a.r + b.r);
    return true;
}

/* Pushes the circle if `sign` is 1, and the rect if it is -1. */
BODY bool circle_rect_push(collide_circle circle, collide_rect rect, int64_t sign,
                           collide_push *push) {
    int64_t dx = circle.x - max(rect.x, min(circle.x, rect.x + rect.w));
    int64_t dy = circle.y - max(rect.y, min(circle.y, rect.y + rect.h));
    if (dx * dx + dy * dy > (int64_t)circle.r * circle.r || min(rect.w, rect.h) <= 0) return false;
    if (dx != 0 || dy != 0) {
        *push = push_apart(sign * dx, sign * dy, circle.r);
        return true;
    }
    int32_t top = circle.r + circle.y - rect.y, bottom = 2 * circle.r + rect.h - top;
    int32_t left = circle.r + circle.x - rect.x, right = 2 * circle.r + rect.w - left;
    *push = sign > 0 ? push_by_side(top, left, right, bottom, 1)
                     : push_by_side(bottom, right, left, top, 1);
    return true;
}

bool collide_circle_rect_push(collide_circle circle, collide_rect rect, collide_push *push) {
    return circle_rect_push(circle, rect, 1, push);
}

bool collide_shapes_push(collide_shape a, collide_shape b, collide_push *push) {
    if (a.kind == COLLIDE_RECT && b.kind == COLLIDE_RECT) return rects_push(a.rect, b.rect, push);
    if (a.kind == COLLIDE_CIRCLE && b.kind == COLLIDE_CIRCLE)
        return circles_push(a.circle, b.circle, push);
    if (a.kind == COLLIDE_CIRCLE && b.kind == COLLIDE_RECT)
        return circle_rect_push(a.circle, b.rect, 1, push);
    if (a.kind == COLLIDE_RECT && b.kind == COLLIDE_CIRCLE)
        return circle_rect_push(b.circle, a.rect, -1, push);
    return collide_shapes_push_traced(a, b, push, NULL);
}

static int64_t twice_the_area(collide_outline outline) {
    int64_t area = 0;
    for (int32_t i = 0; i < outline.count; i++) {
        collide_segment edge = collide_outline_edge(outline, i);
        area += cross((vector){edge.x1, edge.y1}, (vector){edge.x2, edge.y2});
    }
    return area;
}

/* Floats narrow the faces down, and whole numbers decide. No float here is out by half of SLACK. */
#define SLACK 0.0625F
#define TOO_DEEP 1e9F
enum { GROUP = 8 };

bool collide_polygon_make(collide_outline outline, collide_polygon *polygon) {
    collide_shape shape = {COLLIDE_OUTLINE, .outline = outline};
    if (!collide_shape_valid(shape) || !collide_shape_convex(shape) || twice_the_area(outline) == 0)
        return false;
    stretch on_x = shadow_on((vector){1, 0}, outline), on_y = shadow_on((vector){0, 1}, outline);
    *polygon = (collide_polygon){
        {(int32_t)on_x.low, (int32_t)on_y.low, (int32_t)on_x.high, (int32_t)on_y.high},
        .winding = twice_the_area(outline) > 0 ? 1 : -1};
    for (int32_t i = 0; i < outline.count; i++) {
        collide_segment edge = collide_outline_edge(outline, i);
        vector normal = normal_of(edge);
        if (normal.x == 0 && normal.y == 0) continue;
        if (polygon->count == COLLIDE_POLYGON_LIMIT) return false;
        struct collide_faces *faces = &polygon->faces[polygon->count / GROUP];
        int32_t at = polygon->count++ % GROUP;
        double scale = polygon->winding / root_of((double)dot(normal, normal));
        faces->x[at] = (float)edge.x1;
        faces->y[at] = (float)edge.y1;
        faces->nx[at] = (float)((double)normal.x * scale);
        faces->ny[at] = (float)((double)normal.y * scale);
        faces->reach[at] = (float)((double)dot(normal, (vector){edge.x1, edge.y1}) * scale);
    }
    /* A spare face is never the shallowest, and repeats a corner. */
    for (int32_t spare = polygon->count; spare % GROUP; spare++) {
        struct collide_faces *faces = &polygon->faces[spare / GROUP];
        faces->x[spare % GROUP] = faces->x[0];
        faces->y[spare % GROUP] = faces->y[0];
        faces->reach[spare % GROUP] = TOO_DEEP;
    }
    return true;
}

BODY float lesser(float a, float b) {
    return a < b ? a : b;
}

/* Roughly how far past each face of `own` the deepest corner of `other` is, and the least of those.
 * Whole groups are tried, since a branch on the count would cost more than the spare faces do. */
static float rough_depths(const collide_polygon *own, const collide_polygon *other, float dx,
                          float dy, float *__restrict depths) {
    float least = TOO_DEEP;
    for (int32_t first = 0; first < own->count; first += GROUP, depths += GROUP) {
        const struct collide_faces *faces = &own->faces[first / GROUP];
        float low[GROUP];
        for (int i = 0; i < GROUP; i++)
            low[i] = TOO_DEEP;
        for (int32_t done = 0; done < other->count; done += GROUP) {
            const struct collide_faces *corners = &other->faces[done / GROUP];
            UNROLLED
            for (int corner = 0; corner < GROUP; corner++) {
                for (int i = 0; i < GROUP; i++)
                    low[i] = lesser(low[i], faces->nx[i] * corners->x[corner] +
                                                faces->ny[i] * corners->y[corner]);
            }
        }
        for (int i = 0; i < GROUP; i++)
            depths[i] = faces->reach[i] - faces->nx[i] * dx - faces->ny[i] * dy - low[i];
        UNROLLED
        for (int i = 0; i < GROUP; i++)
            least = lesser(least, depths[i]);
    }
    return least;
}

BODY uint32_t faces_within(const float *depths, int32_t count, float most) {
    uint32_t faces = 0;
    for (int32_t first = 0; first < count; first += GROUP) {
        UNROLLED
        for (int32_t i = 0; i < GROUP; i++)
            faces |= (uint32_t)(depths[first + i] < most) << i << first;
    }
    return faces;
}

BODY vector corner_of(const collide_polygon *polygon, uint32_t index) {
    const struct collide_faces *faces = &polygon->faces[index / GROUP];
    return (vector){(int64_t)faces->x[index % GROUP], (int64_t)faces->y[index % GROUP]};
}

/* The way out along one face's normal, for `other` at `at`. Whole numbers below 2^53 are exact as
 * doubles, and quicker here. */
static measure way_out(const collide_polygon *own, uint32_t face, const collide_polygon *other,
                       vector at) {
    vector from = corner_of(own, face),
           to = corner_of(own, (face + 1) * (face + 1 < (uint32_t)own->count));
    vector normal = {(to.y - from.y) * own->winding, (from.x - to.x) * own->winding};
    double low = 1e18;
    for (int32_t done = 0; done < other->count; done += GROUP) {
        const struct collide_faces *corners = &other->faces[done / GROUP];
        UNROLLED
        for (int i = 0; i < GROUP; i++) {
            double along = (double)normal.x * corners->x[i] + (double)normal.y * corners->y[i];
            low = low < along ? low : along;
        }
    }
    return (measure){normal, dot(normal, from) - dot(normal, at) - (int64_t)low};
}

static collide_shape placed(const collide_polygon *polygon, collide_point at, collide_point *room) {
    for (int32_t i = 0; i < polygon->count; i++) {
        vector corner = corner_of(polygon, (uint32_t)i);
        room[i] = (collide_point){(int32_t)corner.x + at.x, (int32_t)corner.y + at.y};
    }
    return (collide_shape){COLLIDE_OUTLINE, .outline = {room, polygon->count}};
}

/* Of the faces that are marked, B's in the low half. B's push A along their normals, and A's own
 * push it backward. */
static measure best_way_out(const collide_polygon *a, const collide_polygon *b, vector at,
                            uint32_t faces) {
    const collide_polygon *both[] = {b, a};
    measure best = {0};
    for (bool first = true; faces; first = false) {
        uint32_t index = 63 - (uint32_t)leading_zeros(faces), of_a = index / COLLIDE_POLYGON_LIMIT;
        int64_t way = 1 - 2 * (int64_t)of_a;
        measure one = way_out(both[of_a], index % COLLIDE_POLYGON_LIMIT, both[!of_a],
                              (vector){way * at.x, way * at.y});
        one.axis = (vector){way * one.axis.x, way * one.axis.y};
        if (first || better(one, best)) best = one;
        faces ^= UINT32_C(1) << index;
    }
    return best;
}

bool collide_polygons_push(const collide_polygon *a, collide_point a_at, const collide_polygon *b,
                           collide_point b_at, collide_push *push) {
    int32_t dx = a_at.x - b_at.x, dy = a_at.y - b_at.y;
    if (((a->box.right + dx - b->box.left) | (b->box.right - a->box.left - dx) |
         (a->box.bottom + dy - b->box.top) | (b->box.bottom - a->box.top - dy)) < 0)
        return false;
    float past_a[COLLIDE_POLYGON_LIMIT], past_b[COLLIDE_POLYGON_LIMIT];
    float least = lesser(rough_depths(b, a, (float)dx, (float)dy, past_b),
                         rough_depths(a, b, (float)-dx, (float)-dy, past_a));
    if (least < -SLACK) return false;
    if (least < SLACK) { /* too close to call, and corners that touch have other ways out too */
        collide_point a_room[COLLIDE_POLYGON_LIMIT], b_room[COLLIDE_POLYGON_LIMIT];
        return collide_shapes_push(placed(a, a_at, a_room), placed(b, b_at, b_room), push);
    }
    measure best =
        best_way_out(a, b, (vector){dx, dy},
                     faces_within(past_b, b->count, least + SLACK) |
                         faces_within(past_a, a->count, least + SLACK) << COLLIDE_POLYGON_LIMIT);
    double per_length = 1 / root_of((double)dot(best.axis, best.axis));
    *push = push_along((double)best.amount * per_length, (double)best.axis.x * per_length,
                       (double)best.axis.y * per_length);
    return true;
}
