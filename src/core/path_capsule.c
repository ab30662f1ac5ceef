/* A path against a capsule. */
#include "measure.h"
#include "path.h"

/* The capsule lies in an endless strip. Where the path comes into that strip, or starts in it,
 * tells which part it meets first:
 *
 *     - - - - - - -.-----------------.- - - - - - -
 *      FIRST_END  (  1     SIDE     2  )  SECOND_END
 *     - - - - - - -'-----------------'- - - - - - -
 */
typedef enum { FIRST_END, SIDE, SECOND_END } capsule_part;

static capsule_part part_at_start(vector along, vector to_start) {
    int64_t ahead = dot(along, to_start);
    return ahead <= 0 ? FIRST_END : ahead >= dot(along, along) ? SECOND_END : SIDE;
}

/* The path meets the side that faces it if it passes between that side's ends. An end is
 * cross(move, centre - start) + r * dot(move, along) / |along| to one side of the path, times the
 * path's length. `facing` is 1 or -1, for which side of the capsule the path starts on. */
static capsule_part part_at_entry(collide_segment path, collide_capsule capsule, int64_t facing) {
    vector move = direction(path), along = {capsule.x2 - capsule.x1, capsule.y2 - capsule.y1};
    vector to_first = {capsule.x1 - path.x1, capsule.y1 - path.y1};
    vector to_second = {capsule.x2 - path.x1, capsule.y2 - path.y1};
    measure slant = {along, -dot(move, along)};
    measure first = {{capsule.r, 0}, facing * cross(move, to_first)};
    measure second = {{capsule.r, 0}, facing * cross(move, to_second)};
    return shorter(slant, first) ? FIRST_END : shorter(second, slant) ? SECOND_END : SIDE;
}

bool collide_time_to_capsule(collide_segment path, collide_capsule capsule, path_time *time,
                             collide_trace *trace) {
    collide_segment core = {capsule.x1, capsule.y1, capsule.x2, capsule.y2};
    if (capsule.r == 0) return collide_time_to_segment(path, core, time, trace);
    collide_shape a = {COLLIDE_SEGMENT, .segment = path}, b = {COLLIDE_CAPSULE, .capsule = capsule};
    bool hit = trace ? collide_shapes_traced(a, b, trace) : collide_shapes(a, b);
    if (!hit || !time) return hit;

    /* Distances from the capsule's middle line come out times its length. */
    vector along = direction(core), to_start = {path.x1 - core.x1, path.y1 - core.y1};
    int64_t aside = cross(along, to_start), facing = aside < 0 ? -1 : 1;
    int64_t reach2 = (int64_t)capsule.r * capsule.r * dot(along, along);
    bool in_strip = aside * aside <= reach2;
    capsule_part part =
        in_strip ? part_at_start(along, to_start) : part_at_entry(path, capsule, facing);
    if (part != SIDE) {
        collide_circle end = part == FIRST_END ? (collide_circle){core.x1, core.y1, capsule.r}
                                               : (collide_circle){core.x2, core.y2, capsule.r};
        return collide_time_to_circle(path, end, time, NULL);
    }
    int64_t closing = -facing * cross(along, direction(path));
    *time = in_strip ? (path_time){0, 1} : (path_time){facing * aside, closing, reach2};
    return true;
}
