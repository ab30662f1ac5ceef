/* Looking things up in a mode's tables. */
#include "scene.h"

static bool has_shapes(const Scene *scene) {
    return scene->mode->slots[A].key != NULL;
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

const Mode *mode_named(const char *name) {
    for (const Mode *const *mode = MODES; *mode; mode++) {
        if (same_word((*mode)->name, name)) return *mode;
    }
    return NULL;
}

int mode_slot_count(const Mode *mode) {
    int count = 0;
    while (mode->slots[count].key)
        count++;
    return count;
}

const Option *mode_option(const Mode *mode, int index) {
    if (index < OWN_OPTIONS) return &COMMON_OPTIONS[index];
    return index < MOST_OPTIONS && mode->options[index].key ? &mode->options[index] : NULL;
}

const Wording *mode_wording(const Mode *mode, const char *id) {
    for (int table = 0; table < COUNT(mode->wordings) && mode->wordings[table]; table++) {
        for (const Wording *wording = mode->wordings[table]; wording->id; wording++) {
            if (same(wording->id, id)) return wording;
        }
    }
    return NULL;
}

int mode_slot_named(const Mode *mode, const char *key) {
    for (int i = 0; mode->slots[i].key; i++) {
        if (same_word(mode->slots[i].key, key)) return i;
    }
    return -1;
}

int mode_option_named(const Mode *mode, const char *key) {
    for (int i = 0; mode_option(mode, i); i++) {
        if (same_word(mode_option(mode, i)->key, key)) return i;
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
