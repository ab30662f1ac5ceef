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

bool is_game(const Scene *scene) {
    return mode_of(scene)->motion.controls != NULL;
}

const char *motion_controls(const Scene *scene) {
    const Motion *motion = &mode_of(scene)->motion;
    return motion->controls ? motion->controls(scene) : motion->steered ? "ludr" : "";
}
