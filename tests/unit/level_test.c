/* The level editor, as it is used: through a session's commands. */
#include "modes/tiles/tiles.h"
#include "playing.h"
#include "session/changes.h"

#include <string.h>

#define SMALL "load tiles?a=2,34,12,14&map=000000.000000.000000.111111&gravity=0.3;set paint 1"

static void pointer_at(const char *command, double column, double row) {
    Spot at = to_screen(session_viewport(&played), (Spot){16 * column + 8, 16 * row + 8});
    Text text = {0};
    text_add(&text, "%s %.1f %.1f 12", command, at.x, at.y);
    run_commands(text.data);
    text_free(&text);
}

static void click_cell(int column, int row) {
    pointer_at("press", column, row);
    run_commands("release");
}

static void keys_paint_and_grow_the_map_and_undo_passes_over_the_cursor(void) {
    begin_playing("load tiles?a=0,0,8,8&map=10.01;set paint 1;set brush oneway;steer 1 1;steer 0 0;"
                  "steer 1 1;steer 0 0;paint;steer -1 0;steer 0 0");
    EXPECT(page_is_told("map=100.010.002&"), "%s", played_text());
    run_commands("undo");
    EXPECT(page_is_told("map=10.01&") && page_is_told("column=1&row=2"), "%s", played_text());
    session_close(&played);
}

static void the_start_and_the_flag_are_placed_moved_and_removed(void) {
    begin_playing(SMALL ";set brush start");
    click_cell(2, 2);
    run_commands("set brush flag");
    click_cell(4, 1);
    click_cell(5, 2);
    EXPECT(page_is_told("a=34,34,12,14") && page_is_told("start=34,34") &&
               page_is_told("goal=80,24,16,24") && !page_is_told("Not finished"),
           "%s", played_text());
    run_commands("set brush empty");
    pointer_at("press", 0, 2);
    pointer_at("drag", 5, 2);
    run_commands("release");
    EXPECT(page_is_told("start=") && page_is_told("goal="), "a stroke takes only tiles");
    click_cell(5, 2);
    EXPECT(!strstr(played_text(), "goal=") && page_is_told("no flag yet"), "%s", played_text());
    click_cell(2, 2);
    EXPECT(!strstr(played_text(), "start=") && page_is_told("no start"), "%s", played_text());
    run_commands("set paint 0");
    EXPECT(page_is_told("start=2,34") && box_stands(&played.scene), "%s", played_text());
    session_close(&played);
}

static void a_lift_is_placed_given_its_way_and_removed(void) {
    begin_playing(SMALL ";set brush lift");
    pointer_at("press", 1, 1);
    pointer_at("drag", 4, 1);
    run_commands("release");
    EXPECT(page_is_told("lift=16,16,32,6&lift.speed=1,0") && page_is_told("rail=16,16,64,16"), "%s",
           played_text());
    click_cell(1, 0);
    EXPECT(page_is_told("lift.speed=0,-1") && page_is_told("rail=16,0,16,16"), "%s", played_text());
    click_cell(4, 2);
    EXPECT(page_is_told("lift=64,32,32,6"), "%s", played_text());
    run_commands("set brush empty");
    click_cell(5, 2);
    EXPECT(!strstr(played_text(), "lift") && !strstr(played_text(), "rail"), "%s", played_text());
    session_close(&played);
}

static void a_level_is_resized_about_its_floor_and_emptied(void) {
    begin_playing(SMALL ";set brush flag");
    click_cell(5, 2);
    run_commands("resize 7 5");
    EXPECT(page_is_told("map=0000000.0000000.0000000.0000000.1111110&") &&
               page_is_told("start=2,50") && page_is_told("goal=80,40,"),
           "%s", played_text());
    run_commands("resize 3 2");
    EXPECT(page_is_told("map=000.111&") && !strstr(played_text(), "goal"), "%s", played_text());
    run_commands("resize 257 2");
    EXPECT(page_is_told("1 to 256 columns") && page_is_told("map=000.111&"), "%s", played_text());
    run_commands("resize 256 256;clear");
    EXPECT(page_is_told("\"columns\":24,\"rows\":15") && box_stands(&played.scene), "%s",
           played_text());
    run_commands("undo;undo;undo");
    EXPECT(page_is_told("goal=80,40,"), "%s", played_text());
    session_close(&played);
}

static void the_view_follows_the_cursor(void) {
    begin_playing(SMALL ";resize 200 4;zoom 4;steer 1 0");
    for (int i = 0; i < 40; i++) {
        run_commands("elapse 250");
        Spot cursor = area_centre(TILES_BUILDER.cursor(&played.scene));
        EXPECT(area_holds(visible_world(session_viewport(&played)), cursor), "%s", played_text());
    }
    EXPECT(level_in(&played.scene)->map.cursor.x > 150, "%s", played_text());
    session_close(&played);
}

static void a_start_with_no_floor_is_named_and_is_no_endless_fall(void) {
    begin_playing(SMALL ";set brush empty");
    click_cell(0, 3);
    EXPECT(page_is_told("Nothing is under the start"), "%s", played_text());
    run_commands("set paint 0;play motion");
    play_for(300);
    EXPECT(!played.playing && page_is_told("give it a floor"), "%s", played_text());
    session_close(&played);
}

static void a_level_is_shared_from_its_start_whatever_has_happened(void) {
    static const char SHARED[] =
        "\"fromStart\":\"tiles?a=2,34,12,14&a.speed=0,0&goal=48,24,16,24&map=000000.000000.000000."
        "111111&start=2,34&tile=16&gravity=0.3\"";
    begin_playing(SMALL ";set brush flag");
    click_cell(3, 2);
    EXPECT(page_is_told(SHARED), "%s", played.json.data);
    run_commands("set paint 0;play motion;steer 1 0");
    play_for(100);
    EXPECT(page_is_told("\"words\":\"You made it\"") && page_is_told(SHARED), "%s", played_text());
    session_close(&played);
}

const Test LEVEL_TESTS[] = {
    TEST(keys_paint_and_grow_the_map_and_undo_passes_over_the_cursor),
    TEST(the_start_and_the_flag_are_placed_moved_and_removed),
    TEST(a_lift_is_placed_given_its_way_and_removed),
    TEST(a_level_is_resized_about_its_floor_and_emptied),
    TEST(the_view_follows_the_cursor),
    TEST(a_start_with_no_floor_is_named_and_is_no_endless_fall),
    TEST(a_level_is_shared_from_its_start_whatever_has_happened),
    {0},
};
