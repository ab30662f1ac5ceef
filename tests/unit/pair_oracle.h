/* What two shapes do, worked out in ways that share nothing with the core. */
#ifndef PAIR_ORACLE_H
#define PAIR_ORACLE_H

#include "core/collide.h"

enum { MOST_ORACLE_CORNERS = 8 };

/* Outlines may be concave, and may cross themselves. Shapes may be out of range. */
bool oracle_shapes(collide_shape a, collide_shape b);
/* For convex shapes: how far apart they are, or less than 0 by how deep they overlap. */
double oracle_distance(collide_shape a, collide_shape b);
bool oracle_convex(collide_outline outline);

#endif
