/* The Tiles mode's stage. */
#include "tiles.h"

#include <math.h>

static void draw_lift(const Scene *scene, Canvas *canvas) {
    const Level *level = scene->state;
    const Shape *lift = &scene->shapes[LIFT];
    double half_w = lift->w / 2.0, half_h = lift->h / 2.0;
    if (level->has_rail)
        draw_line(canvas, (Spot){level->rail.left + half_w, level->rail.top + half_h},
                  (Spot){level->rail.right + half_w, level->rail.bottom + half_h},
                  PEN(INK_QUIET, 1.5, .dashed = true));
    fill_area(canvas, shape_bounds(lift), PEN(INK_TEXT, .alpha = 0.8));
}

static void draw_goal(Canvas *canvas, Area goal) {
    double pole = goal.left + (goal.right - goal.left) * 0.15,
           drop = (goal.bottom - goal.top) * 0.25;
    fill_area(canvas, goal, PEN(INK_A, .alpha = 0.07));
    fill_spots(
        canvas,
        (Spot[]){{pole, goal.top}, {goal.right, goal.top + drop}, {pole, goal.top + 2 * drop}}, 3,
        PEN(INK_A));
    draw_line(canvas, (Spot){pole, goal.top}, (Spot){pole, goal.bottom}, PEN(INK_TEXT, 2));
}

/* Its eyes look where it is going. */
static void draw_player(Canvas *canvas, const Shape *box) {
    double look = 0.12 * ((box->mover.dx > 0) - (box->mover.dx < 0)), y = box->y + 0.22 * box->h;
    fill_area(canvas, shape_bounds(box), PEN(INK_A));
    for (int eye = 0; eye < 2; eye++) {
        double x = box->x + (0.24 + 0.34 * eye + look) * box->w;
        fill_area(canvas, (Area){x, y, x + 0.18 * box->w, y + 0.26 * box->h}, PEN(INK_PAPER));
    }
}

static void draw_editing(const Scene *scene, Canvas *canvas) {
    const Level *level = scene->state;
    Area box = shape_bounds(&scene->shapes[A]);
    if (level->has_start)
        draw_label(canvas, (Spot){area_centre(box).x, box.top}, TAG(ABOVE, INK_A, STYLE_CAPTION),
                   WORDS(T("start")));
    draw_cursor(scene, canvas);
}

void draw_level(const Frame *frame, Canvas *canvas) {
    const Scene *scene = frame->scene;
    bool editing = map_editing(scene);
    draw_map(scene, canvas);
    if (shape_present(&scene->shapes[LIFT])) draw_lift(scene, canvas);
    if (shape_present(&scene->shapes[GOAL])) draw_goal(canvas, shape_bounds(&scene->shapes[GOAL]));
    if (!editing || level_in(scene)->has_start) draw_player(canvas, frame->a);
    if (editing) draw_editing(scene, canvas);
    if (editing || !at_goal(scene)) return;
    Area seen = area_shared(visible_world(canvas->viewport), map_area(scene));
    draw_banner(canvas, area_centre(seen), tr(T("You made it")));
}

static void draw_blocked_sides(Canvas *canvas, collide_body body) {
    Area box = area_of(body.box);
    Pen pen = PEN(INK_CONTACT, 5);
    if (body.blocked.left)
        draw_line(canvas, (Spot){box.left, box.top}, (Spot){box.left, box.bottom}, pen);
    if (body.blocked.right)
        draw_line(canvas, (Spot){box.right, box.top}, (Spot){box.right, box.bottom}, pen);
    if (body.blocked.up)
        draw_line(canvas, (Spot){box.left, box.top}, (Spot){box.right, box.top}, pen);
    if (body.blocked.down)
        draw_line(canvas, (Spot){box.left, box.bottom}, (Spot){box.right, box.bottom}, pen);
}

