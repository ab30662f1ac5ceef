/* The steps of a sweep against one obstacle: its sides and corners, or its shadows. */
#include "bounce.h"
#include "draw/hull.h"

#include <math.h>

static const Shape *ball_of(const Frame *frame) {
    return &((const Rally *)frame->detail)->explained.shapes[A];
}

/* A side, a corner, or an axis from (0, 0). */
static collide_segment part_at(const Frame *frame, const collide_step *step) {
    return (collide_segment){
        (int32_t)step_value(frame, step, "part.x1"), (int32_t)step_value(frame, step, "part.y1"),
        (int32_t)step_value(frame, step, "part.x2"), (int32_t)step_value(frame, step, "part.y2")};
}

/* The core's lengths are all times that of the side or the axis. */
static double in_pixels(const Frame *frame, const collide_step *step, const char *id) {
    collide_segment part = part_at(frame, step);
    return (double)step_value(frame, step, id) /
           spot_distance((Spot){part.x1, part.y1}, (Spot){part.x2, part.y2});
}

/* A negative gap is one that the ball has already closed, so its time is in the past. */
static const char *time_words(Frame *frame, double gap, double closing) {
    return say(frame,
               gap < 0 ? T("{gap} past, {closing} a frame\nso {time} frames ago")
                       : T("{gap} to go, {closing} a frame\nso in {time} frames"),
               fabs(gap), closing, fabs(gap) / closing);
}

static const char *side_worked(Frame *frame, const collide_step *step) {
    double reach = (double)step_value(frame, step, "part.reach");
    return time_words(frame, in_pixels(frame, step, "part.gap") - reach,
                      in_pixels(frame, step, "part.closing"));
}

static const char *corner_worked(Frame *frame, const collide_step *step) {
    double move = sqrt((double)step_value(frame, step, "part.closing"));
    double sooner = sqrt((double)step_value(frame, step, "part.spare"));
    return time_words(frame, ((double)step_value(frame, step, "part.gap") - sooner) / move, move);
}

static const char *shadow_worked(Frame *frame, const collide_step *step) {
    return time_words(
        frame, in_pixels(frame, step, same(step->id, "shadow.meets") ? "part.gap" : "part.far"),
        in_pixels(frame, step, "part.closing"));
}

/* Everything that is within the radius of a side or a corner: where the centre must stop. */
static void light_part(const Frame *frame, Canvas *canvas) {
    collide_segment part = part_at(frame, frame->looked);
    Spot ends[] = {{part.x1, part.y1}, {part.x2, part.y2}};
    light_line(canvas, ends[0], ends[1], INK_B);
    draw_dot(canvas, ends[0], 3, PEN(INK_B));
    draw_hull(canvas, hull_around(canvas, ends, 2, looked_value(frame, "part.reach")),
              PEN(INK_TEXT, 1.5, .dashed = true), 0.05);
}

/* Both shadows, on a line beside the ball. */
static void light_shadows(const Frame *frame, Canvas *canvas) {
    collide_segment part = part_at(frame, frame->looked);
    const Shape *ball = ball_of(frame);
    double length = spot_distance((Spot){0, 0}, (Spot){part.x2, part.y2});
    Spot axis = {part.x2 / length, part.y2 / length}, centre = shape_centre(ball);
    double half = (fabs(axis.x) * ball->w + fabs(axis.y) * ball->h) / 2;
    double shadows[2][2] = {{-half, half},
                            {half + in_pixels(frame, frame->looked, "part.gap"),
                             -half + in_pixels(frame, frame->looked, "part.far")}};
    for (int slot = A; slot <= B; slot++) {
        double aside = (ball->w + ball->h) / 2.0 + px(canvas, slot == A ? 14 : 24);
        Spot base = {centre.x - axis.y * aside, centre.y + axis.x * aside};
        light_line(canvas,
                   (Spot){base.x + axis.x * shadows[slot][0], base.y + axis.y * shadows[slot][0]},
                   (Spot){base.x + axis.x * shadows[slot][1], base.y + axis.y * shadows[slot][1]},
                   slot_ink(slot));
    }
}

#define UNSEEN .unlisted = true, .lineless = true

const Wording SWEEP_WORDING[] = {
    {"part.x1", UNSEEN},
    {"part.y1", UNSEEN},
    {"part.x2", UNSEEN},
    {"part.y2", UNSEEN},
    {"part.gap", UNSEEN},
    {"part.far", UNSEEN},
    {"part.closing", UNSEEN},
    {"part.spare", UNSEEN},
    {"part.reach", UNSEEN},
    {"side.i", T("Try each side that it is heading for."), .place = T("side {number} of {all}")},
    {"side.t", T("When does it touch this side’s line?"), .worked = side_worked, .decimal = true,
     .light = light_part},
    {"side.lands", T("Is that within 1 frame, and between the side’s ends?"), "",
     .light = light_part},
    {"corner.i", T("Try each corner that it is heading for."),
     .place = T("corner {number} of {all}")},
    {"corner.t", T("When does it touch this corner?"), .worked = corner_worked, .decimal = true,
     .light = light_part},
    {"corner.soon", T("Is that within 1 frame?"), "", .light = light_part},
    {"shadow.i", T("Follow their shadows along each edge’s normal."),
     .place = T("normal {number} of {all}")},
    {"shadow.ever", T("Do these shadows overlap, now or later?"), "", .light = light_shadows},
    {"shadow.meets", T("When does the overlap start?"), .worked = shadow_worked, .decimal = true,
     .light = light_shadows},
    {"shadow.parts", T("And when does it end?"), .worked = shadow_worked, .decimal = true,
     .light = light_shadows},
    {"shadow.all", T("Within 1 frame, do all the shadows overlap at once?"), "",
     .light = light_path},
    {0},
};
