/* Practice with separating axes. */
#include "practice/asking.h"

#include <stdlib.h>

static collide_outline outline_of(const Shape *shape) {
    return (collide_outline){shape->corners, shape->corner_count};
}

static bool hits(const Scene *scene) {
    Shape a = shape_turned(&scene->shapes[A]), b = shape_turned(&scene->shapes[B]);
    return collide_outlines(outline_of(&a), outline_of(&b), COLLIDE_SOLID);
}

/* ---- Questions ---- */

static int32_t twice_the_area(const collide_point *at) {
    return abs((at[1].x - at[0].x) * (at[2].y - at[0].y) -
               (at[1].y - at[0].y) * (at[2].x - at[0].x));
}

static bool roll_small(Scene *scene, Dice *dice) {
    bool roomy = true;
    for (int slot = A; slot <= B; slot++) {
        collide_point *corners = scene->shapes[slot].corners;
        for (int i = 0; i < 3; i++) {
            corners[i].x = roll(dice, 1, 8) + 5 * slot;
            corners[i].y = roll(dice, 1, 9);
        }
        roomy = roomy && twice_the_area(corners) >= 14;
    }
    return roomy;
}

/* That of A's first edge, as the core takes it. */
static collide_point first_normal(const Scene *scene) {
    const collide_point *at = scene->shapes[A].corners;
    return (collide_point){at[1].y - at[0].y, at[0].x - at[1].x};
}

static int32_t place_of(const Scene *scene, int corner) {
    collide_point axis = first_normal(scene), at = scene->shapes[B].corners[corner];
    return axis.x * at.x + axis.y * at.y;
}

static bool suits_shadow(Question *question, const Scene *scene) {
    Answer *ends = &question->answer;
    collide_point axis = first_normal(scene);
    *ends = (Answer){2, {place_of(scene, 0), place_of(scene, 0)}};
    for (int corner = 1; corner < 3; corner++) {
        if (place_of(scene, corner) < ends->parts[0]) ends->parts[0] = place_of(scene, corner);
        if (place_of(scene, corner) > ends->parts[1]) ends->parts[1] = place_of(scene, corner);
    }
    question->stop = 1;
    return axis.x != 0 && axis.y != 0 && abs(axis.x) + abs(axis.y) <= 5;
}

static void tell_shadow(const Question *question, const Scene *scene, Telling *telling) {
    (void)question;
    collide_point axis = first_normal(scene);
    telling->prompt =
        pool_say(telling->pool,
                 T("One edge of A has the normal ({nx}, {ny}). A corner’s place along it is nx × x "
                   "+ ny × y. Where does B’s shadow start and end?"),
                 axis.x, axis.y);
    telling->working = pool_say(telling->pool,
                                T("B’s corners are at {first}, {second} and {third}. The shadow "
                                  "runs from the least to the greatest."),
                                place_of(scene, 0), place_of(scene, 1), place_of(scene, 2));
}

/* ---- A test that is WRONG on purpose. Never use it in a game ---- */

typedef collide_outline Outline;

/* Whether the shadows of A and B, along the normal of an edge, have a gap. */
static bool gap_along(collide_segment edge, Outline a, Outline b) {
    int64_t low[] = {INT64_MAX, INT64_MAX}, high[] = {INT64_MIN, INT64_MIN};
    for (int32_t i = 0; i < a.count + b.count; i++) {
        int slot = i < a.count ? A : B;
        collide_point at = slot == A ? a.corners[i] : b.corners[i - a.count];
        int64_t place = (int64_t)(edge.y2 - edge.y1) * at.x + (int64_t)(edge.x1 - edge.x2) * at.y;
        if (place < low[slot]) low[slot] = place;
        if (place > high[slot]) high[slot] = place;
    }
    return high[A] < low[B] || high[B] < low[A];
}

static bool wrong_half(Outline a, Outline b) {
    for (int i = 0; i < a.count; i++) {
        collide_segment edge = collide_outline_edge(a, i);
        if (gap_along(edge, a, b)) return false;
    }
    /* No edge shows a gap. */
    return true;
}

static bool judge_half(const Scene *scene) {
    Shape a = shape_turned(&scene->shapes[A]), b = shape_turned(&scene->shapes[B]);
    return wrong_half(outline_of(&a), outline_of(&b));
}

static const Mistake MISTAKES[] = {
    {"half", judge_half, "tries only one shape's axes",
     .found = T("This test tries only one shape’s normals."),
     .guess = T("It looks as if it tries only one shape’s normals."),
     .start = "polygon?a=70,90,210,90,210,210,70,210&b=480,150,500,400,250,380",
     .counterexample = "polygon?a=190,130,330,130,330,250,190,250&b=480,150,500,400,250,380",
     .hint = T("Whose edges does it try? Bring a corner of A near a long side of B."),
     .why = T("The only line that fits between them may lie along an edge of B."),
     .fix = T("Try the normals of both shapes.")},
    {0},
};

extern const Mode POLYGON_MODE;

const Topic NUMBERED(7) = {
    .name = "axes",
    .title = T("Axes"),
    .modes = {&POLYGON_MODE.schema},
    .base = "polygon?a=0,0,1,0,0,1&b=0,0,1,0,0,1",
    .hits = hits,
    .roll = roll_small,
    .ways[ASK_HIT] = {T("Do these two triangles meet? Touching counts.")},
    .ways[ASK_VALUE] = {NULL, {T("start"), T("end")}, suits_shadow, tell_shadow},
    .mistakes = MISTAKES,
};
