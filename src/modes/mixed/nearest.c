/* A circle against a rect or a segment, by the nearest point: its picture and its steps. */
#include "mixed.h"

#include <math.h>
#include <stdlib.h>

bool approach_of(const collide_shape solids[2], Approach *approach) {
    int slot = solids[A].kind == COLLIDE_CIRCLE || solids[A].kind == COLLIDE_POINT ? A : B;
    collide_shape round = solids[slot], other = solids[!slot];
    if (round.kind != COLLIDE_CIRCLE && round.kind != COLLIDE_POINT) return false;
    Spot centre = spot_of(round.point);
    *approach = (Approach){
        slot,
        {round.point.x, round.point.y, round.kind == COLLIDE_CIRCLE ? round.circle.r : 0},
        other,
        centre};
    if (other.kind == COLLIDE_RECT) {
        Area rect = area_of(other.rect);
        approach->nearest = (Spot){fmin(fmax(centre.x, rect.left), rect.right),
                                   fmin(fmax(centre.y, rect.top), rect.bottom)};
        return other.rect.w > 0 && other.rect.h > 0;
    }
    if (other.kind != COLLIDE_SEGMENT) return false;
    Spot from = {other.segment.x1, other.segment.y1}, to = {other.segment.x2, other.segment.y2};
    double dx = to.x - from.x, dy = to.y - from.y;
    approach->share =
        ((centre.x - from.x) * dx + (centre.y - from.y) * dy) / fmax(1, dx * dx + dy * dy);
    approach->nearest = spot_along(from, to, fmin(1, fmax(0, approach->share)));
    return true;
}

static Approach approach_in(const Frame *frame) {
    Approach approach = {0};
    approach_of(((const Meeting *)frame->detail)->solids, &approach);
    return approach;
}

/* A touch is exact, where a root may be a hair out. */
double approach_distance(const Frame *frame) {
    Approach approach = approach_in(frame);
    const collide_step *verdict = frame_last_step(frame);
    return verdict->left == verdict->right ? approach.circle.r
                                           : spot_distance(approach.centre, approach.nearest);
}

/* Beside a face the nearest point slides along it. Beyond two faces it is their corner. */
static void draw_regions(Canvas *canvas, Area rect) {
    Area seen = visible_world(canvas->viewport);
    double xs[] = {seen.left, rect.left, rect.right, seen.right},
           ys[] = {seen.top, rect.top, rect.bottom, seen.bottom};
    for (int i = 0; i < 9; i++) {
        Area region = area_shared((Area){xs[i % 3], ys[i / 3], xs[i % 3 + 1], ys[i / 3 + 1]}, seen);
        if (i == 4 || region.right <= region.left || region.bottom <= region.top) continue;
        if (i % 2) fill_area(canvas, region, PEN(INK_QUIET, .alpha = 0.12));
        draw_label(canvas, area_centre(region), TAG(CENTRED, INK_QUIET),
                   WORDS(i % 2 ? T("face") : T("corner")));
    }
}

void draw_approach(const Frame *frame, Canvas *canvas) {
    Approach approach = approach_in(frame);
    bool apart = spot_distance(approach.centre, approach.nearest) > px(canvas, 24);
    if (approach.other.kind == COLLIDE_RECT && frame->scene->options[REGIONS])
        draw_regions(canvas, area_of(approach.other.rect));
    draw_line(canvas, approach.centre, approach.nearest, PEN(INK_TEXT, 2));
    draw_dot(canvas, approach.nearest, 5.5, PEN(INK_TEXT));
    draw_circle(canvas, approach.nearest, px(canvas, 9), PEN(INK_TEXT, 2)); /* seen round a grip */
    draw_label(canvas, approach.nearest, TAG(.style = STYLE_SPACE), WORDS(""));
    draw_label(canvas, approach.nearest, TAG(RIGHT), WORDS(T("nearest point")));
    if (apart)
        draw_label(canvas, spot_along(approach.centre, approach.nearest, 0.5), TAG(BELOW_LEFT),
                   WORDS("{distance}", approach_distance(frame)));
}

