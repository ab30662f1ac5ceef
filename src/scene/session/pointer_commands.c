/* Commands about the stage: its size and colours, dragging, keys on a handle, zoom and pan.
 * Positions are CSS pixels from the stage's top left. */
#include "session.h"

#include <math.h>
#include <stdlib.h>

static Viewport viewport_of(const Session *session) {
    return view_viewport(&session->view, session->scene.lesson);
}

static Spot next_spot(char **arguments) {
    double x = next_number(arguments);
    return (Spot){x, next_number(arguments)};
}

static bool size(Session *session, char *arguments) {
    View *view = &session->view;
    view->width = fmax(120, fmin(8192, next_number(&arguments)));
    view->height = fmax(120, fmin(8192, next_number(&arguments)));
    view->ratio = fmax(0.25, fmin(8, next_number(&arguments)));
    return true;
}

static bool palette(Session *session, char *arguments) {
    for (const char *name; (name = next_piece(&arguments, ' ')) && arguments;) {
        Colour colour = (Colour)strtoul(next_piece(&arguments, ' ') + 1, NULL, 16);
        for (int ink = 0; ink < INK_COUNT; ink++) {
            if (same(INK_NAMES[ink], name)) session->canvas.palette[ink] = colour;
        }
    }
    return true;
}

/* The edited sprite's pixel under the pointer. False if a press there would not paint. */
static bool brush_at(const Session *session, Spot screen, collide_point *pixel) {
    const Editor *editor = &session->editor;
    if (!editor->open || editor->tool == TOOL_MOVE) return false;
    Spot at = to_world(viewport_of(session), screen);
    Area bounds = shape_bounds(&session->scene.shapes[editor->slot]);
    *pixel = (collide_point){(int32_t)floor(fmax(-1e4, fmin(1e4, at.x - bounds.left))),
                             (int32_t)floor(fmax(-1e4, fmin(1e4, at.y - bounds.top)))};
    return area_holds(bounds, at) && area_holds(viewport_of(session).clip, screen);
}

static bool hover(Session *session, char *arguments) {
    Spot at = next_spot(&arguments);
    bool before = session->over_handle;
    collide_point pixel, cursor = session->editor.cursor;
    if (brush_at(session, at, &pixel)) {
        session->over_handle = false;
        session->editor.cursor = pixel;
        return before || pixel.x != cursor.x || pixel.y != cursor.y;
    }
    session->over_handle = handle_under(&session->scene, viewport_of(session), at,
                                        next_number(&arguments), &(Handle){0});
    return session->over_handle != before;
}

static bool press(Session *session, char *arguments) {
    Spot at = next_spot(&arguments);
    Viewport viewport = viewport_of(session);
    session->in_gesture = true;
    session->dragging = DRAG_VIEW;
    session->grabbed = session->pressed = at;
    collide_point pixel;
    if (brush_at(session, at, &pixel)) {
        session->dragging = DRAG_BRUSH;
        paint_to(session, session->editor.cursor = pixel);
    } else if (handle_under(&session->scene, viewport, at, next_number(&arguments),
                            &session->held)) {
        Spot pointer = to_world(viewport, at);
        collide_point carried = session->held.details.at;
        session->dragging = DRAG_HANDLE;
        session->grabbed = (Spot){carried.x - pointer.x, carried.y - pointer.y};
        session->selected = session->held.slot;
        if (session->held.slot == A && session->scene.lesson->steer)
            session_play(session, PLAY_NOTHING);
    }
    return true;
}

static int32_t snapped(double value, int32_t pitch) {
    return (int32_t)floor(fmax(-1e5, fmin(1e5, value)) / pitch + 0.5) * pitch;
}

static int32_t snap_pitch(const Session *session) {
    const Scene *scene = &session->scene;
    return scene->options[OPTION_SNAP] ? grid_pitch(scene, viewport_of(session).scale) : 1;
}

