#include "changes.h"

#include "game.h"
#include "scene/scene_text.h"

#include <math.h>
#include <stdlib.h>

Viewport session_viewport(const Session *session) {
    return view_viewport(&session->view, mode_of(&session->scene));
}

bool session_accept(Session *session, const Scene *changed) {
    if (!scene_check(changed, &session->problem)) return refuse_edit(&session->problem);
    session->scene = *changed;
    return true;
}

bool session_settle(Session *session) {
    return work_record(current_work(session), &session->scene);
}

void go_to_stop(Session *session, double stop) {
    bool last = stop >= session->frame.trace.stops;
    session->scene.options[OPTION_STEP] = last ? 0 : (int32_t)fmax(1, stop);
    session->viewer.hovered = 0;
}

void session_play(Session *session, Playing playing) {
    const Motion *motion = &mode_of(&session->scene)->motion;
    if (playing == PLAY_MOTION && !motion_offered(&session->scene)) playing = PLAY_NOTHING;
    if (playing == PLAY_MOTION && motion->start) motion->start(&session->scene);
    if (playing == PLAY_STEPS && session->frame.stop == session->frame.trace.stops)
        go_to_stop(session, 1);
    session->playing = playing;
    if (!game_of(&session->scene)) session->input.heading = (collide_point){0, 0};
    if (playing == PLAY_MOTION) session->halted = false;
    session->input.aimed = session->pointer.rests = false;
    session->tapped = (collide_point){0, 0};
    /* Half a tick ahead, so that a screen's jitter does not give a game none and then two. */
    session->owed_ms = game_is_live(session) ? motion->tick_ms / 2 : 0;
}

void interrupt(Session *session) {
    if (session->in_gesture || session->playing) session_settle(session);
    session->pointer.dragging = DRAG_NOTHING;
    session->in_gesture = false;
    session_play(session, PLAY_NOTHING);
}

void replace_scene(Session *session, const Scene *scene) {
    interrupt(session);
    game_forget(session);
    bool other_mode = scene->schema != session->scene.schema;
    if (other_mode) {
        if (!session->visit.from && session->opened)
            keep_text(&current_work(session)->left, &session->scene);
        session->preset.preset = NULL;
        session->selected = session->editor.slot = session->made.slot = A;
        session->other = B;
        session->editor.open = false;
    }
    session->scene = *scene;
    if (!shape_present(&scene->shapes[session->selected])) session->selected = A;
    if (other_mode) forget_choices(session);
    session->opened = true;
    session->viewer.hovered = 0;
    session->pointer.picked[0] = '\0';
    view_fit(&session->view, scene);
}

bool action_offered(const Session *session, const Action *action) {
    bool hidden = action->reveals && !session->scene.options[OPTION_ANSWER];
    return !hidden && session->scene.movable == MOVE_ANYTHING &&
           action->possible(&session->frame, session->selected);
}

void forget_choices(Session *session) {
    free(session->chosen);
    session->chosen = zeroed((size_t)session->scene.option_count * sizeof(bool));
}

void end_visit(Session *session) {
    Scene scene;
    session->match.referee.decision = NULL;
    if (!session->visit.from) return;
    scene_read(&scene, &session->shelf, work_in(session, session->visit.from)->left, NULL, NULL);
    replace_scene(session, &scene);
    work_free(&session->visit.work);
    session->visit = (Visit){0};
    session_settle(session);
}
