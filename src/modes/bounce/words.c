/* What the Bounce mode says: its verdict, and its steps. */
#include "bounce.h"

#include <math.h>

enum { LOOK_AHEAD = 400, MOST_IMPACTS_AHEAD = 2000 };

const char *game_status(Frame *frame) {
    const Scene *scene = frame->scene;
    Sport sport = arena_of(scene)->sport;
    if (physics_of(scene).steered) return tr(T("Steer with the arrows or the pointer."));
    if (sport == NO_GAME) return tr(T("Pause at any time to see one frame worked out."));
    if (sport == PONG)
        return say(frame,
                   T("You {score}, the computer {against}. The first to 5 wins. Steer with ↑ ↓ or "
                     "the pointer."),
                   arena_of(scene)->score, arena_of(scene)->against);
    return say(frame,
               TN("{count} brick left. Steer with ← → or the pointer.",
                  "{count} bricks left. Steer with ← → or the pointer."),
               bricks_left(scene));
}

static const char *obstacle_name(Frame *frame, int64_t index) {
    const Rally *rally = frame->detail;
    Sport sport = arena_of(frame->scene)->sport;
    int owner = rally->obstacles.owners[index];
    if (owner >= SLOT_COUNT)
        return tr(physics_of(frame->scene).steered ? T("a tile") : T("a brick"));
    if (sport == NO_GAME)
        return say(frame, T("wall {key}"), frame->scene->schema->slots[owner].key);
    return tr(owner == PADDLE                   ? T("your paddle")
              : owner == RIVAL && sport == PONG ? T("the other paddle")
                                                : T("a wall"));
}

/* Whether a sweep would have gone farther along the wall than pushing out does. */
static bool is_caught(Frame *frame, const Rally *rally) {
    if (!physics_of(frame->scene).steered || frame->scene->options[METHOD] != BY_PUSH) return false;
    Scene swept = scene_copy(&rally->explained);
    swept.options[METHOD] = BY_SWEEP;
    collide_flight truth = next_flight(&swept, obstacles_of(&swept, &frame->pool), NULL);
    collide_point should = truth.ball.shape.point, got = rally->flight.ball.shape.point;
    collide_mover wish = rally->explained.shapes[A].mover;
    int64_t lost = truth.touch.nx == 0   ? (int64_t)(should.x - got.x) * wish.dx
                   : truth.touch.ny == 0 ? (int64_t)(should.y - got.y) * wish.dy
                                         : 0;
    return truth.impacts == 1 && lost > 0;
}

/* Of a ball that is not fully bouncy. */
static const char *dull_reason(Frame *frame, const Rally *rally, const char *name) {
    int32_t bounciness = physics_of(frame->scene).bounciness;
    if (is_caught(frame, rally))
        return tr(T("The wall is flat, but the next [b:tile]’s corner pushes the [a:ball] back."));
    if (bounciness == 0)
        return say(frame,
                   T("The [a:ball] meets [b:{name}]. It loses its speed into that, and keeps its "
                     "speed along it."),
                   name);
    return say(frame,
               T("The [a:ball] meets [b:{name}]. It keeps its speed along that, and {bounciness} "
                 "of its speed into it comes back."),
               name, thousandths(bounciness));
}

