/* Commands that give a shape another sprite, and those of the sprite editor. */
#include "session.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { WIDEST_PAINTING = 640, TALLEST_PAINTING = 480, WIDEST_BRUSH = 40 };

static int sprite_slot(Session *session, const char *key) {
    int slot = lesson_slot_named(session->scene.lesson, key ? key : "");
    if (slot >= 0 && session->scene.shapes[slot].cutout) return slot;
    refuse(&session->problem, "That shape is not a sprite.");
    return -1;
}

void note_own_sprites(Session *session, const Scene *scene) {
    for (int slot = 0; scene->lesson->slots[slot].key; slot++) {
        const Shape *shape = &scene->shapes[slot];
        if (shape->cutout && !drawing_named(shape->cutout->text))
            session->own_sprites[slot != A] = *shape;
    }
}

const Picture *opened_picture(const Shape *shape) {
    return *shape->picture && !drawing_named(shape->picture) ? sprite_picture(shape) : NULL;
}

bool apply_rule(Shape *shape, collide_mask_rule rule, Problem *problem) {
    const Picture *picture = opened_picture(shape);
    if (!picture) return refuse(problem, "this sprite has no picture to make a mask from.");
    collide_mask *mask = must(collide_mask_from_rgba(picture->rgba, picture->w, picture->h, rule));
    shape->rule = rule;
    shape->has_rule = true;
    return sprite_set_cutout(shape, cutout_of_mask(mask), problem);
}

Phrase rule_words(const Shape *shape) {
    collide_mask_rule rule = shape->rule;
    Phrase words = {"The whole picture is solid."};
    if (!shape->has_rule)
        return (Phrase){"The mask has been painted. Choosing a rule starts it afresh."};
    if (rule.use_key) {
        snprintf(words.text, sizeof words.text,
                 "The background colour #%02x%02x%02x is empty, and the rest is solid.",
                 rule.key[0], rule.key[1], rule.key[2]);
    } else if (rule.min_alpha) {
        snprintf(words.text, sizeof words.text,
                 "Transparency decides: a pixel with alpha %d or more is solid.", rule.min_alpha);
    }
    return words;
}

/* A sprite of another size keeps the edge that faces the other shape, so as not to swallow it. */
static void swap_in(Session *session, int slot, Shape sprite) {
    Scene scene = session->scene;
    Area before = shape_bounds(&scene.shapes[slot]);
    bool on_the_left = area_centre(before).x <= shape_centre(&scene.shapes[slot == A ? B : A]).x;
    int32_t w = sprite.cutout->posing.w, h = sprite.cutout->posing.h;
    double x = on_the_left ? before.right - w : before.left, y = area_centre(before).y - h / 2.0;
    sprite.x = (int32_t)fmax(-COLLIDE_LIMIT, fmin(COLLIDE_LIMIT - w, x));
    sprite.y = (int32_t)fmax(-COLLIDE_LIMIT, fmin(COLLIDE_LIMIT - h, floor(y)));
    sprite.dx = scene.shapes[slot].dx;
    sprite.dy = scene.shapes[slot].dy;
    scene.shapes[slot] = sprite;
    if (session_accept(session, &scene)) view_fit(&session->view, &scene);
}

/* adopt KEY ID: a kept picture becomes a shape's sprite, under the rule that suits it. */
static bool adopt(Session *session, char *arguments) {
    int slot = sprite_slot(session, next_piece(&arguments, ' '));
    const Picture *picture = arguments ? picture_named(arguments) : NULL;
    if (slot < 0 || !picture) return true;
    Shape sprite = {&SPRITE_SHAPE, .cutout = cutout_builtin("coin", (collide_pose){0})};
    memcpy(sprite.picture, picture->id, sizeof sprite.picture);
    if (!apply_rule(&sprite, collide_mask_guess_rule(picture->rgba, picture->w, picture->h),
                    &session->problem))
        return true;
    swap_in(session, slot, sprite);
    int show = lesson_option_named(session->scene.lesson, "show");
    if (show >= 0 && !session->chosen[show]) session->scene.options[show] = SHOW_PICTURE;
    notice(&session->notices, "Opened %s. %s%s", quoted(picture->title).text,
           rule_words(&sprite).text,
           collide_mask_solid(sprite.cutout->mask) ? "" : " That leaves nothing.");
    return true;
}

/* sprite KEY NAME: a built-in, or one of the student's own as own-0 or own-1. */
static bool choose_sprite(Session *session, char *arguments) {
    int slot = sprite_slot(session, next_piece(&arguments, ' '));
    if (slot < 0 || !arguments) return true;
    Shape sprite = {&SPRITE_SHAPE};
    if (starts_with(arguments, "own-")) {
        sprite = session->own_sprites[same(arguments, "own-1")];
    } else {
        sprite.cutout = cutout_read(arguments, &session->problem);
    }
    if (sprite.cutout) swap_in(session, slot, sprite);
    return true;
}

