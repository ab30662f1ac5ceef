/* What is remembered of each mode, and whether the scene is still the one that words were about. */
#ifndef WORK_H
#define WORK_H

#include "state.h"

Work *work_in(Session *session, const Schema *schema);
Work *current_work(Session *session);
void work_free(Work *work);
void keep_text(char **place, const Scene *scene); /* in place of the text that was there */
bool work_record(Work *work, const Scene *scene); /* for Undo */
void work_begin(Work *work, const Scene *origin);
bool work_has_changed(const Work *work, const Scene *scene); /* from its origin, in its gist */
void preset_choose(Session *session, const Preset *preset);
bool preset_holds(const Session *session);
void preset_follow(Session *session); /* the scene is where the preset's motion has led */

#endif
