/* One axis of the Polygon mode: the edge, its normal, and both shadows on it. */
#include "polygon.h"

#include <math.h>

typedef struct {
    int owner;
    collide_segment edge;
    Spot along, normal;     /* of length 1, unless the edge has no length */
    double low[2], high[2]; /* the shadows of A and B */
} Axis;

static double measured(Spot direction, Spot spot) {
    return direction.x * spot.x + direction.y * spot.y;
}

/* The corner that is farthest in a direction. */
static Spot farthest(const Shape *shape, Spot direction, double sign) {
    Spot best = spot_of(shape->corners[0]);
    for (int i = 1; i < shape->corner_count; i++) {
        if (sign * measured(direction, spot_of(shape->corners[i])) >
            sign * measured(direction, best))
            best = spot_of(shape->corners[i]);
    }
    return best;
}

static Axis axis_at(const Frame *frame, const collide_step *step) {
    const Shape *shapes[] = {frame->a, frame->b};
    int32_t index = (int32_t)step_value(frame, step, "axes.i");
    Axis axis = {index < frame->a->corner_count ? A : B};
    const Shape *owner = shapes[axis.owner];
    axis.edge = collide_outline_edge((collide_outline){owner->corners, owner->corner_count},
                                     index - (axis.owner == B ? frame->a->corner_count : 0));
    double dx = axis.edge.x2 - axis.edge.x1, dy = axis.edge.y2 - axis.edge.y1,
           length = fmax(1, hypot(dx, dy));
    axis.along = (Spot){dx / length, dy / length};
    axis.normal = (Spot){axis.along.y, -axis.along.x};
    for (int slot = A; slot <= B; slot++) {
        axis.low[slot] = measured(axis.normal, farthest(shapes[slot], axis.normal, -1));
        axis.high[slot] = measured(axis.normal, farthest(shapes[slot], axis.normal, 1));
    }
    return axis;
}

static Spot placed(const Axis *axis, double on_normal, double on_edge) {
    return (Spot){axis->normal.x * on_normal + axis->along.x * on_edge,
                  axis->normal.y * on_normal + axis->along.y * on_edge};
}

/* The length of the shadows' overlap, or of their gap. */
static double between(const Axis *axis) {
    double length = fmin(axis->high[A], axis->high[B]) - fmax(axis->low[A], axis->low[B]);
    return round(fabs(length) * 1e9) / 1e9;
}

/* Where the shadows fall: just past both shapes, on the side that is nearer the middle of the view.
 */
static double wall_of(const Frame *frame, const Canvas *canvas, const Axis *axis) {
    double ends[2], middle = measured(axis->along, area_centre(visible_world(canvas->viewport)));
    for (int i = 0; i < 2; i++) {
        double sign = i ? 1 : -1;
        ends[i] =
            sign * (px(canvas, 26) +
                    fmax(sign * measured(axis->along, farthest(frame->a, axis->along, sign)),
                         sign * measured(axis->along, farthest(frame->b, axis->along, sign))));
    }
    return fabs(ends[0] - middle) < fabs(ends[1] - middle) ? ends[0] : ends[1];
}

static void draw_slanted_shadows(const Frame *frame, Canvas *canvas, const Axis *axis) {
    double wall = wall_of(frame, canvas, axis), margin = px(canvas, 30);
    double from = fmax(axis->low[A], axis->low[B]), to = fmin(axis->high[A], axis->high[B]);
    draw_line(canvas, placed(axis, fmin(axis->low[A], axis->low[B]) - margin, wall),
              placed(axis, fmax(axis->high[A], axis->high[B]) + margin, wall), PEN(INK_QUIET));
    for (int slot = A; slot <= B; slot++) {
        double beside = wall + px(canvas, slot == A ? -5 : 5),
               ends[] = {axis->low[slot], axis->high[slot]};
        draw_line(canvas, placed(axis, ends[0], beside), placed(axis, ends[1], beside),
                  PEN(slot_ink(slot), 6));
        for (int i = 0; i < 2; i++)
            draw_line(canvas, farthest(slot == A ? frame->a : frame->b, axis->normal, i ? 1 : -1),
                      placed(axis, ends[i], beside),
                      PEN(slot_ink(slot), .alpha = 0.5, .dashed = true));
    }
    if (to > from)
        draw_line(canvas, placed(axis, from, wall), placed(axis, to, wall), PEN(INK_CONTACT, 5));
    bool overlap = frame->looked->holds;
    draw_label(canvas, placed(axis, (from + to) / 2, wall),
               TAG(ABOVE_RIGHT, overlap ? INK_CONTACT : INK_TEXT),
               WORDS(overlap ? T("overlap {length}") : T("gap {length}"), between(axis)));
}

static void light_axis(const Frame *frame, Canvas *canvas) {
    Axis axis = axis_at(frame, frame->looked);
    Spot middle =
        spot_along((Spot){axis.edge.x1, axis.edge.y1}, (Spot){axis.edge.x2, axis.edge.y2}, 0.5);
    light_segment(canvas, axis.edge, slot_ink(axis.owner));
    if (axis.along.x == 0 && axis.along.y == 0) return;
    bool inward =
        measured(axis.normal, middle) < (axis.low[axis.owner] + axis.high[axis.owner]) / 2;
    double reach = px(canvas, inward ? -36 : 36);
    Spot tip = {middle.x + axis.normal.x * reach, middle.y + axis.normal.y * reach};
    draw_arrow(canvas, middle, tip, PEN(INK_TEXT, 2));
    draw_label(canvas, tip, TAG(tip.y < middle.y ? ABOVE : BELOW), WORDS(T("normal")));
    if (axis.along.x == 0 || axis.along.y == 0) {
        draw_shadows(frame, canvas, axis.along.x == 0 ? X_AXIS : Y_AXIS, true);
    } else {
        draw_slanted_shadows(frame, canvas, &axis);
    }
}

void draw_separating_line(const Frame *frame, Canvas *canvas) {
    const collide_step *last = frame_last_step(frame);
    if (frame->hit || last->holds || frame->looked != last) return;
    Axis axis = axis_at(frame, last);
    Area seen = visible_world(canvas->viewport);
    double gap = (fmax(axis.low[A], axis.low[B]) + fmin(axis.high[A], axis.high[B])) / 2;
    double middle = measured(axis.along, area_centre(seen)),
           far = seen.right - seen.left + seen.bottom - seen.top;
    draw_line(canvas, placed(&axis, gap, middle - far), placed(&axis, gap, middle + far),
              PEN(INK_TEXT, 2, .dashed = true));
}

/* One yes alone says nothing of an overlap, so only the second gives its length. */
static const char *margin_worked(Frame *frame, const collide_step *step) {
    Axis axis = axis_at(frame, step);
    if (step->holds && same(step->id, "axes.reaches")) return "";
    return say(frame, step->holds ? T("overlap {length}") : T("gap {length}"), between(&axis));
}

const Wording AXES_WORDING[] = {
    {"axes.i", T("Do their shadows overlap along every edge’s normal?"),
     .place = T("edge {number} of {all}")},
    {"axes.reaches", T("Along this normal, does A’s shadow end after B’s starts?"),
     .worked = margin_worked, .light = light_axis},
    {"axes.starts", T("And does it start before B’s ends?"), .worked = margin_worked,
     .light = light_axis},
    {0},
};
