#include "svg.h"

#include <math.h>
#include <string.h>

static void put_escaped(Text *out, const char *words) {
    for (; *words; words++) {
        if (strchr("<>&\"", *words)) {
            text_add(out, "&#%d;", *words);
        } else {
            text_bytes(out, words, 1);
        }
    }
}

static void put_number(Text *out, const char *name, double value) {
    text_add(out, " %s=\"%g\"", name, round(value * 100) / 100);
}

static void put_area(Text *out, Area area) {
    put_number(out, "x", area.left);
    put_number(out, "y", area.top);
    put_number(out, "width", fmax(0, area.right - area.left));
    put_number(out, "height", fmax(0, area.bottom - area.top));
}

/* `part` is "fill" or "stroke". */
static void put_colour(Text *out, const char *part, Colour colour) {
    text_add(out, " %s=\"#%06x\"", part, (unsigned)(colour & 0xFFFFFF));
    if (colour >> 24 < 255) put_number(out, "opacity", (colour >> 24) / 255.0);
}

static void end_filled(Text *out, Colour colour) {
    put_colour(out, "fill", colour);
    text_put(out, "/>");
}

static void end_stroked(Text *out, const Mark *mark) {
    put_colour(out, "stroke", mark->colour);
    put_number(out, "stroke-width", mark->width);
    text_put(out, mark->dashed ? " stroke-dasharray=\"5 4\"/>" : "/>");
}

static void put_box(Text *out, Area area, Colour colour) {
    text_put(out, "<rect");
    put_area(out, area);
    end_filled(out, colour);
}

/* The stripes are fixed to the paper, so neighbouring areas join up. */
static void put_hatch(Text *out, const Mark *mark) {
    enum { PERIOD = 6 };
    Area area = mark->area;
    text_put(out, "<path d=\"");
    for (int sum = (int)ceil((area.left + area.top) / PERIOD) * PERIOD;
         sum < area.right + area.bottom; sum += PERIOD) {
        double from = fmax(area.left, sum - area.bottom), to = fmin(area.right, sum - area.top);
        text_add(out, "M%.1f %.1fL%.1f %.1f", from, sum - from, to, sum - to);
    }
    text_put(out, "\"");
    end_stroked(out, mark);
}

static void put_cells(Text *out, const Mark *mark) {
    const Colour *row = mark->data;
    Area area = mark->area;
    double w = (area.right - area.left) / mark->columns, h = (area.bottom - area.top) / mark->rows;
    for (int32_t y = 0; y < mark->rows; y++, row += mark->columns) {
        for (int32_t from = 0, to = 0; from < mark->columns; from = to) {
            while (to < mark->columns && row[to] == row[from])
                to++;
            Area run = {area.left + from * w, area.top + y * h, area.left + to * w,
                        area.top + (y + 1) * h};
            if (row[from] >> 24) put_box(out, run, row[from]);
        }
    }
}

static void put_mark(Text *out, const Mark *mark) {
    Area area = mark->area;
    const Spot *corners = mark->data;
    switch (mark->kind) {
    case MARK_CLIP: /* an inner <svg> clips, and needs no id that could clash with another's */
        text_put(out, "</svg><svg");
        put_area(out, area);
        text_add(out, " viewBox=\"%g %g %g %g\">", area.left, area.top, area.right - area.left,
                 area.bottom - area.top);
        break;
    case MARK_BOX: put_box(out, area, mark->colour); break;
    case MARK_HATCH: put_hatch(out, mark); break;
    case MARK_CELLS: put_cells(out, mark); break;
    case MARK_LINE:
        text_add(out, "<path d=\"M%.1f %.1fL%.1f %.1f\"", area.left, area.top, area.right,
                 area.bottom);
        end_stroked(out, mark);
        break;
    case MARK_DISC:
    case MARK_RING:
        text_put(out, "<circle");
        put_number(out, "cx", area_centre(area).x);
        put_number(out, "cy", area_centre(area).y);
        put_number(out, "r", (area.right - area.left) / 2);
        if (mark->kind == MARK_DISC) end_filled(out, mark->colour);
        if (mark->kind == MARK_RING) end_stroked(out, mark);
        break;
    case MARK_POLYGON:
        text_put(out, "<polygon fill-rule=\"evenodd\" points=\"");
        for (int32_t i = 0; i < mark->columns; i++)
            text_add(out, "%.1f,%.1f ", corners[i].x, corners[i].y);
        text_put(out, "\"");
        end_filled(out, mark->colour);
    }
}

static void put_label(Text *out, const Canvas *canvas, const Label *label) {
    static const Spot AWAY[] = {[ABOVE] = {0, -1}, [BELOW] = {0, 1},        [LEFT] = {-1, 0},
                                [RIGHT] = {1, 0},  [ABOVE_RIGHT] = {1, -1}, [BELOW_LEFT] = {-1, 1}};
    Spot away = AWAY[label->lettering.side];
    bool name = label->lettering.style == STYLE_NAME;
    double size = name ? 16 : 11;
    text_add(out, "<text text-anchor=\"%s\"%s",
             away.x < 0   ? "end"
             : away.x > 0 ? "start"
                          : "middle",
             name ? " font-weight=\"bold\"" : "");
    put_number(out, "x", label->at.x + 4 * away.x);
    put_number(out, "y", label->at.y + (size / 2 + 3) * away.y + 0.35 * size);
    put_number(out, "font-size", size);
    put_colour(out, "fill", ink_colour(canvas, label->lettering.ink, 1));
    text_put(out, ">");
    put_escaped(out, label->words);
    text_put(out, "</text>");
}

/* Of two ruler labels in one place, the first stays. */
static bool is_crowded_out(const Canvas *canvas, const Label *label) {
    enum { ROOM = 17 };
    for (const Label *other = canvas->labels; other < label; other++) {
        bool alike =
            other->lettering.style == STYLE_RULER && other->lettering.side == label->lettering.side;
        if (alike && spot_distance(other->at, label->at) < ROOM) return true;
    }
    return false;
}

void canvas_svg(const Canvas *canvas, Spot size, const char *title, Text *out) {
    text_add(out,
             "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %g %g\" fill=\"none\" "
             "role=\"img\" aria-label=\"",
             size.x, size.y);
    put_escaped(out, title);
    text_put(out, "\"><svg>");
    for (int i = 0; i < canvas->mark_count; i++)
        put_mark(out, &canvas->marks[i]);
    text_put(out, "</svg>");
    for (int i = 0; i < canvas->label_count; i++) {
        LabelStyle style = canvas->labels[i].lettering.style;
        if (style == STYLE_NAME ||
            (style == STYLE_RULER && !is_crowded_out(canvas, &canvas->labels[i])))
            put_label(out, canvas, &canvas->labels[i]);
    }
    text_put(out, "</svg>");
}
