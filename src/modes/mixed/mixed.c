#include "mixed.h"

static bool both_are(const collide_shape solids[2], collide_kind kind) {
    return solids[A].kind == kind && solids[B].kind == kind;
}

static const char *reason_by_nearest(Frame *frame, Approach approach) {
    bool inside = approach.other.kind == COLLIDE_RECT &&
                  area_holds(area_grown(area_of(approach.other.rect), -0.5), approach.centre);
    if (approach.circle.r == 0)
        return tr(frame->hit
                      ? T("The point is its own nearest point of the other shape, so it is on it.")
                      : T("The other shape’s nearest point is somewhere else, so the point is not "
                          "on it."));
    if (inside)
        return tr(T("The centre is inside the rect, so it is its own nearest point. That gives no "
                    "direction, so the way out is through the nearest side."));
    return say(frame,
               approach.slot == A ? T("[b:B]’s nearest point is {distance} from [a:A]’s centre, "
                                      "and the radius is {radius}.")
                                  : T("[a:A]’s nearest point is {distance} from [b:B]’s centre, "
                                      "and the radius is {radius}."),
               approach_distance(frame), approach.circle.r);
}

static const char *reason_for_rects(Frame *frame, const collide_shape solids[2]) {
    static const char *const SIDES[] = {
        [COLLIDE_NO_SIDE] = T("[a:A] and [b:B] share no pixel."),
        [COLLIDE_TOP] = T("The shortest way out is up, so [a:A] has hit [b:B]’s top."),
        [COLLIDE_LEFT] =
            T("The shortest way out is to the left, so [a:A] has hit [b:B]’s left side."),
        [COLLIDE_RIGHT] =
            T("The shortest way out is to the right, so [a:A] has hit [b:B]’s right side."),
        [COLLIDE_BOTTOM] = T("The shortest way out is down, so [a:A] has hit [b:B]’s bottom.")};
    collide_rect shared;
    if (collide_rects_contact(solids[A].rect, solids[B].rect, &shared))
        frame_contact(frame, (Contact){CONTACT_RECT, .rect = shared});
    frame_plan(frame, "rect.");
    frame_plan(frame, "out.");
    frame->not_run = tr(T("Not run: they do not hit."));
    frame->note = rect_convention(frame->scene);
    return tr(SIDES[collide_side_hit_traced(solids[A], solids[B].rect, &frame->trace)]);
}

static const char *plain_reason(Frame *frame, const Meeting *meeting) {
    if (meeting->gapped)
        return say(frame, T("[a:A] and [b:B] are {gap} apart where they are nearest."),
                   meeting->gap.distance);
    if (meeting->pushed && meeting->push.depth == 0)
        return tr(T("[a:A] and [b:B] only just touch, and touching counts."));
    if (meeting->pushed)
        return say(frame, T("[a:A] is {depth} deep in [b:B]."), meeting->push.depth);
    return tr(frame->hit ? T("Some point belongs to both [a:A] and [b:B].")
                         : T("No point belongs to both [a:A] and [b:B]."));
}

/* The steps of two circles speak of their radii, which a point does not have. */
static const Shape *as_circle(Frame *frame, const Shape *shape) {
    Shape *circle = pool_take(&frame->pool, sizeof *circle);
    *circle = (Shape){&CIRCLE_SHAPE, shape->x, shape->y, .r = shape->r};
    return circle;
}

static void find_contact(Frame *frame, const collide_shape solids[2]) {
    collide_exact_point point;
    collide_segment_contact crossing;
    collide_pixel_contact pixels;
    if (frame_step(frame, "circle.touch")) {
        frame->a = as_circle(frame, frame->a);
        frame->b = as_circle(frame, frame->b);
        if (collide_circles_contact(shape_circle(frame->a), shape_circle(frame->b), &point))
            frame_contact(frame, (Contact){CONTACT_POINT, .point = point});
    }
    if (both_are(solids, COLLIDE_SEGMENT) &&
        collide_segments_contact(solids[A].segment, solids[B].segment, &crossing))
        frame_contact(frame, contact_of_segments(crossing));
    if (both_are(solids, COLLIDE_SPRITE) &&
        collide_sprites_contact(solids[A].sprite, solids[B].sprite, &pixels))
        frame_contact(frame, (Contact){CONTACT_PIXELS, .pixels = pixels});
}

/* The test that ran, with the shapes in the order that it takes them. */
static const char *example(Frame *frame) {
    static const char *const ALIKE[] = {[COLLIDE_RECT] = "rects_hit",
                                        [COLLIDE_CIRCLE] = "circles_hit",
                                        [COLLIDE_SEGMENT] = "segments_hit",
                                        [COLLIDE_SPRITE] = "any_bit_shared"};
    collide_shape a = shape_solid(frame->a, &frame->pool), b = shape_solid(frame->b, &frame->pool);
    Approach approach;
    if (a.kind == b.kind && (int)a.kind < COUNT(ALIKE) && ALIKE[a.kind])
        return example_of_pair(frame, ALIKE[a.kind], a, b);
    if (a.kind == COLLIDE_SPRITE) return example_of_pair(frame, "sprite_hits", a, b);
    if (b.kind == COLLIDE_SPRITE) return example_of_pair(frame, "sprite_hits", b, a);
    if (approach_of((collide_shape[]){a, b}, &approach))
        return example_of_pair(
            frame, approach.other.kind == COLLIDE_RECT ? "circle_hits_rect" : "circle_hits_segment",
            (collide_shape){COLLIDE_CIRCLE, .circle = approach.circle}, approach.other);
    return example_lines(frame, "print(rounded_hit(rounded(%s), rounded(%s)))",
                         shape_literal(frame, a), shape_literal(frame, b));
}

