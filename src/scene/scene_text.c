/* Scene text in, and canonical scene text out. */
#include "scene.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool scene_read_shape(Scene *scene, int slot, char *value, Problem *problem) {
    const ShapeKind *const *kinds = scene->mode->slots[slot].kinds;
    const ShapeKind *kind = kinds[0];
    bool named = (*value | ' ') >= 'a' && (*value | ' ') <= 'z';
    if (named && kinds[1]) {
        const char *name = next_piece(&value, ',');
        Text known = {0};
        for (kind = NULL; *kinds; kinds++) {
            if (same_word((*kinds)->name, name)) kind = *kinds;
            text_add(&known, "%s%s", !known.length ? "" : kinds[1] ? ", " : " or ", (*kinds)->name);
        }
        if (!kind) refuse(problem, "the kind must be %s, not %s.", known.data, quoted(name).text);
        text_free(&known);
    } else if (scene->mode->slots[slot].names_kind) {
        return refuse(problem, "the kind of shape comes first, as in %s.",
                      scene->mode->slots[slot].fallback);
    }
    return kind && shape_read(&scene->shapes[slot], kind, value, problem);
}

bool scene_read_option(Scene *scene, int index, const char *value, Problem *problem) {
    const Option *option = mode_option(scene->mode, index);
    if (!option->choices[0].name) {
        return read_between(value, "the value", option->min, option_max(option),
                            &scene->options[index], problem);
    }
    Text known = {0};
    bool found = false;
    for (int i = 0; !found && option->choices[i].name; i++) {
        found = same_word(option->choices[i].name, value);
        if (found) scene->options[index] = i;
        text_add(&known, "%s%s",
                 !i                       ? ""
                 : i < option_max(option) ? ", "
                                          : " or ",
                 option->choices[i].name);
    }
    if (!found) refuse(problem, "the value must be %s, not %s.", known.data, quoted(value).text);
    text_free(&known);
    return found;
}

static bool applies(const Attribute *attribute, const Scene *scene, int slot) {
    return attribute->kind ? attribute->kind == scene->shapes[slot].kind
                           : scene->mode->slots[slot].moves;
}

const Attribute *scene_attribute(const Scene *scene, int slot, const char *name) {
    for (const Attribute *at = ATTRIBUTES; at < ATTRIBUTES + ATTRIBUTE_COUNT; at++) {
        if (applies(at, scene, slot) && same_word(at->name, name)) return at;
    }
    return NULL;
}

void scene_default(Scene *scene, const Mode *mode) {
    *scene = (Scene){.mode = mode};
    for (int i = 0; mode->slots[i].key; i++) {
        char *values = duplicate(mode->slots[i].fallback);
        scene_read_shape(scene, i, values, &(Problem){0});
        free(values);
    }
    for (int i = 0; mode_option(mode, i); i++)
        scene->options[i] = mode_option(mode, i)->fallback;
}

/* The values in a text, sorted by key. Of a key that is given twice, only the last is read. */
typedef struct {
    char *shapes[MOST_SHAPES];
    char *options[MOST_OPTIONS];
    char *attributes[MOST_SHAPES][16];
} Values;

static char **place_for(Values *values, const Mode *mode, const char *key) {
    int option = mode_option_named(mode, key);
    if (option >= 0) return &values->options[option];
    char slot_key[8];
    const char *dot = strchr(key, '.');
    snprintf(slot_key, sizeof slot_key, "%.*s", (int)strcspn(key, "."), key);
    int slot = mode_slot_named(mode, slot_key);
    if (slot < 0) return NULL;
    if (!dot) return &values->shapes[slot];
    for (int i = 0; i < ATTRIBUTE_COUNT; i++) {
        if (same_word(ATTRIBUTES[i].name, dot + 1)) return &values->attributes[slot][i];
    }
    return NULL;
}

static void sort_values(Values *values, const Mode *mode, char *query, Notices *notices) {
    for (char *pair; (pair = next_piece(&query, '&'));) {
        if (!*pair) continue;
        char *key = next_piece(&pair, '=');
        char **place = place_for(values, mode, key);
        if (!place) {
            notice(notices, "Skipped the unknown key %s.", quoted(key).text);
            continue;
        }
        if (*place) notice(notices, "%s is given twice. The last one counts.", quoted(key).text);
        *place = pair ? next_piece(&pair, '&') : key + strlen(key);
    }
}

