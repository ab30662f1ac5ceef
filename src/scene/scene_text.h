/* Scene text in, and canonical scene text out. */
#ifndef SCENE_TEXT_H
#define SCENE_TEXT_H

#include "scene.h"

enum { LONGEST_SCENE_TEXT = 1024 * 1024 };

Scene scene_default(Shelf *shelf, const Schema *schema); /* every key at its fallback */
Scene scene_opening(Shelf *shelf, const Schema *schema); /* what a bare link opens */
/* On a refusal, `scene` is the opening of the mode that was asked for, or else of the first. */
bool scene_read(Scene *scene, Shelf *shelf, const char *text, Notices *notices, Problem *problem);
/* One option's value. It does not check the scene as a whole. */
bool scene_read_option(Scene *scene, int option, const char *value, Problem *problem);
void scene_write(const Scene *scene, Text *out);

#endif
