/* Shared by the files of the Bullet mode. */
#ifndef BULLET_H
#define BULLET_H

#include "modes/drawing.h"
#include "modes/lent.h"

/* The page and the link call a tick of the game a frame. In this code, a Frame is only the
 * evaluated scene. */
enum { SHOWN_TICK = OWN_OPTIONS, TICKS, EXPLAIN, AIM_X, AIM_Y, STRIP };
enum { BY_POSITIONS, BY_PATHS };
enum { MOST_TICKS = 1000 };

/* What a frame of this mode knows. */
typedef struct {
    collide_bullet bullet;
    collide_target target;
    bool sampled;
    int32_t sampled_tick;
    collide_impact impact;
    Shape path;         /* the one whose test is stepped through, as B sees it */
    int32_t path_start; /* the tick at which it begins */
} Flight;

extern const Wording BULLET_WORDING[];

collide_bullet bullet_of(const Scene *scene);

/* Whether more frames at this speed would reach the target. */
bool would_hit_later(const Scene *scene);

void draw_one_tick(const Frame *frame, Canvas *canvas);
void draw_flight(const Frame *frame, Canvas *canvas);
void draw_speed_strip(const Frame *frame, Canvas *canvas);
void click_speed_strip(Scene *scene, Spot click, Area panel);

#endif
