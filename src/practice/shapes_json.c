#include "shapes_json.h"

#include "base/json.h"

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

void shapes_json(const Scene *scene, const char *key, Text *out) {
    json_open(out, key, '[');
    for (const Shape *shape = &scene->shapes[A]; shape <= &scene->shapes[B]; shape++) {
        json_open(out, NULL, '{');
        form_json(&shape->kind->form, shape, out);
        if (shape->cutout) rows_json(shape->cutout->mask, out);
        json_close(out, '}');
    }
    json_close(out, ']');
}
