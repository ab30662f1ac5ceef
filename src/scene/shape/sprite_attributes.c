/* The keys that add to a sprite in scene text, such as a.turn. */
#include "kinds.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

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
    return read_between(value, tr(T("The scale, in percent,")), 10, 800, &pose.scale, problem) &&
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
        return refuse(problem, T("The flip must be x, y, xy or none, not {typed}."), quoted(value));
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
        return refuse(problem, T("{typed} is not a picture’s id."), quoted(value));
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
            T("A rule is written as solid, alpha,128 or key,ff00ff,40, and may end in ,enclosed."));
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

const Attribute SPRITE_ATTRIBUTES[] = {
    {"flip", read_flip, write_flip}, {"scale", read_scale, write_scale},
    {"turn", read_turn, write_turn}, {"picture", read_picture, write_picture},
    {"rule", read_rule, write_rule}, {0},
};
