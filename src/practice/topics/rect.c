/* Practice with two rects. */
#include "practice/asking.h"

#include <stdlib.h>

static bool hits(const Scene *scene) {
    return collide_rects(shape_rect(&scene->shapes[A]), shape_rect(&scene->shapes[B]));
}

static bool traced(const Scene *scene, collide_trace *trace) {
    return collide_rects_traced(shape_rect(&scene->shapes[A]), shape_rect(&scene->shapes[B]),
                                trace);
}

/* ---- Questions ---- */

static bool roll_small(Scene *scene, Dice *dice) {
    for (int slot = A; slot <= B; slot++)
        roll_shape(dice, &scene->shapes[slot], (Range[]){{0, 12}, {0, 10}, {2, 9}, {2, 7}});
    return true;
}

/* The edges that may be asked for, by a question's detail. */
static const struct {
    const char *step;
    int slot;
    bool across;
    const char *prompt;
} FAR_EDGES[] = {
    {"rect.right", A, true, T("The test needs a.right, the x of A’s last column. What is it?")},
    {"rect.left", B, true, T("The test needs b.right, the x of B’s last column. What is it?")},
    {"rect.bottom", A, false, T("The test needs a.bottom, the y of A’s last row. What is it?")},
    {"rect.top", B, false, T("The test needs b.bottom, the y of B’s last row. What is it?")},
};

static bool suits_value(Question *question, const Scene *scene) {
    int32_t edge = question->detail = question->coin % COUNT(FAR_EDGES);
    collide_step step = traced_step(traced, scene, FAR_EDGES[edge].step);
    return answer_at(question, step, FAR_EDGES[edge].slot == A ? step.left : step.right);
}

static void tell_value(const Question *question, const Scene *scene, Telling *telling) {
    const Shape *rect = &scene->shapes[FAR_EDGES[question->detail].slot];
    bool across = FAR_EDGES[question->detail].across;
    int32_t last = question->answer.parts[0];
    telling->prompt = tr(FAR_EDGES[question->detail].prompt);
    telling->working = pool_say(telling->pool,
                                T("{formula} − 1 = {start} + {size} − 1 = {last}. That pixel lies "
                                  "between the grid lines {last} and {next}."),
                                across ? "x + w" : "y + h", across ? rect->x : rect->y,
                                across ? rect->w : rect->h, last, last + 1);
}

static bool suits_overlap(Question *question, const Scene *scene) {
    collide_rect shared = {0};
    bool hit = collide_rects_contact(shape_rect(&scene->shapes[A]), shape_rect(&scene->shapes[B]),
                                     &shared);
    question->answer = (Answer){4, {shared.x, shared.y, shared.w, shared.h}};
    return hit;
}

/* ---- Tests that are WRONG on purpose. Never use one in a game ---- */

typedef collide_rect Rect;

static collide_point corner(Rect rect, int index) {
    return (collide_point){rect.x + index % 2 * (rect.w - 1), rect.y + index / 2 * (rect.h - 1)};
}

static bool inside(collide_point point, Rect rect) {
    return collide_rects((Rect){point.x, point.y, 1, 1}, rect);
}

static bool wrong_corners(Rect a, Rect b) {
    for (int i = 0; i < 4; i++) {
        if (inside(corner(a, i), b)) return true;
        if (inside(corner(b, i), a)) return true;
    }
    return false;
}

static bool wrong_edge(Rect a, Rect b) {
    if (a.x + a.w < b.x) return false;
    if (b.x + b.w < a.x) return false;
    if (a.y + a.h < b.y) return false;
    if (b.y + b.h < a.y) return false;
    return true;
}

static bool wrong_axis(Rect a, Rect b) {
    /* Is there a gap between them? */
    if (a.x + a.w <= b.x) return false;
    if (b.x + b.w <= a.x) return false;
    return true;
}

static bool wrong_upward(Rect a, Rect b) {
    if (a.x + a.w <= b.x) return false;
    if (b.x + b.w <= a.x) return false;
    int a_bottom = a.y - a.h;
    int b_bottom = b.y - b.h;
    return a_bottom < b.y && b_bottom < a.y;
}

static bool wrong_centre(Rect a, Rect b) {
    int dx = abs(a.x - b.x);
    int dy = abs(a.y - b.y);
    /* Closer than half their sizes together? */
    return 2 * dx < a.w + b.w && 2 * dy < a.h + b.h;
}

JUDGE(corners, shape_rect)
JUDGE(edge, shape_rect)
JUDGE(axis, shape_rect)
JUDGE(upward, shape_rect)
JUDGE(centre, shape_rect)

