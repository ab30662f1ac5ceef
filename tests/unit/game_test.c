/* Bounce and Tiles as they are played: through a session's commands. */
#include "modes/tiles/tiles.h"
#include "playing.h"

#include <stdlib.h>
#include <string.h>

static void a_game_reopened_from_its_link_goes_on_alike(void) {
    static const char *const STARTS[] = {"load bounce",           "load bounce;preset 1",
                                         "load bounce;preset 9",  "load tiles",
                                         "load tiles;preset 8",   "load bounce;preset 12",
                                         "load bounce;preset 14", "load pool;preset 5",
                                         "load pool;preset 6"};
    for (int i = 0; i < COUNT(STARTS); i++) {
        begin_playing(STARTS[i]);
        Scene kept = scene_copy(&played.scene);
        Input input = {0};
        for (int tick = 0; tick < 400; tick++) {
            if (tick % 15 == 0)
                input.heading = (collide_point){random_between(-1, 1), random_between(-1, 1)};
            char *link = duplicate(text_of(&kept));
            Scene reopened = *scene_of(link);
            mode_of(&kept)->motion.step(&kept, input);
            mode_of(&kept)->motion.step(&reopened, input);
            char *wanted = duplicate(text_of(&kept));
            EXPECT(same(wanted, text_of(&reopened)), "%s", link);
            free(wanted);
            free(link);
        }
        session_close(&played);
    }
}

static void a_player_who_follows_the_ball_clears_breakout(void) {
    begin_playing("load bounce");
    Scene scene = scene_copy(&played.scene);
    int ticks = 0;
    for (bool more = true; more && ticks < 30000; ticks++) {
        Spot aim = {scene.shapes[A].x + ticks / 97 % 7 * 12 - 36, 0};
        more = mode_of(&scene)->motion.step(&scene, (Input){.aimed = true, .aim = aim});
    }
    EXPECT(strstr(text_of(&scene), ",00000000.00000000.00000000.00000000&") &&
               !strstr(text_of(&scene), "lives"),
           "%s", text_of(&scene));
    EXPECT(ticks < 3 * 60 * 60, "it took %d ticks", ticks);
    session_close(&played);
}

static void a_game_ends_and_play_starts_another(void) {
    begin_playing("load bounce?a=circle,60,470,9&a.speed=0,9&lives=1;play motion");
    play_for(20);
    EXPECT(!played.playing && page_is_told("Game over"), "%s", played_text());
    run_commands("play motion");
    EXPECT(page_is_told("32 bricks left") && !strstr(played_text(), "lives="), "%s", played_text());
    session_close(&played);
}

static void it_pauses_on_a_hit_steps_and_goes_back(void) {
    begin_playing("load bounce;set pause 1;play motion");
    char *start = duplicate(played_text());
    EXPECT(page_is_told("\"headline\":\"Playing\"") && page_is_told("\"steps\":[]"),
           "while it plays");
    play_for(500);
    EXPECT(!played.playing && played.frame.hit && page_is_told("your paddle"), "%s",
           played.frame.reason);
    run_commands("tick");
    EXPECT(played.scene.shapes[A].mover.dy < 0 && !played.frame.hit, "%s", played_text());
    run_commands("rewind;rewind;rewind;rewind");
    EXPECT(same(start, played_text()) && page_is_told("\"canGoBack\":false"), "%s", played_text());
    free(start);
    session_close(&played);
}

static void a_tap_is_one_frame_and_a_hold_plays(void) {
    begin_playing("load tiles;steer 1 0;elapse 100;steer 0 0");
    EXPECT(played.scene.shapes[A].x == 35 && !played.playing, "%s", played_text());
    run_commands("steer 1 0;elapse 250;elapse 250");
    EXPECT(played.playing == PLAY_MOTION && played.scene.shapes[A].x > 55, "%s", played_text());
    run_commands("steer 0 0;steer 0 -1;steer 0 0;elapse 17");
    EXPECT(played.scene.shapes[A].mover.dy < 0 && played.scene.shapes[A].mover.dx == 0,
           "a quick jump counts");
    session_close(&played);
}

