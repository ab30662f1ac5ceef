/* What the Tiles mode says: its verdict, and its steps. */
#include "tiles.h"

#include <stdlib.h>

static collide_box cells_of(const Scene *scene, collide_rect rect) {
    return collide_level_cells((collide_level){.size = scene->options[TILE]}, rect);
}

/* For someone who plays by ear: the next wall or drop, the way that the box is going. */
static const char *ahead_words(Frame *frame, collide_body body) {
    enum { SIGHT = 6 };
    collide_box cells = cells_of(frame->scene, body.box);
    int way = body.mover.dx < 0 ? -1 : 1;
    for (int32_t far = 1; far <= SIGHT; far++) {
        int32_t column = (way < 0 ? cells.left : cells.right) + way * far;
        if (tile_at(frame->scene, column, cells.bottom) == COLLIDE_TILE_SOLID)
            return say(frame, T("Column {column} has a wall."), column);
        if (body.grounded && tile_at(frame->scene, column, cells.bottom + 1) == COLLIDE_TILE_EMPTY)
            return say(frame, T("Column {column} has a drop."), column);
    }
    return "";
}

static const char *place_words(Frame *frame, collide_body body) {
    collide_box cells = cells_of(frame->scene, body.box),
                goal = cells_of(frame->scene, shape_rect(&frame->scene->shapes[GOAL]));
    Text words = {0};
    bool wide = cells.left != cells.right, tall = cells.top != cells.bottom;
    text_say(&words, T("After this frame, the [a:box] is in {columns}, {rows}."),
             wide ? say(frame, T("columns {first} to {last}"), cells.left, cells.right)
                  : say(frame, T("column {number}"), cells.left),
             tall ? say(frame, T("rows {first} to {last}"), cells.top, cells.bottom)
                  : say(frame, T("row {number}"), cells.top));
    const char *ahead = ahead_words(frame, body);
    if (*ahead) text_add(&words, " %s", ahead);
    if (shape_present(&frame->scene->shapes[GOAL]))
        text_add(
            &words, " %s",
            say(frame, T("The flag is in column {column}, row {row}."), goal.left, goal.bottom));
    return pool_adopt(&frame->pool, &words);
}

/* Whether the other method would have kept a speed that this one has lost. */
static bool caught_on_a_seam(const Frame *frame) {
    const Run *run = frame->detail;
    if (frame->scene->options[METHOD] != BOTH_WAYS || frame->scene->options[FRAMES] != 1)
        return false;
    Scene other = scene_copy(frame->scene);
    other.options[METHOD] = X_THEN_Y;
    collide_body right = play_tiles(&other, (Input){.hands_off = true}, NULL).body,
                 got = run->stride.body;
    bool sideways = got.blocked.left || got.blocked.right,
         upright = got.blocked.up || got.blocked.down;
    return sideways && upright &&
           (right.blocked.left || right.blocked.right) != (right.blocked.up || right.blocked.down);
}

/* Whether one of the slope's steps said yes, at any pixel of the move. */
static bool on_some_pixel(const Frame *frame, const char *id) {
    for (int32_t i = 0; i < frame->trace.count; i++) {
        if (same(frame->trace.steps[i].id, id) && frame->trace.steps[i].holds) return true;
    }
    return false;
}

/* Whether it has left the ground only because nothing holds it to a slope. */
static bool hops(const Frame *frame) {
    if (!frame->scene->options[HOPS] || frame->scene->options[FRAMES] != 1) return false;
    Scene held = scene_copy(frame->scene);
    held.options[HOPS] = 0;
    return !((const Run *)frame->detail)->stride.body.grounded &&
           play_tiles(&held, (Input){.hands_off = true}, NULL).body.grounded;
}

void explain_stride(Frame *frame) {
    const Run *run = frame->detail;
    collide_body body = run->stride.body;
    bool sideways = body.blocked.left || body.blocked.right,
         landing = body.blocked.down && body.box.y > run->stride.lifted.y;
    const char *headline = body.grounded ? T("On the ground") : T("In the air"), *reason = NULL;
    if (run->stride.squeezed) {
        headline = T("Squeezed");
        reason = T("The lift pushes the [a:box], but there is no room. The game must decide: here "
                   "the lift turns back.");
    } else if (frame_step(frame, "start.clear")) {
        reason =
            T("The [a:box] starts inside a [b:tile], so first it is pushed out the shortest way.");
    } else if (caught_on_a_seam(frame)) {
        headline = T("Caught on a seam");
        reason = T("The shortest way out of one [b:tile] is through a side that its neighbour "
                   "hides, so the [a:box] loses a speed that it should keep.");
    } else if (sideways) {
        headline = T("Blocked");
        reason = T("A [b:wall] stops the [a:box]’s move along x, so dx becomes 0.");
    } else if (body.blocked.up) {
        headline = T("Blocked");
        reason = T("The [a:box] bumps its head, so dy becomes 0.");
    } else if (on_some_pixel(frame, "slope.climbs")) {
        headline = T("Climbs");
        reason =
            T("A [b:slope] is in the way, so the [a:box] goes up a pixel for each pixel along.");
    } else if (on_some_pixel(frame, "slope.holds")) {
        reason = T("The [b:slope] drops away faster than the [a:box] falls, so the box is put back "
                   "on it.");
    } else if (hops(frame)) {
        headline = T("Hops");
        reason = T("The [b:slope] drops away faster than the [a:box] falls. Until it lands, it "
                   "cannot jump.");
    } else if (landing) {
        headline = T("Lands");
        reason =
            T("The [a:box] stops at the last free pixel above the [b:floor], and dy becomes 0.");
    }
    frame->hit = run->stride.squeezed || sideways || body.blocked.up || body.blocked.down;
    frame->headline = tr(headline);
    frame->reason = reason ? tr(reason) : place_words(frame, body);
    frame->note = thousandths_note(frame->scene);
}

