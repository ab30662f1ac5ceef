#include "test.h"

#include "base/reading.h"

#include <string.h>

static Session session;

/* Commands are joined by semicolons. One that starts with ! must be refused, and no other may be.
 * The stage is sized so that a world pixel is a CSS pixel, with the world's (0, 0) at (38, 26). */
static void play_through(const char *commands) {
    Text copy = {0};
    text_put(&copy, commands);
    session_open(&session, MODES);
    for (char *rest = copy.data; rest;) {
        const char *command = next_piece(&rest, ';');
        bool refused = *command == '!';
        problem_free(&session.problem);
        session_command(&session, command + refused);
        EXPECT(refused == (is_refused(&session.problem)), "%s, in %s: %s", command, commands,
               text_string(&session.problem.message));
    }
    text_free(&copy);
}

/* The scene's text must then hold `expected`. */
static void after(const char *commands, const char *expected) {
    play_through(commands);
    EXPECT(strstr(text_of(&session.scene), expected), "%s gave %s", commands,
           text_of(&session.scene));
    session_close(&session);
}

/* The page's frame must then hold `expected`, or must not. */
static void page_after(const char *commands, bool holds, const char *expected) {
    play_through(commands);
    EXPECT(holds == (strstr(session.json.data, expected) != NULL), "%s: %s", commands, expected);
    session_close(&session);
}

#define RECTS "open rect?a=100,100,200,200&b=150,150,40,40;"

static void a_drag_keeps_its_offset_and_takes_the_smaller_shape(void) {
    after(RECTS "press 318 146 12; drag 325 140; release", "a=107,94,200,200&b=150,150");
    after(RECTS "press 223 180 12; drag 233 180; release", "a=100,100,200,200&b=160,150");
    after(RECTS "press 500 400 12; drag 510 400; release", "a=100,100,200,200&b=150,150");
    after(RECTS "set snap 1; press 318 146 12; drag 325 140; release", "a=110,90,");
}

static void grips_resize_and_stop_short_of_nothing(void) {
    after(RECTS "press 340 328 12; drag 350 308", "a=100,100,210,180");
    after(RECTS "press 138 126 12; drag 900 900", "a=299,299,1,1");
    after("open circle?a=100,100,5; nudge a.1 0 -10; nudge a.1 -1 0", "a=100,100,14&");
    after("open circle?a=100,100,5; nudge a.1 -10 0", "a=100,100,0&");
}

static void a_refused_change_leaves_the_scene(void) {
    after(RECTS "press 318 146 12; drag 328 146; drag 99999 146; release", "a=110,100,");
    after(RECTS "!set a.w -1; !set a.x 1.5; !load circle?a=1; !set nothing 1; !nonsense",
          "a=100,100,200,200");
}

static void a_gesture_is_one_undo(void) {
    after(RECTS "set a.w 7; press 223 180 12; drag 233 180; drag 243 180; release; undo",
          "7,200&b=150,150");
    after(RECTS "gesture begin; nudge b 1 0; nudge b 1 0; gesture end; step 1; undo", "b=150,150");
    after(RECTS "set a.w 7; set a.w 8; undo; undo; undo; redo", "a=100,100,7,");
    after(RECTS "set a.w 7; reset; undo", "a=100,100,7,");
}

static void a_played_motion_is_one_undo(void) {
    after("open bullet?frames=1; set a.x 7; play motion; elapse 250; elapse 250; undo",
          "a=7,290,90,-20&b=rect,340,90,14,280&frames=1");
    after("open line?a=100,360,520,120; set a.x1 7; play motion; elapse 100; undo",
          "a=7,360,520,120&b=");
}

static void an_interrupted_gesture_is_kept_and_ended(void) {
    after(RECTS "set a.w 7; press 223 180 12; drag 233 180; undo; release", "7,200&b=150,150");
    after(RECTS "press 223 180 12; drag 233 180; undo; release; redo", "b=160,150");
    after("open walk?a=70,50,figure; steer 1 0; mode rect; mode walk", "a=73,50,");
    after("open bullet?b=rect,100,100,200,200; press 338 326 12; set b.kind pixel; drag 300 300",
          "b=pixel,184,185,");
    after("open bullet?b=pixel,100,100,ship&b.scale=800; edit b; press 200 200 12; set b.kind "
          "rect; drag 210 210",
          "b=rect,");
    after("open rect?a=1,2,300,40; open circle; mode rect", "a=1,2,300,40");
}

static void the_speed_strip_keeps_the_aim(void) {
    after("open bullet?strip=1; press 27 490 12; release; press 385 490 12; release",
          "a=40,290,90,-20&");
}