/* The rect's span on one axis, and the centre's coordinate moved into it. */
static void light_clamp(const Frame *frame, Canvas *canvas) {
    Approach approach = approach_in(frame);
    int axis = same(frame->looked->id, "near.x") ? X_AXIS : Y_AXIS;
    Area rect = area_of(approach.other.rect), seen = visible_world(canvas->viewport);
    double at = (double)frame->looked->left;
    fill_area(canvas,
              area_between(on_axis(axis, area_start(rect, axis), area_start(seen, !axis)),
                           on_axis(axis, area_end(rect, axis), area_end(seen, !axis))),
              PEN(INK_LIGHT, .alpha = 0.12));
    draw_line(canvas, on_axis(axis, at, area_start(seen, !axis)),
              on_axis(axis, at, area_end(seen, !axis)), PEN(INK_LIGHT, 3));
    draw_arrow(canvas, approach.centre,
               on_axis(axis, at, axis == X_AXIS ? approach.centre.y : approach.centre.x),
               PEN(INK_TEXT, 2));
}

static void light_distance(const Frame *frame, Canvas *canvas) {
    Approach approach = approach_in(frame);
    Spot corner = {approach.centre.x, approach.nearest.y};
    light_line(canvas, same(frame->looked->id, "near.dx") ? corner : approach.centre,
               same(frame->looked->id, "near.dy") ? corner : approach.nearest, INK_TEXT);
}

static void light_projection(const Frame *frame, Canvas *canvas) {
    Approach approach = approach_in(frame);
    collide_segment segment = approach.other.segment;
    Spot start = {segment.x1, segment.y1},
         foot = spot_along(start, (Spot){segment.x2, segment.y2}, approach.share);
    draw_line(canvas, approach.centre, foot, PEN(INK_TEXT, 1.5, .dashed = true));
    light_line(canvas, start, foot, slot_ink(!approach.slot));
    draw_label(canvas, foot, TAG(BELOW), WORDS(T("{share} along"), approach.share));
}

static const char *clamp_worked(Frame *frame, const collide_step *step) {
    Approach approach = approach_in(frame);
    int axis = same(step->id, "near.x") ? X_AXIS : Y_AXIS;
    return say(frame, "{centre} → {nearest}",
               axis == X_AXIS ? approach.circle.x : approach.circle.y, step->left);
}

static const char *difference_worked(Frame *frame, const collide_step *step) {
    bool across = same(step->id, "near.dx");
    collide_circle circle = approach_in(frame).circle;
    int64_t nearest = step_value(frame, step, across ? "near.x" : "near.y");
    return say(frame,
               nearest < 0 ? "{centre} − ({nearest}) = {apart}" : "{centre} − {nearest} = {apart}",
               across ? circle.x : circle.y, nearest, step->left);
}

static const char *squares_worked(Frame *frame, const collide_step *step) {
    return say(frame, "{dx}² + {dy}² ≤ {r}²\n{left} ≤ {right}",
               llabs(step_value(frame, step, "near.dx")), llabs(step_value(frame, step, "near.dy")),
               approach_in(frame).circle.r, step->left, step->right);
}

static const char *share_worked(Frame *frame, const collide_step *step) {
    (void)step;
    return say(frame, T("{share} along"), approach_in(frame).share);
}

static const char *distance_worked(Frame *frame, const collide_step *step) {
    (void)step;
    return say(frame, T("distance {distance} ≤ radius {radius}"), approach_distance(frame),
               approach_in(frame).circle.r);
}

const Wording NEAREST_WORDING[] = {
    {"near.empty", T("Has the rect any area?"), .unlisted = true, .light = light_bounds},
    {"near.x", T("Which x in the rect is nearest the centre?"), .worked = clamp_worked,
     .light = light_clamp},
    {"near.y", T("And which y?"), .worked = clamp_worked, .light = light_clamp},
    {"near.dx", T("How far across is the centre?"), .worked = difference_worked,
     .light = light_distance},
    {"near.dy", T("And how far down?"), .worked = difference_worked, .light = light_distance},
    {"near.touch", T("Does the radius reach that far?"), .worked = squares_worked,
     .light = light_distance},
    {"along.between", T("Is the centre level with a point between the ends, 0 and 1?"),
     .worked = share_worked, .light = light_projection},
    {"along.end", T("Then an end is nearest. Does the radius reach it?"), .worked = distance_worked,
     .light = light_distance},
    {"along.beside", T("Does the radius reach that point?"), .worked = distance_worked,
     .light = light_distance},
    {0},
};
