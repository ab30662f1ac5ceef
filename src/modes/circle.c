#include "modes/drawing.h"
#include "modes/lent.h"

#include <math.h>
#include <stdlib.h>

enum { BOXES_FIRST = OWN_OPTIONS, ROOTS };

static void add_form_fact(Frame *frame, const char *label, Word distance, bool says_hit,
                          int64_t reach) {
    bool wrong = says_hit != frame->hit;
    const char *note = wrong ? T("says hit: wrong!") : says_hit ? T("says hit") : T("says miss");
    const char *sum =
        say(frame, "{distance} {sign} {reach}", distance, says_hit ? "≤" : ">", reach);
    frame_fact(frame, (Fact){tr(label), sum, tr(note), wrong ? TONE_WARNING : TONE_PLAIN});
}

/* The same question asked with a square root, which the core does without. */
static void add_root_facts(Frame *frame, int64_t squared, int64_t reach) {
    double root = sqrt((double)squared);
    add_form_fact(frame, T("Squared"), WORD(squared), frame->hit, reach * reach);
    add_form_fact(frame, T("Square root"), WORD(root), root <= (double)reach, reach);
    add_form_fact(frame, T("Root rounded down"), WORD(floor(root)), floor(root) <= (double)reach,
                  reach);
    bool agree = (floor(root) <= (double)reach) == frame->hit;
    for (int i = 0; i < frame->fact_count; i++)
        frame->facts[i].aside = agree && !frame->scene->options[ROOTS];
}

static void add_stage_facts(Frame *frame, collide_nearness nearness) {
    static const Fact STAGES[] = {
        [COLLIDE_FAR] = {T("Boxes apart"), T("Far"), T("no multiplying")},
        [COLLIDE_NEAR] = {T("Only the boxes meet"), T("Near"), T("both tests ran")},
        [COLLIDE_HIT] = {T("The circles meet"), T("Hit"), T("both tests ran")},
    };
    for (int i = 0; i < COUNT(STAGES); i++) {
        Fact fact = STAGES[i];
        if (fact.label)
            frame_fact(frame, (Fact){tr(fact.label), tr(fact.value), tr(fact.note),
                                     .current = i == (int)nearness});
    }
}

static const char *reason(bool hit, double distance, double reach) {
    if (distance == reach)
        return T("The centres are {distance} apart, and the radii reach exactly {reach}: touching "
                 "counts.");
    if (distance == floor(distance))
        return hit ? T("The centres are {distance} apart, and the radii reach {reach}.")
                   : T("The centres are {distance} apart, but the radii reach only {reach}.");
    return hit ? T("The centres are about {distance} apart, and the radii reach {reach}.")
               : T("The centres are about {distance} apart, but the radii reach only {reach}.");
}

static const char *example(Frame *frame) {
    bool staged = frame->scene->options[BOXES_FIRST];
    return example_of_scene(frame, staged ? "boxes_then_circles" : "circles_hit");
}

static void run(Frame *frame) {
    collide_circle a = shape_circle(frame->a), b = shape_circle(frame->b);
    frame_plan(frame, "circle.");
    if (frame->scene->options[BOXES_FIRST]) {
        collide_nearness nearness = collide_circles_staged_traced(a, b, &frame->trace);
        frame->hit = nearness == COLLIDE_HIT;
        add_stage_facts(frame, nearness);
        if (nearness == COLLIDE_FAR) {
            frame->reason =
                tr(T("Even the boxes around [a:A] and [b:B] are apart, so the circles must be."));
            return;
        }
    } else {
        frame->hit = collide_circles_traced(a, b, &frame->trace);
    }
    int64_t squared = frame_step(frame, "circle.squared")->left, reach = a.r + b.r;
    if (!frame->scene->options[BOXES_FIRST]) add_root_facts(frame, squared, reach);

    double distance = sqrt((double)squared);
    frame->reason = say(frame, reason(frame->hit, distance, (double)reach), distance, reach);
    frame->interest =
        spot_along(shape_centre(frame->a), shape_centre(frame->b), a.r / fmax(1, distance));
    collide_exact_point contact;
    if (collide_circles_contact(a, b, &contact))
        frame_contact(frame, (Contact){CONTACT_POINT, .point = contact});
}

/* The right triangle between the centres, and a line beside its long side for the radii. */
typedef struct {
    Spot a, b, corner;
    Spot rod_start, rod_joint, rod_end;
    Side outside; /* of the long side, away from the corner */
} Triangle;

