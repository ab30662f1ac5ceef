/* Practice with a bullet and a rect. */
#include "practice/asking.h"

typedef collide_bullet Bullet;
typedef collide_target Target;

static int32_t ticks(const Scene *scene) {
    return scene->options[schema_option_named(scene->schema, "frames")];
}

static Bullet bullet_of(const Scene *scene) {
    const Shape *gun = &scene->shapes[A];
    return (Bullet){gun->x, gun->y, gun->dx, gun->dy, ticks(scene)};
}

static Target target_of(const Scene *scene) {
    return shape_target(&scene->shapes[B]);
}

static bool hits(const Scene *scene) {
    return collide_bullet_swept(bullet_of(scene), target_of(scene));
}

/* ---- Questions ---- */

static bool roll_small(Scene *scene, Dice *dice) {
    roll_shape(dice, &scene->shapes[A], (Range[]){{0, 4}, {6, 10}, {3, 6}, {-2, 2}});
    roll_shape(dice, &scene->shapes[B], (Range[]){{10, 22}, {2, 10}, {1, 3}, {3, 7}});
    return true;
}

/* The question's detail is the tick, which the bullet must live to see. */
static bool suits_value(Question *question, const Scene *scene) {
    Bullet a = bullet_of(scene);
    int32_t tick = question->detail = 2 + question->coin % 2;
    question->answer = (Answer){2, {a.x + tick * a.dx, a.y + tick * a.dy}};
    question->stop = tick + 1;
    return !collide_bullet_sampled((Bullet){a.x, a.y, a.dx, a.dy, tick - 1}, target_of(scene),
                                   &(int32_t){0});
}

static void tell_value(const Question *question, const Scene *scene, Telling *telling) {
    Bullet a = bullet_of(scene);
    Pool *pool = telling->pool;
    telling->prompt = pool_say(pool,
                               T("Bullet A is at (x, y) in frame 0, and moves (dx, dy) in each "
                                 "frame. Where is it in frame {frame}?"),
                               question->detail);
    telling->working = pool_say(pool, T("x = {x} + {frame} × {dx}, and y = {y} + {frame} × {dy}."),
                                a.x, question->detail, a.dx, a.y, bracketed(pool, a.dy));
}

static bool suits_touch(Question *question, const Scene *scene) {
    return scene->shapes[A].dy == 0 && only_touches(question, scene);
}

static bool suits_overlap(Question *question, const Scene *scene) {
    collide_impact impact;
    return scene->shapes[A].dy != 0 &&
           collide_bullet_swept_contact(bullet_of(scene), target_of(scene), &impact) &&
           answer_point(question, impact.point);
}

/* ---- Tests that are WRONG on purpose. Never use one in a game ---- */

static bool point_in(int32_t x, int32_t y, Target target) {
    return collide_point_in((collide_point){x, y}, target);
}

static bool wrong_lands(Bullet a, Target b) {
    for (int frame = 0; frame <= a.frames; frame++) {
        int x = a.x + frame * (a.dx - b.dx);
        int y = a.y + frame * (a.dy - b.dy);
        if (point_in(x, y, b)) return true;
    }
    return false;
}

static bool judge_lands(const Scene *scene) {
    return wrong_lands(bullet_of(scene), target_of(scene));
}

static const Mistake MISTAKES[] = {
    {"lands", judge_lands, "tests only where the bullet lands",
     .found = T("This test tests only where the bullet lands."),
     .guess = T("It looks as if it tests only where the bullet lands."),
     .start = "bullet?a=40,240,75,0&b=rect,320,90,50,300&frames=6",
     .counterexample = "bullet?a=40,240,90,0&b=rect,320,90,50,300&frames=6",
     .hint = T("Make the bullet faster, or the wall thinner."),
     .why = T("The bullet is before the wall in one frame, and past it in the next. That is "
              "tunnelling."),
     .fix = T("Test the segment from each position to the next.")},
    {0},
};

extern const Mode BULLET_MODE;

const Topic NUMBERED(4) = {
    .name = "bullet",
    .title = T("Bullet"),
    .modes = {&BULLET_MODE.schema},
    .base = "bullet?b=rect,0,0,1,1&frames=3",
    .hits = hits,
    .roll = roll_small,
    .ways[ASK_HIT] = {T("Bullet A moves (dx, dy) three times. Does its path touch B? For a bullet, "
                        "B’s edges count: x to x + w, and y to y + h.")},
    .ways[ASK_VALUE] = {NULL, {"x", "y"}, suits_value, tell_value, "explain=positions"},
    .ways[ASK_TOUCH] = {T("The bullet moves (dx, dy) three times. Slide the gun A to the right "
                          "until the bullet only just reaches B. What is A’s x then?"),
                        {"x"},
                        suits_touch},
    .ways[ASK_OVERLAP] = {T("Bullet A moves (dx, dy) three times. Where does its path first touch "
                            "B? For a bullet, B’s edges count: x to x + w, and y to y + h."),
                          {"x", "y"},
                          suits_overlap},
    .ticks = ticks,
    .mistakes = MISTAKES,
};