static bool read_attributes(Scene *scene, int slot, char **values, Notices *notices,
                            Problem *problem) {
    for (int i = 0; i < ATTRIBUTE_COUNT; i++) {
        if (!values[i]) continue;
        char key[sizeof problem->key];
        snprintf(key, sizeof key, "%s.%s", scene->mode->slots[slot].key, ATTRIBUTES[i].name);
        const Attribute *attribute = scene_attribute(scene, slot, ATTRIBUTES[i].name);
        if (!attribute) {
            notice(notices, "Skipped %s, which does not apply to that shape.", key);
        } else if (!attribute->read(&scene->shapes[slot], values[i], problem)) {
            return blame(problem, key);
        }
    }
    return true;
}

static bool read_query(Scene *scene, char *query, Notices *notices, Problem *problem) {
    const Mode *mode = scene->mode;
    Values values = {0};
    sort_values(&values, mode, query, notices);
    for (int i = 0; mode->slots[i].key; i++) {
        if (values.shapes[i] && !scene_read_shape(scene, i, values.shapes[i], problem)) {
            return blame(problem, mode->slots[i].key);
        }
        if (!read_attributes(scene, i, values.attributes[i], notices, problem)) return false;
    }
    for (int i = 0; mode_option(mode, i); i++) {
        if (values.options[i] && !scene_read_option(scene, i, values.options[i], problem)) {
            return blame(problem, mode_option(mode, i)->key);
        }
    }
    return scene_check(scene, problem);
}

static bool refuse_mode(const char *name, Problem *problem) {
    Text known = {0};
    for (int i = 0; MODES[i]; i++)
        text_add(&known, "%s%s", !i ? "" : MODES[i + 1] ? ", " : " and ", MODES[i]->name);
    refuse(problem, "There is no mode called %s. The modes are %s.", quoted(name).text, known.data);
    text_free(&known);
    return false;
}

bool scene_read(Scene *scene, const char *text, Notices *notices, Problem *problem) {
    scene_default(scene, MODES[0]);
    *problem = (Problem){.key = "mode"};
    if (strlen(text) > LONGEST_SCENE_TEXT) {
        return refuse(problem, "The scene text is longer than the limit of 1 MiB.");
    }
    char *unwrapped = unwrap_link(text), *query = unwrapped;
    const char *name = next_piece(&query, '?');
    const Mode *mode = mode_named(name);
    if (mode) scene_default(scene, mode);
    bool fine = mode ? read_query(scene, query, notices, problem) : refuse_mode(name, problem);
    if (fine) *problem = (Problem){0};
    if (mode && !fine) scene_default(scene, mode);
    free(unwrapped);
    return fine;
}

bool scene_check(const Scene *scene, Problem *problem) {
    for (int i = 0; scene->mode->slots[i].key; i++) {
        const Shape *shape = &scene->shapes[i];
        if (!shape->kind->check(shape, problem)) return blame(problem, scene->mode->slots[i].key);
    }
    return !scene->mode->check || scene->mode->check(scene, problem);
}

static void write_key(Text *out, const char *key, const char *attribute) {
    text_put(out, strchr(out->data, '?') ? "&" : "?");
    text_add(out, "%s%s%s=", key, attribute ? "." : "", attribute ? attribute : "");
}

static void write_shape(const Scene *scene, int index, Text *out) {
    const Slot *slot = &scene->mode->slots[index];
    const Shape *shape = &scene->shapes[index];
    write_key(out, slot->key, NULL);
    if (slot->names_kind || shape->kind != slot->kinds[0]) text_add(out, "%s,", shape->kind->name);
    shape_write(shape, out);
    Text value = {0};
    for (const Attribute *at = ATTRIBUTES; at < ATTRIBUTES + ATTRIBUTE_COUNT; at++) {
        text_clear(&value);
        if (applies(at, scene, index)) at->write(shape, &value);
        if (value.length == 0) continue;
        write_key(out, slot->key, at->name);
        text_put(out, value.data);
    }
    text_free(&value);
}

static void write_option(const Scene *scene, int index, Text *out) {
    const Option *option = mode_option(scene->mode, index);
    int32_t value = scene->options[index];
    if (value == option->fallback && !option->always_written) return;
    write_key(out, option->key, NULL);
    if (option->choices[0].name) {
        text_put(out, option->choices[value].name);
    } else {
        text_integer(out, value);
    }
}

void scene_write(const Scene *scene, Text *out) {
    text_clear(out);
    text_put(out, scene->mode->name);
    for (int i = 0; scene->mode->slots[i].key; i++)
        write_shape(scene, i, out);
    for (int i = OWN_OPTIONS; mode_option(scene->mode, i); i++)
        write_option(scene, i, out);
    for (int i = OWN_OPTIONS - 1; i >= 0; i--)
        write_option(scene, i, out);
}
