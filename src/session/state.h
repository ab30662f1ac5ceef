/* All that one open page knows. */
#ifndef STATE_H
#define STATE_H

#include "explain/frame.h"
#include "handles.h"
#include "history.h"
#include "view.h"

typedef enum { PLAY_NOTHING, PLAY_STEPS, PLAY_MOTION, PLAY_STEERING } Playing;
typedef enum { DRAG_NOTHING, DRAG_HANDLE, DRAG_VIEW, DRAG_BRUSH, DRAG_PAINT, DRAG_AIM } Dragging;

typedef struct {
    Dragging dragging;
    bool over_handle;
    bool precise;   /* a mouse or a pen, not a finger */
    bool travelled; /* it has left `pressed`, so this is no tap */
    Spot pressed;
    /* For a handle, from the pointer to the point that it carries. For the view, the pointer. */
    Spot grabbed;
    Handle held;
    /* A game that keys are steering goes over to the mouse only once that leaves where it rests. */
    Spot resting;
    bool rests;
    /* A handle that was tapped, and goes where the next tap is. */
    char picked[sizeof(Handle){0}.name];
} Pointer;

typedef enum { TOOL_MOVE, TOOL_PENCIL, TOOL_ERASER, TOOL_FILL, TOOL_PICK } Tool;

/* The panel in which one sprite is posed, painted, or cut from its picture. */
typedef struct {
    bool open;
    bool close_up; /* a small stage shows only the sprite, so that a finger can paint it */
    int slot;
    Tool tool;
    int32_t brush;        /* its width, in the unposed mask's pixels */
    collide_point cursor; /* from the posed sprite's top left */
    collide_point size;   /* of the posed sprite, when the cursor was last placed */
} Editor;

/* What has been done in one mode, or in a visit. */
typedef struct {
    char *origin;     /* the linked scene that Reset returns to; NULL: the mode's default */
    Area origin_view; /* what that link asked to see; all zero if it did not */
    char *origin_gist;
    char *left; /* the scene as it was when the stage went on to something else */
    History history;
} Work;

/* A lesson or a question borrows the stage. The user's own scenes and undo history wait. */
typedef struct {
    const Schema *from; /* the mode to go back to; NULL when there is no visit */
    Movable movable;
    Work work;
} Visit;

/* A preset's point is true of its own scene, and of where its motion leads. */
typedef struct {
    const Preset *preset; /* the last one chosen in this mode */
    char *gists[2];       /* of the scene as it was chosen, and as it has been played */
} PresetChoice;

/* The latest sprite that the user has made, which the page keeps. */
typedef struct {
    int count; /* goes up with each change */
    int slot;
    bool fresh; /* it is no further work on the sprite that was there */
} Made;

/* A game's last few seconds, as scene text from every half second. */
typedef struct {
    struct Moment {
        char *text;
        bool halted; /* play stopped there by itself, so going back never passes over it */
    } moments[20];   /* the latest last */
    int count;
    int ticks; /* since the latest */
} Replay;

/* A game that a student's function is running. */
typedef struct {
    Referee referee;
    Input stride; /* of a single frame that waits for rulings */
    bool stride_owed;
    bool disputing;   /* it has paused on the referee's disputed call */
    int32_t disputes; /* frames with a wrong ruling. Only the first one pauses */
} Match;

/* What a student's function says of the scene on the stage, where that is wrong. */
typedef struct {
    const Decision *decision; /* NULL if there is nothing to show */
    Ruling theirs, right;
    Spot speed, normal; /* as the function was given them, if it was */
    char *scene;
} Contrast;

typedef struct {
    Shelf shelf;
    Scene scene;
    Notices notices;
    Problem problem; /* the last refusal, until the next edit */
    PresetChoice preset;
    bool *chosen;    /* for each option: the user has set it */
    Work *works;     /* one for each mode */
    bool opened;     /* a link has been read, so the scene is the user's */
    bool in_gesture; /* a drag, a held key or a slider: one entry in the history */
    bool copying;    /* the next frame is to have the lines that end copied code */
    bool calm;       /* the user has asked for reduced motion */

    Visit visit;

    View view;
    Pointer pointer;
    Viewer viewer;
    Listing listing;
    int selected; /* the slot that was touched last */
    int other;    /* the same, leaving A aside */

    Editor editor;
    Made made;

    Playing playing;
    Input input;          /* the keys that are held, and the pointer */
    collide_point tapped; /* a key that was pressed since the last tick, even if it is up again */
    bool halted;          /* a game has stopped by itself, and has not been played since */
    Replay replay;
    Match match;
    Contrast contrast;
    double owed_ms;

    Frame frame;
    Canvas canvas;
    Text json;
} Session;

#endif
