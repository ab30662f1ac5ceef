#include "scene_edit.h"

#include "scene_text.h"

#include <math.h>
#include <stdlib.h>

static bool change_kind(Scene *scene, int slot, const char *name, Problem *problem) {
    for (const ShapeKind *const *kind = scene->schema->slots[slot].kinds; *kind; kind++) {
        if (!same((*kind)->name, name)) continue;
        char *sample = duplicate((*kind)->sample);
        Shape *shape = &scene->shapes[slot];
        Shape before = *shape;
        bool fine = shape_read(shape, *kind, scene->shelf, sample, problem);
        shape->dx = before.dx;
        shape->dy = before.dy;
        shape->mover = before.mover;
        free(sample);
        return fine;
    }
    return refuse(problem, T("There is no kind called {name}."), quoted(name));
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
        fine = refuse(problem, T("There is nothing called {name}."), quoted(name));
    }
    if (!fine) return false;
    Spot after = shape_centre(shape);
    shape_move(shape, (int32_t)(floor(before.x) - floor(after.x)),
               (int32_t)(floor(before.y) - floor(after.y)));
    return true;
}

static bool edit_shape(Scene *scene, int slot, const char *name, char *value, Problem *problem) {
    const Pace *pace = scene->schema->slots[slot].pace;
    const Form *form =
        pace && (same(name, "dx") || same(name, "dy")) ? &pace->form : scene_form(scene, slot);
    for (int i = 0; form->names[i]; i++) {
        if (!same(form->names[i], name)) continue;
        int32_t numbers[MOST_FIELDS];
        form->get(&scene->shapes[slot], numbers);
        if (form->fine ? !read_thousandths(value, name, COLLIDE_LIMIT, &numbers[i], problem)
                       : !read_whole(value, name, &numbers[i], problem))
            return false;
        form->set(&scene->shapes[slot], numbers);
        return true;
    }
    return reshape(scene, slot, name, value, problem);
}

bool scene_edit(Scene *scene, char *key, char *value, Problem *problem) {
    char *typed = unwrap_link(value); /* for a pasted minus sign, and the like */
    int option = schema_option_named(scene->schema, key);
    const char *owner = next_piece(&key, '.');
    int slot = schema_slot_named(scene->schema, owner);
    bool fine = option >= 0 ? scene_read_option(scene, option, typed, problem)
                : slot >= 0 && key && shape_present(&scene->shapes[slot])
                    ? edit_shape(scene, slot, key, typed, problem)
                    : refuse(problem, T("There is no such key."));
    if (fine && option >= 0 && schema_option(scene->schema, option)->follow)
        schema_option(scene->schema, option)->follow(scene);
    free(typed);
    return (fine ? scene_check(scene, problem) : blame(problem, owner)) || refuse_edit(problem);
}
