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

uint32_t sdl_run(const int32_t *numbers);

#ifdef __cplusplus
}
#endif
#endif
