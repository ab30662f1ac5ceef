/* Practice with a ball and a wall. */
#include "explain/calls.h"
#include "modes/bounce/maze.h"
#include "practice/asking.h"

#include <math.h>

static collide_shape ball_of(const Scene *scene) {
    return (collide_shape){COLLIDE_CIRCLE, .circle = shape_circle(&scene->shapes[A])};
}

static collide_shape wall_of(const Scene *scene) {
    return (collide_shape){COLLIDE_SEGMENT, .segment = shape_segment(&scene->shapes[B])};
}

static collide_flight flight_of(const Scene *scene) {
    collide_shape wall = wall_of(scene);
    return collide_bounce((collide_ball){ball_of(scene), scene->shapes[A].mover},
                          (collide_court){&wall, 1});
}

static bool hits(const Scene *scene) {
    return flight_of(scene).impacts > 0;
}

/* Where it meets the wall in this frame, or else where it touches it already. */
static bool find_normal(const Scene *scene, Spot *normal) {
    collide_flight flight = flight_of(scene);
    collide_push push = {0};
    bool touching = collide_shapes_push(ball_of(scene), wall_of(scene), &push);
    *normal = flight.impacts ? (Spot){flight.touch.nx, flight.touch.ny} : (Spot){push.nx, push.ny};
    return flight.impacts > 0 || touching;
}

static Call call_for(const Decision *decision, const Scene *scene, Pool *pool) {
    Spot normal;
    if (!find_normal(scene, &normal))
        return (Call){.lacking = T("The ball must reach the wall in this frame.")};
    return call_on_speed(pool, decision,
                         (collide_point){scene->shapes[A].mover.dx, scene->shapes[A].mover.dy},
                         normal.x, normal.y);
}

static Call call(const Scene *scene, Pool *pool) {
    return call_for(&SPEED_DECISION, scene, pool);
}

static Call call_for_slide(const Scene *scene, Pool *pool) {
    return call_for(&SLIDE_DECISION, scene, pool);
}

/* ---- Questions ---- */

static void set_wall(Scene *scene, collide_point middle, collide_point half) {
    int32_t ends[MOST_FIELDS] = {middle.x - half.x, middle.y - half.y, middle.x + half.x,
                                 middle.y + half.y};
    scene->shapes[B].kind->form.set(&scene->shapes[B], ends);
}

static bool roll_small(Scene *scene, Dice *dice) {
    static const collide_point WALLS[] = {{9, 0}, {0, 9}, {8, 8}, {8, -8}};
    Shape *ball = &scene->shapes[A];
    set_wall(scene, (collide_point){11, 10}, WALLS[roll(dice, 0, COUNT(WALLS) - 1)]);
    roll_shape(dice, ball, (Range[]){{6, 16}, {5, 15}, {1, 2}});
    ball->mover.dx = roll(dice, -5, 5) * COLLIDE_PIXEL;
    ball->mover.dy = roll(dice, -5, 5) * COLLIDE_PIXEL;
    return ball->mover.dx != ball->mover.dy && !collide_shapes(ball_of(scene), wall_of(scene));
}

static bool is_straight(const Scene *scene) {
    collide_segment wall = shape_segment(&scene->shapes[B]);
    return wall.x1 == wall.x2 || wall.y1 == wall.y2;
}

/* To end a frame just at the wall would be a trick question. */
static bool suits_hit(Question *question, const Scene *scene) {
    (void)question;
    return is_straight(scene) &&
           (hits(scene) || !collide_shapes(flight_of(scene).ball.shape, wall_of(scene)));
}

static void tell_hit(const Question *question, const Scene *scene, Telling *telling) {
    (void)question;
    collide_circle ball = shape_circle(&scene->shapes[A]);
    collide_point end = flight_of(scene).ball.shape.point;
    collide_shape path = {COLLIDE_SEGMENT, .segment = {ball.x, ball.y, end.x, end.y}};
    collide_gap gap;
    if (hits(scene) && collide_shapes_gap(ball_of(scene), wall_of(scene), &gap))
        telling->working = pool_say(
            telling->pool,
            T("The ball starts {distance} from the wall, and meets it after {share} of its move."),
            gap.distance, flight_of(scene).touch.t);
    if (hits(scene) || !collide_shapes_gap(path, wall_of(scene), &gap)) return;
    telling->working = pool_say(telling->pool,
                                T("Its centre goes to ({x}, {y}), and comes no nearer to the wall "
                                  "than {distance}. That is more than the radius, {radius}."),
                                end.x, end.y, gap.distance, ball.r);
}

