/* Bounce and Tiles as they are played: through a session's commands. */
#include "base/reading.h"
#include "modes/tiles/tiles.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

static Session session;

static void run(const char *commands) {
    char *copy = duplicate(commands);
    for (char *rest = copy; rest;)
        session_command(&session, next_piece(&rest, ';'));
    free(copy);
}

static void begin(const char *commands) {
    session_open(&session, MODES);
    run(commands);
}

static bool says(const char *words) {
    return strstr(session.json.data, words) != NULL;
}

static void a_game_reopened_from_its_link_goes_on_alike(void) {
    static const char *const STARTS[] = {"load bounce", "load bounce;preset 1",
                                         "load bounce;preset 8", "load tiles",
                                         "load tiles;preset 8"};
    for (int i = 0; i < COUNT(STARTS); i++) {
        begin(STARTS[i]);
        Scene played = scene_copy(&session.scene);
        Input input = {0};
        for (int tick = 0; tick < 400; tick++) {
            if (tick % 15 == 0)
                input.heading = (collide_point){random_between(-1, 1), random_between(-1, 1)};
            char *link = duplicate(text_of(&played));
            Scene reopened = *scene_of(link);
            mode_of(&played)->motion.step(&played, input);
            mode_of(&played)->motion.step(&reopened, input);
            char *wanted = duplicate(text_of(&played));
            EXPECT(same(wanted, text_of(&reopened)), "%s", link);
            free(wanted);
            free(link);
        }
        session_close(&session);
    }
}

/* Plays for some ticks, or until it stops by itself. */
static void play_for(int ticks) {
    for (; ticks > 0 && session.playing; ticks--)
        run("elapse 16.667");
}

static void a_player_who_follows_the_ball_clears_breakout(void) {
    begin("load bounce");
    Scene scene = scene_copy(&session.scene);
    int ticks = 0;
    for (bool more = true; more && ticks < 30000; ticks++) {
        Spot aim = {scene.shapes[A].x + ticks / 97 % 7 * 12 - 36, 0};
        more = mode_of(&scene)->motion.step(&scene, (Input){.aimed = true, .aim = aim});
    }
    EXPECT(strstr(text_of(&scene), ",00000000.00000000.00000000.00000000&") &&
               !strstr(text_of(&scene), "lives"),
           "%s", text_of(&scene));
    EXPECT(ticks < 3 * 60 * 60, "it took %d ticks", ticks);
    session_close(&session);
}

static void a_game_ends_and_play_starts_another(void) {
    begin("load bounce?a=circle,60,470,9&a.speed=0,9&lives=1;play motion");
    play_for(20);
    EXPECT(!session.playing && says("Game over"), "%s", text_of(&session.scene));
    run("play motion");
    EXPECT(says("32 bricks left") && !strstr(text_of(&session.scene), "lives="), "%s",
           text_of(&session.scene));
    session_close(&session);
}

static void it_pauses_on_a_hit_steps_and_goes_back(void) {
    begin("load bounce;set pause 1;play motion");
    char *start = duplicate(text_of(&session.scene));
    EXPECT(says("\"headline\":\"Playing\"") && says("\"steps\":[]"), "while it plays");
    play_for(500);
    EXPECT(!session.playing && session.frame.hit && says("your paddle"), "%s",
           session.frame.reason);
    run("tick");
    EXPECT(session.scene.shapes[A].mover.dy < 0 && !session.frame.hit, "%s",
           text_of(&session.scene));
    run("rewind;rewind;rewind;rewind");
    EXPECT(same(start, text_of(&session.scene)) && says("\"canGoBack\":false"), "%s",
           text_of(&session.scene));
    free(start);
    session_close(&session);
}

static void a_tap_is_one_frame_and_a_hold_plays(void) {
    begin("load tiles;steer 1 0;elapse 100;steer 0 0");
    EXPECT(session.scene.shapes[A].x == 35 && !session.playing, "%s", text_of(&session.scene));
    run("steer 1 0;elapse 250;elapse 250");
    EXPECT(session.playing == PLAY_MOTION && session.scene.shapes[A].x > 55, "%s",
           text_of(&session.scene));
    run("steer 0 0;steer 0 -1;steer 0 0;elapse 17");
    EXPECT(session.scene.shapes[A].mover.dy < 0 && session.scene.shapes[A].mover.dx == 0,
           "a quick jump counts");
    session_close(&session);
}

