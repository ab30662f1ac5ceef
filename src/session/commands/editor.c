/* The sprite editor's commands and values. */
#include "commands.h"

#include "scene/scene_edit.h"
#include "session/making.h"
#include "session/painting.h"

#include <math.h>

enum { WIDEST_PAINTING = 640, TALLEST_PAINTING = 480, WIDEST_BRUSH = 40 };

/* edit KEY opens the editor; with no key it closes it. */
static bool edit(Session *session, char *key) {
    int slot = *key ? sprite_slot(session, key) : -1;
    Editor *editor = &session->editor;
    if (editor->open && editor->close_up) view_fit(&session->view, &session->scene);
    editor->open = slot >= 0;
    if (slot < 0) return true;
    const Shape *shape = &session->scene.shapes[slot];
    editor->close_up = view_is_narrow(&session->view);
    if (editor->close_up)
        view_centre_on(&session->view, mode_of(&session->scene), shape_bounds(shape));
    session->selected = editor->slot = slot;
    editor->tool = opened_picture(shape) ? TOOL_MOVE : TOOL_PENCIL;
    editor->size = (collide_point){shape->cutout->posing.w, shape->cutout->posing.h};
    editor->cursor = (collide_point){editor->size.x / 2, editor->size.y / 2};
    session_play(session, PLAY_NOTHING);
    return true;
}

/* brush DX DY DOWN: moves the cursor by keys, using the tool on the way if it is down. */
static bool brush(Session *session, char *arguments) {
    Editor *editor = &session->editor;
    if (!editor->open) return true;
    const collide_posing *size = &session->scene.shapes[editor->slot].cutout->posing;
    collide_point to = editor->cursor;
    to.x = (int32_t)fmax(0, fmin(size->w - 1, to.x + next_number(&arguments)));
    to.y = (int32_t)fmax(0, fmin(size->h - 1, to.y + next_number(&arguments)));
    if (next_number(&arguments) != 0) paint_to(session, to);
    editor->cursor = to;
    return true;
}

static bool set_rule(Shape *shape, const char *name, int32_t value, Problem *problem) {
    const Picture *picture = opened_picture(shape);
    collide_mask_rule rule = shape->rule;
    if (same(name, "rule") && picture) {
        const uint8_t *corner = picture->rgba;
        const collide_mask_rule FRESH[] = {
            {128}, {128, true, {corner[0], corner[1], corner[2]}, COLLIDE_LOSSY_TOLERANCE}, {0}};
        rule = FRESH[value];
        rule.solid_enclosed = shape->rule.solid_enclosed;
    }
    if (!same(name, "rule") && picture && !shape->has_rule)
        return refuse(problem, T("The mask has been painted. Choose a rule to start it afresh."));
    if (same(name, "alpha")) rule.min_alpha = (uint8_t)value;
    if (same(name, "tolerance")) rule.tolerance = (uint8_t)value;
    if (same(name, "enclosed")) rule.solid_enclosed = value;
    return apply_rule(shape, rule, problem);
}

static bool set_flip(Shape *shape, bool across, bool on, Problem *problem) {
    collide_pose pose = shape->cutout->posing.pose;
    *(across ? &pose.flip_x : &pose.flip_y) = on;
    shape->cutout =
        cutout_posed(shape->cutout, pose, problem); /* the same size, so never refused */
    return true;
}

static bool set_value(Editor *editor, Shape *shape, const char *name, int32_t value,
                      Problem *problem) {
    int32_t w = shape->cutout->posing.source_w, h = shape->cutout->posing.source_h;
    if (same(name, "tool")) {
        editor->tool = (Tool)value;
    } else if (same(name, "brush")) {
        editor->brush = value;
    } else if (same(name, "width") || same(name, "height") || same(name, "clear")) {
        return paint_resize(shape, same(name, "width") ? value : w,
                            same(name, "height") ? value : h, !same(name, "clear"), problem);
    } else if (starts_with(name, "flip")) {
        return set_flip(shape, same(name, "flipX"), value, problem);
    } else {
        return set_rule(shape, name, value, problem);
    }
    return true;
}

bool editor_set(Session *session, Scene *scene, const char *name, char *text) {
    static const struct {
        const char *name;
        int32_t min, max;
    } RANGES[] = {{"tool", 0, TOOL_PICK},
                  {"brush", 1, WIDEST_BRUSH},
                  {"width", 1, WIDEST_PAINTING},
                  {"height", 1, TALLEST_PAINTING},
                  {"clear", 1, 1},
                  {"flipX", 0, 1},
                  {"flipY", 0, 1},
                  {"rule", 0, 2},
                  {"alpha", 1, 255},
                  {"tolerance", 0, 255},
                  {"enclosed", 0, 1}};
    Editor *editor = &session->editor;
    Problem *problem = &session->problem;
    if (!editor->open) return refuse(problem, T("No sprite is being edited."));
    const char *owner = scene->schema->slots[editor->slot].key;
    for (int i = 0; i < COUNT(RANGES); i++) {
        if (!same(RANGES[i].name, name)) continue;
        int32_t value;
        bool fine =
            read_between(text, tr(T("The value")), RANGES[i].min, RANGES[i].max, &value, problem) &&
            set_value(editor, &scene->shapes[editor->slot], name, value, problem);
        return (fine ? scene_check(scene, problem) : blame(problem, owner)) || refuse_edit(problem);
    }
    Text key = {0}; /* turn and scale are the shape's own attributes */
    text_add(&key, "%s.%s", owner, name);
    bool fine = scene_edit(scene, key.data, text, problem);
    text_free(&key);
    return fine;
}

const Command EDITOR_COMMANDS[] = {
    {"edit", edit, .edits = true},
    {"brush", brush, .edits = true},
    {0},
};
