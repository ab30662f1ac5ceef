#include "ray.h"

#include "base/json.h"

static collide_ray_method method_of(const Scene *scene, int choice) {
    return (collide_ray_method){choice == BY_WALLS,
                                choice == BY_STEPS ? scene->options[RAY_STRIDE] : 0};
}

/* Every method runs, so that their work can be compared. Only the chosen one is recorded. */
static void run_methods(Frame *frame, Cast *cast) {
    for (int choice = 0; choice < RAY_METHODS; choice++) {
        collide_trace counter = {.detail = 1};
        bool shown = choice == frame->scene->options[RAY_METHOD] && !map_editing(frame->scene);
        collide_trace *trace = shown ? &frame->trace : &counter;
        collide_ray_hit hit = {0};
        bool found = collide_raycast_by(method_of(frame->scene, choice), cast->ray,
                                        cast->room.court, cast->room.level, &hit, trace);
        cast->work[choice] = trace->work;
        if (choice != BY_STEPS) continue;
        cast->stepped_in = found;
        cast->stepped_to = found ? hit.t : 1;
    }
}

static void run(Frame *frame) {
    Cast *cast = frame->detail = pool_take(&frame->pool, sizeof *cast);
    collide_segment ray = cast->ray = shape_segment(frame->a);
    cast->room = room_of(frame->scene, &frame->pool);
    frame->hit = collide_raycast(ray, cast->room.court, cast->room.level, &cast->hit);
    frame->interest = (Spot){ray.x2, ray.y2};
    run_methods(frame, cast);
    if (frame->hit) {
        collide_point corners[3];
        collide_target wall =
            collide_shape_target(shape_hit(&cast->room, cast->hit, corners), 0, 0);
        collide_bullet bullet = {ray.x1, ray.y1, ray.x2 - ray.x1, ray.y2 - ray.y1, 1};
        Contact contact = {CONTACT_IMPACT};
        collide_bullet_swept_contact(bullet, wall, &contact.impact);
        frame_contact(frame, contact);
    }
    if (map_editing(frame->scene)) {
        explain_painting(frame);
    } else {
        explain_cast(frame);
    }
}

static const char *example(Frame *frame) {
    static const char *const CALLS[] = {[BY_CELLS] =
                                            "cell_by_cell(ray, level, every_wall(ray, shapes))",
                                        [BY_WALLS] = "every_wall(ray, all_walls(shapes, level))",
                                        [BY_STEPS] = "small_steps(ray, shapes, level, %d)"};
    const Cast *cast = frame->detail;
    const int32_t *options = frame->scene->options;
    Text shapes = {0};
    for (int32_t i = 0; i < cast->room.court.count; i++)
        text_list(&shapes, shape_literal(frame, cast->room.court.obstacles[i]));
    const char *lines =
        pool_format(&frame->pool, "ray = %%s\nshapes = [%%s]\nlevel = %%s\nfirst = %s\n%s",
                    CALLS[options[RAY_METHOD]], "print(in_sight(first), first)");
    return example_lines(
        frame, lines, shape_literal(frame, shape_solid(frame->a, &frame->pool)),
        pool_adopt(&frame->pool, &shapes),
        record_literal(frame, "Level rows size", "[%s]|%d", rows_literal(frame), options[TILE]),
        options[RAY_STRIDE]);
}

static void report(const Frame *frame, Text *out) {
    enum { PLACES = 9 };
    const Cast *cast = frame->detail;
    bool on_tile = frame->hit && cast->hit.on == COLLIDE_ON_TILE;
    if (!frame->hit) json_raw(out, "with", "null");
    if (frame->hit)
        json_string(out, "with",
                    on_tile ? "map"
                            : frame->scene->schema->slots[cast->room.slots[cast->hit.index]].key);
    if (frame->hit && cast->hit.t > 0) {
        json_open(out, "normal", '{');
        json_decimal(out, "nx", cast->hit.nx, PLACES);
        json_decimal(out, "ny", cast->hit.ny, PLACES);
        json_close(out, '}');
    } else {
        json_raw(out, "normal", "null");
    }
    if (on_tile) {
        json_open(out, "cell", '{');
        json_integer(out, "column", cast->hit.cell.x);
        json_integer(out, "row", cast->hit.cell.y);
        json_close(out, '}');
    } else {
        json_raw(out, "cell", "null");
    }
    json_bool(out, "sampled", cast->stepped_in);
}

static Area world(const Scene *scene) {
    return area_grown(room_bounds(scene), has_map(scene) ? scene->options[TILE] / 4.0 : 0);
}

static int32_t pitch(const Scene *scene) {
    return has_map(scene) ? tile_size(scene) : 0;
}

static bool not_editing(const Scene *scene) {
    return !map_editing(scene);
}

static bool takes_steps(const Scene *scene) {
    return not_editing(scene) && scene->options[RAY_METHOD] == BY_STEPS;
}

#define OBSTACLE(key, place)                                                               \
    {                                                                                      \
        key, place,                                                                        \
            KINDS(&RECT_SHAPE, &CIRCLE_SHAPE, &LINE_SHAPE, &CAPSULE_SHAPE, &OUTLINE_SHAPE, \
                  &POINT_SHAPE),                                                           \
            .name = T("wall"), .scenery = true, .names_kind = true                         \
    }
#define SPARE(key) OBSTACLE(key, NULL)

