#include "mode.h"

const Mode *mode_with(const Schema *schema) {
    return (const Mode *)schema;
}

const Mode *mode_of(const Scene *scene) {
    return mode_with(scene->schema);
}

const Wording *mode_wording(const Mode *mode, const char *id) {
    for (const Wording *const *table = mode->wordings; *table; table++) {
        for (const Wording *wording = *table; wording->id; wording++) {
            if (same(wording->id, id)) return wording;
        }
    }
    return NULL;
}

bool motion_offered(const Scene *scene) {
    const Motion *motion = &mode_of(scene)->motion;
    return motion->step && (!motion->offered || motion->offered(scene));
}

const Game *game_of(const Scene *scene) {
    return mode_of(scene)->game;
}

bool is_editing(const Scene *scene) {
    return mode_of(scene)->builder && mode_of(scene)->builder->editing(scene);
}

Controls controls_of(const Scene *scene) {
    const Motion *motion = &mode_of(scene)->motion;
    if (is_editing(scene)) return (Controls){.across = true, .upright = true};
    return motion->controls ? motion->controls(scene) : (Controls){0};
}

bool is_steered(const Scene *scene) {
    Controls controls = controls_of(scene);
    return controls.across || controls.upright;
}
