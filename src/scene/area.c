#include "area.h"

#include <math.h>

Area area_of(collide_rect rect) {
    return (Area){rect.x, rect.y, rect.x + rect.w, rect.y + rect.h};
}

Area area_between(Spot a, Spot b) {
    return (Area){fmin(a.x, b.x), fmin(a.y, b.y), fmax(a.x, b.x), fmax(a.y, b.y)};
}

Area area_joined(Area a, Area b) {
    return (Area){fmin(a.left, b.left), fmin(a.top, b.top), fmax(a.right, b.right),
                  fmax(a.bottom, b.bottom)};
}

Area area_shared(Area a, Area b) {
    return (Area){fmax(a.left, b.left), fmax(a.top, b.top), fmin(a.right, b.right),
                  fmin(a.bottom, b.bottom)};
}

Area area_grown(Area area, double margin) {
    return (Area){area.left - margin, area.top - margin, area.right + margin, area.bottom + margin};
}

Spot area_centre(Area area) {
    return (Spot){(area.left + area.right) / 2, (area.top + area.bottom) / 2};
}

bool area_holds(Area area, Spot spot) {
    return spot.x >= area.left && spot.x <= area.right && spot.y >= area.top &&
           spot.y <= area.bottom;
}

Spot spot_of(collide_point point) {
    return (Spot){point.x, point.y};
}

Spot spot_along(Spot from, Spot to, double share) {
    return (Spot){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

double spot_distance(Spot a, Spot b) {
    return hypot(b.x - a.x, b.y - a.y);
}
