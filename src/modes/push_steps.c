/* The steps of the push, which Mixed and Polygon share. */
#include "way_out.h"

#include <math.h>

/* The direction that a step is about, of length 1. */
static Spot way_at(const Frame *frame, const collide_step *step) {
    Spot axis = {(double)step_value(frame, step, "way.x"),
                 (double)step_value(frame, step, "way.y")};
    double length = spot_distance(axis, (Spot){0, 0});
    return (Spot){axis.x / length, axis.y / length};
}

void light_skeletons(const Frame *frame, Canvas *canvas) {
    for (int slot = A; slot <= B; slot++) {
        Skeleton skeleton = skeleton_of(&frame->scene->shapes[slot]);
        collide_outline outline = {skeleton.corners.corners, skeleton.corners.corner_count};
        for (int32_t i = 0; i < collide_outline_edges(outline); i++)
            light_segment(canvas, collide_outline_edge(outline, i), slot_ink(slot));
        if (outline.count == 1)
            draw_dot(canvas, spot_of(outline.corners[0]), 5, PEN(slot_ink(slot)));
    }
}

/* Lights the move that the step measures, and returns its tip. */
static Spot light_way(const Frame *frame, Canvas *canvas, Spot *from) {
    Spot way = way_at(frame, frame->looked);
    double length = (double)frame->looked->left / 1000;
    *from = shape_centre(&frame->scene->shapes[A]);
    Spot to = {from->x + way.x * length, from->y + way.y * length};
    draw_line(canvas, *from, to, PEN(INK_LIGHT, 11, .alpha = 0.35));
    return to;
}

static void light_depth(const Frame *frame, Canvas *canvas) {
    light_way(frame, canvas, &(Spot){0, 0});
}

static void light_edge_and_way(const Frame *frame, Canvas *canvas) {
    int32_t index = looked_value(frame, "push.i");
    int32_t of_a = skeleton_of(&frame->scene->shapes[A]).corners.corner_count;
    int owner = index < of_a ? A : B;
    Shape corners = skeleton_of(&frame->scene->shapes[owner]).corners;
    light_segment(canvas,
                  collide_outline_edge((collide_outline){corners.corners, corners.corner_count},
                                       owner == A ? index : index - of_a),
                  slot_ink(owner));
    Spot from, to = light_way(frame, canvas, &from);
    draw_arrow(canvas, from, to, PEN(INK_TEXT, 2));
    draw_label(canvas, spot_along(from, to, 0.6), TAG(ABOVE_RIGHT),
               WORDS("{length}", (double)frame->looked->left / 1000));
}

static const char *length_worked(Frame *frame, const collide_step *step) {
    return say(frame, T("move {length}"), (double)step->left / 1000);
}

static const char *depth_worked(Frame *frame, const collide_step *step) {
    const Shape *shapes = frame->scene->shapes;
    int32_t radii = skeleton_of(&shapes[A]).r + skeleton_of(&shapes[B]).r;
    double depth = ((const Meeting *)frame->detail)->push.depth;
    if (radii == 0) return say(frame, T("the shortest, {depth}"), depth);
    return say(frame,
               frame_step_before(frame, step, "push.i")
                   ? T("radius {radii} + shortest {overlap}\n= {depth}")
                   : T("radius {radii} − distance {distance}\n= {depth}"),
               radii, fabs(depth - radii), depth);
}

const Wording PUSH_WORDING[] = {
    {"way.x", .unlisted = true, .lineless = true},
    {"way.y", .unlisted = true, .lineless = true},
    {"push.deep", T("Now the push. Take any radius away: do they still hit?"), "",
     .light = light_skeletons},
    {"push.i", T("Which edge’s normal gives the shortest way out?"),
     .place = T("edge {number} of {all}")},
    {"push.length", T("How far must A go this way to get out?"), .worked = length_worked,
     .decimal = true, .light = light_edge_and_way},
    {"push.depth", T("So how long is the push?"), .worked = depth_worked, .decimal = true,
     .light = light_depth},
    {0},
};
