/* Practice with two circles. */
#include "practice/asking.h"

#include <math.h>
#include <stdlib.h>

static bool hits(const Scene *scene) {
    return collide_circles(shape_circle(&scene->shapes[A]), shape_circle(&scene->shapes[B]));
}

static bool traced(const Scene *scene, collide_trace *trace) {
    return collide_circles_traced(shape_circle(&scene->shapes[A]), shape_circle(&scene->shapes[B]),
                                  trace);
}

/* ---- Questions ---- */

static void roll_circles(Scene *scene, Dice *dice, const Range ranges[]) {
    for (int slot = A; slot <= B; slot++) {
        roll_shape(dice, &scene->shapes[slot], ranges);
        roll(dice, 0, 0); /* released assignments depend on four rolls for each circle */
    }
}

static bool roll_small(Scene *scene, Dice *dice) {
    roll_circles(scene, dice, (Range[]){{6, 20}, {6, 15}, {1, 6}});
    return true;
}

static bool is_slanted(const Scene *scene) {
    const Shape *a = &scene->shapes[A], *b = &scene->shapes[B];
    return a->x != b->x && a->y != b->y;
}

static bool suits_value(Question *question, const Scene *scene) {
    collide_step step = traced_step(traced, scene, "circle.squared");
    return is_slanted(scene) && answer_at(question, step, step.left);
}

static void tell_value(const Question *question, const Scene *scene, Telling *telling) {
    const Shape *a = &scene->shapes[A], *b = &scene->shapes[B];
    Pool *pool = telling->pool;
    int32_t dx = b->x - a->x, dy = b->y - a->y;
    const char *sum = pool_format(pool, "%s² + %s² = %d", bracketed(pool, dx), bracketed(pool, dy),
                                  question->answer.parts[0]);
    telling->working = pool_say(pool, T("dx = {dx} and dy = {dy}, so {sum}."), dx, dy, sum);
}

/* The distance is whole, and neither circle is inside the other. */
static bool suits_overlap(Question *question, const Scene *scene) {
    const Shape *a = &scene->shapes[A], *b = &scene->shapes[B];
    int32_t squared = (b->x - a->x) * (b->x - a->x) + (b->y - a->y) * (b->y - a->y);
    int32_t distance = (int32_t)sqrt(squared), depth = a->r + b->r - distance;
    question->answer = (Answer){1, {depth}};
    return is_slanted(scene) && distance * distance == squared && depth > 0 &&
           distance > abs(a->r - b->r);
}

/* ---- Tests that are WRONG on purpose. Never use one in a game ---- */

typedef collide_circle Circle;

static bool wrong_square(Circle a, Circle b) {
    int64_t dx = b.x - a.x;
    int64_t dy = b.y - a.y;
    int64_t reach = a.r + b.r;
    return dx * dx + dy * dy <= reach;
}

static bool wrong_root(Circle a, Circle b) {
    double dx = b.x - a.x;
    double dy = b.y - a.y;
    int distance = (int)sqrt(dx * dx + dy * dy);
    return distance <= a.r + b.r;
}

static bool wrong_touch(Circle a, Circle b) {
    int64_t dx = b.x - a.x;
    int64_t dy = b.y - a.y;
    int64_t reach = a.r + b.r;
    return dx * dx + dy * dy < reach * reach;
}

JUDGE(square, shape_circle)
JUDGE(root, shape_circle)
JUDGE(touch, shape_circle)

