/* The `ui` member of the page's frame: all that the page needs to build its controls.
 * web/src/frame.ts has the matching types. It is not a public interface. */
#include "base/json.h"
#include "explain/given.h"
#include "explain/working.h"
#include "session.h"

static void mode_json(const Session *session, Text *out) {
    const Mode *mode = session->scene.mode;
    json_string(out, "kernel", collide_sprites_kernel());
    json_string(out, "mode", mode->name);
    json_open(out, "modes", '[');
    for (int i = 0; MODES[i]; i++) {
        json_open(out, NULL, '{');
        json_string(out, "name", MODES[i]->name);
        json_string(out, "title", MODES[i]->title);
        json_bool(out, "primary", MODES[i]->primary);
        json_close(out, '}');
    }
    json_close(out, ']');
    json_open(out, "presets", '[');
    bool holds = preset_holds(session);
    for (const Preset *preset = mode->presets; preset->name; preset++) {
        json_open(out, NULL, '{');
        json_string(out, "name", preset->name);
        json_string(out, "point", preset->point);
        json_bool(out, "latest", preset == session->preset.preset);
        json_bool(out, "chosen", preset == session->preset.preset && holds);
        json_close(out, '}');
    }
    json_close(out, ']');
    json_open(out, "about", '{');
    json_string(out, "idea", mode->about.idea);
    json_string(out, "cost", mode->about.cost);
    json_string(out, "use", mode->about.use);
    json_string(out, "fails", mode->about.fails);
    json_close(out, '}');
}

static void option_json(const Scene *scene, int index, Text *out) {
    static const char *const CONTROLS[] = {NULL, "switch", "choice", "number", "counter", "scale"};
    const Option *option = mode_option(scene->mode, index);
    if (!option->control || (option->offered && !option->offered(scene))) return;
    json_open(out, NULL, '{');
    json_string(out, "key", option->key);
    json_string(out, "label", option->label);
    json_string(out, "control", CONTROLS[option->control]);
    json_bool(out, "ofView", option->of_view);
    json_integer(out, "value", scene->options[index]);
    json_integer(out, "min", option->min);
    json_integer(out, "max", option->most ? option->most(scene) : option_max(option));
    json_open(out, "choices", '[');
    for (int i = 0; option->choices[i].name; i++)
        json_named(out, option->choices[i].name, option->choices[i].title);
    json_close(out, ']');
    json_close(out, '}');
}

static void shape_json(const Session *session, int slot, Text *out) {
    const Scene *scene = &session->scene;
    const Shape *shape = &scene->shapes[slot];
    json_open(out, NULL, '{');
    json_string(out, "key", scene->mode->slots[slot].key);
    json_string(out, "name", scene_shape_name(scene, slot).text);
    json_string(out, "ink", INK_NAMES[slot_ink(slot)]);
    json_string(out, "kind", shape->kind->name);
    json_open(out, "kinds", '[');
    for (const ShapeKind *const *kind = scene->mode->slots[slot].kinds; *kind; kind++)
        json_named(out, (*kind)->name, (*kind)->title);
    json_close(out, ']');
    json_open(out, "fields", '{');
    form_json(scene_form(scene, slot), shape, out);
    if (scene->mode->slots[slot].moves) form_json(&SPEED_FORM, shape, out);
    json_close(out, '}');
    if (shape->cutout) sprite_json(shape, out);
    json_close(out, '}');
}

static void spot_json(Spot at, Text *out) {
    json_decimal(out, "x", at.x, 2);
    json_decimal(out, "y", at.y, 2);
}

static void handle_json(Session *session, const Handle *handle, Text *out) {
    Viewport viewport = view_viewport(&session->view, session->scene.mode);
    Spot at = handle_on_screen(handle, viewport);
    Phrase owner = scene_shape_name(&session->scene, handle->slot);
    const char *part = handle->grip == BODY_GRIP ? "body"
                       : handle->details.name    ? handle->details.name
                                              : say(&session->frame, "corner %d", handle->grip + 1);
    json_open(out, NULL, '{');
    json_string(out, "name", handle->name);
    json_string(out, "label",
                say(&session->frame, "%s, %s, at %d, %d", owner.text, part, handle->details.at.x,
                    handle->details.at.y));
    json_bool(out, "body", handle->grip == BODY_GRIP);
    json_bool(out, "away", !area_holds(area_grown(viewport.clip, 1), at));
    spot_json(at, out);
    json_close(out, '}');
}

static void label_json(const Label *label, Text *out) {
    static const char *const SIDES[] = {"centre", "above",      "below",    "left",
                                        "right",  "aboveRight", "belowLeft"};
    static const char *const STYLES[] = {"note", "name", "ruler", "caption", "cells", "space"};
    json_open(out, NULL, '{');
    json_string(out, "words", label->words);
    json_string(out, "side", SIDES[label->lettering.side]);
    json_string(out, "ink", INK_NAMES[label->lettering.ink]);
    json_string(out, "style", STYLES[label->lettering.style]);
    if (label->lettering.pitch) json_decimal(out, "pitch", label->lettering.pitch, 3);
    spot_json(label->at, out);
    json_close(out, '}');
}

