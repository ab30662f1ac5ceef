#include "modes/drawing.h"

#include <math.h>
#include <stdlib.h>

enum { BOXES_FIRST = OWN_OPTIONS };

static Fact form_fact(const char *label, const char *sum, bool says_hit, bool truth) {
    const char *note = says_hit != truth ? "says hit: wrong!" : says_hit ? "says hit" : "says miss";
    return (Fact){label, sum, note, says_hit != truth ? TONE_WARNING : TONE_PLAIN};
}

/* The same question asked with a square root, which the core does without. */
static void add_root_facts(Frame *frame, int64_t squared, int64_t reach) {
    double root = sqrt((double)squared);
    bool by_root = root <= (double)reach, by_floor = floor(root) <= (double)reach;
    frame_fact(frame, form_fact("Squared",
                                say(frame, "%lld %s %lld", (long long)squared,
                                    frame->hit ? "≤" : ">", (long long)reach * reach),
                                frame->hit, frame->hit));
    frame_fact(frame, form_fact("Square root",
                                say(frame, "%s %s %d", roughly(root).text, by_root ? "≤" : ">",
                                    (int)reach),
                                by_root, frame->hit));
    frame_fact(frame, form_fact("Root rounded down",
                                say(frame, "%d %s %d", (int)root, by_floor ? "≤" : ">", (int)reach),
                                by_floor, frame->hit));
}

static void add_stage_facts(Frame *frame, collide_nearness nearness) {
    static const Fact STAGES[] = {
        [COLLIDE_FAR] = {"Boxes apart", "Far", "no multiplying"},
        [COLLIDE_NEAR] = {"Only the boxes meet", "Near", "both tests ran"},
        [COLLIDE_HIT] = {"The circles meet", "Hit", "both tests ran"},
    };
    for (int i = 0; i < COUNT(STAGES); i++) {
        Fact fact = STAGES[i];
        if (!fact.label) continue;
        fact.current = i == (int)nearness;
        frame_fact(frame, fact);
    }
}

static void run(Frame *frame) {
    collide_circle a = shape_circle(frame->a), b = shape_circle(frame->b);
    frame->plan[0] = "circle.";
    if (frame->scene->options[BOXES_FIRST]) {
        collide_nearness nearness = collide_circles_staged_traced(a, b, &frame->trace);
        frame->hit = nearness == COLLIDE_HIT;
        add_stage_facts(frame, nearness);
        if (nearness == COLLIDE_FAR) {
            frame->reason = "Even the boxes around A and B are apart, so the circles must be.";
            return;
        }
    } else {
        frame->hit = collide_circles_traced(a, b, &frame->trace);
    }
    int64_t squared = frame_step(frame, "circle.squared")->left, reach = a.r + b.r;
    if (!frame->scene->options[BOXES_FIRST]) add_root_facts(frame, squared, reach);

    double distance = sqrt((double)squared);
    const char *verb = !frame->hit                ? "but the radii reach only"
                       : squared == reach * reach ? "and the radii reach exactly"
                                                  : "and the radii reach";
    frame->reason = say(frame, "The centres are %s%s apart, %s %d%s.",
                        distance == floor(distance) ? "" : "about ", roughly(distance).text, verb,
                        (int)reach, squared == reach * reach ? ": touching counts" : "");
    frame->interest =
        spot_along(shape_centre(frame->a), shape_centre(frame->b), a.r / fmax(1, distance));
    collide_exact_point contact;
    if (collide_circles_contact(a, b, &contact)) frame_contact_point(frame, contact);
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
    draw_label(canvas, spot_along(t.rod_start, t.rod_joint, 0.5), TAG(t.outside, INK_A), "%d",
               frame->a->r);
    draw_label(canvas, spot_along(t.rod_joint, t.rod_end, 0.5), TAG(t.outside, INK_B), "%d",
               frame->b->r);
    static const Side OPPOSITE[] = {
        [ABOVE] = BELOW, [BELOW] = ABOVE, [LEFT] = RIGHT, [RIGHT] = LEFT};
    if (dx && dy) {
        draw_label(canvas, spot_along(t.a, t.b, 0.66), TAG(OPPOSITE[t.outside]), "%s",
                   roughly(spot_distance(t.a, t.b)).text);
    }
    if (dx)
        draw_label(canvas, spot_along(t.a, t.corner, 0.7), TAG(dy > 0 ? ABOVE : BELOW), "dx = %d",
                   dx);
    if (dy)
        draw_label(canvas, spot_along(t.corner, t.b, 0.5), TAG(dx >= 0 ? RIGHT : LEFT), "dy = %d",
                   dy);
}

