#include "game.h"

#include "scene/scene_text.h"
#include "work.h"

#include <stdlib.h>
#include <string.h>

enum { TICKS_APART = 30 };

bool game_is_live(const Session *session) {
    return session->playing == PLAY_MOTION && is_game(&session->scene);
}

static void remember(Replay *replay, const Scene *scene) {
    if (replay->count > 0 && ++replay->ticks < TICKS_APART) return;
    if (replay->count == COUNT(replay->texts)) {
        free(replay->texts[0]);
        memmove((void *)replay->texts, (void *)(replay->texts + 1),
                --replay->count * sizeof *replay->texts);
        replay->texts[replay->count] = NULL;
    }
    keep_text(&replay->texts[replay->count++], scene);
    replay->ticks = 0;
}

static void drop_latest(Replay *replay) {
    free(replay->texts[--replay->count]);
    replay->texts[replay->count] = NULL;
}

bool game_waits(const Session *session) {
    return session->match.referee.waiting;
}

static bool try_frame(Scene *scene, Input input, Referee *referee) {
    referee->waiting = false;
    referee->disputed = 0;
    input.referee = referee->decision ? referee : NULL;
    return mode_of(scene)->motion.step(scene, input);
}

/* Asks for the next frame's rulings now, so that they are usually here when it is due. */
static void look_ahead(Session *session, Input input) {
    Referee *referee = &session->match.referee;
    Scene ahead = scene_copy(&session->scene);
    referee_forget(referee);
    try_frame(&ahead, input, referee);
    referee->waiting = false;
}

/* A game that would leave the range just stops. */
bool game_tick(Session *session, Input input) {
    const Motion *motion = &mode_of(&session->scene)->motion;
    Scene scene = scene_copy(&session->scene);
    scene.options[OPTION_STEP] = 0;
    Match *match = &session->match;
    bool more = try_frame(&scene, input, &match->referee);
    if (game_waits(session)) return true;
    match->disputing = match->referee.disputed && match->disputes++ == 0;
    if (match->disputing) return false;
    if (!scene_check(&scene, NULL)) return false;
    remember(&session->replay, &session->scene);
    session->scene = scene;
    if (motion->scrolls && motion->scrolls(&scene) && !session->view.moved)
        view_fit(&session->view, &scene);
    if (match->referee.decision) look_ahead(session, input);
    return more;
}

bool game_go_back(Session *session) {
    Replay *replay = &session->replay;
    if (replay->count > 1 && replay->ticks < TICKS_APART / 2) drop_latest(replay);
    Scene past;
    if (replay->count == 0 ||
        !scene_read(&past, &session->shelf, replay->texts[replay->count - 1], NULL, NULL))
        return false;
    drop_latest(replay);
    replay->ticks = TICKS_APART;
    /* What has been chosen since stays, so that the same moment can be tried by another method. */
    for (int i = 0; i < past.option_count; i++) {
        if (i < OWN_OPTIONS || schema_option(past.schema, i)->control)
            past.options[i] = session->scene.options[i];
    }
    session->scene = past;
    session->match.disputing = false;
    if (!session->view.moved) view_fit(&session->view, &past);
    return true;
}

void game_forget(Session *session) {
    referee_forget(&session->match.referee);
    session->match = (Match){session->match.referee};
    while (session->replay.count > 0)
        drop_latest(&session->replay);
}
