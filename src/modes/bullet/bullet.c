#include "bullet.h"
#include "base/json.h"

#include <math.h>

static bool check(const Scene *scene, Problem *problem) {
    collide_bullet bullet = bullet_of(scene);
    Shape moved = scene->shapes[B];
    if (!collide_bullet_valid(bullet, (collide_target){0})) {
        refuse(problem,
               T("The bullet, after its last frame, must lie within the limit of ±16,384."));
        return blame(problem, "a");
    }
    if (collide_bullet_valid(bullet, shape_target(&moved))) { /* which bounds the products below */
        shape_move(&moved, moved.dx * bullet.frames, moved.dy * bullet.frames);
        if (moved.kind->check(&moved, problem)) return true;
    }
    refuse(problem, T("The moved target, and the bullet’s path as the target sees it, must lie "
                      "within the limit of ±16,384."));
    return blame(problem, "b.speed");
}

/* Whether two decimals say it exactly. */
static bool time_is_round(collide_impact impact) {
    return impact.exact && 100 % impact.time.den == 0;
}

static const char *reason(Frame *frame, const Flight *flight) {
    collide_impact impact = flight->impact;
    if (!frame->hit && would_hit_later(frame->scene))
        return say(
            frame,
            TN("After {count} frame the bullet has not reached [b:B] yet. Give it more frames.",
               "After {count} frames the bullet has not reached [b:B] yet. Give it more frames."),
            flight->bullet.frames);
    if (!frame->hit)
        return say(frame,
                   TN("In {count} frame, the bullet’s path never touches [b:B].",
                      "In {count} frames, the bullet’s path never touches [b:B]."),
                   flight->bullet.frames);
    if (impact.t == 0)
        return tr(T("The bullet starts in [b:B], so the first contact is at time 0."));
    bool round = time_is_round(impact) && impact.point.x.den == 1 && impact.point.y.den == 1;
    const char *meets =
        say(frame,
            round ? T("The path meets [b:B] at ({x}, {y}) after {time} frames.")
                  : T("The path meets [b:B] near ({x}, {y}) after about {time} frames."),
            impact.x, impact.y, impact.t);
    if (flight->sampled) return meets;
    return pool_format(&frame->pool, "%s %s", meets,
                       tr(T("But no frame’s position is in [b:B]: the bullet jumps through.")));
}

static Fact test_fact(const char *label, bool says_hit, bool wrong, const char *note) {
    const char *value = says_hit ? wrong ? T("Hit: wrong!") : T("Hit")
                        : wrong ? T("Miss: wrong!")
                                 : T("Miss");
    return (Fact){tr(label), tr(value), note,
                  wrong      ? TONE_WARNING
                  : says_hit ? TONE_HIT
                             : TONE_MISS};
}

static void add_facts(Frame *frame, const Flight *flight) {
    collide_impact impact = flight->impact;
    const char *sampled = flight->sampled ? say(frame, T("in frame {number}"), flight->sampled_tick)
                                          : tr(T("no frame is in B"));
    const char *swept =
        !frame->hit
            ? tr(T("no path meets B"))
            : say(frame, time_is_round(impact) ? T("at time {time}") : T("at about time {time}"),
                  impact.t);
    frame_choice(frame, EXPLAIN, BY_POSITIONS,
                 test_fact(T("Test each frame’s position"), flight->sampled,
                           flight->sampled != frame->hit, sampled));
    frame_choice(frame, EXPLAIN, BY_PATHS,
                 test_fact(T("Test the path between frames"), frame->hit, false, swept));
    collide_target still = flight->target;
    if (!still.dx && !still.dy) return;
    still.dx = still.dy = 0;
    bool naive = collide_bullet_swept(flight->bullet, still);
    Fact ignoring =
        test_fact(T("Ignore B’s motion"), naive, naive != frame->hit, tr(T("as if B stood still")));
    if (naive == frame->hit) ignoring.tone = TONE_PLAIN;
    frame_fact(frame, ignoring);
}

/* On a miss, the path worth looking into is the one that comes nearest. */
static int32_t nearest_tick(const Flight *flight, Spot target) {
    collide_bullet bullet = flight->bullet;
    double dx = bullet.dx - flight->target.dx, dy = bullet.dy - flight->target.dy;
    double frame =
        ((target.x - bullet.x) * dx + (target.y - bullet.y) * dy) / fmax(1, dx * dx + dy * dy);
    return (int32_t)fmax(0, fmin(bullet.frames - 1, frame));
}

