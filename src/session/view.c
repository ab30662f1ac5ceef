#include "view.h"

#include <math.h>

enum { RULER_WIDTH = 38, RULER_HEIGHT = 26, MARGIN = 12, WIDE_STAGE = 560 };
enum { NARROWEST_PANEL = 165, STRIP_HEIGHT = 48 };

bool view_is_narrow(const View *view) {
    return view->width < WIDE_STAGE && (view->width < 400 || view->width <= 1.15 * view->height);
}

Area view_panel(const View *view, const Mode *mode) {
    double right = view->width - MARGIN, bottom = view->height - MARGIN;
    if (!mode->draw_panel || view->bare) return (Area){0};
    if (mode->panel_is_strip) return (Area){MARGIN, bottom - STRIP_HEIGHT, right, bottom + 4};
    if (!view_is_narrow(view))
        return (Area){floor(fmin(view->width * 0.64, right - NARROWEST_PANEL)), 6, right, bottom};
    return (Area){MARGIN, floor(view->height * 0.6), right, bottom};
}

Viewport view_viewport(const View *view, const Mode *mode) {
    Area plot = {RULER_WIDTH, RULER_HEIGHT, view->width - MARGIN, view->height - MARGIN};
    Area panel = view_panel(view, mode);
    if (panel.left > MARGIN) {
        plot.right = panel.left - MARGIN;
    } else if (panel.top > 0) {
        plot.bottom = panel.top - 3;
    }
    double scale = viewport_fitting(view->world, plot).scale;
    /* A whole number of device pixels for each world pixel keeps a sprite's pixels all alike. */
    if (scale * view->ratio > 4) scale = floor(scale * view->ratio) / view->ratio;
    return (Viewport){
        plot, {plot.left - view->world.left * scale, plot.top - view->world.top * scale}, scale};
}

static double longest_side(Area area) {
    return fmax(area.right - area.left, area.bottom - area.top);
}

void view_fit(View *view, const Scene *scene) {
    const Mode *mode = mode_of(scene);
    view->moved = false;
    view->centred = (Area){0};
    view->world = mode->home.right > 0 ? mode->home : (Area){0, 0, 640, 480};
    if (mode->world) {
        view->world = mode->world(scene);
        return;
    }
    if (scene->shape_count == 0) return;
    Area bounds = scene_bounds(scene);
    bool inside = area_holds(view->world, (Spot){bounds.left, bounds.top}) &&
                  area_holds(view->world, (Spot){bounds.right, bounds.bottom});
    if (inside && longest_side(bounds) >= longest_side(view->world) / 5) return;
    view_centre_on(view, mode, bounds);
}

void view_centre_on(View *view, const Mode *mode, Area bounds) {
    view->moved = false;
    view->centred = area_grown(bounds, fmax(2, longest_side(bounds) * 0.16));
    view_resize(view, mode, view->width, view->height);
}

void view_look(View *view, const Mode *mode, Area world) {
    view->world = world;
    view_pan(view, mode, 0, 0); /* which keeps it within bounds */
    view->given = true;
}

void view_keep_in_sight(View *view, const Mode *mode, Area area) {
    Viewport viewport = view_viewport(view, mode);
    Area seen = viewport.clip, wanted = area_grown(area_to_screen(viewport, area), 4);
    bool moved = view->moved, given = view->given;
    view_pan(view, mode, fmax(seen.left - wanted.left, fmin(0, seen.right - wanted.right)),
             fmax(seen.top - wanted.top, fmin(0, seen.bottom - wanted.bottom)));
    view->moved = moved;
    view->given = given;
}

void view_follow_edit(View *view, const Scene *before, const Scene *after) {
    Area (*world)(const Scene *) = mode_of(after)->world;
    if (!world) return;
    /* A game's world is all of its scenery, which an edit should not make jump about. */
    bool refit = game_of(after)
                     ? !view->moved && !area_holds(view->world, shape_centre(&after->shapes[A]))
                     : world(after).right != world(before).right;
    if (refit) view_fit(view, after);
}

void view_resize(View *view, const Mode *mode, double width, double height) {
    view->width = width;
    view->height = height;
    if (view->moved || longest_side(view->centred) == 0) return;
    view->world = visible_world(viewport_fitting(view->centred, view_viewport(view, mode).clip));
}

void view_zoom(View *view, const Mode *mode, double factor, Spot about) {
    double scale = view_viewport(view, mode).scale;
    if (factor > 1) factor = fmax(1, fmin(factor, 64 / scale));
    if (factor < 1) factor = fmin(1, fmax(factor, 0.006 / scale));
    Spot before = to_screen(view_viewport(view, mode), about);
    view->world.right = view->world.left + (view->world.right - view->world.left) / factor;
    view->world.bottom = view->world.top + (view->world.bottom - view->world.top) / factor;
    Spot after = to_screen(view_viewport(view, mode), about);
    view_pan(view, mode, before.x - after.x, before.y - after.y);
}

void view_pan(View *view, const Mode *mode, double css_dx, double css_dy) {
    double scale = view_viewport(view, mode).scale, far = 8.0 * COLLIDE_LIMIT;
    Area *world = &view->world;
    double left = fmax(-far, fmin(far, world->left - css_dx / scale));
    double top = fmax(-far, fmin(far, world->top - css_dy / scale));
    *world = (Area){left, top, left + world->right - world->left, top + world->bottom - world->top};
    view->moved = true;
    view->given = false;
}

int32_t round_length(double length) {
    int32_t power = 1;
    while (power * 5.0 < length && power < 100000000)
        power *= 10;
    return power >= length ? power : power * 2 >= length ? power * 2 : power * 5;
}

int32_t grid_pitch(const Scene *scene, double scale) {
    int32_t pitch = mode_of(scene)->grid_pitch ? mode_of(scene)->grid_pitch(scene) : 0;
    if (pitch * scale >= 4) return pitch;
    return scale >= 6 ? 1 : round_length(10 / scale);
}