static const char *cells_worked(Frame *frame, const collide_step *step) {
    const collide_step *pushed = frame_step(frame, "start.clear");
    bool across = same(step->id, "cells.left");
    collide_rect box = ((const Run *)frame->detail)->stride.lifted;
    int32_t start = across ? box.x : box.y, size = frame->scene->options[TILE];
    int64_t last = step_value(frame, step, across ? "cells.right" : "cells.bottom");
    if (pushed) return say(frame, T("{first} to {last}"), step->left, last);
    return say(frame, "{start} ÷ {size} → {first}\n{end} ÷ {tile} → {last}", start, size,
               step->left, start + (across ? box.w : box.h) - 1, size, last);
}

/* Of one axis, with gravity added. */
static int32_t speed_in(const Frame *frame, bool across) {
    collide_mover mover = ((const Run *)frame->detail)->before.mover;
    return across ? mover.dx : mover.dy + frame->scene->options[GRAVITY];
}

static const char *carry_worked(Frame *frame, const collide_step *step) {
    collide_mover mover = ((const Run *)frame->detail)->before.mover;
    bool across = same(step->id, "carry.x");
    int32_t rest = across ? mover.rest_x : mover.rest_y, speed = speed_in(frame, across);
    return say(frame, T("{speed}, and {rest} kept\nmove {move}, keep {kept}"), thousandths(speed),
               thousandths(rest), step->left, thousandths((rest + speed) % COLLIDE_PIXEL));
}

static const char *drop_worked(Frame *frame, const collide_step *step) {
    return say(frame, "{speed} → {move}", thousandths(speed_in(frame, same(step->id, "drop.x"))),
               step->left);
}

static const char *free_worked(Frame *frame, const collide_step *step) {
    return say(frame, T("{free} of {wanted}"), llabs(step->left), llabs(step->right));
}

const Wording TILES_WORDING[] = {
    {"lift.pushes", T("Does the lift move into the box?"), "", .light = light_lift},
    {"lift.room", T("Is there room to push it along?"), "", .light = light_box},
    {"lift.carries", T("Is the box standing on it? Then it rides."), "", .light = light_lift},
    {"start.clear", T("Does it start clear of every tile?"), T("{left} deep"), .light = light_box},
    {"cells.right", .unlisted = true},
    {"cells.bottom", .unlisted = true},
    {"cells.left", T("Which columns is it in? Round down."), .worked = cells_worked,
     .light = light_cells},
    {"cells.top", T("And which rows?"), .worked = cells_worked, .light = light_cells},
    {"carry.x", T("How many pixels across?"), .worked = carry_worked, .light = light_move},
    {"carry.y", T("And down, with gravity?"), .worked = carry_worked, .light = light_move},
    {"drop.x", T("How many pixels across?"), .worked = drop_worked, .light = light_move},
    {"drop.y", T("And down, with gravity?"), .worked = drop_worked, .light = light_move},
    {"slope.pixel", T("A slope is near, so go a pixel at a time."),
     .place = T("pixel {number} of {all}")},
    {"slope.climbs", T("Is a slope in the way? Then go up one."), "", .light = light_slope},
    {"slope.holds", T("Has the ground dropped by one? Then go down one."), "",
     .light = light_slope},
    {"axis.x", T("First along x. Is all the way free?"), .worked = free_worked,
     .light = light_move},
    {"axis.y", T("Then along y. Is all the way free?"), .worked = free_worked, .light = light_move},
    {"both.tile", T("Move both ways, then push it out of each tile that it is in."),
     .place = T("tile {number} of {all}")},
    {"both.top", .unlisted = true},
    {"both.push_y", .unlisted = true},
    {"both.sideways", T("Is the shortest way out sideways?"), T("push ({left}, {push_y})"),
     .light = light_tile},
    {"ground.probe", T("Would one pixel down be blocked?"), "", .light = light_probe},
    {0},
};
