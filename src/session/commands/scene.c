/* Commands that replace or edit the scene. */
#include "commands.h"

#include "scene/scene_edit.h"
#include "scene/scene_text.h"
#include "session/making.h"

#include <string.h>

/* What a teacher has hidden stays hidden through a change of mode, a preset, Reset and Undo. */
static bool go_to(Session *session, const char *text) {
    Scene scene;
    if (!scene_read(&scene, &session->shelf, text, &session->notices, &session->problem))
        return false;
    scene.options[OPTION_ANSWER] = session->scene.options[OPTION_ANSWER];
    scene.options[OPTION_PICTURE] = session->scene.options[OPTION_PICTURE];
    replace_scene(session, &scene);
    return true;
}

static void begin_with(Session *session, const Scene *scene) {
    end_visit(session);
    replace_scene(session, scene);
    work_begin(current_work(session), scene);
    session->preset.preset = NULL;
}

/* A refused text leaves the scene as it was. */
static bool load(Session *session, char *text) {
    Scene scene;
    if (scene_read(&scene, &session->shelf, text, &session->notices, &session->problem))
        begin_with(session, &scene);
    return true;
}

/* A link in the address bar. If it is refused, its mode's default scene stands in. */
static bool open_link(Session *session, char *text) {
    Scene scene;
    scene_read(&scene, &session->shelf, *text ? text : session->shelf.schemas[0]->name,
               &session->notices, &session->problem);
    begin_with(session, &scene);
    return true;
}

/* Where a mode was left before a reload. If a link takes its place, Undo brings it back. */
static bool recall(Session *session, char *text) {
    Scene scene;
    if (!scene_read(&scene, &session->shelf, text, NULL, NULL)) return false;
    keep_text(&work_in(session, scene.schema)->left, &scene);
    work_record(work_in(session, scene.schema), &scene);
    return false;
}

/* The scene that a mode began with before a reload, since its address has followed the edits. */
static bool began(Session *session, char *text) {
    Scene scene;
    if (!scene_read(&scene, &session->shelf, text, NULL, NULL)) return false;
    work_begin(work_in(session, scene.schema), &scene);
    return mode_of(&scene) == mode_of(&session->scene);
}

static bool choose_mode(Session *session, char *name) {
    const Schema *schema = schema_named(&session->shelf, name);
    end_visit(session);
    if (schema == session->scene.schema) return true;
    const char *left = schema ? work_in(session, schema)->left : NULL;
    go_to(session, left ? left : name);
    return true;
}

static bool reset(Session *session, char *unused) {
    (void)unused;
    const Work *work = current_work(session);
    forget_choices(session);
    go_to(session, work->origin ? work->origin : session->scene.schema->name);
    session->preset.preset = NULL;
    if (work->origin_view.right > work->origin_view.left)
        view_look(&session->view, mode_of(&session->scene), work->origin_view);
    return true;
}

static bool preset(Session *session, char *arguments) {
    const Schema *schema = session->scene.schema;
    const Preset *chosen = mode_with(schema)->presets;
    int index = (int)next_number(&arguments);
    for (int i = 0; i < index && chosen && chosen->name; i++)
        chosen++;
    if (index < 0 || !chosen || !chosen->name) return true;

    /* Of a key that is given twice the last counts, so the preset overrides the lasting options. */
    Text text = {0};
    text_add(&text, "%s?%s&step=0&", schema->name, schema->opening ? schema->opening : "");
    for (int i = 0; i < session->scene.option_count; i++) {
        const Option *option = schema_option(schema, i);
        if (!option->lasting || !session->chosen[i]) continue;
        text_add(&text, "%s=", option->key);
        option_write(option, session->scene.options[i], &text);
        text_put(&text, "&");
    }
    text_put(&text, chosen->scene);
    go_to(session, text.data);
    text_free(&text);
    notices_free(&session->notices);
    preset_choose(session, chosen);
    if (chosen->plays && !session->calm) session_play(session, PLAY_MOTION);
    return true;
}

