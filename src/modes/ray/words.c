/* What the Ray mode says: its verdict, and its steps. */
#include "ray.h"

#include <math.h>

static const Cast *cast_of(const Frame *frame) {
    return frame->detail;
}

/* A wall by its number in the core's list: the obstacles, and then every cell. */
static const char *wall_name(Frame *frame, int64_t number) {
    const Room *room = &cast_of(frame)->room;
    int64_t place = number - room->court.count;
    if (place < 0)
        return say(frame, T("wall {key}"), frame->scene->schema->slots[room->slots[number]].key);
    return say(frame, T("tile ({column}, {row})"), place % room->level.columns,
               place / room->level.columns);
}

static const char *hit_reason(Frame *frame, const Cast *cast) {
    int32_t before = cast->hit.on == COLLIDE_ON_TILE ? cast->room.court.count : 0;
    const char *name = wall_name(frame, before + cast->hit.index);
    if (cast->hit.t == 0)
        return say(frame, T("The [a:eye] is in or on [b:{name}], so t is 0."), name);
    if (frame->scene->options[RAY_METHOD] == BY_STEPS && !cast->stepped_in) {
        frame->headline = tr(T("Straight through"));
        return say(frame, T("No step lands in [b:{name}], so this method never sees it."), name);
    }
    return say(
        frame,
        is_mirror(frame->scene, &cast->room, cast->hit)
            ? T("The [a:ray] meets [b:{name}] {share} of the way to the target, and is reflected.")
            : T("The [a:ray] is stopped by [b:{name}], {share} of the way to the target."),
        name, cast->hit.t);
}

void explain_cast(Frame *frame) {
    const Cast *cast = cast_of(frame);
    frame->headline = tr(frame->hit ? T("Out of sight") : T("In sight"));
    frame->reason = frame->hit ? hit_reason(frame, cast)
                               : tr(T("Nothing is between the [a:eye] and the [a:target]."));
    frame->note = say(frame,
                      T("Looks needed here: {cells} cell by cell, {walls} for every wall, and "
                        "{steps} in small steps."),
                      grouped(cast->work[BY_CELLS]), grouped(cast->work[BY_WALLS]),
                      grouped(cast->work[BY_STEPS]));
}

static const char *eye_worked(Frame *frame, const collide_step *step) {
    collide_segment ray = cast_of(frame)->ray;
    return say(frame, "({x}, {y}) ÷ {size} → ({column}, {row})", ray.x1, ray.y1,
               frame->scene->options[TILE], step->left, step_value(frame, step, "ray.row"));
}

/* With as many places as tell the two apart. */
static const char *lines_worked(Frame *frame, const collide_step *step) {
    collide_segment ray = cast_of(frame)->ray;
    double ticks = (double)step_value(frame, step, "ray.ticks");
    double across = (double)step->left / ticks, down = (double)step->right / ticks;
    int places = step->left == step->right || fabs(across - down) >= 0.01
                     ? 2
                     : (int)ceil(-log10(fabs(across - down)));
    const char *never = tr(T("never"));
    return say(frame, "{across} ≤ {down}",
               ray.x1 == ray.x2 ? never : pool_format(&frame->pool, "%.*f", places, across),
               ray.y1 == ray.y2 ? never : pool_format(&frame->pool, "%.*f", places, down));
}

static const char *wall_worked(Frame *frame, const collide_step *step) {
    return wall_name(frame, step_value(frame, step, "wall.i"));
}

static const char *time_worked(Frame *frame, const collide_step *step) {
    return say(frame, "t = {t}", thousandths(step_value(frame, step, "wall.t")));
}

static const char *end_worked(Frame *frame, const collide_step *step) {
    const Cast *cast = cast_of(frame);
    bool by_steps = frame->scene->options[RAY_METHOD] == BY_STEPS;
    return step->holds ? "" : say(frame, "t = {t}", by_steps ? cast->stepped_to : cast->hit.t);
}

#define NOTED .unlisted = true, .lineless = true

const Wording RAY_WORDING[] = {
    {"wall.i", T("Test the walls one by one."), .place = T("wall {number} of {all}")},
    {"wall.meets", T("Does the ray meet it?"), .worked = wall_worked, .light = light_wall},
    {"wall.t", NOTED},
    {"wall.nearer", T("Is it the nearest so far?"), .worked = time_worked, .light = light_wall},
    {"ray.ticks", .unlisted = true},
    {"ray.row", .unlisted = true},
    {"ray.column", T("Which cell is the eye in?"), .worked = eye_worked, .light = light_cell},
    {"ray.line", T("Go from one grid line to the next."), .place = T("line {number} of {all}")},
    {"ray.across", T("Does the next line across come before the next line down?"),
     .worked = lines_worked, .per = "ray.ticks", .light = light_lines},
    {"ray.to_column", NOTED},
    {"ray.to_row", NOTED},
    {"ray.solid", T("Does a tile at that line stop it?"), "({to_column}, {to_row})",
     .light = light_lines},
    {"stride.count", T("How many steps long is the ray?"), .light = light_end},
    {"stride.i", T("Go along it, a step at a time."), .place = T("point {number} of {all}")},
    {"stride.x", .unlisted = true},
    {"stride.y", .unlisted = true},
    {"stride.in", T("Is this point in a wall?"), "({x}, {y})", .light = light_stride},
    {"ray.clear", T("Does it reach the target?"), .worked = end_worked, .light = light_end},
    {0},
};
