/* One open page: the scene, and all that surrounds it. Text commands go in; a picture and JSON
 * come out. docs/architecture.md lists the commands. */
#ifndef SESSION_H
#define SESSION_H

#include "handles.h"
#include "history.h"
#include "scene/frame.h"
#include "view.h"

enum { MOST_LESSONS = 16 };

typedef enum { PLAY_NOTHING, PLAY_STEPS, PLAY_MOTION, PLAY_STEERING } Playing;
typedef enum { DRAG_NOTHING, DRAG_HANDLE, DRAG_VIEW, DRAG_BRUSH } Dragging;

typedef struct {
    Dragging dragging;
    bool over_handle;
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

/* A lesson or a question borrows the stage. The user's own scenes and undo history wait. */
typedef struct {
    char *scene; /* the visited text, which Reset returns to; NULL when there is no visit */
    Movable movable;
    const Lesson *from; /* the mode to go back to */
    History history;    /* the user's own */
} Visit;

typedef struct {
    Scene scene;
    Notices notices;
    Problem problem;           /* the last refusal, until the next edit */
    const Preset *preset;      /* the last one chosen in this mode */
    bool chosen[MOST_OPTIONS]; /* options that the user has set */
    char *last_scenes[MOST_LESSONS];
    History history;
    bool in_gesture; /* a drag, a held key or a slider: one entry in the history */

    Visit visit;

    View view;
    Pointer pointer;
    int32_t hovered; /* the stop under the pointer */
    int selected;    /* the slot that was touched last */
    int other;       /* the same, leaving A aside */

    Editor editor;
    Shape own_sprites[2]; /* the latest custom A and B, on offer in every mode */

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
void session_settle(Session *session); /* makes the scene an entry of the history */
void session_play(Session *session, Playing playing);
bool motion_offered(const Scene *scene);
void page_json(Session *session, Text *out);

/* scene_commands.c */
char **last_scene_of(Session *session, const Lesson *lesson);
void remember_scene(Session *session, const Scene *scene);
void interrupt(Session *session); /* ends any drag or motion, and keeps what it did for Undo */
void replace_scene(Session *session, const Scene *scene);

/* visit_commands.c */
void end_visit(Session *session);

/* sprite_commands.c */
void note_own_sprites(Session *session, const Scene *scene);
int sprite_slot(Session *session, const char *key); /* -1 and a problem if it is no sprite */
bool apply_rule(Shape *shape, collide_mask_rule rule, Problem *problem);
const Picture *opened_picture(const Shape *shape); /* NULL for a built-in one */
Phrase rule_words(const Shape *shape);

/* editor_commands.c */
bool editor_set(Session *session, Scene *scene, const char *name, char *value);

/* painting.c */
/* Uses the tool from the cursor to `to`, which becomes the cursor. */
void paint_to(Session *session, collide_point to);
bool paint_resize(Shape *shape, int32_t w, int32_t h, bool keep_pixels, Problem *problem);
void editor_draw(Session *session);

/* sprite_json.c */
void sprite_json(const Session *session, const Shape *shape, Text *out);
void editor_json(const Session *session, Text *out);

#endif
