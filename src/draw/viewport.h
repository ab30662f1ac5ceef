/* The way from the world to the screen. */
#ifndef VIEWPORT_H
#define VIEWPORT_H

#include "scene/area.h"

/* Shows the world through `clip`: a world spot is at origin + spot * scale on the screen. */
typedef struct {
    Area clip;
    Spot origin;
    double scale;
} Viewport;

Spot to_screen(Viewport viewport, Spot world);
Spot to_world(Viewport viewport, Spot screen);
Area area_to_screen(Viewport viewport, Area world);
Area visible_world(Viewport viewport);
/* Shows all of `world`, as large as fits, in the middle of `screen`. */
Viewport viewport_fitting(Area world, Area screen);

#endif
