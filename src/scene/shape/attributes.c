/* The keys that add to a shape in scene text, such as a.turn. */
#include "shape.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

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

static bool read_picture(Shape *shape, char *value, Problem *problem) {
    size_t length = strlen(value);
    for (size_t i = 0; i < length; i++)
        value[i] = (char)tolower((unsigned char)value[i]);
    if (length >= sizeof shape->picture ||
        strspn(value, "0123456789abcdefghijklmnopqrstuvwxyz") != length) {
        return refuse(problem, "%s is not a picture's id.", quoted(value).text);
    }
    memcpy(shape->picture, value, length + 1);
    return true;
}

static void write_picture(const Shape *shape, Text *out) {
    text_put(out, shape->picture);
}

/* solid, alpha,THRESHOLD or key,RRGGBB,TOLERANCE; then perhaps ",enclosed". */
static bool read_rule(Shape *shape, char *value, Problem *problem) {
    const char *kind = next_piece(&value, ',');
    int32_t level = 0;
    collide_mask_rule rule = {0};
    bool fine = same_word(kind, "solid");
    if (same_word(kind, "alpha")) {
        fine = read_between(next_piece(&value, ','), "alpha", 1, 255, &level, problem);
        rule.min_alpha = (uint8_t)level;
    } else if (same_word(kind, "key") && value) {
        const char *digits = next_piece(&value, ',');
        unsigned long key = strtoul(digits, NULL, 16);
        fine = strspn(digits, "0123456789abcdefABCDEF") == 6 && !digits[6] &&
               read_between(next_piece(&value, ','), "tolerance", 0, 255, &level, problem);
        rule = (collide_mask_rule){
            128, true, {key >> 16 & 255, key >> 8 & 255, key & 255}, (uint8_t)level};
    }
    rule.solid_enclosed = value != NULL;
    if (!fine || (value && !same_word(value, "enclosed"))) {
        return refuse(
            problem,
            "a rule is written as solid, alpha,128 or key,ff00ff,40, and may end in ,enclosed.");
    }
    shape->rule = rule;
    shape->has_rule = true;
    return true;
}

static void write_rule(const Shape *shape, Text *out) {
    collide_mask_rule rule = shape->rule;
    if (!shape->has_rule) return;
    if (rule.use_key) {
        text_add(out, "key,%02x%02x%02x,%d", rule.key[0], rule.key[1], rule.key[2], rule.tolerance);
    } else if (rule.min_alpha) {
        text_add(out, "alpha,%d", rule.min_alpha);
    } else {
        text_put(out, "solid");
    }
    if (rule.solid_enclosed) text_put(out, ",enclosed");
}

static bool read_speed(Shape *shape, char *value, Problem *problem) {
    return read_whole(next_piece(&value, ','), "dx", &shape->dx, problem) &&
           read_whole(next_piece(&value, '&'), "dy", &shape->dy, problem);
}

static void write_speed(const Shape *shape, Text *out) {
    if (shape->dx || shape->dy) text_add(out, "%d,%d", shape->dx, shape->dy);
}

const Attribute ATTRIBUTES[] = {
    {"speed", NULL, read_speed, write_speed},
    {"turn", &LINE_SHAPE, read_line_turn, write_line_turn},
    {"flip", &SPRITE_SHAPE, read_flip, write_flip},
    {"scale", &SPRITE_SHAPE, read_scale, write_scale},
    {"turn", &SPRITE_SHAPE, read_turn, write_turn},
    {"picture", &SPRITE_SHAPE, read_picture, write_picture},
    {"rule", &SPRITE_SHAPE, read_rule, write_rule},
};
const int ATTRIBUTE_COUNT = COUNT(ATTRIBUTES);

const Attribute *shape_attribute(const Shape *shape, const char *name) {
    for (const Attribute *at = ATTRIBUTES; at < ATTRIBUTES + ATTRIBUTE_COUNT; at++) {
        if (at->kind == shape->kind && same(at->name, name)) return at;
    }
    return NULL;
}
