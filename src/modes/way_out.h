/* The push and the gap of any two shapes, which Mixed and Polygon share. */
#ifndef WAY_OUT_H
#define WAY_OUT_H

#include "drawing.h"

/* What a frame of those modes knows. */
typedef struct {
    collide_shape solids[2];
    bool pushed, gapped;
    collide_push push;
    collide_gap gap;
} Meeting;

/* A convex shape as corners and a radius. */
typedef struct {
    Shape corners;
    int32_t r;
} Skeleton;

Skeleton skeleton_of(const Shape *shape);

/* push_steps.c */
extern const Wording PUSH_WORDING[];
void light_skeletons(const Frame *frame, Canvas *canvas);

/* Sets the frame's detail and its facts, and records the push. Its `hit` must be set. */
const Meeting *find_way_out(Frame *frame, collide_shape a, collide_shape b);
void report_way_out(const Frame *frame, Text *out);
void draw_push(const Frame *frame,
               Canvas *canvas); /* the arrow, and a ghost where A would end up */
void draw_overlap(const Frame *frame, Canvas *canvas);
void draw_gap(const Frame *frame, Canvas *canvas);

bool can_push(const Frame *frame, int slot);
void push_out(const Frame *frame, Scene *scene, int slot);

#endif
