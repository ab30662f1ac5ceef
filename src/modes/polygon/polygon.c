#include "polygon.h"

#include <math.h>
#include <string.h>

static const Shape *turned(Frame *frame, const Shape *shape) {
    Shape *outline = pool_take(&frame->pool, sizeof *outline);
    *outline = shape_turned(shape);
    return outline;
}

static const char *reason(Frame *frame, const Meeting *meeting, bool axes_overlap) {
    if (!axes_overlap)
        return tr(T(
            "Along one normal their shadows have a gap, so a line fits between [a:A] and [b:B]."));
    if (meeting->pushed)
        return say(frame,
                   T("No normal shows a gap. The shortest way out is along one of them, and is "
                     "{depth} long."),
                   meeting->push.depth);
    if (frame->hit)
        return tr(T(
            "[a:A] and [b:B] do hit. But with a concave shape, finding no gap does not prove it."));
    if (meeting->gapped)
        return tr(T("No normal shows a gap, but [a:A] and [b:B] miss: they only lie side by side, "
                    "or end to end."));
    return tr(T("No normal shows a gap, yet [a:A] and [b:B] miss. The method works only for convex "
                "shapes."));
}

static void run(Frame *frame) {
    collide_shape a = shape_solid(frame->a, &frame->pool), b = shape_solid(frame->b, &frame->pool);
    frame->a = turned(frame, frame->a);
    frame->b = turned(frame, frame->b);
    bool axes_overlap = collide_axes_overlap(
        (collide_outline){frame->a->corners, frame->a->corner_count},
        (collide_outline){frame->b->corners, frame->b->corner_count}, &frame->trace);
    frame->hit = collide_shapes(a, b);
    if (axes_overlap && !frame->hit)
        frame_fact(frame, (Fact){tr(T("Separating axes say")), tr(T("Hit: wrong!")),
                                 tr(T("a false alarm")), TONE_WARNING});
    frame->reason = reason(frame, find_way_out(frame, a, b), axes_overlap);
}

static const char *example(Frame *frame) {
    collide_shape a = {COLLIDE_OUTLINE, .outline = {frame->a->corners, frame->a->corner_count}},
                  b = {COLLIDE_OUTLINE, .outline = {frame->b->corners, frame->b->corner_count}};
    return example_of_pair(frame, "no_axis_separates", a, b);
}

static void draw(const Frame *frame, Canvas *canvas) {
    draw_pair(frame, canvas);
    draw_overlap(frame, canvas);
    draw_separating_line(frame, canvas);
    draw_push(frame, canvas);
}

static bool can_add_corner(const Frame *frame, int slot) {
    const Shape *shape = &frame->scene->shapes[slot];
    return shape->kind == &TURNING_OUTLINE_SHAPE && shape->corner_count < MOST_CORNERS;
}

/* Just outside the middle of the longest edge, so that a convex shape usually stays so. */
static void add_corner(const Frame *frame, Scene *scene, int slot) {
    (void)frame;
    Shape *shape = &scene->shapes[slot];
    collide_point *corners = shape->corners;
    int count = shape->corner_count, longest = 0;
    double lengths[MOST_CORNERS] = {0}, area = 0;
    for (int i = 0; i < count; i++) {
        Spot from = spot_of(corners[i]), to = spot_of(corners[(i + 1) % count]);
        lengths[i] = spot_distance(from, to);
        area += from.x * to.y - from.y * to.x;
        if (lengths[i] > lengths[longest]) longest = i;
    }
    Spot from = spot_of(corners[longest]), to = spot_of(corners[(longest + 1) % count]),
         middle = spot_along(from, to, 0.5);
    double out = copysign(0.1, area);
    memmove(corners + longest + 1, corners + longest, (size_t)(count - longest) * sizeof *corners);
    shape->chosen_corner = longest + 1;
    corners[longest + 1] = (collide_point){(int32_t)lround(middle.x + out * (to.y - from.y)),
                                           (int32_t)lround(middle.y - out * (to.x - from.x))};
    shape->corner_count++;
}

