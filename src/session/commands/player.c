/* Commands about time: stepping through a test, and playing steps or a mode's motion. */
#include "commands.h"

#include "session/game.h"

#include <math.h>

enum { STEP_MS = 900, PASS_MS = 120, LONGEST_GAP_MS = 250, MOST_TICKS_IN_A_LOOP = 60 };

enum { STRIDE_MS = 50, FIRST_STRIDE_PAUSE_MS = 130, LONGEST_WORK_MS = 12 };

static bool play(Session *session, char *what) {
    session_play(session, same(what, "steps")    ? PLAY_STEPS
                          : same(what, "motion") ? PLAY_MOTION
                                                 : PLAY_NOTHING);
    return true;
}

/* A number field or a dialog has the focus. Motion would write over what is typed, or go unseen. */
static bool hold(Session *session, char *unused) {
    (void)unused;
    if (session->playing != PLAY_MOTION && session->playing != PLAY_STEERING) return false;
    if (session->playing == PLAY_STEERING) session->in_gesture = false;
    session_play(session, PLAY_NOTHING);
    return true;
}

static bool step(Session *session, char *arguments) {
    go_to_stop(session, next_number(&arguments));
    session->playing = PLAY_NOTHING;
    return true;
}

static bool light(Session *session, char *arguments) {
    int32_t before = session->viewer.hovered;
    session->viewer.hovered = (int32_t)next_number(&arguments);
    return session->viewer.hovered != before;
}

static bool in_loop(const Frame *frame) {
    for (int32_t i = 0; i < frame->trace.count; i++) {
        const collide_step *step = &frame->trace.steps[i];
        if (step->stop == frame->stop) return step->depth > 0;
    }
    return false;
}

static bool advance_steps(Session *session) {
    const Frame *frame = &session->frame;
    bool looping = in_loop(frame);
    if (session->owed_ms < (looping ? PASS_MS : STEP_MS)) return false;
    session->owed_ms = 0;
    go_to_stop(session,
               frame->stop + 1 + (looping ? frame->trace.stops / MOST_TICKS_IN_A_LOOP : 0));
    if (session->scene.options[OPTION_STEP] == 0) session->playing = PLAY_NOTHING;
    return true;
}

static Input take_input(Session *session) {
    Input input = session->input;
    if (!input.heading.x) input.heading.x = session->tapped.x;
    if (!input.heading.y) input.heading.y = session->tapped.y;
    session->tapped = (collide_point){0, 0};
    return input;
}

/* False when there is no more to play. */
static bool take_tick(Session *session, Input input) {
    if (game_of(&session->scene)) return game_tick(session, input);
    Scene scene = scene_copy(&session->scene);
    bool more = mode_of(&scene)->motion.step(&scene, input);
    return session_accept(session, &scene) && more;
}

/* Whole ticks only, so that motion is the same at any refresh rate. */
static bool advance_motion(Session *session) {
    const Motion *motion = &mode_of(&session->scene)->motion;
    bool changed = false, of_preset = preset_holds(session);
    double (*stopwatch)(void) = session->viewer.stopwatch, start = stopwatch ? stopwatch() : 0;
    while (session->playing && session->owed_ms >= motion->tick_ms) {
        session->owed_ms -= motion->tick_ms;
        Input input = take_input(session);
        if (!motion_offered(&session->scene) || !take_tick(session, input))
            session->playing = PLAY_NOTHING;
        changed = true;
        /* Ticks that take longer than they last slow the game down, and leave the page alive. */
        if (stopwatch && stopwatch() - start > LONGEST_WORK_MS)
            session->owed_ms = fmod(session->owed_ms, motion->tick_ms);
        if (!game_waits(session)) continue;
        /* A slow function slows the game, and does not leave frames owing. */
        session->owed_ms = motion->tick_ms;
        session->tapped = input.heading;
        break;
    }
    if (changed && of_preset) preset_follow(session);
    return changed;
}