static void trace_paths(Frame *frame, Flight *flight) {
    static const char *const PLANS[] = {[COLLIDE_RECT] = "slab.",
                                        [COLLIDE_CIRCLE] = "round.",
                                        [COLLIDE_SEGMENT] = "line.",
                                        [COLLIDE_OUTLINE] = "shell.",
                                        [COLLIDE_SPRITE] = "trail."};
    collide_bullet_swept_traced(flight->bullet, flight->target, &frame->trace);
    int32_t index =
        frame->hit ? flight->impact.frame : nearest_tick(flight, shape_centre(frame->b));
    collide_segment path = collide_bullet_path(flight->bullet, flight->target, index);
    collide_path_traced(path, flight->target, &frame->trace);
    flight->path = (Shape){&LINE_SHAPE, .corner_count = 2,
                           .corners = {{path.x1, path.y1}, {path.x2, path.y2}}};
    flight->path_start = index;
    frame->a = &flight->path;
    frame_plan(frame, PLANS[flight->target.kind]);
}

static const char *example(Frame *frame) {
    collide_bullet bullet = bullet_of(frame->scene);
    const Shape *b = &frame->scene->shapes[B];
    return example_lines(
        frame,
        frame->scene->options[EXPLAIN] == BY_PATHS ? "print(test_paths(%s, %s))"
                                                   : "print(test_positions(%s, %s))",
        record_literal(frame, "Bullet x y dx dy frames", "%d|%d|%d|%d|%d", bullet.x, bullet.y,
                       bullet.dx, bullet.dy, bullet.frames),
        record_literal(frame, "Target shape dx dy", "%s|%d|%d",
                       shape_literal(frame, shape_solid(b, &frame->pool)), b->dx, b->dy));
}

static void run(Frame *frame) {
    Flight *flight = frame->detail = pool_take(&frame->pool, sizeof *flight);
    flight->bullet = bullet_of(frame->scene);
    flight->target = shape_target(frame->b);
    flight->sampled = collide_bullet_sampled(flight->bullet, flight->target, &flight->sampled_tick);
    frame->hit = collide_bullet_swept_contact(flight->bullet, flight->target, &flight->impact);
    if (frame->hit) frame_contact(frame, (Contact){CONTACT_IMPACT, .impact = flight->impact});
    if (frame->hit && !flight->sampled) frame->headline = tr(T("Tunnelling"));
    frame->reason = reason(frame, flight);
    add_facts(frame, flight);
    if (flight->target.kind == COLLIDE_RECT)
        frame->note = tr(T("A bullet is a point, not a pixel. B’s last pixel ends at x + w, so a "
                           "bullet there does touch it."));
    if (frame->scene->options[EXPLAIN] == BY_PATHS) {
        trace_paths(frame, flight);
    } else {
        collide_bullet_sampled_traced(flight->bullet, flight->target, &frame->trace);
    }
}

static void report(const Frame *frame, Text *out) {
    json_bool(out, "sampled", ((const Flight *)frame->detail)->sampled);
}

static int32_t last_tick(const Scene *scene) {
    return scene->options[TICKS];
}

static void rewind_flight(Scene *scene) {
    if (scene->options[SHOWN_TICK] >= last_tick(scene)) scene->options[SHOWN_TICK] = 0;
}

static bool next_tick(Scene *scene, Input input) {
    (void)input;
    if (scene->options[SHOWN_TICK] < last_tick(scene)) scene->options[SHOWN_TICK]++;
    return scene->options[SHOWN_TICK] < last_tick(scene);
}

static const Slot SLOTS[] = {
    {"a", "40,290,90,-20", KINDS(&GUN_SHAPE)},
    {"b", "rect,340,90,14,280",
     KINDS(&RECT_SHAPE, &CIRCLE_SHAPE, &LINE_SHAPE, &OUTLINE_SHAPE, &SPRITE_SHAPE),
     .names_kind = true, .pace = &WHOLE_PACE},
    {0},
};