static void draw(const Frame *frame, Canvas *canvas) {
    if (frame->scene->options[BOXES_FIRST]) draw_bounds(frame, canvas);
    shape_draw(canvas, frame->b, INK_B);
    shape_draw(canvas, frame->a, INK_A);
    bool a_left = frame->a->x <= frame->b->x;
    draw_label(canvas, shape_centre(frame->a), TAG(a_left ? LEFT : RIGHT, INK_A, STYLE_NAME), "A");
    draw_label(canvas, shape_centre(frame->b), TAG(a_left ? RIGHT : LEFT, INK_B, STYLE_NAME), "B");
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
    {"circle.dx", "How far across is it from A to B?", "[b:{b.x}] − [a:{(a.x)}] = {dx}",
     .light = light_triangle},
    {"circle.dy", "And how far down?", "[b:{b.y}] − [a:{(a.y)}] = {dy}", .light = light_triangle},
    {"circle.squared", "Pythagoras gives the distance, squared.", "{(dx)}² + {(dy)}² = {squared}",
     .light = light_triangle},
    {"circle.reach", "Lay the two radii end to end.", "[a:{a.r}] + [b:{b.r}] = {reach}",
     .light = light_triangle},
    {"circle.touch", "Do the radii span the distance?", .light = light_triangle},
    {0},
};

static const Wording STAGED_WORDING[] = {
    {"staged.boxes", "Do the boxes around the circles meet?", "", .light = light_bounds},
    {0},
};

const Mode CIRCLE_MODE = {
    .name = "circle",
    .title = "Circle",
    .primary = true,
    .slots = {{"a", "190,310,100", {&CIRCLE_SHAPE}}, {"b", "430,170,130", {&CIRCLE_SHAPE}}},
    .options = {[BOXES_FIRST] = {"boxes", "Check boxes first", CONTROL_SWITCH, .lasting = true}},
    .presets =
        {
            {"Just touching",
             "The sides are 200, 150 and 250, and the radii add up to 250. Touching counts.",
             "a=200,320,100&b=400,170,150"},
            {"Rounding trap",
             "They miss by a hair. What happens if the square root is rounded down?",
             "a=200,321,100&b=400,170,150&boxes=0"},
            {"One inside the other",
             "The outlines never cross, but the distance is small, so it is a hit.",
             "a=380,190,45&b=300,250,190"},
            {"Point in a circle",
             "With a radius of 0, A is a point. This is how to test a mouse click.",
             "a=220,330,0&b=340,240,170"},
            {"Far", "The boxes are apart, so the test stops before it multiplies anything.",
             "a=140,330,80&b=470,160,110&boxes=1"},
            {"Near", "The boxes overlap at their corners, but the circles do not.",
             "a=220,330,100&b=400,150,120&boxes=1"},
            {"Hit", "The boxes let it through, and the circle test confirms it.",
             "a=220,300,110&b=390,190,130&boxes=1"},
        },
    .wordings = {STAGED_WORDING, CIRCLE_WORDING},
    .about =
        {
            .idea = "Two circles meet when the distance between their centres is no more than "
                    "their radii added together. Pythagoras gives that distance squared, as dx² + "
                    "dy². Rather than take its square root, square the other side too. The answer "
                    "is the same, and it stays in whole numbers.",
            .cost = "Three multiplications and one comparison, whatever the size. Checking the "
                    "bounding boxes first (the smallest rects around them) can save the "
                    "multiplications for far pairs.",
            .use = "Balls, coins, explosions, and anything that spins, because turning does not "
                   "change a circle.",
            .fails = "Long or square shapes fit a circle badly. Rounding the square root down "
                     "reports hits that are not there. Squares grow fast, so use 64-bit integers.",
        },
    .run = run,
    .draw = draw,
};
