/* Practice with the way out of two rects: the push, and the side that was hit. */
#include "explain/calls.h"
#include "practice/asking.h"

#include <math.h>

static bool hits(const Scene *scene) {
    const Shape *a = &scene->shapes[A], *b = &scene->shapes[B];
    return !a->turn && !b->turn && collide_rects(shape_rect(a), shape_rect(b));
}

static Call call_for(const Decision *decision, const Scene *scene, Pool *pool) {
    if (!hits(scene)) return (Call){.lacking = T("They must overlap first.")};
    return call_on_shapes(pool, decision, shape_solid(&scene->shapes[A], pool),
                          shape_solid(&scene->shapes[B], pool));
}

static Call call_for_push(const Scene *scene, Pool *pool) {
    return call_for(&PUSH_DECISION, scene, pool);
}

static Call call_for_side(const Scene *scene, Pool *pool) {
    return call_for(&SIDE_DECISION, scene, pool);
}

/* ---- Questions ---- */

static Rightness pushes_of(const Scene *scene) {
    Pool pool = {0};
    Rightness rightness = call_for_push(scene, &pool).rightness;
    pool_free(&pool);
    return rightness;
}

/* They hit, and one way out is the shortest. */
static bool roll_small(Scene *scene, Dice *dice) {
    for (int slot = A; slot <= B; slot++)
        roll_shape(dice, &scene->shapes[slot], (Range[]){{3, 12}, {3, 10}, {2, 9}, {2, 7}, {0, 0}});
    return pushes_of(scene).count == 1;
}

static bool suits_push(Question *question, const Scene *scene) {
    Spot push = ruled_pair(pushes_of(scene).all[0]);
    question->answer = (Answer){2, {(int32_t)push.x, (int32_t)push.y}};
    return true;
}

static bool suits_depth(Question *question, const Scene *scene) {
    Spot push = ruled_pair(pushes_of(scene).all[0]);
    question->answer = (Answer){1, {(int32_t)fabs(push.x + push.y)}};
    return true;
}

static void tell_ways(const Question *question, const Scene *scene, Telling *telling) {
    (void)question;
    const Shape *a = &scene->shapes[A], *b = &scene->shapes[B];
    telling->working = pool_say(
        telling->pool, T("The ways out are {up} up, {left} left, {right} right and {down} down."),
        a->y + a->h - b->y, a->x + a->w - b->x, b->x + b->w - a->x, b->y + b->h - a->y);
}

/* ---- A push that is WRONG on purpose. Never use it in a game ---- */

typedef collide_rect Rect;
typedef collide_point Point;

static int min(int a, int b) {
    return a < b ? a : b;
}

static int max(int a, int b) {
    return a > b ? a : b;
}

static Point wrong_shared(Rect a, Rect b) {
    /* The size of the part that they share. */
    int w = min(a.x + a.w, b.x + b.w) - max(a.x, b.x);
    int h = min(a.y + a.h, b.y + b.h) - max(a.y, b.y);
    bool left = 2 * a.x + a.w < 2 * b.x + b.w;
    bool above = 2 * a.y + a.h < 2 * b.y + b.h;
    if (w < h) return (Point){left ? -w : w, 0};
    return (Point){0, above ? -h : h};
}

static Ruling rule_shared(const Scene *scene) {
    return ruling_of(
        spot_of(wrong_shared(shape_rect(&scene->shapes[A]), shape_rect(&scene->shapes[B]))));
}

static const Mistake MISTAKES[] = {
    {"shared", NULL, "uses the shared width as the push", .ruling = rule_shared,
     .found = T("This uses the shared width as the push."),
     .guess = T("It looks as if it uses the shared width as the push."),
     .start = "mixed?a=rect,190,170,130,130&b=rect,300,80,40,320",
     .counterexample = "mixed?a=rect,240,170,130,130&b=rect,300,80,40,320",
     .hint = T("The wall is thin. What if A reaches past its far side?"),
     .why = T("When one rect’s shadow holds the other’s, they share less than A has to go."),
     .fix = T("Work out all four ways out, such as a.x + a.w − b.x, and take the shortest.")},
    {0},
};

/* ---- The tasks ---- */

static const Edge EDGES[] = {
    {"mixed?a=rect,0,1,4,4&b=rect,3,0,6,6", T("in from the side")},
    {"mixed?a=rect,1,0,4,4&b=rect,0,3,6,6", T("in from above or below")},
    {"mixed?a=rect,2,4,2,2&b=rect,0,0,9,9", T("one inside the other")},
    {"mixed?a=rect,0,4,7,6&b=rect,2,0,1,16", T("past a thin wall")},
    {"mixed?a=rect,0,0,4,4&b=rect,3,2,20,4", T("the end of a long paddle")},
    {"mixed?a=rect,-6,-6,4,4&b=rect,-3,-5,4,4", T("negative coordinates")},
    {0},
};

static int32_t roll_case(Scene *scene, Dice *dice, int32_t size) {
    Shape *a = &scene->shapes[A], *b = &scene->shapes[B];
    Range place = {-size / 4, size}, side = {1, size};
    for (int slot = A; slot <= B; slot++)
        roll_shape(dice, &scene->shapes[slot], (Range[]){place, place, side, side, {0, 0}});
    a->x = roll(dice, b->x - a->w + 1, b->x + b->w - 1);
    a->y = roll(dice, b->y - a->h + 1, b->y + b->h - 1);
    return 0;
}

/* Ways out tie, or a rect is too slight to show which side is which. */
static bool is_unclear(const Scene *scene) {
    const Shape *a = &scene->shapes[A], *b = &scene->shapes[B];
    return min(min(a->w, a->h), min(b->w, b->h)) < 3 || pushes_of(scene).count != 1;
}

extern const Mode MIXED_MODE;

#define TWO_RECTS \
    .modes = {&MIXED_MODE.schema}, .base = "mixed?a=rect,0,0,1,1&b=rect,0,0,1,1", .hits = hits
#define TASK                                                                             \
    {                                                                                    \
        EDGES, roll_case, .grid = grid_of_rects, .is_unclear = is_unclear,               \
                          .start = "mixed?a=rect,190,230,100,90&b=rect,250,170,220,200", \
                          .game = SQUARE_BALL_GAME                                       \
    }

const Topic NUMBERED(6) = {
    .name = "push",
    .title = T("Push"),
    TWO_RECTS,
    .decision = &PUSH_DECISION,
    .call = call_for_push,
    .roll = roll_small,
    .ways[ASK_VALUE] = {T("Which is the shortest move of A that leaves them only side by side?"),
                        {"dx", "dy"},
                        suits_push,
                        tell_ways},
    .ways[ASK_OVERLAP] =
        {T("These rects collide. How long is the shortest move of A that gets it out?"),
         {T("depth")},
         suits_depth,
         tell_ways},
    .mistakes = MISTAKES,
    .task = TASK,
};

const Topic NUMBERED(10) = {
    .name = "side",
    .title = T("Which side?"),
    TWO_RECTS,
    .decision = &SIDE_DECISION,
    .call = call_for_side,
    .task = TASK,
};