static const Option OPTIONS[] = {
    [TICKS] = {"frames", T("Frames"), CONTROL_NUMBER, .max = MOST_TICKS, .fallback = 6,
               .always_written = true, .stated = true},
    [SHOWN_TICK] = {"frame", T("Frame"), CONTROL_COUNTER, .max = MOST_TICKS, .most = last_tick,
                    .incidental = true},
    [EXPLAIN] = {"explain", .fallback = BY_PATHS, .incidental = true,
                 .choices = CHOICES({"positions", T("Positions")}, {"paths", T("Paths")})},
    [AIM_X] = {"aimx", .min = -2 * COLLIDE_LIMIT, .max = 2 * COLLIDE_LIMIT},
    [AIM_Y] = {"aimy", .min = -2 * COLLIDE_LIMIT, .max = 2 * COLLIDE_LIMIT},
    [STRIP] = {"strip", T("Try every speed"), CONTROL_SWITCH, .fallback = 1, .second_idea = true,
               .lasting = true},
    {0},
};

static const Preset PRESETS[] = {
    {T("Thin wall"), T("Frame 3 is before the wall, and frame 4 is past it. Which test notices?"),
     "a=40,240,90,0&b=rect,340,90,14,300&frames=6&explain=positions", .plays = true},
    {T("Lucky speed"),
     T("One frame happens to land in the wall. Try one pixel slower, or click the strip."),
     "a=40,240,75,0&b=rect,340,90,14,300&frames=7&strip=1"},
    {T("Starts inside"), T("No edge is ever crossed, and it is still a hit."),
     "a=220,290,50,-25&b=rect,160,110,320,240&frames=4"},
    {T("Graze"), T("The path only touches the circle. Touching counts."),
     "a=60,160,150,0&b=circle,300,240,80&frames=3"},
    {T("Laser"), T("No thickness at all, so almost every speed tunnels."),
     "a=50,330,110,-35&b=line,300,90,380,400&frames=5"},
    {T("Corner"), T("The path clips one corner of the outline between two frames."),
     "a=50,250,130,-30&b=outline,370,130,450,260,400,380,290,360,310,250&frames=4"},
    {T("Pixel ring"), T("Each pixel is a closed square, so nothing slips between two of them."),
     "a=60,300,130,-22&b=pixel,260,160,ring&b.scale=500&frames=4"},
    {T("Moving target"), T("B is far from the path now, but it arrives just in time."),
     "a=40,340,90,0&b=rect,380,110,50,60&b.speed=0,50&frames=4", .plays = true},
    {T("Dodge"), T("B is in the way now, but it has gone when the bullet gets there."),
     "a=40,230,90,0&b=circle,420,230,36&b.speed=0,28&frames=5", .plays = true},
    {T("No wall"), T("With a width of 0, B stops nothing."),
     "a=40,240,75,0&b=rect,340,90,0,300&frames=6"},
    {0},
};

const Mode BULLET_MODE = {
    .schema = {.name = "bullet",
               .opening = "strip=0",
               .slots = SLOTS,
               .options = OPTIONS,
               .check = check},
    .title = T("Bullet"),
    .group = T("What is in the way?"),
    .question = T("Why did it go through the wall?"),
    .home = {0, 0, 640, 410},
    .presets = PRESETS,
    .wordings = WORDINGS(BULLET_WORDING, SEGMENT_WORDING),
    .about =
        {
            .idea =
                T("Games move things in jumps, once a frame. If a jump is longer than a wall is "
                  "thick, the bullet can be before the wall in one frame and past it in the "
                  "next. That is tunnelling. The cure is to test the path between the two "
                  "positions, as a segment: a swept test. If the target moves too, subtract its "
                  "speed from the bullet’s, and treat it as standing still."),
            .cost = T("One segment test a frame instead of one point test: a few more "
                      "multiplications. In return you learn exactly when and where it hit."),
            .use = T("Bullets, fast balls, long falls: anything that can move farther in a frame "
                     "than the thinnest thing it should hit."),
            .fails = T("Testing edges alone misses a path that starts inside. The bullet here is a "
                       "point, and its path is straight. For a wide bullet, grow the target by the "
                       "bullet’s size."),
        },
    .motion = {T("Fire"), 450, next_tick, rewind_flight},
    .run = run,
    .example = example,
    .report = report,
    .draw = draw_flight,
    .draw_question = draw_one_tick,
    .draw_panel = draw_speed_strip,
    .panel_is_strip = true,
    .click = click_speed_strip,
};
