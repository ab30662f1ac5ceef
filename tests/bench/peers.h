/* The native peers, on the inputs of workloads.h. */
#ifndef PEERS_H
#define PEERS_H

#include "workloads.h"

#ifdef __cplusplus
extern "C" {
#endif

bool pygame_load(const char *python_library, const char *mask_module);
void pygame_prepare(const MaskWork *masks);
uint32_t pygame_run(int question);

/* These return how many pairs they wrote. `setting` is one of the ways to use that peer. */
enum { BOX2D_SETTINGS = 2, CHIPMUNK_SETTINGS = 10 };
int32_t box2d_run(const collide_box *boxes, int32_t count, int setting, collide_pair *pairs);
int32_t chipmunk_run(const collide_box *boxes, int32_t count, int setting, collide_pair *pairs);

/* A world whose structure is kept from frame to frame. `boxes` change in place between frames. */
enum { BOX2D_WORLD_SETTINGS = 3, CHIPMUNK_WORLD_SETTINGS = CHIPMUNK_SETTINGS + 1 };
void box2d_world_start(const collide_box *boxes, int32_t count, int setting);
int32_t box2d_world_frame(collide_pair *pairs);
void chipmunk_world_start(const collide_box *boxes, int32_t count, int setting);
int32_t chipmunk_world_frame(collide_pair *pairs);

/* Each run writes a depth for each pair, or -1 for a miss. */
void box2d_pushes_prepare(const PushPair *pairs);
void box2d_pushes_run(double *depths);
void chipmunk_pushes_prepare(const PushPair *pairs);
void chipmunk_pushes_run(double *depths);

uint32_t sdl_run(const int32_t *numbers);

#ifdef __cplusplus
}
#endif
#endif
