#include "pair.h"

#include "base/json.h"
#include "scene/sprite/mask_text.h"

const char *const TOPIC_NAMES[TOPICS] = {"rect", "circle", "pixel", "line", "bullet"};

Topic topic_named(const char *name) {
    Topic topic = TOPIC_RECT;
    while (topic < TOPICS && !(name && same_word(TOPIC_NAMES[topic], name)))
        topic++;
    return topic;
}

int32_t roll(Dice *dice, int32_t low, int32_t high) {
    uint64_t mixed = dice->state += UINT64_C(0x9E3779B97F4A7C15); /* SplitMix64 */
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94D049BB133111EB);
    return low + (int32_t)((mixed ^ mixed >> 31) % (uint64_t)(high - low + 1));
}

uint64_t pixel_bit(int32_t x, int32_t y) {
    return UINT64_C(1) << (y * SPRITE_SIDE + x);
}

uint64_t roll_pixels(Dice *dice, int32_t w, int32_t h, int32_t percent_solid) {
    uint64_t pixels = 0;
    for (int32_t i = 0; i < w * h; i++) {
        if (roll(dice, 1, 100) <= percent_solid) pixels |= pixel_bit(i % w, i / w);
    }
    return pixels;
}

static const ShapeKind *kind_of(Topic topic, int slot) {
    static const ShapeKind *const KINDS[TOPICS] = {&RECT_SHAPE, &CIRCLE_SHAPE, &SPRITE_SHAPE,
                                                   &LINE_SHAPE, &GUN_SHAPE};
    return topic == TOPIC_BULLET && slot == B ? &RECT_SHAPE : KINDS[topic];
}

void pair_shapes(const Pair *pair, PairShapes *made) {
    for (int slot = A; slot <= B; slot++) {
        const int32_t *values = pair->values[slot];
        Shape *shape = &made->shapes[slot];
        *shape = (Shape){kind_of(pair->topic, slot)};
        shape->kind->form.set(shape, values);
        made->cutouts[slot] = (Cutout){.text = "", .shelf = &made->shelf};
        made->shelf = (Shelf){0};
        if (pair->topic != TOPIC_PIXEL) continue;
        int32_t w = values[2], h = values[3];
        collide_mask *mask = must(collide_mask_new(w, h));
        for (int32_t i = 0; i < w * h; i++)
            collide_mask_set(mask, i % w, i / w, pair->pixels[slot] & pixel_bit(i % w, i / w));
        made->cutouts[slot].mask = mask;
        shape->cutout = &made->cutouts[slot];
    }
}

void pair_shapes_free(PairShapes *made) {
    shelf_clear(&made->shelf);
    collide_mask_free(made->cutouts[A].mask);
    collide_mask_free(made->cutouts[B].mask);
}

collide_rect pair_window(const Pair *pair) {
    const int32_t *a = pair->values[A], *b = pair->values[B];
    collide_rect shared = {0};
    collide_rects_contact((collide_rect){a[0], a[1], a[2], a[3]},
                          (collide_rect){b[0], b[1], b[2], b[3]}, &shared);
    return shared;
}

Pair pair_moved(Pair pair, int slot, int32_t dx, int32_t dy) {
    for (int i = 0; i < (pair.topic == TOPIC_LINE ? 4 : 2); i++)
        pair.values[slot][i] += i % 2 ? dy : dx;
    return pair;
}

void pair_write(const Pair *pair, Text *out) {
    PairShapes made;
    pair_shapes(pair, &made);
    text_clear(out);
    text_put(out, TOPIC_NAMES[pair->topic]);
    for (int slot = A; slot <= B; slot++) {
        const Shape *shape = &made.shapes[slot];
        text_put(out, slot == A ? "?a=" : pair->topic == TOPIC_BULLET ? "&b=rect," : "&b=");
        shape_write(shape, out);
        if (shape->cutout) mask_write(shape->cutout->mask, out);
    }
    if (pair->topic == TOPIC_BULLET) text_add(out, "&frames=%d", pair->frames);
    pair_shapes_free(&made);
}

bool scene_topic(const Scene *scene, Topic *topic) {
    *topic = topic_named(scene->schema->name);
    return *topic < TOPICS && scene->shapes[A].kind == kind_of(*topic, A) &&
           scene->shapes[B].kind == kind_of(*topic, B);
}

int32_t scene_frames(const Scene *scene) {
    int option = schema_option_named(scene->schema, "frames");
    return option < 0 ? 0 : scene->options[option];
}

bool pair_of_scene(const Scene *scene, Pair *pair) {
    *pair = (Pair){0};
    if (!scene_topic(scene, &pair->topic)) return false;
    pair->frames = scene_frames(scene);
    for (int slot = A; slot <= B; slot++) {
        const Shape *shape = &scene->shapes[slot];
        shape->kind->form.get(shape, pair->values[slot]);
        if (!shape->cutout) continue;
        int32_t w = pair->values[slot][2] = shape->cutout->posing.w;
        int32_t h = pair->values[slot][3] = shape->cutout->posing.h;
        if (w > SPRITE_SIDE || h > SPRITE_SIDE) return false;
        for (int32_t i = 0; i < w * h; i++) {
            if (collide_mask_get(shape->cutout->mask, i % w, i / w))
                pair->pixels[slot] |= pixel_bit(i % w, i / w);
        }
    }
    return true;
}

static void rows_json(const collide_mask *mask, Text *out) {
    json_integer(out, "w", collide_mask_width(mask));
    json_integer(out, "h", collide_mask_height(mask));
    json_open(out, "rows", '[');
    for (int32_t y = 0; y < collide_mask_height(mask); y++) {
        json_open(out, NULL, '[');
        for (int32_t x = 0; x < collide_mask_width(mask); x++)
            json_integer(out, NULL, collide_mask_get(mask, x, y));
        json_close(out, ']');
    }
    json_close(out, ']');
}

void shapes_json(const Shape *shapes, const char *key, Text *out) {
    json_open(out, key, '[');
    for (const Shape *shape = shapes; shape < shapes + 2; shape++) {
        json_open(out, NULL, '{');
        form_json(&shape->kind->form, shape, out);
        if (shape->cutout) rows_json(shape->cutout->mask, out);
        json_close(out, '}');
    }
    json_close(out, ']');
}

void pair_json(const Pair *pair, const char *key, Text *out) {
    PairShapes made;
    pair_shapes(pair, &made);
    shapes_json(made.shapes, key, out);
    pair_shapes_free(&made);
}
