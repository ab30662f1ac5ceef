#include "bounce.h"

#include "base/json.h"
#include "maze.h"

#include <math.h>

static void plan_steps(Frame *frame) {
    static const char *const FIRST[] = {
        [BY_FLIP] = "flip.", [BY_PUSH] = "late.", [BY_SWEEP] = "fly."};
    int method = frame->scene->options[METHOD];
    if (!frame_step(frame, "free.which")) frame_plan(frame, FIRST[method]);
    frame_plan(frame, method == BY_FLIP ? "turn.d" : "turn.");
}

/* Flies all the frames, and then again as far as the one to explain. */
static void fly_frames(Frame *frame, Rally *rally) {
    int32_t frames = frame->scene->options[FRAMES];
    for (int32_t number = 0; number < frames && !bounce_ending(&rally->after); number++) {
        trail_add(&rally->trail, &rally->after.shapes[A]);
        collide_flight flight = play_frame(&rally->after, (Input){.hands_off = true});
        rally->bounces += flight.bounces;
        if (!frame->hit) rally->number = number;
        if (!frame->hit) rally->sent = rally->after.shapes[A].mover;
        frame->hit = frame->hit || flight.impacts > 0;
    }
    for (int32_t number = 0; number < rally->number; number++)
        play_frame(&rally->explained, (Input){.hands_off = true});
    rally->obstacles = obstacles_of(&rally->explained, &frame->pool);
    rally->flight = next_flight(&rally->explained, rally->obstacles, &frame->trace);
}

static void run(Frame *frame) {
    const Scene *scene = frame->scene;
    Rally *rally = frame->detail = pool_take(&frame->pool, sizeof *rally);
    rally->explained = rally->after = *scene;
    frame->interest = shape_centre(frame->a);
    if (bounce_ending(scene)) {
        stand_by(frame, game_news(scene), tr(T("Press Play for a new game.")));
    } else if (frame->viewer.live) {
        stand_by(frame, live_headline(frame), game_status(frame));
    } else if (game_news(scene)) {
        stand_by(frame, game_news(scene), tr(T("Press Play for the next ball.")));
    } else if (scene->options[FRAMES] == 0) {
        stand_by(frame, tr(T("No bounce")), tr(T("No frame has been flown.")));
    } else {
        rally->explained = scene_copy(scene);
        rally->after = scene_copy(scene);
        fly_frames(frame, rally);
        explain_rally(frame);
    }
    plan_steps(frame);
}

static const char *example(Frame *frame) {
    static const char *const LINES[] = {
        [BY_FLIP] = "ball = %s\njust_flip(ball, [%s])\nprint(ball)",
        [BY_PUSH] = "ball = %s\npush_then_reflect(ball, [%s])\nprint(ball)",
        [BY_SWEEP] = "ball = %s\nsweep_frame(ball, [%s]%s)\nprint(ball)"};
    collide_physics physics = physics_of(frame->scene);
    int method = frame->scene->options[METHOD];
    collide_court court = obstacles_of(frame->scene, &frame->pool).court;
    collide_mover mover = frame->a->mover;
    Text obstacles = {0};
    for (int32_t i = 0; i < court.count; i++)
        text_list(&obstacles, shape_literal(frame, court.obstacles[i]));
    const char *ball = record_literal(
        frame, "Ball shape dx dy restX restY bounciness", "%s|%.9g|%.9g|%.9g|%.9g|%.9g",
        shape_literal(frame, shape_solid(frame->a, &frame->pool)), mover.dx / 1000.0,
        (mover.dy + (method == BY_SWEEP ? 0 : physics.gravity)) / 1000.0, mover.rest_x / 1000.0,
        mover.rest_y / 1000.0, physics.bounciness / 1000.0);
    const char *lines = physics.steered && method == BY_SWEEP
                            ? "ball = %s\nslide_frame(ball, [%s])\nprint(ball)"
                            : LINES[method];
    return example_lines(
        frame, lines, ball, pool_adopt(&frame->pool, &obstacles),
        physics.gravity ? pool_format(&frame->pool, ", %.9g", physics.gravity / 1000.0) : "");
}

static void report(const Frame *frame, Text *out) {
    enum { PLACES = 9 };
    const Rally *rally = frame->detail;
    report_after(&rally->after.shapes[A], out);
    json_integer(out, "bounces", rally->bounces);
    json_bool(out, "squeezed", rally->flight.squeezed);
    if (!frame->hit) {
        json_raw(out, "impact", "null");
        return;
    }
    int owner = rally->obstacles.owners[rally->flight.with];
    json_open(out, "impact", '{');
    json_decimal(out, "t", rally->number + rally->flight.touch.t, PLACES);
    json_string(out, "with",
                owner < SLOT_COUNT ? frame->scene->schema->slots[owner].key : "bricks");
    json_decimal(out, "nx", rally->flight.touch.nx, PLACES);
    json_decimal(out, "ny", rally->flight.touch.ny, PLACES);
    json_close(out, '}');
}

