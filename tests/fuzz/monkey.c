/* usage: monkey [SEED]. Sends 100,000 commands of every kind to one session. After each, the scene
 * must come back from its link; and memory must not grow. */
#include "modes/all.h"
#include "parsers.h"
#include "practice/dice.h"
#include "session/changes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 20, COMMANDS_IN_A_ROUND = 5000, SLACK = 1024 };

/* It runs as WebAssembly, as the page does; and for `make fuzz`, under the sanitizers. */
#ifdef __EMSCRIPTEN__
#include <malloc.h>
#define bytes_in_use() mallinfo().uordblks
#else
#include <sanitizer/allocator_interface.h>
#define bytes_in_use() __sanitizer_get_current_allocated_bytes()
#endif

/* clang-format off */
/* # is a place on the stage, and ~ any small number. H is one of the scene's handles and P its place,
 * K the key of a shape, F a field, O an option with a value, M a mode, S a preset's text and
 * I a picture's id. */
static const char *const PATTERNS[] = {
    "press P 12", "press P 22", "press # # 12", "drag # #", "drag # #", "drag #0 -#0",
    "release", "release", "release cancelled", "hover # # 12", "pick H", "select H",
    "nudge H ~ ~", "nudge H ~ ~", "nudge H #0 ~000", "gesture begin", "gesture end",
    "gesture pause", "gesture resume", "hold", "began S", "redraw", "act ~", "act 0", "set K.kind capsule", "set K.kind rect", "listing python", "listing c", "example",
    "set O", "set O", "set O", "set K.F #", "try K.F ~", "set K.turn #", "set b.speed ~,~",
    "set K.kind pixel", "set K.kind outline", "set K.kind line", "set K.kind circle",
    "undo", "undo", "redo", "reset", "dismiss", "preset ~", "mode M", "load S", "open S",
    "recall S", "load M?a=#", "visit anything S", "visit across S", "alter S", "leave",
    "set answer 1", "set picture 1", "size # # 2", "size 690 518 1", "zoom 2", "zoom 0.5 # #",
    "pan ~0 ~0", "look ~ ~ # #", "fit", "step ~", "light ~", "play motion", "play steps",
    "contrast push ~ ~ ~ ~", "contrast hit 1 0", "contrast", "referee hit", "referee side", "referee push", "referee speed", "referee place", "rule ~ ~ ~ ~ ~", "tick", "rewind", "set K.dx ~.5", "elapse #", "elapse 17", "steer ~ ~", "steer 0 0", "edit K", "edit K", "edit", "brush ~ ~ 1",
    "load tiles?paint=1", "paint", "paint", "resize ~ ~", "resize # ~", "clear",
    "set edit.tool ~", "set edit.brush ~", "set edit.scale #", "set edit.turn #",
    "set edit.flipX 1", "set edit.width ~0", "set edit.rule ~", "set edit.tolerance #",
    "set edit.clear 1", "adopt K I", "sprite K 110.011 I alpha,#", "sprite K sword", "remark #", "nonsense",
    "calm ~", "complain #", "picture K", "palette a # paper #", "language", "language #",
};
/* clang-format on */

static Dice dice;
static Session session;

static const Mode *any_mode(void) {
    int count = 0;
    while (MODES[count])
        count++;
    return mode_with(MODES[roll(&dice, 0, count - 1)]);
}

static void add_option(Text *out) {
    const Option *option =
        schema_option(session.scene.schema, roll(&dice, 0, session.scene.option_count - 1));
    int32_t most = option_max(option) < 60 ? option_max(option) : 60;
    int32_t value = roll(&dice, option->min < -60 ? -60 : option->min, most);
    text_add(out, "%s ", option->key);
    option_write(option, value, out);
}

static void add_preset(Text *out) {
    const Mode *mode = any_mode();
    text_add(out, "%s?%s", mode->schema.name, mode->presets[roll(&dice, 0, 5)].scene);
}

static void add_picture(Text *out) {
    uint8_t rgba[8 * 8 * 4];
    for (int i = 0; i < COUNT(rgba); i++)
        rgba[i] = (uint8_t)roll(&dice, 0, 255);
    text_put(out, picture_keep(&session.shelf, rgba, 8, 8, "noise")->id);
}

static void next_command(Text *out) {
    static const char *const FIELDS[] = {"x", "y", "w", "h", "r", "x1", "y2", "dx", "dy"};
    Handles handles = scene_handles(&session.scene, &session.frame.pool);
    int count = handles.count;
    const Handle *handle = count ? &handles.all[roll(&dice, 0, count - 1)] : &(Handle){0};
    Spot at = count ? handle_on_screen(handle, session_viewport(&session)) : (Spot){0};
    const char *pattern = PATTERNS[roll(&dice, 0, COUNT(PATTERNS) - 1)];
    text_clear(out);
    for (; *pattern; pattern++) {
        switch (*pattern) {
        case '#': text_integer(out, roll(&dice, 0, 600)); break;
        case '~': text_integer(out, roll(&dice, -4, 9)); break;
        case 'H': text_put(out, handle->name); break;
        case 'P': text_add(out, "%d %d", (int)at.x, (int)at.y); break;
        case 'K': text_put(out, roll(&dice, 0, 1) ? "a" : "b"); break;
        case 'F': text_put(out, FIELDS[roll(&dice, 0, COUNT(FIELDS) - 1)]); break;
        case 'O': add_option(out); break;
        case 'M': text_put(out, any_mode()->schema.name); break;
        case 'S': add_preset(out); break;
        case 'I': add_picture(out); break;
        default: text_bytes(out, pattern, 1);
        }
    }
}

static bool play_round(void) {
    Text command = {0};
    Trouble trouble = NULL;
    for (int i = 0; !trouble && i < COMMANDS_IN_A_ROUND; i++) {
        next_command(&command);
        session_command(&session, command.data);
        trouble = strstr(session.json.data, "{?}") ? "a message lacks a value"
                                                   : session_trouble(&session);
    }
    if (trouble) printf("after %s, %s: %.500s\n", command.data, trouble, session.json.data);
    text_free(&command);
    return !trouble;
}

/* Leaves out what is bounded but varies: Undo, each mode's last scene and its caches, and the
 * buffers that keep the size of the largest frame so far. */
static size_t bytes_at_rest(void) {
    Text command = {0};
    for (const Schema *const *mode = MODES; *mode; mode++) {
        text_clear(&command);
        text_add(&command, "load %s?body=box", (*mode)->name);
        session_command(&session, command.data);
    }
    text_free(&command);
    session_command(&session, "load pixel?a=0,0,1&b=0,0,1");
    for (int i = 0; MODES[i]; i++)
        work_free(&session.works[i]);
    session_command(&session, "preset 0");
    canvas_free(&session.canvas);
    return bytes_in_use() - session.json.capacity;
}

int main(int argc, char **argv) {
    size_t early = 0, late = SIZE_MAX;
    bool sound = true;
    dice.state = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    session_open(&session, MODES);
    /* A leak lifts even the least of the last rounds above the most of the first. */
    for (int round = 0; sound && round < ROUNDS; round++) {
        sound = play_round();
        size_t bytes = bytes_at_rest();
        if (round < ROUNDS / 4 && bytes > early) early = bytes;
        if (round >= ROUNDS - ROUNDS / 4 && bytes < late) late = bytes;
    }
    session_close(&session);
    bool level = sound && late <= early + SLACK;
    if (sound) printf("%zu bytes were in use at first, and %zu at last\n", early, late);
    printf("%d passed, %d failed\n", sound + level, 2 - sound - level);
    return !level;
}