static Triangle triangle_of(const Frame *frame, const Canvas *canvas) {
    double offset = frame->pixel_offset;
    Spot a = {frame->a->x + offset, frame->a->y + offset},
         b = {frame->b->x + offset, frame->b->y + offset};
    double length = spot_distance(a, b);
    Spot unit = length > 0 ? (Spot){(b.x - a.x) / length, (b.y - a.y) / length} : (Spot){1, 0};
    double away = px(canvas, unit.x * unit.y > 0 ? 14 : -14);
    Spot start = {a.x - unit.y * away, a.y + unit.x * away};
    Spot one_on = {start.x + unit.x, start.y + unit.y};
    Side over = start.y < a.y ? ABOVE : BELOW, beside = start.x < a.x ? LEFT : RIGHT;
    return (Triangle){a,
                      b,
                      {b.x, a.y},
                      start,
                      spot_along(start, one_on, frame->a->r),
                      spot_along(start, one_on, frame->a->r + frame->b->r),
                      fabs(unit.x) > fabs(unit.y) ? over : beside};
}

static void draw_triangle(const Frame *frame, Canvas *canvas) {
    Triangle t = triangle_of(frame, canvas);
    int dx = frame->b->x - frame->a->x, dy = frame->b->y - frame->a->y;
    draw_line(canvas, t.a, t.corner, PEN(INK_QUIET, 1.5, .dashed = true));
    draw_line(canvas, t.corner, t.b, PEN(INK_QUIET, 1.5, .dashed = true));
    draw_line(canvas, t.a, t.b, PEN(INK_TEXT, 2));
    draw_line(canvas, t.rod_start, t.rod_joint, PEN(INK_A, 4));
    draw_line(canvas, t.rod_joint, t.rod_end, PEN(INK_B, 4));
    double mark = px(canvas, 10);
    if (abs(dx) > 2 * mark && abs(dy) > 2 * mark) {
        Spot inner = {t.corner.x - copysign(mark, dx), t.corner.y + copysign(mark, dy)};
        draw_area(canvas, area_between(t.corner, inner), PEN(INK_QUIET));
    }
    draw_label(canvas, spot_along(t.rod_start, t.rod_joint, 0.5), TAG(t.outside, INK_A),
               WORDS("{r}", frame->a->r));
    draw_label(canvas, spot_along(t.rod_joint, t.rod_end, 0.5), TAG(t.outside, INK_B),
               WORDS("{r}", frame->b->r));
    static const Side OPPOSITE[] = {
        [ABOVE] = BELOW, [BELOW] = ABOVE, [LEFT] = RIGHT, [RIGHT] = LEFT};
    if (dx && dy) {
        draw_label(canvas, spot_along(t.a, t.b, 0.66), TAG(OPPOSITE[t.outside]),
                   WORDS("{distance}", spot_distance(t.a, t.b)));
    }
    if (dx)
        draw_label(canvas, spot_along(t.a, t.corner, 0.7), TAG(dy > 0 ? ABOVE : BELOW),
                   WORDS("dx = {dx}", dx));
    if (dy)
        draw_label(canvas, spot_along(t.corner, t.b, 0.5), TAG(dx >= 0 ? RIGHT : LEFT),
                   WORDS("dy = {dy}", dy));
}

static void draw(const Frame *frame, Canvas *canvas) {
    if (frame->scene->options[BOXES_FIRST]) draw_bounds(frame, canvas);
    shape_draw(canvas, frame->b, INK_B);
    shape_draw(canvas, frame->a, INK_A);
    bool a_left = frame->a->x <= frame->b->x;
    draw_label(canvas, shape_centre(frame->a), TAG(a_left ? LEFT : RIGHT, INK_A, STYLE_NAME),
               WORDS("A"));
    draw_label(canvas, shape_centre(frame->b), TAG(a_left ? RIGHT : LEFT, INK_B, STYLE_NAME),
               WORDS("B"));
    if (frame_step(frame, "circle.dx") && !canvas->mute) draw_triangle(frame, canvas);
    if (frame->hit) draw_contact(canvas, frame->interest);
}

