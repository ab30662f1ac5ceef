/* What must hold of every mode, driven by its tables. */
#include "explain/given.h"
#include "explain/working.h"
#include "session/stage.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

static Scene *preset_scene(const Mode *mode, const Preset *preset) {
    Text text = {0};
    text_add(&text, "%s?%s", mode->name, preset->scene);
    Scene *scene = scene_of(text.data);
    text_free(&text);
    return scene;
}

static bool outcome_follows(const collide_step *step) {
    bool less =
        step->bits ? (uint64_t)step->left < (uint64_t)step->right : step->left < step->right;
    bool equal = step->left == step->right;
    if (same(step->op, "!=")) return step->holds == !equal;
    return step->holds == ((equal && strchr(step->op, '=')) || (less && step->op[0] == '<') ||
                           (!less && !equal && step->op[0] == '>'));
}

static void check_frame(const Scene *scene) {
    static Canvas canvas;
    Frame frame;
    frame_build(&frame, scene, 0);
    EXPECT(frame.reason && frame.looked && frame.trace.dropped == 0, "%s", text_of(scene));
    if (!frame.looked) abort();
    for (const collide_step *step = frame.trace.steps; step < frame.trace.steps + frame.trace.count;
         step++) {
        const Wording *wording = mode_wording(scene->mode, step->id);
        EXPECT(wording && wording->say, "%s in %s", step->id, text_of(scene));
        if (step->kind == COLLIDE_CHECK)
            EXPECT(outcome_follows(step), "%s in %s", step->id, text_of(scene));
    }
    EXPECT(mode_wording(scene->mode, frame.looked->id)->light, "%s lights nothing",
           frame.looked->id);
    Working working;
    working_build(&frame, &working);
    int current = 0;
    for (const Row *row = working.rows; row < working.rows + working.count; row++) {
        current += row->state == ROW_CURRENT;
        EXPECT(!strchr(row->say, '{') && !(row->numbers && strchr(row->numbers, '{')), "%s in %s",
               row->id, text_of(scene));
    }
    EXPECT(current == 1, "%d current rows in %s", current, text_of(scene));
    View view = {700, 500, 1};
    view_fit(&view, scene);
    stage_draw(&frame, &view, &canvas);
    canvas_free(&canvas);
    frame_free(&frame);
}

static void check_round_trip(const Scene *scene) {
    char *link = duplicate(text_of(scene));
    Frame before, after;
    Text one = {0}, other = {0};
    frame_build(&before, scene, 0);
    frame_json(&before, &(Notices){0}, &one);
    frame_build(&after, scene_of(link), 0);
    frame_json(&after, &(Notices){0}, &other);
    EXPECT(same(one.data, other.data), "%s", link);
    frame_free(&before);
    frame_free(&after);
    text_free(&one);
    text_free(&other);
    free(link);
}

static void every_preset_round_trips_and_can_be_stepped(void) {
    for (const Mode *const *mode = MODES; *mode; mode++) {
        const Preset *preset = (*mode)->presets;
        for (; preset->name; preset++) {
            Scene scene = *preset_scene(*mode, preset);
            check_round_trip(&scene);
            for (int32_t stop = 0; stop < 400; stop += 1 + stop / 8) {
                scene.options[OPTION_STEP] = stop;
                check_frame(&scene);
            }
        }
        EXPECT(preset - (*mode)->presets >= 6 && (*mode)->about.fails, "%s", (*mode)->name);
        Scene bare = *scene_of((*mode)->name);
        check_round_trip(&bare);
    }
}

static bool some_preset_reaches(const Wording *wording) {
    bool reached = false;
    for (const Mode *const *mode = MODES; *mode && !reached; mode++) {
        if (mode_wording(*mode, wording->id) != wording) continue;
        for (const Preset *preset = (*mode)->presets; preset->name && !reached; preset++) {
            Frame frame;
            frame_build(&frame, preset_scene(*mode, preset), 0);
            reached = frame_step(&frame, wording->id) != NULL;
            frame_free(&frame);
        }
    }
    return reached;
}

static void every_step_is_reached_by_some_preset(void) {
    for (const Mode *const *mode = MODES; *mode; mode++) {
        for (int table = 0; table < COUNT((*mode)->wordings); table++) {
            for (const Wording *wording = (*mode)->wordings[table]; wording && wording->id;
                 wording++)
                EXPECT(some_preset_reaches(wording), "%s", wording->id);
        }
    }
}

/* One random change through a mode's own handles and options; undone if it is refused. */
static void disturb(Scene *scene) {
    Scene changed = *scene;
    Handle handles[MOST_HANDLES];
    int count = scene_handles(scene, handles), index = random_between(0, MOST_OPTIONS - 1);
    const Option *option = mode_option(scene->mode, index);
    if (option) {
        int32_t most = option_max(option);
        changed.options[index] =
            random_between(option->min, most - option->min > 300 ? option->min + 300 : most);
    } else if (count > 0) {
        const Handle *handle = &handles[random_between(0, count - 1)];
        collide_point to = handle->details.at;
        bool far = random_between(0, 5) == 0;
        to.x = far ? random_coordinate() : to.x + random_between(-15, 15);
        to.y = far ? random_coordinate() : to.y + random_between(-15, 15);
        handle_move(&changed, handle, to);
    }
    if (scene_check(&changed, &(Problem){0})) *scene = changed;
}

