/* Shared by the files of the Bounce mode. Slot A is the ball, and the rest are obstacles. */
#ifndef BOUNCE_H
#define BOUNCE_H

#include "modes/games.h"

/* DRIFT is how far B moves across in each frame, by itself. With STEERS, the player is the ball. */
enum { PAUSES = OWN_OPTIONS, METHOD, FRAMES, DRIFT, BOUNCINESS, GRAVITY, STEERS };
enum { BY_FLIP, BY_PUSH, BY_SWEEP };
enum {
    PADDLE = B,
    RIVAL,
    SLOT_COUNT = 26,
    LONGEST_BRICK_ROW = 32,
    MOST_BRICKS = LONGEST_BRICK_ROW * LONGEST_BRICK_ROW
};
enum { WINNING_SCORE = 5, LIVES_AT_FIRST = 3, SERVE_WAIT = 60 };

typedef enum { NO_GAME, BREAKOUT, PONG } Sport;

typedef struct {
    Sport sport;
    int32_t lives, score, against;
    int32_t wait;    /* ticks until the next ball is served */
    int32_t steered; /* 1 if the ball's speed came from the player, and so ends on letting go */
    collide_rect first_brick;
    int32_t columns, rows;
    uint8_t bricks[MOST_BRICKS];
} Arena;

static inline Arena *arena_of(const Scene *scene) {
    return scene->state;
}

/* The obstacles as the core takes them. An owner is a slot, or SLOT_COUNT plus a brick's place. */
typedef struct {
    collide_court court;
    int *owners;
} Obstacles;

/* scenery.c */
extern const Property BOUNCE_PROPERTIES[];
extern const Tally BOUNCE_TALLIES[];
bool check_arena(const Scene *scene, Problem *problem);
collide_rect brick_at(const Arena *arena, int place);
Area scenery_bounds(const Scene *scene); /* the ball's, if there is none */
int bricks_left(const Scene *scene);
Obstacles obstacles_of(const Scene *scene, Pool *pool);

/* refereed.c */
collide_flight refereed_flight(collide_ball ball, collide_court court, Referee *referee);

/* rules.c */
collide_flight next_flight(const Scene *scene, Obstacles obstacles, collide_trace *trace);
collide_physics physics_of(const Scene *scene);
bool is_at_rest(const Scene *scene); /* the next frame would change nothing */
collide_flight play_frame(Scene *scene, Input input);
Ending bounce_ending(const Scene *scene);
const char *game_news(const Scene *scene); /* of a win, a loss or a lost ball; else NULL */
bool bounce_step(Scene *scene, Input input);
void bounce_start(Scene *scene);
Controls bounce_controls(const Scene *scene);

/* What a frame of this mode knows. It explains the first of its frames that has an impact. */
typedef struct {
    Scene explained, after; /* at the start of that frame, and at the end of them all */
    int32_t number;         /* of that frame, from 0 */
    int32_t bounces;
    Obstacles obstacles;
    collide_flight flight;
    collide_mover sent; /* the ball's speed once the game has had its say about that flight */
    Trail trail;
} Rally;

/* words.c */
extern const Wording BOUNCE_WORDING[];
const char *game_status(Frame *frame);
void explain_rally(Frame *frame);

/* sweep_steps.c */
extern const Wording SWEEP_WORDING[];

/* parts.c: the speed, split into its parts along the wall and into it. */
Side side_of(Spot way);
void draw_parts(Canvas *canvas, Spot centre, collide_mover in, collide_mover out,
                collide_touch wall);

/* picture.c */
void draw_arena(const Frame *frame, Canvas *canvas); /* with the ball, and where it is heading */
void draw_rally(const Frame *frame, Canvas *canvas);
bool is_aimed(const Rally *rally); /* the game has changed the speed that the bounce gave */
void light_ball(const Frame *frame, Canvas *canvas);
void light_path(const Frame *frame, Canvas *canvas);
void light_obstacle(const Frame *frame, Canvas *canvas);
void light_turn(const Frame *frame, Canvas *canvas);

#endif
