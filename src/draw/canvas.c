#include "canvas.h"

#include "kept_cells.h"

#include <math.h>
#include <stdlib.h>

const char *const INK_NAMES[INK_COUNT] = {
    [INK_TEXT] = "text",   [INK_A] = "a",       [INK_B] = "b",         [INK_CONTACT] = "contact",
    [INK_QUIET] = "quiet", [INK_GRID] = "grid", [INK_PAPER] = "paper", [INK_LIGHT] = "light",
};

/* Those not drawn since the last call. */
static void drop_unused_cells(Canvas *canvas) {
    for (struct KeptCells **link = &canvas->kept, *kept; (kept = *link);) {
        if (kept->used) {
            kept->used = false;
            link = &kept->next;
            continue;
        }
        *link = kept->next;
        free(kept->name);
        free(kept);
    }
}

void canvas_clear(Canvas *canvas) {
    canvas->mark_count = canvas->label_count = 0;
    pool_free(&canvas->pool);
    drop_unused_cells(canvas);
}

void canvas_free(Canvas *canvas) {
    canvas_clear(canvas);
    drop_unused_cells(canvas);
    free(canvas->marks);
    *canvas = (Canvas){0};
}

static Mark *add_mark(Canvas *canvas, Mark mark) {
    if (canvas->mark_count == canvas->mark_capacity) {
        canvas->mark_capacity = 2 * canvas->mark_capacity + 256;
        canvas->marks = must(realloc(canvas->marks, (size_t)canvas->mark_capacity * sizeof mark));
    }
    canvas->marks[canvas->mark_count] = mark;
    return &canvas->marks[canvas->mark_count++];
}

Mark *canvas_mark(Canvas *canvas, MarkKind kind, Area world, Pen pen) {
    double alpha = pen.alpha ? pen.alpha * !canvas->ghostly : 1;
    alpha *= 1 - canvas->fade;
    Colour colour = pen.on_paper ? mixed(ink_colour(canvas, INK_PAPER, 1),
                                         ink_colour(canvas, pen.ink, 1), alpha)
                                 : ink_colour(canvas, pen.ink, alpha);
    return add_mark(canvas, (Mark){.kind = kind,
                                   .colour = colour,
                                   .area = area_to_screen(canvas->viewport, world),
                                   .width = (float)(pen.width ? pen.width : 1),
                                   .dashed = pen.dashed || canvas->ghostly ||
                                             (canvas->dashed_b && pen.ink == INK_B)});
}

void canvas_look(Canvas *canvas, Viewport viewport) {
    canvas->viewport = viewport;
    add_mark(canvas, (Mark){.kind = MARK_CLIP, .area = viewport.clip});
}

void canvas_look_at_screen(Canvas *canvas, Area clip) {
    canvas_look(canvas, (Viewport){.clip = clip, .scale = 1});
}

double px(const Canvas *canvas, double css_pixels) {
    return css_pixels / canvas->viewport.scale;
}

Colour ink_colour(const Canvas *canvas, Ink ink, double alpha) {
    return (canvas->palette[ink] & 0xFFFFFF) | (Colour)(alpha * 255 + 0.5) << 24;
}

Colour mixed(Colour from, Colour to, double share) {
    Colour result = 0, weight = (Colour)(share * 256);
    for (int shift = 0; shift < 32; shift += 8) {
        result |= (((from >> shift & 255) * (256 - weight) + (to >> shift & 255) * weight) >> 8)
                  << shift;
    }
    return result;
}

void fill_area(Canvas *canvas, Area area, Pen pen) {
    canvas_mark(canvas, MARK_BOX, area, pen);
}

void hatch_area(Canvas *canvas, Area area) {
    fill_area(canvas, area, PEN(INK_CONTACT, .alpha = 0.3));
    canvas_mark(canvas, MARK_HATCH, area, PEN(INK_CONTACT));
}

static Area square_around(Spot centre, double radius) {
    return area_grown(area_between(centre, centre), radius);
}

void fill_disc(Canvas *canvas, Spot centre, double radius, Pen pen) {
    canvas_mark(canvas, MARK_DISC, square_around(centre, radius), pen);
}

