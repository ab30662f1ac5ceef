/* The ways in which the scene on the stage changes, whichever command asks. */
#ifndef CHANGES_H
#define CHANGES_H

#include "work.h"

Viewport session_viewport(const Session *session);
/* Takes `changed` as the scene if it passes its checks; else sets the problem. */
bool session_accept(Session *session, const Scene *changed);
/* Makes the scene an entry of the history. False if it already was the current one. */
bool session_settle(Session *session);
void session_play(Session *session, Playing playing);
void go_to_stop(Session *session, double stop);
void interrupt(Session *session); /* ends any drag or motion, and keeps what it did for Undo */
void replace_scene(Session *session, const Scene *scene);
bool action_offered(const Session *session, const Action *action);
void forget_choices(Session *session); /* presets may set every option again */
void end_visit(Session *session);

#endif
