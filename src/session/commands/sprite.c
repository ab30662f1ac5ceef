/* Commands that give a shape another sprite. */
#include "commands.h"

#include "session/making.h"

#include <math.h>
#include <string.h>

/* A sprite of another size keeps the edge that faces the other shape, so as not to swallow it. */
static void swap_in(Session *session, int slot, Shape sprite) {
    Scene scene = scene_copy(&session->scene);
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
    const Picture *picture = arguments ? picture_named(&session->shelf, arguments) : NULL;
    if (slot < 0 || !picture) return true;
    Shape sprite = {&SPRITE_SHAPE,
                    .cutout = cutout_builtin(&session->shelf, "coin", (collide_pose){0})};
    memcpy(sprite.picture, picture->id, sizeof sprite.picture);
    if (!apply_rule(&sprite, collide_mask_guess_rule(picture->rgba, picture->w, picture->h),
                    &session->problem))
        return true;
    swap_in(session, slot, sprite);
    if (is_refused(&session->problem)) return true;
    note_made(session, slot, true);
    session->selected = slot;
    for (int i = 0; i < session->scene.option_count; i++) {
        int32_t value = schema_option(session->scene.schema, i)->for_pictures;
        if (value && !session->chosen[i]) session->scene.options[i] = value;
    }
    notice(&session->notices, T("Opened {file}. {rule}"), quoted(picture->title),
           rule_words(&sprite, &session->frame.pool));
    if (!collide_mask_solid(sprite.cutout->mask))
        notice(&session->notices, T("That leaves nothing."));
    return true;
}

/* sprite KEY SPRITE [PICTURE [RULE]], each as in scene text. */
static bool choose_sprite(Session *session, char *arguments) {
    static const char *const FURTHER[] = {"picture", "rule"};
    int slot = sprite_slot(session, next_piece(&arguments, ' '));
    if (slot < 0 || !arguments) return true;
    Shape sprite = {&SPRITE_SHAPE};
    sprite.cutout = cutout_read(&session->shelf, next_piece(&arguments, ' '), &session->problem);
    bool fine = sprite.cutout != NULL;
    for (int i = 0; fine && arguments && i < COUNT(FURTHER); i++) {
        fine = kind_attribute(&SPRITE_SHAPE, FURTHER[i])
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
