#include "given.h"

#include "base/json.h"

#include <math.h>

enum { LONGEST_ROW_SHOWN = 8 };

static void numbers_json(const Form *form, const Shape *shape, Pool *pool, Text *out) {
    int32_t values[MOST_FIELDS];
    form->get(shape, values);
    for (int i = 0; form->names[i] && !(same(form->names[i], "turn") && values[i] == 0); i++)
        json_string(out, NULL,
                    pool_say(pool, "{name} = {value}",
                             same(form->names[i], "turn") ? tr(T("turn")) : form->names[i],
                             form->fine ? thousandths(values[i]) : word_whole(values[i])));
}

static void rows_json(const collide_mask *mask, Text *out) {
    int32_t w = collide_mask_width(mask), h = collide_mask_height(mask);
    if (w > LONGEST_ROW_SHOWN || h > LONGEST_ROW_SHOWN) return;
    json_open(out, "rows", '[');
    for (int32_t y = 0; y < h; y++) {
        char row[LONGEST_ROW_SHOWN + 1] = {0};
        for (int32_t x = 0; x < w; x++)
            row[x] = collide_mask_get(mask, x, y) ? '1' : '0';
        json_string(out, NULL, row);
    }
    json_close(out, ']');
}

static void open_given(const char *name, Ink ink, Text *out) {
    json_open(out, NULL, '{');
    json_string(out, "name", name);
    json_string(out, "ink", INK_NAMES[ink]);
    json_open(out, "numbers", '[');
}

static void shape_json(const Scene *scene, int slot, Pool *pool, Text *out) {
    const Shape *shape = &scene->shapes[slot];
    open_given(scene_shape_name(scene, slot, pool), slot_ink(slot), out);
    if (shape->kind == &OUTLINE_SHAPE || (shape->kind == &TURNING_OUTLINE_SHAPE && !shape->turn)) {
        for (const collide_point *at = shape->corners; at < shape->corners + shape->corner_count;
             at++)
            json_string(out, NULL, pool_format(pool, "(%d, %d)", at->x, at->y));
    } else {
        numbers_json(scene_form(scene, slot), shape, pool, out);
    }
    if (shape->cutout) {
        json_string(out, NULL, pool_format(pool, "w = %d", shape->cutout->posing.w));
        json_string(out, NULL, pool_format(pool, "h = %d", shape->cutout->posing.h));
    }
    const Pace *pace = scene_pace(scene, slot);
    if (pace && (shape->dx || shape->dy || pace->form.fine))
        numbers_json(&pace->form, shape, pool, out);
    if (scene_shows_mass(scene, slot))
        json_string(out, NULL, pool_say(pool, T("mass {mass}"), thousandths(shape_mass(shape))));
    json_close(out, ']');
    if (shape->cutout) rows_json(shape->cutout->mask, out);
    json_close(out, '}');
}

void given_json(const Scene *scene, int other, Text *out) {
    Pool pool = {0};
    json_open(out, "given", '[');
    if (scene->shape_count > B) {
        shape_json(scene, A, &pool, out);
        if (other != A && shape_present(&scene->shapes[other]))
            shape_json(scene, other, &pool, out);
    }
    for (int i = 0; i < scene->option_count; i++) {
        const Option *option = schema_option(scene->schema, i);
        int32_t value = scene->options[i];
        bool tucked_away = option->folded || option->control == CONTROL_MENU;
        if (!option->stated || (tucked_away && value == option->fallback)) continue;
        open_given(tr(option->label), INK_TEXT, out);
        json_string(out, NULL,
                    option->choices ? tr(option->choices[value].title)
                                    : pool_say(&pool, "{value}",
                                               option->fine ? thousandths(value) : grouped(value)));
        json_close(out, ']');
        json_close(out, '}');
    }
    json_close(out, ']');
    pool_free(&pool);
}

const char *relation_words(const Scene *scene, Pool *pool) {
    Area a = shape_bounds(&scene->shapes[A]), b = shape_bounds(&scene->shapes[B]);
    int32_t across = (int32_t)fmax(b.left - a.right, a.left - b.right);
    int32_t down = (int32_t)fmax(b.top - a.bottom, a.top - b.bottom);
    Text words = {0};
    if (across > 0) {
        text_say(&words,
                 a.left < b.left
                     ? TN("A is {count} pixel left of B.", "A is {count} pixels left of B.")
                     : TN("A is {count} pixel right of B.", "A is {count} pixels right of B."),
                 across);
    }
    if (across > 0 && down > 0) text_put(&words, " ");
    if (down > 0) {
        text_say(&words,
                 a.top < b.top ? TN("A is {count} pixel above B.", "A is {count} pixels above B.")
                               : TN("A is {count} pixel below B.", "A is {count} pixels below B."),
                 down);
    }
    return pool_adopt(pool, &words);
}
