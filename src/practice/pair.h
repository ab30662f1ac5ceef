/* Two shapes of one topic, as plain numbers: small enough to make by the thousand. */
#ifndef PAIR_H
#define PAIR_H

#include "explain/frame.h"
#include "scene/scene_text.h"

/* Result codes store these numbers. Each topic has the mode of the same name. */
typedef enum { TOPIC_RECT, TOPIC_CIRCLE, TOPIC_PIXEL, TOPIC_LINE, TOPIC_BULLET, TOPICS } Topic;

enum { PAIR_VALUES = 4, SPRITE_SIDE = 8 };

typedef struct {
    Topic topic;
    /* Of A and B, as in scene text. A sprite's are x, y, w, h. A bullet's target is a rect. */
    int32_t values[2][PAIR_VALUES];
    int32_t frames;
    uint64_t pixels[2]; /* a sprite's pixel (x, y) is bit y * SPRITE_SIDE + x */
} Pair;

extern const char *const TOPIC_NAMES[TOPICS];
Topic topic_named(const char *name); /* TOPICS if there is none */

/* The same numbers on every machine and in every release. */
typedef struct {
    uint64_t state;
} Dice;

int32_t roll(Dice *dice, int32_t low, int32_t high);
uint64_t roll_pixels(Dice *dice, int32_t w, int32_t h, int32_t percent_solid);
uint64_t pixel_bit(int32_t x, int32_t y);

/* A pair as the shapes that tests take. It points into itself, so it must not be copied. */
typedef struct {
    Shape shapes[2];
    Cutout cutouts[2];
    Shelf shelf;
} PairShapes;

void pair_shapes(const Pair *pair, PairShapes *made);
void pair_shapes_free(PairShapes *made);
collide_rect pair_window(const Pair *pair); /* what two rects, or two sprites' boxes, share */
Pair pair_moved(Pair pair, int slot, int32_t dx, int32_t dy);
void pair_write(const Pair *pair, Text *out); /* as scene text */
/* False unless the scene is of a topic, with that topic's plain kinds of shape. */
bool scene_topic(const Scene *scene, Topic *topic);
int32_t scene_frames(const Scene *scene);           /* 0 unless it has a bullet */
bool pair_of_scene(const Scene *scene, Pair *pair); /* false for a larger sprite, too */

/* [a, b], as a student's function takes them. */
void shapes_json(const Shape *shapes, const char *key, Text *out);
void pair_json(const Pair *pair, const char *key, Text *out);

#endif
