#include "walk.h"

#include "base/json.h"

/* A list of the obstacles that were found to be so. It is empty if none was. */
static const char *names_of(Frame *frame, const Surroundings *surroundings,
                            collide_nearness wanted) {
    Text names = {0};
    for (int i = 0; i < surroundings->room.count; i++) {
        if (surroundings->found[i] == wanted)
            text_list(&names, scene_shape_name(frame->scene, B + i, &frame->pool));
    }
    return pool_adopt(&frame->pool, &names);
}

static void findings_json(const Frame *frame, const char *key, collide_nearness least, Text *out) {
    const Surroundings *surroundings = &((const Attempt *)frame->detail)->surroundings;
    Pool pool = {0};
    json_open(out, key, '[');
    for (int i = 0; i < surroundings->room.count; i++) {
        if (surroundings->found[i] >= least)
            json_string(out, NULL, scene_shape_name(frame->scene, B + i, &pool));
    }
    json_close(out, ']');
    pool_free(&pool);
}

static void report(const Frame *frame, Text *out) {
    const Attempt *attempt = frame->detail;
    findings_json(frame, "near", COLLIDE_NEAR, out);
    findings_json(frame, "struck", COLLIDE_HIT, out);
    json_open(out, "moved", '{');
    json_integer(out, "dx", attempt->moved.x);
    json_integer(out, "dy", attempt->moved.y);
    json_close(out, '}');
}

static void find_contact(Frame *frame, const Attempt *attempt) {
    const Surroundings *surroundings = &attempt->surroundings;
    collide_sprite tested = figure_body(frame->scene, frame->a);
    tested.x = attempt->tested.x;
    tested.y = attempt->tested.y;
    frame->interest = shape_centre(frame->a);
    for (int i = 0; i < surroundings->room.count; i++) {
        collide_pixel_contact contact;
        if (surroundings->found[i] != COLLIDE_HIT ||
            !collide_sprites_contact(tested, surroundings->obstacles[i], &contact))
            continue;
        frame_contact(frame, (Contact){CONTACT_PIXELS, .pixels = contact});
        return;
    }
}

static const char *reason(Frame *frame, const Attempt *attempt) {
    const char *hit = names_of(frame, &attempt->surroundings, COLLIDE_HIT);
    const char *near = names_of(frame, &attempt->surroundings, COLLIDE_NEAR);
    const char *ignored = names_of(frame, &attempt->surroundings, COLLIDE_ALREADY);
    collide_policy policy = (collide_policy)frame->scene->options[POLICY];
    collide_point move = next_move(frame->scene);
    if (*hit && policy == COLLIDE_MOVE_THEN_NOTICE)
        return say(frame, T("[a:A] has moved, and only now notices what it is inside: {names}."),
                   hit);
    if (*hit && policy == COLLIDE_LOOK_FIRST)
        return say(frame, T("[a:A] refuses the whole move. In the ghost’s way: {names}."), hit);
    if (*hit)
        return say(frame, T("[a:A] takes only the pixels that are free. In its way: {names}."),
                   hit);
    if (*ignored)
        return say(frame, T("Until it is clear, [a:A] ignores what it was placed inside: {names}."),
                   ignored);
    if (*near)
        return say(frame,
                   T("[a:A] shares no pixel with anything, though its box meets another: {names}."),
                   near);
    if (!move.x && !move.y)
        return tr(T("[a:A] is clear of everything. Walk with the arrows or WASD, or drag it."));
    if (policy == COLLIDE_MOVE_THEN_NOTICE)
        return tr(T("[a:A] is clear for now. This policy does not test where the ghost is."));
    return tr(policy == COLLIDE_LOOK_FIRST
                  ? T("Nothing is where the ghost is, so [a:A] may jump there.")
                  : T("Every pixel on the way to the ghost is free."));
}