static bool suits_speed(Question *question, const Scene *scene) {
    collide_mover out = flight_of(scene).ball.mover;
    question->answer = (Answer){2, {out.dx / COLLIDE_PIXEL, out.dy / COLLIDE_PIXEL}};
    return flight_of(scene).bounces == 1 && out.dx % COLLIDE_PIXEL == 0 &&
           out.dy % COLLIDE_PIXEL == 0;
}

static bool suits_place(Question *question, const Scene *scene) {
    collide_point end = flight_of(scene).ball.shape.point;
    question->answer = (Answer){2, {end.x, end.y}};
    return is_straight(scene) && suits_speed(&(Question){0}, scene);
}

static void tell_place(const Question *question, const Scene *scene, Telling *telling) {
    (void)question;
    collide_flight flight = flight_of(scene);
    collide_mover in = scene->shapes[A].mover;
    bool across = flight.touch.nx != 0;
    double whole = fabs((across ? in.dx : in.dy) / 1000.0), before = round(whole * flight.touch.t);
    telling->working = pool_say(telling->pool,
                                T("Along {axis} it goes {before} to the wall, and the other "
                                  "{after} back. Along the wall it carries on."),
                                across ? "x" : "y", before, whole - before);
}

static Area paper(const Scene *scene) {
    collide_circle end = flight_of(scene).ball.shape.circle;
    return (Area){end.x - end.r, end.y - end.r, end.x + end.r, end.y + end.r};
}

/* ---- A bounce that is WRONG on purpose. Never use it in a game ---- */

typedef Spot Speed;

static Speed wrong_flip(double dx, double dy, double nx, double ny) {
    /* Turn round the part along the normal. */
    double into = dx * nx + dy * ny;
    return (Speed){dx - 2 * into * nx, dy - 2 * into * ny};
}

static Ruling rule_flip(const Scene *scene) {
    Spot normal;
    find_normal(scene, &normal);
    return ruling_of(wrong_flip(scene->shapes[A].mover.dx / 1000.0,
                                scene->shapes[A].mover.dy / 1000.0, normal.x, normal.y));
}

#define FLOOR "&b=line,0,120,200,120&grid=0"

static const Mistake MISTAKES[] = {
    {"flip", NULL, "flips without asking the direction", .ruling = rule_flip,
     .found = T("This flips the speed without asking which way it points."),
     .guess = T("It looks as if it flips the speed without asking which way it points."),
     .start = "bounce?a=circle,100,102,20&a.speed=3,4" FLOOR,
     .counterexample = "bounce?a=circle,100,102,20&a.speed=3,-4" FLOOR,
     .hint = T("A ball can touch a wall while it is leaving. Change dy."),
     .why = T("A ball that is already leaving is turned back in. That is why it sticks."),
     .fix = T("If the speed’s part along the normal is not negative, leave the speed as it is.")},
    {0},
};

/* ---- The task ---- */

static const Edge EDGES[] = {
    {"bounce?a=circle,9,4,2&a.speed=3,4&b=line,0,6,18,6", T("a floor")},
    {"bounce?a=circle,4,9,2&a.speed=3,4&b=line,6,0,6,18", T("an upright wall")},
    {"bounce?a=circle,8,7,2&a.speed=0,4&b=line,0,0,16,16", T("a slanted wall")},
    {"bounce?a=circle,9,4,2&a.speed=3,-4&b=line,0,6,18,6", T("already leaving")},
    {"bounce?a=circle,9,4,2&a.speed=3,0&b=line,0,6,18,6", T("rolling along")},
    {"bounce?a=circle,9,4,2&a.speed=0.75,0.25&b=line,0,6,18,6", T("a slow ball")},
    {0},
};

