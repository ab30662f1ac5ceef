#include "walk.h"

#include "base/json.h"

/* "the crate", "the crate and the ring", ... Empty if no obstacle was found to be so. */
static const char *names_of(Frame *frame, const Surroundings *surroundings,
                            collide_nearness wanted) {
    const char *names = "", *last = NULL;
    for (int i = 0; i < surroundings->room.count; i++) {
        if (surroundings->found[i] != wanted) continue;
        if (last) names = say(frame, "%s%s%s", names, *names ? ", " : "", last);
        last = say(frame, "the %s", scene_shape_name(frame->scene, B + i).text);
    }
    return last ? say(frame, "%s%s%s", names, *names ? " and " : "", last) : "";
}

static void findings_json(Frame *frame, const Surroundings *surroundings, const char *key,
                          collide_nearness least) {
    json_open(&frame->members, key, '[');
    for (int i = 0; i < surroundings->room.count; i++) {
        if (surroundings->found[i] >= least)
            json_string(&frame->members, NULL, scene_shape_name(frame->scene, B + i).text);
    }
    json_close(&frame->members, ']');
}

static void report_findings(Frame *frame, const Attempt *attempt) {
    const Surroundings *surroundings = &attempt->surroundings;
    findings_json(frame, surroundings, "near", COLLIDE_NEAR);
    findings_json(frame, surroundings, "struck", COLLIDE_HIT);
    collide_sprite tested = figure_body(frame->scene, frame->a);
    tested.x = attempt->tested.x;
    tested.y = attempt->tested.y;
    frame->interest = shape_centre(frame->a);
    for (int i = 0; i < surroundings->room.count; i++) {
        collide_pixel_contact contact;
        if (surroundings->found[i] != COLLIDE_HIT ||
            !collide_sprites_contact(tested, surroundings->obstacles[i], &contact))
            continue;
        frame_contact_pixels(frame, contact);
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
        return say(frame, "A has moved, and only now notices that it is inside %s.", hit);
    if (*hit && policy == COLLIDE_LOOK_FIRST)
        return say(frame, "The ghost would hit %s, so A refuses the whole move.", hit);
    if (*hit)
        return say(frame, "A would run into %s, so it takes only the pixels that are free.", hit);
    if (*ignored)
        return say(frame, "A was placed inside %s, and ignores that until it is clear.", ignored);
    if (*near) return say(frame, "A’s box meets the box of %s, but no pixel is shared.", near);
    if (!move.x && !move.y)
        return "A is clear of everything. Walk with the arrows or WASD, or drag it.";
    if (policy == COLLIDE_MOVE_THEN_NOTICE)
        return "A is clear for now. This policy does not test where the ghost is.";
    return policy == COLLIDE_LOOK_FIRST ? "Nothing is where the ghost is, so A may jump there."
                                        : "Every pixel on the way to the ghost is free.";
}

/* What each policy would make of the next move. */
static void add_policy_facts(Frame *frame, collide_room room) {
    static const char *const HABITS[] = {"tests after moving", "tests the landing place",
                                         "tests every pixel"};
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
        const char *note = inside                         ? "and ends up inside"
                           : jumps                        ? "past something solid!"
                           : !walk.blocked                ? "all the way"
                           : policy == COLLIDE_LOOK_FIRST ? "it refuses"
                                                          : "as far as it can";
        const char *moves =
            say(frame, "Moves (%d, %d)", walk.figure.x - figure.x, walk.figure.y - figure.y);
        if (policy == frame->scene->options[POLICY]) {
            json_open(&frame->members, "moved", '{');
            json_integer(&frame->members, "dx", walk.figure.x - figure.x);
            json_integer(&frame->members, "dy", walk.figure.y - figure.y);
            json_close(&frame->members, '}');
        }
        Fact fact = {NULL, moves, note, inside || jumps ? TONE_WARNING : TONE_PLAIN};
        frame_choice(frame, POLICY, policy,
                     move.x || move.y ? fact : (Fact){NULL, "Standing", HABITS[policy]});
    }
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
    frame->plan[0] = "room.";
    if (policy != COLLIDE_MOVE_THEN_NOTICE)
        frame->headline = frame->hit ? "Blocked" : "Free to move";
    frame->reason = reason(frame, attempt);
    if (pose_waits(scene))
        frame->reason = say(frame, "%s Turning or striding must wait for room.", frame->reason);
    report_findings(frame, attempt);
    add_policy_facts(frame, room);
}

