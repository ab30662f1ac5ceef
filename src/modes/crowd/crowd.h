/* Shared by the files of the Crowd mode. */
#ifndef CROWD_H
#define CROWD_H

#include "modes/drawing.h"

enum { SHAPE_COUNT = OWN_OPTIONS, SHAPES, WATCHED, METHOD, SEED, TICK, CHARTS };
enum { RECTS, CIRCLES, SPRITES };
enum { METHODS = 3, MOST_IN_CROWD = 100000 };

/* Above this many box tests in a frame, a method would freeze the tab, and is only calculated. */
#define MOST_TESTS 16000000

/* Where every shape is follows from these, so a link can name any moment. */
typedef struct {
    int32_t count, kind, seed, tick;
} CrowdKey;

typedef struct {
    CrowdKey key;
    collide_box *boxes;
    collide_mask *const *masks; /* that the sprites take in turn */
} Crowd;

/* What a frame of this mode knows. */
typedef struct {
    Crowd crowd;
    collide_survey survey;
    int64_t near, hits; /* pairs whose boxes overlap, and pairs that really hit */
    bool *in_hit;       /* for each shape */
    double ms;          /* negative if it was not measured */
} Headcount;

/* world.c */
CrowdKey crowd_key(const Scene *scene);
int32_t crowd_side(int32_t count);
Crowd crowd_place(Shelf *shelf, CrowdKey key, Pool *pool);
collide_circle crowd_circle(const Crowd *crowd, int32_t index);
collide_sprite crowd_sprite(const Crowd *crowd, int32_t index);
bool crowd_exact_test(const Crowd *crowd, collide_pair pair);
/* How many box tests a method would take, without doing them. */
int64_t crowd_tests(const Crowd *crowd, collide_method method);

/* picture.c */
extern const Wording CROWD_WORDING[];
void draw_plain_crowd(const Frame *frame, Canvas *canvas);
void draw_crowd(const Frame *frame, Canvas *canvas);

/* charts.c */
void draw_crowd_charts(const Frame *frame, Canvas *canvas);

#endif