/* edit KEY opens the editor; with no key it closes it. */
static bool edit(Session *session, char *key) {
    int slot = *key ? sprite_slot(session, key) : -1;
    session->editor.open = slot >= 0;
    if (slot < 0) return true;
    const Shape *shape = &session->scene.shapes[slot];
    session->selected = session->editor.slot = slot;
    session->editor.tool = opened_picture(shape) ? TOOL_MOVE : TOOL_PENCIL;
    session->editor.cursor =
        (collide_point){shape->cutout->posing.w / 2, shape->cutout->posing.h / 2};
    session_play(session, PLAY_NOTHING);
    return true;
}

/* brush DX DY DOWN: moves the cursor by keys, using the tool on the way if it is down. */
static bool brush(Session *session, char *arguments) {
    Editor *editor = &session->editor;
    if (!editor->open) return true;
    const collide_posing *size = &session->scene.shapes[editor->slot].cutout->posing;
    collide_point to = editor->cursor;
    to.x = (int32_t)fmax(0, fmin(size->w - 1, to.x + next_number(&arguments)));
    to.y = (int32_t)fmax(0, fmin(size->h - 1, to.y + next_number(&arguments)));
    if (next_number(&arguments) != 0) paint_to(session, to);
    editor->cursor = to;
    return true;
}

static bool set_rule(Shape *shape, const char *name, int32_t value, Problem *problem) {
    const Picture *picture = opened_picture(shape);
    collide_mask_rule rule = shape->rule;
    if (same(name, "rule") && picture) {
        const uint8_t *corner = picture->rgba;
        const collide_mask_rule FRESH[] = {
            {128}, {128, true, {corner[0], corner[1], corner[2]}, COLLIDE_LOSSY_TOLERANCE}, {0}};
        rule = FRESH[value];
        rule.solid_enclosed = shape->rule.solid_enclosed;
    }
    if (same(name, "alpha")) rule.min_alpha = (uint8_t)value;
    if (same(name, "tolerance")) rule.tolerance = (uint8_t)value;
    if (same(name, "enclosed")) rule.solid_enclosed = value;
    return apply_rule(shape, rule, problem);
}

static bool set_flip(Shape *shape, bool across, bool on, Problem *problem) {
    collide_pose pose = shape->cutout->posing.pose;
    *(across ? &pose.flip_x : &pose.flip_y) = on;
    shape->cutout =
        cutout_posed(shape->cutout, pose, problem); /* the same size, so never refused */
    return true;
}

static bool set_value(Editor *editor, Shape *shape, const char *name, int32_t value,
                      Problem *problem) {
    int32_t w = shape->cutout->posing.source_w, h = shape->cutout->posing.source_h;
    if (same(name, "tool")) {
        editor->tool = (Tool)value;
    } else if (same(name, "brush")) {
        editor->brush = value;
    } else if (same(name, "width") || same(name, "height") || same(name, "clear")) {
        return paint_resize(shape, same(name, "width") ? value : w,
                            same(name, "height") ? value : h, !same(name, "clear"), problem);
    } else if (starts_with(name, "flip")) {
        return set_flip(shape, same(name, "flipX"), value, problem);
    } else {
        return set_rule(shape, name, value, problem);
    }
    return true;
}

bool editor_set(Session *session, Scene *scene, const char *name, char *text) {
    static const struct {
        const char *name;
        int32_t min, max;
    } RANGES[] = {{"tool", 0, TOOL_PICK},
                  {"brush", 1, WIDEST_BRUSH},
                  {"width", 1, WIDEST_PAINTING},
                  {"height", 1, TALLEST_PAINTING},
                  {"clear", 1, 1},
                  {"flipX", 0, 1},
                  {"flipY", 0, 1},
                  {"rule", 0, 2},
                  {"alpha", 1, 255},
                  {"tolerance", 0, 255},
                  {"enclosed", 0, 1}};
    Editor *editor = &session->editor;
    Problem *problem = &session->problem;
    if (!editor->open) return refuse(problem, "No sprite is being edited.");
    const char *owner = scene->lesson->slots[editor->slot].key;
    for (int i = 0; i < COUNT(RANGES); i++) {
        if (!same(RANGES[i].name, name)) continue;
        int32_t value;
        bool fine = read_between(text, name, RANGES[i].min, RANGES[i].max, &value, problem) &&
                    set_value(editor, &scene->shapes[editor->slot], name, value, problem);
        return (fine ? scene_check(scene, problem) : blame(problem, owner)) || refuse_edit(problem);
    }
    char key[40]; /* turn and scale are the shape's own attributes */
    snprintf(key, sizeof key, "%s.%s", owner, name);
    return scene_edit(scene, key, text, problem);
}

const Command SPRITE_COMMANDS[] = {
    {"adopt", adopt, .edits = true},
    {"sprite", choose_sprite, .edits = true},
    {"edit", edit, .edits = true},
    {"brush", brush, .edits = true},
    {0},
};
