#include "session.h"

#include "base/json.h"
#include "stage.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

double next_number(char **arguments) {
    const char *word = next_piece(arguments, ' ');
    double number = word ? strtod(word, NULL) : 0;
    return isfinite(number) ? fmax(-1e8, fmin(1e8, number)) : 0;
}

Spot next_spot(char **arguments) {
    double x = next_number(arguments);
    return (Spot){x, next_number(arguments)};
}

Viewport session_viewport(const Session *session) {
    return view_viewport(&session->view, session->scene.mode);
}

bool session_accept(Session *session, const Scene *changed) {
    if (!scene_check(changed, &session->problem)) return refuse_edit(&session->problem);
    session->scene = *changed;
    return true;
}

bool session_settle(Session *session) {
    return work_record(current_work(session), &session->scene);
}

static void refresh(Session *session) {
    frame_free(&session->frame);
    scene_keep_cutouts(&session->scene);
    cutouts_sweep();
    bool pictured = session->scene.options[OPTION_PICTURE];
    session->scene.movable = pictured ? session->visit.movable : MOVE_NOTHING;
    if (!pictured || !session->scene.shapes[session->editor.slot].cutout)
        session->editor.open = false;
    if (!handle_named(&session->scene, session->pointer.picked, &(Handle){0}))
        session->pointer.picked[0] = '\0';
    if (session->selected != A) session->other = session->selected;
    session->view.bare = session->visit.movable != MOVE_ANYTHING ||
                         (session->editor.open && session->editor.close_up);
    view_resize(&session->view, session->scene.mode, session->view.width, session->view.height);
    frame_build(&session->frame, &session->scene, session->hovered);
    stage_draw(&session->frame, &session->view, &session->canvas);
    if (session->editor.open) editor_draw(session);
    text_clear(&session->json);
    json_open(&session->json, NULL, '{');
    frame_json(&session->frame, &session->notices, &session->json);
    page_json(session, &session->json);
    json_close(&session->json, '}');
}

void session_open(Session *session) {
    memset(session, 0, sizeof *session);
    session->view = (View){.width = 690, .height = 518, .ratio = 1};
    session->editor.brush = 1;
    session->other = B;
    scene_default(&session->scene, MODES[0]);
    view_fit(&session->view, &session->scene);
    refresh(session);
}

void session_close(Session *session) {
    for (int i = 0; i < MOST_MODES; i++)
        work_free(&session->works[i]);
    work_free(&session->visit.work);
    free(session->preset.gists[0]);
    free(session->preset.gists[1]);
    frame_free(&session->frame);
    canvas_free(&session->canvas);
    text_free(&session->json);
}

static const Command *command_named(const char *name) {
    static const Command *const TABLES[] = {SCENE_COMMANDS,  POINTER_COMMANDS, PLAYER_COMMANDS,
                                            SPRITE_COMMANDS, EDITOR_COMMANDS,  VIEW_COMMANDS,
                                            VISIT_COMMANDS};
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
        refuse(&session->problem, "There is no command called %s.", quoted(name).text);
    } else {
        if (command->edits) {
            session->problem = (Problem){0};
            session->notices.count = 0;
        }
        bool was_busy = session->in_gesture || session->playing;
        changed = command->run(session, arguments ? arguments : copy + strlen(copy));
        bool came_to_rest = was_busy && !session->playing;
        if ((command->edits || came_to_rest) && !session->in_gesture) session_settle(session);
    }
    free(copy);
    if (changed) refresh(session);
    return changed;
}
