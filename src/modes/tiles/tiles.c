#include "tiles.h"

#include "base/json.h"

#include <math.h>

static void run_frames(Frame *frame, Run *run) {
    int32_t frames = frame->scene->options[FRAMES];
    run->after = scene_copy(frame->scene);
    for (int32_t number = 1; number <= frames; number++) {
        trail_add(&run->trail, &run->after.shapes[A]);
        if (number == frames) run->before = run->after.shapes[A];
        run->stride =
            play_tiles(&run->after, (Input){.hands_off = true},
                       number == frames && !map_editing(frame->scene) ? &frame->trace : NULL);
    }
}

static void plan_steps(Frame *frame) {
    frame_plan(frame, "cells.");
    frame_plan(frame, frame->scene->options[DROPS] ? "drop." : "carry.");
    frame_plan(frame, frame->scene->options[METHOD] == BOTH_WAYS ? "both." : "axis.");
    frame_plan(frame, "ground.");
}

static void explain_play(Frame *frame) {
    const Scene *scene = frame->scene;
    Run *run = frame->detail = pool_take(&frame->pool, sizeof *run);
    run->after = *scene;
    frame->interest = shape_centre(frame->a);
    if (frame->viewer.live || scene->options[FRAMES] == 0) {
        run->stride.body.grounded = box_stands(scene);
        if (frame->viewer.live)
            stand_by(frame, live_headline(frame),
                     tr(T("Run with ← →, and jump with ↑ or Space. Escape pauses.")));
        if (!frame->viewer.live)
            stand_by(frame, tr(run->stride.body.grounded ? T("On the ground") : T("In the air")),
                     tr(T("No frame has been flown.")));
        if (frame->viewer.live && at_goal(scene)) frame->headline = tr(T("You made it"));
        plan_steps(frame);
        return;
    }
    run_frames(frame, run);
    explain_stride(frame);
    if (scene->shapes[A].y == level_in(scene)->start.y && start_has_no_floor(scene))
        frame->reason = tr(T("Nothing is under the start, so the [a:box] falls. Press Edit, and "
                             "give it a floor."));
    if (!at_goal(scene)) return;
    frame->headline = tr(T("You made it"));
    frame->reason = tr(T("Press Play to go again, or Edit to make a level of your own."));
}

static void run(Frame *frame) {
    explain_play(frame);
    if (map_editing(frame->scene)) explain_editor(frame);
}

static const char *level_literal(Frame *frame) {
    collide_rect lift = shape_rect(&frame->scene->shapes[LIFT]);
    collide_level level = level_of(frame->scene, &lift);
    return record_literal(
        frame, "Level rows size walls", "[%s]|%d|[%s]", rows_literal(frame), level.size,
        level.wall_count ? shape_literal(frame, (collide_shape){COLLIDE_RECT, .rect = lift}) : "");
}

static const char *example(Frame *frame) {
    const int32_t *options = frame->scene->options;
    const char *body = record_literal(frame, "Body box dx dy", "%s|%.9g|%.9g",
                                      shape_literal(frame, shape_solid(frame->a, &frame->pool)),
                                      frame->a->mover.dx / 1000.0, frame->a->mover.dy / 1000.0);
    bool both = options[METHOD] == BOTH_WAYS, held = options[GRAVITY] > 0 && !options[HOPS];
    const char *move =
        !both && !options[DROPS] && !options[HOPS]
            ? "tile_frame(body, %.9g, level)"
            : pool_format(&frame->pool,
                          "begin_frame(body, %%.9g, level)\n%s(body, %s(body), level%s)",
                          both ? "both_ways" : "x_then_y",
                          options[DROPS] ? "dropping_fractions" : "whole_pixels",
                          held && !both ? ", body.dy >= 0" : "");
    return example_lines(
        frame, pool_format(&frame->pool, "level = %%s\nbody = %%s\n%s\nprint(body.box)", move),
        level_literal(frame), body, options[GRAVITY] / 1000.0);
}

static void report(const Frame *frame, Text *out) {
    const Run *run = frame->detail;
    collide_body body = run->stride.body;
    report_after(&run->after.shapes[A], out);
    json_open(out, "blocked", '{');
    json_bool(out, "left", body.blocked.left);
    json_bool(out, "right", body.blocked.right);
    json_bool(out, "up", body.blocked.up);
    json_bool(out, "down", body.blocked.down);
    json_close(out, '}');
    json_bool(out, "grounded", body.grounded);
    json_bool(out, "squeezed", run->stride.squeezed);
}