/* clang-format off */
static const Slot SLOTS[] = {
    {"a", "24,120,184,36", KINDS(&LINE_SHAPE)},
    OBSTACLE("b", "circle,112,28,17"),
    SPARE("c"), SPARE("d"), SPARE("e"), SPARE("f"), SPARE("g"), SPARE("h"), SPARE("i"), SPARE("j"),
    SPARE("k"), SPARE("l"), SPARE("m"), SPARE("n"), SPARE("o"), SPARE("p"), SPARE("q"), SPARE("r"),
    SPARE("s"), SPARE("t"), SPARE("u"), SPARE("v"), SPARE("w"), SPARE("x"), SPARE("y"), SPARE("z"),
    {0},
};
/* clang-format on */
_Static_assert(COUNT(SLOTS) == RAY_SLOTS + 1, "the slots, and the end");

static const Option OPTIONS[] = {
    [RAY_METHOD] = {"method", T("Method"), CONTROL_MENU, .incidental = true, .offered = not_editing,
                    .choices = CHOICES([BY_CELLS] = {"cells", T("Cell by cell")},
                                       [BY_WALLS] = {"walls", T("Every wall")},
                                       [BY_STEPS] = {"steps", T("Small steps")})},
    [RAY_LIGHT] = {"light", T("Light the room"), CONTROL_SWITCH, .second_idea = true,
                   .incidental = true, .offered = not_editing},
    [RAY_MIRRORS] = {"mirrors", .max = 1},
    [EDITING] = {"paint", .max = 1, .incidental = true, .follow = follow_painting},
    [BRUSH] = {"brush", T("Brush"), CONTROL_CHOICE, .incidental = true, .offered = map_editing,
               .choices = CHOICES(MAP_BRUSHES)},
    [TILE] = TILE_OPTION,
    [RAY_STRIDE] = {"stride", T("Step"), CONTROL_NUMBER, .min = 1, .max = 1000, .fallback = 8,
                    .incidental = true, .folded = true, .offered = takes_steps},
    {0},
};

static const Tally TALLIES[] = {CURSOR_TALLIES, {0}};

#define OPEN_FLOOR "&map=000000000000.000000000000.000000000000."

static const Preset PRESETS[] = {
    {T("Through a gap"), T("It is in sight, through one empty cell. Drag the target up a little."),
     "a=24,104,168,40&map=000001000000.000001000000.000001000000.000001000000.000000000000."
     "000001000000.000001000000.000001000000.000001000000"},
    {T("Two corners"),
     T("These tiles share only a point, and the ray goes just through it. A graze counts, so "
       "nothing leaks."),
     "a=48,112,144,16" OPEN_FLOOR
     "000001000000.000000100000.000000000000.000000000000.000000000000"},
    {T("A mirror"),
     T("A second ray starts at the hit, reflected in the normal. Drag the mirror’s ends."),
     "a=16,32,176,128&b=line,56,104,144,88&mirrors=1&map=000000000011.000000000011.000000000011."
     "000000000000.000000000000.000000000000.000000000000.000000000000"},
    {T("Straight down"),
     T("dx is 0, so a slope of dy ÷ dx would crash. Here the next line across just never comes."),
     "a=88,8,88,124" OPEN_FLOOR "000000000000.000000000000.000011110000.000000000000.000000000000"},
    {T("Starting inside"),
     T("It hits at once, at t = 0. No face was crossed, so there is no normal."),
     "a=70,70,170,30" OPEN_FLOOR
     "000111000000.000111000000.000111000000.000000000000.000000000000"},
    {T("Not the first listed"),
     T("The rect is listed first, but the circle is nearer. Stopping at the first hit would be "
       "wrong."),
     "a=10,70,190,60&b=rect,130,30,24,70&c=circle,80,72,20&method=walls"},
    {T("A skipped corner"),
     T("One step lands before the corner, and the next one after it. Then try Cell by cell."),
     "a=24,96,136,8&method=steps&stride=16" OPEN_FLOOR "000001100000.000001100000.000000000000."
     "000000000000.000000000000"},
    {T("Shadows"), T("Rays to every corner outline all that the eye can see. Drag the eye."),
     "a=88,72,150,20&light=1&b=circle,124,100,10&c=line,30,100,60,116&map=111111111111."
     "100000000001."
     "100110000001.100100001001.100000001001.100000000001.100000000031.100000000311.111111111111"},
    {0},
};

const Mode RAY_MODE = {
    .schema = {.name = "ray",
               .slots = SLOTS,
               .options = OPTIONS,
               .properties = RAY_PROPERTIES,
               .tallies = TALLIES,
               .state_size = sizeof(Map),
               .check = check_map},
    .title = T("Ray"),
    .group = T("What is in the way?"),
    .question = T("What does it hit first?"),
    .presets = PRESETS,
    .wordings = WORDINGS(RAY_WORDING),
    .about =
        {
            .idea =
                T("A ray is a straight path from an eye to a target. t says how far along it "
                  "something is: 0 at the eye, and 1 at the target. Casting a ray finds the wall "
                  "with the least t. On a grid, work out when it reaches the next line across "
                  "and the next line down, and take the sooner. That walk is often called DDA."),
            .cost =
                T("Cell by cell costs one look for each cell that it crosses, however large the "
                  "level is. Every wall costs one test for each wall. Small steps cost one "
                  "look for each step."),
            .use = T("Can the guard see me? Where does the laser stop? Also light and shadows, "
                     "instant bullets, and feeling for the ground."),
            .fails = T("Small steps skip corners and thin walls, and find no normal. A ray has no "
                       "width, so it fits through gaps that a player cannot: for that, sweep a "
                       "shape."),
        },
    .builder = &RAY_BUILDER,
    .run = run,
    .example = example,
    .report = report,
    .world = world,
    .grid_pitch = pitch,
    .draw = draw_cast,
    .draw_question = draw_uncast,
};
