/* A scene as its canonical text. */
#include "scene_text.h"

#include <string.h>

/* Returns where the key starts. */
static size_t write_key(Text *out, const char *key, const char *attribute) {
    size_t start = out->length;
    text_put(out, strchr(out->data, '?') ? "&" : "?");
    text_put(out, key);
    if (attribute) text_put(out, ".");
    if (attribute) text_put(out, attribute);
    text_put(out, "=");
    return start;
}

static void drop_if_empty(Text *out, size_t key_start) {
    if (out->data[out->length - 1] == '=') out->data[out->length = key_start] = '\0';
}

static void write_attribute(const Shape *shape, const char *key, const Attribute *attribute,
                            Text *out) {
    size_t start = write_key(out, key, attribute->name);
    attribute->write(shape, out);
    drop_if_empty(out, start);
}

static void write_shape(const Scene *scene, int index, Text *out) {
    const Slot *slot = &scene->schema->slots[index];
    const Shape *shape = &scene->shapes[index];
    if (!shape_present(shape)) return;
    write_key(out, slot->key, NULL);
    if (slot->names_kind || shape->kind != slot->kinds[0]) text_add(out, "%s,", shape->kind->name);
    shape_write(shape, out);
    for (const Attribute *at = slot->pace ? slot->pace->attributes : NULL; at && at->name; at++)
        write_attribute(shape, slot->key, at, out);
    for (const Attribute *at = shape->kind->attributes; at && at->name; at++)
        write_attribute(shape, slot->key, at, out);
}

static void write_option(const Scene *scene, int index, Text *out) {
    const Option *option = schema_option(scene->schema, index);
    if (scene->options[index] == option->fallback && !option->always_written) return;
    write_key(out, option->key, NULL);
    option_write(option, scene->options[index], out);
}

void scene_write(const Scene *scene, Text *out) {
    const Schema *schema = scene->schema;
    text_clear(out);
    text_put(out, schema->name);
    for (int i = 0; i < scene->shape_count; i++)
        write_shape(scene, i, out);
    for (int i = 0; i < schema_property_count(schema); i++) {
        size_t start = write_key(out, schema->properties[i].key, NULL);
        schema->properties[i].write(scene, out);
        drop_if_empty(out, start);
    }
    for (int i = OWN_OPTIONS; i < scene->option_count; i++)
        write_option(scene, i, out);
    for (const Tally *tally = schema->tallies; tally && tally->key; tally++) {
        if (*scene_tally(scene, tally) == tally->fallback) continue;
        write_key(out, tally->key, NULL);
        text_integer(out, *scene_tally(scene, tally));
    }
    for (int i = OWN_OPTIONS - 1; i >= 0; i--)
        write_option(scene, i, out);
}
