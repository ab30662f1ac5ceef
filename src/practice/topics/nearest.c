/* Practice with a circle and a rect. */
#include "explain/calls.h"
#include "practice/asking.h"

#include <math.h>

static bool traced(const Scene *scene, collide_trace *trace) {
    collide_point room[MOST_CORNERS];
    const Shape *rect = &scene->shapes[B];
    return collide_shapes_traced(
        (collide_shape){COLLIDE_CIRCLE, .circle = shape_circle(&scene->shapes[A])},
        rect->kind->solid(rect, room), trace);
}

static bool hits(const Scene *scene) {
    return traced(scene, NULL);
}

static Call call(const Scene *scene, Pool *pool) {
    if (scene->shapes[B].turn) return (Call){.lacking = T("The rect must be upright.")};
    return call_on_shapes(pool, &HIT_DECISION, shape_solid(&scene->shapes[A], pool),
                          shape_solid(&scene->shapes[B], pool));
}

/* ---- Questions ---- */

static bool roll_small(Scene *scene, Dice *dice) {
    roll_shape(dice, &scene->shapes[A], (Range[]){{5, 20}, {5, 16}, {2, 5}});
    roll_shape(dice, &scene->shapes[B], (Range[]){{6, 14}, {5, 10}, {3, 8}, {2, 6}, {0, 0}});
    return traced_step(traced, scene, "near.touch").left > 0;
}

static bool suits_value(Question *question, const Scene *scene) {
    collide_step x = traced_step(traced, scene, "near.x"), y = traced_step(traced, scene, "near.y");
    question->answer = (Answer){2, {(int32_t)x.left, (int32_t)y.left}};
    question->stop = y.stop;
    return true;
}

static void tell_value(const Question *question, const Scene *scene, Telling *telling) {
    const Shape *a = &scene->shapes[A], *b = &scene->shapes[B];
    telling->working = pool_say(telling->pool,
                                T("Keep {x} within {left} to {right}, which gives {near_x}. Keep "
                                  "{y} within {top} to {bottom}, which gives {near_y}."),
                                a->x, b->x, b->x + b->w, question->answer.parts[0], a->y, b->y,
                                b->y + b->h, question->answer.parts[1]);
}

static bool suits_depth(Question *question, const Scene *scene) {
    int32_t squared = (int32_t)traced_step(traced, scene, "near.touch").left,
            distance = (int32_t)sqrt(squared);
    question->answer = (Answer){1, {scene->shapes[A].r - distance}};
    return distance * distance == squared && distance < scene->shapes[A].r;
}

/* ---- Tests that are WRONG on purpose. Never use one in a game ---- */

typedef collide_circle Circle;
typedef collide_rect Rect;

static bool wrong_middle(Circle a, Rect b) {
    bool on_x = a.x >= b.x && a.x <= b.x + b.w;
    bool on_y = a.y >= b.y && a.y <= b.y + b.h;
    return on_x && on_y;
}

static bool wrong_grown(Circle a, Rect b) {
    /* Grow the rect by the radius. */
    if (a.x < b.x - a.r) return false;
    if (a.x > b.x + b.w + a.r) return false;
    if (a.y < b.y - a.r) return false;
    return a.y <= b.y + b.h + a.r;
}

static bool judge_middle(const Scene *scene) {
    return wrong_middle(shape_circle(&scene->shapes[A]), shape_rect(&scene->shapes[B]));
}

static bool judge_grown(const Scene *scene) {
    return wrong_grown(shape_circle(&scene->shapes[A]), shape_rect(&scene->shapes[B]));
}

