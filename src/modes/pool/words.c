/* What the Pool mode says: its verdict, its figures and its steps. */
#include "pool.h"

#include <math.h>

static const Shot *shot_of(const Frame *frame) {
    return frame->detail;
}

/* To two places, which hides the core's rounding of each speed to three. */
static Word hundredths(double value) {
    return thousandths(llround(value * 100) * 10);
}

static const char *momentum_of(Frame *frame, const collide_pool_ball *balls) {
    Spot total = {0, 0};
    for (const collide_pool_ball *ball = balls; ball < balls + 2; ball++) {
        total.x += ball->mass / 1000.0 * ball->mover.dx / 1000.0;
        total.y += ball->mass / 1000.0 * ball->mover.dy / 1000.0;
    }
    bool heavy = balls[0].mass + balls[1].mass > 8 * COLLIDE_PIXEL; /* then one place does */
    if (heavy) total = (Spot){round(total.x * 10) / 10, round(total.y * 10) / 10};
    return say(frame, "({x}, {y})", hundredths(total.x), hundredths(total.y));
}

static const char *ball_name(Frame *frame, int which) {
    int slot = shot_of(frame)->meeting.slots[which];
    return pool_format(&frame->pool, "%c", 'A' + slot);
}

void explain_shot(Frame *frame) {
    const Shot *shot = shot_of(frame);
    const char *a = ball_name(frame, 0), *b = ball_name(frame, 1);
    frame->not_run = tr(T("Not run: their speeds stay as they are."));
    if (!frame_step(frame, "pool.impulse")) {
        bool touching = frame_step(frame, "pool.touch")->holds;
        frame->headline = tr(touching ? T("Already parting") : T("No hit"));
        frame->reason =
            touching ? say(frame, T("[a:{a}] and [b:{b}] touch, but are not getting nearer."), a, b)
                     : say(frame,
                           TN("No two balls meet in the next {count} frame.",
                              "No two balls meet in the next {count} frames."),
                           frame->scene->options[POOL_FRAMES]);
        return;
    }
    collide_mover first = shot->struck[0].mover, second = shot->struck[1].mover;
    const char *speeds =
        say(frame, T("[a:{a}] leaves at {first}, and [b:{b}] at {second}."), a,
            fine_pair(frame, first.dx, first.dy), b, fine_pair(frame, second.dx, second.dy));
    frame->headline = tr(T("They strike"));
    frame->reason = shot->meeting.t < 0.005
                        ? speeds
                        : pool_format(&frame->pool, "%s %s",
                                      say(frame, T("They meet after {time} frames."),
                                          hundredths(shot->meeting.t)),
                                      speeds);
    frame->note = say(frame, T("Total momentum: {before} before, and {after} after."),
                      momentum_of(frame, shot->meeting.balls), momentum_of(frame, shot->struck));
    frame->interest = spot_along(ball_centre(shot->struck[0]), ball_centre(shot->struck[1]), 0.5);
}

static double distance_between(const Shot *shot) {
    return spot_distance(ball_centre(shot->struck[0]), ball_centre(shot->struck[1]));
}

static const char *touch_worked(Frame *frame, const collide_step *step) {
    const Shot *shot = shot_of(frame);
    double apart = distance_between(shot);
    int32_t one = shot->struck[0].circle.r, other = shot->struck[1].circle.r;
    return say(frame, "{apart} ≤ {one} + {other}",
               hundredths(step->holds ? fmin(apart, one + other) : apart), one, other);
}

static const char *normal_worked(Frame *frame, const collide_step *step) {
    const Shot *shot = shot_of(frame);
    double down = ball_centre(shot->struck[1]).y - ball_centre(shot->struck[0]).y;
    return fine_pair(frame, step->left, llround(1000 * down / distance_between(shot)));
}

static const char *value_worked(Frame *frame, const collide_step *step) {
    return say(frame, "{value}", thousandths(step->left));
}

static const char *impulse_worked(Frame *frame, const collide_step *step) {
    const collide_pool_ball *balls = shot_of(frame)->struck;
    Word times = thousandths(COLLIDE_PIXEL + frame->scene->options[POOL_BOUNCINESS]),
         closing = thousandths(step_value(frame, step, "pool.closing"));
    return say(frame, "{times} × {closing} ÷ (1/{a} + 1/{b})\n= {impulse}", times, closing,
               thousandths(balls[0].mass), thousandths(balls[1].mass), thousandths(step->left));
}

static const char *speed_worked(Frame *frame, const collide_step *step) {
    int which = same(step->id, "pool.b_dx");
    collide_mover before = shot_of(frame)->meeting.balls[which].mover,
                  after = shot_of(frame)->struck[which].mover;
    return say(frame, "{before}\n→ {after}", fine_pair(frame, before.dx, before.dy),
               fine_pair(frame, after.dx, after.dy));
}

const Wording POOL_WORDING[] = {
    {"pool.touch", T("Do they touch?"), .worked = touch_worked, .light = light_centres},
    {"pool.nx", T("Which way is the normal?"), .worked = normal_worked, .decimal = true,
     .light = light_centres},
    {"pool.closing", T("How fast do they close along it?"), .worked = value_worked, .decimal = true,
     .light = light_closing},
    {"pool.nearing", T("Are they getting nearer?"), "", .light = light_closing},
    {"pool.impulse", T("How hard is the push, or impulse?"), .worked = impulse_worked,
     .decimal = true, .light = light_impulse},
    {"pool.a_dx", T("The first ball loses that."), .worked = speed_worked, .decimal = true,
     .light = light_new_speed},
    {"pool.b_dx", T("The second ball gains it."), .worked = speed_worked, .decimal = true,
     .light = light_new_speed},
    {0},
};