/* It runs right and jumps at what is in its way, rides the lift, and then hops left. */
static void the_flag_can_be_reached(void) {
    begin_playing("load tiles");
    Scene scene = scene_copy(&played.scene);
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
    session_close(&played);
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

static void a_lost_ball_is_marked_by_a_pause(void) {
    begin_playing("load bounce?a=circle,60,500,9&a.speed=0,9;play motion");
    play_for(2);
    int32_t y = played.scene.shapes[A].y;
    run_commands("steer -1 0");
    play_for(50);
    EXPECT(page_is_told("\"words\":\"Ball lost\"") && played.scene.shapes[A].y == y &&
               played.scene.shapes[A].x == played.scene.shapes[B].x + 55,
           "%s", played_text());
    play_for(15);
    EXPECT(!page_is_told("Ball lost") && played.scene.shapes[A].y < y, "%s", played_text());
    session_close(&played);
}

static void a_win_stands_on_the_stage_whatever_key_follows(void) {
    begin_playing(
        "load bounce?a=circle,50,100,9&a.speed=0,-4&b=rect,400,440,110,14&bricks=16,64,76,26,1&"
        "game=breakout;play motion");
    play_for(9);
    run_commands("steer 1 0;elapse 250;elapse 250;steer 0 0");
    EXPECT(!played.playing && page_is_told("\"words\":\"You win\""), "%s", played_text());
    session_close(&played);
}

static void going_back_reaches_the_hit_that_play_paused_on(void) {
    for (int later = 1; later < 70; later += 17) {
        begin_playing("load bounce;set pause 1;play motion");
        play_for(500);
        char *hit = duplicate(played_text());
        run_commands("play motion");
        play_for(later);
        run_commands("play");
        int presses = 0;
        for (; presses < 4 && !same(hit, played_text()); presses++)
            run_commands("rewind");
        EXPECT(presses > 0 && presses < 4, "%d ticks later: %s", later, played_text());
        free(hit);
        session_close(&played);
    }
}

static void a_nudged_mouse_or_a_press_does_not_spoil_play(void) {
    begin_playing("load bounce;play motion;hover 100 100 12;hover 104 103 12");
    play_for(5);
    EXPECT(played.scene.shapes[B].x == 400, "%s", played_text());
    run_commands("hover 160 100 12");
    play_for(5);
    EXPECT(played.scene.shapes[B].x < 400, "%s", played_text());
    run_commands("load tiles;play motion;press 100 380 12;drag 300 100;release");
    EXPECT(played.playing == PLAY_MOTION && !played.view.moved, "%s", played_text());
    session_close(&played);
}

static void no_pong_rally_lasts_for_ever(void) {
    for (int32_t y = 16; y <= 374; y += 17) {
        begin_playing("load bounce;preset 1");
        Scene scene = scene_copy(&played.scene);
        scene.shapes[B].y = y;
        scene.shapes[A].y = y + 38;
        scene.shapes[A].mover.dy = 0;
        char *start = duplicate(text_of(&scene));
        int ticks = 0;
        while (ticks++ < 60 * 60 && scene.shapes[B].y == y && !strstr(text_of(&scene), "wait="))
            mode_of(&scene)->motion.step(&scene, (Input){0});
        EXPECT(ticks <= 60 * 60, "%s", start);
        free(start);
        session_close(&played);
    }
}

static double slow_clock(void) {
    static double now;
    return now += 20;
}

static void slow_ticks_do_not_pile_up(void) {
    begin_playing("load bounce?a=circle,0,0,9&a.speed=1,0&b=point,999,0;play motion");
    played.viewer.stopwatch = slow_clock;
    run_commands("elapse 250");
    EXPECT(played.scene.shapes[A].x == 1, "%s", played_text());
    session_close(&played);
}

static void a_seam_is_felt_by_running_along_the_floor(void) {
    for (int both = 0; both <= 1; both++) {
        begin_playing("load tiles;preset 1;set a.x 96");
        run_commands(both ? "set method both" : "set method axes");
        run_commands("play motion;steer -1 0");
        play_for(90);
        EXPECT(played.scene.shapes[A].x == (both ? 96 : 16), "%s", played_text());
        session_close(&played);
    }
}

static void the_aim_is_drawn_where_it_differs_from_the_reflection(void) {
    begin_playing(
        "load bounce?a=circle,608,429,9&a.speed=-4.4,5&b=rect,514,440,110,14&game=breakout");
    EXPECT(page_is_told("\"after\":{\"x\":604,\"y\":428,\"dx\":3.5,\"dy\":-5.9}") &&
               page_is_told("\"words\":\"aimed out (3.5, -5.9)\"") &&
               page_is_told("reflected (-4.4, -5)"),
           "%s", played.json.data);
    session_close(&played);
}

static void bad_games_are_refused_with_the_key_and_the_cause(void) {
    static const char *const CASES[][3] = {
        {"tiles?map=010.11", "map", "Row 2 is 2"},
        {"tiles?map=015", "map", "digits 0 to 4"},
        {"bounce?bounciness=-0.1", "bounciness", "from 0 to 1"},
        {"pool?bounciness=1.001", "bounciness", "from 0 to 1"},
        {"pool?b.mass=0", "b.mass", "above 0"},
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
    TEST(a_lost_ball_is_marked_by_a_pause),
    TEST(a_win_stands_on_the_stage_whatever_key_follows),
    TEST(going_back_reaches_the_hit_that_play_paused_on),
    TEST(a_nudged_mouse_or_a_press_does_not_spoil_play),
    TEST(no_pong_rally_lasts_for_ever),
    TEST(slow_ticks_do_not_pile_up),
    TEST(a_seam_is_felt_by_running_along_the_floor),
    TEST(the_aim_is_drawn_where_it_differs_from_the_reflection),
    TEST(bad_games_are_refused_with_the_key_and_the_cause),
    {0},
};
