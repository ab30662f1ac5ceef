#include "way_out.h"

#include "base/json.h"
#include "draw/hull.h"

#include <math.h>

static const char *why_no_push(const Meeting *meeting) {
    for (int slot = A; slot <= B; slot++) {
        collide_shape solid = meeting->solids[slot];
        if (collide_shape_convex(solid)) continue;
        if (solid.kind == COLLIDE_SPRITE)
            return T("A sprite is only pixels, with no edges to slide off.");
        if (solid.kind == COLLIDE_RECT) return T("A rect with no pixels hits nothing.");
    }
    return T("A concave shape has dents, so one way out can lead into another part of it.");
}

static void add_facts(Frame *frame, const Meeting *meeting) {
    collide_push push = meeting->push;
    if (meeting->pushed) {
        frame_fact(frame, (Fact){tr(T("Depth")), say(frame, "{depth}", push.depth),
                                 say(frame, T("to miss, move by ({x}, {y})"), push.x, push.y)});
        frame_fact(frame, (Fact){tr(T("Normal")), say(frame, "({x}, {y})", push.nx, push.ny),
                                 tr(T("the direction of the way out"))});
    } else if (meeting->gapped) {
        frame_fact(frame, (Fact){tr(T("Distance")), say(frame, "{gap}", meeting->gap.distance),
                                 tr(T("between their nearest points"))});
    } else {
        frame_fact(frame, (Fact){tr(T("Push")), tr(T("None")), tr(why_no_push(meeting))});
    }
}

const Meeting *find_way_out(Frame *frame, collide_shape a, collide_shape b) {
    Meeting *meeting = frame->detail = pool_take(&frame->pool, sizeof *meeting);
    *meeting = (Meeting){{a, b}};
    /* Two rects have simpler steps of their own, in Mixed. */
    bool rects =
        a.kind == COLLIDE_RECT && b.kind == COLLIDE_RECT && frame_step(frame, "rect.right");
    meeting->pushed = frame->hit && collide_shapes_push_traced(a, b, &meeting->push,
                                                               rects ? NULL : &frame->trace);
    meeting->gapped = !frame->hit && collide_shapes_gap(a, b, &meeting->gap);
    if (meeting->gapped) frame->interest = (Spot){meeting->gap.b_x, meeting->gap.b_y};
    add_facts(frame, meeting);
    return meeting;
}

void report_way_out(const Frame *frame, Text *out) {
    enum { PLACES = 12 };
    const Meeting *meeting = frame->detail;
    if (meeting->gapped) json_decimal(out, "gap", meeting->gap.distance, PLACES);
    if (!meeting->gapped) json_raw(out, "gap", "null");
    if (!meeting->pushed) {
        json_raw(out, "push", "null");
        return;
    }
    json_open(out, "push", '{');
    json_decimal(out, "depth", meeting->push.depth, PLACES);
    json_decimal(out, "nx", meeting->push.nx, PLACES);
    json_decimal(out, "ny", meeting->push.ny, PLACES);
    json_integer(out, "x", meeting->push.x);
    json_integer(out, "y", meeting->push.y);
    json_close(out, '}');
}

Skeleton skeleton_of(const Shape *shape) {
    if (shape->kind == &TURNING_RECT_SHAPE || shape->kind == &TURNING_OUTLINE_SHAPE)
        return (Skeleton){shape_turned(shape)};
    if (shape->corner_count == 0)
        return (Skeleton){{.corner_count = 1, .corners = {{shape->x, shape->y}}}, shape->r};
    collide_segment ends = shape_segment(shape);
    return (Skeleton){{.corner_count = 2, .corners = {{ends.x1, ends.y1}, {ends.x2, ends.y2}}},
                      shape->r};
}

void draw_overlap(const Frame *frame, Canvas *canvas) {
    if (!can_push(frame, A)) return;
    Hull hulls[2];
    for (int slot = A; slot <= B; slot++) {
        Skeleton skeleton = skeleton_of(&frame->scene->shapes[slot]);
        Spot spots[MOST_CORNERS];
        for (int i = 0; i < skeleton.corners.corner_count; i++)
            spots[i] = spot_of(skeleton.corners.corners[i]);
        hulls[slot] = hull_around(canvas, spots, skeleton.corners.corner_count, skeleton.r);
    }
    hatch_shared(canvas, hulls[A], hulls[B]);
}

void draw_push(const Frame *frame, Canvas *canvas) {
    const Meeting *meeting = frame->detail;
    if (!meeting->pushed) return;
    collide_push push = meeting->push;
    Shape ghost = frame->scene->shapes[A];
    Spot from = shape_centre(&ghost),
         to = {from.x + push.depth * push.nx, from.y + push.depth * push.ny};
    shape_move(&ghost, push.x, push.y);
    canvas->fade = 0.4;
    canvas->ghostly = true;
    shape_draw(canvas, &ghost, INK_A);
    canvas->ghostly = false;
    canvas->fade = 0;
    draw_arrow(canvas, from, to, PEN(INK_CONTACT, 3));
    Side side = fabs(push.nx) > fabs(push.ny) ? push.nx < 0 ? LEFT : RIGHT
                : push.ny < 0                 ? ABOVE
                                              : BELOW;
    draw_label(canvas, to, TAG(side, INK_CONTACT), WORDS(T("push out {depth}"), push.depth));
}

void draw_gap(const Frame *frame, Canvas *canvas) {
    const Meeting *meeting = frame->detail;
    if (!meeting->gapped) return;
    Spot on_a = {meeting->gap.a_x, meeting->gap.a_y}, on_b = {meeting->gap.b_x, meeting->gap.b_y};
    draw_line(canvas, on_a, on_b, PEN(INK_TEXT, 2));
    draw_dot(canvas, on_a, 3.5, PEN(INK_A));
    draw_dot(canvas, on_b, 3.5, PEN(INK_B));
    draw_label(canvas, spot_along(on_a, on_b, 0.5), TAG(ABOVE_RIGHT),
               WORDS(T("gap {gap}"), meeting->gap.distance));
}

bool can_push(const Frame *frame, int slot) {
    (void)slot;
    return ((const Meeting *)frame->detail)->pushed;
}

void push_out(const Frame *frame, Scene *scene, int slot) {
    (void)slot;
    const Meeting *meeting = frame->detail;
    shape_move(&scene->shapes[A], meeting->push.x, meeting->push.y);
}
