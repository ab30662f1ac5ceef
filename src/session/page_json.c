#include "page_json.h"

#include "base/json.h"
#include "changes.h"
#include "explain/frame_json.h"
#include "explain/given.h"
#include "explain/values.h"
#include "explain/working.h"
#include "game.h"
#include "match.h"
#include "sprite_json.h"

static void mode_json(const Session *session, Text *out) {
    const Mode *mode = mode_of(&session->scene);
    json_string(out, "kernel", collide_sprites_kernel());
    json_string(out, "mode", mode->schema.name);
    json_open(out, "modes", '[');
    for (const Schema *const *each = session->shelf.schemas; *each; each++) {
        json_open(out, NULL, '{');
        json_string(out, "name", (*each)->name);
        json_string(out, "title", tr(mode_with(*each)->title));
        json_string(out, "question", tr(mode_with(*each)->question));
        json_string(out, "group", tr(mode_with(*each)->group));
        json_bool(out, "primary", mode_with(*each)->primary);
        json_close(out, '}');
    }
    json_close(out, ']');
    json_open(out, "presets", '[');
    bool holds = preset_holds(session);
    for (const Preset *preset = mode->presets; preset && preset->name; preset++) {
        json_open(out, NULL, '{');
        json_string(out, "name", tr(preset->name));
        json_string(out, "point", tr(preset->point));
        json_bool(out, "latest", preset == session->preset.preset);
        json_bool(out, "chosen", preset == session->preset.preset && holds);
        json_close(out, '}');
    }
    json_close(out, ']');
    json_open(out, "about", '{');
    json_string(out, "idea", tr(mode->about.idea));
    json_string(out, "cost", tr(mode->about.cost));
    json_string(out, "use", tr(mode->about.use));
    json_string(out, "fails", tr(mode->about.fails));
    json_close(out, '}');
}

static void option_json(const Scene *scene, int index, Text *out) {
    static const char *const CONTROLS[] = {NULL,      "switch", "choice", "number",
                                           "counter", "scale",  "menu",   "share"};
    const Option *option = schema_option(scene->schema, index);
    if (!option->control || (option->offered && !option->offered(scene))) return;
    json_open(out, NULL, '{');
    json_string(out, "key", option->key);
    json_string(out, "label", tr(option->label));
    json_string(out, "control", CONTROLS[option->control]);
    json_bool(out, "ofView", option->of_view);
    json_bool(out, "folded", option->folded || option->of_view);
    json_bool(out, "secondIdea", option->second_idea);
    json_integer(out, "value", scene->options[index]);
    json_integer(out, "min", option->min);
    json_integer(out, "max", option->most ? option->most(scene) : option_max(option));
    json_open(out, "choices", '[');
    for (int i = 0; option->choices && option->choices[i].name; i++)
        json_named(out, option->choices[i].name, tr(option->choices[i].title));
    json_close(out, ']');
    json_close(out, '}');
}

static void shape_json(Session *session, int slot, Text *out) {
    const Scene *scene = &session->scene;
    const Shape *shape = &scene->shapes[slot];
    json_open(out, NULL, '{');
    json_string(out, "key", scene->schema->slots[slot].key);
    json_string(out, "name", scene_shape_name(scene, slot, &session->frame.pool));
    json_string(out, "ink", INK_NAMES[slot_ink(slot)]);
    json_string(out, "kind", shape->kind->name);
    json_open(out, "kinds", '[');
    for (const ShapeKind *const *kind = scene->schema->slots[slot].kinds; *kind; kind++)
        json_named(out, (*kind)->name, tr((*kind)->title));
    json_close(out, ']');
    json_open(out, "fields", '{');
    form_json(scene_form(scene, slot), shape, out);
    if (scene_pace(scene, slot)) form_json(&scene_pace(scene, slot)->form, shape, out);
    if (scene_shows_mass(scene, slot)) form_json(&MASS_FORM, shape, out);
    json_close(out, '}');
    if (shape->cutout) sprite_json(shape, out);
    json_close(out, '}');
}

static void spot_json(Spot at, Text *out) {
    json_decimal(out, "x", at.x, 2);
    json_decimal(out, "y", at.y, 2);
}