static bool can_remove_corner(const Frame *frame, int slot) {
    return frame->scene->shapes[slot].corner_count > 3;
}

/* The one in the fields, which is the last that was added or dragged. */
static void remove_corner(const Frame *frame, Scene *scene, int slot) {
    (void)frame;
    Shape *shape = &scene->shapes[slot];
    collide_point *gone = &shape->corners[shape->chosen_corner];
    shape->corner_count--;
    memmove(gone, gone + 1, (size_t)(shape->corner_count - shape->chosen_corner) * sizeof *gone);
    shape->chosen_corner %= shape->corner_count;
}

static const Slot SLOTS[] = {
    {"a", "170,140,310,190,280,320,140,290", KINDS(&TURNING_OUTLINE_SHAPE, &TURNING_RECT_SHAPE)},
    {"b", "362,150,510,270,340,350", KINDS(&TURNING_OUTLINE_SHAPE, &TURNING_RECT_SHAPE)},
    {0},
};

static const Preset PRESETS[] = {
    {T("Turned crates"), T("Their upright boxes overlap. Does any edge of either show a gap?"),
     "a=rect,150,150,170,110&a.turn=35&b=rect,320,200,170,110&b.turn=305"},
    {T("No gap"), T("Step through the edges. Along which normal is the way out shortest?"),
     "a=200,140,340,190,310,320,170,290&b=330,150,480,270,290,350"},
    {T("Two upright rects"),
     T("Every normal is x or y, so these are the two shadows of Rect mode."),
     "a=rect,150,120,180,140&b=rect,280,300,220,110"},
    {T("Only B’s edge"),
     T("No edge of A shows the gap. Testing one shape’s normals is not enough."),
     "a=rect,170,130,140,120&b=420,190,440,380,250,360"},
    {T("One inside"), T("No edges cross, and the shadows still overlap everywhere."),
     "a=290,200,360,220,310,280&b=220,130,440,110,500,280,340,380,180,300"},
    {T("A dent"),
     T("One corner of B is dragged inward, and the method raises a false alarm. Drag it back out."),
     "a=370,210,440,240,370,270&b=180,110,450,110,280,240,450,370,180,370"},
    {0},
};

static const Action ACTIONS[] = {
    {T("Push A out"), can_push, push_out, .reveals = true},
    {T("Add a corner"), can_add_corner, add_corner},
    {T("Remove a corner"), can_remove_corner, remove_corner},
    {0},
};

const Mode POLYGON_MODE = {
    .schema = {.name = "polygon", .slots = SLOTS},
    .title = T("Polygon"),
    .group = T("Which test fits my shapes?"),
    .question = T("What if a shape is turned?"),
    .presets = PRESETS,
    .wordings = WORDINGS(AXES_WORDING, PUSH_WORDING),
    .about =
        {
            .idea = T("A convex shape has no dents. If two of them are apart, a straight line fits "
                      "between them, along an edge of one or the other. So take each edge’s "
                      "normal, the direction at right angles to it, and look at both shadows "
                      "there. One gap proves a miss. With no gap they hit, and the normal with the "
                      "shortest way out gives the push. This is called separating axes."),
            .cost = T("Each edge needs the shadow of every corner, so two shapes with 4 corners "
                      "take up to 64 products of two pairs. A miss often ends the test at the "
                      "first edge or two."),
            .use = T(
                "Turned rects, ramps, ships and cars: any shape with straight edges and no dents."),
            .fails = T("A concave shape’s shadow hides its dents, which causes false alarms. Cut "
                       "it into convex pieces. Remember the normals of both shapes."),
        },
    .actions = ACTIONS,
    .run = run,
    .example = example,
    .report = report_way_out,
    .draw = draw,
};
