/* Changing a scene through its controls. */
#include "scene.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Ink slot_ink(int slot) {
    return slot == A ? INK_A : INK_B;
}

static const char *bare_name(const Scene *scene, int index) {
    const Slot *slot = &scene->mode->slots[index];
    if (!slot->name) return index == A ? "A" : "B";
    const Shape *shape = &scene->shapes[index];
    if (same(strrchr(slot->fallback, ',') + 1, shape->cutout->text)) return slot->name;
    const Picture *picture = sprite_picture(shape);
    bool titled = drawing_named(shape->cutout->text) || (picture && !drawing_named(picture->id));
    return titled ? sprite_title(shape) : "painting";
}

/* Namesakes are told apart by their keys. */
Phrase scene_shape_name(const Scene *scene, int index) {
    Phrase name;
    const char *bare = bare_name(scene, index);
    bool shared = false;
    for (int i = 0; scene->mode->slots[i].key; i++)
        shared = shared || (i != index && same_word(bare_name(scene, i), bare));
    snprintf(name.text, sizeof name.text, shared ? "%.70s (%.4s)" : "%.70s", bare,
             scene->mode->slots[index].key);
    return name;
}

void scene_draw_names(const Scene *scene, Canvas *canvas) {
    const Shape *a = &scene->shapes[A], *b = &scene->shapes[B];
    bool a_higher = shape_centre(a).y <= shape_centre(b).y;
    shape_draw_name(canvas, a, INK_A, "A", a_higher ? ABOVE : BELOW);
    if (!scene->mode->slots[B].name)
        shape_draw_name(canvas, b, INK_B, "B", a_higher ? BELOW : ABOVE);
}

const Form *scene_form(const Scene *scene, int slot) {
    const Form *form = scene->mode->form ? scene->mode->form(scene) : NULL;
    return form ? form : &scene->shapes[slot].kind->form;
}

Area scene_bounds(const Scene *scene) {
    const Shape *first = &scene->shapes[A];
    Spot from = shape_centre(first);
    Area bounds = area_joined(shape_bounds(first),
                              area_between(from, (Spot){from.x + first->dx, from.y + first->dy}));
    for (int i = 1; scene->mode->slots[i].key; i++)
        bounds = area_joined(bounds, shape_bounds(&scene->shapes[i]));
    return bounds;
}

void scene_keep_cutouts(const Scene *scene) {
    for (int i = 0; i < MOST_SHAPES; i++)
        cutout_keep(scene->shapes[i].cutout);
}

static bool change_kind(Scene *scene, int slot, const char *name, Problem *problem) {
    for (const ShapeKind *const *kind = scene->mode->slots[slot].kinds; *kind; kind++) {
        if (!same((*kind)->name, name)) continue;
        char *sample = duplicate((*kind)->sample);
        Shape *shape = &scene->shapes[slot];
        int32_t speed[MOST_FIELDS];
        SPEED_FORM.get(shape, speed);
        bool fine = shape_read(shape, *kind, sample, problem);
        SPEED_FORM.set(shape, speed);
        free(sample);
        return fine;
    }
    return refuse(problem, "there is no kind called %s.", quoted(name).text);
}

/* A change of kind or pose leaves the shape's middle where it was. */
static bool reshape(Scene *scene, int slot, const char *name, char *value, Problem *problem) {
    Shape *shape = &scene->shapes[slot];
    const Attribute *attribute = scene_attribute(scene, slot, name);
    Spot before = shape_centre(shape);
    bool fine;
    if (attribute) {
        fine = attribute->read(shape, value, problem);
    } else if (same(name, "kind")) {
        fine = change_kind(scene, slot, value, problem);
    } else {
        fine = refuse(problem, "there is nothing called %s.", quoted(name).text);
    }
    if (!fine) return false;
    Spot after = shape_centre(shape);
    shape_move(shape, (int32_t)(floor(before.x) - floor(after.x)),
               (int32_t)(floor(before.y) - floor(after.y)));
    return true;
}

static bool edit_shape(Scene *scene, int slot, const char *name, char *value, Problem *problem) {
    bool of_speed = scene->mode->slots[slot].moves && (same(name, "dx") || same(name, "dy"));
    const Form *form = of_speed ? &SPEED_FORM : scene_form(scene, slot);
    for (int i = 0; form->names[i]; i++) {
        if (!same(form->names[i], name)) continue;
        int32_t numbers[MOST_FIELDS];
        form->get(&scene->shapes[slot], numbers);
        if (!read_whole(value, name, &numbers[i], problem)) return false;
        form->set(&scene->shapes[slot], numbers);
        return true;
    }
    return reshape(scene, slot, name, value, problem);
}

bool refuse_edit(Problem *problem) {
    Problem blamed = *problem;
    return refuse(problem, "That cannot be used: %s",
                  blamed.message + strlen("In , ") + strlen(blamed.key));
}

bool scene_edit(Scene *scene, char *key, char *value, Problem *problem) {
    char *typed = unwrap_link(value); /* for a pasted minus sign, and the like */
    int option = mode_option_named(scene->mode, key);
    const char *owner = next_piece(&key, '.');
    int slot = mode_slot_named(scene->mode, owner);
    bool fine = option >= 0        ? scene_read_option(scene, option, typed, problem)
                : slot >= 0 && key ? edit_shape(scene, slot, key, typed, problem)
                                   : refuse(problem, "there is no such key.");
    if (fine && option >= 0 && mode_option(scene->mode, option)->follow)
        mode_option(scene->mode, option)->follow(scene);
    free(typed);
    return (fine ? scene_check(scene, problem) : blame(problem, owner)) || refuse_edit(problem);
}
