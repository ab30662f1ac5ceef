#include "canvas.h"

#include <math.h>
#include <stdlib.h>

const char *const INK_NAMES[INK_COUNT] = {
    [INK_TEXT] = "text",   [INK_A] = "a",       [INK_B] = "b",         [INK_CONTACT] = "contact",
    [INK_QUIET] = "quiet", [INK_GRID] = "grid", [INK_PAPER] = "paper", [INK_LIGHT] = "light",
};

void canvas_clear(Canvas *canvas) {
    canvas->mark_count = canvas->label_count = 0;
    pool_free(&canvas->pool);
}

void canvas_free(Canvas *canvas) {
    canvas_clear(canvas);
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

static Mark *add_penned(Canvas *canvas, MarkKind kind, Area world, Pen pen) {
    return add_mark(canvas,
                    (Mark){.kind = kind,
                           .colour = ink_colour(canvas, pen.ink,
                                                (pen.alpha ? pen.alpha : 1) * (1 - canvas->fade)),
                           .area = area_to_screen(canvas->viewport, world),
                           .width = (float)(pen.width ? pen.width : 1),
                           .dashed = pen.dashed || (canvas->dashed_b && pen.ink == INK_B)});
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
    add_penned(canvas, MARK_BOX, area, pen);
}

void hatch_area(Canvas *canvas, Area area) {
    fill_area(canvas, area, PEN(INK_CONTACT, .alpha = 0.3));
    add_penned(canvas, MARK_HATCH, area, PEN(INK_CONTACT));
}

static Area square_around(Spot centre, double radius) {
    return area_grown(area_between(centre, centre), radius);
}

void fill_disc(Canvas *canvas, Spot centre, double radius, Pen pen) {
    add_penned(canvas, MARK_DISC, square_around(centre, radius), pen);
}

void fill_spots(Canvas *canvas, const Spot *corners, int count, Pen pen) {
    Spot *spots = pool_take(&canvas->pool, (size_t)count * sizeof *spots);
    Area bounds = square_around(corners[0], 0);
    for (int i = 0; i < count; i++) {
        spots[i] = to_screen(canvas->viewport, corners[i]);
        bounds = area_joined(bounds, square_around(corners[i], 0));
    }
    Mark *mark = add_penned(canvas, MARK_POLYGON, bounds, pen);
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
    add_penned(canvas, MARK_LINE, (Area){from.x, from.y, to.x, to.y}, pen);
}

void draw_area(Canvas *canvas, Area area, Pen pen) {
    draw_line(canvas, (Spot){area.left, area.top}, (Spot){area.right, area.top}, pen);
    draw_line(canvas, (Spot){area.left, area.bottom}, (Spot){area.right, area.bottom}, pen);
    draw_line(canvas, (Spot){area.left, area.top}, (Spot){area.left, area.bottom}, pen);
    draw_line(canvas, (Spot){area.right, area.top}, (Spot){area.right, area.bottom}, pen);
}

void draw_circle(Canvas *canvas, Spot centre, double radius, Pen pen) {
    add_penned(canvas, MARK_RING, square_around(centre, radius), pen);
}

void draw_dot(Canvas *canvas, Spot centre, double css_radius, Pen pen) {
    fill_disc(canvas, centre, px(canvas, css_radius), pen);
}

void draw_arrow(Canvas *canvas, Spot from, Spot to, Pen pen) {
    double length = spot_distance(from, to);
    if (length == 0) return;
    draw_line(canvas, from, to, pen);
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

/* Gives a row's HATCHED cells their look: an opaque wash, to stand out over any picture, and
 * stripes. Cells of a pixel or two are striped by their own colour, since a speckled mask has too
 * many runs. */
static void hatch_row(Canvas *canvas, Colour *row, int32_t columns, Spot start, int32_t stride) {
    Colour stripe = ink_colour(canvas, INK_CONTACT, 1);
    Colour wash = mixed(ink_colour(canvas, INK_PAPER, 1), stripe, 0.35);
    bool tiny = stride < px(canvas, 2.5);
    int32_t slant = (int32_t)(start.x + start.y) / stride + 4 * COLLIDE_LIMIT;
    int32_t width = (int32_t)fmax(2, px(canvas, 3) / stride);
    for (int32_t from = 0, to = 0; from < columns; from = ++to) {
        for (; to < columns && row[to] == HATCHED; to++)
            row[to] = tiny && (slant + to) / width % 2 ? stripe : wash;
        if (tiny || to == from) continue;
        Area run = {start.x + from * stride, start.y, start.x + to * stride, start.y + stride};
        add_penned(canvas, MARK_HATCH, run, PEN(INK_CONTACT));
    }
}

void draw_cells(Canvas *canvas, collide_rect rect, CellPainter *paint, const void *subject) {
    Area seen = area_shared(area_of(rect), visible_world(canvas->viewport));
    if (seen.right <= seen.left || seen.bottom <= seen.top) return;
    int32_t stride = (int32_t)fmax(1, px(canvas, 1) / canvas->ratio);
    int32_t left = (int32_t)floor(seen.left), top = (int32_t)floor(seen.top);
    int32_t columns = (int32_t)ceil((seen.right - left) / stride);
    int32_t rows = (int32_t)ceil((seen.bottom - top) / stride);
    Colour *colours = pool_take(&canvas->pool, (size_t)columns * (size_t)rows * sizeof *colours);

    Area area = area_of((collide_rect){left, top, columns * stride, rows * stride});
    Mark *mark = add_penned(canvas, MARK_CELLS, area, PEN(INK_TEXT));
    mark->columns = columns;
    mark->rows = rows;
    mark->data = colours;
    for (int32_t row = 0; row < rows; row++, colours += columns) {
        for (int32_t column = 0; column < columns; column++)
            colours[column] = paint(subject, left + column * stride, top + row * stride);
        hatch_row(canvas, colours, columns, (Spot){left, top + row * stride}, stride);
    }
}
