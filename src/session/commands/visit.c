/* Commands by which a lesson or a practice question borrows the stage. */
#include "commands.h"

#include "scene/scene_text.h"
#include "session/contrast.h"

/* visit anything|across|nothing TEXT: what may be moved, and the scene. If the text is refused, its
 * mode's default scene stands in. */
static bool visit(Session *session, char *arguments) {
    const char *movable = next_piece(&arguments, ' ');
    Visit *visit = &session->visit;
    Scene scene;
    interrupt(session);
    session->match.referee.decision = NULL;
    if (!visit->from) {
        /* On a page that has only just opened, the scene to keep is the one that was recalled. */
        Work *own = current_work(session);
        if (session->opened || !own->left) keep_text(&own->left, &session->scene);
        visit->from = session->scene.schema;
    }
    scene_read(&scene, &session->shelf, arguments ? arguments : "", &session->notices,
               &session->problem);
    work_free(&visit->work);
    work_begin(&visit->work, &scene);
    session->preset.preset = NULL;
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
    if (session->visit.from &&
        scene_read(&scene, &session->shelf, text, &session->notices, &session->problem))
        replace_scene(session, &scene);
    return true;
}

/* contrast DECISION THEIRS RIGHT [DX DY [NX NY]]: shows two rulings until the scene changes, with
 * the speed and the normal that they are about. With no decision, it takes them away. */
static bool contrast(Session *session, char *arguments) {
    Contrast shown = {decision_named(next_piece(&arguments, ' '))};
    contrast_end(session);
    if (!shown.decision || !shape_present(&session->scene.shapes[A])) return true;
    shown.theirs = next_ruling(shown.decision, &arguments);
    shown.right = next_ruling(shown.decision, &arguments);
    shown.speed = next_spot(&arguments);
    shown.normal = next_spot(&arguments);
    if (session->visit.from) contrast_begin(session, shown);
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
    {"contrast", contrast, .edits = false},
    {"leave", leave, .edits = true},
    {0},
};
