#include "values.h"

#include "base/json.h"
#include "template.h"

#include <string.h>

/* Returns it as it is to be shown. */
static const char *operand_json(Frame *frame, const collide_step *step, const char *key,
                                int64_t value, Text *out) {
    const Wording *wording = mode_wording(mode_of(frame->scene), step->id);
    if (step->bits) {
        Text digits = {0};
        for (int64_t bit = !same(key, "right") ? step_value(frame, step, "width") : 1; bit-- > 0;)
            text_put(&digits, (uint64_t)value >> bit & 1 ? "1" : "0");
        json_unsigned(out, key, (uint64_t)value);
        return pool_adopt(&frame->pool, &digits);
    }
    if (wording && wording->per && frame->scene->listing != LISTING_C) {
        collide_fraction share = collide_fraction_of(value, step_value(frame, step, wording->per));
        json_fraction(out, key, share);
        return say(frame, "{share}", fraction_value(share));
    }
    if (wording && (wording->decimal || (wording->fine && frame->scene->listing != LISTING_C))) {
        json_thousandths(out, key, value);
        return say(frame, "{value}", thousandths(value));
    }
    json_integer(out, key, value);
    return say(frame, "{value}", value);
}

static void value_json(Frame *frame, const collide_step *step, Text *out) {
    json_open(out, NULL, '{');
    json_string(out, "id", step->id);
    if (step->kind != COLLIDE_CHECK) {
        json_string(out, "shown", operand_json(frame, step, "value", step->left, out));
    } else {
        const char *left = operand_json(frame, step, "left", step->left, out);
        const char *right = operand_json(frame, step, "right", step->right, out);
        bool asked =
            same(step->op, "!=") && !strstr(step->expr, " != "); /* a smaller test's yes or no */
        json_string(out, "op", step->op);
        json_bool(out, "holds", step->holds);
        json_string(
            out, "shown",
            asked ? "" : pool_format(&frame->pool, "%s %s %s", left, maths_sign(step->op), right));
    }
    json_close(out, '}');
}

/* A value from an earlier pass of a loop is not shown beside this one. */
static bool is_superseded(const collide_step *step, const collide_step *end) {
    for (const collide_step *later = step + 1; later < end; later++) {
        if (same(later->id, step->id)) return true;
        if (later->kind == COLLIDE_PASS && later->pass > 1 && later->depth <= step->depth)
            return true;
    }
    return false;
}

void values_json(Frame *frame, Text *out) {
    const collide_step *first = frame->trace.steps, *end = first;
    while (frame->scene->options[OPTION_ANSWER] && end < first + frame->trace.count &&
           end->stop <= frame->stop)
        end++;
    json_open(out, "values", '[');
    for (const collide_step *step = first; step < end; step++) {
        const Wording *wording = mode_wording(mode_of(frame->scene), step->id);
        if (!(wording && wording->lineless) && !is_superseded(step, end))
            value_json(frame, step, out);
    }
    json_close(out, ']');
}
