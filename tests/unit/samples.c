#include "samples.h"
#include "scene/sprite/mask_text.h"

#include <math.h>

collide_shape shape_in(Sample *sample) {
    if (sample->shape.kind == COLLIDE_OUTLINE) sample->shape.outline.corners = sample->corners;
    return sample->shape;
}

Sample moved(Sample sample, int32_t dx, int32_t dy) {
    collide_shape *shape = &sample.shape;
    for (int i = 0; i < MOST_ORACLE_CORNERS; i++)
        sample.corners[i] = (collide_point){sample.corners[i].x + dx, sample.corners[i].y + dy};
    if (shape->kind == COLLIDE_SPRITE) {
        shape->sprite =
            (collide_sprite){shape->sprite.mask, shape->sprite.x + dx, shape->sprite.y + dy};
    } else if (shape->kind != COLLIDE_OUTLINE) {
        shape->point = (collide_point){shape->point.x + dx, shape->point.y + dy};
    }
    if (shape->kind == COLLIDE_SEGMENT || shape->kind == COLLIDE_CAPSULE)
        shape->segment.x2 += dx, shape->segment.y2 += dy;
    return sample;
}

int32_t small_coordinate(void) {
    return random_between(0, 6);
}

Sample random_sample(collide_kind kind, int32_t (*coordinate)(void), const collide_mask *mask) {
    for (;;) {
        int32_t x = coordinate(), y = coordinate(), x2 = coordinate(), y2 = coordinate();
        int32_t r = coordinate == small_coordinate ? random_between(0, 3)
                                                   : (int32_t)fabs((double)coordinate());
        Sample sample = {{kind, .capsule = {x, y, x2, y2, r}}};
        if (kind == COLLIDE_RECT) sample.shape.rect = (collide_rect){x, y, x2 - x + 1, y2 - y + 1};
        if (kind == COLLIDE_CIRCLE) sample.shape.circle.r = r;
        if (kind == COLLIDE_SPRITE) sample.shape.sprite = (collide_sprite){mask, x, y};
        if (kind == COLLIDE_OUTLINE)
            sample.shape.outline.count = random_between(3, random_between(3, 6));
        for (int i = 0; i < 6; i++) {
            sample.corners[i].x = coordinate();
            sample.corners[i].y = coordinate();
        }
        if (collide_shape_valid(shape_in(&sample))) return sample;
    }
}

void write_shape(collide_shape shape, Text *out) {
    static const char *const NAMES[KIND_COUNT] = {"rect",  "circle", "line",   "outline",
                                                  "pixel", "point",  "capsule"};
    static const int NUMBERS[KIND_COUNT] = {4, 3, 4, 0, 0, 2, 5};
    collide_capsule all = shape.capsule;
    text_put(out, NAMES[shape.kind]);
    for (int i = 0; i < NUMBERS[shape.kind]; i++)
        text_add(out, ",%d", (int32_t[]){all.x1, all.y1, all.x2, all.y2, all.r}[i]);
    for (int i = 0; shape.kind == COLLIDE_OUTLINE && i < shape.outline.count; i++)
        text_add(out, ",%d,%d", shape.outline.corners[i].x, shape.outline.corners[i].y);
    if (shape.kind != COLLIDE_SPRITE) return;
    text_add(out, ",%d,%d,", shape.sprite.x, shape.sprite.y);
    mask_write(shape.sprite.mask, out);
}

const char *shapes_text(collide_shape a, collide_shape b) {
    static Text text;
    text_clear(&text);
    text_put(&text, "mixed?a=");
    write_shape(a, &text);
    text_put(&text, "&b=");
    write_shape(b, &text);
    return text.data;
}

const char *pair_text(Sample a, Sample b) {
    return shapes_text(shape_in(&a), shape_in(&b));
}
