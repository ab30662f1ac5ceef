/* Commands by which a lesson or a practice question borrows the stage. */
#include "session.h"

#include <stdlib.h>

void end_visit(Session *session) {
    Visit visit = session->visit;
    Scene scene;
    if (!visit.scene) return;
    scene_read(&scene, *last_scene_of(session, visit.from), &(Notices){0}, &(Problem){0});
    replace_scene(session, &scene);
    history_free(&session->history);
    session->history = visit.history;
    session->visit = (Visit){0};
    free(visit.scene);
}

/* visit anything|across|nothing TEXT: what may be moved, and the scene. If the text is refused, its
 * mode's default scene stands in. */
static bool visit(Session *session, char *arguments) {
    const char *movable = next_piece(&arguments, ' ');
    Visit *visit = &session->visit;
    Scene scene;
    Text text = {0};
    interrupt(session);
    if (visit->scene) {
        history_free(&session->history);
    } else {
        /* On a page that has only just opened, the scene to keep is the one that was recalled. */
        if (session->history.count > 0 || !*last_scene_of(session, session->scene.lesson))
            remember_scene(session, &session->scene);
        *visit = (Visit){.from = session->scene.lesson, .history = session->history};
        session->history = (History){0};
    }
    scene_read(&scene, arguments ? arguments : "", &session->notices, &session->problem);
    scene_write(&scene, &text);
    free(visit->scene);
    visit->scene = text.data;
    visit->movable = same(movable, "across")    ? MOVE_A_ACROSS
                     : same(movable, "nothing") ? MOVE_NOTHING
                                                : MOVE_ANYTHING;
    session->editor.open = false;
    replace_scene(session, &scene);
    return true;
}

/* alter TEXT: the visited scene as it had been changed, after a reload or from a link. */
static bool alter(Session *session, char *text) {
    Scene scene;
    if (session->visit.scene && scene_read(&scene, text, &session->notices, &session->problem))
        replace_scene(session, &scene);
    return true;
}

static bool leave(Session *session, char *unused) {
    (void)unused;
    end_visit(session);
    return true;
}

const Command VISIT_COMMANDS[] = {
    {"visit", visit, .edits = true},
    {"alter", alter, .edits = true},
    {"leave", leave, .edits = true},
    {0},
};
