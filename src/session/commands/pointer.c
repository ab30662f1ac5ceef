/* Commands that move a handle: by dragging, by taps, or by keys.
 * Positions are CSS pixels from the stage's top left. */
#include "commands.h"

#include "session/game.h"
#include "session/painting.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { FINGER_REACH = 20 };

/* The edited sprite's pixel under the pointer. False if a press there would not paint. */
static bool brush_at(const Session *session, Spot screen, collide_point *pixel) {
    const Editor *editor = &session->editor;
    if (!editor->open || editor->tool == TOOL_MOVE) return false;
    Spot at = to_world(session_viewport(session), screen);
    Area bounds = shape_bounds(&session->scene.shapes[editor->slot]);
    *pixel = (collide_point){(int32_t)floor(fmax(-1e4, fmin(1e4, at.x - bounds.left))),
                             (int32_t)floor(fmax(-1e4, fmin(1e4, at.y - bounds.top)))};
    return area_holds(bounds, at) && area_holds(session_viewport(session).clip, screen);
}

static bool mode_paints(const Scene *scene) {
    return is_editing(scene) && scene->movable == MOVE_ANYTHING;
}

/* From where the pointer last was, so that a quick stroke has no gaps. */
static void paint_stroke(Session *session, Spot to, bool dragged) {
    Viewport viewport = session_viewport(session);
    Scene scene = scene_copy(&session->scene);
    const Builder *builder = mode_of(&scene)->builder;
    int dabs = 1 + (int)fmin(2000, spot_distance(session->pointer.grabbed, to));
    for (int i = 1; i <= dabs && mode_paints(&scene); i++) {
        Spot at = spot_along(session->pointer.grabbed, to, (double)i / dabs);
        Spot before = area_centre(builder->cursor(&scene));
        if (!area_holds(viewport.clip, at) || !builder->point_at(&scene, to_world(viewport, at)))
            continue;
        if (!dragged || !area_holds(builder->cursor(&scene), before))
            builder->paint(&scene, dragged);
    }
    session->pointer.grabbed = to;
    if (scene_check(&scene, NULL)) session->scene = scene;
}

static bool hover(Session *session, char *arguments) {
    Spot at = next_spot(&arguments);
    if (game_aim(session, at, false) || mode_paints(&session->scene)) return false;
    bool before = session->pointer.over_handle;
    collide_point pixel, cursor = session->editor.cursor;
    if (brush_at(session, at, &pixel)) {
        session->pointer.over_handle = false;
        session->editor.cursor = pixel;
        return before || pixel.x != cursor.x || pixel.y != cursor.y;
    }
    session->pointer.over_handle = handle_under(&session->scene, session_viewport(session), at,
                                                next_number(&arguments), &(Handle){0});
    return session->pointer.over_handle != before;
}

static bool press(Session *session, char *arguments) {
    Spot at = next_spot(&arguments);
    Viewport viewport = session_viewport(session);
    session->in_gesture = true;
    session->pointer.dragging = DRAG_VIEW;
    session->pointer.grabbed = session->pointer.pressed = at;
    session->pointer.travelled = false;
    double reach = next_number(&arguments);
    session->pointer.precise = reach < FINGER_REACH;
    collide_point pixel;
    if (game_aim(session, at, true)) {
        session->pointer.dragging = DRAG_AIM;
    } else if (mode_paints(&session->scene)) {
        session->pointer.dragging = DRAG_PAINT;
        paint_stroke(session, at, false);
    } else if (brush_at(session, at, &pixel)) {
        session->pointer.dragging = DRAG_BRUSH;
        paint_to(session, session->editor.cursor = pixel);
    } else if (handle_under(&session->scene, viewport, at, reach, &session->pointer.held)) {
        Spot pointer = to_world(viewport, at);
        collide_point carried = session->pointer.held.details.at;
        session->pointer.dragging = DRAG_HANDLE;
        session->pointer.grabbed = (Spot){carried.x - pointer.x, carried.y - pointer.y};
        session->selected = session->pointer.held.slot;
        if (session->pointer.held.slot == A && mode_of(&session->scene)->carry)
            session_play(session, PLAY_NOTHING);
    }
    return true;
}

static int32_t snapped(double value, int32_t pitch) {
    return (int32_t)floor(fmax(-1e5, fmin(1e5, value)) / pitch + 0.5) * pitch;
}

static int32_t snap_pitch(const Session *session) {
    const Scene *scene = &session->scene;
    return scene->options[OPTION_SNAP] ? grid_pitch(scene, session_viewport(session).scale) : 1;
}

