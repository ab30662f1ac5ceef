/* The shapes that are made of corners: a segment, and an outline. */
#include "kinds.h"

#include <math.h>

double distance_to_edge(Spot spot, collide_point from, collide_point to) {
    double dx = to.x - from.x, dy = to.y - from.y;
    double share = ((spot.x - from.x) * dx + (spot.y - from.y) * dy) / fmax(1, dx * dx + dy * dy);
    return spot_distance(spot, spot_along(spot_of(from), spot_of(to), fmin(1, fmax(0, share))));
}

static void write_corners(const Shape *shape, Text *out) {
    for (int i = 0; i < shape->corner_count; i++)
        text_add(out, "%s%d,%d", i ? "," : "", shape->corners[i].x, shape->corners[i].y);
}

static bool check_corners(const Shape *shape, Problem *problem) {
    for (int i = 0; i < shape->corner_count; i++) {
        if (collide_point_valid(shape->corners[i])) continue;
        return shape->kind == &LINE_SHAPE
                   ? refuse(problem, T("Both ends must lie within the limit of ±16,384."))
                   : refuse(problem, T("Every corner must lie within the limit of ±16,384."));
    }
    return true;
}

/* ---- Segment ---- */

collide_segment shape_segment(const Shape *shape) {
    /* Rounded from the same end whichever comes first, so that reversing it changes nothing. */
    const collide_point *ends = shape->corners;
    bool reversed = ends[1].x < ends[0].x || (ends[1].x == ends[0].x && ends[1].y < ends[0].y);
    collide_point from = ends[reversed], to = ends[!reversed];
    collide_point along = {to.x - from.x, to.y - from.y};
    collide_point turned = collide_point_turned(along, shape->turn);
    int32_t x = from.x + (along.x - turned.x) / 2, y = from.y + (along.y - turned.y) / 2;
    return reversed ? (collide_segment){x + turned.x, y + turned.y, x, y}
                    : (collide_segment){x, y, x + turned.x, y + turned.y};
}

static void get_ends(const Shape *shape, int32_t *values) {
    collide_segment ends = shape_segment(shape);
    values[0] = ends.x1;
    values[1] = ends.y1;
    values[2] = ends.x2;
    values[3] = ends.y2;
}

static void set_ends(Shape *shape, const int32_t *values) {
    shape->corner_count = 2;
    shape->corners[0] = (collide_point){values[0], values[1]};
    shape->corners[1] = (collide_point){values[2], values[3]};
    shape->turn = 0;
}

static bool check_segment(const Shape *shape, Problem *problem) {
    return check_corners(shape, problem) &&
           (collide_segment_valid(shape_segment(shape)) ||
            refuse(problem, T("Both turned ends must lie within the limit of ±16,384.")));
}

static int segment_grips(const Shape *shape, Grip *list) {
    collide_segment ends = shape_segment(shape);
    list[0] = (Grip){.at = {ends.x1, ends.y1}, .name = T("first end")};
    list[1] = (Grip){.at = {ends.x2, ends.y2}, .name = T("second end")};
    return 2;
}

static Area segment_bounds(const Shape *shape) {
    collide_box box = collide_segment_box(shape_segment(shape));
    return (Area){box.left, box.top, box.right, box.bottom};
}

static bool segment_covers(const Shape *shape, Spot spot, double slack) {
    Grip ends[2];
    segment_grips(shape, ends);
    return distance_to_edge(spot, ends[0].at, ends[1].at) <= slack;
}

static void pull_end(Shape *shape, int grip, collide_point to) {
    int32_t values[4];
    get_ends(shape, values);
    set_ends(shape, values);
    shape->corners[grip] = to;
}

static collide_shape segment_solid(const Shape *shape, collide_point *room) {
    (void)room;
    return (collide_shape){COLLIDE_SEGMENT, .segment = shape_segment(shape)};
}

static collide_target segment_target(const Shape *shape) {
    return (collide_target){COLLIDE_SEGMENT, .segment = shape_segment(shape)};
}