static const Mistake MISTAKES[] = {
    {"middle", judge_middle, "tests the ball by its centre",
     .found = T("This test looks only at the ball’s centre."),
     .guess = T("It looks as if it looks only at the ball’s centre."),
     .start = "mixed?a=circle,130,130,60&b=rect,260,220,260,140",
     .counterexample = "mixed?a=circle,380,180,60&b=rect,260,220,260,140",
     .hint = T("Which of the circle’s three numbers does it never read?"),
     .why = T("The ball must sink halfway into the brick before its centre is inside."),
     .fix = T("Find the rect’s nearest point to the centre, and see if the radius reaches it.")},
    {"grown", judge_grown, "grows the rect with square corners",
     .found = T("This test grows the rect with square corners."),
     .guess = T("It looks as if it grows the rect with square corners."),
     .start = "mixed?a=circle,130,290,70&b=rect,260,220,260,140",
     .counterexample = "mixed?a=circle,200,160,70&b=rect,260,220,260,140",
     .hint = T("It is right along every side. What is left?"),
     .why =
         T("It treats the ball as a square. A rect that is grown by a circle has round corners."),
     .fix = T("Find the rect’s nearest point to the centre, and see if the radius reaches it.")},
    {0},
};

/* ---- The task ---- */

static const Edge EDGES[] = {
    {"mixed?a=circle,4,2,3&b=rect,0,4,9,4", T("a plain overlap")},
    {"mixed?a=circle,4,1,3&b=rect,0,4,9,4", T("just touching")},
    {"mixed?a=circle,12,12,5&b=rect,0,4,9,4", T("just touching a corner")},
    {"mixed?a=circle,12,11,4&b=rect,0,4,9,4", T("only the boxes meet")},
    {"mixed?a=circle,4,6,1&b=rect,0,2,9,9", T("one inside the other")},
    {"mixed?a=circle,4,6,9&b=rect,3,4,2,2", T("one inside the other")},
    {"mixed?a=circle,-6,-6,2&b=rect,-5,-9,4,4", T("negative coordinates")},
    {"mixed?a=circle,4,4,3&b=rect,4,0,0,9", T("a width of 0"), .further = true},
    {0},
};

static int32_t roll_case(Scene *scene, Dice *dice, int32_t size) {
    Range place = {-size / 4, size}, side = {1, size};
    roll_shape(dice, &scene->shapes[A], (Range[]){place, place, {1, size / 2}});
    roll_shape(dice, &scene->shapes[B], (Range[]){place, place, side, side, {0, 0}});
    return size;
}

static bool grid(Scene *scene, int32_t number) {
    Shape *a = &scene->shapes[A], *b = &scene->shapes[B];
    b->x = 5;
    b->y = 6;
    a->x = take_digit(&number, 0, 12);
    a->y = take_digit(&number, 1, 13);
    a->r = take_digit(&number, 0, 3);
    b->w = take_digit(&number, 1, 3);
    b->h = take_digit(&number, 1, 3);
    return number == 0;
}

static bool is_empty(const Shape *shape) {
    return shape->kind == &CIRCLE_SHAPE ? shape->r == 0 : shape->w == 0 || shape->h == 0;
}

extern const Mode MIXED_MODE;

const Topic NUMBERED(5) = {
    .name = "nearest",
    .title = T("Nearest point"),
    .modes = {&MIXED_MODE.schema},
    .base = "mixed?a=circle,0,0,1&b=rect,0,0,1,1",
    .hits = hits,
    .call = call,
    .roll = roll_small,
    .ways[ASK_HIT] = {T(
        "Does the circle hit the rect? The rect reaches to x + w and y + h, and touching counts.")},
    .ways[ASK_VALUE] = {T("Which point of the rect is nearest to the circle’s centre?"),
                        {"x", "y"},
                        suits_value,
                        tell_value},
    .ways[ASK_TOUCH] = {T("Slide A to the right until it only just touches B. What is A’s x then?"),
                        {"x"},
                        only_touches},
    .ways[ASK_OVERLAP] = {T("The circle hits the rect. How deep is it: the radius, less the "
                            "distance from its centre to the rect’s nearest point?"),
                          {T("depth")},
                          suits_depth},
    .mistakes = MISTAKES,
    .task = {EDGES, roll_case, is_empty, .grid = grid, .start = "mixed", .game = ROUND_BALL_GAME},
};
