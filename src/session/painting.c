#include "painting.h"

#include "changes.h"
#include "draw/sprites.h"
#include "making.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* Takes over `mask`. A painted built-in keeps its colours where it still has them. */
static bool replace_mask(Shape *shape, collide_mask *mask, Problem *problem) {
    if (drawing_named(shape->cutout->text)) {
        snprintf(shape->picture, sizeof shape->picture, "%s", shape->cutout->text);
    }
    shape->has_rule = false;
    return sprite_set_cutout(shape, cutout_of_mask(shape->cutout->shelf, mask), problem);
}

bool paint_resize(Shape *shape, int32_t w, int32_t h, bool keep_pixels, Problem *problem) {
    collide_mask *mask = must(collide_mask_new(w, h));
    for (int32_t i = 0; keep_pixels && i < w * h; i++)
        collide_mask_set(mask, i % w, i / w, collide_mask_get(shape->cutout->source, i % w, i / w));
    if (!replace_mask(shape, mask, problem)) return false;
    if (!keep_pixels) shape->picture[0] = '\0';
    return true;
}

static void dab(collide_mask *mask, collide_point at, int32_t width, bool solid) {
    for (int32_t y = 0; y < width; y++) {
        for (int32_t x = 0; x < width; x++) {
            int32_t across = 2 * x + 1 - width, down = 2 * y + 1 - width;
            if (across * across + down * down > width * width) continue;
            collide_mask_set(mask, at.x + x - width / 2, at.y + y - width / 2, solid);
        }
    }
}

static void stroke(collide_mask *mask, collide_point from, collide_point to, const Editor *editor) {
    int64_t dx = to.x - from.x, dy = to.y - from.y;
    int64_t length = llabs(dx) > llabs(dy) ? llabs(dx) : llabs(dy);
    for (int64_t done = length > 0; done <= length; done++) {
        collide_point at = length ? (collide_point){from.x + (int32_t)(dx * done / length),
                                                    from.y + (int32_t)(dy * done / length)}
                                  : to;
        dab(mask, at, editor->brush, editor->tool == TOOL_PENCIL);
    }
}

static bool pick_background(Shape *shape, collide_point at, Problem *problem) {
    const Picture *picture = opened_picture(shape);
    Colour colour = picture ? picture_colour(picture, at.x, at.y) : 0;
    if (!(colour >> 24)) return refuse(problem, T("The picture has no colour there."));
    collide_mask_rule rule = {128,
                              true,
                              {colour >> 16 & 255, colour >> 8 & 255, colour & 255},
                              shape->rule.use_key ? shape->rule.tolerance : COLLIDE_LOSSY_TOLERANCE,
                              shape->rule.solid_enclosed};
    return apply_rule(shape, rule, problem);
}

static bool use_tool(Shape *shape, const Editor *editor, collide_point to, Problem *problem) {
    const Cutout *cutout = shape->cutout;
    collide_point from = collide_posing_source(&cutout->posing, editor->cursor.x, editor->cursor.y);
    to = collide_posing_source(&cutout->posing, to.x, to.y);
    if (editor->tool == TOOL_PICK) return pick_background(shape, to, problem);
    collide_mask *mask = must(collide_mask_copy(cutout->source));
    if (editor->tool != TOOL_FILL) {
        stroke(mask, from, to, editor);
    } else if (!collide_mask_get(mask, to.x, to.y)) {
        collide_mask_flood(mask, to.x, to.y);
    }
    /* Each tool only adds or only removes, so the same count means the same mask. */
    if (collide_mask_solid(mask) != collide_mask_solid(cutout->source))
        return replace_mask(shape, mask, problem);
    collide_mask_free(mask);
    return false;
}

void paint_to(Session *session, collide_point to) {
    Editor *editor = &session->editor;
    Scene scene = scene_copy(&session->scene);
    if (editor->open && editor->tool != TOOL_MOVE &&
        use_tool(&scene.shapes[editor->slot], editor, to, &session->problem)) {
        editor_note_change(session, &scene);
        session_accept(session, &scene);
    }
    editor->cursor = to;
}

void editor_draw(Session *session) {
    const Editor *editor = &session->editor;
    const Shape *shape = &session->scene.shapes[editor->slot];
    Canvas *canvas = &session->canvas;
    Ink ink = slot_ink(editor->slot);
    canvas_look(canvas, view_viewport(&session->view, mode_of(&session->scene)));
    sprite_draw_left_out(canvas, shape, opened_picture(shape), ink);
    draw_area(canvas, shape_bounds(shape), PEN(ink, 2));
    if (editor->tool == TOOL_MOVE) return;
    Spot at = {shape->x + editor->cursor.x + 0.5, shape->y + editor->cursor.y + 0.5};
    double width =
        editor->tool <= TOOL_ERASER ? editor->brush * shape->cutout->posing.pose.scale / 100.0 : 1;
    draw_circle(canvas, at, width / 2 + px(canvas, 2), PEN(INK_PAPER, 4));
    draw_circle(canvas, at, width / 2 + px(canvas, 2), PEN(INK_TEXT, 2));
}

void keep_cursor_in_place(Session *session) {
    Editor *editor = &session->editor;
    const collide_posing *now = &session->scene.shapes[editor->slot].cutout->posing;
    editor->cursor.x = (int32_t)floor((editor->cursor.x + 0.5) * now->w / fmax(1, editor->size.x));
    editor->cursor.y = (int32_t)floor((editor->cursor.y + 0.5) * now->h / fmax(1, editor->size.y));
    editor->size = (collide_point){now->w, now->h};
}
