#include "making.h"

int sprite_slot(Session *session, const char *key) {
    int slot = schema_slot_named(session->scene.schema, key ? key : "");
    bool locked = session->visit.movable != MOVE_ANYTHING;
    if (!locked && slot >= 0 && session->scene.shapes[slot].cutout) return slot;
    refuse(&session->problem, locked ? T("A question’s sprites cannot be changed.")
                                     : T("That shape is not a sprite."));
    return -1;
}

void note_made(Session *session, int slot, bool fresh) {
    session->made = (Made){session->made.count + 1, slot, fresh};
}

bool apply_rule(Shape *shape, collide_mask_rule rule, Problem *problem) {
    const Picture *picture = opened_picture(shape);
    if (!picture) return refuse(problem, T("This sprite has no picture to make a mask from."));
    collide_mask *mask = must(collide_mask_from_rgba(picture->rgba, picture->w, picture->h, rule));
    shape->rule = rule;
    shape->has_rule = true;
    return sprite_set_cutout(shape, cutout_of_mask(shape->cutout->shelf, mask), problem);
}

const char *rule_words(const Shape *shape, Pool *pool) {
    collide_mask_rule rule = shape->rule;
    if (!shape->has_rule)
        return tr(T("The mask has been painted. Choosing a rule starts it afresh."));
    if (rule.use_key) {
        return pool_say(pool, T("The background colour {colour} is empty, and the rest is solid."),
                        pool_format(pool, "#%02x%02x%02x", rule.key[0], rule.key[1], rule.key[2]));
    }
    if (!rule.min_alpha) return tr(T("The whole picture is solid."));
    return pool_say(pool, T("Transparency decides: a pixel with alpha {least} or more is solid."),
                    rule.min_alpha);
}

void editor_note_change(Session *session, const Scene *changed) {
    int slot = session->editor.slot;
    const Shape *before = &session->scene.shapes[slot], *after = &changed->shapes[slot];
    if (same(before->cutout->text, after->cutout->text)) return;
    bool afresh = after->has_rule && !before->has_rule;
    note_made(session, slot, afresh);
    if (afresh)
        notice(&session->notices, T("The mask was made afresh. Undo brings your painting back."));
}