static void handle_json(Session *session, const Handle *handle, Text *out) {
    Viewport viewport = view_viewport(&session->view, mode_of(&session->scene));
    Spot at = handle_on_screen(handle, viewport);
    Frame *frame = &session->frame;
    const char *owner = scene_shape_name(&session->scene, handle->slot, &frame->pool);
    const char *part = handle->grip == BODY_GRIP ? tr(T("body"))
                       : handle->details.name
                           ? tr(handle->details.name)
                           : say(frame, T("corner {number}"), handle->details.number);
    json_open(out, NULL, '{');
    json_string(out, "name", handle->name);
    json_string(out, "label",
                say(frame, T("{shape}, {part}, at {x}, {y}"), owner, part, handle->details.at.x,
                    handle->details.at.y));
    json_bool(out, "body", handle->grip == BODY_GRIP);
    json_bool(out, "away", !area_holds(area_grown(viewport.clip, 1), at));
    spot_json(at, out);
    json_close(out, '}');
}

static void label_json(const Label *label, Text *out) {
    static const char *const SIDES[] = {"centre", "above",      "below",    "left",
                                        "right",  "aboveRight", "belowLeft"};
    static const char *const STYLES[] = {"note",  "name",  "ruler", "caption",
                                         "cells", "space", "banner"};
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
    static const char *const DRAGS[] = {"", "handle", "view", "brush", "brush", "aim"};
    Handles handles = scene_handles(&session->scene, &session->frame.pool);
    json_open(out, "handles", '[');
    for (int i = 0; i < handles.count; i++)
        handle_json(session, &handles.all[i], out);
    json_close(out, ']');
    json_open(out, "labels", '[');
    for (int i = 0; i < session->canvas.label_count; i++)
        label_json(&session->canvas.labels[i], out);
    json_close(out, ']');
    Viewport viewport = view_viewport(&session->view, mode_of(&session->scene));
    json_decimal(out, "scale", viewport.scale, 6);
    json_decimal(out, "plotBottom", viewport.clip.bottom, 0);
    bool has_panel = view_panel(&session->view, mode_of(&session->scene)).right > 0;
    json_bool(out, "hasPanel", has_panel && !mode_of(&session->scene)->panel_is_strip);
    json_bool(out, "hasStrip", has_panel && mode_of(&session->scene)->panel_is_strip);
    json_bool(out, "overHandle", session->pointer.over_handle);
    json_string(out, "dragging", DRAGS[session->pointer.dragging]);
    json_string(out, "held",
                session->pointer.dragging == DRAG_HANDLE ? session->pointer.held.name : "");
    json_string(out, "picked", session->pointer.picked);
    json_bool(out, "viewGiven", session->view.given);
    if (!session->view.moved) return;
    Area seen = visible_world(viewport);
    json_string(out, "view",
                pool_format(&session->frame.pool, "%.0f,%.0f,%.0f,%.0f", seen.left, seen.top,
                            seen.right - seen.left, seen.bottom - seen.top));
}

static void working_json(Frame *frame, Text *out) {
    static const char *const STATES[] = {"done", "current", "ahead", "not-run"};
    Working working = {0};
    if (frame->scene->options[OPTION_ANSWER]) working = working_of(frame);
    json_open(out, "rows", '[');
    for (int i = 0; i < working.count; i++) {
        const Row *row = &working.rows[i];
        json_open(out, NULL, '{');
        json_string(out, "id", row->id);
        json_string(out, "code", row->code);
        json_integer(out, "number", row->number);
        json_string(out, "pass", row->pass);
        json_string(out, "say", row->say);
        json_string(out, "numbers", row->numbers);
        json_string(out, "outcome", row->outcome);
        json_string(out, "state", STATES[row->state]);
        json_integer(out, "stop", row->stop);
        json_integer(out, "depth", row->depth);
        json_close(out, '}');
    }
    json_close(out, ']');
    values_json(frame, out);
    json_string(out, "note", frame->scene->options[OPTION_ANSWER] ? frame->note : NULL);
    json_integer(out, "stop", frame->stop);
    json_integer(out, "stops", frame->trace.stops);
}

static const char *slot_key(const Scene *scene, int slot) {
    return slot < scene->shape_count ? scene->schema->slots[slot].key : NULL;
}

static void actions_json(const Session *session, Text *out) {
    json_open(out, "actions", '[');
    for (const Action *action = mode_of(&session->scene)->actions; action && action->label;
         action++) {
        json_open(out, NULL, '{');
        json_string(out, "label", tr(action->label));
        json_bool(out, "possible", action_offered(session, action));
        json_close(out, '}');
    }
    json_close(out, ']');
}

static void verdict_json(Frame *frame, Text *out) {
    json_string(out, "headline", frame_headline(frame));
    json_string(out, "reason", frame->reason);
    facts_json(frame, true, out);
}

