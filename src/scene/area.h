/* Spots and areas, in decimals. Nothing here decides a verdict. */
#ifndef AREA_H
#define AREA_H

#include "core/collide.h"

typedef struct {
    double x, y;
} Spot;

typedef struct {
    double left, top, right, bottom;
} Area;

Area area_of(collide_rect rect);
Area area_between(Spot a, Spot b);
Area area_joined(Area a, Area b);
Area area_shared(Area a, Area b);
Area area_grown(Area area, double margin);
Spot area_centre(Area area);
bool area_holds(Area area, Spot spot);
Spot spot_of(collide_point point);
Spot spot_along(Spot from, Spot to, double share);
double spot_distance(Spot a, Spot b);

#endif
