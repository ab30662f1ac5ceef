#include "session.h"

#include "base/json.h"
#include "commands/commands.h"
#include "contrast.h"
#include "explain/frame_json.h"
#include "game.h"
#include "match.h"
#include "page_json.h"
#include "painting.h"
#include "scene/scene_text.h"
#include "stage.h"

#include <stdlib.h>
#include <string.h>

static void refresh(Session *session) {
    frame_free(&session->frame);
    scene_keep(&session->scene);
    shelf_sweep(&session->shelf);
    bool pictured = session->scene.options[OPTION_PICTURE];
    session->scene.movable = pictured ? session->visit.movable : MOVE_NOTHING;
    if (!pictured || !session->scene.shapes[session->editor.slot].cutout)
        session->editor.open = false;
    if (session->editor.open) keep_cursor_in_place(session);
    if (!handle_named(&session->scene, session->pointer.picked, &(Handle){0}))
        session->pointer.picked[0] = '\0';
    if (session->selected != A) session->other = session->selected;
    /* The mode's own working would not be that of a student's function. */
    session->viewer.live = game_is_live(session) || game_is_refereed(session);
    session->viewer.paused = !game_is_live(session);
    session->scene.listing = session->listing;
    session->view.bare = !scene_shows_more(&session->scene) ||
                         session->visit.movable != MOVE_ANYTHING ||
                         (session->editor.open && session->editor.close_up);
    contrast_follow(session);
    session->view.unanswered = session->contrast.decision && session->contrast.decision->draw;
    session->view.draft =
        session->view.slow && (session->pointer.dragging || game_is_live(session));
    view_resize(&session->view, mode_of(&session->scene), session->view.width,
                session->view.height);
    frame_build(&session->frame, &session->scene, session->viewer);
    stage_draw(&session->frame, &session->view, &session->canvas);
    draw_dispute(session);
    draw_contrast(session);
    if (session->editor.open) editor_draw(session);
    text_clear(&session->json);
    json_open(&session->json, NULL, '{');
    frame_json(&session->frame, &session->notices, &session->json);
    page_json(session, &session->json);
    json_close(&session->json, '}');
}

static size_t mode_count(const Session *session) {
    size_t count = 0;
    while (session->shelf.schemas[count])
        count++;
    return count;
}

void session_open(Session *session, const Schema *const *modes) {
    *session = (Session){.shelf = {modes}};
    session->works = zeroed(mode_count(session) * sizeof(Work));
    session->view = (View){.width = 690, .height = 518, .ratio = 1};
    session->editor.brush = 1;
    session->other = B;
    session->scene = scene_opening(&session->shelf, modes[0]);
    forget_choices(session);
    view_fit(&session->view, &session->scene);
    refresh(session);
}

void session_close(Session *session) {
    for (size_t i = 0; i < mode_count(session); i++)
        work_free(&session->works[i]);
    work_free(&session->visit.work);
    game_forget(session);
    contrast_end(session);
    free(session->preset.gists[0]);
    free(session->preset.gists[1]);
    frame_free(&session->frame);
    canvas_free(&session->canvas);
    text_free(&session->json);
    problem_free(&session->problem);
    notices_free(&session->notices);
    free(session->works);
    free(session->chosen);
    shelf_clear(&session->shelf);
}

static const Command *command_named(const char *name) {
    static const Command *const TABLES[] = {SCENE_COMMANDS,  POINTER_COMMANDS, PLAYER_COMMANDS,
                                            SPRITE_COMMANDS, EDITOR_COMMANDS,  VIEW_COMMANDS,
                                            VISIT_COMMANDS,  LEVEL_COMMANDS};
    for (int i = 0; i < COUNT(TABLES); i++) {
        for (const Command *command = TABLES[i]; command->name; command++) {
            if (same(command->name, name)) return command;
        }
    }
    return NULL;
}

bool session_command(Session *session, const char *text) {
    char *copy = duplicate(text), *arguments = copy;
    const char *name = next_piece(&arguments, ' ');
    const Command *command = command_named(name);
    bool changed = true;
    if (!command) {
        refuse(&session->problem, T("There is no command called {name}."), quoted(name));
    } else {
        if (command->edits) {
            problem_free(&session->problem);
            notices_free(&session->notices);
        }
        bool was_busy = session->in_gesture || session->playing;
        changed = command->run(session, arguments ? arguments : copy + strlen(copy));
        bool came_to_rest = was_busy && !session->playing;
        if ((command->edits || came_to_rest) && !session->in_gesture && !game_is_live(session))
            session_settle(session);
    }
    free(copy);
    if (changed) refresh(session);
    return changed;
}
