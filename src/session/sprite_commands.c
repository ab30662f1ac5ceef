/* Commands that give a shape another sprite. */
#include "session.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

int sprite_slot(Session *session, const char *key) {
    int slot = mode_slot_named(session->scene.mode, key ? key : "");
    bool locked = session->visit.movable != MOVE_ANYTHING;
    if (!locked && slot >= 0 && session->scene.shapes[slot].cutout) return slot;
    refuse(&session->problem,
           locked ? "A question’s sprites cannot be changed." : "That shape is not a sprite.");
    return -1;
}

void note_made(Session *session, int slot, bool fresh) {
    session->made = (Made){session->made.count + 1, slot, fresh};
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
    if (*session->problem.message) return true;
    note_made(session, slot, true);
    session->selected = slot;
    int show = mode_option_named(session->scene.mode, "show");
    if (show >= 0 && !session->chosen[show]) session->scene.options[show] = SHOW_PICTURE;
    notice(&session->notices, "Opened %s. %s%s", quoted(picture->title).text,
           rule_words(&sprite).text,
           collide_mask_solid(sprite.cutout->mask) ? "" : " That leaves nothing.");
    return true;
}

/* sprite KEY SPRITE [PICTURE [RULE]], each as in scene text. */
static bool choose_sprite(Session *session, char *arguments) {
    static const char *const FURTHER[] = {"picture", "rule"};
    int slot = sprite_slot(session, next_piece(&arguments, ' '));
    if (slot < 0 || !arguments) return true;
    Shape sprite = {&SPRITE_SHAPE};
    sprite.cutout = cutout_read(next_piece(&arguments, ' '), &session->problem);
    bool fine = sprite.cutout != NULL;
    for (int i = 0; fine && arguments && i < COUNT(FURTHER); i++) {
        fine = shape_attribute(&sprite, FURTHER[i])
                   ->read(&sprite, next_piece(&arguments, ' '), &session->problem);
    }
    if (fine) swap_in(session, slot, sprite);
    return true;
}

const Command SPRITE_COMMANDS[] = {
    {"adopt", adopt, .edits = true},
    {"sprite", choose_sprite, .edits = true},
    {0},
};
