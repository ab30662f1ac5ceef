/* Masks are too big to live in a scene, so a scene points at shared, unchanging cutouts.
 * A plain built-in one is pinned to its shelf, and any other must be kept. */
#ifndef CUTOUT_H
#define CUTOUT_H

#include "base/reading.h"
#include "picture.h"

typedef struct {
    char *text;           /* SPRITE in scene text */
    collide_mask *source; /* before the pose */
    collide_mask *mask;   /* after it: what is tested */
    collide_posing posing;
    int serial; /* never used twice, so results may be cached under it */
    Shelf *shelf;
} Cutout;

/* These return NULL and the reason if there can be no such cutout. */
const Cutout *cutout_read(Shelf *shelf, const char *text, Problem *problem);
const Cutout *cutout_posed(const Cutout *cutout, collide_pose pose, Problem *problem);
/* Takes over `source`. */
const Cutout *cutout_of_mask(Shelf *shelf, collide_mask *source);
const Cutout *cutout_builtin(Shelf *shelf, const char *name, collide_pose pose);

#endif
