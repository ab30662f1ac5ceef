#include "pair_oracle.h"

#include <math.h>

__extension__ typedef __int128 Wide;

typedef struct {
    int count;
    int64_t r;
    collide_point at[MOST_ORACLE_CORNERS * MOST_ORACLE_CORNERS];
} Ring;

static Ring ring_of(collide_shape shape) {
    collide_rect r = shape.rect;
    collide_capsule c = shape.capsule;
    Ring ring = {0};
    switch (shape.kind) {
    case COLLIDE_POINT: return (Ring){1, 0, {shape.point}};
    case COLLIDE_CIRCLE: return (Ring){1, shape.circle.r, {{shape.circle.x, shape.circle.y}}};
    case COLLIDE_SEGMENT: return (Ring){2, 0, {{c.x1, c.y1}, {c.x2, c.y2}}};
    case COLLIDE_CAPSULE: return (Ring){2, c.r, {{c.x1, c.y1}, {c.x2, c.y2}}};
    case COLLIDE_RECT:
        return (Ring){r.w && r.h ? 4 : 0,
                      0,
                      {{r.x, r.y}, {r.x, r.y + r.h}, {r.x + r.w, r.y + r.h}, {r.x + r.w, r.y}}};
    default:
        for (; ring.count < shape.outline.count; ring.count++)
            ring.at[ring.count] = shape.outline.corners[ring.count];
        return ring;
    }
}

static int64_t side(collide_point from, collide_point to, collide_point point) {
    return (int64_t)(to.x - from.x) * (point.y - from.y) -
           (int64_t)(to.y - from.y) * (point.x - from.x);
}

/* The nearest point of the edge is `from` + t / whole of it. All is multiplied by `whole`. */
static bool within(collide_point point, collide_point from, collide_point to, int64_t reach) {
    Wide dx = to.x - from.x, dy = to.y - from.y, whole = dx * dx + dy * dy;
    Wide t = (point.x - from.x) * dx + (point.y - from.y) * dy;
    t = t < 0 ? 0 : t > whole ? whole : t;
    if (whole == 0) whole = 1;
    Wide x = (point.x - from.x) * whole - t * dx, y = (point.y - from.y) * whole - t * dy;
    return x * x + y * y <= (Wide)reach * reach * whole * whole;
}

/* Its ray goes down, where the core's goes right. */
static bool encloses(const Ring *ring, collide_point point) {
    bool inside = false;
    for (int i = 0; i < ring->count; i++) {
        collide_point from = ring->at[i], to = ring->at[(i + 1) % ring->count];
        if ((from.x > point.x) != (to.x > point.x) &&
            (side(from, to, point) < 0) == (to.x > from.x))
            inside = !inside;
    }
    return inside;
}

static bool rings_meet(const Ring *a, const Ring *b) {
    if (a->count == 0 || b->count == 0) return false;
    for (int i = 0; i < a->count * b->count; i++) {
        collide_point p = a->at[i % a->count], q = a->at[(i + 1) % a->count];
        collide_point r = b->at[i / a->count], s = b->at[(i / a->count + 1) % b->count];
        if (within(p, r, s, a->r + b->r) || within(r, p, q, a->r + b->r)) return true;
        if ((Wide)side(p, q, r) * side(p, q, s) < 0 && (Wide)side(r, s, p) * side(r, s, q) < 0)
            return true;
    }
    return encloses(a, b->at[0]) || encloses(b, a->at[0]);
}

/* NOLINTNEXTLINE(misc-no-recursion): a sprite is taken apart into pixels, once for each shape */
bool oracle_shapes(collide_shape a, collide_shape b) {
    if (a.kind != COLLIDE_SPRITE && b.kind == COLLIDE_SPRITE) return oracle_shapes(b, a);
    if (a.kind == COLLIDE_SPRITE) {
        int32_t w = collide_mask_width(a.sprite.mask), h = collide_mask_height(a.sprite.mask);
        for (int32_t i = 0; i < w * h; i++) {
            collide_shape pixel = {COLLIDE_RECT,
                                   .rect = {a.sprite.x + i % w, a.sprite.y + i / w, 1, 1}};
            if (collide_mask_get(a.sprite.mask, i % w, i / w) && oracle_shapes(pixel, b))
                return true;
        }
        return false;
    }
    collide_rect p = a.rect, q = b.rect;
    if (a.kind == COLLIDE_RECT && b.kind == COLLIDE_RECT)
        return fmax(p.x, q.x) < fmin(p.x + p.w, q.x + q.w) &&
               fmax(p.y, q.y) < fmin(p.y + p.h, q.y + q.h);
    Ring one = ring_of(a), other = ring_of(b);
    return rings_meet(&one, &other);
}

/* Gift wrapping. */
static Ring hull_of(const Ring *points) {
    Ring hull = {0};
    collide_point at = points->at[0];
    for (int i = 0; i < points->count; i++) {
        if (points->at[i].x < at.x || (points->at[i].x == at.x && points->at[i].y < at.y))
            at = points->at[i];
    }
    do {
        collide_point next = hull.at[hull.count++] = at;
        for (const collide_point *one = points->at; one < points->at + points->count; one++) {
            bool farther =
                hypot(one->x - at.x, one->y - at.y) > hypot(next.x - at.x, next.y - at.y);
            if (side(at, next, *one) < 0 || (side(at, next, *one) == 0 && farther)) next = *one;
        }
        at = next;
    } while (at.x != hull.at[0].x || at.y != hull.at[0].y);
    return hull;
}

/* The moves of A that hit are B less A. This is how far standing still is from the edge of those.
 */
double oracle_distance(collide_shape a, collide_shape b) {
    Ring one = ring_of(a), other = ring_of(b), moves = {0};
    for (; moves.count < one.count * other.count; moves.count++) {
        collide_point p = one.at[moves.count % one.count], q = other.at[moves.count / one.count];
        moves.at[moves.count] = (collide_point){q.x - p.x, q.y - p.y};
    }
    Ring hull = hull_of(&moves);
    double least = INFINITY;
    for (int i = 0; i < hull.count; i++) {
        collide_point from = hull.at[i], to = hull.at[(i + 1) % hull.count];
        double dx = to.x - from.x, dy = to.y - from.y;
        double t = fmax(0, fmin(1, -(from.x * dx + from.y * dy) / fmax(1, dx * dx + dy * dy)));
        least = fmin(least, hypot(from.x + t * dx, from.y + t * dy));
    }
    return (encloses(&hull, (collide_point){0, 0}) ? -least : least) - (double)(one.r + other.r);
}

static double way_round(const Ring *ring, int64_t *area) {
    double length = 0;
    for (int i = 0; i < ring->count; i++) {
        collide_point from = ring->at[i], to = ring->at[(i + 1) % ring->count];
        length += hypot(to.x - from.x, to.y - from.y);
        *area += side((collide_point){0, 0}, from, to);
    }
    return length;
}

/* It has its hull's area, and is no longer than its hull. Or it has no width at all. */
bool oracle_convex(collide_outline outline) {
    Ring ring = ring_of((collide_shape){COLLIDE_OUTLINE, .outline = outline}),
         hull = hull_of(&ring);
    int64_t area = 0, hull_area = 0;
    double extra = way_round(&ring, &area) - way_round(&hull, &hull_area);
    return hull_area == 0 || ((area == hull_area || area == -hull_area) && extra < 1e-7);
}