static void each_mode_keeps_its_scene(void) {
    after(RECTS "mode circle; mode rect", "a=100,100,200,200");
    after("recall rect?a=1,2,3,4; open circle; mode rect", "a=1,2,3,4");
    after("open pixel; set method points; preset 0", "method=points");
    after("open rect; set fields corners; set a.right 130", "a=120,100,11,140");
}

static void motion_is_the_same_at_any_refresh_rate(void) {
    after("open line; play motion; elapse 100", "a.turn=5&");
    after("open line; play motion; elapse 33; elapse 33; elapse 7; elapse 27", "a.turn=5&");
    after("calm 1; open line; preset 6; elapse 100", "a=120,240,400,240&b=");
    after("open rect; play steps; elapse 250; elapse 250; elapse 250; elapse 250", "step=2");
}

#define BLANK "open pixel?a=0,0,000.000.000&b=9,9,1"

static void the_brush_paints_the_unposed_mask(void) {
    after(BLANK "; edit a; brush -9 -9 0; brush 0 0 1; brush 9 0 1", "a=0,0,111.000.000&");
    after(BLANK "&a.turn=90; edit a; brush -9 -9 0; brush 0 0 1; brush 9 0 1",
          "a=0,0,100.100.100&a.turn=90");
    after(BLANK "&a.flip=x&a.scale=400; edit a; brush -99 -99 0; brush 3 3 1",
          "a=0,0,001.000.000&");
    after(BLANK "; edit a; set edit.tool 3; brush 0 0 1; set edit.tool 2; brush 0 0 1",
          "111.101.111");
    after(BLANK "; edit a; set edit.brush 3; brush 0 0 1; set edit.width 4; set edit.height 2",
          "1110.1110&");
    after(BLANK "; edit a; brush 0 0 1; set edit.clear 1; undo", "000.010.000");
    after(BLANK "; edit a; mode compare; sprite b 010 0123456789ab alpha,9",
          ",010&b.picture=0123456789ab&b.rule=alpha,9");
    after("open pixel?a=5,5,ship; edit a; set edit.turn 33; set edit.turn 77; set edit.turn 0",
          "a=5,5,ship&b");
}

static void the_figure_keeps_to_its_policy(void) {
    after("open walk?a=70,50,figure; nudge a 200 0", "a=98,50,");
    after("open walk?a=70,50,figure&policy=look; nudge a 40 0", "a=70,50,");
    after("open walk?a=70,50,figure&policy=look; nudge a 60 0", "a=130,50,");
    after("open walk?a=70,50,figure&policy=notice; nudge a 40 0", "a=110,50,");
    after("open walk?a=70,50,figure&speed=5; steer 1 0; steer 0 0", "a=75,50,");
    after("open walk?a=70,50,figure&speed=2; steer -1 0; elapse 130; elapse 100",
          "a=64,50,stride&a.flip=x");
}

static void a_pose_that_would_overlap_waits(void) {
    after("open walk?a=42,104,figure&speed=1&phase=2; steer 0 1", "a=42,105,figure&");
    after("open walk?a=42,104,figure&speed=1&phase=2&policy=notice; steer 0 1", "a=42,105,stride&");
    after("open walk?a=20,60,10&b=21,60,1&speed=1; steer -1 0", "a=19,60,10&b=");
    after("open walk?a=20,60,10&b=21,60,1&speed=1; steer -1 0; steer 0 0; steer -1 0",
          "a=18,60,10&a.flip=x");
}

static void only_pixels_fit_the_narrow_gap(void) {
    after("open walk?a=42,90,figure; nudge a 0 50", "a=42,140,");
    after("open walk?a=42,90,figure&body=box; nudge a 0 50", "a=42,92,");
}

static void two_taps_do_what_a_drag_does(void) {
    after(RECTS "press 208 196 12; release; press 438 326 12; release", "b=380,280,40,40");
    after(RECTS "press 338 326 12; release; press 438 336 12; release", "a=100,100,300,210&");
    after(RECTS "press 208 196 12; release; press 208 196 12; release; press 438 326 12; release",
          "b=150,150");
    after(RECTS "press 208 196 12; release cancelled; press 438 326 12; release", "b=150,150");
    after(RECTS "press 208 196 12; drag 209 196; release; press 438 326 12; release", "b=151,150");
}

