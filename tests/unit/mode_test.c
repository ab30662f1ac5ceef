/* What must hold of every mode, driven by its tables. */
#include "explain/given.h"
#include "explain/working.h"
#include "session/stage.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

static Scene *preset_scene(const Mode *mode, const Preset *preset) {
    Text text = {0};
    const char *opening = mode->schema.opening ? mode->schema.opening : "";
    text_add(&text, "%s?%s", mode->schema.name, preset->scene);
    Scene *scene = scene_of(text.data); /* by itself, it must get no notice */
    text_clear(&text);
    text_add(&text, "%s?%s&step=0&%s", mode->schema.name, opening, preset->scene);
    EXPECT(scene_read(scene, &test_shelf, text.data, NULL, NULL), "%s", text.data);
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
    frame_build(&frame, scene, (Viewer){0});
    bool nothing_to_fly =
        (game_of(scene) || is_editing(scene)) &&
        (strstr(text_of(scene), "&frames=0") || is_editing(scene) ||
         strstr(frame.reason, "a new game") || strstr(frame.reason, "the next ball") ||
         strstr(frame.reason, "only one ball"));
    EXPECT(frame.reason && !frame.looked == nothing_to_fly && frame.trace.dropped == 0, "%s",
           text_of(scene));
    if (!frame.looked) {
        frame_free(&frame);
        return;
    }
    for (const collide_step *step = frame.trace.steps; step < frame.trace.steps + frame.trace.count;
         step++) {
        const Wording *wording = mode_wording(mode_of(scene), step->id);
        EXPECT(wording && (wording->say || step->kind == COLLIDE_NOTE), "%s in %s", step->id,
               text_of(scene));
        if (step->kind == COLLIDE_CHECK)
            EXPECT(outcome_follows(step), "%s in %s", step->id, text_of(scene));
    }
    EXPECT(mode_wording(mode_of(scene), frame.looked->id)->light, "%s lights nothing in %s",
           frame.looked->id, text_of(scene));
    Working working = working_of(&frame);
    Text json = {0};
    frame_json(&frame, &(Notices){0}, &json);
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
    for (int i = 0; i < canvas.label_count; i++)
        text_put(&json, canvas.labels[i].words);
    EXPECT(!strstr(json.data, "{?}"), "a message lacks a value in %s", text_of(scene));
    text_free(&json);
    canvas_free(&canvas);
    frame_free(&frame);
}

static void check_round_trip(const Scene *scene) {
    char *link = duplicate(text_of(scene));
    Frame before, after;
    Text one = {0}, other = {0};
    frame_build(&before, scene, (Viewer){0});
    frame_json(&before, &(Notices){0}, &one);
    frame_build(&after, scene_of(link), (Viewer){0});
    frame_json(&after, &(Notices){0}, &other);
    EXPECT(same(one.data, other.data), "%s", link);
    frame_free(&before);
    frame_free(&after);
    text_free(&one);
    text_free(&other);
    free(link);
}

static void every_preset_round_trips_and_can_be_stepped(void) {
    for (const Schema *const *each = MODES; *each; each++) {
        const Mode *mode = mode_with(*each);
        const Preset *preset = mode->presets;
        for (; preset->name; preset++) {
            Scene scene = *preset_scene(mode, preset);
            check_round_trip(&scene);
            for (int32_t stop = 0; stop < 400; stop += 1 + stop / 8) {
                scene.options[OPTION_STEP] = stop;
                check_frame(&scene);
            }
        }
        EXPECT(preset - mode->presets >= 6 && mode->about.fails, "%s", mode->schema.name);
        Scene bare = *scene_of(mode->schema.name);
        check_round_trip(&bare);
    }
}

static bool some_preset_reaches(const Wording *wording) {
    bool reached = false;
    for (const Schema *const *each = MODES; *each && !reached; each++) {
        const Mode *mode = mode_with(*each);
        if (mode_wording(mode, wording->id) != wording) continue;
        for (const Preset *preset = mode->presets; preset->name && !reached; preset++) {
            Frame frame;
            frame_build(&frame, preset_scene(mode, preset), (Viewer){0});
            reached = frame_step(&frame, wording->id) != NULL;
            frame_free(&frame);
        }
    }
    return reached;
}

static void every_step_is_reached_by_some_preset(void) {
    for (const Schema *const *each = MODES; *each; each++) {
        const Mode *mode = mode_with(*each);
        for (int table = 0; mode->wordings[table]; table++) {
            for (const Wording *wording = mode->wordings[table]; wording->id; wording++)
                EXPECT(some_preset_reaches(wording), "%s", wording->id);
        }
    }
}

