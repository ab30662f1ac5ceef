/* Commands that replace or edit the scene. */
#include "session.h"

#include <stdlib.h>
#include <string.h>

char **last_scene_of(Session *session, const Lesson *lesson) {
    int index = 0;
    while (LESSONS[index] != lesson)
        index++;
    return &session->last_scenes[index];
}

void remember_scene(Session *session, const Scene *scene) {
    Text text = {0};
    scene_write(scene, &text);
    free(*last_scene_of(session, scene->lesson));
    *last_scene_of(session, scene->lesson) = text.data;
}

void interrupt(Session *session) {
    if (session->in_gesture || session->playing) session_settle(session);
    session->pointer.dragging = DRAG_NOTHING;
    session->in_gesture = false;
    session_play(session, PLAY_NOTHING);
}

void replace_scene(Session *session, const Scene *scene) {
    interrupt(session);
    if (scene->lesson != session->scene.lesson) {
        if (!session->visit.scene) remember_scene(session, &session->scene);
        memset(session->chosen, 0, sizeof session->chosen);
        session->selected = A;
        session->other = B;
        session->editor.open = false;
    }
    session->scene = *scene;
    session->preset = NULL;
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

/* A refused text leaves the scene as it was. */
static bool load(Session *session, char *text) {
    Scene scene;
    if (!scene_read(&scene, text, &session->notices, &session->problem)) return true;
    end_visit(session);
    replace_scene(session, &scene);
    return true;
}

/* A link in the address bar. If it is refused, its mode's default scene stands in. */
static bool open_link(Session *session, char *text) {
    Scene scene;
    end_visit(session);
    scene_read(&scene, *text ? text : LESSONS[0]->name, &session->notices, &session->problem);
    if (session->history.count == 0) session->scene = scene; /* nothing came before, to remember */
    replace_scene(session, &scene);
    return true;
}

/* Where a mode was left before a reload. */
static bool recall(Session *session, char *text) {
    Scene scene;
    if (!scene_read(&scene, text, &(Notices){0}, &(Problem){0})) return false;
    remember_scene(session, &scene);
    note_own_sprites(session, &scene);
    return false;
}

static bool mode(Session *session, char *name) {
    const Lesson *lesson = lesson_named(name);
    end_visit(session);
    if (lesson == session->scene.lesson) return true;
    char *last = lesson ? *last_scene_of(session, lesson) : NULL;
    go_to(session, last ? last : name);
    return true;
}

static bool reset(Session *session, char *unused) {
    (void)unused;
    memset(session->chosen, 0, sizeof session->chosen);
    go_to(session, session->visit.scene ? session->visit.scene : session->scene.lesson->name);
    return true;
}

static bool preset(Session *session, char *arguments) {
    const Lesson *lesson = session->scene.lesson;
    int index = (int)next_number(&arguments);
    if (index < 0 || index >= MOST_PRESETS || !lesson->presets[index].name) return true;
    const Preset *chosen = &lesson->presets[index];

    /* Of a key that is given twice the last counts, so the preset overrides the lasting options. */
    Text text = {0};
    text_add(&text, "%s?", lesson->name);
    for (int i = 0; lesson_option(lesson, i); i++) {
        const Option *option = lesson_option(lesson, i);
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
    session->preset = chosen;
    if (chosen->plays && !session->calm) session_play(session, PLAY_MOTION);
    return true;
}

static bool set(Session *session, char *arguments) {
    Scene scene = session->scene;
    char *key = next_piece(&arguments, ' ');
    int option = lesson_option_named(scene.lesson, key);
    char *value = arguments ? arguments : key + strlen(key);
    bool fine = starts_with(key, "edit.")
                    ? editor_set(session, &scene, key + strlen("edit."), value)
                    : scene_edit(&scene, key, value, &session->problem);
    if (!fine) return true;
    for (int slot = 0; slot < MOST_SHAPES; slot++) { /* what is being held may be gone */
        if (scene.shapes[slot].kind != session->scene.shapes[slot].kind) interrupt(session);
    }
    if (option == OPTION_PICTURE) interrupt(session);
    if (option >= 0) session->chosen[option] = true;
    Area (*world)(const Scene *) = scene.lesson->world;
    if (world && world(&scene).right != world(&session->scene).right)
        view_fit(&session->view, &scene);
    session->scene = scene;
    if (!scene.options[OPTION_ANSWER] && session->playing == PLAY_STEPS)
        session->playing = PLAY_NOTHING;
    return true;
}

/* For a value that is still being typed: a refusal passes in silence. */
static bool try_set(Session *session, char *arguments) {
    set(session, arguments);
    session->problem = (Problem){0};
    return true;
}

static bool travel(Session *session, int steps) {
    interrupt(session);
    const char *text = history_go(&session->history, steps);
    View view = session->view;
    const Lesson *before = session->scene.lesson;
    if (!text || !go_to(session, text)) return true;
    if (session->scene.lesson == before && (view.moved || session->editor.open))
        session->view = view;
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

static bool gesture(Session *session, char *phase) {
    bool was = session->in_gesture;
    session->in_gesture = same(phase, "begin") || session->pointer.dragging;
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
    {"mode", mode, .edits = true},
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
