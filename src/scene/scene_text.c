#include "scene_text.h"

#include <stdlib.h>
#include <string.h>

static bool read_shape(Scene *scene, int index, char *value, Problem *problem) {
    const Slot *slot = &scene->schema->slots[index];
    const ShapeKind *kind = slot->kinds[0];
    bool named = (*value | ' ') >= 'a' && (*value | ' ') <= 'z';
    if (named && (slot->kinds[1] || slot->names_kind)) {
        const char *name = next_piece(&value, ',');
        Text known = {0};
        kind = NULL;
        for (const ShapeKind *const *each = slot->kinds; *each; each++) {
            if (same_word((*each)->name, name)) kind = *each;
            text_list(&known, (*each)->name);
        }
        if (!kind)
            refuse(problem, T("There is no kind called {name} here. The kinds are: {kinds}."),
                   quoted(name), known.data);
        text_free(&known);
    } else if (slot->names_kind) {
        return refuse(problem, T("The kind of shape comes first, as in {example}."),
                      slot->fallback ? slot->fallback : "rect,0,0,40,20");
    }
    return kind && shape_read(&scene->shapes[index], kind, scene->shelf, value, problem);
}

static bool read_fine_option(const Option *option, const char *text, int32_t *value,
                             Problem *problem) {
    if (!read_thousandths(text, tr(T("The value")), COLLIDE_LIMIT, value, problem)) return false;
    return (*value >= option->min && *value <= option->max) ||
           refuse(problem, T("{name} must be from {low} to {high}."), tr(option->label),
                  thousandths(option->min), thousandths(option->max));
}

bool scene_read_option(Scene *scene, int index, const char *value, Problem *problem) {
    const Option *option = schema_option(scene->schema, index);
    if (option->fine) return read_fine_option(option, value, &scene->options[index], problem);
    if (!option->choices) {
        return read_between(value, tr(T("The value")), option->min, option_max(option),
                            &scene->options[index], problem);
    }
    Text known = {0};
    bool found = false;
    for (int i = 0; !found && option->choices[i].name; i++) {
        found = same_word(option->choices[i].name, value);
        if (found) scene->options[index] = i;
        text_list(&known, option->choices[i].name);
    }
    if (!found)
        refuse(problem, T("The value cannot be {typed}. The choices are: {choices}."),
               quoted(value), known.data);
    text_free(&known);
    return found;
}

Scene scene_default(Shelf *shelf, const Schema *schema) {
    Scene scene = scene_blank(shelf, schema);
    for (int i = 0; i < scene.shape_count; i++) {
        if (!schema->slots[i].fallback) continue;
        char *values = duplicate(schema->slots[i].fallback);
        if (!read_shape(&scene, i, values, NULL)) give_up("a slot's fallback cannot be read");
        free(values);
    }
    for (int i = 0; i < scene.option_count; i++)
        scene.options[i] = schema_option(schema, i)->fallback;
    for (const Tally *tally = schema->tallies; tally && tally->key; tally++)
        *scene_tally(&scene, tally) = tally->fallback;
    for (int i = 0; i < schema_property_count(schema); i++) {
        char *value = duplicate(schema->properties[i].fallback);
        schema->properties[i].read(&scene, value, NULL);
        free(value);
    }
    return scene;
}

/* The keys of a text that its mode knows. Of a key that is given twice, only the last is read. */
typedef struct {
    struct Pairing {
        const char *key;
        char *value; /* NULL once it has been taken */
    } * pairs;
    int count;
    Pool pool;
} Query;

static struct Pairing *pair_with(const Query *query, const char *key) {
    for (int i = 0; i < query->count; i++) {
        if (same_word(query->pairs[i].key, key)) return &query->pairs[i];
    }
    return NULL;
}

static char *take(Query *query, const char *key) {
    struct Pairing *pair = pair_with(query, key);
    char *value = pair ? pair->value : NULL;
    if (pair) pair->value = NULL;
    return value;
}

static bool knows_key(const Schema *schema, const char *key) {
    for (int i = 0; i < schema_property_count(schema); i++) {
        if (same_word(schema->properties[i].key, key)) return true;
    }
    for (const Tally *tally = schema->tallies; tally && tally->key; tally++) {
        if (same_word(tally->key, key)) return true;
    }
    if (schema_option_named(schema, key) >= 0) return true;
    char *owner = duplicate(key), *name = strchr(owner, '.');
    if (name) *name++ = '\0';
    int slot = schema_slot_named(schema, owner);
    bool known = slot >= 0 && (!name || slot_attribute(&schema->slots[slot], name));
    for (int i = 0; !known && slot >= 0 && schema->slots[slot].kinds[i]; i++)
        known = kind_attribute(schema->slots[slot].kinds[i], name) != NULL;
    free(owner);
    return known;
}

static void split_query(Query *query, const Schema *schema, char *text, Notices *notices) {
    for (char *rest; (rest = next_piece(&text, '&'));) {
        if (!*rest) continue;
        char *key = next_piece(&rest, '=');
        if (!knows_key(schema, key)) {
            notice(notices, T("Skipped the unknown key {key}."), quoted(key));
            continue;
        }
        struct Pairing *pair = pair_with(query, key);
        if (pair) notice(notices, T("{key} is given twice. The last one counts."), quoted(key));
        if (!pair) pair = &POOL_ADD(&query->pool, query->pairs, query->count);
        *pair = (struct Pairing){key, rest ? next_piece(&rest, '&') : key + strlen(key)};
    }
}