static void run(Frame *frame) {
    collide_shape solids[] = {shape_solid(frame->a, &frame->pool),
                              shape_solid(frame->b, &frame->pool)};
    Approach approach;
    frame->hit = collide_shapes_traced(solids[A], solids[B], &frame->trace);
    frame->gap_named = true;
    const Meeting *meeting = find_way_out(frame, solids[A], solids[B]);
    find_contact(frame, solids);
    if (approach_of(solids, &approach)) {
        frame->interest = approach.nearest;
        frame->reason = reason_by_nearest(frame, approach);
    } else {
        frame->reason = both_are(solids, COLLIDE_RECT) ? reason_for_rects(frame, solids)
                                                       : plain_reason(frame, meeting);
    }
}

static bool has_regions(const Scene *scene) {
    Pool pool = {0};
    collide_shape solids[] = {shape_solid(&scene->shapes[A], &pool),
                              shape_solid(&scene->shapes[B], &pool)};
    Approach approach;
    bool has = approach_of(solids, &approach) && approach.other.kind == COLLIDE_RECT;
    pool_free(&pool);
    return has;
}

#define ANY_KIND                                                                         \
    KINDS(&POINT_SHAPE, &TURNING_RECT_SHAPE, &CIRCLE_SHAPE, &LINE_SHAPE, &CAPSULE_SHAPE, \
          &TURNING_OUTLINE_SHAPE, &SPRITE_SHAPE)

static const Slot SLOTS[] = {
    {"a", "circle,192,164,100", ANY_KIND, .names_kind = true},
    {"b", "rect,240,200,280,160", ANY_KIND, .names_kind = true},
    {0},
};

static const Option OPTIONS[] = {
    [GROWN] = {"grown", T("Grow B by A"), CONTROL_SWITCH, .second_idea = true, .lasting = true},
    [REGIONS] = {"regions", T("Faces and corners"), CONTROL_SWITCH, .of_view = true,
                 .lasting = true, .offered = has_regions},
    {0},
};

static const Preset PRESETS[] = {
    {T("Ball and brick"),
     T("Above a face, the nearest point is straight below the centre, so the push is straight up."),
     "a=circle,340,150,70&b=rect,240,200,280,160"},
    {T("The corner"), T("The nearest point is a corner, so the push is slanted."),
     "a=circle,192,164,90&b=rect,240,200,280,160&regions=1"},
    {T("Centre inside"), T("A fast ball can end up this deep. Which side is it nearest to?"),
     "a=circle,420,235,50&b=rect,240,200,280,160"},
    {T("Round corners"), T("Growing the rect by the radius would call this a hit. Why is it not?"),
     "a=circle,180,140,70&b=rect,240,200,280,160&grown=1"},
    {T("Which side?"),
     T("They share more height than width, but what decides the side is the shortest way out."),
     "a=rect,190,230,100,90&b=rect,250,170,220,200"},
    {T("Ball and wall"), T("The push is at right angles to the wall, whichever way it slopes."),
     "a=circle,300,190,80&b=line,120,380,520,120"},
    {T("Past the end"), T("The ball overlaps the wall’s line, but not the wall."),
     "a=circle,500,130,55&b=line,120,380,420,185"},
    {T("Capsule"),
     T("A capsule is a segment with a radius. It slides well, so games use it for players."),
     "a=capsule,330,110,330,250,50&b=outline,140,380,520,200,520,380"},
    {T("In the notch"), T("B is concave. The verdict is still exact, but there is no push."),
     "a=circle,350,240,50&b=outline,180,110,460,110,270,240,460,380,180,380"},
    {T("Through the ring"), T("A sprite is its solid pixels, so the hole is really empty."),
     "a=circle,320,240,50&b=pixel,224,144,ring&b.scale=600"},
    {T("No width"), T("With a width of 0, B has no pixels, so it hits nothing."),
     "a=circle,320,240,70&b=rect,320,120,0,240"},
    {0},
};

static const Action ACTIONS[] = {{T("Push A out"), can_push, push_out, .reveals = true}, {0}};

const Mode MIXED_MODE = {
    .schema = {.name = "mixed", .slots = SLOTS, .options = OPTIONS},
    .title = T("Mixed"),
    .group = T("Which test fits my shapes?"),
    .question = T("Does the ball hit the brick?"),
    .presets = PRESETS,
    .wordings = WORDINGS(NEAREST_WORDING, RECT_WORDING, MIXED_WORDING, CIRCLE_WORDING,
                         SEGMENT_WORDING, WINDOW_WORDING, BITS_WORDING, PUSH_WORDING),
    .about =
        {
            .idea =
                T("To test a circle against anything, find that thing’s nearest point to the "
                  "centre, and see whether the radius reaches it. For a rect, keep the centre’s x "
                  "and y within the rect’s: that is called clamping. After a hit, a game needs the "
                  "way out: its direction, called the normal, and its length, the depth."),
            .cost = T("For a circle and a rect, four comparisons and three multiplications. The "
                      "push takes a square root as well. Shapes with corners try each corner "
                      "against each edge."),
            .use = T("A ball and a brick, a player and a wall, the mouse and a button: whenever "
                     "the two shapes differ, or one must not stay inside the other."),
            .fails = T("Testing only the ball’s centre is too late, and growing the rect by the "
                       "radius is wrong at its corners. When the centre is inside, the nearest "
                       "point gives no direction. A ball that is more than halfway through is "
                       "pushed out of the far side."),
        },
    .actions = ACTIONS,
    .run = run,
    .example = example,
    .report = report_way_out,
    .draw = draw_mixed,
};