static const Mistake MISTAKES[] = {
    {"square", judge_square, "squares only one side",
     .found = T("This test squares only one side."),
     .guess = T("It looks as if it squares only one side."),
     .start = "circle?a=150,300,80&b=430,190,120",
     .counterexample = "circle?a=290,260,80&b=430,190,120",
     .hint = T("How close must they come before it says hit?"),
     .why = T("It compares a squared distance with a plain one, so the centres must almost meet."),
     .fix = T("Square both sides: dx * dx + dy * dy <= reach * reach.")},
    {"root", judge_root, "rounds the square root down",
     .found = T("This test rounds the square root down."),
     .guess = T("It looks as if it rounds the square root down."),
     .start = "circle?a=190,320,100&b=400,170,150",
     .counterexample = "circle?a=200,321,100&b=400,170,150",
     .hint = T("Find a miss by less than one pixel. Click A, and nudge it with the arrows."),
     .why =
         T("(int) drops the fraction. A distance of 250.6 becomes 250, and a miss becomes a hit."),
     .fix = T("Leave out the root, and compare dx * dx + dy * dy with the reach squared.")},
    {"touch", judge_touch, "forgets that touching counts",
     .found = T("This test forgets that touching counts."),
     .guess = T("It looks as if it forgets that touching counts."),
     .start = "circle?a=150,240,90&b=400,240,140",
     .counterexample = "circle?a=170,240,90&b=400,240,140",
     .hint = T("What if the distance and the reach are equal?"),
     .why = T("Circles that touch at one point collide, but < calls that a miss."),
     .fix = T("Use <= in the last line.")},
    {0},
};

/* ---- The task ---- */

static const Edge EDGES[] = {
    {"circle?a=0,0,4&b=5,0,3", T("a plain overlap")},
    {"circle?a=0,0,2&b=3,4,3", T("just touching")},
    {"circle?a=0,0,2&b=5,1,3", T("a miss by a hair")},
    {"circle?a=0,0,3&b=5,5,3", T("only the boxes meet")},
    {"circle?a=1,1,1&b=0,0,9", T("one inside the other")},
    {"circle?a=3,4,0&b=0,0,5", T("a point on the rim")},
    {"circle?a=2,2,0&b=2,2,0", T("two equal points")},
    {"circle?a=-16384,-16384,16384&b=16384,16384,16384", T("very large numbers")},
    {0},
};

static int32_t roll_case(Scene *scene, Dice *dice, int32_t size) {
    Range place = {-size / 4, size};
    roll_circles(scene, dice, (Range[]){place, place, {1, size / 2}});
    return size;
}

static bool grid(Scene *scene, int32_t number) {
    Shape *a = &scene->shapes[A], *b = &scene->shapes[B];
    b->x = 7;
    b->y = 8;
    a->x = take_digit(&number, 0, 14);
    a->y = take_digit(&number, 1, 15);
    a->r = take_digit(&number, 0, 3);
    b->r = take_digit(&number, 0, 3);
    return number == 0;
}

static bool is_empty(const Shape *circle) {
    return circle->r == 0;
}

extern const Mode CIRCLE_MODE;

const Topic NUMBERED(1) = {
    .name = "circle",
    .title = T("Circle"),
    .modes = {&CIRCLE_MODE.schema},
    .base = "circle",
    .hits = hits,
    .roll = roll_small,
    .ways[ASK_HIT] = {T("Do these two circles collide? Touching counts.")},
    .ways[ASK_VALUE] =
        {T("The test works out squared = dx × dx + dy × dy, between the two centres. What is it?"),
         {"squared"},
         suits_value,
         tell_value},
    .ways[ASK_TOUCH] = {T("Slide A to the right until it only just touches B. What is A’s x then?"),
                        {"x"},
                        only_touches},
    .ways[ASK_OVERLAP] = {T("These circles collide. How deep is the overlap: the two radii added, "
                            "less the distance between the centres?"),
                          {T("depth")},
                          suits_overlap},
    .mistakes = MISTAKES,
    .task = {EDGES, roll_case, is_empty, .grid = grid,
             .game = ROUND_BALL_GAME
             "&b=rect,270,440,110,14&c=rect,0,16,16,464&d=rect,624,16,16,464&e=rect,0,0,640,16"
             "&f=circle,170,210,44&g=circle,400,170,44&h=circle,520,280,32&bricks=16,64,76,26,"
             "11111111&game=breakout"},
};
