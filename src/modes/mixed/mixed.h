/* Shared by the files of the Mixed mode. */
#ifndef MIXED_H
#define MIXED_H

#include "modes/lent.h"
#include "modes/way_out.h"

enum { GROWN = OWN_OPTIONS, REGIONS };

/* A circle or a point, against a rect or a segment. */
typedef struct {
    int slot; /* of the circle */
    collide_circle circle;
    collide_shape other;
    Spot centre, nearest; /* the other's nearest point to the centre */
    double share;         /* of a segment: how far along its line the centre is level with */
} Approach;

/* nearest.c */
bool approach_of(const collide_shape solids[2], Approach *approach); /* false for any other pair */
double approach_distance(const Frame *frame); /* from the centre to the nearest point */
void draw_approach(const Frame *frame, Canvas *canvas);
extern const Wording NEAREST_WORDING[];

/* picture.c */
void draw_mixed(const Frame *frame, Canvas *canvas);
extern const Wording MIXED_WORDING[];

#endif
