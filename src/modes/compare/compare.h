/* Shared by the files of the Compare mode. */
#ifndef COMPARE_H
#define COMPARE_H

#include "modes/drawing.h"
#include "modes/lent.h"

enum { BY_BOX, BY_CIRCLE, BY_PIXELS, JUDGES };

/* What each method says for the positions of A around B. */
typedef struct {
    int serials[2];            /* of the two cutouts that it was made for */
    collide_circle circles[2]; /* of the two sprites, when they are at (0, 0) */
    collide_point first;       /* A's position from B, in the top left cell */
    int32_t stride;            /* pixels from one cell to the next; more than 1 for large sprites */
    int32_t columns, rows;
    uint8_t *cells; /* bit N: judge N says hit */
    int32_t hits[JUDGES];
} HitMap;

/* Lasts until it is asked for other sprites. */
const HitMap *hit_map(const Cutout *a, const Cutout *b);
void draw_hit_maps(const Frame *frame, Canvas *canvas);

#endif
