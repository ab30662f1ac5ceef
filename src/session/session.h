/* One open page: the scene, and all that surrounds it. Text commands go in; a picture and JSON
 * come out. docs/architecture.md lists the commands. */
#ifndef SESSION_H
#define SESSION_H

#include "explain/frame.h"
#include "handles.h"
#include "history.h"
#include "view.h"

enum { MOST_MODES = 16 };

typedef enum { PLAY_NOTHING, PLAY_STEPS, PLAY_MOTION, PLAY_STEERING } Playing;
typedef enum { DRAG_NOTHING, DRAG_HANDLE, DRAG_VIEW, DRAG_BRUSH } Dragging;

typedef struct {
    Dragging dragging;
    bool over_handle;
    bool precise;   /* a mouse or a pen, not a finger */
    bool travelled; /* it has left `pressed`, so this is no tap */
    Spot pressed;
    /* For a handle, from the pointer to the point that it carries. For the view, the pointer. */
    Spot grabbed;
    Handle held;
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
    const Mode *from; /* the mode to go back to; NULL when there is no visit */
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

typedef struct {
    Scene scene;
    Notices notices;
    Problem problem; /* the last refusal, until the next edit */
    PresetChoice preset;
    bool chosen[MOST_OPTIONS]; /* options that the user has set */
    Work works[MOST_MODES];
    bool opened;     /* a link has been read, so the scene is the user's */
    bool in_gesture; /* a drag, a held key or a slider: one entry in the history */

    Visit visit;

    View view;
    Pointer pointer;
    int32_t hovered; /* the stop under the pointer */
    int selected;    /* the slot that was touched last */
    int other;       /* the same, leaving A aside */

    Editor editor;
    Made made;

    Playing playing;
    collide_point heading; /* the keys that are held */
    double owed_ms;
    bool calm; /* the user has asked for reduced motion */

    Frame frame;
    Canvas canvas;
    Text json;
} Session;

void session_open(Session *session);
void session_close(Session *session);
/* True if `canvas` and `json` are new. */
bool session_command(Session *session, const char *command);

/* ---- For the files that carry out commands ---- */

typedef struct {
    const char *name;
    bool (*run)(Session *session, char *arguments); /* false if nothing changed */
    bool edits; /* clears the last refusal, and ends in an entry of the history */
} Command;

extern const Command SCENE_COMMANDS[], POINTER_COMMANDS[], PLAYER_COMMANDS[], SPRITE_COMMANDS[],
    EDITOR_COMMANDS[], VIEW_COMMANDS[], VISIT_COMMANDS[];

double next_number(char **arguments);
Spot next_spot(char **arguments);
Viewport session_viewport(const Session *session);
/* Takes `changed` as the scene if it passes its checks; else sets the problem. */
bool session_accept(Session *session, const Scene *changed);
/* Makes the scene an entry of the history. False if it already was the current one. */
bool session_settle(Session *session);
void session_play(Session *session, Playing playing);
bool motion_offered(const Scene *scene);
void page_json(Session *session, Text *out);

/* scene_commands.c */
void interrupt(Session *session); /* ends any drag or motion, and keeps what it did for Undo */
void replace_scene(Session *session, const Scene *scene);

/* work.c */
Work *work_in(Session *session, const Mode *mode);
Work *current_work(Session *session);
void work_free(Work *work);
void keep_text(char **place, const Scene *scene); /* in place of the text that was there */
bool work_record(Work *work, const Scene *scene); /* for Undo */
void work_begin(Work *work, const Scene *origin);
bool work_has_changed(const Work *work, const Scene *scene); /* from its origin, in its gist */
void preset_choose(Session *session, const Preset *preset);
bool preset_holds(const Session *session);
void preset_follow(Session *session); /* the scene is where the preset's motion has led */

/* visit_commands.c */
void end_visit(Session *session);

/* sprite_commands.c */
void note_made(Session *session, int slot, bool fresh);
int sprite_slot(Session *session, const char *key); /* -1 and a problem if it is no sprite */
bool apply_rule(Shape *shape, collide_mask_rule rule, Problem *problem);
const Picture *opened_picture(const Shape *shape); /* NULL for a built-in one */
Phrase rule_words(const Shape *shape);

/* editor_commands.c */
void editor_note_change(Session *session, const Scene *changed); /* before it becomes the scene */
bool editor_set(Session *session, Scene *scene, const char *name, char *value);

/* painting.c */
/* Uses the tool from the cursor to `to`, which becomes the cursor. */
void paint_to(Session *session, collide_point to);
bool paint_resize(Shape *shape, int32_t w, int32_t h, bool keep_pixels, Problem *problem);
void editor_draw(Session *session);

/* sprite_json.c */
void sprite_json(const Shape *shape, Text *out);
void editor_json(const Session *session, Text *out);

#endif
