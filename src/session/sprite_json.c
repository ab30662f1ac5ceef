#include "sprite_json.h"

#include "base/json.h"
#include "making.h"

/* As the `sprite` command takes it. */
static void write_sprite(const Shape *shape, Text *out) {
    text_put(out, shape->cutout->text);
    if (!*shape->picture) return;
    text_add(out, " %s ", shape->picture);
    kind_attribute(shape->kind, "rule")->write(shape, out);
    if (!shape->has_rule) out->data[--out->length] = '\0';
}

void sprite_json(const Shape *shape, Text *out) {
    Text name = {0};
    write_sprite(shape, &name);
    json_open(out, "sprite", '{');
    json_string(out, "name", name.data);
    text_free(&name);
    json_string(out, "title", sprite_title(shape));
    json_string(out, "picture", opened_picture(shape) ? shape->picture : NULL);
    json_bool(out, "own",
              !drawing_named(shape->cutout->text) && collide_mask_solid(shape->cutout->source) > 0);
    json_open(out, "choices", '[');
    for (int i = 0; i < DRAWING_COUNT; i++) {
        if (!DRAWINGS[i].unlisted) json_named(out, DRAWINGS[i].name, tr(DRAWINGS[i].title));
    }
    json_close(out, ']');
    json_close(out, '}');
}

void editor_json(Session *session, Text *out) {
    const Editor *editor = &session->editor;
    const Shape *shape = &session->scene.shapes[editor->slot];
    collide_posing posing = shape->cutout->posing;
    collide_mask_rule rule = shape->rule;
    Pool *pool = &session->frame.pool;
    json_open(out, "editor", '{');
    json_string(out, "key", session->scene.schema->slots[editor->slot].key);
    json_string(out, "title", sprite_title(shape));
    bool solid = collide_mask_get(shape->cutout->mask, editor->cursor.x, editor->cursor.y);
    json_string(out, "cursor",
                pool_say(pool, solid ? T("({x}, {y}) is solid") : T("({x}, {y}) is empty"),
                         editor->cursor.x, editor->cursor.y));

    json_open(out, "values", '{');
    json_integer(out, "tool", editor->tool);
    json_integer(out, "brush", editor->brush);
    json_integer(out, "width", posing.source_w);
    json_integer(out, "height", posing.source_h);
    json_integer(out, "flipX", posing.pose.flip_x);
    json_integer(out, "flipY", posing.pose.flip_y);
    json_integer(out, "scale", posing.pose.scale);
    json_integer(out, "turn", posing.pose.turn);
    int kind = rule.use_key ? 1 : rule.min_alpha ? 0 : 2;
    json_integer(out, "rule", shape->has_rule ? kind : -1);
    json_integer(out, "alpha", rule.min_alpha);
    json_integer(out, "tolerance", rule.tolerance);
    json_integer(out, "enclosed", rule.solid_enclosed);
    json_close(out, '}');

    if (opened_picture(shape)) {
        json_open(out, "rule", '{');
        json_string(out, "words", rule_words(shape, pool));
        json_string(out, "colour",
                    pool_format(pool, "#%02x%02x%02x", rule.key[0], rule.key[1], rule.key[2]));
        json_close(out, '}');
    }
    json_close(out, '}');
}
