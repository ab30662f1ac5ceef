/* Commands of the level editor. The pointer's strokes are in pointer.c. */
#include "commands.h"

#include <math.h>

static const Builder *builder_in_use(const Session *session) {
    bool usable = is_editing(&session->scene) && session->scene.movable == MOVE_ANYTHING;
    return usable ? mode_of(&session->scene)->builder : NULL;
}

void level_steer(Session *session, collide_point by) {
    const Builder *builder = builder_in_use(session);
    if (!builder) return;
    builder->move_cursor(&session->scene, by);
    view_keep_in_sight(&session->view, mode_of(&session->scene), builder->cursor(&session->scene));
}

static bool paint(Session *session, char *unused) {
    (void)unused;
    Scene scene = scene_copy(&session->scene);
    if (!builder_in_use(session)) return false;
    builder_in_use(session)->paint(&scene, false);
    session_accept(session, &scene);
    return true;
}

/* resize COLUMNS ROWS */
static bool resize(Session *session, char *arguments) {
    Spot size = next_spot(&arguments);
    Scene scene = scene_copy(&session->scene);
    if (!builder_in_use(session)) return false;
    collide_point cells = {(int32_t)fmax(0, fmin(COLLIDE_LIMIT, size.x)),
                           (int32_t)fmax(0, fmin(COLLIDE_LIMIT, size.y))};
    if (!builder_in_use(session)->resize(&scene, cells, &session->problem)) {
        blame_quietly(&session->problem, "map");
    } else if (session_accept(session, &scene)) {
        view_fit(&session->view, &scene);
    }
    return true;
}

static bool clear(Session *session, char *unused) {
    (void)unused;
    Scene scene = scene_copy(&session->scene);
    if (!builder_in_use(session)) return false;
    builder_in_use(session)->clear(&scene);
    if (session_accept(session, &scene)) view_fit(&session->view, &scene);
    return true;
}

const Command LEVEL_COMMANDS[] = {
    {"paint", paint, .edits = true},
    {"resize", resize, .edits = true},
    {"clear", clear, .edits = true},
    {0},
};