static const Edge SLIDE_EDGES[] = {
    {"bounce?a=circle,9,4,2&a.speed=3,4&b=line,0,6,18,6&bounciness=0", T("a floor")},
    {"bounce?a=circle,4,9,2&a.speed=3,4&b=line,6,0,6,18&bounciness=0", T("an upright wall")},
    {"bounce?a=circle,8,7,2&a.speed=0,4&b=line,0,0,16,16&bounciness=0", T("a slanted wall")},
    {"bounce?a=circle,9,4,2&a.speed=3,-4&b=line,0,6,18,6&bounciness=0", T("already leaving")},
    {"bounce?a=circle,9,4,2&a.speed=0,4&b=line,0,6,18,6&bounciness=0", T("head on")},
    {0},
};

/* The ball touches the middle of a wall of any slope. */
static int32_t roll_case(Scene *scene, Dice *dice, int32_t size) {
    Shape *ball = &scene->shapes[A];
    int32_t across = roll(dice, -9, 9), down = roll(dice, across ? -9 : 1, 9),
            side = 2 * roll(dice, 0, 1) - 1;
    set_wall(scene, (collide_point){30, 30}, (collide_point){3 * across, 3 * down});
    ball->x = 30 + side * down;
    ball->y = 30 - side * across;
    ball->r = (int32_t)ceil(sqrt(across * across + down * down));
    int32_t unit = size < 10 ? COLLIDE_PIXEL : 250, most = size < 10 ? 5 : 60;
    ball->mover.dx = roll(dice, -most, most) * unit;
    ball->mover.dy = roll(dice, -most, most) * unit;
    return 0;
}

/* In a clear scene a ball rests on the side of a long wall, and bounces off it in this frame. */
static bool is_unclear(const Scene *scene) {
    const Shape *ball = &scene->shapes[A];
    collide_segment wall = shape_segment(&scene->shapes[B]);
    Spot along = {wall.x2 - wall.x1, wall.y2 - wall.y1}, normal;
    collide_push push;
    if (!collide_shapes_push(ball_of(scene), wall_of(scene), &push)) return true;
    find_normal(scene, &normal);
    bool inward = ball->mover.dx * normal.x + ball->mover.dy * normal.y < 0;
    return ball->r < 2 || hypot(along.x, along.y) < 5 * ball->r || hypot(push.x, push.y) > 1.5 ||
           fabs(along.x * normal.x + along.y * normal.y) > 1e-6 || !inward ||
           flight_of(scene).bounces == 0;
}

extern const Mode BOUNCE_MODE;

const Topic NUMBERED(8) = {
    .name = "bounce",
    .title = T("Bounce"),
    .modes = {&BOUNCE_MODE.schema},
    .base = "bounce?a=circle,0,0,1&b=line,0,0,1,1",
    .hits = hits,
    .decision = &SPEED_DECISION,
    .call = call,
    .roll = roll_small,
    .paper = paper,
    .ways[ASK_HIT] = {T("Ball A moves (dx, dy) in one frame. Does it meet the wall on the way?"),
                      .suits = suits_hit, .tell = tell_hit},
    .ways[ASK_VALUE] = {T("The ball bounces off the wall. What is its speed afterwards?"),
                        {"dx", "dy"},
                        suits_speed},
    .ways[ASK_OVERLAP] = {T("Ball A moves (dx, dy) in one frame, and bounces off the wall on the "
                            "way. Where is its centre at the end?"),
                          {"x", "y"},
                          suits_place,
                          tell_place},
    .mistakes = MISTAKES,
    .task = {EDGES, roll_case, .is_unclear = is_unclear,
             .start = "bounce?a=circle,96,60,12&a.speed=1,6&b=line,0,20,200,140&grid=0",
             .game = ROUND_BALL_GAME},
};

const Topic NUMBERED(11) = {
    .name = "slide",
    .title = T("Slide"),
    .modes = {&BOUNCE_MODE.schema},
    .base = "bounce?a=circle,0,0,1&b=line,0,0,1,1&bounciness=0",
    .hits = hits,
    .decision = &SLIDE_DECISION,
    .call = call_for_slide,
    .task = {SLIDE_EDGES, roll_case, .is_unclear = is_unclear,
             .start =
                 "bounce?a=circle,96,60,12&a.speed=1,6&b=line,0,20,200,140&bounciness=0&grid=0",
             .game = "bounce?a=circle,90,170,9&a.speed=-1,1&grid=0&" MAZE},
};
