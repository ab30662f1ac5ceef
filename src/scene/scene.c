#include "scene.h"

#include <string.h>

static const Stock SCENES = {0};

static size_t aligned(size_t bytes) {
    return (bytes + sizeof(max_align_t) - 1) / sizeof(max_align_t) * sizeof(max_align_t);
}

/* Its shapes, options and state are one item, in that order. */
Scene scene_blank(Shelf *shelf, const Schema *schema) {
    Scene scene = {schema, shelf, schema_slot_count(schema), schema_option_count(schema)};
    size_t shapes = (size_t)(scene.shape_count > B ? scene.shape_count : B + 1) * sizeof(Shape);
    size_t before_state = aligned(shapes + (size_t)scene.option_count * sizeof(int32_t));
    char *memory = shelf_add(shelf, &SCENES, before_state + schema->state_size);
    scene.shapes = (Shape *)memory;
    scene.options = (int32_t *)(memory + shapes);
    scene.state = memory + before_state;
    return scene;
}

Scene scene_copy(const Scene *scene) {
    Scene copy = scene_blank(scene->shelf, scene->schema);
    size_t before_state = (size_t)((char *)scene->state - (char *)scene->shapes);
    memcpy(copy.shapes, scene->shapes, before_state + scene->schema->state_size);
    copy.movable = scene->movable;
    copy.listing = scene->listing;
    return copy;
}

void scene_keep(const Scene *scene) {
    shelf_keep(scene->shapes);
    for (int i = 0; i < scene->shape_count; i++)
        shelf_keep(scene->shapes[i].cutout);
}

bool scene_check(const Scene *scene, Problem *problem) {
    for (int i = 0; i < scene->shape_count; i++) {
        const Shape *shape = &scene->shapes[i];
        if (shape_present(shape) &&
            !(shape->kind->check(shape, problem) && pace_check(shape, problem)))
            return blame(problem, scene->schema->slots[i].key);
    }
    return !scene->schema->check || scene->schema->check(scene, problem);
}

int32_t *scene_tally(const Scene *scene, const Tally *tally) {
    return (int32_t *)((char *)scene->state + tally->offset);
}

void scene_take_incidentals(Scene *scene, const Scene *from) {
    for (const Tally *tally = scene->schema->tallies; tally && tally->key; tally++) {
        if (tally->incidental)
            *scene_tally(scene, tally) = from ? *scene_tally(from, tally) : tally->fallback;
    }
}

bool scene_shows_more(const Scene *scene) {
    for (int i = OWN_OPTIONS; i < scene->option_count; i++) {
        if (schema_option(scene->schema, i)->second_idea) return scene->options[i];
    }
    return true;
}

const Attribute *scene_attribute(const Scene *scene, int slot, const char *name) {
    const Attribute *of_pace = slot_attribute(&scene->schema->slots[slot], name);
    return of_pace ? of_pace : kind_attribute(scene->shapes[slot].kind, name);
}

const Form *scene_form(const Scene *scene, int slot) {
    const Form *form = scene->schema->form ? scene->schema->form(scene) : NULL;
    return form ? form : &scene->shapes[slot].kind->form;
}

const Pace *scene_pace(const Scene *scene, int slot) {
    const Pace *pace = scene->schema->slots[slot].pace;
    return pace == &BALL_PACE && scene->shapes[slot].kind != &CIRCLE_SHAPE ? NULL : pace;
}

bool scene_shows_mass(const Scene *scene, int slot) {
    return scene_pace(scene, slot) == &BALL_PACE &&
           (scene_shows_more(scene) || shape_mass(&scene->shapes[slot]) != COLLIDE_PIXEL);
}

Area scene_bounds(const Scene *scene) {
    const Shape *first = &scene->shapes[A];
    Spot from = shape_centre(first);
    Area bounds = area_joined(shape_bounds(first),
                              area_between(from, (Spot){from.x + first->dx, from.y + first->dy}));
    for (int i = 1; i < scene->shape_count; i++) {
        if (shape_present(&scene->shapes[i]))
            bounds = area_joined(bounds, shape_bounds(&scene->shapes[i]));
    }
    return bounds;
}

static const char *bare_name(const Scene *scene, int index) {
    const Slot *slot = &scene->schema->slots[index];
    const Shape *shape = &scene->shapes[index];
    if (!slot->name) return index == A ? "A" : "B";
    if (slot->scenery) return tr(slot->name);
    if (!shape->cutout || same(strrchr(slot->fallback, ',') + 1, shape->cutout->text))
        return tr(slot->name);
    bool titled = drawing_named(shape->cutout->text) || opened_picture(shape);
    return titled ? sprite_title(shape) : tr(T("painting"));
}

const char *scene_shape_name(const Scene *scene, int slot, Pool *pool) {
    const char *bare = bare_name(scene, slot);
    for (int i = 0; i < scene->shape_count; i++) {
        if (i != slot && shape_present(&scene->shapes[i]) && same_word(bare_name(scene, i), bare))
            return pool_format(pool, "%s (%s)", bare, scene->schema->slots[slot].key);
    }
    return bare;
}