static const Mistake MISTAKES[] = {
    {"corners", judge_corners, "only checks corners", .found = T("This test only checks corners."),
     .guess = T("It looks as if it only checks corners."),
     .start = "rect?a=60,80,380,70&b=480,140,80,280",
     .counterexample = "rect?a=200,240,380,70&b=380,140,80,280",
     .hint = T("Can two rects overlap with no corner inside the other?"),
     .why = T("Two rects can cross like a plus sign, with all eight corners outside."),
     .fix = T("Compare edges, not corners: they hit if they overlap on x and on y.")},
    {"edge", judge_edge, "counts x + w as inside", .found = T("This test counts x + w as inside."),
     .guess = T("It looks as if it counts x + w as inside."),
     .start = "rect?a=100,160,160,140&b=280,200,180,160&magnifier=1",
     .counterexample = "rect?a=120,160,160,140&b=280,200,180,160&magnifier=1",
     .hint = T("It is wrong by just one pixel. Click A, and nudge it with the arrows."),
     .why =
         T("The last column is x + w − 1. So rects that are only side by side are called a hit."),
     .fix = T("Use <= in all four lines, as in a.x + a.w <= b.x.")},
    {"axis", judge_axis, "checks only one axis", .found = T("This test checks only one axis."),
     .guess = T("It looks as if it checks only one axis."),
     .start = "rect?a=80,160,160,120&b=340,200,180,120",
     .counterexample = "rect?a=300,40,160,120&b=340,200,180,120",
     .hint = T("Which of a rect’s four numbers does it never read?"),
     .why = T("It looks for a gap on x, but never on y. A rect far above another is called a hit."),
     .fix = T("Add the same two lines for y and h.")},
    {"upward", judge_upward, "takes y as growing upward",
     .found = T("This test takes y as growing upward."),
     .guess = T("It looks as if it takes y as growing upward."),
     .start = "rect?a=80,200,160,60&b=340,140,180,220",
     .counterexample = "rect?a=300,280,160,60&b=340,140,180,220",
     .hint = T("Where does it think that the bottom is? Try the lower part of B."),
     .why = T("On a screen y grows downward, so y − h is above a rect. The test sees each rect "
              "flipped over its top edge."),
     .fix = T("The bottom is y + h. Test a.y < b.y + b.h && b.y < a.y + a.h.")},
    {"centre", judge_centre, "mistakes the corner for the centre",
     .found = T("This test mistakes the corner for the centre."),
     .guess = T("It looks as if it mistakes the corner for the centre."),
     .start = "rect?a=40,60,60,60&b=260,180,280,200",
     .counterexample = "rect?a=460,300,60,60&b=260,180,280,200",
     .hint = T("Which point of a rect is (x, y)? Try each corner of B."),
     .why =
         T("The formula is right for centres, but x and y are the top left corner. It goes wrong "
           "when the sizes differ."),
     .fix = T("Measure between the centres, at x + w / 2 and y + h / 2.")},
    {0},
};

/* ---- The task ---- */

static const Edge EDGES[] = {
    {"rect?a=0,0,4,4&b=2,2,4,4", T("a plain overlap")},
    {"rect?a=0,0,4,4&b=4,0,4,4", T("side by side")},
    {"rect?a=0,4,4,4&b=0,0,4,4", T("one on top of the other")},
    {"rect?a=0,0,4,4&b=3,3,4,4", T("one shared pixel")},
    {"rect?a=0,0,4,4&b=1,9,4,4", T("a gap on y only")},
    {"rect?a=2,2,2,2&b=0,0,9,9", T("one inside the other")},
    {"rect?a=0,3,9,2&b=3,0,2,9", T("a cross")},
    {"rect?a=1,1,4,4&b=1,1,4,4", T("the same rect twice")},
    {"rect?a=-6,-6,4,4&b=-3,-3,4,4", T("negative coordinates")},
    {"rect?a=2,2,0,3&b=0,0,9,9", T("a width of 0"), .further = true},
    {"rect?a=0,0,9,9&b=2,2,3,0", T("a height of 0"), .further = true},
    {0},
};

static int32_t roll_case(Scene *scene, Dice *dice, int32_t size) {
    Range place = {-size / 4, size}, side = {1, size};
    for (int slot = A; slot <= B; slot++)
        roll_shape(dice, &scene->shapes[slot], (Range[]){place, place, side, side});
    return size;
}

static bool is_empty(const Shape *rect) {
    return rect->w == 0 || rect->h == 0;
}

extern const Mode RECT_MODE;

const Topic NUMBERED(0) = {
    .name = "rect",
    .title = T("Rect"),
    .modes = {&RECT_MODE.schema},
    .base = "rect",
    .hits = hits,
    .roll = roll_small,
    .ways[ASK_HIT] = {T("Do these two rects share a pixel?")},
    .ways[ASK_VALUE] = {NULL, {T("value")}, suits_value, tell_value},
    .ways[ASK_TOUCH] =
        {T("Slide A to the right until it first shares a pixel with B. What is A’s x then?"),
         {"x"}},
    .ways[ASK_OVERLAP] = {T("These rects collide. Which rect of pixels do they share?"),
                          {"x", "y", "w", "h"},
                          suits_overlap},
    .mistakes = MISTAKES,
    .task = {EDGES, roll_case, is_empty, .grid = grid_of_rects, .game = SQUARE_BALL_GAME},
};