/* Every pixel of a move tests the whole figure, so a vast one would stall the page. */
static bool check(const Scene *scene, Problem *problem) {
    const collide_posing *size = &scene->shapes[A].cutout->posing;
    if (size->w <= 640 && size->h <= 640) return true;
    refuse(problem, "the figure has a limit of 640 pixels a side.");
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
    { key, place, {&SPRITE_SHAPE}, .name = (called) }

const Mode WALK_MODE = {
    .name = "walk",
    .title = "Walk",
    .home = {0, 0, 240, 180},
    .slots =
        {
            {"a", "70,58,figure", {&SPRITE_SHAPE}},
            OBSTACLE("b", "112,44,wall", "lower wall"),
            OBSTACLE("c", "112,4,wall", "upper wall"),
            OBSTACLE("d", "24,116,crate", "left crate"),
            OBSTACLE("e", "57,116,crate", "right crate"),
            OBSTACLE("f", "190,16,nook", "nook"),
            OBSTACLE("g", "134,104,table", "table"),
            OBSTACLE("h", "10,10,plant", "plant"),
            OBSTACLE("i", "198,140,asteroid", "rock"),
            OBSTACLE("j", "192,80,ring", "ring"),
            OBSTACLE("k", "104,152,ramp", "ramp"),
            OBSTACLE("l", "56,12,moon", "moon"),
            OBSTACLE("m", "140,14,ball", "ball"),
            OBSTACLE("n", "158,160,robot", "robot"),
            OBSTACLE("o", "0,0,beam", "top wall"),
            OBSTACLE("p", "0,176,beam", "bottom wall"),
            OBSTACLE("q", "0,4,post", "left wall"),
            OBSTACLE("r", "236,4,post", "right wall"),
        },
    .options =
        {
            [POLICY] = {"policy", "Policy", .stated = true, .fallback = COLLIDE_UNTIL_CONTACT,
                        .choices = {[COLLIDE_MOVE_THEN_NOTICE] = {"notice", "Move, then notice"},
                                    [COLLIDE_LOOK_FIRST] = {"look", "Look before you move"},
                                    [COLLIDE_UNTIL_CONTACT] = {"contact", "Move until contact"}}},
            [COLLIDES_AS] = {"body", "The figure collides as", CONTROL_CHOICE,
                             .choices = {{"pixels", "Pixels"}, {"box", "Box"}}},
            [SPEED] = {"speed", "Speed", CONTROL_NUMBER, .min = 1, .max = 64, .fallback = 3,
                       .follow = rescale_move},
            [MOVE_X] = {"dx", "Next move, dx", .stated = true, .min = -2 * COLLIDE_LIMIT,
                        .max = 2 * COLLIDE_LIMIT},
            [MOVE_Y] = {"dy", "Next move, dy", .stated = true, .min = -2 * COLLIDE_LIMIT,
                        .max = 2 * COLLIDE_LIMIT},
            [PHASE] = {"phase", .max = PHASES - 1},
        },
    .presets =
        {
            {"Into the wall",
             "Press Walk. It moves first and notices afterwards. Now what should the game do?",
             "a=93,58,figure&policy=notice&speed=10&dx=10"},
            {"Leaves a gap",
             "The whole step is refused, so it stops short of the wall. Would a speed of 1 help?",
             "a=90,58,figure&policy=look&speed=12&dx=12"},
            {"Jumps the wall",
             "Only the landing place is tested. Compare the three policies, then press Walk.",
             "a=92,50,figure&policy=look&speed=36&dx=36"},
            {"Slides along",
             "Heading down and to the right: x is blocked, but y still goes. Press Walk.",
             "a=97,12,figure&speed=4&dx=4&dy=4"},
            {"Narrow gap", "Press Walk: the pixels fit. Would the box around them?",
             "a=42,90,figure&speed=3&dy=3"},
            {"Too wide",
             "The same gap, as a box. The empty corners of the picture catch on both crates.",
             "a=42,90,figure&body=box&speed=3&dy=3"},
            {"Into the nook", "Inside the nook’s box, but clear of its pixels.",
             "a=196,24,figure&dx=3"},
            {"Placed inside",
             "It is not thrown out. It ignores the table until it has walked clear.",
             "a=138,96,figure&dx=-3&a.flip=x"},
        },
    .wordings = {WALK_WORDING},
    .about =
        {
            .idea = "Finding a collision is too late if the figure is already in the wall. So test "
                    "where it is about to be (the ghost), and refuse a move that would hit. Better "
                    "still, take the move one pixel at a time and stop at the last free one. When "
                    "one axis is blocked, keep going on the other, and the figure slides along "
                    "walls. Each test tries boxes first, and pixels only where the boxes meet.",
            .cost = "Looking first is one test against each obstacle. Moving until contact is one "
                    "or two for every pixel moved.",
            .use = "Players and enemies among walls. Move until contact when a gap or a jump "
                   "through would show.",
            .fails = "Looking first stops short at speed, and a long move jumps a thin wall. With "
                     "pixel collision, turning or swinging a leg changes the mask, so that needs "
                     "testing too. Many games use a box for that reason.",
        },
    .motion = {"Walk", 90, keep_walking, .offered = has_heading},
    .run = run,
    .draw = draw_room,
    .draw_question = draw_intention,
    .steer = steer_figure,
    .check = check,
};
