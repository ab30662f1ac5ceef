/* What a mode declares if something in it moves, if it is a game, or if its level can be built. */
#ifndef MOTION_H
#define MOTION_H

#include "referee.h"
#include "scene/scene.h"

/* What the player is doing during a tick. */
typedef struct {
    collide_point heading; /* of the held keys: -1, 0 or 1 on each axis */
    bool aimed;            /* in a game, the pointer is steering */
    Spot aim;
    bool hands_off;   /* all goes on as it is, whatever was held */
    Referee *referee; /* NULL unless a student's function makes a game's decisions */
} Input;

/* What steers something just now. */
typedef struct {
    bool across, upright; /* the arrows on each axis */
    bool jump, pointer;
} Controls;

/* Something that moves, one tick at a time. All that it knows between ticks is in the scene. */
typedef struct {
    const char *label;
    double tick_ms;
    bool (*step)(Scene *scene, Input input);  /* false when there is nothing more to play */
    void (*start)(Scene *scene);              /* optional, such as to rewind */
    bool (*offered)(const Scene *scene);      /* NULL: always */
    Controls (*controls)(const Scene *scene); /* NULL: nothing steers it */
} Motion;

typedef enum { GAME_ON, GAME_WON, GAME_LOST } Ending;

/* A mode that has one of these is a game. Its motion is played at full speed, with no working, or
 * frame by frame, and can be taken back. Its lives and its score are tallies in its own state. */
typedef struct {
    Ending (*ending)(const Scene *scene);
    bool (*scrolls)(const Scene *scene); /* the view follows the mode's `world`; may be NULL */
    /* Makes the scene what a shared link should open on. NULL: it is shared as it is. */
    void (*rewind)(Scene *scene);
} Game;

/* A level that the user builds. While `editing`, the pointer and the arrows work on its cells. */
typedef struct {
    bool (*editing)(const Scene *scene);
    Area (*cursor)(const Scene *scene);
    bool (*point_at)(Scene *scene, Spot at); /* moves the cursor; false if no cell can be there */
    void (*move_cursor)(Scene *scene, collide_point by);
    void (*paint)(Scene *scene, bool dragged); /* at the cursor */
    collide_point (*size)(const Scene *scene); /* in cells */
    bool (*resize)(Scene *scene, collide_point size, Problem *problem);
    void (*clear)(Scene *scene);
} Builder;

#endif
