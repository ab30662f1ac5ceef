/* A and B as a student's function takes them. */
#ifndef SHAPES_JSON_H
#define SHAPES_JSON_H

#include "scene/scene.h"

void shapes_json(const Scene *scene, const char *key, Text *out); /* as [a, b] */

#endif
