/* Changing a scene through its controls. */
#ifndef SCENE_EDIT_H
#define SCENE_EDIT_H

#include "scene.h"

/* `key` is an option, an attribute, or such as a.x or a.kind. After a refusal the scene is half
 * changed, so edit a copy. */
bool scene_edit(Scene *scene, char *key, char *value, Problem *problem);

#endif
