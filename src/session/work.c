#include "work.h"

#include "scene/scene_text.h"

#include <stdlib.h>

Work *work_in(Session *session, const Schema *schema) {
    int index = 0;
    while (session->shelf.schemas[index] != schema)
        index++;
    return &session->works[index];
}

Work *current_work(Session *session) {
    return session->visit.from ? &session->visit.work : work_in(session, session->scene.schema);
}

void work_free(Work *work) {
    free(work->origin);
    free(work->origin_gist);
    free(work->left);
    history_free(&work->history);
    *work = (Work){0};
}

void keep_text(char **place, const Scene *scene) {
    Text text = {0};
    scene_write(scene, &text);
    free(*place);
    *place = text.data;
}

/* Stepping, hiding and moving a cursor are not edits, so the history leaves them out. */
bool work_record(Work *work, const Scene *scene) {
    Scene edited = scene_copy(scene);
    char *text = NULL;
    scene_take_incidentals(&edited, NULL);
    edited.options[OPTION_STEP] = 0;
    edited.options[OPTION_ANSWER] = edited.options[OPTION_PICTURE] = 1;
    keep_text(&text, &edited);
    bool is_new = history_record(&work->history, text);
    free(text);
    return is_new;
}

/* A scene's gist is its text without the options that only change how it is looked at. A preset's
 * point invites a change of method. A lesson's is the answer for the method that was stated. */
typedef enum { OF_PRESET, OF_ORIGIN } Gist;

static void keep_gist(char **place, const Scene *scene, Gist kind) {
    Scene gist = scene_copy(scene);
    scene_take_incidentals(&gist, NULL);
    for (int i = 0; i < scene->option_count; i++) {
        const Option *option = schema_option(scene->schema, i);
        bool aside = option->incidental && !(kind == OF_ORIGIN && option->stated);
        if (i < OWN_OPTIONS || option->of_view || option->second_idea || aside)
            gist.options[i] = option->fallback;
    }
    keep_text(place, &gist);
}

static bool has_gist(const Scene *scene, const char *wanted, Gist kind) {
    if (!wanted) return false;
    char *gist = NULL;
    keep_gist(&gist, scene, kind);
    bool found = same(gist, wanted);
    free(gist);
    return found;
}

void work_begin(Work *work, const Scene *origin) {
    keep_text(&work->origin, origin);
    keep_gist(&work->origin_gist, origin, OF_ORIGIN);
    work->origin_view = (Area){0};
}

bool work_has_changed(const Work *work, const Scene *scene) {
    return !has_gist(scene, work->origin_gist, OF_ORIGIN);
}

bool preset_holds(const Session *session) {
    const PresetChoice *choice = &session->preset;
    return choice->preset && (has_gist(&session->scene, choice->gists[0], OF_PRESET) ||
                              has_gist(&session->scene, choice->gists[1], OF_PRESET));
}

void preset_choose(Session *session, const Preset *preset) {
    session->preset.preset = preset;
    keep_gist(&session->preset.gists[0], &session->scene, OF_PRESET);
    preset_follow(session);
}

void preset_follow(Session *session) {
    keep_gist(&session->preset.gists[1], &session->scene, OF_PRESET);
}
