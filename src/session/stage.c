#include "stage.h"

#include "handles.h"

#include <math.h>

static int32_t first_multiple(double from, int32_t pitch) {
    return (int32_t)ceil(from / pitch - 1e-9) * pitch;
}

static void draw_grid(Canvas *canvas, int32_t pitch, Pen pen) {
    Area seen = visible_world(canvas->viewport);
    for (int32_t x = first_multiple(seen.left, pitch); x <= seen.right; x += pitch)
        draw_line(canvas, (Spot){x, seen.top}, (Spot){x, seen.bottom}, pen);
    for (int32_t y = first_multiple(seen.top, pitch); y <= seen.bottom; y += pitch)
        draw_line(canvas, (Spot){seen.left, y}, (Spot){seen.right, y}, pen);
}

static int32_t ruler_pitch(const Scene *scene, const View *view) {
    double scale = view_viewport(view, mode_of(scene)).scale;
    int32_t pitch = grid_pitch(scene, scale);
    bool close = pitch * scale < 28; /* a mode's own pitch may be far wider */
    if (close && (pitch == 2 || pitch == 20 || pitch == 200)) return 5 * pitch;
    return pitch * round_length((view->ruler_spacing ? view->ruler_spacing : 56) / (pitch * scale));
}

void stage_draw_grid(const Scene *scene, const View *view, Canvas *canvas) {
    draw_grid(canvas, grid_pitch(scene, canvas->viewport.scale),
              PEN(INK_GRID, .alpha = 0.45, .on_paper = true));
    draw_grid(canvas, ruler_pitch(scene, view), PEN(INK_GRID));
}

void stage_draw_rulers(const Scene *scene, const View *view, Canvas *canvas) {
    Viewport world = view_viewport(view, mode_of(scene));
    int32_t pitch = ruler_pitch(scene, view);
    canvas_look_at_screen(canvas, (Area){0, 0, view->width, view->height});
    Area plot = world.clip, seen = visible_world(world);
    draw_area(canvas, plot, PEN(INK_GRID));
    draw_label(canvas, (Spot){plot.right - 10, plot.top}, TAG(ABOVE, INK_TEXT, STYLE_RULER),
               WORDS("x →"));
    draw_label(canvas, (Spot){plot.left, plot.bottom - 8}, TAG(LEFT, INK_TEXT, STYLE_RULER),
               WORDS("y ↓"));
    for (int32_t x = first_multiple(seen.left, pitch); x <= seen.right; x += pitch) {
        Spot at = {to_screen(world, (Spot){x, 0}).x, plot.top};
        draw_label(canvas, at, TAG(ABOVE, INK_QUIET, STYLE_RULER), WORDS("{x}", x));
    }
    for (int32_t y = first_multiple(seen.top, pitch); y <= seen.bottom; y += pitch) {
        Spot at = {plot.left, to_screen(world, (Spot){0, y}).y};
        draw_label(canvas, at, TAG(LEFT, INK_QUIET, STYLE_RULER), WORDS("{y}", y));
    }
}

static void draw_handles(const Scene *scene, Viewport world, Canvas *canvas) {
    Handles handles = scene_handles(scene, &canvas->pool);
    for (int i = 0; i < handles.count; i++) {
        const Handle *handle = &handles.all[i];
        Ink ink = slot_ink(handle->slot);
        Spot at = handle_on_screen(handle, world);
        if (handle->grip == SPEED_GRIP && scene_pace(scene, handle->slot) == &WHOLE_PACE) {
            const Shape *shape = &scene->shapes[handle->slot];
            draw_speed_arrow(canvas, to_screen(world, spot_of(speed_arrow_base(shape))), at, ink);
            if (!shape->dx && !shape->dy && area_holds(world.clip, at)) {
                draw_label(canvas, (Spot){at.x + 8, at.y}, TAG(RIGHT, INK_QUIET, STYLE_RULER),
                           WORDS(T("pull to give it a speed")));
            }
        }
        if (handle->details.turns) {
            Spot pivot = to_screen(world, spot_of(turn_pivot(&scene->shapes[handle->slot])));
            draw_turn_grip(canvas, pivot, at, world.clip, ink);
        } else if (handle->grip != BODY_GRIP) {
            if (!area_holds(area_grown(world.clip, 1), at)) continue;
            double radius = scene->shapes[handle->slot].corner_count > 2 ? 5 : 7;
            draw_dot(canvas, at, radius, PEN(ink));
            draw_dot(canvas, at, radius - 2.2, PEN(INK_PAPER));
        } else if (handle->slot <= B && spot_distance(at, to_screen(world, handle->at)) > 1) {
            draw_dot(canvas, at, 6, PEN(ink, .alpha = 0.6)); /* where it has left the view */
        }
    }
}

