/* Practice with two segments. */
#include "practice/asking.h"

#include <math.h>
#include <stdlib.h>

typedef collide_segment Segment;

typedef struct {
    int64_t x, y;
} Vector;

static Vector along(Segment segment) {
    return (Vector){segment.x2 - segment.x1, segment.y2 - segment.y1};
}

static int64_t blocks_long(const Shape *shape) {
    Vector way = along(shape_segment(shape));
    return llabs(way.x) + llabs(way.y);
}

static bool hits(const Scene *scene) {
    return collide_segments(shape_segment(&scene->shapes[A]), shape_segment(&scene->shapes[B]));
}

static bool traced(const Scene *scene, collide_trace *trace) {
    return collide_segments_traced(shape_segment(&scene->shapes[A]),
                                   shape_segment(&scene->shapes[B]), trace);
}

/* ---- Questions ---- */

static bool roll_small(Scene *scene, Dice *dice) {
    Range xs = {0, 10}, ys = {0, 8};
    for (int slot = A; slot <= B; slot++)
        roll_shape(dice, &scene->shapes[slot], (Range[]){xs, ys, xs, ys});
    return blocks_long(&scene->shapes[A]) >= 4 && blocks_long(&scene->shapes[B]) >= 4;
}

static bool suits_hit(Question *question, const Scene *scene) {
    (void)question;
    return collide_boxes(collide_segment_box(shape_segment(&scene->shapes[A])),
                         collide_segment_box(shape_segment(&scene->shapes[B])));
}

static bool suits_value(Question *question, const Scene *scene) {
    collide_step step = traced_step(traced, scene, "line.turn");
    bool found = answer_at(question, step, step.left);
    question->stop = 3; /* as released, when two steps about the boxes came first */
    return found;
}

static void show_the_product(Scene *scene) {
    scene->options[OPTION_STEP] = 1;
    scene->options[schema_option_named(scene->schema, "arithmetic")] = 1;
}

static void tell_value(const Question *question, const Scene *scene, Telling *telling) {
    Vector a = along(shape_segment(&scene->shapes[A])), b = along(shape_segment(&scene->shapes[B]));
    Pool *pool = telling->pool;
    const char *sum =
        pool_format(pool, "%s × %s − %s × %s = %d", bracketed(pool, a.x), bracketed(pool, b.y),
                    bracketed(pool, a.y), bracketed(pool, b.x), question->answer.parts[0]);
    telling->working =
        pool_say(pool, T("A’s (dx, dy) is ({ax}, {ay}) and B’s is ({bx}, {by}), so {sum}."), a.x,
                 a.y, b.x, b.y, sum);
}

static bool suits_overlap(Question *question, const Scene *scene) {
    collide_segment_contact crossing;
    return collide_segments_contact(shape_segment(&scene->shapes[A]),
                                    shape_segment(&scene->shapes[B]), &crossing) &&
           !crossing.overlaps && answer_point(question, crossing.point);
}

/* ---- Tests that are WRONG on purpose. Never use one in a game ---- */

static Vector between(Segment a, Segment b) {
    return (Vector){b.x1 - a.x1, b.y1 - a.y1};
}

static int64_t cross(Vector a, Vector b) {
    return a.x * b.y - a.y * b.x;
}

static bool from_0_to_1(int64_t part, int64_t whole) {
    return whole > 0 ? part >= 0 && part <= whole : part <= 0 && part >= whole;
}

static bool parallels_hit(Segment a, Segment b) {
    return cross(along(a), along(b)) == 0 && collide_segments(a, b);
}

static bool spans(Segment segment, double x) {
    return x > fmin(segment.x1, segment.x2) - 1e-9 && x < fmax(segment.x1, segment.x2) + 1e-9;
}

static bool wrong_endless(Segment a, Segment b) {
    int64_t turn = cross(along(a), along(b));
    if (turn == 0) return parallels_hit(a, b);
    /* They are not parallel, so they cross. */
    return true;
}

