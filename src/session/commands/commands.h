/* The commands that a session takes: a name, and its arguments after spaces. */
#ifndef COMMANDS_H
#define COMMANDS_H

#include "base/reading.h"
#include "session/changes.h"

typedef struct {
    const char *name;
    bool (*run)(Session *session, char *arguments); /* false if nothing changed */
    bool edits; /* clears the last refusal, and ends in an entry of the history */
} Command;

extern const Command SCENE_COMMANDS[], POINTER_COMMANDS[], PLAYER_COMMANDS[], SPRITE_COMMANDS[],
    EDITOR_COMMANDS[], VIEW_COMMANDS[], VISIT_COMMANDS[], LEVEL_COMMANDS[];

double next_number(char **arguments);
Spot next_spot(char **arguments);
Ruling next_ruling(const Decision *decision, char **arguments);

/* level.c: moves the level editor's cursor, and the view with it. */
void level_steer(Session *session, collide_point by);

/* editor.c. `name` is what follows `edit.` in a `set` command. */
bool editor_set(Session *session, Scene *scene, const char *name, char *value);

#endif
