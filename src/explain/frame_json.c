#include "frame_json.h"

#include "base/json.h"
#include "scene/scene_text.h"

#include <string.h>

static void operand_json(Text *out, const char *key, const collide_step *step, int64_t value) {
    if (step->bits) {
        json_unsigned(out, key, (uint64_t)value);
    } else {
        json_integer(out, key, value);
    }
}

static void step_json(const collide_step *step, Text *out) {
    const char *slash = strrchr(step->file, '/');
    json_open(out, NULL, '{');
    json_string(out, "id", step->id);
    json_string(out, "expr", step->expr);
    if (step->kind == COLLIDE_CHECK) {
        operand_json(out, "left", step, step->left);
        json_string(out, "op", step->op);
        operand_json(out, "right", step, step->right);
        json_bool(out, "holds", step->holds);
    } else {
        json_string(out, "name", strchr(step->id, '.') + 1);
        operand_json(out, "value", step, step->left);
    }
    json_integer(out, "stop", step->stop);
    json_string(out, "file", slash ? slash + 1 : step->file);
    json_integer(out, "line", step->line);
    json_close(out, '}');
}

static void button_json(Frame *frame, const Fact *fact, bool for_page, Text *out) {
    const Option *option = schema_option(frame->scene->schema, fact->option);
    Text written = {0};
    option_write(option, fact->choice, &written);
    const char *value = pool_adopt(&frame->pool, &written);
    if (!for_page) {
        json_string(out, "command", pool_format(&frame->pool, "set %s %s", option->key, value));
        return;
    }
    json_open(out, "sets", '{');
    json_string(out, "key", option->key);
    json_string(out, "value", value);
    json_close(out, '}');
}

static void fact_json(Frame *frame, const Fact *fact, bool for_page, Text *out) {
    static const char *const TONES[] = {"plain", "hit", "miss", "warning"};
    json_open(out, NULL, '{');
    json_string(out, "label", fact->label);
    json_string(out, "value", fact->value);
    json_string(out, "note", fact->note);
    json_string(out, "tone", TONES[fact->tone]);
    json_bool(out, "current", fact->current);
    /* Where the option has a switch of its own, the fact is only a result. */
    bool switched = fact->option &&
                    schema_option(frame->scene->schema, fact->option)->control == CONTROL_CHOICE;
    if (fact->option && !(for_page && switched)) button_json(frame, fact, for_page, out);
    json_close(out, '}');
}

void facts_json(Frame *frame, bool for_page, Text *out) {
    json_open(out, "facts", '[');
    for (int i = 0; i < frame->fact_count; i++) {
        if (!for_page || !frame->facts[i].aside) fact_json(frame, &frame->facts[i], for_page, out);
    }
    json_close(out, ']');
}

void frame_json(Frame *frame, const Notices *notices, Text *out) {
    Text scene = {0};
    scene_write(frame->scene, &scene);
    json_string(out, "scene", scene.data);
    text_free(&scene);

    json_bool(out, "hit", frame->hit);
    contact_json(&frame->contact, "contact", out);
    json_string(out, "headline", frame_headline(frame));
    json_string(out, "reason", pool_plain(&frame->pool, frame->reason));
    if (mode_of(frame->scene)->report) mode_of(frame->scene)->report(frame, out);
    facts_json(frame, false, out);
    json_open(out, "steps", '[');
    for (int32_t i = 0; i < frame->trace.count; i++)
        step_json(&frame->ran[i], out);
    json_close(out, ']');
    json_integer(out, "omitted", frame->trace.folded + frame->trace.dropped);
    json_open(out, "notices", '[');
    for (int i = 0; i < notices->count; i++)
        json_string(out, NULL, notices->sentences[i].data);
    json_close(out, ']');
}
