/* A scene is a small value: a mode and its parameters. Its text is the link. */
#ifndef SCENE_H
#define SCENE_H

#include "explain/mode.h"

enum { LONGEST_SCENE_TEXT = 1024 * 1024 };

/* Which handles there are. It is no part of the text: a visit sets it, and so does a hidden
 * picture. */
typedef enum { MOVE_ANYTHING, MOVE_A_ACROSS, MOVE_NOTHING } Movable;

struct Scene {
    const Mode *mode;
    Shape shapes[MOST_SHAPES];     /* by the mode's slots */
    int32_t options[MOST_OPTIONS]; /* by the mode's option numbers */
    Movable movable;
};

void scene_default(Scene *scene, const Mode *mode);
/* On a refusal, `scene` is the default of the mode that was asked for, or else of the first. */
bool scene_read(Scene *scene, const char *text, Notices *notices, Problem *problem);
void scene_write(const Scene *scene, Text *out);
bool scene_check(const Scene *scene, Problem *problem);
void scene_keep_cutouts(const Scene *scene);

/* One key's value, as in scene text. These do not check the scene as a whole. */
bool scene_read_shape(Scene *scene, int slot, char *value, Problem *problem);
bool scene_read_option(Scene *scene, int option, const char *value, Problem *problem);
const Attribute *scene_attribute(const Scene *scene, int slot, const char *name);

/* An edit from a control: an option, an attribute, or a.x or a.kind. After a refusal the
 * scene is half changed, so edit a copy. */
bool scene_edit(Scene *scene, char *key, char *value, Problem *problem);
/* Rewords a blamed problem for someone who used a control, and knows of no keys. Returns false. */
bool refuse_edit(Problem *problem);
const Form *scene_form(const Scene *scene, int slot);
Area scene_bounds(const Scene *scene);
Phrase scene_shape_name(const Scene *scene, int slot);
Ink slot_ink(int slot);
void scene_draw_names(const Scene *scene, Canvas *canvas); /* the letters of A and B */

#endif