void draw_run(const Frame *frame, Canvas *canvas) {
    const Run *run = frame->detail;
    draw_level(frame, canvas);
    if (!frame->looked) return;
    draw_trail(canvas, &run->trail);
    Spot from = area_centre(area_of(run->stride.lifted)),
         to = area_centre(area_of(run->stride.body.box)), corner = {to.x, from.y};
    if (frame->scene->options[METHOD] == BOTH_WAYS) corner = from;
    draw_area(canvas, area_of(run->stride.body.box), PEN(INK_A, 1.5, .dashed = true));
    if (spot_distance(from, to) > px(canvas, 10)) {
        draw_arrow(canvas, from, corner, PEN(INK_TEXT, 2));
        draw_arrow(canvas, corner, to, PEN(INK_TEXT, 2));
    }
    draw_blocked_sides(canvas, run->stride.body);
}

void light_box(const Frame *frame, Canvas *canvas) {
    light_area(canvas, area_of(((const Run *)frame->detail)->stride.lifted));
}

void light_lift(const Frame *frame, Canvas *canvas) {
    light_area(canvas, shape_bounds(&((const Run *)frame->detail)->after.shapes[LIFT]));
}

void light_cells(const Frame *frame, Canvas *canvas) {
    int32_t left = (int32_t)frame_step(frame, "cells.left")->left,
            right = (int32_t)frame_step(frame, "cells.right")->left;
    int32_t top = (int32_t)frame_step(frame, "cells.top")->left,
            bottom = (int32_t)frame_step(frame, "cells.bottom")->left;
    Area cells =
        area_joined(cell_area(frame->scene, left, top), cell_area(frame->scene, right, bottom));
    bool across = same(frame->looked->id, "cells.left");
    fill_area(canvas, cells, PEN(INK_LIGHT, .alpha = 0.3));
    draw_area(canvas, cells, PEN(INK_LIGHT, 3));
    draw_label(canvas, (Spot){area_centre(cells).x, cells.top}, TAG(ABOVE),
               WORDS(across ? T("columns {first} to {last}") : T("rows {first} to {last}"),
                     across ? left : top, across ? right : bottom));
}

/* What the box would pass over on one axis, if nothing stopped it. */
void light_move(const Frame *frame, Canvas *canvas) {
    const Run *run = frame->detail;
    const collide_step *step = frame->looked;
    bool across = same(step->id, "carry.x") || same(step->id, "drop.x") || same(step->id, "axis.x");
    double wanted = (double)(step->kind == COLLIDE_CHECK ? step->right : step->left);
    Area from = area_of(run->stride.lifted);
    if (same(step->id, "axis.y")) {
        from.left = run->stride.body.box.x;
        from.right = from.left + run->stride.body.box.w;
    }
    Spot by = on_axis(across ? X_AXIS : Y_AXIS, wanted, 0);
    Area path = area_joined(
        from, (Area){from.left + by.x, from.top + by.y, from.right + by.x, from.bottom + by.y});
    fill_area(canvas, path, PEN(INK_LIGHT, .alpha = 0.25));
    light_area(canvas, path);
}

void light_tile(const Frame *frame, Canvas *canvas) {
    double size = frame->scene->options[TILE];
    light_area(canvas, cell_area(frame->scene, looked_value(frame, "both.tile") / size,
                                 looked_value(frame, "both.top") / size));
}

/* Where the box is after the lit pixel of its move. Gravity comes later, so it has no part. */
void light_slope(const Frame *frame, Canvas *canvas) {
    const Run *run = frame->detail;
    collide_rect lift = shape_rect(&run->after.shapes[LIFT]);
    int32_t pixels = looked_value(frame, "slope.pixel") + 1;
    bool leftward = frame_step(frame, "axis.x")->right < 0;
    collide_body body = {run->stride.lifted, {(leftward ? -pixels : pixels) * COLLIDE_PIXEL}};
    collide_level_method method = {.hops = frame->scene->options[HOPS]};
    light_area(
        canvas,
        area_of(collide_level_move_by(method, body, 1, level_of(&run->after, &lift), NULL).box));
}

void light_probe(const Frame *frame, Canvas *canvas) {
    Area box = area_of(((const Run *)frame->detail)->stride.body.box);
    Area probe = {box.left, box.bottom, box.right, box.bottom + fmax(1, px(canvas, 3))};
    fill_area(canvas, probe, PEN(INK_LIGHT, .alpha = px(canvas, 6) < 1 ? 0.35 : 1));
    draw_label(canvas, (Spot){area_centre(probe).x, probe.bottom}, TAG(BELOW), WORDS(T("probe")));
}
