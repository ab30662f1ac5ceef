#include "pool.h"

#include "base/json.h"

#include <math.h>

/* Its slot is 0 if A is the only ball. */
static Meeting nearest_pair(const Scene *scene) {
    Meeting pair = {.balls = {pool_ball_of(&scene->shapes[A])}};
    double least = INFINITY;
    for (int slot = B; slot < POOL_SLOTS; slot++) {
        if (!is_ball(&scene->shapes[slot])) continue;
        collide_pool_ball other = pool_ball_of(&scene->shapes[slot]);
        double gap = spot_distance(ball_centre(pair.balls[0]), ball_centre(other)) - other.circle.r;
        if (gap >= least) continue;
        least = gap;
        pair.slots[1] = slot;
        pair.balls[1] = other;
    }
    return pair;
}

static void run(Frame *frame) {
    const Scene *scene = frame->scene;
    Shot *shot = frame->detail = pool_take(&frame->pool, sizeof *shot);
    shot->after = *scene;
    frame->interest = shape_centre(frame->a);
    frame_plan(frame, "pool.");
    if (frame->viewer.live) {
        stand_by(frame, live_headline(frame),
                 tr(scene->options[POOL_MALLET] ? T("Steer with the arrows or the pointer.")
                                                : T("Pause at any time to see the next meeting.")));
        return;
    }
    shot->after = scene_copy(scene);
    shot->meeting = first_meeting(&shot->after);
    frame->hit = shot->meeting.found;
    if (!frame->hit) shot->meeting = nearest_pair(scene);
    shot->struck[0] = shot->meeting.balls[0];
    shot->struck[1] = shot->meeting.balls[1];
    if (scene->options[POOL_FRAMES] == 0) {
        stand_by(frame, tr(T("No hit")), tr(T("No frame has been flown.")));
    } else if (shot->meeting.slots[1] == A) {
        stand_by(frame, tr(T("No hit")), tr(T("There is only one ball.")));
    } else {
        collide_balls_strike(&shot->struck[0], &shot->struck[1], scene->options[POOL_BOUNCINESS],
                             &frame->trace);
        explain_shot(frame);
    }
}

static const char *puck_literal(Frame *frame, collide_pool_ball ball) {
    return record_literal(frame, "Puck x y r dx dy mass", "%.9g|%.9g|%d|%.9g|%.9g|%.9g",
                          ball_centre(ball).x, ball_centre(ball).y, ball.circle.r,
                          ball.mover.dx / 1000.0, ball.mover.dy / 1000.0, ball.mass / 1000.0);
}

static const char *example(Frame *frame) {
    const Meeting *meeting = &((const Shot *)frame->detail)->meeting;
    return example_lines(frame, "a = %s\nb = %s\nprint(two_balls(a, b, %.9g))",
                         puck_literal(frame, meeting->balls[0]),
                         puck_literal(frame, meeting->balls[1]),
                         frame->scene->options[POOL_BOUNCINESS] / 1000.0);
}

static void report(const Frame *frame, Text *out) {
    enum { PLACES = 9 };
    const Shot *shot = frame->detail;
    json_open(out, "balls", '[');
    for (const Shape *ball = shot->after.shapes; ball < shot->after.shapes + POOL_SLOTS; ball++) {
        if (!is_ball(ball)) continue;
        json_open(out, NULL, '{');
        json_integer(out, "x", ball->x);
        json_integer(out, "y", ball->y);
        form_json(&BALL_PACE.form, ball, out);
        json_close(out, '}');
    }
    json_close(out, ']');
    if (!frame->hit) {
        json_raw(out, "meeting", "null");
        return;
    }
    json_open(out, "meeting", '{');
    json_decimal(out, "t", shot->meeting.t, PLACES);
    json_string(out, "a", frame->scene->schema->slots[shot->meeting.slots[0]].key);
    json_string(out, "b", frame->scene->schema->slots[shot->meeting.slots[1]].key);
    json_open(out, "speeds", '[');
    for (int i = 0; i < 2; i++) {
        json_thousandths(out, NULL, shot->struck[i].mover.dx);
        json_thousandths(out, NULL, shot->struck[i].mover.dy);
    }
    json_close(out, ']');
    json_close(out, '}');
}

static Area world(const Scene *scene) {
    return area_grown(table_bounds(scene), 6);
}

static Ending never_ends(const Scene *scene) {
    (void)scene;
    return GAME_ON;
}

#define THING(key, place, called)                                                  \
    {                                                                              \
        key, place,                                                                \
            KINDS(&CIRCLE_SHAPE, &TURNING_RECT_SHAPE, &LINE_SHAPE, &CAPSULE_SHAPE, \
                  &TURNING_OUTLINE_SHAPE),                                         \
            called, &BALL_PACE, .scenery = true, .rigid = true, .names_kind = true \
    }
#define SPARE(key) THING(key, NULL, T("shape"))

