/* What all kinds of shape do alike. */
#include "shape.h"

#include "base/json.h"

#include <math.h>

static void list_fields(const Form *form, Text *out) {
    for (int i = 0; form->names[i]; i++)
        text_add(out, "%s%s", i ? "," : "", form->names[i]);
}

static bool read_form(Shape *shape, char *values, Problem *problem) {
    const Form *form = &shape->kind->form;
    int32_t numbers[MOST_FIELDS];
    bool fine = true;
    for (int i = 0; fine && form->names[i]; i++)
        fine = read_whole(next_piece(&values, ','), form->names[i], &numbers[i], problem);
    if (fine && values) fine = refuse(problem, "there are too many numbers.");
    if (fine) {
        form->set(shape, numbers);
        return true;
    }
    Text expected = {0};
    Problem cause = *problem;
    list_fields(form, &expected);
    refuse(problem, "%s Write it as %s.", cause.message, expected.data);
    text_free(&expected);
    return false;
}

bool shape_read(Shape *shape, const ShapeKind *kind, char *values, Problem *problem) {
    *shape = (Shape){.kind = kind};
    return (kind->read ? kind->read : read_form)(shape, values, problem);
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
        json_integer(out, form->names[i], values[i]);
}

bool refuse_range(Problem *problem, const char *what) {
    return refuse(problem, "%s must lie within the limit of ±16,384.", what);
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

Area shape_bounds(const Shape *shape) {
    return shape->kind->bounds(shape);
}

Spot shape_centre(const Shape *shape) {
    return area_centre(shape_bounds(shape));
}

void shape_draw(Canvas *canvas, const Shape *shape, Ink ink) {
    shape->kind->draw(canvas, shape, ink);
}

void shape_draw_name(Canvas *canvas, const Shape *shape, Ink ink, const char *name, Side outside) {
    Area bounds = shape_bounds(shape);
    double w = bounds.right - bounds.left, h = bounds.bottom - bounds.top;
    Spot at = shape_centre(shape);
    Side side = CENTRED;
    if (shape->kind->name_place == NAME_BESIDE && w + h > 0) {
        collide_segment line = shape_segment(shape);
        double away = px(canvas, 20) / hypot(w, h) * (line.x2 >= line.x1 ? 1 : -1);
        at = (Spot){at.x + (line.y2 - line.y1) * away, at.y - (line.x2 - line.x1) * away};
    } else if (shape->kind->name_place == NAME_OUTSIDE || fmin(w, h) < px(canvas, 30)) {
        side = outside;
        at.y = outside == BELOW ? bounds.bottom : bounds.top;
    }
    draw_label(canvas, at, TAG(side, ink, STYLE_NAME), "%s", name);
}

void draw_speed_arrow(Canvas *canvas, Spot from, Spot to, Ink ink) {
    double length = spot_distance(from, to), gap = px(canvas, 8);
    if (length > gap) draw_arrow(canvas, from, spot_along(from, to, 1 - gap / length), PEN(ink, 3));
}

static void get_speed(const Shape *shape, int32_t *values) {
    values[0] = shape->dx;
    values[1] = shape->dy;
}

static void set_speed(Shape *shape, const int32_t *values) {
    shape->dx = values[0];
    shape->dy = values[1];
}

const Form SPEED_FORM = {{"dx", "dy"}, get_speed, set_speed};

collide_target shape_target(const Shape *shape) {
    collide_target target = {COLLIDE_RECT, .rect = shape_rect(shape)};
    if (shape->kind == &CIRCLE_SHAPE)
        target = (collide_target){COLLIDE_CIRCLE, .circle = shape_circle(shape)};
    if (shape->kind == &LINE_SHAPE)
        target = (collide_target){COLLIDE_SEGMENT, .segment = shape_segment(shape)};
    if (shape->kind == &SPRITE_SHAPE)
        target = (collide_target){COLLIDE_SPRITE, .sprite = shape_sprite(shape)};
    if (shape->kind == &OUTLINE_SHAPE) {
        target =
            (collide_target){COLLIDE_OUTLINE, .outline = {shape->corners, shape->corner_count}};
    }
    target.dx = shape->dx;
    target.dy = shape->dy;
    return target;
}
