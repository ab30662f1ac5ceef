#include "view.h"

#include <math.h>

enum { RULER_WIDTH = 38, RULER_HEIGHT = 26, MARGIN = 12, WIDE_STAGE = 560 };
enum { NARROWEST_PANEL = 165, STRIP_HEIGHT = 48 };

bool view_is_narrow(const View *view) {
    return view->width < WIDE_STAGE && (view->width < 400 || view->width <= 1.15 * view->height);
}

Area view_panel(const View *view, const Lesson *lesson) {
    double right = view->width - MARGIN, bottom = view->height - MARGIN;
    if (!lesson->draw_panel || view->bare) return (Area){0};
    if (lesson->panel_is_strip) return (Area){MARGIN, bottom - STRIP_HEIGHT, right, bottom + 4};
    if (!view_is_narrow(view))
        return (Area){floor(fmin(view->width * 0.64, right - NARROWEST_PANEL)), 6, right, bottom};
    return (Area){MARGIN, floor(view->height * 0.6), right, bottom};
}

Viewport view_viewport(const View *view, const Lesson *lesson) {
    Area plot = {RULER_WIDTH, RULER_HEIGHT, view->width - MARGIN, view->height - MARGIN};
    Area panel = view_panel(view, lesson);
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
    const Lesson *lesson = scene->lesson;
    view->moved = false;
    view->framed = (Area){0};
    view->world = lesson->home.right > 0 ? lesson->home : (Area){0, 0, 640, 480};
    if (lesson->world) {
        view->world = lesson->world(scene);
        return;
    }
    Area bounds = scene_bounds(scene);
    bool inside = area_holds(view->world, (Spot){bounds.left, bounds.top}) &&
                  area_holds(view->world, (Spot){bounds.right, bounds.bottom});
    if (inside && longest_side(bounds) >= longest_side(view->world) / 5) return;
    view_frame(view, lesson, bounds);
}

void view_frame(View *view, const Lesson *lesson, Area bounds) {
    view->moved = false;
    view->framed = area_grown(bounds, fmax(2, longest_side(bounds) * 0.16));
    view_resize(view, lesson, view->width, view->height);
}

void view_look(View *view, const Lesson *lesson, Area world) {
    view->world = world;
    view_pan(view, lesson, 0, 0); /* which keeps it within bounds */
}

void view_resize(View *view, const Lesson *lesson, double width, double height) {
    view->width = width;
    view->height = height;
    if (view->moved || longest_side(view->framed) == 0) return;
    view->world = visible_world(viewport_fitting(view->framed, view_viewport(view, lesson).clip));
}

void view_zoom(View *view, const Lesson *lesson, double factor, Spot about) {
    double scale = view_viewport(view, lesson).scale;
    if (factor > 1) factor = fmax(1, fmin(factor, 64 / scale));
    if (factor < 1) factor = fmin(1, fmax(factor, 0.006 / scale));
    Spot before = to_screen(view_viewport(view, lesson), about);
    view->world.right = view->world.left + (view->world.right - view->world.left) / factor;
    view->world.bottom = view->world.top + (view->world.bottom - view->world.top) / factor;
    Spot after = to_screen(view_viewport(view, lesson), about);
    view_pan(view, lesson, before.x - after.x, before.y - after.y);
}

void view_pan(View *view, const Lesson *lesson, double css_dx, double css_dy) {
    double scale = view_viewport(view, lesson).scale, far = 8.0 * COLLIDE_LIMIT;
    Area *world = &view->world;
    double left = fmax(-far, fmin(far, world->left - css_dx / scale));
    double top = fmax(-far, fmin(far, world->top - css_dy / scale));
    *world = (Area){left, top, left + world->right - world->left, top + world->bottom - world->top};
    view->moved = true;
}

int32_t round_length(double length) {
    int32_t power = 1;
    while (power * 5.0 < length && power < 100000000)
        power *= 10;
    return power >= length ? power : power * 2 >= length ? power * 2 : power * 5;
}

int32_t grid_pitch(const Scene *scene, double scale) {
    int32_t pitch = scene->lesson->grid_pitch ? scene->lesson->grid_pitch(scene) : 0;
    if (pitch * scale >= 4) return pitch;
    return scale >= 6 ? 1 : round_length(10 / scale);
}