static bool read_attribute(Scene *scene, int slot, const Attribute *attribute, Query *query,
                           Problem *problem) {
    if (query->count == 0) return true;
    const char *key =
        pool_format(&query->pool, "%s.%s", scene->schema->slots[slot].key, attribute->name);
    char *value = take(query, key);
    return !value || attribute->read(&scene->shapes[slot], value, problem) || blame(problem, key);
}

static bool read_slot(Scene *scene, int index, Query *query, Problem *problem) {
    const Slot *slot = &scene->schema->slots[index];
    char *value = take(query, slot->key);
    if (value && !read_shape(scene, index, value, problem)) return blame(problem, slot->key);
    if (!shape_present(&scene->shapes[index])) return true;
    for (const Attribute *at = slot->pace ? slot->pace->attributes : NULL; at && at->name; at++) {
        if (!read_attribute(scene, index, at, query, problem)) return false;
    }
    for (const Attribute *at = scene->shapes[index].kind->attributes; at && at->name; at++) {
        if (!read_attribute(scene, index, at, query, problem)) return false;
    }
    return true;
}

static bool names_scenery(const Schema *schema, const Query *query) {
    for (const Slot *slot = schema->slots; slot && slot->key; slot++) {
        if (slot->scenery && pair_with(query, slot->key)) return true;
    }
    for (const Property *property = schema->properties; property && property->key; property++) {
        if (property->scenery && pair_with(query, property->key)) return true;
    }
    return false;
}

static void clear_scenery(Scene *scene) {
    const Schema *schema = scene->schema;
    for (int i = 0; i < scene->shape_count; i++) {
        if (schema->slots[i].scenery) scene->shapes[i] = (Shape){0};
    }
    for (const Property *property = schema->properties; property && property->key; property++) {
        if (property->scenery) property->read(scene, (char[]){""}, NULL);
    }
}

static bool read_query(Scene *scene, Query *query, Notices *notices, Problem *problem) {
    const Schema *schema = scene->schema;
    if (names_scenery(schema, query)) clear_scenery(scene);
    for (int i = 0; i < scene->shape_count; i++) {
        if (!read_slot(scene, i, query, problem)) return false;
    }
    for (int i = 0; i < scene->option_count; i++) {
        const char *key = schema_option(schema, i)->key, *value = take(query, key);
        if (value && !scene_read_option(scene, i, value, problem)) return blame(problem, key);
    }
    for (int i = 0; i < schema_property_count(schema); i++) {
        const Property *property = &schema->properties[i];
        char *value = take(query, property->key);
        if (value && !property->read(scene, value, problem)) return blame(problem, property->key);
    }
    for (const Tally *tally = schema->tallies; tally && tally->key; tally++) {
        const char *value = take(query, tally->key);
        if (value && !read_between(value, tr(T("The value")), 0, tally->max,
                                   scene_tally(scene, tally), problem))
            return blame(problem, tally->key);
    }
    for (int i = 0; i < query->count; i++) {
        if (query->pairs[i].value)
            notice(notices, T("Skipped {key}, which does not apply to that shape."),
                   query->pairs[i].key);
    }
    return scene_check(scene, problem);
}

static bool read_keys(Scene *scene, char *text, Notices *notices, Problem *problem) {
    Query query = {0};
    split_query(&query, scene->schema, text, notices);
    bool fine = read_query(scene, &query, notices, problem);
    pool_free(&query.pool);
    return fine;
}

Scene scene_opening(Shelf *shelf, const Schema *schema) {
    Scene scene = scene_default(shelf, schema);
    Text keys = {0};
    text_add(&keys, "%s&%s", schema->opening ? schema->opening : "",
             schema->first_scenery ? schema->first_scenery : "");
    read_keys(&scene, keys.data, NULL, NULL);
    text_free(&keys);
    return scene;
}

static bool refuse_mode(const Shelf *shelf, const char *name, Problem *problem) {
    Text known = {0};
    for (const Schema *const *schema = shelf->schemas; *schema; schema++)
        text_list(&known, (*schema)->name);
    refuse(problem, T("There is no mode called {name}. The modes are: {modes}."), quoted(name),
           known.data);
    text_free(&known);
    return blame_quietly(problem, "mode");
}

bool scene_read(Scene *scene, Shelf *shelf, const char *text, Notices *notices, Problem *problem) {
    problem_free(problem);
    if (strlen(text) > LONGEST_SCENE_TEXT) {
        *scene = scene_default(shelf, shelf->schemas[0]);
        refuse(problem, T("The scene text is longer than the limit of 1 MiB."));
        return blame_quietly(problem, "mode");
    }
    char *unwrapped = unwrap_link(text), *rest = unwrapped;
    const char *name = next_piece(&rest, '?');
    const Schema *schema = schema_named(shelf, name);
    bool bare = !rest || !rest[strspn(rest, "& ")];
    bool fine = schema || refuse_mode(shelf, name, problem);
    if (schema && !bare) {
        *scene = scene_default(shelf, schema);
        fine = read_keys(scene, rest, notices, problem);
    }
    if (bare || !fine) *scene = scene_opening(shelf, schema ? schema : shelf->schemas[0]);
    free(unwrapped);
    return fine;
}
