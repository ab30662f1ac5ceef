/* Commands that replace or edit the scene. */
#include "session.h"

#include <stdlib.h>
#include <string.h>

void interrupt(Session *session) {
    if (session->in_gesture || session->playing) session_settle(session);
    session->pointer.dragging = DRAG_NOTHING;
    session->in_gesture = false;
    session_play(session, PLAY_NOTHING);
}

void replace_scene(Session *session, const Scene *scene) {
    interrupt(session);
    if (scene->mode != session->scene.mode) {
        if (!session->visit.from && session->opened)
            keep_text(&current_work(session)->left, &session->scene);
        session->preset.preset = NULL;
        memset(session->chosen, 0, sizeof session->chosen);
        session->selected = A;
        session->other = B;
        session->editor.open = false;
    }
    session->scene = *scene;
    session->opened = true;
    session->hovered = 0;
    session->pointer.picked[0] = '\0';
    view_fit(&session->view, scene);
}

/* What a teacher has hidden stays hidden through a change of mode, a preset, Reset and Undo. */
static bool go_to(Session *session, const char *text) {
    Scene scene;
    if (!scene_read(&scene, text, &session->notices, &session->problem)) return false;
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
    if (scene_read(&scene, text, &session->notices, &session->problem)) begin_with(session, &scene);
    return true;
}

/* A link in the address bar. If it is refused, its mode's default scene stands in. */
static bool open_link(Session *session, char *text) {
    Scene scene;
    scene_read(&scene, *text ? text : MODES[0]->name, &session->notices, &session->problem);
    begin_with(session, &scene);
    return true;
}

/* Where a mode was left before a reload. If a link takes its place, Undo brings it back. */
static bool recall(Session *session, char *text) {
    Scene scene;
    if (!scene_read(&scene, text, &(Notices){0}, &(Problem){0})) return false;
    keep_text(&work_in(session, scene.mode)->left, &scene);
    work_record(work_in(session, scene.mode), &scene);
    return false;
}

/* The scene that a mode began with before a reload, since its address has followed the edits. */
static bool began(Session *session, char *text) {
    Scene scene;
    if (!scene_read(&scene, text, &(Notices){0}, &(Problem){0})) return false;
    work_begin(work_in(session, scene.mode), &scene);
    return scene.mode == session->scene.mode;
}

static bool choose_mode(Session *session, char *name) {
    const Mode *mode = mode_named(name);
    end_visit(session);
    if (mode == session->scene.mode) return true;
    const char *left = mode ? work_in(session, mode)->left : NULL;
    go_to(session, left ? left : name);
    return true;
}

static bool reset(Session *session, char *unused) {
    (void)unused;
    const Work *work = current_work(session);
    memset(session->chosen, 0, sizeof session->chosen);
    go_to(session, work->origin ? work->origin : session->scene.mode->name);
    session->preset.preset = NULL;
    if (work->origin_view.right > work->origin_view.left)
        view_look(&session->view, session->scene.mode, work->origin_view);
    return true;
}

static bool preset(Session *session, char *arguments) {
    const Mode *mode = session->scene.mode;
    int index = (int)next_number(&arguments);
    if (index < 0 || index >= MOST_PRESETS || !mode->presets[index].name) return true;
    const Preset *chosen = &mode->presets[index];

    /* Of a key that is given twice the last counts, so the preset overrides the lasting options. */
    Text text = {0};
    text_add(&text, "%s?", mode->name);
    for (int i = 0; mode_option(mode, i); i++) {
        const Option *option = mode_option(mode, i);
        int32_t value = session->scene.options[i];
        if (!option->lasting || !session->chosen[i]) continue;
        if (option->choices[0].name) {
            text_add(&text, "%s=%s&", option->key, option->choices[value].name);
        } else {
            text_add(&text, "%s=%d&", option->key, value);
        }
    }
    text_put(&text, chosen->scene);
    go_to(session, text.data);
    text_free(&text);
    session->notices.count = 0;
    preset_choose(session, chosen);
    if (chosen->plays && !session->calm) session_play(session, PLAY_MOTION);
    return true;
}

static bool set(Session *session, char *arguments) {
    Scene scene = session->scene;
    char *key = next_piece(&arguments, ' ');
    int option = mode_option_named(scene.mode, key);
    char *value = arguments ? arguments : key + strlen(key);
    bool fine = starts_with(key, "edit.")
                    ? editor_set(session, &scene, key + strlen("edit."), value)
                    : scene_edit(&scene, key, value, &session->problem);
    if (!fine) return true;
    if (starts_with(key, "edit.")) editor_note_change(session, &scene);
    for (int slot = 0; slot < MOST_SHAPES; slot++) { /* what is being held may be gone */
        if (scene.shapes[slot].kind != session->scene.shapes[slot].kind) interrupt(session);
    }
    if (option == OPTION_PICTURE) interrupt(session);
    if (option >= 0) session->chosen[option] = true;
    Area (*world)(const Scene *) = scene.mode->world;
    if (world && world(&scene).right != world(&session->scene).right)
        view_fit(&session->view, &scene);
    session->scene = scene;
    if (!scene.options[OPTION_ANSWER] && session->playing == PLAY_STEPS)
        session->playing = PLAY_NOTHING;
    return true;
}

/* For a value that is still being typed: a refusal passes in silence. */
static bool try_set(Session *session, char *arguments) {
    if (session->playing == PLAY_MOTION) session_play(session, PLAY_NOTHING);
    set(session, arguments);
    session->problem = (Problem){0};
    return true;
}

static bool travel(Session *session, int steps) {
    interrupt(session);
    const char *text = history_go(&current_work(session)->history, steps);
    View view = session->view;
    if (!text || !go_to(session, text)) return true;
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
    session->problem = (Problem){.key = "file"};
    return !refuse(&session->problem, "%s", sentence);
}

static bool remark(Session *session, char *sentence) {
    notice(&session->notices, "%s", sentence);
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
    {"set", set, .edits = true},
    {"try", try_set, .edits = true},
    {"undo", undo, .edits = true},
    {"redo", redo, .edits = true},
    {"gesture", gesture, .edits = false},
    {"dismiss", dismiss, .edits = true},
    {0},
};
