#include "viewport.h"

#include <math.h>

Spot to_screen(Viewport viewport, Spot world) {
    return (Spot){viewport.origin.x + world.x * viewport.scale,
                  viewport.origin.y + world.y * viewport.scale};
}

Spot to_world(Viewport viewport, Spot screen) {
    return (Spot){(screen.x - viewport.origin.x) / viewport.scale,
                  (screen.y - viewport.origin.y) / viewport.scale};
}

Area area_to_screen(Viewport viewport, Area world) {
    Spot from = to_screen(viewport, (Spot){world.left, world.top});
    Spot to = to_screen(viewport, (Spot){world.right, world.bottom});
    return (Area){from.x, from.y, to.x, to.y};
}

Area visible_world(Viewport viewport) {
    Area clip = viewport.clip;
    return area_between(to_world(viewport, (Spot){clip.left, clip.top}),
                        to_world(viewport, (Spot){clip.right, clip.bottom}));
}

Viewport viewport_fitting(Area world, Area screen) {
    double scale = fmin(fmax(1, screen.right - screen.left) / fmax(1, world.right - world.left),
                        fmax(1, screen.bottom - screen.top) / fmax(1, world.bottom - world.top));
    Spot from = area_centre(world), to = area_centre(screen);
    return (Viewport){screen, {to.x - from.x * scale, to.y - from.y * scale}, scale};
}
