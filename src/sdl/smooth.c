/* SDL smooths nothing by itself. So each row of a curved or slanted shape is cut into runs of equal
 * coverage, found from the distance to the shape's edge, and SDL fills those runs. */
#include "render.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

enum { LEVELS = 16, BATCH = 512 };

typedef struct {
    const Mark *mark;
    double ratio;
    Spot from, unit; /* a line's start and direction, or a circle's centre */
    double length;   /* or a circle's radius */
    double half_width;
    int *edges, edge_count; /* of a polygon: those that come near the row in hand, by their ends */
} Figure;

/* How far it is to the nearest dash, from this far along a line. */
static double past_dash(double along, double ratio) {
    double period = DASH_PERIOD * ratio, phase = along - period * floor(along / period);
    double after_dash = phase - (DASH_LENGTH - 1) * ratio;
    return after_dash < 0 ? 0 : after_dash < period - phase ? after_dash : period - phase;
}

/* These return the distance to the edge in device pixels, negative inside. */

static double distance_to_line(const Figure *line, Spot at) {
    double x = at.x - line->from.x, y = at.y - line->from.y;
    double along = x * line->unit.x + y * line->unit.y,
           across = x * line->unit.y - y * line->unit.x;
    double past = along < 0 ? -along : along > line->length ? along - line->length : 0;
    if (line->mark->dashed && past == 0) past = past_dash(along, line->ratio);
    return sqrt(past * past + across * across) - line->half_width;
}

static double distance_to_disc(const Figure *circle, Spot at) {
    double x = at.x - circle->from.x, y = at.y - circle->from.y;
    return sqrt(x * x + y * y) - circle->length;
}

static double distance_to_ring(const Figure *circle, Spot at) {
    double across = fabs(distance_to_disc(circle, at));
    if (!circle->mark->dashed || across > circle->half_width + 0.5)
        return across - circle->half_width;
    double along = circle->length * atan2(at.y - circle->from.y, at.x - circle->from.x);
    return hypot(past_dash(along, circle->ratio), across) - circle->half_width;
}

static double distance_to_polygon(const Figure *polygon, Spot at) {
    const Spot *corners = polygon->mark->data;
    double nearest = INFINITY;
    bool inside = false;
    at = (Spot){at.x / polygon->ratio, at.y / polygon->ratio};
    for (const int *end = polygon->edges; end < polygon->edges + polygon->edge_count; end++) {
        int i = *end, before = (i ? i : polygon->mark->columns) - 1;
        Spot edge = {corners[i].x - corners[before].x, corners[i].y - corners[before].y};
        Spot to = {at.x - corners[before].x, at.y - corners[before].y};
        double share = (to.x * edge.x + to.y * edge.y) / (edge.x * edge.x + edge.y * edge.y + 1e-9);
        share = share < 0 ? 0 : share > 1 ? 1 : share;
        double x = to.x - edge.x * share, y = to.y - edge.y * share;
        if (x * x + y * y < nearest) nearest = x * x + y * y;
        if ((to.y < 0) != (to.y < edge.y) && to.x < edge.x * to.y / edge.y) inside = !inside;
    }
    return sqrt(nearest) * (inside ? -polygon->ratio : polygon->ratio);
}

static void find_edges(Figure *polygon, double y) {
    const Spot *corners = polygon->mark->data;
    double top = (y - 1) / polygon->ratio, bottom = (y + 1) / polygon->ratio;
    polygon->edge_count = 0;
    for (int i = 0, before = polygon->mark->columns - 1; i < polygon->mark->columns; before = i++) {
        double from = corners[before].y, to = corners[i].y;
        if ((from >= top || to >= top) && (from <= bottom || to <= bottom))
            polygon->edges[polygon->edge_count++] = i;
    }
}

static SDL_Rect runs[LEVELS + 1][BATCH];
static int run_counts[LEVELS + 1];

static void flush(SDL_Renderer *renderer, Colour colour, int level) {
    if (run_counts[level] == 0) return;
    render_set_colour(renderer, colour, (double)level / LEVELS);
    SDL_RenderFillRects(renderer, runs[level], run_counts[level]);
    run_counts[level] = 0;
}

static void add_run(SDL_Renderer *renderer, Colour colour, int level, SDL_Rect run) {
    SDL_Rect *last = &runs[level][run_counts[level] ? run_counts[level] - 1 : 0];
    if (run_counts[level] > 0 && last->y == run.y && last->x + last->w == run.x) {
        last->w += run.w;
        return;
    }
    if (run_counts[level] == BATCH) flush(renderer, colour, level);
    runs[level][run_counts[level]++] = run;
}