/* clang-format off */
static const Slot SLOTS[] = {
    {"a", "circle,250,150,60", KINDS(&CIRCLE_SHAPE), .pace = &BALL_PACE, .rigid = true, .names_kind = true},
    THING("b", "circle,346,222,60", NULL),
    SPARE("c"), SPARE("d"), SPARE("e"), SPARE("f"), SPARE("g"), SPARE("h"), SPARE("i"),
    SPARE("j"), SPARE("k"), SPARE("l"), SPARE("m"), SPARE("n"), SPARE("o"), SPARE("p"),
    SPARE("q"), SPARE("r"), SPARE("s"), SPARE("t"), SPARE("u"), SPARE("v"),
    THING("w", "rect,0,0,640,12", T("shape")), THING("x", "rect,0,428,640,12", T("shape")),
    THING("y", "rect,0,12,12,416", T("shape")), THING("z", "rect,628,12,12,416", T("shape")),
    {0},
};
/* clang-format on */
_Static_assert(COUNT(SLOTS) == POOL_SLOTS + 1, "the slots, and the end");

static const Option OPTIONS[] = {
    [POOL_MASSES] = {"masses", T("Masses"), CONTROL_SWITCH, .second_idea = true,
                     .incidental = true},
    [POOL_BOUNCINESS] = {BOUNCINESS_OPTION},
    [POOL_FRICTION] = {"friction", T("Friction"), .fine = true, .max = COLLIDE_PIXEL},
    [POOL_MALLET] = {"steer", .max = 1},
    [POOL_FRAMES] = {"frames", .max = MOST_FRAMES, .fallback = 1},
    {0},
};

static const Preset PRESETS[] = {
    {T("Head on"), T("Equal balls swap their speeds, so A stops dead."),
     "a=circle,240,220,40&a.speed=7,0&b=circle,320,220,40" POOL_TABLE},
    {T("A glancing blow"),
     T("Only the part along the normal is passed on. The two leave at a right angle."),
     "a=circle,260,200,40&a.speed=12.5,0&b=circle,324,248,40" POOL_TABLE},
    {T("Heavy against light"),
     T("The heavy ball hardly slows, and the light one leaves faster than it came."),
     "a=circle,230,220,56&a.speed=8,0&a.mass=7&b=circle,310,220,24&masses=1" POOL_TABLE},
    {T("Already parting"),
     T("They touch, but are moving apart. A bounce now would pull them together."),
     "a=circle,280,220,40&a.speed=-7,1&b=circle,356,220,40&b.speed=6,-2&frames=10" POOL_TABLE},
    {T("No bounce at all"),
     T("At a bounciness of 0 they go on together. The momentum is kept, but not the energy."),
     "a=circle,240,220,40&a.speed=12,0&b=circle,320,220,40&bounciness=0" POOL_TABLE},
    {T("Air hockey"),
     T("Press Play, and steer the mallet with the arrows or the pointer. It is heavy, so the puck "
       "leaves at nearly twice its speed."),
     "a=circle,200,220,30&a.speed=6,0&a.mass=30&b=circle,300,226,16&steer=1&bounciness=0.9&"
     "friction=0.02" POOL_TABLE},
    {T("The break"), T("Drag the arrow to aim, and press Play. When all are still, shoot again."),
     "a=circle,150,220,13&a.speed=24,0.3&b=circle,420,220,13&c=circle,443,207,13&"
     "d=circle,443,233,13&e=circle,466,194,13&f=circle,466,220,13&g=circle,466,246,13&"
     "h=circle,489,181,13&i=circle,489,207,13&j=circle,489,233,13&k=circle,489,259,13&"
     "l=circle,512,168,13&m=circle,512,194,13&n=circle,512,220,13&o=circle,512,246,13&"
     "p=circle,512,272,13&bounciness=0.95&friction=0.015" POOL_TABLE},
    {0},
};

const Mode POOL_MODE = {
    .schema = {.name = "pool",
               .opening = "frames=60&grid=0",
               .first_scenery = "a.speed=15,0&b.speed=-5,10",
               .slots = SLOTS,
               .options = OPTIONS},
    .title = T("Pool"),
    .group = T("What happens after a hit?"),
    .question = T("What if both are moving?"),
    .presets = PRESETS,
    .wordings = WORDINGS(POOL_WORDING),
    .about =
        {
            .idea = T("Two balls can push each other only along the normal, the line between their "
                      "centres. The closing speed is how fast they near each other along it. One "
                      "push, the impulse, is taken from one ball and given to the other, so the "
                      "total momentum (mass times speed) stays the same. To find when they meet, "
                      "take one’s speed from the other’s, and sweep as if that one stood still."),
            .cost = T("A square root for each pair that meets. After each meeting, every pair is "
                      "looked at again, which is quick enough for a table of balls."),
            .use = T("Pool, air hockey, marbles and curling: a few round things that knock each "
                     "other about."),
            .fails = T("Nothing spins, and only circles move. For boxes that tumble, piles, joints "
                       "or hundreds of bodies, use a physics engine: pymunk in Python, or Box2D in "
                       "C and JavaScript."),
        },
    .motion = {T("Play"), GAME_TICK_MS, pool_step, .controls = pool_controls},
    .game = &(const Game){never_ends},
    .run = run,
    .example = example,
    .report = report,
    .world = world,
    .draw = draw_shot,
    .draw_question = draw_table,
};