static void hiding_outlasts_edits_but_not_links(void) {
    after(RECTS "set answer 0; preset 1; mode line; reset; undo; undo", "answer=0");
    after(RECTS "set a.w 7; set answer 0; set picture 0; undo",
          "a=100,100,200,200&b=150,150,40,40&answer=0&picture=0");
    after(RECTS "set answer 0; load rect?grid=0", "120&grid=0");
    after(RECTS "set picture 0; nudge a 5 5; press 208 196 12; drag 300 300",
          "a=100,100,200,200&b=150,150");
}

static void a_visit_leaves_the_users_own_scenes_and_history(void) {
    after(RECTS "set a.w 7; visit anything rect; set a.w 9; visit anything line; leave",
          "a=100,100,7,");
    after(RECTS "set a.w 7; visit anything circle; set a.r 9; leave; undo", "a=100,100,200,");
    after(RECTS "mode line; visit anything rect?a=1,1,1,1; visit anything line; mode rect",
          "a=100,100,200,");
    after(RECTS "visit anything circle?a=1,2,3; set a.r 9; undo; undo; set a.r 8; reset",
          "circle?a=1,2,3&");
    after(RECTS "visit across rect?a=1,2,3,4&b=9,9,9,9; nudge a 5 5; nudge a.1 1 1; nudge b 1 1",
          "a=6,2,3,4&b=9,9,9,9");
    after("visit nothing pixel?a=1,2,11; !adopt a coin; !sprite a ring", "a=1,2,11&");
}

static void reset_returns_to_the_linked_scene(void) {
    after(RECTS "set a.w 7; preset 1; mode circle; mode rect; reset", "a=100,100,200,200&");
    after(RECTS "load circle?a=1,2,3; set a.r 9; reset", "a=1,2,3&");
    after(RECTS "mode circle; set a.r 9; reset", "a=190,310,100&");
    after(RECTS "began rect?a=1,2,3,4; reset", "a=1,2,3,4&");
    page_after(RECTS "look 5 5 64 48; fit; reset", true, "\"view\":\"5,5,");
}

static void undo_stays_in_its_mode(void) {
    after(RECTS "set a.w 7; mode circle; set a.r 9; undo; undo; undo", "circle?a=190,310,100&");
    after(RECTS "set a.w 7; mode circle; set a.r 9; mode rect; undo", "rect?a=100,100,200,");
    after("recall rect?a=1,2,3,4; open rect?a=5,6,7,8; undo", "a=1,2,3,4");
}

#define TYPED_123                                                                          \
    "gesture begin; try a.w 1; gesture pause; gesture resume; try a.w 12; gesture pause; " \
    "gesture resume; try a.w 123; gesture pause; gesture end;"

static void a_typed_number_is_one_undo(void) {
    after(RECTS "set a.w 7;" TYPED_123 "undo", "a=100,100,7,");
    after(RECTS TYPED_123 "undo; redo", "a=100,100,123,");
    after(RECTS TYPED_123 "gesture begin; try a.w 5; gesture end; undo", "a=100,100,123,");
    after("open line?a=100,360,520,120; play motion; hold; elapse 100", "a=100,360,520,120&b=");
    after("open line?a=100,360,520,120; play motion; try a.x1 7; elapse 100", "a=7,360,520,120&b=");
}

static void a_preset_is_chosen_while_its_point_is_true(void) {
    const char *chosen = "\"chosen\":true";
    page_after("open circle; preset 0; step 1; set grid 0; zoom 2", true, chosen);
    page_after("open circle; preset 0; nudge a 1 0", false, chosen);
    page_after("open circle; preset 0; nudge a 1 0; undo", true, chosen);
    page_after("open circle; preset 4; set boxes 0", false, chosen);
    page_after("open line; preset 6; elapse 100", true, chosen);
    page_after("open line; preset 6; nudge b 1 0; elapse 100", false, chosen);
}

static void a_hidden_answer_leaves_the_question_whole(void) {
    page_after(RECTS "set magnifier 1", true, "Pixels at");
    page_after(RECTS "set magnifier 1; set answer 0", false, "Pixels at");
    after("open bullet?answer=0; press 27 490 12; release", "a=40,290,90,-20&");
    after("open bullet?strip=1; press 27 490 12; release", "a=40,290,4,-1&");
    const char *walk = "open walk?policy=look&dx=12&answer=0";
    page_after(walk, true, "\"numbers\":[\"Look before you move\"]");
    page_after(walk, true, "\"numbers\":[\"12\"]");
    page_after(walk, true, "\"words\":\"move (12, 0)\"");
    page_after(walk, false, "\"words\":\"ghost\"");
}

static void a_mouse_click_on_another_shape_moves_nothing(void) {
    after(RECTS "press 300 200 12; release; press 208 196 12; release", "a=100,100,200,200&b=150,");
    after(RECTS "press 300 200 22; release; press 208 196 22; release", "a=70,70,200,200&b=150,");
}