static bool wrong_parallel(Segment a, Segment b) {
    int64_t whole = cross(along(a), along(b));
    if (whole == 0) return false;
    int64_t s = cross(between(a, b), along(b));
    int64_t t = cross(between(a, b), along(a));
    return from_0_to_1(s, whole) && from_0_to_1(t, whole);
}

static bool wrong_narrow(Segment a, Segment b) {
    int16_t whole = cross(along(a), along(b));
    if (whole == 0) return parallels_hit(a, b);
    int16_t s = cross(between(a, b), along(b));
    int16_t t = cross(between(a, b), along(a));
    return from_0_to_1(s, whole) && from_0_to_1(t, whole);
}

static bool wrong_slope(Segment a, Segment b) {
    if (a.x1 == a.x2 || b.x1 == b.x2) return false;
    double a_slope = (double)(a.y2 - a.y1) / (a.x2 - a.x1);
    double b_slope = (double)(b.y2 - b.y1) / (b.x2 - b.x1);
    if (a_slope == b_slope) return parallels_hit(a, b);
    /* Where the two lines have the same y. */
    double a_y = a.y1 + a_slope * (b.x1 - a.x1);
    double x = b.x1 + (b.y1 - a_y) / (a_slope - b_slope);
    return spans(a, x) && spans(b, x);
}

JUDGE(slope, shape_segment)
JUDGE(endless, shape_segment)
JUDGE(parallel, shape_segment)
JUDGE(narrow, shape_segment)

static const Mistake MISTAKES[] = {
    {"endless", judge_endless, "treats segments as endless lines",
     .found = T("This test treats segments as endless lines."),
     .guess = T("It looks as if it treats segments as endless lines."),
     .start = "line?a=100,360,520,120&b=400,70,500,420",
     .counterexample = "line?a=90,390,330,250&b=400,70,500,420",
     .hint = T("Lines go on for ever. Do segments?"),
     .why = T("Lines that are not parallel always cross, but the crossing may be past the end of a "
              "segment."),
     .fix = T("Find how far along each segment they cross, and demand 0 to 1 on both.")},
    {"parallel", judge_parallel, "calls all parallels a miss",
     .found = T("This test calls all parallels a miss."),
     .guess = T("It looks as if it calls all parallels a miss."),
     .start = "line?a=100,200,380,200&b=260,260,560,260&snap=1",
     .counterexample = "line?a=100,260,380,260&b=260,260,560,260&snap=1",
     .hint = T("Can two parallel segments share a point?"),
     .why = T("Parallel segments that lie on one line can share a whole stretch of it."),
     .fix = T("When whole is 0, test whether they lie on one line and their boxes meet.")},
    {"narrow", judge_narrow, "keeps cross products in 16 bits",
     .found = T("This test keeps cross products in 16 bits."),
     .guess = T("It looks as if it keeps cross products in 16 bits."),
     .start = "line?a=260,280,380,200&b=280,190,360,290",
     .counterexample = "line?a=100,360,520,120&b=400,70,500,420",
     .hint = T("An int16_t holds at most 32,767. Make the segments long, and move one about."),
     .why = T("Two lengths of only 182 multiply to more than 32,767. The product wraps round, and "
              "may even change its sign."),
     .fix = T("Keep cross products in int64_t.")},
    {"slope", judge_slope, "divides by dx", .found = T("This test divides by dx."),
     .guess = T("It looks as if it divides by dx."),
     .start = "line?a=120,140,500,340&b=260,380,380,100",
     .counterexample = "line?a=120,140,500,340&b=320,380,320,100",
     .hint = T("Which segment has no slope?"),
     .why = T("A slope is dy ÷ dx, and an upright segment has a dx of 0. So the test has to give "
              "up on every wall."),
     .fix = T("Use cross products, which never divide by dx.")},
    {0},
};

/* ---- The task ---- */

