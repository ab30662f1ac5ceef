/* The Line mode's stage, and what each step of two segments lights. */
#include "line.h"

#include <math.h>

bool two_segments(const Scene *scene) {
    return scene->shapes[A].kind == &LINE_SHAPE && scene->shapes[B].kind == &LINE_SHAPE;
}

bool is_point(collide_segment segment) {
    return segment.x1 == segment.x2 && segment.y1 == segment.y2;
}

static Spot along(collide_segment segment, double share) {
    return spot_along((Spot){segment.x1, segment.y1}, (Spot){segment.x2, segment.y2}, share);
}

/* The endless line through a segment, with 0 and 1 at the segment's ends. */
static void draw_extended(Canvas *canvas, collide_segment segment, Ink ink) {
    if (is_point(segment)) return;
    Area seen = visible_world(canvas->viewport);
    double length = spot_distance(along(segment, 0), along(segment, 1));
    double far = (spot_distance(along(segment, 0), area_centre(seen)) +
                  spot_distance((Spot){seen.left, seen.top}, area_centre(seen))) /
                 length;
    draw_line(canvas, along(segment, -far), along(segment, far), PEN(ink, .alpha = 0.4));
    double beyond = px(canvas, 20) / length;
    draw_label(canvas, along(segment, -beyond), TAG(CENTRED, ink), WORDS("0"));
    draw_label(canvas, along(segment, 1 + beyond), TAG(CENTRED, ink), WORDS("1"));
}

static void draw_crossing(Canvas *canvas, collide_segment a, collide_segment b, bool hit) {
    collide_fraction on_a, on_b;
    if (!collide_lines_crossing(a, b, &on_a, &on_b)) return;
    Spot at = along(a, fraction_value(on_a));
    if (!hit) draw_circle(canvas, at, px(canvas, 6), PEN(INK_TEXT, 1.5));
    draw_label(canvas, (Spot){at.x, at.y - px(canvas, 12)}, TAG(ABOVE, INK_A),
               WORDS(T("{share} along A"), fraction_value(on_a)));
    draw_label(canvas, (Spot){at.x, at.y + px(canvas, 12)}, TAG(BELOW, INK_B),
               WORDS(T("{share} along B"), fraction_value(on_b)));
}

static void draw_hit(const Frame *frame, Canvas *canvas) {
    collide_segment shared = frame->contact.segment;
    if (!frame->hit) return;
    if (two_segments(frame->scene) && frame->contact.kind == CONTACT_SEGMENT) {
        draw_line(canvas, along(shared, 0), along(shared, 1), PEN(INK_CONTACT, 8));
        draw_line(canvas, along(shared, 0), along(shared, 1), PEN(INK_PAPER, 2, .dashed = true));
    } else {
        draw_contact(canvas, frame->interest);
    }
}

void draw_lines(const Frame *frame, Canvas *canvas) {
    draw_pair(frame, canvas);
    for (int slot = A; slot <= B; slot++) { /* where to take hold of it */
        const Shape *shape = &frame->scene->shapes[slot];
        if (shape->kind == &LINE_SHAPE)
            draw_dot(canvas, shape_centre(shape), 4, PEN(slot_ink(slot)));
    }
    if (two_segments(frame->scene)) {
        collide_segment a = shape_segment(frame->a), b = shape_segment(frame->b);
        draw_bounds(frame, canvas);
        draw_crossing(canvas, a, b, frame->hit);
        draw_extended(canvas, a, INK_A);
        draw_extended(canvas, b, INK_B);
    }
    draw_hit(frame, canvas);
}

void light_axis(const Frame *frame, Canvas *canvas) {
    int axis = same(frame->looked->id, "line.x") ? X_AXIS : Y_AXIS;
    Area seen = visible_world(canvas->viewport);
    draw_shadows(frame, canvas, axis, true);
    for (int i = 0; i < 2; i++) {
        double at = (double)(i ? frame->looked->left : frame->looked->right);
        draw_line(canvas, on_axis(axis, at, area_start(seen, !axis)),
                  on_axis(axis, at, area_end(seen, !axis)), PEN(INK_LIGHT, 3, .alpha = 0.8));
    }
}

bool shows_arithmetic(const Scene *scene) {
    int option = schema_option_named(scene->schema, "arithmetic");
    return option < 0 || scene->options[option]; /* a mode that borrows these steps has no switch */
}

/* A cross product is the area of the parallelogram that two arrows span. */
static void draw_span(Canvas *canvas, Spot from, Spot one_end, collide_segment other, Ink ink) {
    Spot way = {other.x2 - other.x1, other.y2 - other.y1};
    Spot corners[] = {
        from, one_end, {one_end.x + way.x, one_end.y + way.y}, {from.x + way.x, from.y + way.y}};
    double area = (one_end.x - from.x) * way.y - (one_end.y - from.y) * way.x;
    fill_spots(canvas, corners, COUNT(corners), PEN(INK_LIGHT, .alpha = 0.3));
    draw_arrow(canvas, from, corners[3], PEN(ink, 2, .dashed = true));
    draw_label(canvas, spot_along(spot_along(from, one_end, 0.5), corners[2], 0.15), TAG(CENTRED),
               WORDS(T("area {area}"), (int64_t)llround(fabs(area))));
}

static void light_crossing(Canvas *canvas, collide_segment a, collide_segment b) {
    collide_fraction on_a, on_b;
    if (collide_lines_crossing(a, b, &on_a, &on_b)) {
        draw_dot(canvas, along(a, fraction_value(on_a)), 15, PEN(INK_LIGHT, .alpha = 0.55));
        return;
    }
    light_segment(canvas, a, INK_A);
    light_segment(canvas, b, INK_B);
}

void light_product(const Frame *frame, Canvas *canvas) {
    collide_segment a = shape_segment(frame->a), b = shape_segment(frame->b);
    bool turn = same(frame->looked->id, "line.turn"),
         on_a = same(frame->looked->id, "parallel.on_a");
    if (shows_arithmetic(frame->scene)) {
        draw_span(canvas, along(a, 0), turn ? along(a, 1) : along(b, 0), on_a ? a : b,
                  on_a ? INK_A : INK_B);
        if (turn) light_segment(canvas, a, INK_A);
    } else if (turn) {
        light_crossing(canvas, a, b);
    }
    if (!turn) light_line(canvas, along(a, 0), along(b, 0), INK_TEXT);
    draw_hit(frame, canvas);
}

/* From the end that is being asked about to the crossing. */
void light_share(const Frame *frame, Canvas *canvas) {
    collide_segment a = shape_segment(frame->a), b = shape_segment(frame->b);
    collide_fraction on_a, on_b;
    if (!collide_lines_crossing(a, b, &on_a, &on_b)) return;
    const char *id = frame->looked->id;
    bool of_a = starts_with(id, "cross.a"),
         end = same(id, "cross.a_end") || same(id, "cross.b_end");
    /* Leaning a parallelogram over keeps its area, so it may as well end at the crossing. */
    if (!end && shows_arithmetic(frame->scene))
        draw_span(canvas, along(of_a ? a : b, 0), along(a, fraction_value(on_a)), of_a ? b : a,
                  of_a ? INK_B : INK_A);
    light_line(canvas, along(of_a ? a : b, end), along(a, fraction_value(on_a)),
               of_a ? INK_A : INK_B);
    draw_hit(frame, canvas);
}
