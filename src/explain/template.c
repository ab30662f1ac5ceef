#include "template.h"

#include <stdio.h>
#include <string.h>

static bool field_value(const Frame *frame, const char *name, int64_t *value) {
    if (!starts_with(name, "a.") && !starts_with(name, "b.")) return false;
    const Shape *shape = name[0] == 'a' ? frame->a : frame->b;
    int32_t numbers[MOST_FIELDS];
    shape->kind->form.get(shape, numbers);
    for (int i = 0; shape->kind->form.names[i]; i++) {
        *value = numbers[i];
        if (same(shape->kind->form.names[i], name + 2)) return true;
    }
    return false;
}

static bool look_up(const Frame *frame, const collide_step *step, const char *name,
                    int64_t *value) {
    if (same(name, "left") || same(name, "right")) {
        *value = same(name, "left") ? step->left : step->right;
        return true;
    }
    const collide_step *named = frame_step_before(frame, step, name);
    if (named) *value = named->left;
    return named || field_value(frame, name, value);
}

const char *maths_sign(const char *op) {
    return same(op, ">=")   ? "≥"
           : same(op, "<=") ? "≤"
           : same(op, "!=") ? "≠"
           : same(op, "==") ? "="
                            : op;
}

static void fill_name(const Frame *frame, const collide_step *step, char *name, Text *out) {
    if (same(name, "op") && step->op) {
        text_put(out, maths_sign(step->op));
        return;
    }
    bool bracketed = name[0] == '(';
    name[strcspn(name, ")")] = '\0';
    if (bracketed) name++;
    char *width_name = name;
    name = next_piece(&width_name, ':');
    int64_t value, width = 0;
    if (!look_up(frame, step, name, &value) ||
        (width_name && !look_up(frame, step, width_name, &width))) {
        text_put(out, "{?}");
    } else if (width_name) {
        while (width-- > 0)
            text_put(out, (uint64_t)value >> width & 1 ? "1" : "0");
    } else {
        text_put(out, bracketed && value < 0 ? "(" : "");
        text_integer(out, value);
        text_put(out, bracketed && value < 0 ? ")" : "");
    }
}

const char *fill_template(Frame *frame, const collide_step *step, const char *template) {
    Text out = {0};
    template = tr(template);
    for (const char *open; (open = strchr(template, '{'));) {
        text_bytes(&out, template, (size_t)(open - template));
        size_t length = strcspn(open + 1, "}");
        char name[40];
        snprintf(name, sizeof name, "%.*s", (int)length, open + 1);
        fill_name(frame, step, name, &out);
        template = open + length + 2;
    }
    text_put(&out, template);
    return pool_adopt(&frame->pool, &out);
}