const ShapeKind LINE_SHAPE = {
    .name = "line",
    .title = T("Segment"),
    .sample = "0,0,60,200",
    .form = {{"x1", "y1", "x2", "y2"}, get_ends, set_ends},
    .attributes = TURN_ATTRIBUTES,
    .write = write_corners,
    .check = check_segment,
    .bounds = segment_bounds,
    .covers = segment_covers,
    .grips = segment_grips,
    .pull = pull_end,
    .solid = segment_solid,
    .target = segment_target,
};

/* ---- Outline ---- */

static bool read_outline(Shape *shape, Shelf *shelf, char *values, Problem *problem) {
    (void)shelf;
    while (values) {
        if (shape->corner_count == MOST_CORNERS) {
            return refuse(problem, T("An outline has a limit of {most} corners."), MOST_CORNERS);
        }
        collide_point *corner = &shape->corners[shape->corner_count++];
        if (!read_whole(next_piece(&values, ','), tr(T("A corner’s x")), &corner->x, problem) ||
            !read_whole(next_piece(&values, ','), tr(T("A corner’s y")), &corner->y, problem)) {
            return false;
        }
    }
    return shape->corner_count >= 3 || refuse(problem, T("An outline needs at least 3 corners."));
}

static Area outline_bounds(const Shape *shape) {
    Area bounds = area_between(spot_of(shape->corners[0]), spot_of(shape->corners[0]));
    for (int i = 1; i < shape->corner_count; i++)
        bounds = area_joined(bounds,
                             area_between(spot_of(shape->corners[0]), spot_of(shape->corners[i])));
    return bounds;
}

/* x and y move the whole outline; `corner` chooses the one that cx and cy move. */
static void get_outline(const Shape *shape, int32_t *values) {
    values[0] = (int32_t)outline_bounds(shape).left;
    values[1] = (int32_t)outline_bounds(shape).top;
    values[2] = shape->chosen_corner + 1;
    values[3] = shape->corners[shape->chosen_corner].x;
    values[4] = shape->corners[shape->chosen_corner].y;
}

static void set_outline(Shape *shape, const int32_t *values) {
    int32_t before[MOST_FIELDS], count = shape->corner_count;
    get_outline(shape, before);
    shape->corners[shape->chosen_corner] = (collide_point){values[3], values[4]};
    shape->chosen_corner = ((values[2] - 1) % count + count) % count;
    shape_move(shape, values[0] - before[0], values[1] - before[1]);
}

static bool outline_covers(const Shape *shape, Spot spot, double slack) {
    int count = shape->corner_count;
    for (int i = 0; i < count; i++) {
        if (distance_to_edge(spot, shape->corners[i], shape->corners[(i + 1) % count]) <= slack)
            return true;
    }
    collide_point point = {(int32_t)spot.x, (int32_t)spot.y};
    return collide_point_valid(point) &&
           collide_point_in_outline(point, (collide_outline){shape->corners, count});
}

static int outline_grips(const Shape *shape, Grip *list) {
    for (int i = 0; i < shape->corner_count; i++)
        list[i] = (Grip){.at = shape->corners[i], .number = i + 1};
    return shape->corner_count;
}

static void pull_corner(Shape *shape, int grip, collide_point to) {
    shape->corners[grip] = to;
    shape->chosen_corner = grip;
}

static collide_target outline_target(const Shape *shape) {
    return (collide_target){COLLIDE_OUTLINE, .outline = {shape->corners, shape->corner_count}};
}

static collide_shape outline_solid(const Shape *shape, collide_point *room) {
    (void)room;
    return collide_outline_shape(shape->corners, shape->corner_count);
}

const ShapeKind OUTLINE_SHAPE = {
    .name = "outline",
    .title = T("Outline"),
    .sample = "30,0,80,8,104,50,78,66,92,104,40,118,0,70",
    .form = {{"x", "y", "corner", "cx", "cy"}, get_outline, set_outline},
    .read = read_outline,
    .write = write_corners,
    .check = check_corners,
    .bounds = outline_bounds,
    .covers = outline_covers,
    .grips = outline_grips,
    .pull = pull_corner,
    .solid = outline_solid,
    .target = outline_target,
};