/* One random change through a mode's own handles and options; undone if it is refused. */
static void disturb(Scene *scene) {
    Scene changed = scene_copy(scene);
    Pool pool = {0};
    Handles handles = scene_handles(scene, &pool);
    int count = handles.count, index = random_between(0, scene->option_count + 7);
    if (index < scene->option_count) {
        const Option *option = schema_option(scene->schema, index);
        int32_t most = option_max(option);
        changed.options[index] =
            random_between(option->min, most - option->min > 300 ? option->min + 300 : most);
    } else if (count > 0) {
        const Handle *handle = &handles.all[random_between(0, count - 1)];
        collide_point to = handle->details.at;
        bool far = random_between(0, 5) == 0;
        to.x = far ? random_coordinate() : to.x + random_between(-15, 15);
        to.y = far ? random_coordinate() : to.y + random_between(-15, 15);
        handle_move(&changed, handle, to);
    }
    if (scene_check(&changed, NULL)) *scene = changed;
    pool_free(&pool);
}

static void random_scenes_are_sound(void) {
    for (const Schema *const *each = MODES; *each; each++) {
        const Mode *mode = mode_with(*each);
        for (const Preset *preset = mode->presets; preset->name; preset++) {
            Scene scene = *preset_scene(mode, preset);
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
    for (const Schema *const *each = MODES; *each; each++) {
        const Mode *mode = mode_with(*each);
        for (int round = 0; round < 150; round++) {
            char *link = duplicate(text_of(preset_scene(mode, &mode->presets[round % 6])));
            for (int changes = random_between(1, 3); changes > 0 && *link; changes--) {
                int32_t at = random_between(0, (int32_t)strlen(link) - 1);
                link[at] = NOISE[random_between(0, COUNT(NOISE) - 1)];
            }
            Scene scene;
            Problem problem = {0};
            bool fine = scene_read(&scene, &test_shelf, link, NULL, &problem);
            EXPECT(fine || (*text_string(&problem.key) && *text_string(&problem.message)), "%s",
                   link);
            if (fine) check_frame(&scene);
            problem_free(&problem);
            free(link);
        }
    }
}

/* Each ink has a colour that no picture has, so a cell that is drawn as a contact can be told. */
static int marks_of_the_answer(const Scene *scene) {
    enum { CONTACT = 0x010203, LIGHT = 0x040506 };
    Canvas canvas = {
        .palette = {[INK_CONTACT] = CONTACT, [INK_LIGHT] = LIGHT, [INK_PAPER] = CONTACT + 1}};
    Colour wash =
        mixed(ink_colour(&canvas, INK_PAPER, 1), ink_colour(&canvas, INK_CONTACT, 1), 0.35);
    View view = {700, 500, 1};
    Frame frame;
    int found = 0;
    frame_build(&frame, scene, (Viewer){0});
    view_fit(&view, scene);
    stage_draw(&frame, &view, &canvas);
    for (const Mark *mark = canvas.marks; mark < canvas.marks + canvas.mark_count; mark++) {
        bool cells = mark->kind == MARK_CELLS;
        const Colour *colours = cells ? mark->data : &mark->colour;
        for (int32_t i = 0; i < (cells ? mark->columns * mark->rows : 1); i++) {
            Colour colour = colours[i] & 0xFFFFFF;
            found += colour == CONTACT || colour == LIGHT || (cells && colours[i] == wash);
        }
    }
    for (int i = 0; i < canvas.label_count; i++)
        found += canvas.labels[i].lettering.style == STYLE_NOTE;
    frame_free(&frame);
    canvas_free(&canvas);
    return found;
}

static void a_hidden_answer_is_not_drawn(void) {
    for (const Schema *const *each = MODES; *each; each++) {
        int shown = 0;
        for (const Preset *preset = mode_with(*each)->presets; preset->name; preset++) {
            Scene *scene = preset_scene(mode_with(*each), preset);
            shown += marks_of_the_answer(scene) > 0;
            scene->options[OPTION_ANSWER] = 0;
            EXPECT(marks_of_the_answer(scene) == 0, "%s", text_of(scene));
        }
        EXPECT(shown >= 5, "only %d of %s's presets draw an answer to hide", shown, (*each)->name);
    }
}

static void the_relation_names_the_gap(void) {
    static const char *const CASES[][2] = {
        {"rect?a=0,0,8,8&b=20,0,8,8", "A is 12 pixels left of B."},
        {"rect?a=0,9,8,8&b=0,0,8,8", "A is 1 pixel below B."},
        {"circle?a=30,0,5&b=0,20,5", "A is 20 pixels right of B. A is 10 pixels above B."},
        {"rect?a=0,0,8,8&b=8,0,8,8", ""},
    };
    Pool pool = {0};
    for (int i = 0; i < COUNT(CASES); i++)
        EXPECT(same(relation_words(scene_of(CASES[i][0]), &pool), CASES[i][1]), "%s", CASES[i][0]);
    pool_free(&pool);
}

const Test MODE_TESTS[] = {
    TEST(a_hidden_answer_is_not_drawn),
    TEST(the_relation_names_the_gap),
    TEST(every_preset_round_trips_and_can_be_stepped),
    TEST(every_step_is_reached_by_some_preset),
    TEST(random_scenes_are_sound),
    TEST(mangled_links_are_refused_or_sound),
    {0},
};