/* At a limit the shape just stops. A message would move the stage under the pointer. */
static void carry(Session *session, const Handle *handle, Spot to) {
    Scene scene = scene_copy(&session->scene);
    int32_t pitch = snap_pitch(session);
    handle_move(&scene, handle, (collide_point){snapped(to.x, pitch), snapped(to.y, pitch)});
    if (scene_check(&scene, NULL)) session->scene = scene;
}

static bool drag(Session *session, char *arguments) {
    Spot at = next_spot(&arguments);
    session->pointer.travelled |= spot_distance(at, session->pointer.pressed) >=
                                  (session->pointer.dragging == DRAG_VIEW ? 5 : 1);
    if (session->pointer.dragging == DRAG_AIM) {
        game_aim(session, at, true);
        return false;
    }
    if (session->pointer.dragging == DRAG_PAINT) {
        paint_stroke(session, at, true);
    } else if (session->pointer.dragging == DRAG_VIEW) {
        if (!session->pointer.travelled) return false;
        view_pan(&session->view, mode_of(&session->scene), at.x - session->pointer.grabbed.x,
                 at.y - session->pointer.grabbed.y);
        session->pointer.grabbed = at;
    } else if (session->pointer.dragging == DRAG_BRUSH) {
        collide_point pixel = session->editor.cursor;
        brush_at(session, at, &pixel);
        if (session->editor.tool == TOOL_PENCIL || session->editor.tool == TOOL_ERASER)
            paint_to(session, pixel);
    } else if (session->pointer.dragging == DRAG_HANDLE) {
        Spot pointer = to_world(session_viewport(session), at);
        carry(
            session, &session->pointer.held,
            (Spot){pointer.x + session->pointer.grabbed.x, pointer.y + session->pointer.grabbed.y});
    }
    return session->pointer.dragging != DRAG_NOTHING;
}

static void click(Session *session) {
    Scene scene = scene_copy(&session->scene);
    Viewport viewport = session_viewport(session);
    Area panel = view_panel(&session->view, mode_of(&scene));
    mode_of(&scene)->click(&scene, to_world(viewport, session->pointer.pressed),
                           area_between(to_world(viewport, (Spot){panel.left, panel.top}),
                                        to_world(viewport, (Spot){panel.right, panel.bottom})));
    session_accept(session, &scene);
}

/* pick [HANDLE] */
static bool pick(Session *session, char *name) {
    if (same(session->pointer.picked, name)) return false;
    snprintf(session->pointer.picked, sizeof session->pointer.picked, "%s", name);
    return true;
}

/* One tap picks a handle up and the next puts it down, so that nothing needs a drag. With a mouse,
 * a click on another shape means that one instead. */
static void tap(Session *session) {
    Viewport viewport = session_viewport(session);
    bool on_handle = session->pointer.dragging == DRAG_HANDLE;
    Handle picked;
    if (!handle_named(&session->scene, session->pointer.picked, &picked) ||
        !area_holds(viewport.clip, session->pointer.pressed) ||
        (session->pointer.precise && on_handle && session->pointer.held.slot != picked.slot)) {
        pick(session, on_handle ? session->pointer.held.name : "");
        /* What a click chooses is part of the answer, and is not drawn while that is hidden. */
        if (!on_handle && mode_of(&session->scene)->click && session->scene.options[OPTION_ANSWER])
            click(session);
        return;
    }
    pick(session, "");
    if (on_handle && same(session->pointer.held.name, picked.name)) return;
    Spot to = to_world(viewport, session->pointer.pressed);
    carry(
        session, &picked,
        (Spot){to.x + picked.details.at.x - picked.at.x, to.y + picked.details.at.y - picked.at.y});
    session->selected = picked.slot;
}

/* release [cancelled] */
static bool release(Session *session, char *cancelled) {
    bool on_stage =
        session->pointer.dragging == DRAG_VIEW || session->pointer.dragging == DRAG_HANDLE;
    if (on_stage && !session->pointer.travelled && !*cancelled &&
        session->scene.movable != MOVE_NOTHING) {
        tap(session);
    } else {
        pick(session, "");
    }
    session->pointer.dragging = DRAG_NOTHING;
    session->in_gesture = false;
    return true;
}

static bool nudge(Session *session, char *arguments) {
    Handle handle;
    if (!handle_named(&session->scene, next_piece(&arguments, ' '), &handle)) return true;
    Spot by = next_spot(&arguments);
    if (handle.details.one_way) by = (Spot){by.x - by.y, 0};
    Scene scene = scene_copy(&session->scene);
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

const Command POINTER_COMMANDS[] = {
    {"hover", hover, .edits = false}, {"press", press, .edits = false},
    {"drag", drag, .edits = false},   {"release", release, .edits = true},
    {"nudge", nudge, .edits = true},  {"select", select_handle, .edits = false},
    {"pick", pick, .edits = false},   {0},
};
