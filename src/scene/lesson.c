/* Looking things up in a lesson's tables. */
#include "scene.h"

static bool has_shapes(const Scene *scene) {
    return scene->lesson->slots[A].key != NULL;
}

static bool shows_answer(const Scene *scene) {
    return scene->options[OPTION_ANSWER];
}

static const Option COMMON_OPTIONS[OWN_OPTIONS] = {
    [OPTION_STEP] = {"step", .max = 100000000}, /* 0 is the last, however many there are */
    [OPTION_GRID] = {"grid", "Grid", CONTROL_SWITCH, .of_view = true, .fallback = 1,
                     .lasting = true},
    [OPTION_SNAP] = {"snap", "Snap", CONTROL_SWITCH, .offered = has_shapes, .of_view = true,
                     .lasting = true},
    [OPTION_MAGNIFIER] = {"magnifier", "Magnifier", CONTROL_SWITCH, .offered = shows_answer,
                          .of_view = true, .lasting = true},
    [OPTION_PICTURE] = {"picture", .max = 1, .fallback = 1}, /* 0 hides it */
    [OPTION_ANSWER] = {"answer", .max = 1, .fallback = 1},
};

const Lesson *lesson_named(const char *name) {
    for (const Lesson *const *lesson = LESSONS; *lesson; lesson++) {
        if (same_word((*lesson)->name, name)) return *lesson;
    }
    return NULL;
}

int lesson_slot_count(const Lesson *lesson) {
    int count = 0;
    while (lesson->slots[count].key)
        count++;
    return count;
}

const Option *lesson_option(const Lesson *lesson, int index) {
    if (index < OWN_OPTIONS) return &COMMON_OPTIONS[index];
    return index < MOST_OPTIONS && lesson->options[index].key ? &lesson->options[index] : NULL;
}

const Wording *lesson_wording(const Lesson *lesson, const char *id) {
    for (int table = 0; table < COUNT(lesson->wordings) && lesson->wordings[table]; table++) {
        for (const Wording *wording = lesson->wordings[table]; wording->id; wording++) {
            if (same(wording->id, id)) return wording;
        }
    }
    return NULL;
}

int lesson_slot_named(const Lesson *lesson, const char *key) {
    for (int i = 0; lesson->slots[i].key; i++) {
        if (same_word(lesson->slots[i].key, key)) return i;
    }
    return -1;
}

int lesson_option_named(const Lesson *lesson, const char *key) {
    for (int i = 0; lesson_option(lesson, i); i++) {
        if (same_word(lesson_option(lesson, i)->key, key)) return i;
    }
    return -1;
}

int32_t option_max(const Option *option) {
    if (option->control == CONTROL_SWITCH) return 1;
    int32_t choices = 0;
    while (option->choices[choices].name)
        choices++;
    return choices ? choices - 1 : option->max;
}