static void stage_json(Session *session, Text *out) {
    static const char *const DRAGS[] = {"", "handle", "view", "brush"};
    Handle handles[MOST_HANDLES];
    int count = scene_handles(&session->scene, handles);
    json_open(out, "handles", '[');
    for (int i = 0; i < count; i++)
        handle_json(session, &handles[i], out);
    json_close(out, ']');
    json_open(out, "labels", '[');
    for (int i = 0; i < session->canvas.label_count; i++)
        label_json(&session->canvas.labels[i], out);
    json_close(out, ']');
    Viewport viewport = view_viewport(&session->view, session->scene.mode);
    json_decimal(out, "scale", viewport.scale, 6);
    json_decimal(out, "plotBottom", viewport.clip.bottom, 0);
    bool has_panel = view_panel(&session->view, session->scene.mode).right > 0;
    json_bool(out, "hasPanel", has_panel && !session->scene.mode->panel_is_strip);
    json_bool(out, "hasStrip", has_panel && session->scene.mode->panel_is_strip);
    json_bool(out, "overHandle", session->pointer.over_handle);
    json_string(out, "dragging", DRAGS[session->pointer.dragging]);
    json_string(out, "held",
                session->pointer.dragging == DRAG_HANDLE ? session->pointer.held.name : "");
    json_string(out, "picked", session->pointer.picked);
    if (!session->view.moved) return;
    Area seen = visible_world(viewport);
    json_string(out, "view",
                say(&session->frame, "%.0f,%.0f,%.0f,%.0f", seen.left, seen.top,
                    seen.right - seen.left, seen.bottom - seen.top));
}

static void working_json(Frame *frame, Text *out) {
    static const char *const STATES[] = {"done", "current", "ahead", "not-run"};
    Working working = {0};
    if (frame->scene->options[OPTION_ANSWER]) working_build(frame, &working);
    json_open(out, "rows", '[');
    for (const Row *row = working.rows; row < working.rows + working.count; row++) {
        json_open(out, NULL, '{');
        json_string(out, "id", row->id);
        json_string(out, "code", row->code);
        json_string(out, "title", row->title);
        json_string(out, "say", row->say);
        json_string(out, "numbers", row->numbers);
        json_string(out, "outcome", row->outcome);
        json_string(out, "state", STATES[row->state]);
        json_integer(out, "stop", row->stop);
        json_close(out, '}');
    }
    json_close(out, ']');
    json_integer(out, "stop", frame->stop);
    json_integer(out, "stops", frame->trace.stops);
}

static void work_json(Session *session, Text *out) {
    const Work *work = current_work(session);
    json_string(out, "origin", work->origin);
    json_bool(out, "altered", session->visit.from && work_has_changed(work, &session->scene));
    json_bool(out, "canUndo", history_has(&work->history, -1));
    json_bool(out, "canRedo", history_has(&work->history, 1));
}

static void sprites_json(const Session *session, Text *out) {
    const Scene *scene = &session->scene;
    json_open(out, "made", '{');
    json_integer(out, "count", session->made.count);
    json_string(out, "key", scene->mode->slots[session->made.slot].key);
    json_bool(out, "fresh", session->made.fresh);
    json_close(out, '}');
    json_open(out, "missingPictures", '[');
    for (int slot = 0; scene->mode->slots[slot].key; slot++) {
        const Shape *shape = &scene->shapes[slot];
        if (*shape->picture && !sprite_picture(shape)) json_string(out, NULL, shape->picture);
    }
    json_close(out, ']');
}

void page_json(Session *session, Text *out) {
    static const char *const PLAYS[] = {"", "steps", "motion", "steering"};
    const Scene *scene = &session->scene;
    json_open(out, "ui", '{');
    mode_json(session, out);
    json_open(out, "options", '[');
    for (int i = 0; mode_option(scene->mode, i); i++)
        option_json(scene, i, out);
    json_close(out, ']');
    json_open(out, "shapes", '[');
    int other =
        session->editor.open && session->editor.slot != A ? session->editor.slot : session->other;
    if (scene->mode->slots[A].key) { /* A, and whichever other shape was touched last */
        shape_json(session, A, out);
        shape_json(session, other, out);
    }
    json_close(out, ']');
    given_json(scene, other, out);
    json_string(out, "relation", scene->mode->primary ? relation_words(scene).text : "");
    json_bool(out, "answerHidden", !scene->options[OPTION_ANSWER]);
    json_bool(out, "pictureHidden", !scene->options[OPTION_PICTURE]);
    json_bool(out, "visiting", session->visit.from != NULL);
    work_json(session, out);
    sprites_json(session, out);
    json_string(out, "selected", scene->mode->slots[session->selected].key);
    if (session->editor.open) editor_json(session, out);
    stage_json(session, out);
    working_json(&session->frame, out);
    json_string(out, "motion", scene->mode->motion.label ? scene->mode->motion.label : "");
    json_bool(out, "canMove", motion_offered(scene));
    json_string(out, "playing", PLAYS[session->playing]);
    json_bool(out, "steers", scene->mode->steer != NULL);
    json_bool(out, "inGesture", session->in_gesture);
    if (session->problem.message[0]) {
        json_open(out, "problem", '{');
        problem_json(&session->problem, out);
        json_close(out, '}');
    }
    json_close(out, '}');
}