static bool drag(Session *session, char *arguments) {
    Spot at = next_spot(&arguments);
    if (session->dragging == DRAG_VIEW) {
        view_pan(&session->view, session->scene.lesson, at.x - session->grabbed.x,
                 at.y - session->grabbed.y);
        session->grabbed = at;
    } else if (session->dragging == DRAG_BRUSH) {
        collide_point pixel = session->editor.cursor;
        brush_at(session, at, &pixel);
        if (session->editor.tool == TOOL_PENCIL || session->editor.tool == TOOL_ERASER)
            paint_to(session, pixel);
    } else if (session->dragging == DRAG_HANDLE) {
        Spot pointer = to_world(viewport_of(session), at);
        Scene scene = session->scene;
        handle_move(&scene, &session->held,
                    (collide_point){snapped(pointer.x + session->grabbed.x, snap_pitch(session)),
                                    snapped(pointer.y + session->grabbed.y, snap_pitch(session))});
        /* At a limit the shape just stops. A message would move the stage under the pointer. */
        if (scene_check(&scene, &(Problem){0})) session->scene = scene;
    }
    return session->dragging != DRAG_NOTHING;
}

static void click(Session *session) {
    Scene scene = session->scene;
    Viewport viewport = viewport_of(session);
    Area panel = view_panel(&session->view, scene.lesson);
    scene.lesson->click(&scene, to_world(viewport, session->pressed),
                        area_between(to_world(viewport, (Spot){panel.left, panel.top}),
                                     to_world(viewport, (Spot){panel.right, panel.bottom})));
    session_accept(session, &scene);
}

/* release [cancelled] */
static bool release(Session *session, char *cancelled) {
    bool still =
        session->dragging == DRAG_VIEW && spot_distance(session->pressed, session->grabbed) < 5;
    if (still && !*cancelled && session->scene.lesson->click) click(session);
    session->dragging = DRAG_NOTHING;
    session->in_gesture = false;
    return true;
}

static bool nudge(Session *session, char *arguments) {
    Handle handle;
    if (!handle_named(&session->scene, next_piece(&arguments, ' '), &handle)) return true;
    Spot by = next_spot(&arguments);
    if (handle.details.one_way) by = (Spot){by.x - by.y, 0};
    Scene scene = session->scene;
    handle_move(&scene, &handle,
                (collide_point){handle.details.at.x + snapped(by.x, 1),
                                handle.details.at.y + snapped(by.y, 1)});
    session->selected = handle.slot;
    session_accept(session, &scene);
    return true;
}

static bool select_handle(Session *session, char *name) {
    Handle handle;
    if (!handle_named(&session->scene, name, &handle) || handle.slot == session->selected)
        return false;
    session->selected = handle.slot;
    return true;
}

/* About the pointer if there is one; else about the frame's point of interest, if it is in view. */
static bool zoom(Session *session, char *arguments) {
    double factor = fmax(0.01, next_number(&arguments));
    Area seen = visible_world(viewport_of(session));
    Spot about =
        area_holds(seen, session->frame.interest) ? session->frame.interest : area_centre(seen);
    if (arguments) about = to_world(viewport_of(session), next_spot(&arguments));
    view_zoom(&session->view, session->scene.lesson, factor, about);
    return true;
}

static bool pan(Session *session, char *arguments) {
    Spot by = next_spot(&arguments);
    view_pan(&session->view, session->scene.lesson, by.x, by.y);
    return true;
}

static bool fit(Session *session, char *unused) {
    (void)unused;
    view_fit(&session->view, &session->scene);
    return true;
}

const Command POINTER_COMMANDS[] = {
    {"size", size, .edits = false},   {"palette", palette, .edits = false},
    {"hover", hover, .edits = false}, {"press", press, .edits = false},
    {"drag", drag, .edits = false},   {"release", release, .edits = true},
    {"nudge", nudge, .edits = true},  {"select", select_handle, .edits = false},
    {"zoom", zoom, .edits = false},   {"pan", pan, .edits = false},
    {"fit", fit, .edits = false},     {0},
};