static void light_triangle(const Frame *frame, Canvas *canvas) {
    Triangle t = triangle_of(frame, canvas);
    const char *id = frame->looked->id;
    bool both = same(id, "circle.touch");
    if (same(id, "circle.dx")) light_line(canvas, t.a, t.corner, INK_TEXT);
    if (same(id, "circle.dy")) light_line(canvas, t.corner, t.b, INK_TEXT);
    if (both || same(id, "circle.squared")) light_line(canvas, t.a, t.b, INK_TEXT);
    if (both || same(id, "circle.reach")) {
        light_line(canvas, t.rod_start, t.rod_joint, INK_A);
        light_line(canvas, t.rod_joint, t.rod_end, INK_B);
    }
    if (frame->hit && frame->pixel_offset == 0) draw_contact(canvas, frame->interest);
}

const Wording CIRCLE_WORDING[] = {
    {"circle.dx", T("How far across is it from A to B?"), "[b:{b.x}] − [a:{(a.x)}] = {dx}",
     .light = light_triangle},
    {"circle.dy", T("And how far down?"), "[b:{b.y}] − [a:{(a.y)}] = {dy}",
     .light = light_triangle},
    {"circle.squared", T("What is the distance, squared? Use Pythagoras."),
     "{(dx)}² + {(dy)}² = {squared}", .light = light_triangle},
    {"circle.reach", T("How far do the two radii reach, end to end?"),
     "[a:{a.r}] + [b:{b.r}] = {reach}", .light = light_triangle},
    {"circle.touch", T("Do they span the distance? Compare with {reach}²."),
     .light = light_triangle},
    {0},
};

static const Wording STAGED_WORDING[] = {
    {"staged.boxes", T("Do the boxes around the circles meet?"), "", .light = light_bounds},
    {0},
};

static const Slot SLOTS[] = {
    {"a", "190,310,100", KINDS(&CIRCLE_SHAPE)},
    {"b", "430,170,130", KINDS(&CIRCLE_SHAPE)},
    {0},
};

static const Option OPTIONS[] = {
    [BOXES_FIRST] = {"boxes", T("Check boxes first"), CONTROL_SWITCH, .lasting = true},
    [ROOTS] = {"roots", T("Square roots"), CONTROL_SWITCH, .of_view = true, .lasting = true},
    {0},
};

static const Preset PRESETS[] = {
    {T("Just touching"),
     T("The sides are 200, 150 and 250, and the radii add up to 250. Touching counts."),
     "a=200,320,100&b=400,170,150"},
    {T("Rounding trap"), T("They miss by a hair. What happens if the square root is rounded down?"),
     "a=200,321,100&b=400,170,150&boxes=0"},
    {T("One inside the other"),
     T("The outlines never cross, but the distance is small, so it is a hit."),
     "a=380,190,45&b=300,250,190"},
    {T("Point in a circle"),
     T("With a radius of 0, A is a point. This is how to test a mouse click."),
     "a=220,330,0&b=340,240,170"},
    {T("Far"), T("The boxes are apart, so the test stops before it multiplies anything."),
     "a=140,330,80&b=470,160,110&boxes=1"},
    {T("Near"), T("The boxes overlap at their corners, but the circles do not."),
     "a=220,330,100&b=400,150,120&boxes=1"},
    {T("Hit"), T("The boxes let it through, and the circle test confirms it."),
     "a=220,300,110&b=390,190,130&boxes=1"},
    {0},
};

const Mode CIRCLE_MODE = {
    .schema = {.name = "circle", .slots = SLOTS, .options = OPTIONS},
    .title = T("Circle"),
    .primary = true,
    .presets = PRESETS,
    .wordings = WORDINGS(STAGED_WORDING, CIRCLE_WORDING),
    .about =
        {
            .idea =
                T("Two circles meet when the distance between their centres is no more than "
                  "their radii added together. Pythagoras gives that distance squared, as dx² + "
                  "dy². Rather than take its square root, square the other side too. The answer "
                  "is the same, and it stays in whole numbers."),
            .cost = T("Three multiplications and one comparison, whatever the size. Checking the "
                      "bounding boxes first (the smallest rects around them) can save the "
                      "multiplications for far pairs."),
            .use = T("Balls, coins, explosions, and anything that spins, because turning does not "
                     "change a circle."),
            .fails =
                T("Long or square shapes fit a circle badly. Rounding the square root down "
                  "reports hits that are not there. Squares grow fast, so use 64-bit integers."),
        },
    .run = run,
    .example = example,
    .draw = draw,
};
