#include "drawing.h"

#include <math.h>
#include <string.h>

void draw_pair(const Frame *frame, Canvas *canvas) {
    shape_draw(canvas, frame->b, INK_B);
    shape_draw(canvas, frame->a, INK_A);
    scene_draw_names(frame->scene, canvas);
}

void draw_bounds(const Frame *frame, Canvas *canvas) {
    draw_area(canvas, shape_bounds(&frame->scene->shapes[A]),
              PEN(INK_A, .alpha = 0.7, .dashed = true));
    draw_area(canvas, shape_bounds(&frame->scene->shapes[B]),
              PEN(INK_B, .alpha = 0.7, .dashed = true));
}

void light_bounds(const Frame *frame, Canvas *canvas) {
    Area a = shape_bounds(frame->a), b = shape_bounds(frame->b), shared = area_shared(a, b);
    draw_area(canvas, a, PEN(INK_A, 2.5));
    draw_area(canvas, b, PEN(INK_B, 2.5));
    if (frame->looked->holds) light_area(canvas, shared);
}

void light_line(Canvas *canvas, Spot from, Spot to, Ink ink) {
    draw_line(canvas, from, to, PEN(INK_LIGHT, 11, .alpha = 0.5));
    draw_line(canvas, from, to, PEN(ink, 4));
}

void light_segment(Canvas *canvas, collide_segment segment, Ink ink) {
    light_line(canvas, (Spot){segment.x1, segment.y1}, (Spot){segment.x2, segment.y2}, ink);
}

void light_area(Canvas *canvas, Area area) {
    draw_area(canvas, area_grown(area, px(canvas, 2)), PEN(INK_LIGHT, 3));
}

Area panel_part(Area panel, int index, int count) {
    double w = panel.right - panel.left, h = panel.bottom - panel.top;
    if (w > h) {
        return (Area){panel.left + w * index / count + 3, panel.top,
                      panel.left + w * (index + 1) / count - 3, panel.bottom};
    }
    return (Area){panel.left, panel.top + h * index / count, panel.right,
                  panel.top + h * (index + 1) / count};
}

void inset_begin(Canvas *canvas, Area world, Area screen, const char *caption) {
    enum { CAPTION_ROOM = 21, LARGEST_CELL = 28 };
    Area room = {screen.left + 2, screen.top + CAPTION_ROOM, screen.right - 2,
                 screen.bottom - CAPTION_ROOM};
    double scale = fmin(LARGEST_CELL, viewport_fitting(world, room).scale);
    if (scale > 3) scale = floor(scale);
    double left = floor(area_centre(room).x - (world.right - world.left) * scale / 2);
    Viewport inset = {.origin = {left - world.left * scale, room.top - world.top * scale},
                      .scale = scale};
    inset.clip = area_to_screen(inset, world);
    canvas_look_at_screen(canvas, area_grown(canvas->panel, 4));
    draw_label(canvas, (Spot){area_centre(room).x, room.top}, TAG(ABOVE, INK_TEXT, STYLE_CAPTION),
               WORDS("{caption}", caption));
    canvas_look(canvas, inset);
}

void inset_end(Canvas *canvas, const char *footnote) {
    Area area = canvas->viewport.clip;
    canvas_look_at_screen(canvas, area_grown(canvas->panel, 4));
    draw_area(canvas, area_grown(area, 1), PEN(INK_QUIET));
    if (!footnote) return;
    draw_label(canvas, (Spot){area_centre(area).x, area.bottom}, TAG(BELOW, INK_TEXT, STYLE_RULER),
               WORDS("{note}", footnote));
}

void draw_legend(Canvas *canvas, Spot start, bool across, const Key *keys) {
    enum { SWATCH = 6, LETTER = 7, LINE = 17 };
    for (Spot at = start; keys->word; keys++) {
        Spot middle = {at.x + SWATCH, at.y};
        Area swatch = area_grown(area_between(middle, middle), SWATCH);
        if (keys->ink == INK_CONTACT) hatch_area(canvas, swatch);
        if (keys->ink == INK_A) draw_dot(canvas, middle, 4.5, PEN(INK_A));
        if (keys->ink == INK_LIGHT) fill_area(canvas, swatch, PEN(INK_LIGHT));
        draw_label(canvas, (Spot){swatch.right, at.y}, TAG(RIGHT, INK_TEXT, STYLE_RULER),
                   WORDS(keys->word));
        if (across) at.x += 4 * SWATCH + LETTER * (double)strlen(tr(keys->word));
        if (!across) at.y += LINE;
    }
}

Spot on_axis(int axis, double along, double across) {
    return axis == X_AXIS ? (Spot){along, across} : (Spot){across, along};
}

double area_start(Area area, int axis) {
    return axis == X_AXIS ? area.left : area.top;
}

double area_end(Area area, int axis) {
    return axis == X_AXIS ? area.right : area.bottom;
}

void draw_shadows(const Frame *frame, Canvas *canvas, int axis, bool touching_counts) {
    if (canvas->mute) return; /* the magnifier has no rulers */
    double ruler = area_start(visible_world(canvas->viewport), !axis);
    Area bounds[] = {shape_bounds(frame->a), shape_bounds(frame->b)};
    for (int slot = A; slot <= B; slot++) {
        double ends[] = {area_start(bounds[slot], axis), area_end(bounds[slot], axis)};
        double near = ruler + px(canvas, 3 + 9 * slot);
        fill_area(canvas,
                  area_between(
                      on_axis(axis, ends[0], near),
                      on_axis(axis, fmax(ends[1], ends[0] + px(canvas, 1)), near + px(canvas, 7))),
                  PEN(slot_ink(slot)));
        for (int i = 0; i < 2; i++) {
            draw_line(canvas, on_axis(axis, ends[i], near),
                      on_axis(axis, ends[i], area_start(bounds[slot], !axis)),
                      PEN(INK_QUIET, .alpha = 0.5, .dashed = true));
        }
    }
    Area shared = area_shared(bounds[A], bounds[B]);
    double from = area_start(shared, axis), to = area_end(shared, axis);
    bool overlap = to > from || (to == from && touching_counts);
    if (to > from) {
        hatch_area(canvas, area_between(on_axis(axis, from, ruler + px(canvas, 3)),
                                        on_axis(axis, to, ruler + px(canvas, 19))));
    }
    draw_label(canvas, on_axis(axis, (from + to) / 2, ruler + px(canvas, 19)),
               TAG(axis == X_AXIS ? BELOW : RIGHT, overlap ? INK_CONTACT : INK_TEXT),
               WORDS(overlap ? T("overlap {length} on {axis}") : T("gap {length} on {axis}"),
                     (int)fabs(to - from), axis == X_AXIS ? "x" : "y"));
}