static Area world(const Scene *scene) {
    if (arena_of(scene)->sport != NO_GAME) return (Area){0, 0, 640, 480};
    Area all = area_joined(scenery_bounds(scene), shape_bounds(&scene->shapes[A]));
    /* A ball on a bare floor needs room above it for its arrows. */
    all.top = fmin(all.top, all.bottom - (all.right - all.left) / 2);
    return area_grown(all, 4 + (all.right - all.left + all.bottom - all.top) / 40);
}

#define OBSTACLE(key, place)                                                       \
    {                                                                              \
        key, place,                                                                \
            KINDS(&TURNING_RECT_SHAPE, &CIRCLE_SHAPE, &LINE_SHAPE, &CAPSULE_SHAPE, \
                  &TURNING_OUTLINE_SHAPE, &POINT_SHAPE),                           \
            .name = T("wall"), .scenery = true, .rigid = true, .names_kind = true  \
    }
#define SPARE(key) OBSTACLE(key, NULL)

/* clang-format off */
static const Slot SLOTS[] = {
    {"a", "circle,272,179,9", KINDS(&CIRCLE_SHAPE, &RECT_SHAPE), .pace = &FINE_PACE, .rigid = true, .names_kind = true},
    OBSTACLE("b", "rect,400,440,110,14"), OBSTACLE("c", "rect,0,16,16,464"),
    OBSTACLE("d", "rect,624,16,16,464"), OBSTACLE("e", "rect,0,0,640,16"),
    SPARE("f"), SPARE("g"), SPARE("h"), SPARE("i"), SPARE("j"), SPARE("k"), SPARE("l"),
    SPARE("m"), SPARE("n"), SPARE("o"), SPARE("p"), SPARE("q"), SPARE("r"), SPARE("s"),
    SPARE("t"), SPARE("u"), SPARE("v"), SPARE("w"), SPARE("x"), SPARE("y"), SPARE("z"),
    {0},
};
/* clang-format on */
_Static_assert(COUNT(SLOTS) == SLOT_COUNT + 1, "the slots, and the end");

static bool can_bounce(const Scene *scene) {
    return !physics_of(scene).steered;
}

static const Option OPTIONS[] = {
    [METHOD] = {"method", T("Method"), CONTROL_MENU, .fallback = BY_SWEEP, .stated = true,
                .incidental = true,
                .choices = CHOICES([BY_FLIP] = {"flip", T("Just flip")},
                                   [BY_PUSH] = {"push", T("Push out, then reflect")},
                                   [BY_SWEEP] = {"sweep", T("Sweep")})},
    [PAUSES] = {"pause", T("Pause on a hit"), CONTROL_SWITCH, .lasting = true, .incidental = true,
                .folded = true},
    [FRAMES] = {"frames", .max = MOST_FRAMES, .fallback = 1},
    [DRIFT] = {"drift", .min = -64, .max = 64},
    [BOUNCINESS] = {BOUNCINESS_OPTION, .offered = can_bounce},
    [GRAVITY] = {"gravity", T("Gravity"), .fine = true, .min = -1000 * COLLIDE_PIXEL,
                 .max = 1000 * COLLIDE_PIXEL, .stated = true, .folded = true},
    [STEERS] = {"steer", .max = 1},
    {0},
};

#define ROOM "&w=rect,0,0,320,8&x=rect,0,232,320,8&y=rect,0,8,8,224&z=rect,312,8,8,224"