/* What each policy would make of the next move. */
static void add_policy_facts(Frame *frame, collide_room room) {
    static const char *const HABITS[] = {T("tests after moving"), T("tests the landing place"),
                                         T("tests every pixel")};
    collide_sprite figure = figure_body(frame->scene, frame->a);
    collide_point move = next_move(frame->scene);
    room.found = NULL;
    collide_walk slid = collide_room_walk(figure, move, room, COLLIDE_UNTIL_CONTACT);
    for (int policy = 0; policy <= COLLIDE_UNTIL_CONTACT; policy++) {
        collide_walk walk = policy == COLLIDE_UNTIL_CONTACT
                                ? slid
                                : collide_room_walk(figure, move, room, (collide_policy)policy);
        bool inside = walk.blocked && policy == COLLIDE_MOVE_THEN_NOTICE,
             jumps = slid.blocked && !walk.blocked;
        const char *note = inside                         ? T("and ends up inside")
                           : jumps                        ? T("past something solid!")
                           : !walk.blocked                ? T("all the way")
                           : policy == COLLIDE_LOOK_FIRST ? T("it refuses")
                                                          : T("as far as it can");
        collide_point moved = {walk.figure.x - figure.x, walk.figure.y - figure.y};
        if (policy == frame->scene->options[POLICY]) ((Attempt *)frame->detail)->moved = moved;
        Fact fact = {NULL, say(frame, T("Moves ({dx}, {dy})"), moved.x, moved.y), tr(note),
                     inside || jumps ? TONE_WARNING : TONE_PLAIN};
        if (!move.x && !move.y) fact = (Fact){NULL, "–", tr(HABITS[policy])};
        fact.aside = !frame->scene->options[OUTCOMES];
        frame_choice(frame, POLICY, policy, fact);
    }
}

static const char *sprite_literal(Frame *frame, collide_sprite sprite) {
    return shape_literal(frame, (collide_shape){COLLIDE_SPRITE, .sprite = sprite});
}

static const char *example(Frame *frame) {
    static const char *const LINES[] = {
        [COLLIDE_MOVE_THEN_NOTICE] = "room = [%s]\nfigure = %s\nprint(blocked(None, figure, room))",
        [COLLIDE_LOOK_FIRST] =
            "room = [%s]\nfigure = %s\nprint(blocked(figure, shifted(figure, %d, %d), room))",
        [COLLIDE_UNTIL_CONTACT] =
            "room = [%s]\nfigure = %s\nend = slide(figure, %d, %d, room)\nprint(end.x, end.y)"};
    collide_room room = ((const Attempt *)frame->detail)->surroundings.room;
    collide_point move = next_move(frame->scene);
    Text obstacles = {0};
    for (int32_t i = 0; i < room.count; i++)
        text_list(&obstacles, sprite_literal(frame, room.obstacles[i]));
    return example_lines(
        frame, LINES[frame->scene->options[POLICY]], pool_adopt(&frame->pool, &obstacles),
        sprite_literal(frame, figure_body(frame->scene, frame->a)), move.x, move.y);
}

