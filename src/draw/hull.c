#include "hull.h"

#include <math.h>
#include <stdlib.h>

#define WHOLE_TURN 6.283185307179586

static int by_x_then_y(const void *one, const void *other) {
    const Spot *a = one, *b = other;
    return a->x != b->x ? (a->x > b->x) - (a->x < b->x) : (a->y > b->y) - (a->y < b->y);
}

/* Positive for a clockwise turn. */
static double turn_at(Spot a, Spot b, Spot c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/* Andrew's monotone chain, over the top and back underneath. Returns how many corners it has. */
static int wrap(Spot *spots, int count, Spot *hull) {
    int size = 0;
    qsort(spots, (size_t)count, sizeof *spots, by_x_then_y);
    for (int i = 0, floor = 2; i < 2 * count - 1; i++) {
        Spot next = spots[i < count ? i : 2 * count - 2 - i];
        if (i == count) floor = size + 1;
        while (size >= floor && turn_at(hull[size - 2], hull[size - 1], next) <= 0)
            size--;
        hull[size++] = next;
    }
    return size > 1 ? size - 1 : 1;
}

static double outward(Spot from, Spot to) {
    return atan2(from.x - to.x, to.y - from.y);
}

Hull hull_around(Canvas *canvas, Spot *spots, int count, double radius) {
    Spot *hull = pool_take(&canvas->pool, 2 * (size_t)count * sizeof *hull), *edge = NULL;
    int size = wrap(spots, count, hull), length = 0;
    if (size > 1 && spot_distance(hull[0], hull[1]) == 0) size = 1;
    /* Each piece of an arc strays from it by less than a quarter of a pixel on the screen. */
    double piece = fmax(0.02, sqrt(2 * px(canvas, 1) / fmax(radius, px(canvas, 1))));
    for (int i = 0; i < size; i++) {
        double from = outward(hull[(i + size - 1) % size], hull[i]);
        double arc = size == 1 ? WHOLE_TURN
                               : fmod(outward(hull[i], hull[(i + 1) % size]) - from + WHOLE_TURN,
                                      WHOLE_TURN);
        int pieces = radius > 0 ? (int)ceil(arc / piece) : 0;
        for (int k = 0; k <= pieces; k++) {
            double angle = from + (k ? arc * k / pieces : 0);
            POOL_ADD(&canvas->pool, edge, length) =
                (Spot){hull[i].x + radius * cos(angle), hull[i].y + radius * sin(angle)};
        }
    }
    return (Hull){edge, length};
}

void draw_hull(Canvas *canvas, Hull hull, Pen pen, double wash) {
    if (hull.count == 0) return;
    fill_spots(canvas, hull.edge, hull.count, PEN(pen.ink, .alpha = wash));
    for (int i = 0; i < hull.count; i++)
        draw_line(canvas, hull.edge[i], hull.edge[(i + 1) % hull.count], pen);
}

/* The part that lies inside one edge of another. */
static Hull cut_along(Canvas *canvas, Hull hull, Spot from, Spot to) {
    Hull kept = {0};
    for (int i = 0; i < hull.count; i++) {
        Spot one = hull.edge[i], next = hull.edge[(i + 1) % hull.count];
        double here = turn_at(from, to, one), there = turn_at(from, to, next);
        if (here >= 0) POOL_ADD(&canvas->pool, kept.edge, kept.count) = one;
        if ((here < 0) != (there < 0))
            POOL_ADD(&canvas->pool, kept.edge, kept.count) =
                spot_along(one, next, here / (here - there));
    }
    return kept;
}

/* Stripes come only in rects, so these are slices as thin as its own edge. */
static void hatch_hull(Canvas *canvas, Hull hull) {
    Area bounds = area_between(hull.edge[0], hull.edge[0]);
    for (int i = 1; i < hull.count; i++)
        bounds = area_joined(bounds, area_between(hull.edge[i], hull.edge[i]));
    bounds = area_shared(bounds, visible_world(canvas->viewport));
    double thick = px(canvas, 2);
    for (int slice = 0; slice + 1 <= (bounds.bottom - bounds.top) / thick; slice++) {
        Area row = {INFINITY, bounds.top + slice * thick, -INFINITY,
                    bounds.top + (slice + 1) * thick};
        double y = row.top + thick / 2;
        for (int i = 0; i < hull.count; i++) {
            Spot one = hull.edge[i], next = hull.edge[(i + 1) % hull.count];
            if ((one.y < y) == (next.y < y)) continue;
            double x = spot_along(one, next, (y - one.y) / (next.y - one.y)).x;
            row.left = fmin(row.left, x);
            row.right = fmax(row.right, x);
        }
        if (row.left < row.right) canvas_mark(canvas, MARK_HATCH, row, PEN(INK_CONTACT));
    }
}

void hatch_shared(Canvas *canvas, Hull one, Hull other) {
    if (other.count < 3) return;
    for (int i = 0; i < other.count; i++)
        one = cut_along(canvas, one, other.edge[i], other.edge[(i + 1) % other.count]);
    if (one.count < 3) return;
    fill_spots(canvas, one.edge, one.count, PEN(INK_CONTACT, .alpha = 0.3));
    hatch_hull(canvas, one);
}
