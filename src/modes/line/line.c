#include "line.h"

static bool has_outline(const Scene *scene) {
    return !two_segments(scene);
}

static const char *reason_for_miss(Frame *frame) {
    const char *id = frame_last_step(frame)->id;
    if (starts_with(id, "line.")) {
        return say(
            frame,
            T("The boxes around [a:A] and [b:B] are apart on {axis}, so the segments cannot meet."),
            same(id, "line.x") ? "x" : "y");
    }
    if (is_point(shape_segment(frame->a)))
        return tr(T("[a:A] is a single point, and it is not on [b:B]."));
    if (is_point(shape_segment(frame->b)))
        return tr(T("[b:B] is a single point, and it is not on [a:A]."));
    if (starts_with(id, "parallel."))
        return tr(T("[a:A] and [b:B] are parallel, on different lines, so they never meet."));
    if (same(id, "cross.a_start"))
        return tr(T("Their lines cross, but before the start of [a:A]."));
    if (same(id, "cross.a_end")) return tr(T("Their lines cross, but past the end of [a:A]."));
    if (same(id, "cross.b_start"))
        return tr(T("Their lines cross, but before the start of [b:B]."));
    return tr(T("Their lines cross, but past the end of [b:B]."));
}

static const char *reason_for_hit(Frame *frame, collide_segment_contact contact, bool parallel) {
    collide_segment shared = contact.shared;
    if (contact.overlaps) {
        return say(frame,
                   T("[a:A] and [b:B] lie on one line (they are collinear), and share it from "
                     "({x1}, {y1}) to ({x2}, {y2})."),
                   shared.x1, shared.y1, shared.x2, shared.y2);
    }
    const char *point = point_words(frame, contact.point);
    if (is_point(shape_segment(frame->a)) || is_point(shape_segment(frame->b)))
        return say(frame, T("One of them is a single point, {point}, and it lies on the other."),
                   point);
    return say(frame,
               parallel ? T("[a:A] and [b:B] lie on one line, and meet end to end at {point}.")
                        : T("[a:A] and [b:B] meet at {point}."),
               point);
}

static void run(Frame *frame) {
    if (has_outline(frame->scene)) {
        run_outlines(frame, frame->scene->options[INSIDE] ? COLLIDE_SOLID : COLLIDE_EDGES);
        return;
    }
    collide_segment a = shape_segment(frame->a), b = shape_segment(frame->b);
    frame->hit = collide_segments_traced(a, b, &frame->trace);
    bool parallel = frame_step(frame, "parallel.on_b") != NULL;
    if (frame->scene->options[ARITHMETIC])
        frame->note = tr(T("A cross product is the area that two arrows span. Its sign tells which "
                           "way they turn."));
    frame_plan(frame, parallel ? "parallel." : "cross.");
    collide_segment_contact contact;
    if (collide_segments_contact(a, b, &contact)) {
        frame_contact(frame, contact_of_segments(contact));
        frame->reason = reason_for_hit(frame, contact, parallel);
    } else {
        frame->reason = reason_for_miss(frame);
    }
}

static const char *example(Frame *frame) {
    return two_segments(frame->scene) ? example_of_scene(frame, "segments_hit")
                                      : outlines_example(frame);
}

static bool can_spin(const Scene *scene) {
    return scene->shapes[A].kind == &LINE_SHAPE;
}

static bool spin(Scene *scene, Input input) {
    (void)input;
    scene->shapes[A].turn = (scene->shapes[A].turn + 1) % 360;
    return true;
}

#define ASTEROID "outline,380,90,500,110,560,220,510,260,540,350,420,400,310,330,330,240,290,170"

static const Slot SLOTS[] = {
    {"a", "100,360,520,120", KINDS(&LINE_SHAPE, &OUTLINE_SHAPE)},
    {"b", "400,70,500,420", KINDS(&LINE_SHAPE, &OUTLINE_SHAPE)},
    {0},
};

