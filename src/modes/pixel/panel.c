/* Beside the Pixel mode's stage: the overlap window magnified, and the method's own pictures. */
#include "pixel.h"

static bool solid_at(const Shape *shape, int32_t x, int32_t y) {
    return collide_mask_get(shape->cutout->mask, x - shape->x, y - shape->y);
}

/* Letters say what the colours say. */
static void letter_cells(const Frame *frame, Canvas *canvas, collide_rect window) {
    for (int32_t y = window.y; y < window.y + window.h; y++) {
        char *row = pool_take(&canvas->pool, (size_t)window.w + 1);
        for (int32_t i = 0; i < window.w; i++)
            row[i] = " ab "[solid_at(frame->a, window.x + i, y) +
                            2 * solid_at(frame->b, window.x + i, y)];
        draw_label(canvas, (Spot){window.x, y},
                   TAG(.style = STYLE_CELLS, .pitch = canvas->viewport.scale), WORDS("{row}", row));
    }
}

static void draw_window(const Frame *frame, Canvas *canvas, collide_rect window, Area screen) {
    const char *caption =
        pool_say(&canvas->pool, T("Overlap window, {w} × {h}"), window.w, window.h);
    Area area = area_of(window);
    inset_begin(canvas, area, screen, caption);
    sprite_draw(canvas, frame->b, INK_B, SHOW_MASK, 0.7);
    sprite_draw(canvas, frame->a, INK_A, SHOW_MASK, 0.7);
    draw_shared_pixels(canvas, shape_sprite(frame->a), shape_sprite(frame->b));
    if (canvas->viewport.scale >= 6) {
        for (int32_t x = window.x + 1; x < area.right; x++)
            draw_line(canvas, (Spot){x, area.top}, (Spot){x, area.bottom}, PEN(INK_GRID));
        for (int32_t y = window.y + 1; y < area.bottom; y++)
            draw_line(canvas, (Spot){area.left, y}, (Spot){area.right, y}, PEN(INK_GRID));
    }
    if (canvas->viewport.scale >= 12) letter_cells(frame, canvas, window);
    collide_rect lit;
    bool shown = collide_rects_contact(lit_pixels(frame), window, &lit);
    Area lit_area = area_to_screen(canvas->viewport, area_of(shown ? lit : window));
    inset_end(canvas, NULL);
    if (shown) draw_area(canvas, lit_area, PEN(INK_LIGHT, 3));
}

typedef struct {
    const Shape *b;
    Colour opaque;
} Negative;

static Colour paint_negative(const void *subject, int32_t x, int32_t y) {
    const Negative *negative = subject;
    return solid_at(negative->b, x, y) ? 0 : negative->opaque;
}

static void draw_overlay_stages(const Frame *frame, Canvas *canvas, collide_rect window,
                                Area screen) {
    static const char *const CAPTIONS[] = {T("Copy of A"), T("Negative"), T("Overlaid")};
    static const char *const IDS[] = {"overlay.solid", "overlay.opaque", "overlay.hidden"};
    double width = (screen.right - screen.left) / 3;
    for (int stage = 0; stage < 3; stage++) {
        Area part = {screen.left + width * stage + 2, screen.top,
                     screen.left + width * (stage + 1) - 2, screen.bottom};
        inset_begin(canvas, area_of(window), part, tr(CAPTIONS[stage]));
        if (stage != 1) sprite_draw(canvas, frame->a, INK_A, SHOW_MASK, 2);
        if (stage != 0)
            draw_cells(canvas, window, paint_negative,
                       &(Negative){frame->b, ink_colour(canvas, INK_TEXT, 1)});
        Area shown = canvas->viewport.clip;
        inset_end(canvas, NULL);
        if (same(frame->looked->id, IDS[stage])) light_area(canvas, area_grown(shown, 1));
    }
}

/* The sprite's picture as it was before any pose, with the looked-at point taken back into it. */
static void draw_point_in_picture(const Frame *frame, Canvas *canvas, int slot, Area screen) {
    Shape original = frame->scene->shapes[slot];
    collide_posing posing = original.cutout->posing;
    original.x = original.y = 0;
    original.cutout = cutout_posed(original.cutout, (collide_pose){0}, NULL);
    inset_begin(canvas, shape_bounds(&original), screen,
                tr(slot == A ? T("A’s picture") : T("B’s picture")));
    sprite_draw(canvas, &original, slot_ink(slot), SHOW_PICTURE, 1);
    if (!same(frame->looked->id, "points.lands")) {
        inset_end(canvas, NULL);
        return;
    }
    collide_point at =
        collide_posing_source(&posing, looked_value(frame, slot == A ? "a_x" : "b_x"),
                              looked_value(frame, slot == A ? "a_y" : "b_y"));
    Spot middle = {at.x + 0.5, at.y + 0.5};
    draw_circle(canvas, middle, px(canvas, 6), PEN(INK_TEXT, 5));
    draw_circle(canvas, middle, px(canvas, 6), PEN(INK_LIGHT, 3));
    bool within = area_holds(shape_bounds(&original), middle);
    inset_end(canvas,
              pool_say(&canvas->pool, within ? "({x}, {y})" : T("({x}, {y}) outside"), at.x, at.y));
}

void draw_pixel_panel(const Frame *frame, Canvas *canvas) {
    collide_rect window;
    Area panel = canvas->panel;
    if (!sprite_window(frame, &window)) {
        draw_label(canvas, area_centre(panel), TAG(CENTRED, INK_QUIET),
                   WORDS(T("No overlap window")));
        return;
    }
    int method = frame->scene->options[METHOD];
    if (method == BY_BITS || method == BY_SCAN) {
        draw_window(frame, canvas, window, panel);
        return;
    }
    double cut = panel.top + (panel.bottom - panel.top) * 0.6;
    Area lower = {panel.left, cut - 16, panel.right, panel.bottom};
    draw_window(frame, canvas, window, (Area){panel.left, panel.top, panel.right, cut});
    if (method == BY_OVERLAY) {
        draw_overlay_stages(frame, canvas, window, lower);
        return;
    }
    double middle = area_centre(lower).x;
    draw_point_in_picture(frame, canvas, A,
                          (Area){lower.left, lower.top, middle - 4, lower.bottom});
    draw_point_in_picture(frame, canvas, B,
                          (Area){middle + 4, lower.top, lower.right, lower.bottom});
}
