#include "bullet.h"
#include "base/json.h"

#include <math.h>

collide_bullet bullet_of(const Scene *scene) {
    const Shape *gun = &scene->shapes[A];
    return (collide_bullet){gun->x, gun->y, gun->dx, gun->dy, scene->options[TICKS]};
}

static bool check(const Scene *scene, Problem *problem) {
    collide_bullet bullet = bullet_of(scene);
    Shape moved = scene->shapes[B];
    if (!collide_bullet_valid(bullet, (collide_target){0})) {
        refuse_range(problem, "the bullet, after its last frame,");
        return blame(problem, "a");
    }
    if (collide_bullet_valid(bullet, shape_target(&moved))) { /* which bounds the products below */
        shape_move(&moved, moved.dx * bullet.frames, moved.dy * bullet.frames);
        if (moved.kind->check(&moved, problem)) return true;
    }
    refuse_range(problem, "the moved target, and the bullet’s path as the target sees it,");
    return blame(problem, "b.speed");
}

static const char *time_words(Frame *frame, collide_impact impact) {
    return say(frame, "%s%s", impact.exact && 100 % impact.time.den == 0 ? "" : "about ",
               roughly(impact.t).text);
}

static void report_impact(Frame *frame, collide_impact impact) {
    if (impact.exact) {
        frame_contact_point(frame, impact.point);
        json_fraction(&frame->contact, "t", impact.time);
        return;
    }
    json_string(&frame->contact, "kind", "point");
    json_decimal(&frame->contact, "x", impact.x, 9);
    json_decimal(&frame->contact, "y", impact.y, 9);
    json_decimal(&frame->contact, "t", impact.t, 12);
    frame->interest = (Spot){impact.x, impact.y};
}

static const char *reason(Frame *frame, const Flight *flight) {
    collide_impact impact = flight->impact;
    if (!frame->hit && would_hit_later(frame->scene))
        return say(frame, "After %s the bullet has not reached B yet. Give it more frames.",
                   counted(flight->bullet.frames, "frame").text);
    if (!frame->hit)
        return say(frame, "In %s, the bullet’s path never touches B.",
                   counted(flight->bullet.frames, "frame").text);
    if (impact.t == 0) return "The bullet starts in B, so the first contact is at time 0.";
    bool whole = impact.exact && impact.point.x.den == 1 && impact.point.y.den == 1;
    return say(frame, "The path meets B %s (%s, %s) after %s frames%s", whole ? "at" : "near",
               roughly(impact.x).text, roughly(impact.y).text, time_words(frame, impact),
               flight->sampled ? "."
                               : ", but no frame’s position is in B: the bullet jumps through.");
}

static void add_facts(Frame *frame, const Flight *flight) {
    Fact positions = {"Test each frame’s position", "Miss", "no frame is in B", TONE_MISS};
    Fact paths = {"Test the path between frames", "Miss", "no path meets B", TONE_MISS};
    if (frame->hit) {
        collide_impact impact = flight->impact;
        const char *when = say(frame, "at time %s",
                               impact.exact ? exact(impact.time).text : time_words(frame, impact));
        paths = (Fact){paths.label, "Hit", when, TONE_HIT};
        positions = (Fact){positions.label, "Miss: wrong!", positions.note, TONE_WARNING};
    }
    if (flight->sampled)
        positions = (Fact){positions.label, "Hit", say(frame, "in frame %d", flight->sampled_tick),
                           TONE_HIT};
    frame_choice(frame, EXPLAIN, BY_POSITIONS, positions);
    frame_choice(frame, EXPLAIN, BY_PATHS, paths);
    collide_target still = flight->target;
    if (!still.dx && !still.dy) return;
    still.dx = still.dy = 0;
    bool naive = collide_bullet_swept(flight->bullet, still), wrong = naive != frame->hit;
    frame_fact(frame, (Fact){"Ignore B’s motion",
                             say(frame, "%s%s", naive ? "Hit" : "Miss", wrong ? ": wrong!" : ""),
                             "as if B stood still", wrong ? TONE_WARNING : TONE_PLAIN});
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
    frame->a = &flight->path;
    frame->plan[0] = PLANS[flight->target.kind];
}

static void run(Frame *frame) {
    Flight *flight = frame->detail = pool_take(&frame->pool, sizeof *flight);
    flight->bullet = bullet_of(frame->scene);
    flight->target = shape_target(frame->b);
    flight->sampled = collide_bullet_sampled(flight->bullet, flight->target, &flight->sampled_tick);
    frame->hit = collide_bullet_swept_contact(flight->bullet, flight->target, &flight->impact);
    json_bool(&frame->members, "sampled", flight->sampled);
    if (frame->hit) report_impact(frame, flight->impact);
    if (frame->hit && !flight->sampled) frame->headline = "Tunnelling";
    frame->reason = reason(frame, flight);
    add_facts(frame, flight);
    if (frame->scene->options[EXPLAIN] == BY_PATHS) {
        trace_paths(frame, flight);
    } else {
        collide_bullet_sampled_traced(flight->bullet, flight->target, &frame->trace);
    }
}

