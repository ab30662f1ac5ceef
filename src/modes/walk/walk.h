/* Shared by the files of the Walk mode. Slot A is the figure, and the rest are obstacles. */
#ifndef WALK_H
#define WALK_H

#include "modes/drawing.h"

/* MOVE_X and MOVE_Y are the move that the figure would try next. PHASE counts its animation. */
enum { POLICY = OWN_OPTIONS, COLLIDES_AS, SPEED, MOVE_X, MOVE_Y, PHASE, OUTCOMES };
enum { AS_PIXELS, AS_BOX };
enum { PHASES = 6, OBSTACLES = 17 };

typedef struct {
    collide_sprite obstacles[OBSTACLES];
    collide_nearness found[OBSTACLES];
    collide_room room;
} Surroundings;

/* What a frame of this mode knows. */
typedef struct {
    Surroundings surroundings;
    collide_walk walk;
    collide_point tested; /* where the figure was when the room's steps tested it */
    collide_point moved;  /* how much of the next move the policy takes */
} Attempt;

/* figure.c */
void look_around(const Scene *scene, Surroundings *surroundings);
collide_sprite figure_body(const Scene *scene, const Shape *figure);
collide_point next_move(const Scene *scene);
/* Whether a change of facing or animation frame is being held back. */
bool pose_waits(const Scene *scene);
void carry_figure(Scene *scene, collide_point move);
bool walk_step(Scene *scene, Input input);

/* picture.c */
extern const Wording WALK_WORDING[];
void draw_intention(const Frame *frame, Canvas *canvas); /* the room, the figure and its ghost */
void draw_room(const Frame *frame, Canvas *canvas);

#endif
