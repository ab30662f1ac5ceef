/* Shared by the files of the Pool mode. Every circle is a ball, and any other shape stands still.
 */
#ifndef POOL_H
#define POOL_H

#include "modes/games.h"

/* FRICTION is how much speed a ball loses in a frame. With MALLET, the player moves A. */
enum { POOL_MASSES = OWN_OPTIONS, POOL_BOUNCINESS, POOL_FRICTION, POOL_MALLET, POOL_FRAMES };
enum { POOL_SLOTS = 26 };
#define POOL_TABLE "&w=rect,0,0,640,12&x=rect,0,428,640,12&y=rect,0,12,12,416&z=rect,628,12,12,416"

/* Two balls just before they meet. */
typedef struct {
    bool found;
    int slots[2];
    collide_pool_ball balls[2];
    double t; /* in frames */
} Meeting;

/* rules.c */
bool is_ball(const Shape *shape);
collide_pool_ball pool_ball_of(const Shape *shape);
Spot ball_centre(collide_pool_ball ball);
Meeting play_pool(Scene *scene, Input input); /* one frame, and its first meeting */
Meeting first_meeting(Scene *scene);          /* flies all of the scene's frames */
bool pool_step(Scene *scene, Input input);
Controls pool_controls(const Scene *scene);
Area table_bounds(const Scene *scene);

/* What a frame of this mode knows. It explains the first meeting in its frames, or if there is
 * none, A and the ball nearest to it. */
typedef struct {
    Scene after;
    Meeting meeting;
    collide_pool_ball struck[2]; /* those two, with their new speeds */
} Shot;

/* words.c */
extern const Wording POOL_WORDING[];
void explain_shot(Frame *frame);

/* picture.c */
void draw_table(const Frame *frame, Canvas *canvas);
void draw_shot(const Frame *frame, Canvas *canvas);
void light_centres(const Frame *frame, Canvas *canvas);
void light_closing(const Frame *frame, Canvas *canvas);
void light_impulse(const Frame *frame, Canvas *canvas);
void light_new_speed(const Frame *frame, Canvas *canvas);

#endif