static void take_stride(Session *session) {
    if (is_editing(&session->scene)) {
        level_steer(session, session->input.heading);
    } else {
        take_tick(session, session->input);
    }
}

static bool steers_a_game(const Session *session) {
    return game_of(&session->scene) && !is_editing(&session->scene);
}

/* steer X Y: the direction of the held keys. A tap is one stride. After a pause a hold goes on. */
static bool steer(Session *session, char *arguments) {
    collide_point *heading = &session->input.heading;
    heading->x = (int32_t)fmax(-1, fmin(1, next_number(&arguments)));
    heading->y = (int32_t)fmax(-1, fmin(1, next_number(&arguments)));
    if (!is_steered(&session->scene)) return false;
    if (steers_a_game(session)) return game_steer(session);
    bool was_steering = session->playing == PLAY_STEERING, held = heading->x || heading->y;
    session->in_gesture = held;
    session->playing = held ? PLAY_STEERING : PLAY_NOTHING;
    if (held && !was_steering) {
        take_stride(session);
        session->owed_ms = -FIRST_STRIDE_PAUSE_MS;
    }
    return true;
}

static bool advance_steering(Session *session) {
    bool due = session->owed_ms >= STRIDE_MS;
    if (due && steers_a_game(session)) {
        bool over = game_of(&session->scene)->ending(&session->scene) != GAME_ON;
        session->in_gesture = false;
        session_play(session, over ? PLAY_NOTHING : PLAY_MOTION);
        return true;
    }
    for (; session->owed_ms >= STRIDE_MS; session->owed_ms -= STRIDE_MS)
        take_stride(session);
    return due;
}

static bool next_frame(Session *session, char *unused) {
    (void)unused;
    interrupt(session);
    if (steers_a_game(session)) game_stride(session, (Input){.hands_off = true});
    return true;
}

static bool go_back(Session *session, char *unused) {
    (void)unused;
    bool of_preset = preset_holds(session);
    interrupt(session);
    if (game_go_back(session) && of_preset) preset_follow(session);
    return true;
}

/* referee DECISION: until the visit ends, a student's function makes that decision in its game. */
static bool appoint(Session *session, char *name) {
    game_forget(session);
    session->match.referee.decision = session->visit.from ? decision_named(name) : NULL;
    return true;
}

/* rule SERIAL NUMBER ...: rulings on the calls that the frame listed, in order. */
static bool rule(Session *session, char *arguments) {
    Referee *referee = &session->match.referee;
    bool current = referee->decision && next_number(&arguments) == referee->serial;
    for (int i = 0; current && arguments && i < referee->count; i++) {
        Call *call = &referee->calls[i];
        if (call->ruled) continue;
        call->theirs = next_ruling(referee->decision, &arguments);
        call->ruled = true;
    }
    if (!game_waits(session)) return false;
    if (game_is_live(session)) return advance_motion(session);
    if (session->match.stride_owed) game_stride(session, session->match.stride);
    return true;
}

static bool elapse(Session *session, char *arguments) {
    if (game_waits(session) && referee_has_calls(&session->match.referee)) return false;
    session->owed_ms += fmax(0, fmin(LONGEST_GAP_MS, next_number(&arguments)));
    if (session->playing == PLAY_STEERING) return advance_steering(session);
    return session->playing == PLAY_STEPS ? advance_steps(session) : advance_motion(session);
}

static bool calm(Session *session, char *arguments) {
    session->calm = next_number(&arguments) != 0;
    return false;
}

const Command PLAYER_COMMANDS[] = {
    {"play", play, .edits = true},      {"steer", steer, .edits = true},
    {"hold", hold, .edits = false},     {"step", step, .edits = false},
    {"light", light, .edits = false},   {"elapse", elapse, .edits = false},
    {"calm", calm, .edits = false},     {"referee", appoint, .edits = false},
    {"rule", rule, .edits = false},     {"tick", next_frame, .edits = true},
    {"rewind", go_back, .edits = true}, {0},
};
