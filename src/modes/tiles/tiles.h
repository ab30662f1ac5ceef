/* Shared by the files of the Tiles mode. */
#ifndef TILES_H
#define TILES_H

#include "modes/games.h"
#include "modes/map/map.h"

enum { LIFT = B, GOAL };
enum { PAUSES = OWN_OPTIONS, METHOD, DROPS, GRAVITY = AFTER_THE_MAP, FRAMES, HOPS };
enum { BRUSH_START = OWN_BRUSHES, BRUSH_FLAG, BRUSH_LIFT };
enum { BOTH_WAYS, X_THEN_Y };

typedef struct {
    Map map;
    collide_box rail;    /* where the lift's top left may go */
    collide_point start; /* where the box begins again */
    bool has_rail, has_start;
    int32_t steered; /* 1 if dx came from a key, and so ends when that is let go */
} Level;

static inline Level *level_in(const Scene *scene) {
    return scene->state;
}

/* level.c */
extern const Property TILES_PROPERTIES[];
extern const Tally TILES_TALLIES[];
bool check_level(const Scene *scene, Problem *problem);

/* editor.c */
extern const Builder TILES_BUILDER;
void follow_editing(Scene *scene); /* as the editor is entered or left */
void tiles_rewind(Scene *scene);
void explain_editor(Frame *frame);

/* One frame's outcome. */
typedef struct {
    collide_rect lifted; /* the box once the lift has moved */
    collide_body body;
    bool squeezed;
} Stride;

/* rules.c */
Stride play_tiles(Scene *scene, Input input, collide_trace *trace);
collide_level level_of(const Scene *scene, const collide_rect *lift);
bool box_stands(const Scene *scene);
bool at_goal(const Scene *scene);
bool tiles_step(Scene *scene, Input input);
void tiles_start(Scene *scene);
void begin_again(Scene *scene); /* the box goes to the level's start, if it has one */
bool start_has_no_floor(const Scene *scene);
Ending tiles_ending(const Scene *scene);
Controls tiles_controls(const Scene *scene);

/* What a frame of this mode knows. It explains the last of its frames. */
typedef struct {
    Shape before; /* the box at the start of that frame */
    Scene after;
    Stride stride;
    Trail trail;
} Run;

/* words.c */
extern const Wording TILES_WORDING[];
void explain_stride(Frame *frame);

/* picture.c */
void draw_level(const Frame *frame, Canvas *canvas);
void draw_run(const Frame *frame, Canvas *canvas);
void light_box(const Frame *frame, Canvas *canvas);
void light_lift(const Frame *frame, Canvas *canvas);
void light_cells(const Frame *frame, Canvas *canvas);
void light_move(const Frame *frame, Canvas *canvas);
void light_tile(const Frame *frame, Canvas *canvas);
void light_slope(const Frame *frame, Canvas *canvas);
void light_probe(const Frame *frame, Canvas *canvas);

#endif