static void run(Frame *frame) {
    const Scene *scene = frame->scene;
    Attempt *attempt = frame->detail = pool_take(&frame->pool, sizeof *attempt);
    look_around(scene, &attempt->surroundings);
    collide_room room = attempt->surroundings.room;
    collide_sprite figure = figure_body(scene, frame->a);
    collide_policy policy = (collide_policy)scene->options[POLICY];
    /* "Move, then notice" never looks ahead: its test is of where the last move has put it. */
    collide_point move =
        policy == COLLIDE_MOVE_THEN_NOTICE ? (collide_point){0, 0} : next_move(scene);

    attempt->walk = collide_room_walk_traced(figure, move, room, policy, &frame->trace);
    attempt->tested = attempt->walk.blocked ? attempt->walk.refused
                                            : (collide_point){figure.x + move.x, figure.y + move.y};
    if (policy == COLLIDE_UNTIL_CONTACT) {
        /* A closer look at the pixel that was refused first, or at the last. */
        collide_room aside = {room.obstacles, room.count, move.x || move.y ? NULL : room.found};
        collide_point to_tested = {attempt->tested.x - figure.x, attempt->tested.y - figure.y};
        collide_room_walk_traced(figure, to_tested, aside, COLLIDE_LOOK_FIRST, &frame->trace);
    }
    frame->hit = attempt->walk.blocked;
    frame_plan(frame, "room.");
    if (policy != COLLIDE_MOVE_THEN_NOTICE)
        frame->headline = tr(frame->hit ? T("Blocked") : T("Free to move"));
    frame->reason = reason(frame, attempt);
    if (pose_waits(scene))
        frame->reason = pool_format(&frame->pool, "%s %s", frame->reason,
                                    tr(T("Turning or striding must wait for room.")));
    find_contact(frame, attempt);
    add_policy_facts(frame, room);
}

/* Every pixel of a move tests the whole figure, so a vast one would stall the page. */
static bool check(const Scene *scene, Problem *problem) {
    const collide_posing *size = &scene->shapes[A].cutout->posing;
    if (size->w <= 640 && size->h <= 640) return true;
    refuse(problem, T("The figure has a limit of 640 pixels a side."));
    return blame(problem, "a");
}

static bool has_heading(const Scene *scene) {
    return scene->options[MOVE_X] || scene->options[MOVE_Y];
}

static void rescale_move(Scene *scene) {
    for (int axis = MOVE_X; axis <= MOVE_Y; axis++)
        scene->options[axis] =
            ((scene->options[axis] > 0) - (scene->options[axis] < 0)) * scene->options[SPEED];
}

#define OBSTACLE(key, place, called) \
    { key, place, KINDS(&SPRITE_SHAPE), .name = (called), .rigid = true }

static const Slot SLOTS[] = {
    {"a", "70,58,figure", KINDS(&SPRITE_SHAPE), .rigid = true},
    OBSTACLE("b", "112,44,wall", T("lower wall")),
    OBSTACLE("c", "112,4,wall", T("upper wall")),
    OBSTACLE("d", "24,116,crate", T("left crate")),
    OBSTACLE("e", "57,116,crate", T("right crate")),
    OBSTACLE("f", "190,16,nook", T("nook")),
    OBSTACLE("g", "134,104,table", T("table")),
    OBSTACLE("h", "10,10,plant", T("plant")),
    OBSTACLE("i", "198,140,asteroid", T("rock")),
    OBSTACLE("j", "192,80,ring", T("ring")),
    OBSTACLE("k", "104,152,ramp", T("ramp")),
    OBSTACLE("l", "56,12,moon", T("moon")),
    OBSTACLE("m", "140,14,ball", T("ball")),
    OBSTACLE("n", "158,160,robot", T("robot")),
    OBSTACLE("o", "0,0,beam", T("top wall")),
    OBSTACLE("p", "0,176,beam", T("bottom wall")),
    OBSTACLE("q", "0,4,post", T("left wall")),
    OBSTACLE("r", "236,4,post", T("right wall")),
    {0},
};

_Static_assert(COUNT(SLOTS) == OBSTACLES + 2, "A, the obstacles and the end");

