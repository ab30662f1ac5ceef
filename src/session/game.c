#include "game.h"

#include "base/json.h"
#include "scene/scene_text.h"
#include "work.h"

#include <stdlib.h>
#include <string.h>

enum { TICKS_APART = 30, HOLD_TO_PLAY_MS = 200, MOUSE_NUDGE = 24 };

bool game_is_live(const Session *session) {
    return session->playing == PLAY_MOTION && game_of(&session->scene);
}

bool game_is_refereed(const Session *session) {
    return session->match.referee.decision && game_of(&session->scene);
}

static void remember(Replay *replay, const Scene *scene, bool halted) {
    if (!halted && replay->count > 0 && ++replay->ticks < TICKS_APART) return;
    if (replay->count == COUNT(replay->moments)) {
        free(replay->moments[0].text);
        memmove(replay->moments, replay->moments + 1, --replay->count * sizeof *replay->moments);
    }
    struct Moment *moment = &replay->moments[replay->count++];
    *moment = (struct Moment){.halted = halted};
    keep_text(&moment->text, scene);
    replay->ticks = 0;
}

static void drop_latest(Replay *replay) {
    free(replay->moments[--replay->count].text);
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
    const Game *game = game_of(&session->scene);
    Scene scene = scene_copy(&session->scene);
    scene.options[OPTION_STEP] = 0;
    Match *match = &session->match;
    bool more = try_frame(&scene, input, &match->referee);
    if (game_waits(session)) return true;
    match->disputing = match->referee.disputed && match->disputes++ == 0;
    if (match->disputing) return false;
    if (!scene_check(&scene, NULL)) return false;
    remember(&session->replay, &session->scene, false);
    session->scene = scene;
    session->halted = !more && session->playing == PLAY_MOTION;
    if (session->halted) remember(&session->replay, &scene, true);
    if (game->scrolls && game->scrolls(&scene) && !session->view.moved)
        view_fit(&session->view, &scene);
    if (match->referee.decision) look_ahead(session, input);
    return more;
}

void game_stride(Session *session, Input input) {
    if (!motion_offered(&session->scene)) return;
    bool of_preset = preset_holds(session);
    game_tick(session, input);
    session->match.stride = input;
    session->match.stride_owed = game_waits(session);
    if (of_preset) preset_follow(session);
}

/* A tap is one frame of a paused game, and a hold plays it. */
bool game_steer(Session *session) {
    collide_point heading = session->input.heading;
    bool was_steering = session->playing == PLAY_STEERING, held = heading.x || heading.y;
    session->input.aimed = session->pointer.rests = false;
    if (game_is_live(session)) {
        if (heading.x) session->tapped.x = heading.x;
        if (heading.y) session->tapped.y = heading.y;
        return false;
    }
    /* A player's late key must not wipe a result or a dispute. */
    bool open = session->scene.movable == MOVE_ANYTHING && !session->match.disputing &&
                game_of(&session->scene)->ending(&session->scene) == GAME_ON;
    if (!was_steering && !(held && open)) return false;
    session->in_gesture = held;
    session->playing = held ? PLAY_STEERING : PLAY_NOTHING;
    if (held && !was_steering) {
        game_stride(session, session->input);
        session->owed_ms = -HOLD_TO_PLAY_MS;
    }
    return true;
}

bool game_aim(Session *session, Spot screen, bool pressed) {
    Pointer *pointer = &session->pointer;
    if (!game_is_live(session)) return false;
    if (!pointer->rests) pointer->resting = screen;
    pointer->rests = true;
    bool meant =
        pressed || session->input.aimed || spot_distance(screen, pointer->resting) > MOUSE_NUDGE;
    bool keys_held = session->input.heading.x || session->input.heading.y;
    if (!controls_of(&session->scene).pointer || !meant || (keys_held && !pressed)) return true;
    session->input.aimed = true;
    session->input.aim = to_world(view_viewport(&session->view, mode_of(&session->scene)), screen);
    return true;
}

bool game_go_back(Session *session) {
    Replay *replay = &session->replay;
    if (replay->count > 1) { /* a moment that is hardly past is not worth going back to */
        bool halted = replay->moments[replay->count - 1].halted;
        if (halted ? session->halted : replay->ticks < TICKS_APART / 2) drop_latest(replay);
    }
    session->halted = false;
    Scene past;
    if (replay->count == 0 ||
        !scene_read(&past, &session->shelf, replay->moments[replay->count - 1].text, NULL, NULL))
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
    session->halted = false;
    while (session->replay.count > 0)
        drop_latest(&session->replay);
}

void game_json(Session *session, Text *out) {
    const Scene *scene = &session->scene;
    const Game *game = game_of(scene);
    json_bool(out, "game", game != NULL);
    json_bool(out, "canGoBack", session->replay.count > 0);
    json_bool(out, "halted", session->halted);
    json_bool(out, "over", game && game->ending(scene) != GAME_ON);
    if (!game || !game->rewind || session->playing || session->in_gesture) return;
    Scene shared = scene_copy(scene);
    Text text = {0};
    game->rewind(&shared);
    scene_write(&shared, &text);
    json_string(out, "fromStart", text.data);
    text_free(&text);
}
