/* The keys that add to a shape in scene text, such as a.turn. */
#include "shape.h"

static bool read_degrees(const char *value, int32_t *degrees, Problem *problem) {
    if (!read_between(value, "turn", -3600, 3600, degrees, problem)) return false;
    *degrees = (*degrees % 360 + 360) % 360;
    return true;
}

static bool read_line_turn(Shape *shape, char *value, Problem *problem) {
    return read_degrees(value, &shape->turn, problem);
}

static void write_line_turn(const Shape *shape, Text *out) {
    if (shape->turn) text_integer(out, shape->turn);
}

static bool set_pose(Shape *shape, collide_pose pose, Problem *problem) {
    const Cutout *posed = cutout_posed(shape->cutout, pose, problem);
    if (posed) shape->cutout = posed;
    return posed != NULL;
}

static bool read_turn(Shape *shape, char *value, Problem *problem) {
    collide_pose pose = shape->cutout->posing.pose;
    return read_degrees(value, &pose.turn, problem) && set_pose(shape, pose, problem);
}

static void write_turn(const Shape *shape, Text *out) {
    if (shape->cutout->posing.pose.turn) text_integer(out, shape->cutout->posing.pose.turn);
}

static bool read_scale(Shape *shape, char *value, Problem *problem) {
    collide_pose pose = shape->cutout->posing.pose;
    return read_between(value, "scale, in percent,", 10, 800, &pose.scale, problem) &&
           set_pose(shape, pose, problem);
}

static void write_scale(const Shape *shape, Text *out) {
    int32_t scale = shape->cutout->posing.pose.scale;
    if (scale != 100) text_integer(out, scale);
}

static bool read_flip(Shape *shape, char *value, Problem *problem) {
    collide_pose pose = shape->cutout->posing.pose;
    pose.flip_x = same_word(value, "x") || same_word(value, "xy");
    pose.flip_y = same_word(value, "y") || same_word(value, "xy");
    if (!pose.flip_x && !pose.flip_y && !same_word(value, "none")) {
        return refuse(problem, "flip must be x, y, xy or none, not %s.", quoted(value).text);
    }
    return set_pose(shape, pose, problem);
}

static void write_flip(const Shape *shape, Text *out) {
    if (shape->cutout->posing.pose.flip_x) text_put(out, "x");
    if (shape->cutout->posing.pose.flip_y) text_put(out, "y");
}

const Attribute ATTRIBUTES[] = {
    {"turn", &LINE_SHAPE, read_line_turn, write_line_turn},
    {"flip", &SPRITE_SHAPE, read_flip, write_flip},
    {"scale", &SPRITE_SHAPE, read_scale, write_scale},
    {"turn", &SPRITE_SHAPE, read_turn, write_turn},
};
const int ATTRIBUTE_COUNT = COUNT(ATTRIBUTES);