static void random_scenes_are_sound(void) {
    for (const Mode *const *mode = MODES; *mode; mode++) {
        for (const Preset *preset = (*mode)->presets; preset->name; preset++) {
            Scene scene = *preset_scene(*mode, preset);
            for (int round = 0; round < 30; round++) {
                disturb(&scene);
                check_frame(&scene);
            }
            check_round_trip(&scene);
        }
    }
}

static void mangled_links_are_refused_or_sound(void) {
    static const char NOISE[] = ",.&=?-~%019ab \xff";
    for (const Mode *const *mode = MODES; *mode; mode++) {
        for (int round = 0; round < 150; round++) {
            char *link = duplicate(text_of(preset_scene(*mode, &(*mode)->presets[round % 6])));
            for (int changes = random_between(1, 3); changes > 0 && *link; changes--) {
                int32_t at = random_between(0, (int32_t)strlen(link) - 1);
                link[at] = NOISE[random_between(0, COUNT(NOISE) - 1)];
            }
            Scene scene;
            Problem problem;
            bool fine = scene_read(&scene, link, &(Notices){0}, &problem);
            EXPECT(fine || (*problem.key && *problem.message), "%s", link);
            if (fine) check_frame(&scene);
            free(link);
        }
    }
}

/* A preset's words promise a result. */
static void presets_show_what_they_say(void) {
    static const char *const PROMISES[][3] = {
        {"rect", "Side by side", "No column lies between them"},
        {"rect", "One pixel in", "1 × 100"},
        {"circle", "Just touching", "exactly 250"},
        {"circle", "Rounding trap", "wrong!"},
        {"pixel", "One pixel", "share 1 solid pixel,"},
        {"pixel", "Early hit", "\"1 point\""},
        {"pixel", "Through the ring", "no pixel is"},
        {"line", "Parallel", "parallel"},
        {"line", "Collinear", "\"segment\""},
        {"line", "Swallowed", "Missed!"},
        {"line", "Point inside", "A is inside B"},
        {"compare", "Crate and wall", "The circles say hit"},
        {"bullet", "Thin wall", "Tunnelling"},
        {"bullet", "Lucky speed", "\"sampled\":true"},
        {"bullet", "Moving target", "\"Miss: wrong!\",\"note\":\"as if"},
        {"bullet", "Dodge", "Hit: wrong!"},
        {"walk", "Into the wall", "and ends up inside"},
        {"walk", "Leaves a gap", "it refuses"},
        {"walk", "Jumps the wall", "past something solid"},
        {"walk", "Slides along", "Moves (1, 4)"},
        {"walk", "Too wide", "the left crate and the right crate, so"},
        {"walk", "Placed inside", "ignores"},
        {"compare", "Two balls", "The boxes say hit"},
        {"compare", "Sword thrust", "both say hit"},
    };
    for (int i = 0; i < COUNT(PROMISES); i++) {
        const Mode *mode = mode_named(PROMISES[i][0]);
        const Preset *preset = mode->presets;
        while (!same(preset->name, PROMISES[i][1]))
            preset++;
        Frame frame;
        Text json = {0};
        frame_build(&frame, preset_scene(mode, preset), 0);
        frame_json(&frame, &(Notices){0}, &json);
        EXPECT(strstr(json.data, PROMISES[i][2]), "%s: %s", preset->name, frame.reason);
        frame_free(&frame);
        text_free(&json);
    }
}

static void a_hidden_answer_is_not_drawn(void) {
    Canvas canvas = {.palette = {[INK_CONTACT] = 0xC0C0C0, [INK_LIGHT] = 0x111111}};
    for (const Mode *const *mode = MODES; *mode; mode++) {
        for (const Preset *preset = (*mode)->presets; preset->name; preset++) {
            Scene *scene = preset_scene(*mode, preset);
            View view = {700, 500, 1};
            Frame frame;
            scene->options[OPTION_ANSWER] = 0;
            frame_build(&frame, scene, 0);
            view_fit(&view, scene);
            stage_draw(&frame, &view, &canvas);
            for (int i = 0; i < canvas.mark_count; i++)
                EXPECT((canvas.marks[i].colour & 0xFFFFFF) == 0, "%s", text_of(scene));
            for (int i = 0; i < canvas.label_count; i++)
                EXPECT(canvas.labels[i].lettering.style != STYLE_NOTE, "%s",
                       canvas.labels[i].words);
            frame_free(&frame);
        }
    }
    canvas_free(&canvas);
}

static void the_relation_names_the_gap(void) {
    static const char *const CASES[][2] = {
        {"rect?a=0,0,8,8&b=20,0,8,8", "A is 12 pixels left of B."},
        {"rect?a=0,9,8,8&b=0,0,8,8", "A is 1 pixel below B."},
        {"circle?a=30,0,5&b=0,20,5", "A is 20 pixels right of B, and 10 above it."},
        {"rect?a=0,0,8,8&b=8,0,8,8", ""},
    };
    for (int i = 0; i < COUNT(CASES); i++)
        EXPECT(same(relation_words(scene_of(CASES[i][0])).text, CASES[i][1]), "%s", CASES[i][0]);
}

const Test MODE_TESTS[] = {
    TEST(a_hidden_answer_is_not_drawn),
    TEST(the_relation_names_the_gap),
    TEST(every_preset_round_trips_and_can_be_stepped),
    TEST(every_step_is_reached_by_some_preset),
    TEST(random_scenes_are_sound),
    TEST(mangled_links_are_refused_or_sound),
    TEST(presets_show_what_they_say),
    {0},
};