static Figure figure_of(const Mark *mark, double ratio) {
    Spot from = {mark->area.left * ratio, mark->area.top * ratio};
    Spot to = {mark->area.right * ratio, mark->area.bottom * ratio};
    Figure figure = {mark, ratio, from, {1, 0}, spot_distance(from, to), mark->width * ratio / 2};
    if (mark->kind != MARK_LINE) {
        figure.from = spot_along(from, to, 0.5);
        figure.length = (to.x - from.x) / 2;
    } else if (figure.length > 0) {
        figure.unit = (Spot){(to.x - from.x) / figure.length, (to.y - from.y) / figure.length};
    }
    return figure;
}

typedef struct {
    double left, right;
} Stretch;

/* The pixels of a row whose centres are within `radius` of the figure's `from`. */
static Stretch chord(const Figure *circle, double y, double radius) {
    double square = radius * radius - (y - circle->from.y) * (y - circle->from.y);
    double half = radius > 0 && square > 0 ? sqrt(square) : -1;
    return (Stretch){circle->from.x - half, circle->from.x + half};
}

/* Outside this, nothing of a row is covered. To step there from the side would take many looks. */
static Stretch reach_in_row(const Figure *figure, double y) {
    MarkKind kind = figure->mark->kind;
    if (kind == MARK_DISC || kind == MARK_RING)
        return chord(figure, y, figure->length + figure->half_width + 0.5);
    if (kind != MARK_LINE || figure->unit.y == 0) return (Stretch){-INFINITY, INFINITY};
    double middle = figure->from.x + (y - figure->from.y) * figure->unit.x / figure->unit.y;
    double half = (figure->half_width + 0.5) / fabs(figure->unit.y);
    return (Stretch){middle - half, middle + half};
}

/* Inside this, all of a row is covered alike. */
static Stretch core_in_row(const Figure *figure, double y) {
    MarkKind kind = figure->mark->kind;
    if (kind == MARK_DISC || kind == MARK_RING)
        return chord(figure, y, figure->length - figure->half_width - 0.5);
    bool is_beside = kind == MARK_LINE && !figure->mark->dashed && figure->half_width > 0.5 &&
                     fabs(y - figure->from.y - figure->unit.y * figure->length / 2) <
                         fabs(figure->unit.y) * figure->length / 2 - figure->half_width;
    if (!is_beside) return (Stretch){0, 0};
    Stretch reach = reach_in_row(figure, y);
    return (Stretch){reach.left + 1 / fabs(figure->unit.y), reach.right - 1 / fabs(figure->unit.y)};
}

void render_smooth(SDL_Renderer *renderer, const Mark *mark, double ratio, SDL_Rect clip) {
    Figure figure = figure_of(mark, ratio);
    double (*distance)(const Figure *, Spot) = mark->kind == MARK_LINE   ? distance_to_line
                                               : mark->kind == MARK_DISC ? distance_to_disc
                                               : mark->kind == MARK_RING ? distance_to_ring
                                                                         : distance_to_polygon;
    Area area = area_between((Spot){mark->area.left * ratio, mark->area.top * ratio},
                             (Spot){mark->area.right * ratio, mark->area.bottom * ratio});
    area = area_shared(area_grown(area, figure.half_width + 1),
                       (Area){clip.x, clip.y, clip.x + clip.w, clip.y + clip.h});
    if (area.right <= area.left || area.bottom <= area.top) return;

    if (distance == distance_to_polygon) figure.edges = zeroed((size_t)mark->columns * sizeof(int));
    for (int y = (int)area.top; y < area.bottom; y++) {
        if (figure.edges) find_edges(&figure, y + 0.5);
        Stretch reach = reach_in_row(&figure, y + 0.5), core = core_in_row(&figure, y + 0.5);
        if (reach.left >= area.right || reach.right <= area.left) continue;
        int right = (int)ceil(reach.right < area.right ? reach.right : area.right);
        for (int x = (int)(reach.left > area.left ? reach.left : area.left), length; x < right;
             x += length) {
            /* Nothing changes before the nearest edge, so the run reaches at least that far. */
            double edge = distance(&figure, (Spot){x + 0.5, y + 0.5});
            double clear = x + 0.5 > core.left && x + 0.5 < core.right ? core.right - x + 0.5
                                                                       : fabs(edge) - 0.5;
            length = clear < 1 ? 1 : clear < right - x ? (int)clear : right - x;
            int level = edge <= -0.5  ? LEVELS
                        : edge >= 0.5 ? 0
                                      : (int)((0.5 - edge) * LEVELS + 0.5);
            if (level > 0) add_run(renderer, mark->colour, level, (SDL_Rect){x, y, length, 1});
        }
    }
    for (int level = 1; level <= LEVELS; level++)
        flush(renderer, mark->colour, level);
    free(figure.edges);
}