/* It runs right and jumps at what is in its way, rides the lift, and then hops left. */
static void the_flag_can_be_reached(void) {
    begin("load tiles");
    Scene scene = scene_copy(&session.scene);
    const Shape *box = &scene.shapes[A], *lift = &scene.shapes[LIFT];
    bool on_top = false;
    for (int tick = 0; tick < 3000 && !at_goal(&scene); tick++) {
        on_top = on_top || (box->x > 330 && box->y < 70);
        int32_t way = on_top                                                              ? -1
                      : box->x >= 345 || (box->x >= 320 && box->x < 324 && lift->y < 204) ? 0
                                                                                          : 1;
        int32_t column = (box->x + (on_top ? -1 : box->w)) / 16, row = (box->y + box->h - 1) / 16;
        bool jump = (on_top || box->x < 316) &&
                    (tile_at(&scene, column, row) == 1 || !tile_at(&scene, column, row + 1));
        if (on_top && !box_stands(&scene) && box->mover.dy > 0 &&
            tile_at(&scene, (box->x + 6) / 16, 5))
            way = 0;
        tiles_step(&scene, (Input){{way, -jump}});
    }
    EXPECT(at_goal(&scene), "it got to %d,%d", box->x, box->y);
    session_close(&session);
}

static void a_jump_may_be_a_little_late_but_not_in_mid_air(void) {
    for (int wait = 2; wait <= 14; wait += 12) {
        Scene scene = *scene_of("tiles?a=15,2,12,14&map=0.1&gravity=0.3");
        for (int tick = 0; tick < wait; tick++)
            tiles_step(&scene, (Input){{1, 0}});
        tiles_step(&scene, (Input){{1, -1}});
        EXPECT((scene.shapes[A].mover.dy < 0) == (wait == 2), "after %d frames", wait);
    }
}

static void painting_grows_the_map(void) {
    begin("load tiles?a=0,0,8,8&map=10.01;set paint 1;set brush oneway;steer 1 1;steer 0 0;steer 1 "
          "1;steer 0 0;act 0");
    EXPECT(says("map=100.010.002&"), "%s", text_of(&session.scene));
    run("undo");
    EXPECT(says("map=10.01&"), "%s", text_of(&session.scene));
    session_close(&session);
}

static void bad_games_are_refused_with_the_key_and_the_cause(void) {
    static const char *const CASES[][3] = {
        {"tiles?map=010.11", "map", "Row 2 is 2"},
        {"tiles?map=013", "map", "digits 0 to 2"},
        {"tiles?map=01..01", "map", "Row 2 is empty"},
        {"tiles?map=11&tile=8193", "tile", "16,384"},
        {"tiles?a=0,0,0,8", "a", "some size"},
        {"tiles?gravity=x", "gravity", "must be a number"},
        {"tiles?frames=1001", "frames", "1,000"},
        {"bounce?a.speed=16384.001,0", "a.speed", "16,384"},
        {"bounce?a.speed=0.0005,0", "a.speed", "three decimal places"},
        {"bounce?a.speed=3", "a.speed", "dy is missing"},
        {"bounce?a.rest=1,0", "a.rest", "less than a pixel"},
        {"bounce?c=outline,0,0,9,0,2,2,0,9", "c", "convex"},
        {"bounce?game=pong&b=rect,0,0,9,9", "c", "paddle"},
    };
    for (int i = 0; i < COUNT(CASES); i++) {
        Scene scene;
        Problem problem = {0};
        EXPECT(!scene_read(&scene, &test_shelf, CASES[i][0], NULL, &problem) &&
                   same(text_string(&problem.key), CASES[i][1]) &&
                   strstr(text_string(&problem.message), CASES[i][2]),
               "%s: %s", CASES[i][0], text_string(&problem.message));
        problem_free(&problem);
    }
    EXPECT(scene_of("bounce?a.speed=-16384,.5")->shapes[A].mover.dy == 500, "at the limit");
    for (int side = 256; side <= 257; side++) {
        Text text = {0};
        text_add(&text, "tiles?map=%0*d", side, 1);
        EXPECT(scene_read(&(Scene){0}, &test_shelf, text.data, NULL, NULL) == (side == 256),
               "%d columns", side);
        text_free(&text);
    }
}

const Test GAME_TESTS[] = {
    TEST(a_game_reopened_from_its_link_goes_on_alike),
    TEST(a_player_who_follows_the_ball_clears_breakout),
    TEST(a_game_ends_and_play_starts_another),
    TEST(it_pauses_on_a_hit_steps_and_goes_back),
    TEST(a_tap_is_one_frame_and_a_hold_plays),
    TEST(the_flag_can_be_reached),
    TEST(a_jump_may_be_a_little_late_but_not_in_mid_air),
    TEST(painting_grows_the_map),
    TEST(bad_games_are_refused_with_the_key_and_the_cause),
    {0},
};
