/* Masks are too big to live in a scene, so a scene points at shared, unchanging cutouts. */
#ifndef CUTOUT_H
#define CUTOUT_H

#include "base/reading.h"
#include "picture.h"

typedef struct Cutout {
    char *text;           /* SPRITE in scene text */
    collide_mask *source; /* before the pose */
    collide_mask *mask;   /* after it: what is tested */
    collide_posing posing;
    int serial; /* never used twice, so results may be cached under it */
    bool wanted;
    struct Cutout *next;
} Cutout;

/* These return NULL and the reason if there can be no such cutout. */
const Cutout *cutout_read(const char *text, Problem *problem);
const Cutout *cutout_posed(const Cutout *cutout, collide_pose pose, Problem *problem);
/* Takes over `source`. */
const Cutout *cutout_of_mask(collide_mask *source);
const Cutout *cutout_builtin(const char *name, collide_pose pose);

/* Frees every cutout that has not been kept since the last sweep, plain built-ins aside. */
void cutout_keep(const Cutout *cutout);
void cutouts_sweep(void);

#endif
