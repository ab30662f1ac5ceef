#include "example.h"

#include "base/reading.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static void statement_in_js(const char *python, Text *out) {
    if (strstr(python, " = ")) text_put(out, "const ");
    for (const char *at = python; *at; at++) {
        if (starts_with(at, "print(")) {
            text_put(out, "console.log");
            at += strlen("print") - 1;
        } else if (starts_with(at, "None")) {
            text_put(out, "null");
            at += strlen("None") - 1;
        } else {
            text_add(out, "%c", *at == '_' ? toupper(*++at) : *at);
        }
    }
    text_put(out, ";");
}

const char *example_lines(Frame *frame, const char *format, ...) {
    Text own = {0};
    char *copy = duplicate(format);
    for (char *rest = copy; rest; text_put(&own, "\n")) {
        const char *statement = next_piece(&rest, '\n');
        if (frame->scene->listing == LISTING_JS) statement_in_js(statement, &own);
        if (frame->scene->listing != LISTING_JS) text_put(&own, statement);
    }
    va_list values;
    va_start(values, format);
    const char *lines = pool_vformat(&frame->pool, text_string(&own), values);
    va_end(values);
    text_free(&own);
    free(copy);
    return lines;
}

const char *example_of_pair(Frame *frame, const char *function, collide_shape a, collide_shape b) {
    return example_lines(frame, pool_format(&frame->pool, "print(%s(%%s, %%s))", function),
                         shape_literal(frame, a), shape_literal(frame, b));
}

const char *example_of_scene(Frame *frame, const char *function) {
    return example_of_pair(frame, function, shape_solid(frame->a, &frame->pool),
                           shape_solid(frame->b, &frame->pool));
}

const char *record_literal(Frame *frame, const char *names, const char *format, ...) {
    bool python = frame->scene->listing != LISTING_JS;
    Text members = {0};
    va_list arguments;
    va_start(arguments, format);
    char *filled = duplicate(pool_vformat(&frame->pool, format, arguments));
    va_end(arguments);
    char *copy = duplicate(names), *later = copy, *values = filled;
    const char *class_name = next_piece(&later, ' ');
    while (later) {
        const char *name = next_piece(&later, ' '), *value = next_piece(&values, '|');
        text_list(&members, python ? value : pool_format(&frame->pool, "%s: %s", name, value));
    }
    const char *literal = python ? pool_format(&frame->pool, "%s(%s)", class_name, members.data)
                                 : pool_format(&frame->pool, "{ %s }", members.data);
    free(filled);
    text_free(&members);
    free(copy);
    return literal;
}

static const char *outline_literal(Frame *frame, collide_outline outline) {
    Text corners = {0};
    for (const collide_point *at = outline.corners; at < outline.corners + outline.count; at++)
        text_list(&corners, record_literal(frame, "Point x y", "%d|%d", at->x, at->y));
    return record_literal(frame, "Outline corners", "[%s]", pool_adopt(&frame->pool, &corners));
}

static const char *sprite_literal(Frame *frame, collide_sprite sprite) {
    collide_rect box = collide_sprite_rect(sprite);
    Text rows = {0};
    for (int32_t y = 0; y < box.h; y++) {
        text_put(&rows, "\n    [");
        for (int32_t x = 0; x < box.w; x++)
            text_put(&rows, collide_mask_get(sprite.mask, x, y) ? "1," : "0,");
        text_put(&rows, "],");
    }
    return record_literal(frame, "Sprite x y w h rows", "%d|%d|%d|%d|[%s\n]", box.x, box.y, box.w,
                          box.h, pool_adopt(&frame->pool, &rows));
}

const char *shape_literal(Frame *frame, collide_shape shape) {
    collide_point at = shape.point;
    collide_capsule ends = shape.capsule;
    switch (shape.kind) {
    case COLLIDE_POINT: return record_literal(frame, "Point x y", "%d|%d", at.x, at.y);
    case COLLIDE_RECT:
        return record_literal(frame, "Rect x y w h", "%d|%d|%d|%d", at.x, at.y, shape.rect.w,
                              shape.rect.h);
    case COLLIDE_CIRCLE:
        return record_literal(frame, "Circle x y r", "%d|%d|%d", at.x, at.y, shape.circle.r);
    case COLLIDE_SEGMENT:
        return record_literal(frame, "Segment x1 y1 x2 y2", "%d|%d|%d|%d", at.x, at.y, ends.x2,
                              ends.y2);
    case COLLIDE_CAPSULE:
        return record_literal(frame, "Capsule x1 y1 x2 y2 r", "%d|%d|%d|%d|%d", at.x, at.y, ends.x2,
                              ends.y2, ends.r);
    case COLLIDE_OUTLINE: return outline_literal(frame, shape.outline);
    default: return sprite_literal(frame, shape.sprite);
    }
}