/* A larger map is shown a screen at a time. */
enum { SCREEN_COLUMNS = 40, SCREEN_ROWS = 30 };

static bool scrolls(const Scene *scene) {
    const Level *level = scene->state;
    return level->map.columns > SCREEN_COLUMNS || level->map.rows > SCREEN_ROWS;
}

/* Where the screen that shows `at` begins, on one axis. It moves by halves, and passes the map's
 * ends only to follow what has left them. */
static double screen_start(double at, double screen, double map) {
    double start = (floor(2 * at / screen) - 0.5) * screen / 2, spare = map - screen;
    double within = spare < 0 ? spare / 2 : fmax(0, fmin(spare, start));
    return at >= within && at <= within + screen ? within : start;
}

static Area world(const Scene *scene) {
    double size = scene->options[TILE];
    if (!scrolls(scene))
        return area_grown(area_joined(map_area(scene), scene_bounds(scene)), size / 4);
    Spot centre = area_centre(map_editing(scene) ? TILES_BUILDER.cursor(scene)
                                                 : shape_bounds(&scene->shapes[A]));
    double w = SCREEN_COLUMNS * size, h = SCREEN_ROWS * size;
    double left = screen_start(centre.x, w, map_area(scene).right),
           top = screen_start(centre.y, h, map_area(scene).bottom);
    return (Area){left, top, left + w, top + h};
}

static bool playable(const Scene *scene) {
    return !map_editing(scene);
}

static const Slot SLOTS[] = {
    {"a", "34,194,12,14", KINDS(&RECT_SHAPE), .pace = &FINE_PACE, .rigid = true},
    {"lift", "336,150,32,6", KINDS(&RECT_SHAPE), .name = T("lift"), .pace = &FINE_PACE,
     .scenery = true, .rigid = true},
    {"goal", "24,38,20,26", KINDS(&RECT_SHAPE), .name = T("flag"), .scenery = true, .rigid = true},
    {0},
};

static const Option OPTIONS[] = {
    [METHOD] = {"method", T("Method"), CONTROL_MENU, .fallback = X_THEN_Y, .stated = true,
                .incidental = true, .offered = playable,
                .choices = CHOICES([BOTH_WAYS] = {"both", T("Both, then push out")},
                                   [X_THEN_Y] = {"axes", T("x, then y")})},
    [DROPS] = {"drop", T("Drop the fractions"), CONTROL_SWITCH, .incidental = true, .folded = true,
               .offered = playable},
    [PAUSES] = {"pause", T("Pause on a hit"), CONTROL_SWITCH, .lasting = true, .incidental = true,
                .folded = true, .offered = playable},
    [EDITING] = {"paint", .max = 1, .incidental = true, .follow = follow_editing},
    [BRUSH] = {"brush", T("Brush"), CONTROL_CHOICE, .incidental = true, .offered = map_editing,
               .choices = CHOICES(MAP_BRUSHES, {"start", T("Start here")}, {"flag", T("Flag")},
                                  {"lift", T("Lift")})},
    [TILE] = TILE_OPTION,
    [GRAVITY] = {"gravity", T("Gravity"), .fine = true, .min = -1000 * COLLIDE_PIXEL,
                 .max = 1000 * COLLIDE_PIXEL, .fallback = 500, .stated = true,
                 .always_written = true},
    [FRAMES] = {"frames", .max = MOST_FRAMES, .fallback = 1},
    [HOPS] = {"hop", T("Let go of slopes"), CONTROL_SWITCH, .incidental = true, .folded = true,
              .offered = playable},
    {0},
};

#define FIRST_LEVEL                                                               \
    "lift=336,150,32,6&goal=24,38,20,26&rail=336,80,336,208&start=34,194&map="    \
    "100000000000000000000001.100000000000000000000001.100000000000000000000001." \
    "100000000000000000000001.111110000000000000000001.111000022200111002220001." \
    "110000000000010000000001.100000000000000000000001.100000000000000000000001." \
    "100000000000000000000001.100000000222000000000001.100000100000000031400001." \
    "100001100000000311140001.111111111111001111111001.111111111111001111111111"
#define HILL "&map=100000000001.100000000001.100003140001.100031114001.111111111111&gravity=0.3"

