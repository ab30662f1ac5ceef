/* What each step of two segments says, with its arithmetic written out. */
#include "explain/template.h"
#include "line.h"

#include <math.h>

typedef struct {
    collide_point a, b, between; /* along A, along B, and from A's start to B's */
} Arrows;

static Arrows arrows_of(const Frame *frame) {
    collide_segment a = shape_segment(frame->a), b = shape_segment(frame->b);
    return (Arrows){
        {a.x2 - a.x1, a.y2 - a.y1}, {b.x2 - b.x1, b.y2 - b.y1}, {b.x1 - a.x1, b.y1 - a.y1}};
}

static int64_t crossed(collide_point one, collide_point other) {
    return (int64_t)one.x * other.y - (int64_t)one.y * other.x;
}

static const char *factor(Frame *frame, int32_t value) {
    return say(frame, value < 0 ? "({value})" : "{value}", value);
}

static const char *product_words(Frame *frame, collide_point one, collide_point other) {
    return say(frame, "{x1} × {y2} − {y1} × {x2} = {product}", one.x, factor(frame, other.y),
               factor(frame, one.y), factor(frame, other.x), crossed(one, other));
}

static const char *crossing_words(Frame *frame) {
    collide_segment a = shape_segment(frame->a);
    collide_fraction on_a, on_b;
    if (!collide_lines_crossing(a, shape_segment(frame->b), &on_a, &on_b)) return tr(T("parallel"));
    Spot at = spot_along((Spot){a.x1, a.y1}, (Spot){a.x2, a.y2}, fraction_value(on_a));
    return say(frame, T("near ({x}, {y})"), (int64_t)llround(at.x), (int64_t)llround(at.y));
}

static const char *turn_worked(Frame *frame, const collide_step *step) {
    if (!shows_arithmetic(frame->scene)) return crossing_words(frame);
    Arrows arrows = arrows_of(frame);
    return pool_format(&frame->pool, "%s\n%s%s",
                       say(frame, T("[a:A goes ({ax}, {ay})], [b:B goes ({bx}, {by})]"), arrows.a.x,
                           arrows.a.y, arrows.b.x, arrows.b.y),
                       product_words(frame, arrows.a, arrows.b), step->holds ? " ≠ 0" : "");
}

/* The cross product of the way between the starts with one segment. */
static const char *between_worked(Frame *frame, bool with_b) {
    Arrows arrows = arrows_of(frame);
    const char *product = product_words(frame, arrows.between, with_b ? arrows.b : arrows.a);
    if (!with_b) return product;
    return pool_format(
        &frame->pool, "%s\n%s",
        say(frame, T("start to start is ({x}, {y})"), arrows.between.x, arrows.between.y), product);
}

static const char *parallel_worked(Frame *frame, const collide_step *step) {
    if (!shows_arithmetic(frame->scene)) return "";
    return between_worked(frame, same(step->id, "parallel.on_b"));
}

/* Only the first question about a segment shows where its share comes from. */
static const char *share_worked(Frame *frame, const collide_step *step) {
    Arrows arrows = arrows_of(frame);
    bool of_a = starts_with(step->id, "cross.a"), at_end = same(step->op, "<=");
    int64_t part = crossed(arrows.between, of_a ? arrows.b : arrows.a),
            whole = crossed(arrows.a, arrows.b);
    const char *share = say(frame, of_a ? "[a:{share}] {sign} {end}" : "[b:{share}] {sign} {end}",
                            (double)part / (double)whole, maths_sign(step->op), at_end);
    if (at_end || !shows_arithmetic(frame->scene)) return share;
    return say(frame, "{product}\n{part} ÷ {whole} {equals} {share}", between_worked(frame, of_a),
               part, whole, 100 * part % whole ? "≈" : "=", share);
}

const Wording SEGMENT_WORDING[] = {
    {"line.x", T("Do their shadows overlap on x?"), .unlisted = true, .light = light_axis},
    {"line.y", T("Do their shadows overlap on y?"), .unlisted = true, .light = light_axis},
    {"line.turn", T("Extend both into endless lines. Do those cross?"), .unlisted = true,
     .worked = turn_worked, .light = light_product},
    {"parallel.on_b", T("They are parallel. Is A’s start on B’s line?"), .worked = parallel_worked,
     .light = light_product},
    {"parallel.on_a", T("And is B’s start on A’s line?"), .worked = parallel_worked,
     .light = light_product},
    {"cross.whole", .unlisted = true},
    {"cross.a_part", .unlisted = true, .per = "whole"},
    {"cross.a_start", T("Is the crossing on A? It must be after A’s start, which is 0."),
     .worked = share_worked, .per = "whole", .light = light_share},
    {"cross.a_end", T("And before A’s end, which is 1?"), .worked = share_worked, .per = "whole",
     .light = light_share},
    {"cross.b_part", .unlisted = true, .per = "whole"},
    {"cross.b_start", T("Is it on B too? It must be after B’s start."), .worked = share_worked,
     .per = "whole", .light = light_share},
    {"cross.b_end", T("And before B’s end?"), .worked = share_worked, .per = "whole",
     .light = light_share},
    {0},
};
