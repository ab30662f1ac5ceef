/* A mode may hold what it likes, and a session shares none of it. */
#include "base/reading.h"
#include "test.h"

#include <string.h>

enum { BRICKS = 40, MAP_SIDE = 256, CHOICE = OWN_OPTIONS };

typedef struct {
    char map[MAP_SIDE * MAP_SIDE + 1];
    int32_t remainder; /* in thousandths of a pixel */
} Board;

static bool read_map(Scene *scene, char *value, Problem *problem) {
    Board *game = scene->state;
    if (strlen(value) >= sizeof game->map) return refuse(problem, "The map is too large.");
    memcpy(game->map, value, strlen(value) + 1);
    return true;
}

static void write_map(const Scene *scene, Text *out) {
    text_put(out, ((const Board *)scene->state)->map);
}

static bool read_remainder(Scene *scene, char *value, Problem *problem) {
    return read_between(value, "rest", -999, 999, &((Board *)scene->state)->remainder, problem);
}

static void write_remainder(const Scene *scene, Text *out) {
    int32_t remainder = ((const Board *)scene->state)->remainder;
    if (remainder) text_integer(out, remainder);
}

/* Three quarters of a pixel a tick. */
static bool step(Scene *scene, Input input) {
    Board *game = scene->state;
    game->remainder += 750 * (input.heading.x ? input.heading.x : 1);
    shape_move(&scene->shapes[A], game->remainder / 1000, 0);
    game->remainder %= 1000;
    return true;
}

static void run(Frame *frame) {
    frame->reason = "";
    for (int i = 0; i < frame->scene->shape_count; i++)
        frame_fact(frame, (Fact){frame->scene->schema->slots[i].key, "fact"});
}

static void draw(const Frame *frame, Canvas *canvas) {
    for (int i = 0; i < 8 * frame->scene->shape_count; i++)
        draw_label(canvas, (Spot){5, 5}, TAG(ABOVE), WORDS("label {i}", i));
}

static Slot slots[1 + BRICKS + 1];
static const Property PROPERTIES[] = {
    {"map", "", read_map, write_map}, {"rest", "0", read_remainder, write_remainder}, {0}};
static const Option OPTIONS[] = {
    [CHOICE] = {"choice", .choices = CHOICES({"c1"}, {"c2"}, {"c3"}, {"c4"}, {"c5"}, {"c6"})}, {0}};
static const ShapeKind *const *const ALL_KINDS =
    KINDS(&RECT_SHAPE, &CIRCLE_SHAPE, &LINE_SHAPE, &OUTLINE_SHAPE, &SPRITE_SHAPE, &GUN_SHAPE);
static Controls arrows(const Scene *scene) {
    (void)scene;
    return (Controls){.across = true, .upright = true};
}

static const Mode GAME = {{"game", NULL, slots, OPTIONS, PROPERTIES, .state_size = sizeof(Board)},
                          "Board",
                          .wordings = WORDINGS(NULL),
                          .motion = {"Play", 10, step, .controls = arrows},
                          .run = run,
                          .draw = draw};

static void send(Session *session, const char *command, const char *expected) {
    session_command(session, command);
    EXPECT(strstr(session->json.data, expected), "%.60s gave %.900s", command, session->json.data);
}

static void a_mode_holds_a_map_forty_bricks_and_a_remainder(void) {
    static Session session;
    const Schema *modes[20 + 1] = {0};
    Pool pool = {0};
    Text link = {0};
    for (int i = 0; i < COUNT(modes) - 1; i++)
        modes[i] = i < COUNT(modes) - 2 ? MODES[0] : &GAME.schema;
    for (int i = 0; i <= BRICKS; i++)
        slots[i] = (Slot){i ? pool_format(&pool, "brick%d", i) : "a", "0,0,8,8", ALL_KINDS};
    text_put(&link, "open game?brick40=gun,1,2,3,4&choice=c6&map=");
    for (int i = 0; i < MAP_SIDE * MAP_SIDE; i++)
        text_put(&link, "1");
    session_open(&session, modes);
    send(&session, link.data, "brick40=gun,1,2,3,4&map=111");
    send(&session, "nudge brick40 1 0", "brick40=gun,2,2,3,4&");
    send(&session, "play motion", "\"label\":\"brick40\"");
    send(&session, "elapse 50", "game?a=3,0,8,8&");
    send(&session, "play", "1&rest=750&choice=c6\"");
    send(&session, "steer -1 0", "1&choice=c6\"");
    send(&session, "steer 0 0", "label 327");
    send(&session, "undo", "1&rest=750&choice=c6\"");
    text_put(&link, "1");
    send(&session, link.data, "\"error\":\"In map: The map is too large.\",\"key\":\"map\"");
    session_close(&session);
    pool_free(&pool);
    text_free(&link);
}

/* Under ASan, a mask or a cache that one freed under the other would be found. */
static void two_sessions_take_turns_as_if_each_were_alone(void) {
    static const char *const SCRIPTS[2][6] = {
        {"open pixel?a=1,1,ship&a.turn=30&method=points", "nudge a 9 9", "mode compare",
         "load walk?body=box&dx=3", "nudge a 30 0", "load crowd?shapes=sprites"},
        {"open pixel?a=9,9,110.011&a.scale=700&method=points", "load compare?a=1,1,ring",
         "load walk?a=5,5,coin&body=box", "nudge a 0 9", "load crowd?n=9", "mode pixel"},
    };
    static Session alone, together[2];
    char *expected[2][6];
    Pool pool = {0};
    for (int who = 0; who < 2; who++) {
        session_open(&alone, MODES);
        for (int i = 0; i < 6; i++) {
            session_command(&alone, SCRIPTS[who][i]);
            expected[who][i] = (char *)pool_format(&pool, "%s", alone.json.data);
        }
        session_close(&alone);
        session_open(&together[who], MODES);
    }
    for (int turn = 0; turn < 12; turn++) {
        session_command(&together[turn % 2], "redraw");
        send(&together[turn % 2], SCRIPTS[turn % 2][turn / 2], expected[turn % 2][turn / 2]);
    }
    const char *id = picture_keep(&together[0].shelf, (uint8_t[]){1, 2, 3, 4}, 1, 1, "dot")->id;
    EXPECT(picture_named(&together[0].shelf, id) && !picture_named(&together[1].shelf, id), "%s",
           id);
    session_close(&together[0]);
    session_close(&together[1]);
    pool_free(&pool);
}

static void a_sweep_frees_what_was_not_kept_since_the_last(void) {
    static const Stock THINGS = {1};
    Shelf shelf = {0};
    void *pinned = shelf_add(&shelf, &THINGS, 0), *kept = shelf_add(&shelf, &THINGS, 0);
    shelf_add(&shelf, &THINGS, 0);
    shelf_pin(pinned);
    shelf_keep(kept);
    shelf_sweep(&shelf);
    EXPECT(shelf_next(&shelf, &THINGS, NULL) == kept, "after one sweep");
    shelf_sweep(&shelf);
    EXPECT(shelf_next(&shelf, &THINGS, NULL) == pinned, "after two");
    shelf_clear(&shelf);
}

const Test STATE_TESTS[] = {
    TEST(a_sweep_frees_what_was_not_kept_since_the_last),
    TEST(a_mode_holds_a_map_forty_bricks_and_a_remainder),
    TEST(two_sessions_take_turns_as_if_each_were_alone),
    {0},
};