static const Edge EDGES[] = {
    {"line?a=0,0,4,4&b=0,4,4,0", T("a plain crossing")},
    {"line?a=0,0,3,3&b=2,6,6,2", T("falling short")},
    {"line?a=0,0,4,0&b=2,0,2,5", T("a T-junction")},
    {"line?a=0,0,4,2&b=4,2,6,9", T("a shared end")},
    {"line?a=0,0,4,4&b=1,0,5,4", T("parallel")},
    {"line?a=0,0,4,4&b=2,2,6,6", T("overlapping on one line")},
    {"line?a=0,0,2,2&b=3,3,6,6", T("apart on one line")},
    {"line?a=3,0,3,4&b=3,4,3,8", T("upright, end to end")},
    {"line?a=2,2,2,2&b=0,0,4,4", T("a point on a segment")},
    {"line?a=2,3,2,3&b=0,0,4,4", T("a point beside a segment")},
    {"line?a=-16384,-16384,16384,16383&b=0,0,1,1", T("very large numbers")},
    {0},
};

static int32_t roll_case(Scene *scene, Dice *dice, int32_t size) {
    Range place = {-size / 4, size};
    for (int slot = A; slot <= B; slot++)
        roll_shape(dice, &scene->shapes[slot], (Range[]){place, place, place, place});
    return size;
}

/* All on a grid of 3 by 3; and then all on one line of 5 points, in each of five directions. */
static bool grid(Scene *scene, int32_t number) {
    enum { ON_THE_GRID = 6561 };
    static const collide_point WAYS[] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}, {2, 1}};
    bool in_line = number >= ON_THE_GRID;
    number -= in_line ? ON_THE_GRID : 0;
    collide_point way = WAYS[in_line ? take_digit(&number, 0, COUNT(WAYS) - 1) : 0];
    for (int slot = A; slot <= B; slot++) {
        int32_t ends[MOST_FIELDS] = {0};
        for (int end = 0; end < 4; end += 2) {
            int32_t along = take_digit(&number, 0, in_line ? 4 : 2);
            ends[end] = along * way.x;
            ends[end + 1] =
                in_line ? (way.y < 0 ? 4 : 0) + along * way.y : take_digit(&number, 0, 2);
        }
        scene->shapes[slot].kind->form.set(&scene->shapes[slot], ends);
    }
    return number == 0;
}

static bool is_empty(const Shape *shape) {
    return blocks_long(shape) == 0;
}

/* Parallel segments are a special case, and may hide each other. */
static bool is_unclear(const Scene *scene) {
    collide_segment a = shape_segment(&scene->shapes[A]), b = shape_segment(&scene->shapes[B]);
    return (int64_t)(a.x2 - a.x1) * (b.y2 - b.y1) == (int64_t)(a.y2 - a.y1) * (b.x2 - b.x1);
}

extern const Mode LINE_MODE;

const Topic NUMBERED(3) = {
    .name = "line",
    .title = T("Line"),
    .modes = {&LINE_MODE.schema},
    .base = "line?a=0,0,0,0&b=0,0,0,0",
    .hits = hits,
    .roll = roll_small,
    .ways[ASK_HIT] = {T("Do these two segments meet? Touching counts."), .suits = suits_hit},
    .ways[ASK_VALUE] = {T("Let dx = x2 − x1 and dy = y2 − y1. What is the cross product, A’s dx × "
                          "B’s dy − A’s dy × B’s dx?"),
                        {T("cross")},
                        suits_value,
                        tell_value,
                        .restage = show_the_product},
    .ways[ASK_TOUCH] =
        {T("Slide A to the right until it only just touches B. What is A’s x1 then?"),
         {"x1"},
         only_touches},
    .ways[ASK_OVERLAP] = {T("These segments meet. At which point?"), {"x", "y"}, suits_overlap},
    .mistakes = MISTAKES,
    .task = {EDGES, roll_case, is_empty, .grid = grid, .is_unclear = is_unclear},
};
