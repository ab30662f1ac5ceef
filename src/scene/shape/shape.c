/* What all kinds of shape do alike. */
#include "shape.h"

#include "base/json.h"

static bool read_form(Shape *shape, char *values, Problem *problem) {
    const Form *form = &shape->kind->form;
    int32_t numbers[MOST_FIELDS];
    bool fine = true;
    for (int i = 0; fine && form->names[i]; i++)
        fine = read_whole(next_piece(&values, ','), form->names[i], &numbers[i], problem);
    if (fine && values) fine = refuse(problem, T("There are too many numbers."));
    if (fine) {
        form->set(shape, numbers);
        return true;
    }
    Text expected = {0};
    for (int i = 0; form->names[i]; i++)
        text_add(&expected, "%s%s", i ? "," : "", form->names[i]);
    advise(problem, T("Write it as {names}."), expected.data);
    text_free(&expected);
    return false;
}

bool shape_read(Shape *shape, const ShapeKind *kind, Shelf *shelf, char *values, Problem *problem) {
    *shape = (Shape){.kind = kind};
    return kind->read ? kind->read(shape, shelf, values, problem)
                      : read_form(shape, values, problem);
}

void shape_write(const Shape *shape, Text *out) {
    if (shape->kind->write) {
        shape->kind->write(shape, out);
        return;
    }
    int32_t numbers[MOST_FIELDS];
    shape->kind->form.get(shape, numbers);
    for (int i = 0; shape->kind->form.names[i]; i++)
        text_add(out, "%s%d", i ? "," : "", numbers[i]);
}

void form_json(const Form *form, const Shape *shape, Text *out) {
    int32_t values[MOST_FIELDS];
    form->get(shape, values);
    for (int i = 0; form->names[i]; i++)
        (form->fine ? json_thousandths : json_integer)(out, form->names[i], values[i]);
}

const Attribute *kind_attribute(const ShapeKind *kind, const char *name) {
    for (const Attribute *at = kind->attributes; at && at->name; at++) {
        if (same_word(at->name, name)) return at;
    }
    return NULL;
}

bool read_degrees(const char *value, int32_t *degrees, Problem *problem) {
    if (!read_between(value, "turn", -3600, 3600, degrees, problem)) return false;
    *degrees = (*degrees % 360 + 360) % 360;
    return true;
}

void shape_move(Shape *shape, int32_t dx, int32_t dy) {
    shape->x += dx;
    shape->y += dy;
    for (int i = 0; i < shape->corner_count; i++) {
        shape->corners[i].x += dx;
        shape->corners[i].y += dy;
    }
}

collide_point shape_origin(const Shape *shape) {
    return shape->corner_count ? shape->corners[0] : (collide_point){shape->x, shape->y};
}

bool shape_present(const Shape *shape) {
    return shape->kind != NULL;
}

Area shape_bounds(const Shape *shape) {
    return shape->kind->bounds(shape);
}

Spot shape_centre(const Shape *shape) {
    return area_centre(shape_bounds(shape));
}

static bool read_turn(Shape *shape, char *value, Problem *problem) {
    return read_degrees(value, &shape->turn, problem);
}

static void write_turn(const Shape *shape, Text *out) {
    if (shape->turn) text_integer(out, shape->turn);
}

const Attribute TURN_ATTRIBUTES[] = {{"turn", read_turn, write_turn}, {0}};

collide_shape shape_solid(const Shape *shape, Pool *pool) {
    if (!shape->kind->solid) give_up("this kind of shape cannot be tested against any other");
    return shape->kind->solid(shape, pool_take(pool, sizeof shape->corners));
}

collide_target shape_target(const Shape *shape) {
    if (!shape->kind->target) give_up("this kind of shape is no target");
    collide_target target = shape->kind->target(shape);
    target.dx = shape->dx;
    target.dy = shape->dy;
    return target;
}