static const Preset PRESETS[] = {
    {T("Reach the flag"), T("Hold ← or → to run, and ↑ to jump. A tap goes one frame."),
     "lift.speed=0,1&gravity=0.3&" FIRST_LEVEL},
    {T("Caught on a seam"),
     T("Run right, then hold ←. The floor is flat, but moving both ways at once stops the box at a "
       "seam. Then try x, then y."),
     "a=80,34,12,14&a.speed=-2,2&gravity=3&map=10000001.10000001.10000001.11111111&method=both&"
     "step=5"},
    {T("At a corner"), T("It heads straight at the corner. Because x goes first, it lands on top."),
     "a=24,6,12,14&a.speed=20,20&map=000000.000000.000110.111111&gravity=0"},
    {T("Left of zero"),
     T("-5 ÷ 16 rounds down to column -1. Rounding towards zero would give column 0, and put the "
       "box in the wall."),
     "a=-20,34,16,14&a.speed=9,0&map=0000.1000.1000.1111&gravity=0&step=1"},
    {T("Lost fractions"),
     T("At 0.75 a frame it never gets going to the right. Then hold ← and →: which is faster?"),
     "a=64,34,12,14&a.speed=0.75,0&map=1000000001.1000000001.1000000001.1111111111&drop=1"},
    {T("One-way platform"), T("It is solid only to what comes down into it. Press Play."),
     "a=42,66,12,14&a.speed=0,-5.5&gravity=0.3&map=100001.100001.100001.102201.100001.111111"},
    {T("A gap as wide as the box"), T("Side by side is no hit, so it fits with no pixel to spare."),
     "a=32,14,16,14&a.speed=0,40&map=00000.00000.11011.11011.11111"},
    {T("Placed in the floor"),
     T("It is pushed out first. Otherwise nothing would stop it falling through."),
     "a=40,38,12,14&map=100001.100001.100001.111111"},
    {T("A lift"), T("The lift moves first, and takes the box with it. Press Play."),
     "a=22,34,12,14&lift=16,48,24,6&lift.speed=0.5,0&rail=16,48,120,48&map=1000000001.1000000001."
     "1000000001.1000000001.1111111111"},
    {T("Squeezed"), T("The lift has pushed the box up to the ceiling. What should a game do now?"),
     "a=42,16,12,14&lift=32,30,32,6&lift.speed=0,-1&rail=32,20,32,74&map=111111.100001.100001."
     "100001.100001.111111"},
    {T("Up a hill"), T("For each pixel along, it climbs one. So it keeps all of its dx."),
     "a=64,38,12,14&a.speed=3,0" HILL},
    {T("Down a hill"),
     T("Gravity is too slow to follow the slope, so the box is held to it. Under Options, Let go "
       "of slopes, and press Play."),
     "a=114,20,12,14&a.speed=3,0" HILL},
    {0},
};

const Mode TILES_MODE = {
    .schema = {.name = "tiles",
               .opening = "lift.speed=0,1&gravity=0.3",
               .first_scenery = FIRST_LEVEL,
               .slots = SLOTS,
               .options = OPTIONS,
               .properties = TILES_PROPERTIES,
               .tallies = TILES_TALLIES,
               .state_size = sizeof(Level),
               .check = check_level},
    .title = T("Tiles"),
    .group = T("What happens after a hit?"),
    .question = T("Am I on the ground?"),
    .presets = PRESETS,
    .wordings = WORDINGS(TILES_WORDING),
    .about =
        {
            .idea =
                T("Dividing a position by the tile size, and rounding down, gives its cell. So "
                  "only the cells that the box crosses need a look. Move along x and stop at any "
                  "wall, then do the same along y. Move whole pixels, and keep the fraction for "
                  "the next frame. To know whether it may jump, ask if one pixel down is blocked."),
            .cost = T("A few cells for each frame, however large the map is."),
            .use = T("Platformers, mazes and top-down games: any level that is drawn on a grid."),
            .fails = T("Moving both ways at once catches on seams. Dropping the fractions stalls "
                       "slow speeds, and makes left faster than right. A box that is not held to a "
                       "slope hops down it, and cannot jump meanwhile. "
                       "A very fast box goes round a corner that a straight line would hit."),
        },
    .motion = {T("Play"), GAME_TICK_MS, tiles_step, tiles_start, playable, tiles_controls},
    .game = &(const Game){tiles_ending, scrolls, tiles_rewind},
    .builder = &TILES_BUILDER,
    .run = run,
    .example = example,
    .report = report,
    .world = world,
    .grid_pitch = tile_size,
    .draw = draw_run,
    .draw_question = draw_level,
};