static const Preset PRESETS[] = {
    {T("Breakout"),
     T("Press Play, and steer with ← → or the pointer. Pause on a hit, under Options, shows each "
       "bounce."),
     "a.speed=3,-4"},
    {T("Pong"), T("Press Play, and steer the left paddle with ↑ ↓ or the pointer."),
     "a=rect,420,200,14,14&a.speed=-4,3&b=rect,24,340,14,90&c=rect,602,195,14,90&d=rect,0,0,640,16&"
     "e=rect,0,464,640,16&game=pong"},
    {T("It sticks"),
     T("With Just flip, a ball that is too deep to get out in one frame shivers along inside. "
       "Press Play, then try the other methods."),
     "a=circle,70,166,12&a.speed=0.75,-2&b=rect,40,160,240,30&method=flip" ROOM},
    {T("Paddle into its side"),
     T("The paddle has moved into the ball, so no path of the ball’s led there. What does each "
       "method do next?"),
     "a=circle,196,152,10&a.speed=-1,0.5&b=rect,100,140,90,30&drift=2&method=push" ROOM},
    {T("Starts inside"),
     T("A sweep from inside would find nothing, so the ball is pushed out first."),
     "a=circle,150,136,12&a.speed=2,3&b=rect,100,140,120,30" ROOM},
    {T("Squeezed"),
     T("The paddle has pressed the ball against a thin wall. The shortest way out is through that "
       "wall, so it takes the next."),
     "a=circle,109,147,8&a.speed=0,1&b=rect,102,130,100,40&c=line,100,20,100,220" ROOM},
    {T("A corner"),
     T("The normal runs from the corner to the centre, so flipping only dx or dy would be wrong."),
     "a=circle,134,102,20&a.speed=8,0&b=rect,150,118,100,50" ROOM},
    {T("Two bricks at once"),
     T("At a seam the ball touches both. Just flip turns it twice, so it goes straight on."),
     "a=rect,148,93,20,20&a.speed=4,-6&bricks=40,60,60,30,1111" ROOM},
    {T("A slanted wall"), T("The ball leaves at the same angle to the normal as it came in."),
     "a=circle,150,98,12&a.speed=0,12&b=line,40,50,280,210" ROOM},
    {T("A wedge"), T("One frame can hold several bounces. What is left of the move turns at each."),
     "a=circle,190,120,8&a.speed=70,22&b=line,80,70,312,120&c=line,80,170,312,120" ROOM},
    {T("Too fast"),
     T("It moves more than the wall’s width in a frame. Only Sweep looks at the way between."),
     "a=circle,120,120,8&a.speed=70,10&b=rect,156,8,6,224&method=push" ROOM},
    {T("Bounce or slide"),
     T("The part along the wall stays, and half of the part into it comes back. Under Options, "
       "take Bounciness to 0."),
     "a=circle,150,148,12&a.speed=6,8&b=rect,8,160,304,20&bounciness=0.5" ROOM},
    {T("Dropped"), T("Press Play. Each bounce is lower than the last, until it comes to rest."),
     "a=circle,160,40,12&a.speed=0,0&bounciness=0.7&gravity=0.3" ROOM},
    {T("Landing"),
     T("A bounce comes in the middle of a frame. Without a check on its energy, the ball could "
       "gain "
       "height for ever."),
     "a=circle,160,216,12&a.speed=2,8&gravity=0.5" ROOM},
    {T("A maze"),
     T("Press Play, and steer with the arrows or the pointer. It slides along flat, slanted and "
       "round walls alike."),
     "a=circle,60,191,9&a.speed=-1,3&" MAZE},
    {T("Caught on seams"),
     T("The same maze, pushed out of each tile in turn. Press Play: the next tile’s corner pushes "
       "it back. Then try Sweep."),
     "a=circle,62,191,9&a.speed=-1,3&method=push&" MAZE},
    {0},
};

const Mode BOUNCE_MODE = {
    .schema = {.name = "bounce",
               .opening = "a.speed=3,-4&grid=0",
               .slots = SLOTS,
               .options = OPTIONS,
               .properties = BOUNCE_PROPERTIES,
               .tallies = BOUNCE_TALLIES,
               .state_size = sizeof(Arena),
               .check = check_arena},
    .title = T("Bounce"),
    .group = T("What happens after a hit?"),
    .question = T("Why does my ball stick?"),
    .presets = PRESETS,
    .wordings = WORDINGS(BOUNCE_WORDING, SWEEP_WORDING),
    .about =
        {
            .idea =
                T("A bounce needs the normal: the way that the surface faces where the ball "
                  "meets it. Turn round the part of the speed that goes against the normal, "
                  "and keep the rest. Do that only if the ball is moving inward, and never "
                  "leave it inside. A sweep follows the ball’s path to the first thing in its "
                  "way, turns there, and flies the rest of the frame. Bounciness is how much of "
                  "the turned part comes back, so a slide is a bounce with none."),
            .cost = T("Flipping and pushing take one test for each obstacle. A sweep takes one for "
                      "each obstacle and each bounce, and a square root near a round shape."),
            .use = T("Pong, Breakout and pinball: one ball, among things that it cannot move. Push "
                     "out and reflect is enough while the "
                     "ball moves less than its own radius in a frame."),
            .fails = T("Just flipping sticks, and flips twice at a seam. Pushing out lets a fast "
                       "ball through. Here a moving paddle does not lend the ball its speed, and "
                       "nothing spins."),
        },
    .motion = {T("Play"), GAME_TICK_MS, bounce_step, bounce_start, .controls = bounce_controls},
    .game = &(const Game){bounce_ending},
    .run = run,
    .example = example,
    .report = report,
    .world = world,
    .draw = draw_rally,
    .draw_question = draw_arena,
};