static const char *impact_reason(Frame *frame, const Rally *rally) {
    collide_flight flight = rally->flight;
    collide_mover in = rally->explained.shapes[A].mover;
    const char *name = obstacle_name(frame, flight.with);
    int struck = 0;
    for (int32_t i = 0; i < rally->obstacles.court.count; i++)
        struck += rally->obstacles.court.struck[i];
    if (frame->scene->options[METHOD] == BY_FLIP &&
        in.dx * flight.touch.nx + in.dy * flight.touch.ny > 0)
        return say(frame,
                   T("The [a:ball] is on its way out of [b:{name}], but still touches it, so it is "
                     "flipped back in."),
                   name);
    if (flight.bounces > 1 && !physics_of(frame->scene).steered && flight.ball.mover.dx == in.dx &&
        flight.ball.mover.dy == in.dy)
        return tr(
            T("The [a:ball] is turned more than once, and ends up going the same way as before."));
    if (flight.squeezed)
        return say(frame,
                   T("The [a:ball] starts inside [b:{name}], and cannot reach a free place without "
                     "going through something. So it stays where it is."),
                   name);
    if (frame_step(frame, "free.which"))
        return say(
            frame,
            T("The [a:ball] starts inside [b:{name}], so first it goes to the nearest free place."),
            name);
    if (is_at_rest(&rally->explained))
        return say(frame, T("The [a:ball] lies on [b:{name}], and is too slow to leave it."), name);
    if (physics_of(frame->scene).bounciness < COLLIDE_PIXEL &&
        (flight.bounces > 0 || frame_step(frame, "fall.away")))
        return dull_reason(frame, rally, name);
    if (flight.bounces == 0)
        return say(
            frame,
            T("The [a:ball] meets [b:{name}], but is not moving into it, so its speed stays."),
            name);
    if (flight.bounces > 1)
        return say(
            frame,
            T("The [a:ball] meets [b:{name}] first, and bounces {number} times in this one frame."),
            name, flight.bounces);
    if (struck > 1)
        return tr(T("The [a:ball] meets two things at once, but one turn clears both."));
    return say(frame,
               flight.touch.nx == 0
                   ? T("The [a:ball] meets the top or bottom of [b:{name}], so dy changes sign.")
               : flight.touch.ny == 0
                   ? T("The [a:ball] meets the side of [b:{name}], so dx changes sign.")
                   : T("The [a:ball] meets [b:{name}] where the normal is slanted, so both dx and "
                       "dy change."),
               name);
}

/* For someone who plays by ear: where the ball will next be level with the paddle. */
static const char *forecast(Frame *frame) {
    Scene ahead = scene_copy(frame->scene);
    int axis = arena_of(&ahead)->sport == PONG ? Y_AXIS : X_AXIS;
    Area paddle = shape_bounds(&ahead.shapes[PADDLE]);
    for (int frames = 0, impacts = 0;
         frames < LOOK_AHEAD && impacts < MOST_IMPACTS_AHEAD && !bounce_ending(&ahead); frames++) {
        const Shape *ball = &ahead.shapes[A];
        Area bounds = shape_bounds(ball);
        bool level =
            axis == X_AXIS
                ? ball->mover.dy > 0 && bounds.bottom + ball->mover.dy / 1000.0 >= paddle.top
                : ball->mover.dx < 0 && bounds.left + ball->mover.dx / 1000.0 <= paddle.right;
        if (level)
            return say(frame,
                       TN("In {count} frame it is level with your paddle, at {place}. That covers "
                          "{from} to {to}.",
                          "In {count} frames it is level with your paddle, at {place}. That covers "
                          "{from} to {to}."),
                       frames, (int32_t)(area_start(bounds, axis) + area_end(bounds, axis)) / 2,
                       area_start(paddle, axis), area_end(paddle, axis));
        impacts += play_frame(&ahead, (Input){.hands_off = true}).impacts;
    }
    return "";
}

void explain_rally(Frame *frame) {
    const Rally *rally = frame->detail;
    const Scene *scene = &rally->explained;
    Sport sport = arena_of(scene)->sport;
    frame->note = thousandths_note(scene);
    frame->not_run =
        tr(frame->hit ? T("Not run: it is already leaving.") : T("Not run: it meets nothing."));
    frame->headline = tr(!frame->hit                     ? T("No bounce")
                         : rally->flight.squeezed        ? T("Squeezed")
                         : is_at_rest(&rally->explained) ? T("At rest")
                         : is_caught(frame, rally)       ? T("Caught on a seam")
                         : !rally->flight.bounces        ? T("Touch")
                         : physics_of(scene).bounciness  ? T("Bounce")
                                                         : T("Slides"));
    if (frame->hit) {
        frame->reason = impact_reason(frame, rally);
        if (is_aimed(rally))
            frame->reason =
                pool_format(&frame->pool, "%s %s", frame->reason,
                            say(frame, T("Then the game aims it, and its speed is {speed}."),
                                fine_pair(frame, rally->sent.dx, rally->sent.dy)));
        return;
    }
    Obstacles fresh = obstacles_of(scene, &frame->pool);
    Scene swept = scene_copy(scene);
    swept.options[METHOD] = BY_SWEEP;
    collide_flight truth = next_flight(&swept, fresh, NULL);
    if (truth.impacts > 0) {
        frame->headline = tr(T("Straight through"));
        frame->reason = say(
            frame,
            T("The [a:ball] lands clear, so this method never sees that its path met [b:{name}]."),
            obstacle_name(frame, truth.with));
    } else {
        bool ahead = sport != NO_GAME && scene->options[FRAMES] == 1;
        frame->reason =
            pool_format(&frame->pool, ahead ? "%s %s" : "%s%s",
                        tr(T("Nothing is in the [a:ball]’s way.")), ahead ? forecast(frame) : "");
    }
}

