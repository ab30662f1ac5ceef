#include "kinds.h"

collide_sprite shape_sprite(const Shape *shape) {
    return (collide_sprite){shape->cutout->mask, shape->x, shape->y};
}

const Picture *sprite_picture(const Shape *shape) {
    return picture_named(shape->cutout->shelf,
                         *shape->picture ? shape->picture : shape->cutout->text);
}

const Picture *opened_picture(const Shape *shape) {
    return *shape->picture && !drawing_named(shape->picture) ? sprite_picture(shape) : NULL;
}

const char *sprite_title(const Shape *shape) {
    const Drawing *drawing = drawing_named(shape->cutout->text);
    if (drawing) return tr(drawing->title);
    return opened_picture(shape) ? opened_picture(shape)->title : tr(T("Painted"));
}

bool sprite_set_cutout(Shape *shape, const Cutout *cutout, Problem *problem) {
    if (cutout) cutout = cutout_posed(cutout, shape->cutout->posing.pose, problem);
    if (cutout) shape->cutout = cutout;
    return cutout != NULL;
}

static void get(const Shape *shape, int32_t *values) {
    values[0] = shape->x;
    values[1] = shape->y;
}

static void set(Shape *shape, const int32_t *values) {
    shape->x = values[0];
    shape->y = values[1];
}

static bool read(Shape *shape, Shelf *shelf, char *values, Problem *problem) {
    if (!read_whole(next_piece(&values, ','), "x", &shape->x, problem) ||
        !read_whole(next_piece(&values, ','), "y", &shape->y, problem)) {
        return false;
    }
    const char *sprite = next_piece(&values, ',');
    if (!sprite || !*sprite || values) return refuse(problem, T("Write a sprite as x,y,SPRITE."));
    shape->cutout = cutout_read(shelf, sprite, problem);
    return shape->cutout != NULL;
}

static void write(const Shape *shape, Text *out) {
    text_add(out, "%d,%d,", shape->x, shape->y);
    text_put(out, shape->cutout->text);
}

static bool check(const Shape *shape, Problem *problem) {
    return collide_rect_valid(collide_sprite_rect(shape_sprite(shape))) ||
           refuse(problem, T("Every corner must lie within the limit of ±16,384."));
}

static Area bounds(const Shape *shape) {
    return area_of(collide_sprite_rect(shape_sprite(shape)));
}

static collide_target target(const Shape *shape) {
    return (collide_target){COLLIDE_SPRITE, .sprite = shape_sprite(shape)};
}

const ShapeKind SPRITE_SHAPE = {
    .name = "pixel",
    .title = T("Sprite"),
    .sample = "0,0,asteroid",
    .form = {{"x", "y"}, get, set},
    .attributes = SPRITE_ATTRIBUTES,
    .read = read,
    .write = write,
    .check = check,
    .bounds = bounds,
    .target = target,
};