static void draw_world(const Frame *frame, bool answered, Canvas *canvas) {
    const Scene *scene = frame->scene;
    if (answered) {
        mode_of(scene)->draw(frame, canvas);
    } else if (mode_of(scene)->draw_question) {
        mode_of(scene)->draw_question(frame, canvas);
    } else {
        for (int slot = scene->shape_count - 1; slot >= A; slot--)
            shape_draw(canvas, &scene->shapes[slot], slot_ink(slot));
        scene_draw_names(scene, canvas);
    }
}

void stage_draw_world(const Frame *frame, Canvas *canvas) {
    draw_world(frame, frame->scene->options[OPTION_ANSWER], canvas);
}

static double size_shared(Area a, Area b) {
    Area shared = area_shared(a, b);
    return fmax(0, shared.right - shared.left) * fmax(0, shared.bottom - shared.top);
}

/* The magnifier sits in the corner where it covers least of A and B, and never what it shows. */
static Area magnifier_area(const Frame *frame, Viewport world) {
    Area plot = area_grown(world.clip, -8), best = {0};
    double side = fmax(104, fmin(168, (plot.right - plot.left) * 0.3)), least = INFINITY;
    for (int corner = 0; corner < 4; corner++) {
        double left = corner & 2 ? plot.left + 20 : plot.right - side;
        double top = corner & 1 ? plot.bottom - side : plot.top + 24;
        Area place = {left, top, left + side, top + side};
        bool on_interest = area_holds(area_grown(place, 40), to_screen(world, frame->interest));
        double covered = on_interest ? 3 * side * side : 0;
        for (int which = A; which <= B; which++) {
            const Shape *shape = &frame->scene->shapes[which];
            if (shape->kind)
                covered += size_shared(place, area_to_screen(world, shape_bounds(shape)));
        }
        if (covered >= least) continue;
        least = covered;
        best = place;
    }
    return best;
}

static void draw_magnifier(const Frame *frame, Viewport world, Area screen, Canvas *canvas) {
    Spot middle = {floor(frame->interest.x), floor(frame->interest.y)};
    Area shown = area_grown(area_between(middle, middle), 4);
    draw_area(canvas, area_grown(area_to_screen(world, shown), 2), PEN(INK_TEXT, 1.5));
    fill_area(canvas, screen, PEN(INK_PAPER));

    Viewport outside = canvas->viewport;
    canvas_look(canvas, viewport_fitting(shown, screen));
    canvas->mute = true;
    draw_grid(canvas, 1, PEN(INK_QUIET, .alpha = 0.4));
    stage_draw_world(frame, canvas);
    canvas->mute = false;

    canvas_look(canvas, outside);
    draw_area(canvas, screen, PEN(INK_TEXT, 2));
    draw_label(canvas, (Spot){area_centre(screen).x, screen.top - 1},
               TAG(ABOVE, INK_TEXT, STYLE_CAPTION),
               WORDS(T("Pixels at ({x}, {y})"), (int)middle.x, (int)middle.y));
}

void stage_draw(const Frame *frame, const View *view, Canvas *canvas) {
    const Scene *scene = frame->scene;
    const Mode *mode = mode_of(scene);
    Viewport world = view_viewport(view, mode);
    bool answered = scene->options[OPTION_ANSWER] && !view->unanswered;
    bool magnified =
        answered && scene->options[OPTION_MAGNIFIER]; /* it shows the deciding pixels */

    canvas_clear(canvas);
    canvas->ratio = view->draft ? fmin(view->ratio, fmax(1, view->ratio / 2)) : view->ratio;
    if (!scene->options[OPTION_PICTURE]) return;
    canvas->panel = view_panel(view, mode);
    canvas->covered = magnified ? magnifier_area(frame, world) : (Area){-9, -9, -9, -9};
    canvas_look(canvas, world);
    if (scene->options[OPTION_GRID]) stage_draw_grid(scene, view, canvas);
    draw_world(frame, answered, canvas);
    if (answered && frame->contact.kind != CONTACT_NONE)
        draw_label(canvas, contact_spot(&frame->contact), TAG(.style = STYLE_SPACE, .pitch = 8),
                   WORDS(""));
    const Wording *lit = frame->looked ? mode_wording(mode, frame->looked->id) : NULL;
    if (answered && lit && lit->light) lit->light(frame, canvas);

    stage_draw_rulers(scene, view, canvas);
    if (!frame->viewer.live) draw_handles(scene, world, canvas);
    if (magnified) draw_magnifier(frame, world, canvas->covered, canvas);
    if (answered && canvas->panel.right > 0) mode->draw_panel(frame, canvas);
}