static const char *move_worked(Frame *frame, const collide_step *step) {
    (void)step;
    collide_mover mover = ((const Rally *)frame->detail)->explained.shapes[A].mover;
    collide_point move = collide_mover_step(&mover);
    return say(frame, T("move ({x}, {y})"), move.x, move.y);
}

static const char *which_worked(Frame *frame, const collide_step *step) {
    return say(
        frame, T("{name}\nnormal {normal}"), obstacle_name(frame, step->left),
        fine_pair(frame, step_value(frame, step, "turn.nx"), step_value(frame, step, "turn.ny")));
}

static const char *inward_worked(Frame *frame, const collide_step *step) {
    return say(frame, "{into} < 0", thousandths(step->left));
}

static const char *turn_worked(Frame *frame, const collide_step *step) {
    const char *before = same(step->id, "turn.dx") ? "turn.in_x" : "turn.in_y";
    return say(frame, "{before} → {after}", thousandths(step_value(frame, step, before)),
               thousandths(step->left));
}

static const char *fall_worked(Frame *frame, const collide_step *step) {
    return say(frame, "{before} → {after}",
               thousandths(((const Rally *)frame->detail)->explained.shapes[A].mover.dy),
               thousandths(step->left));
}

static const char *away_worked(Frame *frame, const collide_step *step) {
    return say(frame, "{speed}", thousandths(step->left));
}

#define WHICH .worked = which_worked, .light = light_obstacle

const Wording BOUNCE_WORDING[] = {
    {"fly.inside", T("Does the ball start inside anything?"), "", .light = light_ball},
    {"free.which", T("Inside what? Push it out of that."), WHICH},
    {"fly.i", T("Sweep the ball against all that is near its path."),
     .place = T("obstacle {number} of {all}")},
    {"fly.sooner", T("Is this the first in its way, so far?"), "", .unlisted = true,
     .light = light_obstacle},
    {"fly.meets", T("Does its path meet anything?"), .worked = move_worked, .light = light_path},
    {"fly.which", T("What first, and which way does it face?"), WHICH},
    {"flip.any", T("After the move, is it touching anything?"), .worked = move_worked,
     .light = light_ball},
    {"flip.which", T("What, and which way does it face?"), WHICH},
    {"late.any", T("After the move, is it touching anything?"), .worked = move_worked,
     .light = light_ball},
    {"late.which", T("What? Push it out along the normal."), WHICH},
    {"turn.in_x", .unlisted = true, .lineless = true},
    {"turn.in_y", .unlisted = true, .lineless = true},
    {"turn.nx", .unlisted = true, .lineless = true},
    {"turn.ny", .unlisted = true, .lineless = true},
    {"turn.inward", T("Is it moving against the normal?"), .worked = inward_worked, .fine = true,
     .light = light_turn},
    {"fall.dy", T("Add half of gravity now, and half after the move."), .worked = fall_worked,
     .fine = true, .light = light_ball},
    {"fall.away", T("How fast may it leave, with no more energy than it had?"),
     .worked = away_worked, .fine = true, .light = light_ball},
    {"turn.dx", T("Turn that part round. What is dx now?"), .worked = turn_worked, .fine = true,
     .light = light_turn},
    {"turn.dy", T("And dy?"), .worked = turn_worked, .fine = true, .light = light_turn},
    {0},
};
