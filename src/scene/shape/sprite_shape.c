#include "kinds.h"

#include <math.h>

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

static int grips(const Shape *shape, Grip *list) {
    const collide_posing *size = &shape->cutout->posing;
    list[0] = (Grip){.at = {shape->x + size->w, shape->y + size->h}, .name = T("size")};
    return 1;
}

/* It scales along its diagonal, by at least one percent, so that an arrow key always does
 * something. */
static void pull(Shape *shape, int grip, collide_point to) {
    (void)grip;
    collide_pose pose = shape->cutout->posing.pose;
    double w = shape->cutout->posing.w, h = shape->cutout->posing.h;
    double growth = ((to.x - shape->x - w) * w + (to.y - shape->y - h) * h) / (w * w + h * h);
    pose.scale = (int32_t)fmax(
        10, fmin(800, pose.scale + copysign(ceil(fabs(growth) * pose.scale), growth)));
    const Cutout *scaled = cutout_posed(shape->cutout, pose, NULL);
    if (scaled) shape->cutout = scaled;
}

static collide_shape solid(const Shape *shape, collide_point *room) {
    (void)room;
    return (collide_shape){COLLIDE_SPRITE, .sprite = shape_sprite(shape)};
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
    .grips = grips,
    .pull = pull,
    .solid = solid,
    .target = target,
};
