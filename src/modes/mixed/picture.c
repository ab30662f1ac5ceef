/* The Mixed mode's stage, and the steps for two rects, for skeletons and for a sprite. */
#include "draw/hull.h"
#include "mixed.h"

/* All the places of A's middle at which it would hit: each corner of B less each corner of A. */
static void draw_grown(const Frame *frame, Canvas *canvas) {
    const Shape *shapes = frame->scene->shapes;
    Skeleton a = skeleton_of(&shapes[A]), b = skeleton_of(&shapes[B]);
    Spot middle = shape_centre(&shapes[A]);
    int count = a.corners.corner_count * b.corners.corner_count;
    Spot *spots = pool_take(&canvas->pool, (size_t)count * sizeof *spots);
    for (int i = 0; i < count; i++) {
        collide_point of_a = a.corners.corners[i % a.corners.corner_count],
                      of_b = b.corners.corners[i / a.corners.corner_count];
        spots[i] = (Spot){of_b.x - of_a.x + middle.x, of_b.y - of_a.y + middle.y};
    }
    draw_hull(canvas, hull_around(canvas, spots, count, a.r + b.r), PEN(INK_B, 2), 0.08);
    shape_draw(canvas, &shapes[B], INK_B);
    canvas->fade = 0.7;
    shape_draw(canvas, &shapes[A], INK_A);
    canvas->fade = 0;
    draw_dot(canvas, middle, 6, PEN(INK_A));
    /* Whether the point is inside the grown outline must stay in sight. */
    draw_label(canvas, middle, TAG(.style = STYLE_SPACE, .pitch = 36), WORDS(""));
    draw_label(canvas, middle, TAG(middle.y < shape_centre(&shapes[B]).y ? ABOVE : BELOW, INK_A),
               WORDS(T("A, shrunk to a point")));
    Spot top = {shape_centre(&shapes[B]).x,
                shape_bounds(&shapes[B]).top - (middle.y - shape_bounds(&shapes[A]).top)};
    draw_label(canvas, top, TAG(BELOW, INK_B), WORDS(T("B, grown by A")));
}

void draw_mixed(const Frame *frame, Canvas *canvas) {
    const Meeting *meeting = frame->detail;
    const Shape *shapes = frame->scene->shapes;
    if (frame->scene->options[GROWN] && (meeting->pushed || meeting->gapped)) {
        draw_grown(frame, canvas);
        draw_push(frame, canvas);
        return;
    }
    shape_draw(canvas, &shapes[B], INK_B);
    shape_draw(canvas, &shapes[A], INK_A);
    scene_draw_names(frame->scene, canvas);
    if (frame->contact.kind == CONTACT_RECT) hatch_area(canvas, area_of(frame->contact.rect));
    if (frame->contact.kind != CONTACT_RECT) draw_overlap(frame, canvas);
    if (frame->contact.kind == CONTACT_PIXELS)
        draw_shared_pixels(canvas, shape_sprite(&shapes[A]), shape_sprite(&shapes[B]));
    if (approach_of(meeting->solids, &(Approach){0})) {
        draw_approach(frame, canvas);
    } else {
        draw_gap(frame, canvas);
    }
    draw_push(frame, canvas);
}

/* An arrow for each way out that has been worked out, from the edge of A that would have to clear
 * B. */
static void light_ways_out(const Frame *frame, Canvas *canvas) {
    static const struct {
        const char *id;
        int axis, sign;
    } WAYS[] = {{"out.up", Y_AXIS, -1},
                {"out.left", X_AXIS, -1},
                {"out.right", X_AXIS, 1},
                {"out.down", Y_AXIS, 1}};
    Area a = shape_bounds(frame->a);
    for (int i = 0; i < COUNT(WAYS); i++) {
        const collide_step *way = frame_step_before(frame, frame->looked, WAYS[i].id);
        if (!way) continue;
        int axis = WAYS[i].axis;
        double start = WAYS[i].sign < 0 ? area_end(a, axis) : area_start(a, axis),
               share = WAYS[i].sign < 0 ? 0.25 : 0.75;
        double across = area_start(a, !axis) * (1 - share) + area_end(a, !axis) * share;
        Spot from = on_axis(axis, start, across),
             to = on_axis(axis, start + WAYS[i].sign * (double)way->left, across);
        bool lit = way == frame->looked ||
                   (same(frame->looked->id, "out.least") && way->left == frame->looked->left);
        if (lit) draw_line(canvas, from, to, PEN(INK_LIGHT, 11, .alpha = 0.5));
        draw_arrow(canvas, from, to, PEN(lit ? INK_TEXT : INK_QUIET, 1.5));
        draw_label(canvas, spot_along(from, to, 0.75),
                   TAG(axis == X_AXIS ? BELOW : RIGHT, lit ? INK_TEXT : INK_QUIET),
                   WORDS("{length}", way->left));
    }
}

static void light_corner(const Frame *frame, Canvas *canvas) {
    Skeleton a = skeleton_of(&frame->scene->shapes[A]), b = skeleton_of(&frame->scene->shapes[B]);
    int32_t index = looked_value(frame, "any.i"), of_a = a.corners.corner_count;
    Spot corner =
        spot_of(index < of_a ? a.corners.corners[index] : b.corners.corners[index - of_a]);
    draw_circle(canvas, corner, a.r + b.r, PEN(INK_LIGHT, 3));
    draw_dot(canvas, corner, 5, PEN(INK_TEXT));
}

static const Shape *sprite_in(const Frame *frame) {
    const Shape *shapes = frame->scene->shapes;
    return &shapes[shapes[B].cutout ? B : A];
}

static void light_row(const Frame *frame, Canvas *canvas) {
    Area box = shape_bounds(sprite_in(frame));
    double y = box.top + looked_value(frame, "runs.row");
    light_area(canvas, (Area){box.left, y, box.right, y + 1});
}

const Wording MIXED_WORDING[] = {
    {"out.up", T("How far up would A have to go to get out?"),
     "[a:{a.y} + {a.h}] − [b:{(b.y)}] = {up}", .light = light_ways_out},
    {"out.left", T("How far to the left?"), "[a:{a.x} + {a.w}] − [b:{(b.x)}] = {out.left}",
     .light = light_ways_out},
    {"out.right", T("How far to the right?"), "[b:{b.x} + {b.w}] − [a:{(a.x)}] = {out.right}",
     .light = light_ways_out},
    {"out.down", T("How far down?"), "[b:{b.y} + {b.h}] − [a:{(a.y)}] = {down}",
     .light = light_ways_out},
    {"out.least", T("Which is the shortest? That is the side it hit."), .light = light_ways_out},
    {"any.cores", T("Leave out any radius, and a skeleton is left. Do those meet?"), "",
     .light = light_skeletons},
    {"any.reach", T("Do their radii add any reach?"), T("reach {left}"), .light = light_skeletons},
    {"any.i", T("Is a corner of either skeleton within reach of the other?"),
     .place = T("corner {number} of {all}")},
    {"any.near", T("Is this one?"), "", .light = light_corner},
    {"runs.near", T("Is the sprite near the other shape’s box?"), "", .light = light_bounds},
    {"runs.row", T("Does any row of its solid pixels meet the other shape?"),
     .place = T("row {number} of {all}")},
    {"runs.meets", T("Does this one? Each run of pixels is a thin rect."), "", .light = light_row},
    {0},
};