void fill_spots(Canvas *canvas, const Spot *corners, int count, Pen pen) {
    Spot *spots = pool_take(&canvas->pool, (size_t)count * sizeof *spots);
    Area bounds = square_around(corners[0], 0);
    for (int i = 0; i < count; i++) {
        spots[i] = to_screen(canvas->viewport, corners[i]);
        bounds = area_joined(bounds, square_around(corners[i], 0));
    }
    Mark *mark = canvas_mark(canvas, MARK_POLYGON, bounds, pen);
    mark->columns = count;
    mark->data = spots;
}

void fill_polygon(Canvas *canvas, const collide_point *corners, int count, Pen pen) {
    Spot *spots = pool_take(&canvas->pool, (size_t)count * sizeof *spots);
    for (int i = 0; i < count; i++)
        spots[i] = spot_of(corners[i]);
    fill_spots(canvas, spots, count, pen);
}

void draw_line(Canvas *canvas, Spot from, Spot to, Pen pen) {
    canvas_mark(canvas, MARK_LINE, (Area){from.x, from.y, to.x, to.y}, pen);
}

void draw_area(Canvas *canvas, Area area, Pen pen) {
    draw_line(canvas, (Spot){area.left, area.top}, (Spot){area.right, area.top}, pen);
    draw_line(canvas, (Spot){area.left, area.bottom}, (Spot){area.right, area.bottom}, pen);
    draw_line(canvas, (Spot){area.left, area.top}, (Spot){area.left, area.bottom}, pen);
    draw_line(canvas, (Spot){area.right, area.top}, (Spot){area.right, area.bottom}, pen);
}

void draw_circle(Canvas *canvas, Spot centre, double radius, Pen pen) {
    canvas_mark(canvas, MARK_RING, square_around(centre, radius), pen);
}

void draw_dot(Canvas *canvas, Spot centre, double css_radius, Pen pen) {
    fill_disc(canvas, centre, px(canvas, css_radius), pen);
}

/* Spaces along a line, too close together for a label to fit between them. */
static void keep_line_clear(Canvas *canvas, Spot from, Spot to) {
    enum { APART = 14, MOST = 40, SIDE = 6 };
    int gaps = (int)fmin(MOST, ceil(spot_distance(from, to) / px(canvas, APART)));
    for (int i = 0; i <= gaps; i++) {
        draw_label(canvas, spot_along(from, to, (double)i / gaps),
                   TAG(.style = STYLE_SPACE, .pitch = SIDE), WORDS(""));
    }
}

void draw_arrow(Canvas *canvas, Spot from, Spot to, Pen pen) {
    double length = spot_distance(from, to);
    if (length == 0) return;
    draw_line(canvas, from, to, pen);
    keep_line_clear(canvas, from, to);
    double head = fmin(px(canvas, 8), length / 3) / length;
    Spot back = {(from.x - to.x) * head, (from.y - to.y) * head};
    pen.dashed = false;
    for (int side = -1; side <= 1; side += 2) {
        Spot barb = {to.x + back.x - side * back.y * 0.6, to.y + back.y + side * back.x * 0.6};
        draw_line(canvas, to, barb, pen);
    }
}

void draw_contact(Canvas *canvas, Spot at) {
    draw_dot(canvas, at, 6, PEN(INK_PAPER));
    draw_dot(canvas, at, 4.5, PEN(INK_CONTACT));
    draw_circle(canvas, at, px(canvas, 10), PEN(INK_CONTACT, 2));
    draw_label(canvas, at, TAG(.style = STYLE_SPACE), WORDS(""));
}

void draw_label(Canvas *canvas, Spot at, Lettering lettering, const Word *words) {
    at = to_screen(canvas->viewport, at);
    if (canvas->mute || !area_holds(area_grown(canvas->viewport.clip, 1), at)) return;
    if (area_holds(canvas->covered, at)) return;
    Label label = {at, lettering, pool_words(&canvas->pool, words)};
    POOL_ADD(&canvas->pool, canvas->labels, canvas->label_count) = label;
}