static void walk_tells_namesakes_apart(void) {
    const char *walk = "open walk?a=100,100,11.11&b=102,100,1&c=102,101,1&dx=3";
    page_after(walk, true, "painting (b), painting (c).");
    page_after(walk, true, "\"moved\":{\"dx\":0,\"dy\":0}");
    page_after("open walk?a=97,12,figure&dx=4&dy=4", true, "\"moved\":{\"dx\":1,\"dy\":4}");
    page_after("open walk?a=100,100,1&b=101,100,ring&dx=9&dy=9", true, "Ring (b)");
}

static void the_page_is_told_the_right_figures(void) {
    page_after("open circle?a=9,9,1&b=6,5,1", true, "(-3)² + (-4)² = 25");
    page_after("open pixel?a=0,0,110.001", true, "\"rows\":[\"110\",\"001\"]");
    /* Of the 9 places where the boxes overlap, the dot is on the ring's hole in 1. */
    page_after("open compare?a=0,0,1&b=5,5,111.101.111", true, "Box: 11% false alarms");
    /* Speeds of 1 to 6 land on 10 to 15, and so do 7 and 10 to 15. */
    page_after("open bullet?a=0,0,9,0&b=rect,10,-5,5,9&strip=1", true, "147 of 160 speeds");
    after("open bullet?a=40,290,90,-20; nudge a.1 3 -7", "a=40,290,93,-27&");
    page_after(RECTS "zoom 2 238 226", true, "\"view\":\"100,100,320,240\"");
}

static void undo_reaches_back_199_edits(void) {
    Text commands = {0};
    text_put(&commands, RECTS "gesture end");
    for (int i = 0; i < 2 * 250; i++)
        text_put(&commands, i < 250 ? "; nudge a 1 0" : "; undo");
    after(commands.data, "a=151,100,");
    text_free(&commands);
}

static void python_and_javascript_end_a_rect_one_past_its_pixels(void) {
#define NEIGHBOURS "open rect?a=120,160,180,140&b=300,200,9,9&fields=corners;"
    page_after(NEIGHBOURS "redraw", true, "\"shown\":\"299 ≥ 300\"");
    page_after(NEIGHBOURS "listing python", true, "\"shown\":\"300 > 300\"");
    page_after(NEIGHBOURS "listing js", true, "\"words\":\"a.x + a.w = 300\"");
    page_after(NEIGHBOURS "listing js", true, "\"left\":299,\"op\":\">=\""); /* what the core ran */
    after(NEIGHBOURS "listing python; set a.right 301", "a=120,160,181,140&");
    page_after("open line?a=100,360,520,120; listing python; step 3", true,
               "\"shown\":\"0.78 ≤ 1\"");
    page_after("open line?a=100,360,520,120; step 3", true, "\"shown\":\"134000 ≤ 171000\"");
    page_after("open line; set answer 0", true, "\"values\":[]");
}

static void a_second_idea_waits_except_in_an_old_link(void) {
    page_after("open bullet", true, "\"hasStrip\":false");
    page_after("open bullet; preset 0", true, "\"hasStrip\":false");
    page_after("open bullet; preset 1", true, "\"hasStrip\":true");
    page_after("open bullet; set strip 1; preset 0", true, "\"hasStrip\":true");
    page_after("open bullet?frames=6", true, "\"hasStrip\":true");
    page_after("open pixel", true, "\"facts\":[],");
    page_after("open pixel?a=1,1,moon", true, "\"hasPanel\":true");
    page_after("open circle", true, "\"facts\":[],");
    page_after("open circle?a=200,321,100&b=400,170,150", false, "\"facts\":[],");
}

static void a_sprite_is_resized_by_its_grip(void) {
    after("open pixel?a=0,0,crate; nudge a.1 20 20", "a=0,0,crate&a.scale=200&");
    after("open pixel?a=0,0,beam; nudge a.1 0 -1", "a=0,0,beam&a.scale=99&");
    after("open pixel?a=0,0,crate; nudge a.1 -99 -99", "a.scale=10&");
    page_after("open walk", false, "\"a.1\"");
}