static int32_t last_tick(const Scene *scene) {
    return scene->options[TICKS];
}

static void rewind_flight(Scene *scene) {
    if (scene->options[SHOWN_TICK] >= last_tick(scene)) scene->options[SHOWN_TICK] = 0;
}

static bool next_tick(Scene *scene) {
    if (scene->options[SHOWN_TICK] < last_tick(scene)) scene->options[SHOWN_TICK]++;
    return scene->options[SHOWN_TICK] < last_tick(scene);
}

const Mode BULLET_MODE = {
    .name = "bullet",
    .title = "Bullet",
    .home = {0, 0, 640, 410},
    .slots = {{"a", "40,290,90,-20", {&GUN_SHAPE}},
              {"b",
               "rect,340,90,14,280",
               {&RECT_SHAPE, &CIRCLE_SHAPE, &LINE_SHAPE, &OUTLINE_SHAPE, &SPRITE_SHAPE},
               .names_kind = true,
               .moves = true}},
    .options =
        {
            [TICKS] = {"frames", "Frames", CONTROL_NUMBER, .max = MOST_TICKS, .fallback = 6,
                       .always_written = true, .stated = true},
            [SHOWN_TICK] = {"frame", "Frame", CONTROL_COUNTER, .max = MOST_TICKS, .most = last_tick,
                            .incidental = true},
            [EXPLAIN] = {"explain", .fallback = BY_PATHS, .incidental = true,
                         .choices = {{"positions", "Positions"}, {"paths", "Paths"}}},
            [AIM_X] = {"aimx", .min = -2 * COLLIDE_LIMIT, .max = 2 * COLLIDE_LIMIT},
            [AIM_Y] = {"aimy", .min = -2 * COLLIDE_LIMIT, .max = 2 * COLLIDE_LIMIT},
        },
    .presets =
        {
            {"Thin wall", "Frame 3 is before the wall, and frame 4 is past it. Which test notices?",
             "a=40,240,90,0&b=rect,340,90,14,300&frames=6&explain=positions", .plays = true},
            {"Lucky speed",
             "One frame happens to land in the wall. Try one pixel slower, or click the strip.",
             "a=40,240,75,0&b=rect,340,90,14,300&frames=7"},
            {"Starts inside", "No edge is ever crossed, and it is still a hit.",
             "a=220,290,50,-25&b=rect,160,110,320,240&frames=4"},
            {"Graze", "The path only touches the circle. Touching counts.",
             "a=60,160,150,0&b=circle,300,240,80&frames=3"},
            {"Laser", "No thickness at all, so almost every speed tunnels.",
             "a=50,330,110,-35&b=line,300,90,380,400&frames=5"},
            {"Corner", "The path clips one corner of the outline between two frames.",
             "a=50,250,130,-30&b=outline,370,130,450,260,400,380,290,360,310,250&frames=4"},
            {"Pixel ring", "Each pixel is a closed square, so nothing slips between two of them.",
             "a=60,300,130,-22&b=pixel,260,160,ring&b.scale=500&frames=4"},
            {"Moving target", "B is far from the path now, but it arrives just in time.",
             "a=40,340,90,0&b=rect,380,110,50,60&b.speed=0,50&frames=4", .plays = true},
            {"Dodge", "B is in the way now, but it has gone when the bullet gets there.",
             "a=40,230,90,0&b=circle,420,230,36&b.speed=0,28&frames=5", .plays = true},
            {"No wall", "With a width of 0, B stops nothing.",
             "a=40,240,75,0&b=rect,340,90,0,300&frames=6"},
        },
    .wordings = {BULLET_WORDING, SEGMENT_WORDING},
    .about =
        {
            .idea = "Games move things in jumps, once a frame. If a jump is longer than a wall is "
                    "thick, the bullet can be before the wall in one frame and past it in the "
                    "next. That is tunnelling. The cure is to test the path between the two "
                    "positions, as a segment: a swept test. If the target moves too, subtract its "
                    "speed from the bullet’s, and treat it as standing still.",
            .cost = "One segment test a frame instead of one point test: a few more "
                    "multiplications. In return you learn exactly when and where it hit.",
            .use = "Bullets, fast balls, long falls: anything that can move farther in a frame "
                   "than the thinnest thing it should hit.",
            .fails = "Testing edges alone misses a path that starts inside. The bullet here is a "
                     "point, and its path is straight. For a wide bullet, grow the target by the "
                     "bullet’s size.",
        },
    .motion = {"Fire", 450, next_tick, rewind_flight},
    .run = run,
    .draw = draw_flight,
    .draw_question = draw_one_tick,
    .draw_panel = draw_speed_strip,
    .panel_is_strip = true,
    .click = click_speed_strip,
    .check = check,
};