static void work_json(Session *session, Text *out) {
    const Work *work = current_work(session);
    json_string(out, "origin", work->origin);
    json_bool(out, "altered", session->visit.from && work_has_changed(work, &session->scene));
    json_bool(out, "canUndo", history_has(&work->history, -1));
    json_bool(out, "canRedo", history_has(&work->history, 1));
    json_integer(out, "undone", work->history.count - 1 - work->history.at);
}

static void sprites_json(const Session *session, Text *out) {
    const Scene *scene = &session->scene;
    json_open(out, "made", '{');
    json_integer(out, "count", session->made.count);
    json_string(out, "key", slot_key(scene, session->made.slot));
    json_bool(out, "fresh", session->made.fresh);
    json_close(out, '}');
    json_open(out, "missingPictures", '[');
    for (int slot = 0; slot < scene->shape_count; slot++) {
        const Shape *shape = &scene->shapes[slot];
        if (*shape->picture && !sprite_picture(shape)) json_string(out, NULL, shape->picture);
    }
    json_close(out, ']');
}

/* A, and whichever other shape was touched last. A game has one card, as its arrows need the room.
 */
static void cards_json(Session *session, Text *out) {
    const Scene *scene = &session->scene;
    int other =
        session->editor.open && session->editor.slot != A ? session->editor.slot : session->other;
    json_open(out, "shapes", '[');
    if (game_of(scene)) {
        int slot = shape_present(&scene->shapes[session->selected]) ? session->selected : A;
        if (!is_editing(scene)) shape_json(session, slot, out);
    } else if (scene->shape_count > B && !is_editing(scene)) {
        shape_json(session, A, out);
        if (shape_present(&scene->shapes[other])) shape_json(session, other, out);
    }
    json_close(out, ']');
    given_json(scene, game_of(scene) && is_steered(scene) ? A : other, out); /* no paddle */
}

static void motion_json(Session *session, Text *out) {
    static const char *const PLAYS[] = {"", "steps", "motion", "steering"};
    const Scene *scene = &session->scene;
    const Mode *mode = mode_of(scene);
    Controls by = controls_of(scene);
    json_string(out, "motion", mode->motion.label ? tr(mode->motion.label) : "");
    json_bool(out, "canMove", motion_offered(scene));
    json_string(out, "playing", PLAYS[session->playing]);
    json_bool(out, "live", session->viewer.live);
    json_bool(out, "steers", is_steered(scene));
    json_string(out, "controls",
                pool_format(&session->frame.pool, "%s%s%s%s%s", by.across ? "l" : "",
                            by.upright ? "ud" : "", by.across ? "r" : "", by.jump ? "j" : "",
                            by.pointer ? "p" : ""));
    game_json(session, out);
    if (!mode->builder || scene->movable != MOVE_ANYTHING || game_is_refereed(session)) return;
    json_open(out, "level", '{');
    json_bool(out, "editing", is_editing(scene));
    json_integer(out, "columns", mode->builder->size(scene).x);
    json_integer(out, "rows", mode->builder->size(scene).y);
    json_close(out, '}');
}

void page_json(Session *session, Text *out) {
    static const char *const LISTINGS[] = {"c", "js", "python"};
    const Scene *scene = &session->scene;
    json_open(out, "ui", '{');
    mode_json(session, out);
    verdict_json(&session->frame, out);
    actions_json(session, out);
    json_string(out, "listing", LISTINGS[session->listing]);
    json_open(out, "options", '[');
    for (int i = 0; i < scene->option_count; i++) {
        if (i < OWN_OPTIONS || !session->match.referee.decision) option_json(scene, i, out);
    }
    json_close(out, ']');
    cards_json(session, out);
    json_string(out, "relation",
                mode_of(scene)->primary ? relation_words(scene, &session->frame.pool) : "");
    json_bool(out, "answerHidden", !scene->options[OPTION_ANSWER]);
    json_bool(out, "pictureHidden", !scene->options[OPTION_PICTURE]);
    json_bool(out, "visiting", session->visit.from != NULL);
    work_json(session, out);
    sprites_json(session, out);
    match_json(session, out);
    json_string(out, "selected", slot_key(scene, session->selected));
    if (session->editor.open) editor_json(session, out);
    stage_json(session, out);
    working_json(&session->frame, out);
    motion_json(session, out);
    json_bool(out, "inGesture", session->in_gesture);
    if (session->copying && mode_of(scene)->example && scene->listing != LISTING_C)
        json_string(out, "example", mode_of(scene)->example(&session->frame));
    session->copying = false;
    if (is_refused(&session->problem)) {
        json_open(out, "problem", '{');
        problem_json(&session->problem, out);
        json_close(out, '}');
    }
    json_close(out, '}');
}