static const Option OPTIONS[] = {
    [INSIDE] = {"inside", T("Also test for a point inside"), CONTROL_SWITCH,
                .offered = has_outline},
    [ARITHMETIC] = {"arithmetic", T("Show the arithmetic"), CONTROL_SWITCH, .offered = two_segments,
                    .incidental = true, .lasting = true},
    {0},
};

static const Preset PRESETS[] = {
    {T("Falls short"),
     T("Lines that are not parallel cross somewhere. Is it between 0 and 1 on both?"),
     "a=90,390,330,250&b=280,90,560,400"},
    {T("T-junction"), T("The crossing is at exactly 1 along A. Touching counts."),
     "a=120,380,400,200&b=350,100,500,400"},
    {T("Parallel"),
     T("Their cross product is 0, so dividing by it would crash. The code asks another question."),
     "a=100,300,400,120&b=220,380,520,200&arithmetic=1"},
    {T("Collinear"), T("Parallel and on one line: they share a whole stretch, not one point."),
     "a=100,380,380,240&b=300,280,560,150"},
    {T("Boxes apart"), T("One cheap comparison settles it, with no multiplying."),
     "a=80,120,250,380&b=360,340,560,130"},
    {T("One above the other"),
     T("Their shadows overlap on x, so here the comparison on y settles it."),
     "a=120,90,420,200&b=200,400,520,250"},
    {T("Spinner"), T("Drag B into the spinning segment’s way, and pause on a hit."),
     "a=120,240,400,240&b=470,130,560,350", .plays = true},
    {T("Ship and asteroid"), T("Every edge against every edge. Drag a corner and watch the count."),
     "a=outline,350,250,190,180,225,250,190,320&b=" ASTEROID},
    {T("Swallowed"),
     T("The ship is deep inside, yet no edges cross. Switch on the point-inside test."),
     "a=outline,470,235,380,195,400,235,380,275&b=" ASTEROID},
    {T("Point inside"), T("Count the edges that a ray crosses: odd means inside. Now drag A out."),
     "a=outline,470,235,380,195,400,235,380,275&b=" ASTEROID "&inside=1"},
    {T("Outside"), T("The ray goes in and comes out again. An even count means outside."),
     "a=outline,220,215,100,165,125,215,100,265&b=" ASTEROID "&inside=1&step=37"},
    {0},
};

const Mode LINE_MODE = {
    .schema = {.name = "line",
               .opening = "a=100,390,350,250&b=310,70,550,410&step=1",
               .slots = SLOTS,
               .options = OPTIONS},
    .title = T("Line"),
    .primary = true,
    .presets = PRESETS,
    .wordings = WORDINGS(SEGMENT_WORDING, OUTLINE_WORDING),
    .about =
        {
            .idea =
                T("Extend both segments into endless lines. Unless they are parallel, those "
                  "cross somewhere. Measure where as a fraction of each segment, with 0 at its "
                  "start and 1 at its end: they hit if both fractions are from 0 to 1. Each part "
                  "of a fraction is a cross product, x₁·y₂ − y₁·x₂, the area that two arrows "
                  "span. Comparing the top with the bottom avoids dividing. The method is "
                  "Franklin Antonio’s (Graphics Gems III, 1992)."),
            .cost = T("Two box comparisons, then at most six multiplications. Outlines repeat that "
                      "for every pair of edges: 4 edges against 9 is up to 36 tests."),
            .use = T("Lasers, lines of sight, walls, and vector shapes such as a ship and its "
                     "asteroids."),
            .fails = T("Parallel segments need their own check. One outline wholly inside another "
                       "crosses no edge, so add a point-inside test. The products overflow 32 bits "
                       "in a large world."),
        },
    .motion = {T("Spin A"), 20, spin, .offered = can_spin},
    .run = run,
    .example = example,
    .draw = draw_lines,
};
