/* Practice with two balls that are both moving. */
#include "explain/calls.h"
#include "modes/pool/pool.h"
#include "practice/asking.h"

#include <math.h>

static Meeting next_meeting(const Scene *scene) {
    Scene ahead = scene_copy(scene);
    return first_meeting(&ahead);
}

/* As they stand if they touch, and else where they will meet. */
static Meeting meeting_of(const Scene *scene) {
    collide_pool_ball a = pool_ball_of(&scene->shapes[A]), b = pool_ball_of(&scene->shapes[B]);
    double apart = spot_distance(ball_centre(a), ball_centre(b));
    if (apart <= a.circle.r + b.circle.r) return (Meeting){apart > 0, {A, B}, {a, b}};
    return next_meeting(scene);
}

static bool hits(const Scene *scene) {
    return next_meeting(scene).found;
}

static Call call(const Scene *scene, Pool *pool) {
    Meeting meeting = meeting_of(scene);
    return meeting.found ? call_on_balls(pool, meeting.balls[0], meeting.balls[1])
                         : (Call){.lacking = T("The balls must meet in this frame.")};
}

/* ---- Bounces that are WRONG on purpose. Never use one in a game ---- */

typedef struct {
    double x, y, dx, dy, mass;
} Ball;

typedef struct {
    double a_dx, a_dy, b_dx, b_dy;
} Speeds;

static Speeds wrong_swap(Ball a, Ball b) {
    double x = b.x - a.x, y = b.y - a.y;
    if ((a.dx - b.dx) * x + (a.dy - b.dy) * y <= 0) return (Speeds){a.dx, a.dy, b.dx, b.dy};
    /* Balls swap their speeds. */
    return (Speeds){b.dx, b.dy, a.dx, a.dy};
}

static Speeds wrong_parting(Ball a, Ball b) {
    double apart = hypot(b.x - a.x, b.y - a.y);
    double nx = (b.x - a.x) / apart;
    double ny = (b.y - a.y) / apart;
    double closing = (a.dx - b.dx) * nx + (a.dy - b.dy) * ny;
    /* They touch, so they bounce. */
    double push = 2 * closing / (a.mass + b.mass);
    double back = push * b.mass, on = push * a.mass;
    return (Speeds){a.dx - back * nx, a.dy - back * ny, b.dx + on * nx, b.dy + on * ny};
}

static Ball plain_ball(collide_pool_ball ball) {
    return (Ball){ball_centre(ball).x, ball_centre(ball).y, ball.mover.dx / 1000.0,
                  ball.mover.dy / 1000.0, ball.mass / 1000.0};
}

static Ruling ruled_by(Speeds (*test)(Ball a, Ball b), const Scene *scene) {
    Meeting meeting = meeting_of(scene);
    Speeds speeds = test(plain_ball(meeting.balls[0]), plain_ball(meeting.balls[1]));
    return (Ruling){0, {speeds.a_dx, speeds.a_dy, speeds.b_dx, speeds.b_dy}};
}

static Ruling rule_swap(const Scene *scene) {
    return ruled_by(wrong_swap, scene);
}

static Ruling rule_parting(const Scene *scene) {
    return ruled_by(wrong_parting, scene);
}

#define AHEAD "&frames=60&grid=0"

static const Mistake MISTAKES[] = {
    {"swap", NULL, "swaps whole speeds", .ruling = rule_swap,
     .found = T("This swaps the balls’ whole speeds."),
     .guess = T("It looks as if it swaps the balls’ whole speeds."),
     .start = "pool?a=circle,200,220,40&a.speed=7,0&b=circle,340,220,40" AHEAD,
     .counterexample = "pool?a=circle,200,220,40&a.speed=7,0&b=circle,340,268,40" AHEAD,
     .hint = T("It is right when they meet head on. Drag B a little to one side."),
     .why = T("In a glancing blow, only the parts along the normal are passed on."),
     .fix = T("Work out the closing speed along the normal, and push both balls along that.")},
    {"parting", NULL, "bounces balls that are already parting", .ruling = rule_parting,
     .found = T("This bounces balls that are already parting."),
     .guess = T("It looks as if it bounces balls that are already parting."),
     .start = "pool?a=circle,270,220,40&a.speed=7,0&b=circle,340,220,40" AHEAD,
     .counterexample = "pool?a=circle,270,220,40&a.speed=-7,0&b=circle,340,220,40" AHEAD,
     .hint = T("Balls can still overlap in the frame after a bounce. Turn A’s arrow round."),
     .why = T("Balls that are parting are pulled together again. That is why they cling."),
     .fix = T("If the closing speed is not above 0, leave both speeds as they are.")},
    {0},
};

/* ---- The task ---- */

static const Edge EDGES[] = {
    {"pool?a=circle,0,0,40&a.speed=4,0&b=circle,80,0,40", T("head on")},
    {"pool?a=circle,0,0,40&a.speed=5,0&b=circle,64,48,40", T("a glancing blow")},
    {"pool?a=circle,0,0,40&a.speed=4,1&b=circle,0,80,40&b.speed=-2,-3", T("both moving")},
    {"pool?a=circle,0,0,40&a.speed=4,0&a.mass=3&b=circle,80,0,40", T("heavy against light")},
    {"pool?a=circle,0,0,40&a.speed=-3,0&b=circle,80,0,40", T("already parting")},
    {"pool?a=circle,0,0,40&a.speed=4,0&b=circle,70,0,40", T("a little overlap")},
    {0},
};

/* They touch, or overlap a little. Most have the same mass, as on a pool table. */
static int32_t roll_case(Scene *scene, Dice *dice, int32_t size) {
    Shape *a = &scene->shapes[A], *b = &scene->shapes[B];
    int32_t unit = size < 10 ? COLLIDE_PIXEL : 250, most = size < 10 ? 6 : 40;
    int32_t across = 8 * roll(dice, -9, 9), down = 8 * roll(dice, across ? -9 : 1, 9);
    a->x = 10 * roll(dice, 0, 9);
    a->y = 10 * roll(dice, 0, 9);
    b->x = a->x + across;
    b->y = a->y + down;
    a->r = b->r = (int32_t)ceil(sqrt(across * across + down * down) / 2);
    for (Shape *ball = a; ball <= b; ball++) {
        ball->mover.dx = roll(dice, -most, most) * unit;
        ball->mover.dy = roll(dice, -most, most) * unit;
        ball->mass = (size > 100 ? roll(dice, 1, 9) : 1) * COLLIDE_PIXEL;
    }
    return 0;
}

static bool is_unclear(const Scene *scene) {
    collide_mover a = scene->shapes[A].mover, b = scene->shapes[B].mover;
    return scene->shapes[A].r < 30 || hypot(a.dx - b.dx, a.dy - b.dy) < 3 * COLLIDE_PIXEL;
}

extern const Mode POOL_MODE;

const Topic NUMBERED(12) = {
    .name = "balls",
    .title = T("Two balls"),
    .modes = {&POOL_MODE.schema},
    .base = "pool?a=circle,0,0,1&b=circle,2,0,1",
    .hits = hits,
    .decision = &BALLS_DECISION,
    .call = call,
    .mistakes = MISTAKES,
    .task = {EDGES, roll_case, .is_unclear = is_unclear,
             .start = "pool?a=circle,260,200,40&a.speed=10,0&b=circle,324,248,40&masses=1" AHEAD,
             .game = "pool?a=circle,120,220,28&a.speed=5,0.4&b=circle,340,220,28&"
                     "c=circle,420,170,28&d=circle,420,280,28&e=circle,520,220,40&e.mass=3&"
                     "grid=0" POOL_TABLE},
};
