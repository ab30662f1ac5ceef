#include "scene.h"

static bool has_shapes(const Scene *scene) {
    return scene->shape_count > 0;
}

static bool shows_answer(const Scene *scene) {
    return scene->options[OPTION_ANSWER];
}

static const Option COMMON_OPTIONS[OWN_OPTIONS] = {
    [OPTION_STEP] = {"step", .max = 100000000}, /* 0 is the last, however many there are */
    [OPTION_GRID] = {"grid", T("Grid"), CONTROL_SWITCH, .of_view = true, .fallback = 1,
                     .lasting = true},
    [OPTION_SNAP] = {"snap", T("Snap"), CONTROL_SWITCH, .offered = has_shapes, .of_view = true,
                     .lasting = true},
    [OPTION_MAGNIFIER] = {"magnifier", T("Magnifier"), CONTROL_SWITCH, .offered = shows_answer,
                          .of_view = true, .lasting = true},
    [OPTION_PICTURE] = {"picture", .max = 1, .fallback = 1}, /* 0 hides it */
    [OPTION_ANSWER] = {"answer", .max = 1, .fallback = 1},
};

const Schema *schema_named(const Shelf *shelf, const char *name) {
    for (const Schema *const *schema = shelf->schemas; *schema; schema++) {
        if (same_word((*schema)->name, name)) return *schema;
    }
    return NULL;
}

int schema_slot_count(const Schema *schema) {
    int count = 0;
    while (schema->slots && schema->slots[count].key)
        count++;
    return count;
}

int schema_option_count(const Schema *schema) {
    int count = OWN_OPTIONS;
    while (schema->options && schema->options[count].key)
        count++;
    return count;
}

int schema_property_count(const Schema *schema) {
    int count = 0;
    while (schema->properties && schema->properties[count].key)
        count++;
    return count;
}

const Option *schema_option(const Schema *schema, int index) {
    return index < OWN_OPTIONS ? &COMMON_OPTIONS[index] : &schema->options[index];
}

int schema_slot_named(const Schema *schema, const char *key) {
    int slot = schema_slot_count(schema) - 1;
    while (slot >= 0 && !same_word(schema->slots[slot].key, key))
        slot--;
    return slot;
}

int schema_option_named(const Schema *schema, const char *key) {
    int index = schema_option_count(schema) - 1;
    while (index >= 0 && !same_word(schema_option(schema, index)->key, key))
        index--;
    return index;
}

const Attribute *slot_attribute(const Slot *slot, const char *name) {
    for (const Attribute *at = slot->pace ? slot->pace->attributes : NULL; at && at->name; at++) {
        if (same_word(at->name, name)) return at;
    }
    return NULL;
}

int32_t option_max(const Option *option) {
    if (option->control == CONTROL_SWITCH) return 1;
    int32_t choices = 0;
    while (option->choices && option->choices[choices].name)
        choices++;
    return choices ? choices - 1 : option->max;
}

void option_write(const Option *option, int32_t value, Text *out) {
    if (option->choices) {
        text_put(out, option->choices[value].name);
    } else {
        text_word(out, option->fine ? thousandths(value) : word_whole(value));
    }
}
