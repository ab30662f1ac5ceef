/* The Line mode when either shape is an outline. */
#include "line.h"

/* `ends` is room for a segment's two corners, as it is turned. */
static collide_outline outline_of(const Shape *shape, collide_point ends[2]) {
    if (shape->kind == &OUTLINE_SHAPE)
        return (collide_outline){shape->corners, shape->corner_count};
    collide_segment segment = shape_segment(shape);
    ends[0] = (collide_point){segment.x1, segment.y1};
    ends[1] = (collide_point){segment.x2, segment.y2};
    return (collide_outline){ends, 2};
}

const char *point_words(Frame *frame, collide_exact_point point) {
    if (point.x.den == 1 && point.y.den == 1) return say(frame, "({x}, {y})", point.x, point.y);
    return say(frame, T("about ({x}, {y})"), fraction_value(point.x), fraction_value(point.y));
}

const char *outlines_example(Frame *frame) {
    collide_point a_ends[2], b_ends[2];
    return example_of_pair(
        frame, frame->scene->options[INSIDE] ? "solid_outlines_hit" : "edges_meet",
        (collide_shape){COLLIDE_OUTLINE, .outline = outline_of(frame->a, a_ends)},
        (collide_shape){COLLIDE_OUTLINE, .outline = outline_of(frame->b, b_ends)});
}

void run_outlines(Frame *frame, collide_fill fill) {
    collide_point a_ends[2], b_ends[2];
    collide_outline a = outline_of(frame->a, a_ends), b = outline_of(frame->b, b_ends);
    frame->hit = collide_outlines_traced(a, b, fill, &frame->trace);
    if (fill == COLLIDE_SOLID) frame_plan(frame, "inside.");

    int32_t a_edges = collide_outline_edges(a), b_edges = collide_outline_edges(b);
    frame_fact(frame, (Fact){tr(T("Pairs of edges tried")),
                             say(frame, T("{tried} of {all}"), frame->trace.work,
                                 (int64_t)a_edges * b_edges),
                             say(frame, T("edges: {a} × {b}"), a_edges, b_edges)});

    const char *last = frame_last_step(frame)->id;
    collide_segment_contact contact;
    if (collide_outlines_contact(a, b, fill, &contact)) {
        frame_contact(frame, contact_of_segments(contact));
        frame->reason = same(last, "inside.a") ? tr(T("No edges meet, but [a:A] is inside [b:B]."))
                        : same(last, "inside.b")
                            ? tr(T("No edges meet, but [b:B] is inside [a:A]."))
                            : say(frame, T("An edge of [a:A] meets an edge of [b:B] at {point}."),
                                  point_words(frame, contact.point));
    } else if (collide_outlines(a, b, COLLIDE_SOLID)) {
        frame->reason =
            tr(T("No edges meet, so this test says no, although one shape is inside the other."));
        frame_fact(frame, (Fact){tr(T("One is inside the other")), tr(T("Missed!")),
                                 tr(T("click to test for that")), TONE_WARNING, .option = INSIDE,
                                 .choice = 1});
    } else {
        frame->reason =
            tr(fill == COLLIDE_SOLID ? T("No edges meet, and neither shape is inside the other.")
                                     : T("No edge of [a:A] meets an edge of [b:B]."));
    }
}

static void light_pair(const Frame *frame, Canvas *canvas) {
    collide_point ends[2];
    light_segment(canvas,
                  collide_outline_edge(outline_of(frame->a, ends), looked_value(frame, "edges.i")),
                  INK_A);
    light_segment(canvas,
                  collide_outline_edge(outline_of(frame->b, ends), looked_value(frame, "edges.j")),
                  INK_B);
    if (frame->looked->holds) draw_contact(canvas, frame->interest);
}

static void light_ray(const Frame *frame, Canvas *canvas) {
    bool from_a = same(frame->looked->id, "inside.a");
    collide_point ends[2];
    collide_point start = outline_of(from_a ? frame->a : frame->b, ends).corners[0];
    collide_outline other = outline_of(from_a ? frame->b : frame->a, ends);
    Spot end = {visible_world(canvas->viewport).right, start.y};
    if (end.x > start.x) light_line(canvas, spot_of(start), end, from_a ? INK_A : INK_B);
    for (int32_t i = 0; i < other.count; i++) {
        collide_segment edge = collide_outline_edge(other, i);
        if ((edge.y1 > start.y) == (edge.y2 > start.y)) continue;
        Spot at = spot_along((Spot){edge.x1, edge.y1}, (Spot){edge.x2, edge.y2},
                             (double)(start.y - edge.y1) / (edge.y2 - edge.y1));
        if (at.x > start.x) draw_dot(canvas, at, 6, PEN(INK_TEXT));
    }
    draw_label(canvas, (Spot){end.x - px(canvas, 44), end.y - px(canvas, 4)}, TAG(ABOVE),
               WORDS(TN("{count} crossing", "{count} crossings"),
                     looked_value(frame, from_a ? "a_crossings" : "b_crossings")));
}

const Wording OUTLINE_WORDING[] = {
    {"edges.i", T("Does any edge of A meet an edge of B?"), .place = T("pair {number} of {all}")},
    {"edges.j", .unlisted = true},
    {"edges.meet", T("Do these two meet?"), "", .light = light_pair},
    {"inside.a_crossings", .unlisted = true},
    {"inside.a", T("Does a ray from A’s corner cross B an odd number of times?"),
     T("crossings: {a_crossings}"), .light = light_ray},
    {"inside.b_crossings", .unlisted = true},
    {"inside.b", T("Does a ray from B’s corner cross A an odd number of times?"),
     T("crossings: {b_crossings}"), .light = light_ray},
    {0},
};