/* act INDEX: one of the mode's buttons. */
static bool act(Session *session, char *arguments) {
    const Action *action = mode_of(&session->scene)->actions;
    for (int left = (int)next_number(&arguments); left > 0 && action && action->label; left--)
        action++;
    if (!action || !action->label || !action_offered(session, action)) return true;
    Scene scene = scene_copy(&session->scene);
    interrupt(session);
    action->run(&session->frame, &scene, session->selected);
    session_accept(session, &scene);
    return true;
}

static bool set(Session *session, char *arguments) {
    Scene scene = scene_copy(&session->scene);
    char *key = next_piece(&arguments, ' ');
    int option = schema_option_named(scene.schema, key);
    char *value = arguments ? arguments : key + strlen(key);
    bool fine = starts_with(key, "edit.")
                    ? editor_set(session, &scene, key + strlen("edit."), value)
                    : scene_edit(&scene, key, value, &session->problem);
    if (!fine) return true;
    if (starts_with(key, "edit.")) editor_note_change(session, &scene);
    for (int slot = 0; slot < scene.shape_count; slot++) { /* what is being held may be gone */
        if (scene.shapes[slot].kind != session->scene.shapes[slot].kind) interrupt(session);
    }
    if (option == OPTION_PICTURE || is_editing(&scene) != is_editing(&session->scene))
        interrupt(session);
    if (option >= 0) session->chosen[option] = true;
    if (!is_editing(&scene) || !is_editing(&session->scene))
        view_follow_edit(&session->view, &session->scene, &scene);
    session->scene = scene;
    if (!scene.options[OPTION_ANSWER] && session->playing == PLAY_STEPS)
        session->playing = PLAY_NOTHING;
    return true;
}

/* For a value that is still being typed: a refusal passes in silence. */
static bool try_set(Session *session, char *arguments) {
    if (session->playing == PLAY_MOTION) session_play(session, PLAY_NOTHING);
    set(session, arguments);
    problem_free(&session->problem);
    return true;
}

static bool travel(Session *session, int steps) {
    interrupt(session);
    const char *text = history_go(&current_work(session)->history, steps);
    View view = session->view;
    Scene before = session->scene;
    if (!text || !go_to(session, text)) return true;
    if (before.schema == session->scene.schema && is_editing(&session->scene)) {
        scene_take_incidentals(&session->scene, &before);
        view_fit(&session->view, &session->scene);
    }
    if (view.moved || session->editor.open) session->view = view;
    return true;
}

static bool undo(Session *session, char *unused) {
    (void)unused;
    return travel(session, -1);
}

static bool redo(Session *session, char *unused) {
    (void)unused;
    return travel(session, 1);
}

/* gesture begin|pause|resume|end. Typing pauses and resumes, and is still one entry for Undo. */
static bool gesture(Session *session, char *phase) {
    History *history = &current_work(session)->history;
    bool was = session->in_gesture;
    if (same(phase, "pause") && was) history->draft = session_settle(session);
    if (same(phase, "resume")) history_drop_draft(history);
    if (same(phase, "begin") || same(phase, "end")) history->draft = false;
    session->in_gesture =
        same(phase, "begin") || same(phase, "resume") || session->pointer.dragging;
    return was && !session->in_gesture;
}

static bool dismiss(Session *session, char *unused) {
    (void)session;
    (void)unused;
    return true;
}

/* The page's own refusals and notices, such as those about a file. */
static bool complain(Session *session, char *sentence) {
    refuse(&session->problem, "{sentence}", sentence);
    return !blame_quietly(&session->problem, "file");
}

static bool remark(Session *session, char *sentence) {
    notice(&session->notices, "{sentence}", sentence);
    return true;
}

const Command SCENE_COMMANDS[] = {
    {"complain", complain, .edits = false},
    {"remark", remark, .edits = false},
    {"open", open_link, .edits = true},
    {"load", load, .edits = true},
    {"recall", recall, .edits = false},
    {"began", began, .edits = false},
    {"redraw", dismiss, .edits = false},
    {"mode", choose_mode, .edits = true},
    {"reset", reset, .edits = true},
    {"preset", preset, .edits = true},
    {"act", act, .edits = true},
    {"set", set, .edits = true},
    {"try", try_set, .edits = true},
    {"undo", undo, .edits = true},
    {"redo", redo, .edits = true},
    {"gesture", gesture, .edits = false},
    {"dismiss", dismiss, .edits = true},
    {0},
};