static void a_is_pushed_out_and_corners_come_and_go(void) {
    after("open mixed?a=circle,22,5,3&b=rect,0,0,20,10; act 0; act 0", "a=circle,24,5,3&");
    after("open mixed?a=circle,22,5,3&b=rect,0,0,20,10; act 0; undo", "a=circle,22,5,3&");
    after("open mixed?a=circle,22,5,3&b=rect,0,0,20,10&answer=0; act 0", "a=circle,22,5,3&");
    after("open mixed?a=point,16384,0&b=circle,16380,0,9; !act 0", "a=point,16384,0&");
    after("open polygon?a=0,0,100,0,50,30; act 1", "a=0,0,50,-10,100,0,50,30&");
    after("open polygon?a=0,0,100,0,50,30; act 1; act 2; act 2", "a=0,0,100,0,50,30&");
    after("open polygon?b=0,0,9,0,9,9,0,9; nudge b.4 1 0; act 2", "b=0,0,9,0,0,9");
}

static void rects_and_outlines_turn(void) {
    after("open polygon?a=rect,0,0,70,20; nudge a.1 1 0; nudge a.1 1 0",
          "a=rect,0,0,70,20&a.turn=2&");
    after("open polygon?a=rect,0,0,70,20; nudge a.1 99 22", "a.turn=90&");
    after("open polygon?a=0,0,40,0,0,20; set a.turn 90; nudge a.2 1 0", "a=31,-10,30,30,10,-10&b");
    page_after("open mixed?a=rect,0,0,40,2&a.turn=90&b=point,20,21", true, "\"hit\":true");
    page_after("open mixed?a=rect,0,0,40,2&a.turn=90&b=point,20,22", true, "\"gap\":1.0");
}

static uint32_t cells_digest(void) {
    uint32_t digest = 0;
    for (const Mark *mark = session.canvas.marks;
         mark < session.canvas.marks + session.canvas.mark_count; mark++) {
        for (int32_t i = 0; mark->kind == MARK_CELLS && i < mark->columns * mark->rows; i++)
            digest = digest * 31 + ((const Colour *)mark->data)[i];
    }
    return digest;
}

static void a_kept_picture_is_the_one_that_would_be_painted(void) {
    static const char *const COMMANDS[] = {"nudge a 5 3",
                                           "nudge a -60 0",
                                           "zoom 2",
                                           "palette a ff0000",
                                           "palette paper 808080",
                                           "edit a",
                                           "set edit.turn 30",
                                           "set edit.tool 2",
                                           "brush 0 0 1",
                                           "set edit.flipX 1",
                                           "edit",
                                           "load walk"};
    play_through("load pixel");
    for (int i = 0; i < COUNT(COMMANDS); i++) {
        EXPECT(session_command(&session, COMMANDS[i]) && !is_refused(&session.problem), "%s",
               COMMANDS[i]);
        uint32_t kept = cells_digest();
        canvas_clear(&session.canvas);
        session_command(&session, "zoom 1");
        EXPECT(kept != 0 && kept == cells_digest(), "after %s", COMMANDS[i]);
    }
    session_close(&session);
}

const Test SESSION_TESTS[] = {
    TEST(a_kept_picture_is_the_one_that_would_be_painted),
    TEST(a_is_pushed_out_and_corners_come_and_go),
    TEST(rects_and_outlines_turn),
    TEST(the_page_is_told_the_right_figures),
    TEST(undo_reaches_back_199_edits),
    TEST(python_and_javascript_end_a_rect_one_past_its_pixels),
    TEST(a_second_idea_waits_except_in_an_old_link),
    TEST(a_sprite_is_resized_by_its_grip),
    TEST(reset_returns_to_the_linked_scene),
    TEST(undo_stays_in_its_mode),
    TEST(a_typed_number_is_one_undo),
    TEST(a_preset_is_chosen_while_its_point_is_true),
    TEST(a_hidden_answer_leaves_the_question_whole),
    TEST(a_mouse_click_on_another_shape_moves_nothing),
    TEST(walk_tells_namesakes_apart),
    TEST(two_taps_do_what_a_drag_does),
    TEST(hiding_outlasts_edits_but_not_links),
    TEST(a_visit_leaves_the_users_own_scenes_and_history),
    TEST(the_figure_keeps_to_its_policy),
    TEST(a_pose_that_would_overlap_waits),
    TEST(only_pixels_fit_the_narrow_gap),
    TEST(the_brush_paints_the_unposed_mask),
    TEST(a_drag_keeps_its_offset_and_takes_the_smaller_shape),
    TEST(grips_resize_and_stop_short_of_nothing),
    TEST(a_refused_change_leaves_the_scene),
    TEST(a_gesture_is_one_undo),
    TEST(a_played_motion_is_one_undo),
    TEST(an_interrupted_gesture_is_kept_and_ended),
    TEST(the_speed_strip_keeps_the_aim),
    TEST(each_mode_keeps_its_scene),
    TEST(motion_is_the_same_at_any_refresh_rate),
    {0},
};