static const Option OPTIONS[] = {
    [POLICY] = {"policy", T("Policy"), CONTROL_CHOICE, .stated = true,
                .fallback = COLLIDE_UNTIL_CONTACT,
                .choices = CHOICES([COLLIDE_MOVE_THEN_NOTICE] = {"notice", T("Move, then notice")},
                                   [COLLIDE_LOOK_FIRST] = {"look", T("Look before you move")},
                                   [COLLIDE_UNTIL_CONTACT] = {"contact", T("Move until contact")})},
    [COLLIDES_AS] = {"body", T("Collide as"), CONTROL_CHOICE,
                     .choices = CHOICES({"pixels", T("Pixels")}, {"box", T("Box")})},
    [SPEED] = {"speed", T("Speed"), CONTROL_NUMBER, .min = 1, .max = 64, .fallback = 3,
               .follow = rescale_move},
    [MOVE_X] = {"dx", T("Next move, dx"), .stated = true, .min = -2 * COLLIDE_LIMIT,
                .max = 2 * COLLIDE_LIMIT},
    [MOVE_Y] = {"dy", T("Next move, dy"), .stated = true, .min = -2 * COLLIDE_LIMIT,
                .max = 2 * COLLIDE_LIMIT},
    [PHASE] = {"phase", .max = PHASES - 1},
    [OUTCOMES] = {"outcomes", T("Compare the policies"), CONTROL_SWITCH, .fallback = 1,
                  .second_idea = true, .lasting = true},
    {0},
};

static const Preset PRESETS[] = {
    {T("Into the wall"),
     T("Press Walk. It moves first and notices afterwards. Now what should the game do?"),
     "a=93,58,figure&policy=notice&speed=10&dx=10"},
    {T("Leaves a gap"),
     T("The whole step is refused, so it stops short of the wall. Would a speed of 1 help?"),
     "a=90,58,figure&policy=look&speed=12&dx=12"},
    {T("Jumps the wall"),
     T("Only the landing place is tested. Compare the three policies, then press Walk."),
     "a=92,50,figure&policy=look&speed=36&dx=36&outcomes=1"},
    {T("Slides along"),
     T("Heading down and to the right: x is blocked, but y still goes. Press Walk."),
     "a=97,12,figure&speed=4&dx=4&dy=4"},
    {T("Narrow gap"), T("Press Walk: the pixels fit. Would the box around them?"),
     "a=42,90,figure&speed=3&dy=3"},
    {T("Too wide"),
     T("The same gap, as a box. The empty corners of the picture catch on both crates."),
     "a=42,90,figure&body=box&speed=3&dy=3"},
    {T("Into the nook"), T("Inside the nook’s box, but clear of its pixels."),
     "a=196,24,figure&dx=3"},
    {T("Placed inside"), T("It is not thrown out. It ignores the table until it has walked clear."),
     "a=138,96,figure&dx=-3&a.flip=x"},
    {0},
};

static Controls arrows(const Scene *scene) {
    (void)scene;
    return (Controls){.across = true, .upright = true};
}

const Mode WALK_MODE = {
    .schema = {.name = "walk",
               .opening = "outcomes=0",
               .slots = SLOTS,
               .options = OPTIONS,
               .check = check},
    .title = T("Walk"),
    .group = T("What happens after a hit?"),
    .question = T("How do I stop at a wall?"),
    .home = {0, 0, 240, 180},
    .presets = PRESETS,
    .wordings = WORDINGS(WALK_WORDING),
    .about =
        {
            .idea =
                T("Finding a collision is too late if the figure is already in the wall. So test "
                  "where it is about to be (the ghost), and refuse a move that would hit. Better "
                  "still, take the move one pixel at a time and stop at the last free one. When "
                  "one axis is blocked, keep going on the other, and the figure slides along "
                  "walls. Each test tries boxes first, and pixels only where the boxes meet."),
            .cost =
                T("Looking first is one test against each obstacle. Moving until contact is one "
                  "or two for every pixel moved."),
            .use = T("Players and enemies among walls. Move until contact when a gap or a jump "
                     "through would show."),
            .fails =
                T("Looking first stops short at speed, and a long move jumps a thin wall. With "
                  "pixel collision, turning or swinging a leg changes the mask, so that needs "
                  "testing too. Many games use a box for that reason."),
        },
    .motion = {T("Walk"), 90, walk_step, .offered = has_heading, .controls = arrows},
    .run = run,
    .example = example,
    .report = report,
    .draw = draw_room,
    .draw_question = draw_intention,
    .carry = carry_figure,
};
